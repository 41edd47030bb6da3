; Every literal has exactly the bits that LLVM 23 gives it.
; RUN: dxil-opt %s --emit=llvm | opt -passes=instsimplify -S | FileCheck %s

; Strings and comments are not touched: float 0.1, sitofp fast
; CHECK: c"float 0.1 +inf; target_mem: f0x3F800000"
@text = constant [39 x i8] c"float 0.1 +inf; target_mem: f0x3F800000"

; CHECK-LABEL: @singles
; CHECK-NEXT: <i32 1067545608, i32 1036831949, i32 2139095040, i32 -8388608, i32 2143289344, i32 -1, i32 2139095041, i32 1, i32 -2147483648, i32 1094713344>
define <10 x i32> @singles() {
  %bits = bitcast <10 x float> <float f0x3FA17408, float 1.000000e-01, float +inf, float -inf,
      float +qnan, float -nan(0x3FFFFF), float +snan(0x1), float f0x00000001,
      float -0.000000e+00, float 0x1.8p3> to <10 x i32>
  ret <10 x i32> %bits
}

; This is just above halfway between two floats. By way of a double it would be
; exactly halfway, and then round down.
; CHECK-LABEL: @rounds_once
; CHECK-NEXT: i32 1065353217
define i32 @rounds_once() {
  %bits = bitcast float 1.00000005960464477539062500001 to i32
  ret i32 %bits
}

; CHECK-LABEL: @halves
; CHECK-NEXT: <i16 11878, i16 15361, i16 -1024, i16 32256, i16 15360>
define <5 x i16> @halves() {
  %bits = bitcast <5 x half> <half 9.997550e-02, half f0x3C01, half -inf, half +qnan, half 0xH3C00> to <5 x i16>
  ret <5 x i16> %bits
}

; CHECK-LABEL: @doubles
; CHECK-NEXT: <i64 4591870180066957722, i64 4614256656552045848, i64 -1>
define <3 x i64> @doubles() {
  %bits = bitcast <3 x double> <double 1.000000e-01, double f0x400921FB54442D18, double -nan(0x7FFFFFFFFFFFF)> to <3 x i64>
  ret <3 x i64> %bits
}

; CHECK-LABEL: @takes_the_nearest_type
; CHECK-NEXT: fadd float %x, 0x3FB99999A0000000
; CHECK-NEXT: fpext
; CHECK-NEXT: fmul double %wide, 1.000000e-01
define double @takes_the_nearest_type(float %x) {
  %sum = fadd float %x, 1.000000e-01
  %wide = fpext float %sum to double
  %r = fmul double %wide, 1.000000e-01
  ret double %r
}
