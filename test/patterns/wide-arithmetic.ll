; RUN: dxil-opt --only-rule=WideArithmetic %s --emit=llvm | FileCheck %s
; RUN: dxil-opt --legalize --profile=lib_6_3 %s --emit=llvm | FileCheck %s --check-prefix=LEGAL
; RUN: %same-values %s

; LEGAL-LABEL: @division_is_a_loop(
; LEGAL-NOT: udiv
; LEGAL: phi i64
; LEGAL-NOT: udiv
; LEGAL: ret
define i96 @division_is_a_loop(i96 %a, i96 %b) {
  %d = or i96 %b, 1
  %r = udiv i96 %a, %d
  ret i96 %r
}

; CHECK-LABEL: @sdiv_i128(
; CHECK: [[SIZE:%.+]] = udiv i128
; CHECK: [[MINUS:%.+]] = sub i128 0, [[SIZE]]
; CHECK: select i1 %{{.+}}, i128 [[MINUS]], i128 [[SIZE]]
define i128 @sdiv_i128(i128 %a, i128 %b) {
  %even = and i128 %b, -4
  %d = or i128 %even, 2
  %r = sdiv i128 %a, %d
  ret i128 %r
}

; CHECK-LABEL: @srem_i128(
; CHECK: icmp slt i128 %a, 0
; CHECK: urem i128
define i128 @srem_i128(i128 %a, i128 %b) {
  %even = and i128 %b, -4
  %d = or i128 %even, 2
  %r = srem i128 %a, %d
  ret i128 %r
}

; CHECK-LABEL: @uitofp_i128_to_float(
; CHECK: uitofp i64
; CHECK: @llvm.ldexp
define float @uitofp_i128_to_float(i128 %a) {
  %r = uitofp i128 %a to float
  ret float %r
}

define double @uitofp_i128_to_double(i128 %a) {
  %r = uitofp i128 %a to double
  ret double %r
}

; CHECK-LABEL: @sitofp_i128_to_float(
; CHECK: uitofp i64
; CHECK: fneg float
define float @sitofp_i128_to_float(i128 %a) {
  %r = sitofp i128 %a to float
  ret float %r
}

define double @sitofp_i128_to_double(i128 %a) {
  %r = sitofp i128 %a to double
  ret double %r
}

; CHECK-LABEL: @fptoui_double_to_i128(
; CHECK: fptoui double %{{.+}} to i64
; CHECK: shl i128
define i128 @fptoui_double_to_i128(double %a) {
  %above = fcmp ogt double %a, 0.0
  %below = fcmp olt double %a, 0x47F0000000000000
  %fits = and i1 %above, %below
  %x = select i1 %fits, double %a, double 0.0
  %r = fptoui double %x to i128
  ret i128 %r
}

; CHECK-LABEL: @fptosi_float_to_i128(
; CHECK: fptosi float %{{.+}} to i64
; CHECK: sext i64
; CHECK: shl i128
define i128 @fptosi_float_to_i128(float %a) {
  %above = fcmp ogt float %a, 0xC7E0000000000000
  %below = fcmp olt float %a, 0x47E0000000000000
  %fits = and i1 %above, %below
  %x = select i1 %fits, float %a, float 0.0
  %r = fptosi float %x to i128
  ret i128 %r
}

; CHECK-LABEL: @conversion_to_64_bits_stays(
; CHECK-NEXT:  %x = sitofp i32 %a to double
; CHECK-NEXT:  fptosi double %x to i64
define i64 @conversion_to_64_bits_stays(i32 %a) {
  %x = sitofp i32 %a to double
  %r = fptosi double %x to i64
  ret i64 %r
}
