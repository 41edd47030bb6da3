// RUN: dxil-opt %s --only-rule=Waves,WidenHalfOperation | FileCheck %s

// CHECK-LABEL: @each_reduction_has_its_kind_and_sign(
// CHECK-NEXT: dxil.wave_active_op %{{.+}} kind(sum) sign(signed)
// CHECK-NEXT: dxil.wave_active_op %{{.+}} kind(sum) sign(unsigned)
// CHECK-NEXT: dxil.wave_active_op %{{.+}} kind(product) sign(signed)
// CHECK-NEXT: dxil.wave_active_op %{{.+}} kind(product) sign(unsigned)
// CHECK-NEXT: dxil.wave_active_op %{{.+}} kind(min) sign(signed)
// CHECK-NEXT: dxil.wave_active_op %{{.+}} kind(min) sign(unsigned)
// CHECK-NEXT: dxil.wave_active_op %{{.+}} kind(max) sign(signed)
// CHECK-NEXT: dxil.wave_active_op %{{.+}} kind(max) sign(unsigned)
// CHECK-NEXT: dxil.wave_prefix_op %{{.+}} kind(sum) sign(signed)
// CHECK-NEXT: dxil.wave_prefix_op %{{.+}} kind(sum) sign(unsigned)
// CHECK-NEXT: dxil.wave_prefix_op %{{.+}} kind(product) sign(signed)
// CHECK-NEXT: dxil.wave_prefix_op %{{.+}} kind(product) sign(unsigned)
// CHECK-NEXT: dxil.wave_active_bit %{{.+}} kind(and)
// CHECK-NEXT: dxil.wave_active_bit %{{.+}} kind(or)
// CHECK-NEXT: dxil.wave_active_bit %{{.+}} kind(xor)
// CHECK-NEXT: dxil.quad_op %{{.+}} across(x)
// CHECK-NEXT: dxil.quad_op %{{.+}} across(y)
// CHECK-NEXT: dxil.quad_op %{{.+}} across(diagonal)
llvm.func @each_reduction_has_its_kind_and_sign(%0: i32) -> i32 {
  %1 = dx.wave.reduce.sum %0 : (i32) -> i32
  %2 = dx.wave.reduce.usum %1 : (i32) -> i32
  %3 = dx.wave.product %2 : (i32) -> i32
  %4 = dx.wave.uproduct %3 : (i32) -> i32
  %5 = dx.wave.reduce.min %4 : (i32) -> i32
  %6 = dx.wave.reduce.umin %5 : (i32) -> i32
  %7 = dx.wave.reduce.max %6 : (i32) -> i32
  %8 = dx.wave.reduce.umax %7 : (i32) -> i32
  %9 = dx.wave.prefix.sum %8 : (i32) -> i32
  %10 = dx.wave.prefix.usum %9 : (i32) -> i32
  %11 = dx.wave.prefix.product %10 : (i32) -> i32
  %12 = dx.wave.prefix.uproduct %11 : (i32) -> i32
  %13 = dx.wave.reduce.and %12 : (i32) -> i32
  %14 = dx.wave.reduce.or %13 : (i32) -> i32
  %15 = dx.wave.reduce.xor %14 : (i32) -> i32
  %16 = dx.quad.read.across.x %15 : (i32) -> i32
  %17 = dx.quad.read.across.y %16 : (i32) -> i32
  %18 = dx.quad.read.across.diagonal %17 : (i32) -> i32
  llvm.return %18 : i32
}

// CHECK-LABEL: @narrow_integers_keep_their_order(
// CHECK: llvm.zext
// CHECK-NEXT: dxil.wave_active_op %{{.+}} kind(sum) sign(signed) : i32
// CHECK: llvm.zext
// CHECK-NEXT: dxil.wave_active_op %{{.+}} kind(sum) sign(unsigned) : i32
// CHECK: llvm.zext
// CHECK-NEXT: dxil.wave_active_op %{{.+}} kind(product) sign(signed) : i32
// CHECK: llvm.zext
// CHECK-NEXT: dxil.wave_active_op %{{.+}} kind(product) sign(unsigned) : i32
// CHECK: llvm.sext
// CHECK-NEXT: dxil.wave_active_op %{{.+}} kind(min) sign(signed) : i32
// CHECK: llvm.zext
// CHECK-NEXT: dxil.wave_active_op %{{.+}} kind(min) sign(unsigned) : i32
// CHECK: llvm.sext
// CHECK-NEXT: dxil.wave_active_op %{{.+}} kind(max) sign(signed) : i32
// CHECK: llvm.zext
// CHECK-NEXT: dxil.wave_active_op %{{.+}} kind(max) sign(unsigned) : i32
// CHECK: llvm.zext
// CHECK-NEXT: dxil.wave_prefix_op %{{.+}} kind(sum) sign(signed) : i32
// CHECK: llvm.zext
// CHECK-NEXT: dxil.wave_prefix_op %{{.+}} kind(sum) sign(unsigned) : i32
// CHECK: llvm.zext
// CHECK-NEXT: dxil.wave_prefix_op %{{.+}} kind(product) sign(signed) : i32
// CHECK: llvm.zext
// CHECK-NEXT: dxil.wave_prefix_op %{{.+}} kind(product) sign(unsigned) : i32
// CHECK: llvm.zext
// CHECK-NEXT: dxil.wave_active_bit %{{.+}} kind(and) : i32
// CHECK: llvm.zext
// CHECK-NEXT: dxil.wave_active_bit %{{.+}} kind(or) : i32
// CHECK: llvm.zext
// CHECK-NEXT: dxil.wave_active_bit %{{.+}} kind(xor) : i32
// CHECK: llvm.zext
// CHECK-NEXT: dxil.quad_op %{{.+}} across(x) : i32
// CHECK: llvm.zext
// CHECK-NEXT: dxil.quad_op %{{.+}} across(y) : i32
// CHECK: llvm.zext
// CHECK-NEXT: dxil.quad_op %{{.+}} across(diagonal) : i32
llvm.func @narrow_integers_keep_their_order(%0: i16) -> i16 {
  %1 = dx.wave.reduce.sum %0 : (i16) -> i16
  %2 = dx.wave.reduce.usum %1 : (i16) -> i16
  %3 = dx.wave.product %2 : (i16) -> i16
  %4 = dx.wave.uproduct %3 : (i16) -> i16
  %5 = dx.wave.reduce.min %4 : (i16) -> i16
  %6 = dx.wave.reduce.umin %5 : (i16) -> i16
  %7 = dx.wave.reduce.max %6 : (i16) -> i16
  %8 = dx.wave.reduce.umax %7 : (i16) -> i16
  %9 = dx.wave.prefix.sum %8 : (i16) -> i16
  %10 = dx.wave.prefix.usum %9 : (i16) -> i16
  %11 = dx.wave.prefix.product %10 : (i16) -> i16
  %12 = dx.wave.prefix.uproduct %11 : (i16) -> i16
  %13 = dx.wave.reduce.and %12 : (i16) -> i16
  %14 = dx.wave.reduce.or %13 : (i16) -> i16
  %15 = dx.wave.reduce.xor %14 : (i16) -> i16
  %16 = dx.quad.read.across.x %15 : (i16) -> i16
  %17 = dx.quad.read.across.y %16 : (i16) -> i16
  %18 = dx.quad.read.across.diagonal %17 : (i16) -> i16
  llvm.return %18 : i16
}

// CHECK-LABEL: @derivatives(
// CHECK-NEXT: dxil.deriv_coarse_x
// CHECK-NEXT: dxil.deriv_coarse_y
// CHECK-NEXT: dxil.deriv_fine_x
// CHECK-NEXT: dxil.deriv_fine_y
llvm.func @derivatives(%0: f32) -> f32 {
  %1 = dx.ddx.coarse %0 : (f32) -> f32
  %2 = dx.ddy.coarse %1 : (f32) -> f32
  %3 = dx.ddx.fine %2 : (f32) -> f32
  %4 = dx.ddy.fine %3 : (f32) -> f32
  llvm.return %4 : f32
}

// CHECK-LABEL: @votes_and_queries(
// CHECK-NEXT: %[[FIRST:.+]] = dxil.wave_is_first_lane
// CHECK-NEXT: %[[ALL:.+]] = dxil.wave_all_true %[[FIRST]]
// CHECK-NEXT: %[[ANY:.+]] = dxil.wave_any_true %[[ALL]]
// CHECK-NEXT: dxil.wave_all_bit_count %[[ANY]]
// CHECK-NEXT: dxil.wave_prefix_bit_count %[[ANY]]
// CHECK-NEXT: dxil.wave_get_lane_index
// CHECK-NEXT: dxil.wave_get_lane_count
llvm.func @votes_and_queries() {
  %first = dx.wave.is.first.lane : () -> i1
  %all = dx.wave.all %first : (i1) -> i1
  %any = dx.wave.any %all : (i1) -> i1
  %votes = dx.wave.active.countbits %any : (i1) -> i32
  %below = dx.wave.prefix.bit.count %any : (i1) -> i32
  %lane = dx.wave.getlaneindex : () -> i32
  %lanes = dx.wave.get.lane.count : () -> i32
  llvm.call @use(%votes, %below, %lane, %lanes) : (i32, i32, i32, i32) -> ()
  llvm.return
}
llvm.func @use(i32, i32, i32, i32)

// CHECK-LABEL: @a_byte_is_read_and_compared_as_a_word(
// CHECK: dxil.wave_read_lane_at %{{.+}}, %arg1 : i32
// CHECK: llvm.zext
// CHECK: dxil.wave_active_all_equal %{{.+}} : i32
llvm.func @a_byte_is_read_and_compared_as_a_word(%x: i8, %lane: i32) -> i1 {
  %read = dx.wave.readlane %x, %lane : (i8, i32) -> i8
  %equal = dx.wave.all.equal %read : (i8) -> i1
  llvm.return %equal : i1
}

// CHECK-LABEL: @a_half_that_is_not_native_travels_as_a_float(
// CHECK: dxil.wave_active_op {{.+}} : f32
// CHECK: dxil.wave_active_all_equal %{{.+}} : f32
llvm.func @a_half_that_is_not_native_travels_as_a_float(%x: f16) -> i1 {
  %sum = dx.wave.reduce.sum %x : (f16) -> f16
  %equal = dx.wave.all.equal %sum : (f16) -> i1
  llvm.return %equal : i1
}
