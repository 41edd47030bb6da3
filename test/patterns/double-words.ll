; RUN: dxil-opt %s --only-rule=DoubleWords --dxil-expand-intrinsics --emit=llvm | FileCheck %s
; RUN: dxil-opt %s --only-rule=DoubleWords,FloatBits,FoldConstants --dxil-expand-intrinsics --emit=llvm \
; RUN:   | FileCheck %s --check-prefix=CONSTANT
; RUN: %same-values %s

; CHECK-LABEL: @both_words(
; CHECK-NOT: i64
; CHECK: ret i32
define i32 @both_words(double %x) {
  %bits = bitcast double %x to i64
  %low = trunc i64 %bits to i32
  %shifted = lshr i64 %bits, 32
  %high = trunc i64 %shifted to i32
  %r = sub i32 %high, %low
  ret i32 %r
}

; CHECK-LABEL: @other_parts_stay(
; CHECK-NOT: splitDouble
; CHECK: ret i32
define i32 @other_parts_stay(double %x) {
  %bits = bitcast double %x to i64
  %low = trunc i64 %bits to i8
  %shifted = lshr i64 %bits, 31
  %middle = trunc i64 %shifted to i32
  %byte = zext i8 %low to i32
  %r = sub i32 %middle, %byte
  ret i32 %r
}

; CHECK-LABEL: @low_then_high(
; CHECK-NEXT: @dx.op.makeDouble.f64(i32 101, i32 %low, i32 %high)
define double @low_then_high(i32 %low, i32 %high) {
  %l = zext i32 %low to i64
  %wide = zext i32 %high to i64
  %h = shl i64 %wide, 32
  %bits = or i64 %l, %h
  %r = bitcast i64 %bits to double
  ret double %r
}

; CHECK-LABEL: @high_then_low(
; CHECK-NEXT: @dx.op.makeDouble.f64(i32 101, i32 %low, i32 %high)
define double @high_then_low(i32 %low, i32 %high) {
  %l = zext i32 %low to i64
  %wide = zext i32 %high to i64
  %h = shl i64 %wide, 32
  %bits = or i64 %h, %l
  %r = bitcast i64 %bits to double
  ret double %r
}

; CHECK-LABEL: @words_that_overlap_stay(
; CHECK: bitcast i64
define double @words_that_overlap_stay(i32 %low, i32 %high) {
  %l = zext i32 %low to i64
  %wide = zext i32 %high to i64
  %h = shl i64 %wide, 31
  %bits = or i64 %l, %h
  %r = bitcast i64 %bits to double
  ret double %r
}

; CHECK-LABEL: @only_a_double_is_made(
; CHECK: bitcast i64
define <2 x float> @only_a_double_is_made(i32 %low, i32 %high) {
  %l = zext i32 %low to i64
  %wide = zext i32 %high to i64
  %h = shl i64 %wide, 32
  %bits = or i64 %l, %h
  %r = bitcast i64 %bits to <2 x float>
  ret <2 x float> %r
}

; CONSTANT-LABEL: @constant_words(
; CONSTANT-NEXT: ret double -1.500000e+00
define double @constant_words() {
  %r = call double @llvm.copysign(double 1.5, double -1.0)
  ret double %r
}
