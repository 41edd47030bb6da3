// RUN: dxil-opt --only-rule=CastPointers --profile=lib_6_3 %s | FileCheck %s --implicit-check-not=dx.pointer_cast

!handle = !llvm.target<"dx.RawBuffer", i32, 1, 0>

llvm.mlir.global internal @word() {addr_space = 3 : i32} : i32
llvm.mlir.global internal @words() {addr_space = 3 : i32} : !llvm.array<4 x i32>

// CHECK-LABEL: @a_load_casts_to_what_it_reads(
// CHECK:       %[[P:.+]] = dx.pointer_cast %{{.+}} to f32 :
// CHECK-NEXT:  %[[R:.+]] = llvm.load volatile %[[P]] {alignment = 2 : i64}
// CHECK-NEXT:  llvm.return %[[R]]
llvm.func @a_load_casts_to_what_it_reads() -> f32 {
  %p = llvm.mlir.addressof @word : !llvm.ptr<3>
  %r = llvm.load volatile %p {alignment = 2} : !llvm.ptr<3> -> f32
  llvm.return %r : f32
}

// CHECK-LABEL: @a_store_casts_to_what_it_writes(
// CHECK:       %[[P:.+]] = dx.pointer_cast %{{.+}} to f32 :
// CHECK-NEXT:  llvm.store volatile %arg0, %[[P]] {alignment = 2 : i64}
llvm.func @a_store_casts_to_what_it_writes(%x: f32) {
  %p = llvm.mlir.addressof @word : !llvm.ptr<3>
  llvm.store volatile %x, %p {alignment = 2} : f32, !llvm.ptr<3>
  llvm.return
}

// CHECK-LABEL: @an_update_casts_to_its_operand(
// CHECK:       %[[P:.+]] = dx.pointer_cast %{{.+}} to i32 :
// CHECK-NEXT:  llvm.atomicrmw umax %[[P]], %arg0 acq_rel
llvm.func @an_update_casts_to_its_operand(%x: i32) {
  %p = llvm.mlir.addressof @words : !llvm.ptr<3>
  %0 = llvm.atomicrmw umax %p, %x acq_rel : !llvm.ptr<3>, i32
  llvm.return
}

// CHECK-LABEL: @an_exchange_casts_to_its_operands(
// CHECK:       %[[P:.+]] = dx.pointer_cast %{{.+}} to i32 :
// CHECK-NEXT:  llvm.cmpxchg %[[P]], %arg0, %arg1 acq_rel monotonic
llvm.func @an_exchange_casts_to_its_operands(%x: i32, %y: i32) {
  %p = llvm.mlir.addressof @words : !llvm.ptr<3>
  %0 = llvm.cmpxchg %p, %x, %y acq_rel monotonic : !llvm.ptr<3>, i32
  llvm.return
}

// CHECK-LABEL: @an_offset_casts_to_what_it_counts(
// CHECK:       %[[P:.+]] = dx.pointer_cast %{{.+}} to !llvm.array<2 x f32> :
// CHECK-NEXT:  %[[R:.+]] = llvm.getelementptr inbounds %[[P]][%arg0, 1]
// CHECK-NEXT:  llvm.return %[[R]]
llvm.func @an_offset_casts_to_what_it_counts(%i: i32) -> !llvm.ptr<3> {
  %p = llvm.mlir.addressof @words : !llvm.ptr<3>
  %r = llvm.getelementptr inbounds %p[%i, 1] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, !llvm.array<2 x f32>
  llvm.return %r : !llvm.ptr<3>
}

// CHECK-LABEL: @a_load_of_a_handle_casts_to_the_handle(
// CHECK:       %[[P:.+]] = dx.pointer_cast %{{.+}} to !llvm.target<"dx.RawBuffer", i32, 1, 0> :
// CHECK-NEXT:  %[[R:.+]] = dx.load_handle %[[P]]
// CHECK-NEXT:  llvm.return %[[R]]
llvm.func @a_load_of_a_handle_casts_to_the_handle() -> !handle {
  %p = llvm.mlir.addressof @word : !llvm.ptr<3>
  %r = dx.load_handle %p : (!llvm.ptr<3>) -> !handle
  llvm.return %r : !handle
}

// CHECK-LABEL: @a_store_of_a_handle_casts_to_the_handle(
// CHECK:       %[[P:.+]] = dx.pointer_cast %{{.+}} to !llvm.target<"dx.RawBuffer", i32, 1, 0> :
// CHECK-NEXT:  dx.store_handle %arg0, %[[P]]
llvm.func @a_store_of_a_handle_casts_to_the_handle(%h: !handle) {
  %p = llvm.mlir.addressof @word : !llvm.ptr<3>
  dx.store_handle %h, %p : (!handle, !llvm.ptr<3>) -> ()
  llvm.return
}

// CHECK-LABEL: @the_type_of_the_global_needs_no_cast(
// CHECK-NEXT:  %[[P:.+]] = llvm.mlir.addressof @word
// CHECK-NEXT:  %[[X:.+]] = llvm.load %[[P]]
// CHECK-NEXT:  llvm.store %[[X]], %[[P]]
// CHECK-NEXT:  llvm.atomicrmw add %[[P]],
// CHECK-NEXT:  llvm.cmpxchg %[[P]],
llvm.func @the_type_of_the_global_needs_no_cast() {
  %p = llvm.mlir.addressof @word : !llvm.ptr<3>
  %x = llvm.load %p : !llvm.ptr<3> -> i32
  llvm.store %x, %p : i32, !llvm.ptr<3>
  %0 = llvm.atomicrmw add %p, %x monotonic : !llvm.ptr<3>, i32
  %1 = llvm.cmpxchg %p, %x, %x monotonic monotonic : !llvm.ptr<3>, i32
  llvm.return
}

// CHECK-LABEL: @an_element_has_the_type_of_its_array(
// CHECK-NEXT:  %[[P:.+]] = llvm.mlir.addressof @words
// CHECK-NEXT:  %[[Q:.+]] = llvm.getelementptr %[[P]][0, %arg0]
// CHECK-NEXT:  llvm.load %[[Q]]
llvm.func @an_element_has_the_type_of_its_array(%i: i32) -> i32 {
  %p = llvm.mlir.addressof @words : !llvm.ptr<3>
  %q = llvm.getelementptr %p[0, %i] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, !llvm.array<4 x i32>
  %r = llvm.load %q : !llvm.ptr<3> -> i32
  llvm.return %r : i32
}
