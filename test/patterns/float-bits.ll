; RUN: dxil-opt --only-rule=FloatBits,RebuildAggregate %s \
; RUN:   --dxil-expand-intrinsics --dxil-elim-vector --emit=llvm \
; RUN:   | FileCheck %s --implicit-check-not='call {{.*}}@llvm.{{is.fpclass|copysign|ldexp|frexp}}'
; RUN: %same-values %s

; CHECK-LABEL: @is_fpclass_float_nan(
; CHECK: @dx.op.isSpecialFloat.f32(i32 8, float %a)
define i1 @is_fpclass_float_nan(float %a) {
  %r = call i1 @llvm.is.fpclass(float %a, i32 3)
  ret i1 %r
}

; CHECK-LABEL: @is_fpclass_float_inf(
; CHECK: @dx.op.isSpecialFloat.f32(i32 9, float %a)
define i1 @is_fpclass_float_inf(float %a) {
  %r = call i1 @llvm.is.fpclass(float %a, i32 516)
  ret i1 %r
}

; CHECK-LABEL: @is_fpclass_float_finite(
; CHECK: @dx.op.isSpecialFloat.f32(i32 10, float %a)
define i1 @is_fpclass_float_finite(float %a) {
  %r = call i1 @llvm.is.fpclass(float %a, i32 504)
  ret i1 %r
}

; CHECK-LABEL: @is_fpclass_float_normal(
; CHECK: @dx.op.isSpecialFloat.f32(i32 11, float %a)
define i1 @is_fpclass_float_normal(float %a) {
  %r = call i1 @llvm.is.fpclass(float %a, i32 264)
  ret i1 %r
}

define i1 @is_fpclass_double_none(double %a) {
  %r = call i1 @llvm.is.fpclass(double %a, i32 0)
  ret i1 %r
}

define i1 @is_fpclass_double_nan(double %a) {
  %r = call i1 @llvm.is.fpclass(double %a, i32 3)
  ret i1 %r
}

define i1 @is_fpclass_double_every_other_class(double %a) {
  %r = call i1 @llvm.is.fpclass(double %a, i32 340)
  ret i1 %r
}

define i1 @is_fpclass_double_the_classes_between(double %a) {
  %r = call i1 @llvm.is.fpclass(double %a, i32 680)
  ret i1 %r
}

define i1 @is_fpclass_double_subnormal(double %a) {
  %r = call i1 @llvm.is.fpclass(double %a, i32 144)
  ret i1 %r
}

define i1 @is_fpclass_float_every_other_class(float %a) {
  %r = call i1 @llvm.is.fpclass(float %a, i32 341)
  ret i1 %r
}

define i1 @is_fpclass_half_the_classes_between(half %a) {
  %r = call i1 @llvm.is.fpclass(half %a, i32 682)
  ret i1 %r
}

; Only the low word tells these from a zero and from an infinity.
define { i1, i1 } @is_fpclass_double_sees_the_low_word(i32 %low) {
  %small = zext i32 %low to i64
  %large = or i64 %small, u0x7FF0000000000000
  %a = bitcast i64 %small to double
  %b = bitcast i64 %large to double
  %is.zero = call i1 @llvm.is.fpclass(double %a, i32 64)
  %is.signaling = call i1 @llvm.is.fpclass(double %b, i32 1)
  %first = insertvalue { i1, i1 } poison, i1 %is.zero, 0
  %r = insertvalue { i1, i1 } %first, i1 %is.signaling, 1
  ret { i1, i1 } %r
}

define float @copysign_float(float %a, float %b) {
  %r = call float @llvm.copysign(float %a, float %b)
  ret float %r
}

define double @copysign_double(double %a, double %b) {
  %r = call double @llvm.copysign(double %a, double %b)
  ret double %r
}

define float @ldexp_float(float %a, i12 %b) {
  %n = sext i12 %b to i32
  %r = call float @llvm.ldexp(float %a, i32 %n)
  ret float %r
}

define double @ldexp_double(double %a, i12 %b) {
  %n = sext i12 %b to i32
  %r = call double @llvm.ldexp(double %a, i32 %n)
  ret double %r
}

define float @ldexp_by_any_power(float %a, i32 %n) {
  %r = call float @llvm.ldexp(float %a, i32 %n)
  ret float %r
}

define { float, i32 } @frexp_float(float %a) {
  %r = call { float, i32 } @llvm.frexp(float %a)
  ret { float, i32 } %r
}

define { double, i32 } @frexp_double(double %a) {
  %r = call { double, i32 } @llvm.frexp(double %a)
  ret { double, i32 } %r
}
