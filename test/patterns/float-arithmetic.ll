; RUN: dxil-opt --only-rule=FloatArithmetic %s --emit=llvm | FileCheck %s
; RUN: dxil-opt --only-rule=ExpandExactFma,SquarePowI %s --emit=llvm | FileCheck %s --check-prefix=ALONE
; RUN: %same-values %s

; CHECK-LABEL: @fabs_double(
; CHECK: @dx.op.unary.f64(i32 6, double %a)
define double @fabs_double(double %a) {
  %r = call double @llvm.fabs(double %a)
  ret double %r
}

; CHECK-LABEL: @maxnum(
; CHECK: @dx.op.binary.f32(i32 35,
define float @maxnum(float %a, float %b) {
  %x = fadd float %a, 0.0
  %y = fadd float %b, 0.0
  %r = call float @llvm.maxnum(float %x, float %y)
  ret float %r
}

; CHECK-LABEL: @minnum(
; CHECK: @dx.op.binary.f32(i32 36,
define float @minnum(float %a, float %b) {
  %x = fadd float %a, 0.0
  %y = fadd float %b, 0.0
  %r = call float @llvm.minnum(float %x, float %y)
  ret float %r
}

; CHECK-LABEL: @fmuladd_float(
; CHECK: @dx.op.tertiary.f32(i32 46,
define float @fmuladd_float(float %a, float %b, float %c) {
  %r = call float @llvm.fmuladd(float %a, float %b, float %c)
  ret float %r
}

; CHECK-LABEL: @fma_double(
; CHECK: @dx.op.tertiary.f64(i32 47,
define double @fma_double(double %a, double %b, double %c) {
  %r = call double @llvm.fma(double %a, double %b, double %c)
  ret double %r
}

; CHECK-LABEL: @approximate_fma(
; CHECK: @dx.op.tertiary.f32(i32 46,
; ALONE-LABEL: @approximate_fma(
; ALONE: call afn float @llvm.fma
define float @approximate_fma(i8 %n) {
  %a = sitofp i8 %n to float
  %r = call afn float @llvm.fma(float %a, float %a, float %a)
  ret float %r
}

; CHECK-LABEL: @fma_float(
; CHECK: fmul double
; ALONE-LABEL: @fma_float(
; ALONE: fmul double
define float @fma_float(float %a, float %b, float %c) {
  %r = call float @llvm.fma(float %a, float %b, float %c)
  ret float %r
}

; The sum is just above a tie, which rounding twice would take for one.
define float @fma_rounds_once(i1 %sign) {
  %c = select i1 %sign, float 0x39B0000000000000, float 0xB9B0000000000000
  %r = call float @llvm.fma(float 0x3FF0010000000000, float 0x3FF0010000000000, float %c)
  ret float %r
}

; CHECK-LABEL: @sqrt_float(
; CHECK: @dx.op.unary.f32(i32 24, float %a)
define float @sqrt_float(float %a) {
  %r = call float @llvm.sqrt(float %a)
  ret float %r
}

define double @sqrt_double(double %a) {
  %r = call double @llvm.sqrt(double %a)
  ret double %r
}

define float @maximum_float(float %a, float %b) {
  %r = call float @llvm.maximum(float %a, float %b)
  ret float %r
}

define float @minimum_float(float %a, float %b) {
  %r = call float @llvm.minimum(float %a, float %b)
  ret float %r
}

; CHECK-LABEL: @maximumnum_float(
; CHECK: @dx.op.binary.f32(i32 35,
define float @maximumnum_float(float %a, float %b) {
  %r = call float @llvm.maximumnum(float %a, float %b)
  ret float %r
}

; CHECK-LABEL: @minimumnum_float(
; CHECK: @dx.op.binary.f32(i32 36,
define float @minimumnum_float(float %a, float %b) {
  %r = call float @llvm.minimumnum(float %a, float %b)
  ret float %r
}

; CHECK-LABEL: @canonicalize_float(
; CHECK-NEXT: fmul float %a, 1.0
define float @canonicalize_float(float %a) {
  %r = call float @llvm.canonicalize(float %a)
  ret float %r
}

; CHECK-LABEL:   @constant_power(
; CHECK-COUNT-3: fmul double
; CHECK-NEXT:    fdiv double 1.0
define double @constant_power(double %a) {
  %r = call double @llvm.powi(double %a, i32 -5)
  ret double %r
}

; CHECK-LABEL: @power_of_zero(
; CHECK-NEXT: ret double 1.0
define double @power_of_zero(double %a) {
  %r = call double @llvm.powi(double %a, i32 0)
  ret double %r
}

; ALONE-LABEL: @odd_power_is_not_squared(
; ALONE-NEXT:  @llvm.powi.f64.i32(double %a, i32 3)
define double @odd_power_is_not_squared(double %a) {
  %r = call double @llvm.powi(double %a, i32 3)
  ret double %r
}

; CHECK-LABEL: @run_time_power_stays(
; CHECK:       @llvm.powi.f32.i32(float 1.0{{.*}}, i32 %n)
define float @run_time_power_stays(i32 %n) {
  %r = call float @llvm.powi(float 1.0, i32 %n)
  ret float %r
}

; CHECK-LABEL: @vector_is_not_expanded_whole(
; CHECK-NEXT:  @llvm.maximumnum.v2f32(
define <2 x float> @vector_is_not_expanded_whole(<2 x float> %a, <2 x float> %b) {
  %r = call <2 x float> @llvm.maximumnum(<2 x float> %a, <2 x float> %b)
  ret <2 x float> %r
}

; CHECK-LABEL: @another_intrinsic_stays(
; CHECK-NEXT:  @llvm.fptoui.sat.i32.f32(
define i32 @another_intrinsic_stays(float %a) {
  %r = call i32 @llvm.fptoui.sat(float %a)
  ret i32 %r
}

define half @fma_half(half %a, half %b, half %c) {
  %r = call half @llvm.fma(half %a, half %b, half %c)
  ret half %r
}
