; RUN: dxil-opt --only-rule=Transcendentals,RebuildAggregate %s \
; RUN:   --dxil-expand-intrinsics --dxil-elim-vector --emit=llvm \
; RUN:   | FileCheck %s
; RUN: dxil-opt --only-rule=ExpandPow %s --emit=llvm | FileCheck %s --check-prefix=EXACT
; RUN: %same-values %s --tolerance=1e-4

; CHECK-LABEL: @cos_float(
; CHECK-NEXT: @dx.op.unary.f32(i32 12, float %a)
define float @cos_float(float %a) {
  %r = call float @llvm.cos(float %a)
  ret float %r
}

; CHECK-LABEL: @sin_float(
; CHECK-NEXT: @dx.op.unary.f32(i32 13, float %a)
define float @sin_float(float %a) {
  %r = call float @llvm.sin(float %a)
  ret float %r
}

; CHECK-LABEL: @tan_float(
; CHECK-NEXT: @dx.op.unary.f32(i32 14, float %a)
define float @tan_float(float %a) {
  %r = call float @llvm.tan(float %a)
  ret float %r
}

; CHECK-LABEL: @acos_float(
; CHECK-NEXT: @dx.op.unary.f32(i32 15, float %a)
define float @acos_float(float %a) {
  %r = call float @llvm.acos(float %a)
  ret float %r
}

; CHECK-LABEL: @asin_float(
; CHECK-NEXT: @dx.op.unary.f32(i32 16, float %a)
define float @asin_float(float %a) {
  %r = call float @llvm.asin(float %a)
  ret float %r
}

; CHECK-LABEL: @atan_float(
; CHECK-NEXT: @dx.op.unary.f32(i32 17, float %a)
define float @atan_float(float %a) {
  %r = call float @llvm.atan(float %a)
  ret float %r
}

; CHECK-LABEL: @cosh_float(
; CHECK-NEXT: @dx.op.unary.f32(i32 18, float %a)
define float @cosh_float(float %a) {
  %r = call float @llvm.cosh(float %a)
  ret float %r
}

; CHECK-LABEL: @sinh_float(
; CHECK-NEXT: @dx.op.unary.f32(i32 19, float %a)
define float @sinh_float(float %a) {
  %r = call float @llvm.sinh(float %a)
  ret float %r
}

; CHECK-LABEL: @tanh_float(
; CHECK-NEXT: @dx.op.unary.f32(i32 20, float %a)
define float @tanh_float(float %a) {
  %r = call float @llvm.tanh(float %a)
  ret float %r
}

; CHECK-LABEL: @exp2_float(
; CHECK-NEXT: @dx.op.unary.f32(i32 21, float %a)
define float @exp2_float(float %a) {
  %r = call float @llvm.exp2(float %a)
  ret float %r
}

; CHECK-LABEL: @log2_float(
; CHECK-NEXT: @dx.op.unary.f32(i32 23, float %a)
define float @log2_float(float %a) {
  %r = call float @llvm.log2(float %a)
  ret float %r
}

; CHECK-LABEL: @square(
; CHECK-NEXT: fmul double %a, %a
define double @square(double %a) {
  %r = call double @llvm.pow(double %a, double 2.0)
  ret double %r
}

; CHECK-LABEL: @approximate_pow(
; CHECK-NOT: select
; CHECK: ret
; EXACT-LABEL: @approximate_pow(
; EXACT: call afn float @llvm.pow
define float @approximate_pow(i4 %m, i4 %n) {
  %base = uitofp i4 %m to float
  %a = fadd float %base, 0.5
  %b = sitofp i4 %n to float
  %r = call afn float @llvm.pow(float %a, float %b)
  ret float %r
}

define float @exp_float(float %a) {
  %r = call float @llvm.exp(float %a)
  ret float %r
}

define float @exp10_float(float %a) {
  %r = call float @llvm.exp10(float %a)
  ret float %r
}

define float @log_float(float %a) {
  %r = call float @llvm.log(float %a)
  ret float %r
}

define float @log10_float(float %a) {
  %r = call float @llvm.log10(float %a)
  ret float %r
}

define { float, float } @sincos_float(float %a) {
  %r = call { float, float } @llvm.sincos(float %a)
  ret { float, float } %r
}

; CHECK-LABEL: @pow_float(
; CHECK: select
; CHECK: @dx.op.unary.f32(i32 21,
; EXACT-LABEL: @pow_float(
; EXACT: select
define float @pow_float(float %a, float %b) {
  %r = call float @llvm.pow(float %a, float %b)
  ret float %r
}

define float @atan2_float(float %a, float %b) {
  %r = call float @llvm.atan2(float %a, float %b)
  ret float %r
}

define float @powi(i8 %m, i4 %n) {
  %a = sitofp i8 %m to float
  %b = sext i4 %n to i32
  %r = call float @llvm.powi(float %a, i32 %b)
  ret float %r
}
