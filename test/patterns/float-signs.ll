; RUN: dxil-opt %s --only-rule=FloatSigns,RebuildWhole --profile=lib_6_3 --emit=llvm | FileCheck %s
; RUN: %same-values %s
; RUN: %same-values %s --enable-16bit-types
; RUN: %same-values %s --enable-16bit-types --profile=lib_6_9

; These take and give integers, so that a NaN's bits are compared too. Setting the
; exponent makes signaling NaNs of half the arguments.

; CHECK-LABEL: @fneg_half(
; CHECK: xor i16
define i16 @fneg_half(i16 %a, i1 %is.nan) {
  %nan = or i16 %a, u0x7C00
  %bits = select i1 %is.nan, i16 %nan, i16 %a
  %x = bitcast i16 %bits to half
  %y = fneg half %x
  %r = bitcast half %y to i16
  ret i16 %r
}

; CHECK-LABEL: @fabs_half(
; CHECK: and i16
define i16 @fabs_half(i16 %a, i1 %is.nan) {
  %nan = or i16 %a, u0x7C00
  %bits = select i1 %is.nan, i16 %nan, i16 %a
  %x = bitcast i16 %bits to half
  %y = call half @llvm.fabs(half %x)
  %r = bitcast half %y to i16
  ret i16 %r
}

; CHECK-LABEL: @fneg_float(
; CHECK: xor i32
define i32 @fneg_float(i32 %a, i1 %is.nan) {
  %nan = or i32 %a, u0x7F800000
  %bits = select i1 %is.nan, i32 %nan, i32 %a
  %x = bitcast i32 %bits to float
  %y = fneg float %x
  %r = bitcast float %y to i32
  ret i32 %r
}

; CHECK-LABEL: @fabs_float(
; CHECK: and i32
define i32 @fabs_float(i32 %a, i1 %is.nan) {
  %nan = or i32 %a, u0x7F800000
  %bits = select i1 %is.nan, i32 %nan, i32 %a
  %x = bitcast i32 %bits to float
  %y = call float @llvm.fabs(float %x)
  %r = bitcast float %y to i32
  ret i32 %r
}

; CHECK-LABEL: @fneg_double(
; CHECK: xor i32
define i64 @fneg_double(i64 %a, i1 %is.nan) {
  %nan = or i64 %a, u0x7FF0000000000000
  %bits = select i1 %is.nan, i64 %nan, i64 %a
  %x = bitcast i64 %bits to double
  %y = fneg double %x
  %r = bitcast double %y to i64
  ret i64 %r
}

; CHECK-LABEL: @fabs_double(
; CHECK: and i32
define i64 @fabs_double(i64 %a, i1 %is.nan) {
  %nan = or i64 %a, u0x7FF0000000000000
  %bits = select i1 %is.nan, i64 %nan, i64 %a
  %x = bitcast i64 %bits to double
  %y = call double @llvm.fabs(double %x)
  %r = bitcast double %y to i64
  ret i64 %r
}

; CHECK-LABEL: @lanes_of_halves(
; CHECK: and <8 x i16>
; CHECK: xor <8 x i16>
define i128 @lanes_of_halves(i128 %a) {
  %x = bitcast i128 %a to <8 x half>
  %size = call <8 x half> @llvm.fabs(<8 x half> %x)
  %y = fneg <8 x half> %size
  %r = bitcast <8 x half> %y to i128
  ret i128 %r
}

; CHECK-LABEL: @lanes_of_doubles(
; CHECK: and i32
; CHECK: xor i32
define i128 @lanes_of_doubles(i128 %a) {
  %x = bitcast i128 %a to <2 x double>
  %size = call <2 x double> @llvm.fabs(<2 x double> %x)
  %y = fneg <2 x double> %size
  %r = bitcast <2 x double> %y to i128
  ret i128 %r
}

; CHECK-LABEL: @arithmetic_hides_the_bits(
; CHECK: fneg float
; CHECK: call float @llvm.fabs
define float @arithmetic_hides_the_bits(float %a, float %b) {
  %x = fneg float %a
  %y = call float @llvm.fabs(float %b)
  %r = fmul float %x, %y
  ret float %r
}

; CHECK-LABEL: @a_flag_rules_out_a_nan(
; CHECK: fneg nnan float
; CHECK: call nnan float @llvm.fabs
define float @a_flag_rules_out_a_nan(i32 %a) {
  %number = sitofp i32 %a to float
  %x = fneg nnan float %number
  %r = call nnan float @llvm.fabs(float %x)
  ret float %r
}
