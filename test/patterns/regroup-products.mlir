// RUN: dxil-opt %s --only-rule=RegroupProducts | FileCheck %s

// CHECK-LABEL: @shared_factors_are_multiplied_first(
// CHECK-NEXT: %[[ST:.+]] = llvm.fmul %arg4, %arg5
// CHECK-NEXT: llvm.fmul %arg0, %[[ST]]
// CHECK-NEXT: %[[ST:.+]] = llvm.fmul %arg4, %arg5
// CHECK-NEXT: llvm.fmul %arg1, %[[ST]]
// CHECK-NEXT: %[[ST:.+]] = llvm.fmul %arg4, %arg5
// CHECK-NEXT: llvm.fmul %arg2, %[[ST]]
// CHECK-NEXT: %[[ST:.+]] = llvm.fmul %arg4, %arg5
// CHECK-NEXT: llvm.fmul %arg3, %[[ST]]
llvm.func @shared_factors_are_multiplied_first(%x: f32, %y: f32, %z: f32, %w: f32, %s: f32, %t: f32) -> f32 {
  %xs = llvm.fmul %x, %s {fastmathFlags = #llvm.fastmath<fast>} : f32
  %ys = llvm.fmul %s, %y {fastmathFlags = #llvm.fastmath<fast>} : f32
  %zs = llvm.fmul %z, %s {fastmathFlags = #llvm.fastmath<fast>} : f32
  %ws = llvm.fmul %s, %w {fastmathFlags = #llvm.fastmath<fast>} : f32
  %xst = llvm.fmul %xs, %t {fastmathFlags = #llvm.fastmath<fast>} : f32
  %yst = llvm.fmul %ys, %t {fastmathFlags = #llvm.fastmath<fast>} : f32
  %zst = llvm.fmul %t, %zs {fastmathFlags = #llvm.fastmath<fast>} : f32
  %wst = llvm.fmul %t, %ws {fastmathFlags = #llvm.fastmath<fast>} : f32
  %r = dxil.dot2 %xst, %yst, %zst, %wst : f32
  llvm.return %r : f32
}

// CHECK-LABEL: @multiply_add_keeps_its_addend(
// CHECK-NEXT: %[[ST:.+]] = llvm.fmul %arg4, %arg5
// CHECK-NEXT: dxil.fmad %arg0, %[[ST]], %arg0
// CHECK-NEXT: %[[ST:.+]] = llvm.fmul %arg4, %arg5
// CHECK-NEXT: dxil.fmad %arg1, %[[ST]], %arg1
// CHECK-NEXT: %[[ST:.+]] = llvm.fmul %arg4, %arg5
// CHECK-NEXT: dxil.fmad %arg2, %[[ST]], %arg2
// CHECK-NEXT: %[[ST:.+]] = llvm.fmul %arg4, %arg5
// CHECK-NEXT: dxil.fmad %arg3, %[[ST]], %arg3
llvm.func @multiply_add_keeps_its_addend(%x: f32, %y: f32, %z: f32, %w: f32, %s: f32, %t: f32) -> f32 {
  %xs = llvm.fmul %x, %s {fastmathFlags = #llvm.fastmath<fast>} : f32
  %ys = llvm.fmul %s, %y {fastmathFlags = #llvm.fastmath<fast>} : f32
  %zs = llvm.fmul %z, %s {fastmathFlags = #llvm.fastmath<fast>} : f32
  %ws = llvm.fmul %s, %w {fastmathFlags = #llvm.fastmath<fast>} : f32
  %xst = dxil.fmad %xs, %t, %x : f32
  %yst = dxil.fmad %ys, %t, %y : f32
  %zst = dxil.fmad %t, %zs, %z : f32
  %wst = dxil.fmad %t, %ws, %w : f32
  %r = dxil.dot2 %xst, %yst, %zst, %wst : f32
  llvm.return %r : f32
}

// CHECK-LABEL: @constants_are_multiplied_first(
// CHECK: %[[P:.+]] = llvm.fmul %[[C:.+]], %[[C]]
// CHECK-NEXT: llvm.fmul %arg0, %[[P]]
llvm.func @constants_are_multiplied_first(%x: f32) -> f32 {
  %three = llvm.mlir.constant(3.0 : f32) : f32
  %a = llvm.fmul %x, %three {fastmathFlags = #llvm.fastmath<fast>} : f32
  %r = llvm.fmul %a, %three {fastmathFlags = #llvm.fastmath<fast>} : f32
  llvm.return %r : f32
}

// CHECK-LABEL: @strict_product_stays(
// CHECK-NOT: llvm.fmul %arg4, %arg5
llvm.func @strict_product_stays(%x: f32, %y: f32, %z: f32, %w: f32, %s: f32, %t: f32) -> f32 {
  %xs = llvm.fmul %x, %s {fastmathFlags = #llvm.fastmath<fast>} : f32
  %ys = llvm.fmul %s, %y {fastmathFlags = #llvm.fastmath<fast>} : f32
  %zs = llvm.fmul %z, %s {fastmathFlags = #llvm.fastmath<fast>} : f32
  %ws = llvm.fmul %s, %w {fastmathFlags = #llvm.fastmath<fast>} : f32
  %xst = llvm.fmul %xs, %t : f32
  %yst = llvm.fmul %ys, %t : f32
  %zst = llvm.fmul %t, %zs : f32
  %wst = llvm.fmul %t, %ws : f32
  %r = dxil.dot2 %xst, %yst, %zst, %wst : f32
  llvm.return %r : f32
}

// CHECK-LABEL: @product_of_a_strict_product_stays(
// CHECK-NOT: llvm.fmul %arg4, %arg5
llvm.func @product_of_a_strict_product_stays(%x: f32, %y: f32, %z: f32, %w: f32, %s: f32, %t: f32) -> f32 {
  %xs = llvm.fmul %x, %s : f32
  %ys = llvm.fmul %s, %y : f32
  %zs = llvm.fmul %z, %s : f32
  %ws = llvm.fmul %s, %w : f32
  %xst = llvm.fmul %xs, %t {fastmathFlags = #llvm.fastmath<fast>} : f32
  %yst = llvm.fmul %ys, %t {fastmathFlags = #llvm.fastmath<fast>} : f32
  %zst = llvm.fmul %t, %zs {fastmathFlags = #llvm.fastmath<fast>} : f32
  %wst = llvm.fmul %t, %ws {fastmathFlags = #llvm.fastmath<fast>} : f32
  %r = dxil.dot2 %xst, %yst, %zst, %wst : f32
  llvm.return %r : f32
}

// CHECK-LABEL: @strict_multiply_add_stays(
// CHECK-NOT: llvm.fmul %arg4, %arg5
llvm.func @strict_multiply_add_stays(%x: f32, %y: f32, %z: f32, %w: f32, %s: f32, %t: f32) -> f32 {
  %xs = llvm.fmul %x, %s {fastmathFlags = #llvm.fastmath<fast>} : f32
  %ys = llvm.fmul %s, %y {fastmathFlags = #llvm.fastmath<fast>} : f32
  %zs = llvm.fmul %z, %s {fastmathFlags = #llvm.fastmath<fast>} : f32
  %ws = llvm.fmul %s, %w {fastmathFlags = #llvm.fastmath<fast>} : f32
  %xst = dxil.fmad %xs, %t, %x {dxil.precise} : f32
  %yst = dxil.fmad %ys, %t, %y {dxil.precise} : f32
  %zst = dxil.fmad %t, %zs, %z {dxil.precise} : f32
  %wst = dxil.fmad %t, %ws, %w {dxil.precise} : f32
  %r = dxil.dot2 %xst, %yst, %zst, %wst : f32
  llvm.return %r : f32
}

// CHECK-LABEL: @multiply_add_of_a_strict_product_stays(
// CHECK-NOT: llvm.fmul %arg4, %arg5
llvm.func @multiply_add_of_a_strict_product_stays(%x: f32, %y: f32, %z: f32, %w: f32, %s: f32, %t: f32) -> f32 {
  %xs = llvm.fmul %x, %s : f32
  %ys = llvm.fmul %s, %y : f32
  %zs = llvm.fmul %z, %s : f32
  %ws = llvm.fmul %s, %w : f32
  %xst = dxil.fmad %xs, %t, %x : f32
  %yst = dxil.fmad %ys, %t, %y : f32
  %zst = dxil.fmad %t, %zs, %z : f32
  %wst = dxil.fmad %t, %ws, %w : f32
  %r = dxil.dot2 %xst, %yst, %zst, %wst : f32
  llvm.return %r : f32
}

// CHECK-LABEL: @factors_that_nothing_shares_stay(
// CHECK-NEXT: llvm.fmul %arg0, %arg2
// CHECK-NEXT: llvm.fmul %arg1, %arg3
// CHECK: llvm.fmul %arg0, %arg1
// CHECK-NEXT: llvm.fmul %arg2, %arg3
llvm.func @factors_that_nothing_shares_stay(%x: f32, %y: f32, %s: f32, %t: f32) -> f32 {
  %xs = llvm.fmul %x, %s {fastmathFlags = #llvm.fastmath<fast>} : f32
  %yt = llvm.fmul %y, %t {fastmathFlags = #llvm.fastmath<fast>} : f32
  %p = llvm.fmul %xs, %yt {fastmathFlags = #llvm.fastmath<fast>} : f32
  %xy = llvm.fmul %x, %y {fastmathFlags = #llvm.fastmath<fast>} : f32
  %st = llvm.fmul %s, %t {fastmathFlags = #llvm.fastmath<fast>} : f32
  %r = dxil.fmad %xy, %st, %p : f32
  llvm.return %r : f32
}

// CHECK-LABEL: @product_with_another_use_stays(
// CHECK: %[[P:.+]] = llvm.fmul %arg0
// CHECK-NEXT: dxil.fmad %[[P]], %{{.+}}, %[[P]]
llvm.func @product_with_another_use_stays(%x: f32) -> f32 {
  %three = llvm.mlir.constant(3.0 : f32) : f32
  %p = llvm.fmul %x, %three {fastmathFlags = #llvm.fastmath<fast>} : f32
  %r = dxil.fmad %p, %three, %p : f32
  llvm.return %r : f32
}

// CHECK-LABEL: @constants_whose_product_is_not_normal_stay(
// CHECK: %[[UP:.+]] = llvm.fmul %arg0
// CHECK-NEXT: llvm.fmul %[[UP]]
// CHECK-NEXT: %[[DOWN:.+]] = llvm.fmul %arg0
// CHECK-NEXT: dxil.fmad %[[DOWN]]
llvm.func @constants_whose_product_is_not_normal_stay(%x: f16) -> f16 {
  %large = llvm.mlir.constant(256.0 : f16) : f16
  %small = llvm.mlir.constant(0.00390625 : f16) : f16
  %up = llvm.fmul %x, %large {fastmathFlags = #llvm.fastmath<fast>} : f16
  %overflows = llvm.fmul %up, %large {fastmathFlags = #llvm.fastmath<fast>} : f16
  %down = llvm.fmul %x, %small {fastmathFlags = #llvm.fastmath<fast>} : f16
  %r = dxil.fmad %down, %small, %overflows : f16
  llvm.return %r : f16
}
