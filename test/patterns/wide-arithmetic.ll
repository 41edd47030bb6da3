; RUN: dxil-opt --legalize --profile=lib_6_3 %s --emit=llvm | FileCheck %s
; RUN: %same-values %s

; CHECK-LABEL: @division_is_a_loop(
; CHECK-NOT: udiv
; CHECK: phi i64
; CHECK-NOT: udiv
; CHECK: ret
define i96 @division_is_a_loop(i96 %a, i96 %b) {
  %d = or i96 %b, 1
  %r = udiv i96 %a, %d
  ret i96 %r
}

define i128 @sdiv_i128(i128 %a, i128 %b) {
  %even = and i128 %b, -4
  %d = or i128 %even, 2
  %r = sdiv i128 %a, %d
  ret i128 %r
}

define i128 @srem_i128(i128 %a, i128 %b) {
  %even = and i128 %b, -4
  %d = or i128 %even, 2
  %r = srem i128 %a, %d
  ret i128 %r
}

define float @uitofp_i128_to_float(i128 %a) {
  %r = uitofp i128 %a to float
  ret float %r
}

define double @uitofp_i128_to_double(i128 %a) {
  %r = uitofp i128 %a to double
  ret double %r
}

define float @sitofp_i128_to_float(i128 %a) {
  %r = sitofp i128 %a to float
  ret float %r
}

define double @sitofp_i128_to_double(i128 %a) {
  %r = sitofp i128 %a to double
  ret double %r
}

define i128 @fptoui_double_to_i128(double %a) {
  %above = fcmp ogt double %a, 0.0
  %below = fcmp olt double %a, 0x47F0000000000000
  %fits = and i1 %above, %below
  %x = select i1 %fits, double %a, double 0.0
  %r = fptoui double %x to i128
  ret i128 %r
}

define i128 @fptosi_float_to_i128(float %a) {
  %above = fcmp ogt float %a, 0xC7E0000000000000
  %below = fcmp olt float %a, 0x47E0000000000000
  %fits = and i1 %above, %below
  %x = select i1 %fits, float %a, float 0.0
  %r = fptosi float %x to i128
  ret i128 %r
}
