; RUN: dxil-opt --legalize --profile=lib_6_3 %s --emit=llvm | FileCheck %s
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
define float @approximate_fma(i8 %n) {
  %a = sitofp i8 %n to float
  %r = call afn float @llvm.fma(float %a, float %a, float %a)
  ret float %r
}

; CHECK-LABEL: @fma_float(
; CHECK: fmul double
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

define float @maximumnum_float(float %a, float %b) {
  %r = call float @llvm.maximumnum(float %a, float %b)
  ret float %r
}

define float @minimumnum_float(float %a, float %b) {
  %r = call float @llvm.minimumnum(float %a, float %b)
  ret float %r
}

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

define double @power_of_zero(double %a) {
  %r = call double @llvm.powi(double %a, i32 0)
  ret double %r
}
