; RUN: dxil-opt --only-rule=ExpandWideDivision --profile=lib_6_3 %s --emit=llvm | FileCheck %s --implicit-check-not='{{udiv|urem}}'
; RUN: %same-values %s

; The divisors pass through `umax`, as the host would trap on zero.

; CHECK-LABEL: @the_quotient_gains_a_bit_each_turn(
; CHECK:       [[DIGITS:%.+]] = phi i128 [ [[QUOTIENT:%.+]], %[[LOOP:.+]] ], [ %a, %{{.+}} ]
; CHECK-NEXT:  [[REST:%.+]] = phi i128 [ [[NEXT_REST:%.+]], %[[LOOP]] ], [ 0, %{{.+}} ]
; CHECK-NEXT:  [[TURNS:%.+]] = phi i32 [ [[LEFT:%.+]], %[[LOOP]] ], [ 128, %{{.+}} ]
; CHECK-DAG:   [[DOUBLE:%.+]] = shl i128 [[REST]], 1
; CHECK-DAG:   [[TOP:%.+]] = lshr i128 [[DIGITS]], 127
; CHECK-NEXT:  [[MORE:%.+]] = or i128 [[DOUBLE]], [[TOP]]
; CHECK-NEXT:  [[FITS:%.+]] = icmp uge i128 [[MORE]], %b
; CHECK-DAG:   [[MOVED:%.+]] = shl i128 [[DIGITS]], 1
; CHECK-DAG:   [[BIT:%.+]] = zext i1 [[FITS]] to i128
; CHECK-NEXT:  [[QUOTIENT]] = or i128 [[MOVED]], [[BIT]]
; CHECK-NEXT:  [[TAKEN:%.+]] = select i1 [[FITS]], i128 %b, i128 0
; CHECK-NEXT:  [[NEXT_REST]] = sub i128 [[MORE]], [[TAKEN]]
; CHECK-NEXT:  [[LEFT]] = sub i32 [[TURNS]], 1
; CHECK-NEXT:  [[AGAIN:%.+]] = icmp ne i32 [[LEFT]], 0
; CHECK-NEXT:  br i1 [[AGAIN]], label %[[LOOP]],
; CHECK:       [[R:%.+]] = phi i128 [ [[QUOTIENT]], %[[LOOP]] ]
; CHECK:       ret i128 [[R]]
define i128 @the_quotient_gains_a_bit_each_turn(i128 %a, i128 %any) {
  %b = call i128 @llvm.umax(i128 %any, i128 1)
  %r = udiv i128 %a, %b
  ret i128 %r
}

; CHECK-LABEL: @the_remainder_is_what_the_loop_leaves(
; CHECK:       [[REST:%.+]] = sub i128
; CHECK:       [[R:%.+]] = phi i128 [ [[REST]], %{{[^ ]+}} ]
; CHECK:       ret i128 [[R]]
define i128 @the_remainder_is_what_the_loop_leaves(i128 %a, i128 %any) {
  %b = call i128 @llvm.umax(i128 %any, i128 1)
  %r = urem i128 %a, %b
  ret i128 %r
}

; CHECK-LABEL: @a_divisor_with_its_top_bit_loses_none(
; CHECK:       icmp uge i128 %{{.+}}, %b
define i128 @a_divisor_with_its_top_bit_loses_none(i128 %a, i128 %any) {
  %b = or i128 %any, u0x80000000000000000000000000000000
  %r = urem i128 %a, %b
  ret i128 %r
}

; CHECK-LABEL: @there_are_as_many_turns_as_bits(
; CHECK:       phi i32 [ %{{.+}} ], [ 65, %{{.+}} ]
; CHECK:       lshr i65 %{{.+}}, 64
define i65 @there_are_as_many_turns_as_bits(i65 %a, i65 %any) {
  %b = call i65 @llvm.umax(i65 %any, i65 1)
  %r = udiv i65 %a, %b
  ret i65 %r
}

; CHECK-LABEL: @one_loop_feeds_another(
; CHECK-COUNT-2: phi i32 [ %{{.+}} ], [ 256, %{{.+}} ]
define i256 @one_loop_feeds_another(i256 %a, i256 %any) {
  %b = call i256 @llvm.umax(i256 %any, i256 1)
  %q = udiv i256 %a, %b
  %r = urem i256 %q, 1000000007
  ret i256 %r
}

; CHECK-LABEL: @the_loop_stays_behind_the_test_for_zero(
; CHECK:       br i1 %zero,
; CHECK:       icmp uge i128 %{{.+}}, %b
define i128 @the_loop_stays_behind_the_test_for_zero(i128 %a, i128 %b) {
entry:
  %zero = icmp eq i128 %b, 0
  br i1 %zero, label %done, label %divide
divide:
  %q = udiv i128 %a, %b
  br label %done
done:
  %r = phi i128 [ -1, %entry ], [ %q, %divide ]
  ret i128 %r
}

; CHECK-LABEL: @dxil_divides_64_bits_itself(
; CHECK:       udiv i64 %a, %b
; CHECK-NEXT:  urem i64 %q, %b
define i64 @dxil_divides_64_bits_itself(i64 %a, i64 %any) {
  %b = call i64 @llvm.umax(i64 %any, i64 1)
  %q = udiv i64 %a, %b
  %r = urem i64 %q, %b
  ret i64 %r
}
