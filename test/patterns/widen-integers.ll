; RUN: dxil-opt --only-rule=WidenIntegers,CancelGlue %s | FileCheck %s
; RUN: dxil-opt --only-rule=WidenEquality,WidenSignedCompare %s | FileCheck %s --check-prefix=SIGNED
; RUN: dxil-opt --only-rule=WidenUnsignedCompare %s | FileCheck %s --check-prefix=UNSIGNED
; RUN: dxil-opt --legalize --profile=lib_6_3 %s --emit=llvm \
; RUN:   | FileCheck %s --check-prefix=LEGAL --implicit-check-not='{{ i(8|16|24|48) }}'
; RUN: %same-values %s
; RUN: %same-values %s --enable-16bit-types

; LEGAL-LABEL: @sum_of_bytes_wraps(
; LEGAL: [[SUM:%.+]] = add i32 %x, %y
; LEGAL-NEXT: [[R:%.+]] = and i32 [[SUM]], 255
; LEGAL-NEXT: ret i32 [[R]]
; CHECK-LABEL: @sum_of_bytes_wraps(
; CHECK: %[[SUM:.+]] = llvm.add %arg0, %arg1 : i32
; CHECK: llvm.and %[[SUM]], %{{.+}} : i32
define i32 @sum_of_bytes_wraps(i32 %x, i32 %y) {
  %a = trunc i32 %x to i8
  %b = trunc i32 %y to i8
  %sum = add i8 %a, %b
  %r = zext i8 %sum to i32
  ret i32 %r
}

; LEGAL-LABEL: @two_hundred_and_one_hundred_is_44(
; LEGAL-NEXT: ret i32 44
define i32 @two_hundred_and_one_hundred_is_44() {
  %sum = add i8 200, 100
  %r = zext i8 %sum to i32
  ret i32 %r
}

; LEGAL-LABEL: @flags_go_with_the_width(
; LEGAL-NOT: {{nuw|nsw}}
; LEGAL: ret
define i32 @flags_go_with_the_width(i32 %x) {
  %a = trunc i32 %x to i8
  %low = and i8 %a, 15
  %sum = add nuw nsw i8 %low, 1
  %r = zext i8 %sum to i32
  ret i32 %r
}

; LEGAL-LABEL: @flags_of_legal_widths_stay(
; LEGAL: add nuw nsw i32
define i32 @flags_of_legal_widths_stay(i32 %x) {
  %low = and i32 %x, 15
  %r = add nuw nsw i32 %low, 1
  ret i32 %r
}

; LEGAL-LABEL: @quotient_needs_no_mask(
; LEGAL-NEXT: and i32 %x, 255
; LEGAL-NEXT: udiv
; LEGAL-NEXT: ret
define i32 @quotient_needs_no_mask(i32 %x) {
  %a = trunc i32 %x to i8
  %q = udiv i8 %a, 7
  %r = zext i8 %q to i32
  ret i32 %r
}

; LEGAL-LABEL: @signature_widens(
; LEGAL-SAME: i32 %a)
define i8 @signature_widens(i8 %a) {
  %r = xor i8 %a, 1
  ret i8 %r
}

; LEGAL-LABEL: @phi_and_switch_widen(
; LEGAL: switch i32
; LEGAL-NEXT: i32 255, label
; LEGAL: phi i32
define i8 @phi_and_switch_widen(i8 %a) {
entry:
  switch i8 %a, label %done [ i8 -1, label %last
                              i8 3, label %other ]
last:
  br label %done
other:
  ret i8 9
done:
  %r = phi i8 [ %a, %entry ], [ 7, %last ]
  ret i8 %r
}

define i8 @add_i8(i8 %a, i8 %b) {
  %r = add i8 %a, %b
  ret i8 %r
}

define i8 @sub_i8(i8 %a, i8 %b) {
  %r = sub i8 %a, %b
  ret i8 %r
}

define i8 @mul_i8(i8 %a, i8 %b) {
  %r = mul i8 %a, %b
  ret i8 %r
}

define i8 @and_i8(i8 %a, i8 %b) {
  %r = and i8 %a, %b
  ret i8 %r
}

define i8 @or_i8(i8 %a, i8 %b) {
  %r = or i8 %a, %b
  ret i8 %r
}

define i8 @xor_i8(i8 %a, i8 %b) {
  %r = xor i8 %a, %b
  ret i8 %r
}

define i8 @shl_i8(i8 %a, i8 %b) {
  %n = and i8 %b, 7
  %r = shl i8 %a, %n
  ret i8 %r
}

define i8 @lshr_i8(i8 %a, i8 %b) {
  %n = and i8 %b, 7
  %r = lshr i8 %a, %n
  ret i8 %r
}

define i8 @ashr_i8(i8 %a, i8 %b) {
  %n = and i8 %b, 7
  %r = ashr i8 %a, %n
  ret i8 %r
}

define i8 @udiv_i8(i8 %a, i8 %b) {
  %d = or i8 %b, 1
  %r = udiv i8 %a, %d
  ret i8 %r
}

define i8 @urem_i8(i8 %a, i8 %b) {
  %d = or i8 %b, 1
  %r = urem i8 %a, %d
  ret i8 %r
}

; CHECK-LABEL: @icmp_eq_i8(
; CHECK-COUNT-2: llvm.and
; CHECK: llvm.icmp "eq" {{.+}} : i32
; UNSIGNED-LABEL: @icmp_eq_i8(
; UNSIGNED-NEXT: llvm.icmp "eq" %arg0, %arg1 : i8
define i1 @icmp_eq_i8(i8 %a, i8 %b) {
  %r = icmp eq i8 %a, %b
  ret i1 %r
}

define i1 @icmp_ne_i8(i8 %a, i8 %b) {
  %r = icmp ne i8 %a, %b
  ret i1 %r
}

; CHECK-LABEL: @icmp_ult_i8(
; CHECK-COUNT-2: llvm.and
; CHECK: llvm.icmp "ult" {{.+}} : i32
; SIGNED-LABEL: @icmp_ult_i8(
; SIGNED-NEXT: llvm.icmp "ult" %arg0, %arg1 : i8
define i1 @icmp_ult_i8(i8 %a, i8 %b) {
  %r = icmp ult i8 %a, %b
  ret i1 %r
}

define i1 @icmp_uge_i8(i8 %a, i8 %b) {
  %r = icmp uge i8 %a, %b
  ret i1 %r
}

; CHECK-LABEL: @icmp_slt_i8(
; CHECK-COUNT-2: llvm.ashr
; CHECK: llvm.icmp "slt" {{.+}} : i32
; UNSIGNED-LABEL: @icmp_slt_i8(
; UNSIGNED-NEXT: llvm.icmp "slt" %arg0, %arg1 : i8
define i1 @icmp_slt_i8(i8 %a, i8 %b) {
  %r = icmp slt i8 %a, %b
  ret i1 %r
}

define i1 @icmp_sge_i8(i8 %a, i8 %b) {
  %r = icmp sge i8 %a, %b
  ret i1 %r
}

define i8 @select_i8(i1 %c, i8 %a, i8 %b) {
  %r = select i1 %c, i8 %a, i8 %b
  ret i8 %r
}

define i8 @freeze_i8(i8 %a) {
  %r = freeze i8 %a
  ret i8 %r
}

define i8 @sdiv_i8(i8 %a, i8 %b) {
  %even = and i8 %b, -4
  %d = or i8 %even, 2
  %r = sdiv i8 %a, %d
  ret i8 %r
}

define i8 @srem_i8(i8 %a, i8 %b) {
  %even = and i8 %b, -4
  %d = or i8 %even, 2
  %r = srem i8 %a, %d
  ret i8 %r
}

define i1 @add_i1(i1 %a, i1 %b) {
  %r = add i1 %a, %b
  ret i1 %r
}

define i1 @mul_i1(i1 %a, i1 %b) {
  %r = mul i1 %a, %b
  ret i1 %r
}

define i16 @add_i16(i16 %a, i16 %b) {
  %r = add i16 %a, %b
  ret i16 %r
}

define i16 @mul_i16(i16 %a, i16 %b) {
  %r = mul i16 %a, %b
  ret i16 %r
}

define i48 @add_i48(i48 %a, i48 %b) {
  %r = add i48 %a, %b
  ret i48 %r
}

define i48 @mul_i48(i48 %a, i48 %b) {
  %r = mul i48 %a, %b
  ret i48 %r
}

define i1 @icmp_slt_i1(i1 %a, i1 %b) {
  %r = icmp slt i1 %a, %b
  ret i1 %r
}

define i24 @zext_i8_to_i24(i8 %a) {
  %r = zext i8 %a to i24
  ret i24 %r
}

define i24 @sext_i8_to_i24(i8 %a) {
  %r = sext i8 %a to i24
  ret i24 %r
}

define i64 @sext_i24_to_i64(i24 %a) {
  %r = sext i24 %a to i64
  ret i64 %r
}

define i64 @zext_i48_to_i64(i48 %a) {
  %r = zext i48 %a to i64
  ret i64 %r
}

define i8 @trunc_i48_to_i8(i48 %a) {
  %r = trunc i48 %a to i8
  ret i8 %r
}

define i1 @trunc_i24_to_i1(i24 %a) {
  %r = trunc i24 %a to i1
  ret i1 %r
}

define i8 @zext_i1_to_i8(i1 %a) {
  %r = zext i1 %a to i8
  ret i8 %r
}

define i8 @sext_i1_to_i8(i1 %a) {
  %r = sext i1 %a to i8
  ret i8 %r
}

define i48 @sext_i32_to_i48(i32 %a) {
  %r = sext i32 %a to i48
  ret i48 %r
}

define i8 @trunc_i64_to_i8(i64 %a) {
  %r = trunc i64 %a to i8
  ret i8 %r
}

define i8 @trunc_i16_to_i8(i16 %a) {
  %r = trunc i16 %a to i8
  ret i8 %r
}

define float @uitofp_i8_to_float(i8 %a) {
  %r = uitofp i8 %a to float
  ret float %r
}

define float @sitofp_i24_to_float(i24 %a) {
  %r = sitofp i24 %a to float
  ret float %r
}

define float @sitofp_i1_to_float(i1 %a) {
  %r = sitofp i1 %a to float
  ret float %r
}

define i8 @fptoui_float_to_i8(float %a) {
  %above = fcmp ogt float %a, 0.0
  %below = fcmp olt float %a, 256.0
  %fits = and i1 %above, %below
  %x = select i1 %fits, float %a, float 0.0
  %r = fptoui float %x to i8
  ret i8 %r
}

; CHECK-LABEL: @fptosi_float_to_i8(
; CHECK: llvm.fptosi %{{.+}} : f32 to i32
define i8 @fptosi_float_to_i8(float %a) {
  %above = fcmp ogt float %a, -128.0
  %below = fcmp olt float %a, 128.0
  %fits = and i1 %above, %below
  %x = select i1 %fits, float %a, float 0.0
  %r = fptosi float %x to i8
  ret i8 %r
}

; CHECK-LABEL: @casts_to_legal_widths_stay(
; CHECK-NEXT:  llvm.trunc %arg0 : i64 to i32
; CHECK-NEXT:  llvm.sitofp
; CHECK-NEXT:  %[[R:.+]] = llvm.fptosi %{{.+}} : f64 to i32
; CHECK-NEXT:  llvm.return %[[R]]
define i32 @casts_to_legal_widths_stay(i64 %a) {
  %low = trunc i64 %a to i32
  %x = sitofp i32 %low to double
  %r = fptosi double %x to i32
  ret i32 %r
}

; CHECK-LABEL: @truncation_of_the_carrier_is_glue(
; CHECK-NEXT:  %[[R:.+]] = llvm.trunc %arg0 : i32 to i8
; CHECK-NEXT:  llvm.return %[[R]]
define i8 @truncation_of_the_carrier_is_glue(i32 %a) {
  %r = trunc i32 %a to i8
  ret i8 %r
}
