; RUN: dxil-opt --only-rule=SplitIntegers,CancelGlue %s | FileCheck %s
; RUN: dxil-opt --legalize --profile=lib_6_3 %s --emit=llvm \
; RUN:   | FileCheck %s --check-prefix=LEGAL --implicit-check-not='{{ i(96|128|256) }}'
; RUN: %same-values %s

; LEGAL-LABEL: @second_half_is_returned_through_a_pointer(
; LEGAL-SAME: i64 %{{.+}}, i64 %{{.+}}, ptr [[HIGH:%.+]])
; LEGAL: store i64 %{{.+}}, ptr [[HIGH]]
; LEGAL-NEXT: ret i64
define i128 @second_half_is_returned_through_a_pointer(i128 %a) {
  %r = xor i128 %a, -1
  ret i128 %r
}

; LEGAL-LABEL: @constant_shift_chooses_nothing(
; LEGAL-NOT: select
; LEGAL: ret i64
define i64 @constant_shift_chooses_nothing(i64 %a, i64 %b) {
  %x = zext i64 %a to i128
  %y = zext i64 %b to i128
  %p = mul i128 %x, %y
  %h = lshr i128 %p, 64
  %r = trunc i128 %h to i64
  ret i64 %r
}

; CHECK-LABEL: @add_i128(
; CHECK: %[[LOW:.+]] = llvm.add {{.+}} : i64
; CHECK: llvm.icmp "ult" %[[LOW]],
; CHECK: dx.pair %[[LOW]],
define i128 @add_i128(i128 %a, i128 %b) {
  %r = add i128 %a, %b
  ret i128 %r
}

; CHECK-LABEL: @sub_i128(
; CHECK: %[[LOW:.+]] = llvm.sub {{.+}} : i64
; CHECK: llvm.icmp "ult"
; CHECK: dx.pair %[[LOW]],
define i128 @sub_i128(i128 %a, i128 %b) {
  %r = sub i128 %a, %b
  ret i128 %r
}

define i128 @mul_i128(i128 %a, i128 %b) {
  %r = mul i128 %a, %b
  ret i128 %r
}

define i128 @and_i128(i128 %a, i128 %b) {
  %r = and i128 %a, %b
  ret i128 %r
}

define i128 @or_i128(i128 %a, i128 %b) {
  %r = or i128 %a, %b
  ret i128 %r
}

define i128 @xor_i128(i128 %a, i128 %b) {
  %r = xor i128 %a, %b
  ret i128 %r
}

define i128 @shl_i128(i128 %a, i128 %b) {
  %n = and i128 %b, 127
  %r = shl i128 %a, %n
  ret i128 %r
}

define i128 @lshr_i128(i128 %a, i128 %b) {
  %n = and i128 %b, 127
  %r = lshr i128 %a, %n
  ret i128 %r
}

define i128 @ashr_i128(i128 %a, i128 %b) {
  %n = and i128 %b, 127
  %r = ashr i128 %a, %n
  ret i128 %r
}

define i128 @udiv_i128(i128 %a, i128 %b) {
  %d = or i128 %b, 1
  %r = udiv i128 %a, %d
  ret i128 %r
}

define i128 @urem_i128(i128 %a, i128 %b) {
  %d = or i128 %b, 1
  %r = urem i128 %a, %d
  ret i128 %r
}

define i1 @icmp_eq_i128(i128 %a, i128 %b) {
  %r = icmp eq i128 %a, %b
  ret i1 %r
}

define i1 @icmp_ne_i128(i128 %a, i128 %b) {
  %r = icmp ne i128 %a, %b
  ret i1 %r
}

define i1 @icmp_ult_i128(i128 %a, i128 %b) {
  %r = icmp ult i128 %a, %b
  ret i1 %r
}

define i1 @icmp_uge_i128(i128 %a, i128 %b) {
  %r = icmp uge i128 %a, %b
  ret i1 %r
}

; CHECK-LABEL: @icmp_slt_i128(
; CHECK: %[[TIE:.+]] = llvm.icmp "eq"
; CHECK: %[[LOW:.+]] = llvm.icmp "ult"
; CHECK: %[[HIGH:.+]] = llvm.icmp "slt"
; CHECK: llvm.select %[[TIE]], %[[LOW]], %[[HIGH]]
define i1 @icmp_slt_i128(i128 %a, i128 %b) {
  %r = icmp slt i128 %a, %b
  ret i1 %r
}

define i1 @icmp_sge_i128(i128 %a, i128 %b) {
  %r = icmp sge i128 %a, %b
  ret i1 %r
}

define i128 @select_i128(i1 %c, i128 %a, i128 %b) {
  %r = select i1 %c, i128 %a, i128 %b
  ret i128 %r
}

define i128 @freeze_i128(i128 %a) {
  %r = freeze i128 %a
  ret i128 %r
}

define i256 @mul_i256(i256 %a, i256 %b) {
  %r = mul i256 %a, %b
  ret i256 %r
}

define i96 @ashr_i96(i96 %a, i96 %b) {
  %n = and i96 %b, 63
  %r = ashr i96 %a, %n
  ret i96 %r
}

define i128 @zext_i8_to_i128(i8 %a) {
  %r = zext i8 %a to i128
  ret i128 %r
}

define i256 @sext_i32_to_i256(i32 %a) {
  %r = sext i32 %a to i256
  ret i256 %r
}

define i128 @sext_i96_to_i128(i96 %a) {
  %r = sext i96 %a to i128
  ret i128 %r
}

; CHECK-LABEL: @narrow_result_waits_for_widening(
; CHECK-NEXT: llvm.trunc %arg0 : i256 to i24
define i24 @narrow_result_waits_for_widening(i256 %a) {
  %r = trunc i256 %a to i24
  ret i24 %r
}

define i1 @trunc_i128_to_i1(i128 %a) {
  %r = trunc i128 %a to i1
  ret i1 %r
}

define i128 @phi_and_switch_split(i128 %a) {
entry:
  switch i128 %a, label %done [ i128 -1, label %last
                                i128 18446744073709551616, label %last ]
last:
  br label %done
done:
  %r = phi i128 [ %a, %entry ], [ 7, %last ]
  ret i128 %r
}

; CHECK-LABEL: @extension_to_64_bits_stays(
; CHECK-NEXT:  %[[R:.+]] = llvm.sext %arg0 : i32 to i64
; CHECK-NEXT:  llvm.return %[[R]]
define i64 @extension_to_64_bits_stays(i32 %a) {
  %r = sext i32 %a to i64
  ret i64 %r
}
