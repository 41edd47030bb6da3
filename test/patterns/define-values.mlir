// RUN: dxil-opt %s --only-rule=DefineValues,DropFreezes,AddExits | FileCheck %s --implicit-check-not='{{freeze|mlir.poison|mlir.undef|mlir.zero}}'
// RUN: dxil-opt %s --only-rule=DefineLoadOutOfBounds | FileCheck %s --check-prefix=OWN

// OWN-COUNT-2: llvm.load

// CHECK-LABEL: @undefined_values_are_zero(
// CHECK: llvm.mlir.constant(0 : i32)
llvm.func @undefined_values_are_zero(%c: i1) -> i32 {
  %poison = llvm.mlir.poison : i32
  %undef = llvm.mlir.undef : i32
  %zero = llvm.mlir.zero : i32
  %either = llvm.select %c, %poison, %undef : i1, i32
  %r = llvm.add %either, %zero : i32
  llvm.return %r : i32
}

// CHECK-LABEL: @division_by_zero_goes(
// CHECK-NEXT:  %[[ZERO:.+]] = llvm.mlir.constant(0 : i32)
// CHECK-NEXT:  llvm.return %[[ZERO]]
llvm.func @division_by_zero_goes(%x: i32) -> i32 {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %a = llvm.udiv %x, %zero : i32
  %b = llvm.sdiv %x, %a : i32
  llvm.return %b : i32
}

// CHECK-LABEL: @functions_of_infinity_go(
// CHECK-NOT:   dxil.
// CHECK:       llvm.return
llvm.func @functions_of_infinity_go() -> f32 {
  %infinity = llvm.mlir.constant(0x7F800000 : f32) : f32
  %a = dxil.log %infinity : f32
  %b = dxil.asin %infinity : f32
  %c = dxil.acos %infinity : f32
  %d = dxil.deriv_coarse_x %infinity : f32
  %e = dxil.deriv_coarse_y %infinity : f32
  %f = dxil.deriv_fine_x %infinity : f32
  %g = dxil.deriv_fine_y %infinity : f32
  %ab = llvm.fadd %a, %b : f32
  %abc = llvm.intr.fmuladd(%ab, %c, %d) : (f32, f32, f32) -> f32
  %all = llvm.intr.fmuladd(%abc, %e, %f) : (f32, f32, f32) -> f32
  %r = llvm.fadd %all, %g : f32
  llvm.return %r : f32
}

// CHECK-LABEL: @index_stays_in_bounds(
// CHECK:       %[[ZERO:.+]] = llvm.mlir.constant(0 : i32)
// CHECK:       llvm.getelementptr inbounds %{{.+}}[0, %[[ZERO]]]
llvm.func @index_stays_in_bounds() -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %four = llvm.mlir.constant(4 : i32) : i32
  %array = llvm.alloca %one x !llvm.array<4 x i32> : (i32) -> !llvm.ptr
  %p = llvm.getelementptr inbounds %array[0, %four] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.array<4 x i32>
  %r = llvm.load %p : !llvm.ptr -> i32
  llvm.return %r : i32
}

// CHECK-LABEL: @flags_go_upstream_only(
// CHECK-NEXT:  llvm.add %arg0, %arg1 : i32
// CHECK-NEXT:  llvm.lshr %{{.+}}, %arg1 : i32
// CHECK-NEXT:  llvm.mul %{{.+}} overflow<nsw>
llvm.func @flags_go_upstream_only(%a: i32, %b: i32) -> i32 {
  %sum = llvm.add %a, %b overflow<nsw> : i32
  %part = llvm.lshr exact %sum, %b : i32
  %fixed = llvm.freeze %part : i32
  %r = llvm.mul %fixed, %b overflow<nsw> : i32
  llvm.return %r : i32
}

// CHECK-LABEL: @poison_travels_through_memory(
// CHECK-NEXT:  llvm.add %arg1, %arg1 : i32
llvm.func @poison_travels_through_memory(%p: !llvm.ptr, %a: i32) -> i32 {
  %sum = llvm.add %a, %a overflow<nuw> : i32
  llvm.store %sum, %p : i32, !llvm.ptr
  %back = llvm.load %p : !llvm.ptr -> i32
  %r = llvm.freeze %back : i32
  llvm.return %r : i32
}

// CHECK-LABEL: @unreachable_returns(
// CHECK-NEXT:  %[[ZERO:.+]] = llvm.mlir.constant(0 : i32)
// CHECK-NEXT:  llvm.return %[[ZERO]]
llvm.func @unreachable_returns() -> i32 {
  llvm.unreachable
}

// CHECK-LABEL: @endless_loop_gets_an_exit(
// CHECK:       %[[TRUE:.+]] = llvm.mlir.constant(true)
// CHECK-NEXT:  llvm.cond_br %[[TRUE]], ^{{.+}}, ^[[EXIT:.+]]
// CHECK:       ^[[EXIT]]:
// CHECK-NEXT:  llvm.return
llvm.func @endless_loop_gets_an_exit() {
  llvm.br ^loop
^loop:
  llvm.br ^loop
}

// CHECK-LABEL: @null_pointer_stays(
// CHECK-NEXT:  llvm.mlir.zero : !llvm.ptr
llvm.func @null_pointer_stays() -> !llvm.ptr {
  %null = llvm.mlir.zero : !llvm.ptr
  llvm.return %null : !llvm.ptr
}

// CHECK-LABEL: @division_by_one_stays(
// CHECK:       llvm.sdiv %arg0,
llvm.func @division_by_one_stays(%x: i32) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %r = llvm.sdiv %x, %one : i32
  llvm.return %r : i32
}

// CHECK-LABEL: @function_of_the_largest_float_stays(
// CHECK:       dxil.log
llvm.func @function_of_the_largest_float_stays() -> f32 {
  %largest = llvm.mlir.constant(0x7F7FFFFF : f32) : f32
  %r = dxil.log %largest : f32
  llvm.return %r : f32
}

// CHECK-LABEL: @last_index_stays(
// CHECK:       %[[THREE:.+]] = llvm.mlir.constant(3 : i32)
// CHECK:       llvm.getelementptr inbounds %{{.+}}[0, %[[THREE]]]
llvm.func @last_index_stays() -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %three = llvm.mlir.constant(3 : i32) : i32
  %array = llvm.alloca %one x !llvm.array<4 x i32> : (i32) -> !llvm.ptr
  %p = llvm.getelementptr inbounds %array[0, %three] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.array<4 x i32>
  %r = llvm.load %p : !llvm.ptr -> i32
  llvm.return %r : i32
}

llvm.mlir.global external @shared() {addr_space = 3 : i32} : !llvm.array<4 x i32>

// CHECK-LABEL: @beyond_groupshared_memory_a_load_gives_zero_and_nothing_is_stored(
// CHECK-NOT:   {{load|store|atomicrmw|cmpxchg}}
// CHECK:       llvm.return
llvm.func @beyond_groupshared_memory_a_load_gives_zero_and_nothing_is_stored(%x: i32) -> i32 {
  %four = llvm.mlir.constant(4 : i32) : i32
  %array = llvm.mlir.addressof @shared : !llvm.ptr<3>
  %p = llvm.getelementptr %array[0, %four] : (!llvm.ptr<3>, i32) -> !llvm.ptr<3>, !llvm.array<4 x i32>
  llvm.store %x, %p : i32, !llvm.ptr<3>
  %old = llvm.atomicrmw add %p, %x monotonic : !llvm.ptr<3>, i32
  %outcome = llvm.cmpxchg %p, %old, %x monotonic monotonic : !llvm.ptr<3>, i32
  %r = llvm.load %p : !llvm.ptr<3> -> i32
  llvm.return %r : i32
}
