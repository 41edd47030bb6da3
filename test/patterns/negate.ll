; RUN: dxil-opt %s --only-rule=Negate --emit=llvm | FileCheck %s --implicit-check-not=fneg

; CHECK-LABEL: @keeps_the_sign_of_zero(
; CHECK: fsub float -0.000000e+00, %x
define float @keeps_the_sign_of_zero(float %x) {
  %r = fneg float %x
  ret float %r
}

; CHECK-LABEL: @keeps_flags(
; CHECK: fsub nnan nsz double -0.000000e+00, %x
define double @keeps_flags(double %x) {
  %r = fneg nnan nsz double %x
  ret double %r
}

; CHECK-LABEL: @negates_each_lane(
; CHECK: fsub <2 x half> splat (half 0xH8000), %x
define <2 x half> @negates_each_lane(<2 x half> %x) {
  %r = fneg <2 x half> %x
  ret <2 x half> %r
}
