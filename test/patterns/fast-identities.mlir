// RUN: dxil-opt %s --only-rule=FastIdentities | FileCheck %s

// CHECK-LABEL: @adding_zero_changes_nothing(
// CHECK-NEXT: llvm.return %arg0
llvm.func @adding_zero_changes_nothing(%x: f32) -> f32 {
  %zero = llvm.mlir.constant(0.0 : f32) : f32
  %minus_zero = llvm.mlir.constant(-0.0 : f32) : f32
  %a = llvm.fadd %x, %zero {fastmathFlags = #llvm.fastmath<fast>} : f32
  %b = llvm.fadd %minus_zero, %a {fastmathFlags = #llvm.fastmath<fast>} : f32
  %r = llvm.fsub %b, %zero {fastmathFlags = #llvm.fastmath<fast>} : f32
  llvm.return %r : f32
}

// CHECK-LABEL: @scaling_by_one_changes_nothing(
// CHECK-NEXT: llvm.return %arg0
llvm.func @scaling_by_one_changes_nothing(%x: f32) -> f32 {
  %one = llvm.mlir.constant(1.0 : f32) : f32
  %a = llvm.fmul %x, %one {fastmathFlags = #llvm.fastmath<fast>} : f32
  %b = llvm.fmul %one, %a {fastmathFlags = #llvm.fastmath<fast>} : f32
  %r = llvm.fdiv %b, %one {fastmathFlags = #llvm.fastmath<fast>} : f32
  llvm.return %r : f32
}

// CHECK-LABEL: @zero_on_the_right_makes_a_product_zero(
// CHECK-NEXT: %[[ZERO:.+]] = llvm.mlir.constant(0.0
// CHECK-NEXT: llvm.return %[[ZERO]]
llvm.func @zero_on_the_right_makes_a_product_zero(%x: f32) -> f32 {
  %zero = llvm.mlir.constant(0.0 : f32) : f32
  %r = llvm.fmul %x, %zero {fastmathFlags = #llvm.fastmath<fast>} : f32
  llvm.return %r : f32
}

// CHECK-LABEL: @zero_on_the_left_makes_a_product_zero(
// CHECK-NEXT: %[[ZERO:.+]] = llvm.mlir.constant(0.0
// CHECK-NEXT: llvm.return %[[ZERO]]
llvm.func @zero_on_the_left_makes_a_product_zero(%x: f32) -> f32 {
  %zero = llvm.mlir.constant(0.0 : f32) : f32
  %r = llvm.fmul %zero, %x {fastmathFlags = #llvm.fastmath<fast>} : f32
  llvm.return %r : f32
}

// CHECK-LABEL: @zero_factor_leaves_the_addend(
// CHECK-NEXT: llvm.return %arg0
llvm.func @zero_factor_leaves_the_addend(%x: f32, %y: f32) -> f32 {
  %zero = llvm.mlir.constant(0.0 : f32) : f32
  %a = dxil.fmad %y, %zero, %x : f32
  %r = dxil.fmad %zero, %y, %a : f32
  llvm.return %r : f32
}

// CHECK-LABEL: @factor_of_one_leaves_a_sum_or_a_difference(
// CHECK-NEXT: %[[A:.+]] = llvm.fadd %arg1, %arg0 {fastmathFlags = #llvm.fastmath<nnan, ninf, nsz, arcp, afn, reassoc>}
// CHECK-NEXT: %[[B:.+]] = llvm.fadd %arg1, %[[A]]
// CHECK-NEXT: %[[C:.+]] = llvm.fsub %[[B]], %arg1
// CHECK-NEXT: llvm.fsub %[[C]], %arg1
llvm.func @factor_of_one_leaves_a_sum_or_a_difference(%x: f32, %y: f32) -> f32 {
  %one = llvm.mlir.constant(1.0 : f32) : f32
  %minus_one = llvm.mlir.constant(-1.0 : f32) : f32
  %a = dxil.fmad %y, %one, %x : f32
  %b = dxil.fmad %one, %y, %a : f32
  %c = dxil.fmad %y, %minus_one, %b : f32
  %r = dxil.fmad %minus_one, %y, %c : f32
  llvm.return %r : f32
}

// CHECK-LABEL: @zero_addend_leaves_the_product(
// CHECK-NEXT: llvm.fmul %arg0, %arg1
llvm.func @zero_addend_leaves_the_product(%x: f32, %y: f32) -> f32 {
  %zero = llvm.mlir.constant(0.0 : f32) : f32
  %r = dxil.fmad %x, %y, %zero : f32
  llvm.return %r : f32
}

// CHECK-LABEL: @constant_factors_are_multiplied_apart(
// CHECK: %[[P:.+]] = llvm.fmul %[[C:.+]], %[[C]]
// CHECK-NEXT: llvm.fadd %[[P]], %arg0
llvm.func @constant_factors_are_multiplied_apart(%x: f32) -> f32 {
  %three = llvm.mlir.constant(3.0 : f32) : f32
  %r = dxil.fmad %three, %three, %x : f32
  llvm.return %r : f32
}

// CHECK-LABEL: @negation_joins_a_sum(
// CHECK-NEXT: %[[A:.+]] = llvm.fsub %arg0, %arg1
// CHECK-NEXT: %[[B:.+]] = llvm.fsub %[[A]], %arg1
// CHECK-NEXT: llvm.fadd %[[B]], %arg1
llvm.func @negation_joins_a_sum(%x: f32, %y: f32) -> f32 {
  %negated = llvm.fneg %y {fastmathFlags = #llvm.fastmath<fast>} : f32
  %a = llvm.fadd %x, %negated {fastmathFlags = #llvm.fastmath<fast>} : f32
  %b = llvm.fadd %negated, %a {fastmathFlags = #llvm.fastmath<fast>} : f32
  %r = llvm.fsub %b, %negated {fastmathFlags = #llvm.fastmath<fast>} : f32
  llvm.return %r : f32
}

// CHECK-LABEL: @zero_lane_leaves_a_dot2(
// CHECK-NEXT: llvm.fmul %arg1, %arg2
// CHECK-NEXT: llvm.fmul %arg0, %arg2
// CHECK-NEXT: llvm.fmul %arg1, %arg2
// CHECK-NEXT: llvm.fmul %arg0, %arg2
llvm.func @zero_lane_leaves_a_dot2(%x: f32, %y: f32, %s: f32) -> f32 {
  %zero = llvm.mlir.constant(0.0 : f32) : f32
  %d0 = dxil.dot2 %zero, %y, %s, %s : f32
  %d1 = dxil.dot2 %x, %zero, %s, %s : f32
  %d2 = dxil.dot2 %x, %y, %zero, %s : f32
  %d3 = dxil.dot2 %x, %y, %s, %zero : f32
  %r = llvm.call @use(%d0, %d1, %d2, %d3) vararg(!llvm.func<f32 (...)>) : (f32, f32, f32, f32) -> f32
  llvm.return %r : f32
}

// CHECK-LABEL: @zero_lane_leaves_a_dot3(
// CHECK-NEXT: dxil.dot2 %arg1, %arg2, %arg3, %arg3
// CHECK-NEXT: dxil.dot2 %arg0, %arg2, %arg3, %arg3
// CHECK-NEXT: dxil.dot2 %arg0, %arg1, %arg3, %arg3
// CHECK-NEXT: dxil.dot2 %arg1, %arg2, %arg3, %arg3
// CHECK-NEXT: dxil.dot2 %arg0, %arg2, %arg3, %arg3
// CHECK-NEXT: dxil.dot2 %arg0, %arg1, %arg3, %arg3
llvm.func @zero_lane_leaves_a_dot3(%x: f32, %y: f32, %z: f32, %s: f32) -> f32 {
  %zero = llvm.mlir.constant(0.0 : f32) : f32
  %d0 = dxil.dot3 %zero, %y, %z, %s, %s, %s : f32
  %d1 = dxil.dot3 %x, %zero, %z, %s, %s, %s : f32
  %d2 = dxil.dot3 %x, %y, %zero, %s, %s, %s : f32
  %d3 = dxil.dot3 %x, %y, %z, %zero, %s, %s : f32
  %d4 = dxil.dot3 %x, %y, %z, %s, %zero, %s : f32
  %d5 = dxil.dot3 %x, %y, %z, %s, %s, %zero : f32
  %r = llvm.call @use(%d0, %d1, %d2, %d3, %d4, %d5) vararg(!llvm.func<f32 (...)>) : (f32, f32, f32, f32, f32, f32) -> f32
  llvm.return %r : f32
}

// CHECK-LABEL: @zero_lane_leaves_a_dot4(
// CHECK-NEXT: dxil.dot3 %arg1, %arg2, %arg3, %arg4, %arg4, %arg4
// CHECK-NEXT: dxil.dot3 %arg0, %arg2, %arg3, %arg4, %arg4, %arg4
// CHECK-NEXT: dxil.dot3 %arg0, %arg1, %arg3, %arg4, %arg4, %arg4
// CHECK-NEXT: dxil.dot3 %arg0, %arg1, %arg2, %arg4, %arg4, %arg4
// CHECK-NEXT: dxil.dot3 %arg1, %arg2, %arg3, %arg4, %arg4, %arg4
// CHECK-NEXT: dxil.dot3 %arg0, %arg2, %arg3, %arg4, %arg4, %arg4
// CHECK-NEXT: dxil.dot3 %arg0, %arg1, %arg3, %arg4, %arg4, %arg4
// CHECK-NEXT: dxil.dot3 %arg0, %arg1, %arg2, %arg4, %arg4, %arg4
llvm.func @zero_lane_leaves_a_dot4(%x: f32, %y: f32, %z: f32, %w: f32, %s: f32) -> f32 {
  %zero = llvm.mlir.constant(0.0 : f32) : f32
  %d0 = dxil.dot4 %zero, %y, %z, %w, %s, %s, %s, %s : f32
  %d1 = dxil.dot4 %x, %zero, %z, %w, %s, %s, %s, %s : f32
  %d2 = dxil.dot4 %x, %y, %zero, %w, %s, %s, %s, %s : f32
  %d3 = dxil.dot4 %x, %y, %z, %zero, %s, %s, %s, %s : f32
  %d4 = dxil.dot4 %x, %y, %z, %w, %zero, %s, %s, %s : f32
  %d5 = dxil.dot4 %x, %y, %z, %w, %s, %zero, %s, %s : f32
  %d6 = dxil.dot4 %x, %y, %z, %w, %s, %s, %zero, %s : f32
  %d7 = dxil.dot4 %x, %y, %z, %w, %s, %s, %s, %zero : f32
  %r = llvm.call @use(%d0, %d1, %d2, %d3, %d4, %d5, %d6, %d7) vararg(!llvm.func<f32 (...)>) : (f32, f32, f32, f32, f32, f32, f32, f32) -> f32
  llvm.return %r : f32
}

llvm.func @use(...) -> f32

// CHECK-LABEL: @dot_of_constants_is_spelled_out(
// CHECK-COUNT-4: llvm.fmul
// CHECK-COUNT-3: llvm.fadd
// CHECK-NEXT: llvm.return
llvm.func @dot_of_constants_is_spelled_out() -> f32 {
  %three = llvm.mlir.constant(3.0 : f32) : f32
  %r = dxil.dot4 %three, %three, %three, %three, %three, %three, %three, %three : f32
  llvm.return %r : f32
}

// CHECK-LABEL: @other_constants_stay(
// CHECK-NEXT: llvm.mlir.constant
// CHECK-NEXT: llvm.fadd
// CHECK-NEXT: llvm.fsub
// CHECK-NEXT: llvm.fmul
// CHECK-NEXT: llvm.fdiv
// CHECK-NEXT: dxil.fmad
// CHECK-NEXT: dxil.dot2
// CHECK-NEXT: dxil.dot3
// CHECK-NEXT: dxil.dot4
llvm.func @other_constants_stay(%x: f32) -> f32 {
  %three = llvm.mlir.constant(3.0 : f32) : f32
  %a = llvm.fadd %x, %three {fastmathFlags = #llvm.fastmath<fast>} : f32
  %b = llvm.fsub %a, %three {fastmathFlags = #llvm.fastmath<fast>} : f32
  %c = llvm.fmul %b, %three {fastmathFlags = #llvm.fastmath<fast>} : f32
  %d = llvm.fdiv %c, %three {fastmathFlags = #llvm.fastmath<fast>} : f32
  %e = dxil.fmad %d, %three, %three : f32
  %f = dxil.dot2 %e, %three, %three, %three : f32
  %g = dxil.dot3 %f, %three, %three, %three, %three, %three : f32
  %r = dxil.dot4 %g, %three, %three, %three, %three, %three, %three, %three : f32
  llvm.return %r : f32
}

// CHECK-LABEL: @strict_ops_stay(
// CHECK: llvm.fneg
// CHECK-NEXT: llvm.fadd
// CHECK-NEXT: llvm.fsub
// CHECK-NEXT: llvm.fmul
// CHECK-NEXT: llvm.fdiv
// CHECK-NEXT: llvm.fadd
// CHECK-NEXT: llvm.fadd
// CHECK-NEXT: llvm.fsub
// CHECK-NEXT: dxil.fmad
// CHECK-NEXT: dxil.dot2
// CHECK-NEXT: dxil.dot3
// CHECK-NEXT: dxil.dot4
llvm.func @strict_ops_stay(%x: f32) -> f32 {
  %zero = llvm.mlir.constant(0.0 : f32) : f32
  %one = llvm.mlir.constant(1.0 : f32) : f32
  %negated = llvm.fneg %x : f32
  %a = llvm.fadd %x, %zero {fastmathFlags = #llvm.fastmath<nnan, ninf, nsz>} : f32
  %b = llvm.fsub %a, %zero : f32
  %c = llvm.fmul %b, %one {dxil.precise, fastmathFlags = #llvm.fastmath<fast>} : f32
  %d = llvm.fdiv %c, %one : f32
  %e = llvm.fadd %d, %negated : f32
  %f = llvm.fadd %negated, %e : f32
  %g = llvm.fsub %f, %negated : f32
  %h = dxil.fmad %g, %one, %zero {dxil.precise} : f32
  %i = dxil.dot2 %h, %zero, %zero, %zero {dxil.precise} : f32
  %j = dxil.dot3 %i, %zero, %zero, %zero, %zero, %zero {dxil.precise} : f32
  %r = dxil.dot4 %j, %zero, %zero, %zero, %zero, %zero, %zero, %zero {dxil.precise} : f32
  llvm.return %r : f32
}
