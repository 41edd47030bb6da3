// RUN: split-file %s %t
// RUN: dxil-opt %t/legal.mlir \
// RUN:   --only-rule=CastPointers,SelectSymbols,SelectValues,SelectMemory,EraseUnusedSymbols \
// RUN:   | FileCheck %s --implicit-check-not=llvm. --implicit-check-not=dx.
// RUN: dxil-opt %t/illegal.mlir --only-rule=SelectMemory | FileCheck %s --check-prefix=STAYS
// RUN: dxil-opt %t/add.mlir --only-rule=SelectAtomicSub | FileCheck %s --check-prefix=SUB

//--- legal.mlir
llvm.mlir.global internal @shared() {addr_space = 3 : i32} : i32

// CHECK-LABEL: dxil.func @types_flow_from_the_alloca(
// CHECK: %[[A:.+]] = dxil.alloca align 8 : !dxil.ptr<!dxil.array<4 x f32>>
// CHECK: %[[I:.+]] = dxil.trunc %{{.+}} : i64 to i32
// CHECK: %[[P:.+]] = dxil.getelementptr inbounds %[[A]][%{{.+}}, %[[I]]] : {{.+}} to !dxil.ptr<f32>
// CHECK: dxil.store %{{.+}}, %[[P]] align 4
// CHECK: dxil.load volatile %[[P]]
llvm.func @types_flow_from_the_alloca(%i: i64, %x: f32) -> f32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %a = llvm.alloca %one x !llvm.array<4 x f32> {alignment = 8} : (i32) -> !llvm.ptr
  %p = llvm.getelementptr inbounds %a[0, %i] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<4 x f32>
  llvm.store %x, %p {alignment = 4} : f32, !llvm.ptr
  %r = llvm.load volatile %p : !llvm.ptr -> f32
  llvm.return %r : f32
}

// CHECK-LABEL: dxil.func @other_type_gets_a_bitcast(
// CHECK: %[[P:.+]] = dxil.bitcast %{{.+}} : !dxil.ptr<i32, 3> to !dxil.ptr<f32, 3>
// CHECK: dxil.load %[[P]]
llvm.func @other_type_gets_a_bitcast() -> f32 {
  %p = llvm.mlir.addressof @shared : !llvm.ptr<3>
  %r = llvm.load %p : !llvm.ptr<3> -> f32
  llvm.return %r : f32
}

// CHECK-LABEL: dxil.func @relaxed_atomic_access_is_volatile(
// CHECK: dxil.load volatile
// CHECK: dxil.store volatile
llvm.func @relaxed_atomic_access_is_volatile() {
  %p = llvm.mlir.addressof @shared : !llvm.ptr<3>
  %r = llvm.load %p atomic monotonic {alignment = 4} : !llvm.ptr<3> -> i32
  llvm.store %r, %p atomic unordered {alignment = 4} : i32, !llvm.ptr<3>
  llvm.return
}

// CHECK-LABEL: dxil.func @atomic_sub_adds_the_negation(
// CHECK: %[[OLD:.+]] = dxil.atomicrmw umax
// CHECK: %[[ZERO:.+]] = dxil.constant 0
// CHECK: %[[MINUS:.+]] = dxil.sub %[[ZERO]], %[[OLD]]
// CHECK: dxil.atomicrmw add %{{.+}}, %[[MINUS]]
llvm.func @atomic_sub_adds_the_negation(%x: i32) {
  %p = llvm.mlir.addressof @shared : !llvm.ptr<3>
  %0 = llvm.atomicrmw umax %p, %x monotonic : !llvm.ptr<3>, i32
  %1 = llvm.atomicrmw sub %p, %0 acq_rel : !llvm.ptr<3>, i32
  llvm.return
}

// CHECK-LABEL: dxil.func @cmpxchg_has_two_results(
// CHECK: %[[OLD:.+]], %[[DONE:.+]] = dxil.cmpxchg
// CHECK: dxil.select %[[DONE]], %[[OLD]],
llvm.func @cmpxchg_has_two_results(%a: i32, %b: i32) -> i32 {
  %p = llvm.mlir.addressof @shared : !llvm.ptr<3>
  %0 = llvm.cmpxchg weak %p, %a, %b monotonic monotonic : !llvm.ptr<3>, i32
  %old = llvm.extractvalue %0[0] : !llvm.struct<(i32, i1)>
  %done = llvm.extractvalue %0[1] : !llvm.struct<(i32, i1)>
  %r = llvm.select %done, %old, %a : i1, i32
  llvm.return %r : i32
}

//--- illegal.mlir
// STAYS-LABEL: @alloca_of_a_byte_stays(
// STAYS: llvm.alloca
llvm.func @alloca_of_a_byte_stays() -> !llvm.ptr {
  %one = llvm.mlir.constant(1 : i32) : i32
  %r = llvm.alloca %one x i8 : (i32) -> !llvm.ptr
  llvm.return %r : !llvm.ptr
}

// STAYS-LABEL: @alloca_of_several_stays(
// STAYS: llvm.alloca
llvm.func @alloca_of_several_stays(%n: i32) -> !llvm.ptr {
  %r = llvm.alloca %n x i32 : (i32) -> !llvm.ptr
  llvm.return %r : !llvm.ptr
}

// STAYS-LABEL: @index_of_another_type_stays(
// STAYS: llvm.getelementptr
llvm.func @index_of_another_type_stays(%i: i32) -> !llvm.ptr {
  %one = llvm.mlir.constant(1 : i32) : i32
  %p = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %r = llvm.getelementptr %p[%i] : (!llvm.ptr, i32) -> !llvm.ptr, f32
  llvm.return %r : !llvm.ptr
}

// STAYS-LABEL: @load_of_a_byte_stays(
// STAYS: llvm.load
llvm.func @load_of_a_byte_stays() -> i8 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %p = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %r = llvm.load %p : !llvm.ptr -> i8
  llvm.return %r : i8
}

// STAYS-LABEL: @load_of_another_type_stays(
// STAYS: llvm.load
llvm.func @load_of_another_type_stays() -> f32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %p = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %r = llvm.load %p : !llvm.ptr -> f32
  llvm.return %r : f32
}

// STAYS-LABEL: @ordered_load_stays(
// STAYS: llvm.load
llvm.func @ordered_load_stays() -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %p = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %r = llvm.load %p atomic acquire {alignment = 4} : !llvm.ptr -> i32
  llvm.return %r : i32
}

// STAYS-LABEL: @nested_field_stays(
// STAYS: llvm.extractvalue
llvm.func @nested_field_stays(%x: i32) -> i32 {
  %inner = dx.fields %x : (i32) -> !llvm.struct<(i32)>
  %outer = dx.fields %inner : (!llvm.struct<(i32)>) -> !llvm.struct<(struct<(i32)>)>
  %r = llvm.extractvalue %outer[0, 0] : !llvm.struct<(struct<(i32)>)>
  llvm.return %r : i32
}

//--- add.mlir
// SUB-LABEL: @atomic_add_is_not_negated(
// SUB-NOT:   llvm.sub
// SUB:       llvm.atomicrmw add %{{.+}}, %arg0
llvm.func @atomic_add_is_not_negated(%x: i32) {
  %typed = builtin.unrealized_conversion_cast to !dxil.ptr<i32, 3>
  %p = dx.opaque %typed : (!dxil.ptr<i32, 3>) -> !llvm.ptr<3>
  %old = llvm.atomicrmw add %p, %x monotonic : !llvm.ptr<3>, i32
  llvm.return
}
