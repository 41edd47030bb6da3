; RUN: dxil-opt --only-rule=WidenHalf %s --emit=llvm \
; RUN:   | FileCheck %s --implicit-check-not='{{= (f[a-z]+|select i1 %.+,|fcmp [a-z]+) half}}' \
; RUN:       --implicit-check-not='{{(itofp|fptrunc) .+ to half}}'
; RUN: dxil-opt --only-rule=WidenHalf --profile=lib_6_3 --enable-16bit-types %s --emit=llvm \
; RUN:   | FileCheck %s --check-prefix=NATIVE
; RUN: dxil-opt --legalize --profile=lib_6_3 %s --emit=llvm \
; RUN:   | FileCheck %s --implicit-check-not='{{ (half|i16) }}'
; RUN: %same-values %s
; RUN: %same-values %s --enable-16bit-types

; CHECK-LABEL: @sum_is_rounded_to_16_bits(
; CHECK-COUNT-2: @dx.op.legacyF16ToF32(
; CHECK: fadd float
; CHECK: @dx.op.legacyF32ToF16(
define half @sum_is_rounded_to_16_bits(half %a, half %b) {
  %r = fadd half %a, %b
  ret half %r
}

define half @fsub(half %a, half %b) {
  %r = fsub half %a, %b
  ret half %r
}

define half @fmul(half %a, half %b) {
  %r = fmul half %a, %b
  ret half %r
}

define half @fdiv(half %a, half %b) {
  %r = fdiv half %a, %b
  ret half %r
}

define half @frem(half %a, half %b) {
  %r = frem half %a, %b
  ret half %r
}

define i1 @fcmp(half %a, half %b) {
  %r = fcmp olt half %a, %b
  ret i1 %r
}

define half @fneg(half %a) {
  %r = fneg half %a
  ret half %r
}

define half @select(i1 %c, half %a, half %b) {
  %r = select i1 %c, half %a, half %b
  ret half %r
}

define half @freeze(half %a) {
  %r = freeze half %a
  ret half %r
}

define double @fpext_half_to_double(half %a) {
  %r = fpext half %a to double
  ret double %r
}

; NATIVE-LABEL: @fptrunc_float_to_half(
; NATIVE-NEXT: fptrunc float %a to half
define half @fptrunc_float_to_half(float %a) {
  %r = fptrunc float %a to half
  ret half %r
}

define half @fptrunc_double_to_half(double %a) {
  %r = fptrunc double %a to half
  ret half %r
}

; NATIVE-LABEL: @uitofp_i32_to_half(
; NATIVE-NEXT: uitofp i32 %a to half
define half @uitofp_i32_to_half(i32 %a) {
  %r = uitofp i32 %a to half
  ret half %r
}

define half @sitofp_i16_to_half(i16 %a) {
  %r = sitofp i16 %a to half
  ret half %r
}

define i32 @fptoui_half_to_i32(half %a) {
  %above = fcmp ogt half %a, 0.0
  %below = fcmp olt half %a, 1024.0
  %fits = and i1 %above, %below
  %x = select i1 %fits, half %a, half 0.0
  %r = fptoui half %x to i32
  ret i32 %r
}

define i32 @fptosi_half_to_i32(half %a) {
  %above = fcmp ogt half %a, -1024.0
  %below = fcmp olt half %a, 1024.0
  %fits = and i1 %above, %below
  %x = select i1 %fits, half %a, half 0.0
  %r = fptosi half %x to i32
  ret i32 %r
}

define half @sqrt_half(half %a) {
  %r = call half @llvm.sqrt(half %a)
  ret half %r
}

define half @floor_half(half %a) {
  %r = call half @llvm.floor(half %a)
  ret half %r
}
