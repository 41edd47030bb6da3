; RUN: dxil-opt --only-rule=Rounding,RebuildAggregate %s \
; RUN:   --dxil-expand-intrinsics --dxil-elim-vector --emit=llvm \
; RUN:   | FileCheck %s
; RUN: %same-values %s

; CHECK-LABEL: @roundeven_float(
; CHECK: @dx.op.unary.f32(i32 26, float %a)
define float @roundeven_float(float %a) {
  %r = call float @llvm.roundeven(float %a)
  ret float %r
}

; CHECK-LABEL: @floor_float(
; CHECK: @dx.op.unary.f32(i32 27, float %a)
define float @floor_float(float %a) {
  %r = call float @llvm.floor(float %a)
  ret float %r
}

; CHECK-LABEL: @ceil_float(
; CHECK: @dx.op.unary.f32(i32 28, float %a)
define float @ceil_float(float %a) {
  %r = call float @llvm.ceil(float %a)
  ret float %r
}

; CHECK-LABEL: @trunc_float(
; CHECK: @dx.op.unary.f32(i32 29, float %a)
define float @trunc_float(float %a) {
  %r = call float @llvm.trunc(float %a)
  ret float %r
}

; CHECK-LABEL: @rint_float(
; CHECK: @dx.op.unary.f32(i32 26, float %a)
define float @rint_float(float %a) {
  %r = call float @llvm.rint(float %a)
  ret float %r
}

; CHECK-LABEL: @nearbyint_float(
; CHECK: @dx.op.unary.f32(i32 26, float %a)
define float @nearbyint_float(float %a) {
  %r = call float @llvm.nearbyint(float %a)
  ret float %r
}

define float @round_float(float %a) {
  %r = call float @llvm.round(float %a)
  ret float %r
}

define double @roundeven_double(double %a) {
  %r = call double @llvm.roundeven(double %a)
  ret double %r
}

define double @floor_double(double %a) {
  %r = call double @llvm.floor(double %a)
  ret double %r
}

define double @ceil_double(double %a) {
  %r = call double @llvm.ceil(double %a)
  ret double %r
}

define double @trunc_double(double %a) {
  %r = call double @llvm.trunc(double %a)
  ret double %r
}

define double @round_double(double %a) {
  %r = call double @llvm.round(double %a)
  ret double %r
}

define i64 @lround(float %a) {
  %size = call float @llvm.fabs(float %a)
  %fits = fcmp olt float %size, 1.0e9
  %x = select i1 %fits, float %a, float 0.0
  %r = call i64 @llvm.lround(float %x)
  ret i64 %r
}

define i64 @llround(float %a) {
  %size = call float @llvm.fabs(float %a)
  %fits = fcmp olt float %size, 1.0e9
  %x = select i1 %fits, float %a, float 0.0
  %r = call i64 @llvm.llround(float %x)
  ret i64 %r
}

define i64 @lrint(float %a) {
  %size = call float @llvm.fabs(float %a)
  %fits = fcmp olt float %size, 1.0e9
  %x = select i1 %fits, float %a, float 0.0
  %r = call i64 @llvm.lrint(float %x)
  ret i64 %r
}

define i64 @llrint(float %a) {
  %size = call float @llvm.fabs(float %a)
  %fits = fcmp olt float %size, 1.0e9
  %x = select i1 %fits, float %a, float 0.0
  %r = call i64 @llvm.llrint(float %x)
  ret i64 %r
}

define i8 @fptoui_sat_float_to_i8(float %a) {
  %r = call i8 @llvm.fptoui.sat(float %a)
  ret i8 %r
}

define i32 @fptoui_sat_float_to_i32(float %a) {
  %r = call i32 @llvm.fptoui.sat(float %a)
  ret i32 %r
}

define i64 @fptoui_sat_float_to_i64(float %a) {
  %r = call i64 @llvm.fptoui.sat(float %a)
  ret i64 %r
}

define i8 @fptosi_sat_float_to_i8(float %a) {
  %r = call i8 @llvm.fptosi.sat(float %a)
  ret i8 %r
}

define i32 @fptosi_sat_float_to_i32(float %a) {
  %r = call i32 @llvm.fptosi.sat(float %a)
  ret i32 %r
}

define i64 @fptosi_sat_float_to_i64(float %a) {
  %r = call i64 @llvm.fptosi.sat(float %a)
  ret i64 %r
}

define { float, float } @modf_float(float %a) {
  %r = call { float, float } @llvm.modf(float %a)
  ret { float, float } %r
}

; CHECK-LABEL: @vector_is_not_saturated_whole(
; CHECK-NEXT:  @llvm.fptoui.sat.v2i32.v2f32(
define <2 x i32> @vector_is_not_saturated_whole(<2 x float> %v) {
  %r = call <2 x i32> @llvm.fptoui.sat(<2 x float> %v)
  ret <2 x i32> %r
}

; CHECK-LABEL: @another_intrinsic_stays(
; CHECK-NEXT:  @llvm.canonicalize.f32(
define float @another_intrinsic_stays(float %a) {
  %r = call float @llvm.canonicalize(float %a)
  ret float %r
}
