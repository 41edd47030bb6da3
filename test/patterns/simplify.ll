; RUN: dxil-opt --only-rule=Simplify,FoldConstants,ShareEqualValues %s --emit=llvm | FileCheck %s
; RUN: dxil-opt --only-rule=MaskOfNothing,MergeMasks %s --emit=llvm | FileCheck %s --check-prefix=MASKS
; RUN: %same-values %s

; CHECK-LABEL: @constant_goes_right_in_add(
; CHECK-NEXT: add i32 %a, 6
define i32 @constant_goes_right_in_add(i32 %a, i32 %b) {
  %r = add i32 6, %a
  ret i32 %r
}

; CHECK-LABEL: @constant_goes_right_in_mul(
; CHECK-NEXT: mul i32 %a, 6
define i32 @constant_goes_right_in_mul(i32 %a, i32 %b) {
  %r = mul i32 6, %a
  ret i32 %r
}

; CHECK-LABEL: @constant_goes_right_in_and(
; CHECK-NEXT: and i32 %a, 6
define i32 @constant_goes_right_in_and(i32 %a, i32 %b) {
  %r = and i32 6, %a
  ret i32 %r
}

; CHECK-LABEL: @constant_goes_right_in_or(
; CHECK-NEXT: or i32 %a, 6
define i32 @constant_goes_right_in_or(i32 %a, i32 %b) {
  %r = or i32 6, %a
  ret i32 %r
}

; CHECK-LABEL: @constant_goes_right_in_xor(
; CHECK-NEXT: xor i32 %a, 6
define i32 @constant_goes_right_in_xor(i32 %a, i32 %b) {
  %r = xor i32 6, %a
  ret i32 %r
}

; CHECK-LABEL: @neutral_operands_go(
; CHECK-NEXT: ret i32 %a
define i32 @neutral_operands_go(i32 %a, i32 %b) {
  %c = add i32 %a, 0
  %d = sub i32 %c, 0
  %e = or i32 %d, 0
  %f = xor i32 %e, 0
  %g = shl i32 %f, 0
  %h = lshr i32 %g, 0
  %i = ashr i32 %h, 0
  %r = mul i32 %i, 1
  ret i32 %r
}

; CHECK-LABEL: @zero_stays_zero(
; CHECK-NEXT: ret i32 0
define i32 @zero_stays_zero(i32 %a, i32 %b) {
  %n = and i32 %b, 31
  %c = mul i32 %a, 0
  %d = shl i32 %c, %n
  %r = lshr i32 %d, %n
  ret i32 %r
}

; CHECK-LABEL: @addends_merge(
; CHECK-NEXT: add i32 %a, 12
define i32 @addends_merge(i32 %a, i32 %b) {
  %c = add i32 %a, 5
  %r = add i32 %c, 7
  ret i32 %r
}

; CHECK-LABEL: @masks_merge(
; CHECK-NEXT: and i32 %a, 240
define i32 @masks_merge(i32 %a, i32 %b) {
  %c = and i32 %a, 255
  %r = and i32 %c, 4080
  ret i32 %r
}

; CHECK-LABEL: @subtraction_undoes_addition(
; CHECK-NEXT: ret i32 %a
define i32 @subtraction_undoes_addition(i32 %a, i32 %b) {
  %c = add i32 %a, %b
  %r = sub i32 %c, %b
  ret i32 %r
}

; CHECK-LABEL: @mask_of_known_bits_goes(
; CHECK-NEXT: lshr
; CHECK-NEXT: ret
define i32 @mask_of_known_bits_goes(i32 %a, i32 %b) {
  %c = lshr i32 %a, 24
  %r = and i32 %c, 255
  ret i32 %r
}

; CHECK-LABEL: @mask_of_one_unknown_bit_stays(
; CHECK: and i32
define i32 @mask_of_one_unknown_bit_stays(i32 %a, i32 %b) {
  %c = lshr i32 %a, 23
  %r = and i32 %c, 255
  ret i32 %r
}

; CHECK-LABEL: @mask_behind_freeze_stays(
; CHECK: and i32
define i32 @mask_behind_freeze_stays(i32 %a, i32 %b) {
  %c = lshr i32 %a, 24
  %d = freeze i32 %c
  %r = and i32 %d, 255
  ret i32 %r
}

; CHECK-LABEL: @mask_of_zeros_is_zero(
; CHECK-NEXT: ret i32 0
define i32 @mask_of_zeros_is_zero(i32 %a, i32 %b) {
  %c = shl i32 %a, 8
  %r = and i32 %c, 255
  ret i32 %r
}

; CHECK-LABEL: @sign_extension_of_a_signed_byte_goes(
; CHECK-NEXT: ashr
; CHECK-NEXT: ret
define i32 @sign_extension_of_a_signed_byte_goes(i32 %a, i32 %b) {
  %c = ashr i32 %a, 24
  %d = shl i32 %c, 24
  %r = ashr i32 %d, 24
  ret i32 %r
}

; CHECK-LABEL: @sign_extension_of_nine_bits_stays(
; CHECK: shl
define i32 @sign_extension_of_nine_bits_stays(i32 %a, i32 %b) {
  %c = ashr i32 %a, 23
  %d = shl i32 %c, 24
  %r = ashr i32 %d, 24
  ret i32 %r
}

; CHECK-LABEL: @powers_of_two_shift_and_mask(
; CHECK-NEXT: lshr i32 %a, 2
; CHECK-NEXT: and i32 %{{.+}}, 15
define i32 @powers_of_two_shift_and_mask(i32 %a, i32 %b) {
  %c = udiv i32 %a, 4
  %r = urem i32 %c, 16
  ret i32 %r
}

; CHECK-LABEL: @settled_selects_go(
; CHECK-NEXT: ret i32 %a
define i32 @settled_selects_go(i32 %a, i32 %b) {
  %c = select i1 true, i32 %a, i32 %b
  %d = select i1 false, i32 %b, i32 %a
  %less = icmp ult i32 %a, %b
  %r = select i1 %less, i32 %c, i32 %d
  ret i32 %r
}

; CHECK-LABEL: @literal_needs_no_freeze(
; CHECK-NEXT: ret i32 7
define i32 @literal_needs_no_freeze(i32 %a, i32 %b) {
  %r = freeze i32 7
  ret i32 %r
}

; CHECK-LABEL: @casts_undo_each_other(
; CHECK-NEXT: ret i32 %a
define i32 @casts_undo_each_other(i32 %a, i32 %b) {
  %c = zext i32 %a to i64
  %d = trunc i64 %c to i32
  %e = sext i32 %d to i64
  %f = trunc i64 %e to i32
  %g = bitcast i32 %f to float
  %h = bitcast float %g to i32
  %r = bitcast i32 %h to i32
  ret i32 %r
}

; CHECK-LABEL: @extended_bool_is_the_bool(
; CHECK-NEXT: ret i1 %a
define i1 @extended_bool_is_the_bool(i1 %a) {
  %c = zext i1 %a to i32
  %r = icmp ne i32 %c, 0
  ret i1 %r
}

; CHECK-LABEL: @equal_values_are_shared(
; CHECK-NEXT: mul
; CHECK-NEXT: add
define i32 @equal_values_are_shared(i32 %a, i32 %b) {
  %c = mul i32 %a, %b
  %d = mul i32 %a, %b
  %r = add i32 %c, %d
  ret i32 %r
}

; CHECK-LABEL: @run_time_addend_does_not_merge(
; CHECK-NEXT: %c = add i32 %a, %b
; CHECK-NEXT: %r = add i32 %c, 7
define i32 @run_time_addend_does_not_merge(i32 %a, i32 %b) {
  %c = add i32 %a, %b
  %r = add i32 %c, 7
  ret i32 %r
}

; CHECK-LABEL: @another_subtrahend_stays(
; CHECK-NEXT: %c = add i32 %a, 5
; CHECK-NEXT: %r = sub i32 %c, %b
define i32 @another_subtrahend_stays(i32 %a, i32 %b) {
  %c = add i32 %a, 5
  %r = sub i32 %c, %b
  ret i32 %r
}

; CHECK-LABEL: @other_divisors_stay(
; CHECK-NEXT: %c = udiv i32 %a, 6
; CHECK-NEXT: %r = urem i32 %c, 12
define i32 @other_divisors_stay(i32 %a) {
  %c = udiv i32 %a, 6
  %r = urem i32 %c, 12
  ret i32 %r
}

; CHECK-LABEL: @open_select_stays(
; CHECK-NEXT: %r = select i1 %c, i32 %a, i32 %b
define i32 @open_select_stays(i1 %c, i32 %a, i32 %b) {
  %r = select i1 %c, i32 %a, i32 %b
  ret i32 %r
}

; CHECK-LABEL: @truncation_to_another_width_stays(
; CHECK-NEXT: %c = zext i16 %a to i64
; CHECK-NEXT: %r = trunc i64 %c to i32
define i32 @truncation_to_another_width_stays(i16 %a) {
  %c = zext i16 %a to i64
  %r = trunc i64 %c to i32
  ret i32 %r
}

; CHECK-LABEL: @equality_of_an_extended_bool_stays(
; CHECK-NEXT: %c = zext i1 %a to i32
; CHECK-NEXT: %r = icmp eq i32 %c, 0
define i1 @equality_of_an_extended_bool_stays(i1 %a) {
  %c = zext i1 %a to i32
  %r = icmp eq i32 %c, 0
  ret i1 %r
}

; CHECK-LABEL: @extended_bool_unlike_one_stays(
; CHECK-NEXT: %c = zext i1 %a to i32
; CHECK-NEXT: %r = icmp ne i32 %c, 1
define i1 @extended_bool_unlike_one_stays(i1 %a) {
  %c = zext i1 %a to i32
  %r = icmp ne i32 %c, 1
  ret i1 %r
}

; CHECK-LABEL: @masks_of_a_constant_fold(
; CHECK-NEXT: ret i32 4
define i32 @masks_of_a_constant_fold() {
  %c = and i32 7, 6
  %r = and i32 %c, 12
  ret i32 %r
}

; MASKS-LABEL: @mask_of_zero_is_left_to_the_other_rule(
; MASKS-NEXT: %c = lshr i32 %a, 24
; MASKS-NEXT: %d = lshr i32 %c, 8
; MASKS-NEXT: %r = and i32 %d, 255
define i32 @mask_of_zero_is_left_to_the_other_rule(i32 %a) {
  %c = lshr i32 %a, 24
  %d = lshr i32 %c, 8
  %r = and i32 %d, 255
  ret i32 %r
}

; CHECK-LABEL: @nothing_is_below_zero(
; CHECK-NEXT: %r = call i32 @llvm.umax.i32(i32 %a, i32 1)
; CHECK-NEXT: ret i32 %r
define i32 @nothing_is_below_zero(i32 %a, i32 %b) {
  %x = call i32 @llvm.umax(i32 %a, i32 0)
  %r = call i32 @llvm.umax(i32 %x, i32 1)
  ret i32 %r
}
