; The prover can fail.
; RUN: not dxil-prove --rules=%S/Inputs/faults.pdll --no-normalize %s > %t.lines 2> %t.messages
; RUN: FileCheck %s --implicit-check-not=proved --implicit-check-not=sampled < %t.lines
; RUN: FileCheck %s --check-prefix=EXAMPLE < %t.messages

; EXAMPLE:      faults.pdll:{{[0-9]+}}: error: PositiveZero is wrong
; EXAMPLE:        with %arg0 = f32 0
; EXAMPLE-NEXT:   before: f32 -0
; EXAMPLE-NEXT:   after:  f32 0
; EXAMPLE:      error: NewDivisionByZero is wrong
; EXAMPLE:        after:  undefined behaviour
; EXAMPLE:      error: OneRareValue is wrong
; EXAMPLE:        with %arg0 = i64 81985529216486895
; EXAMPLE:      14 refuted

; CHECK: MissingMask refuted
define i32 @mask(i32 %x) {
  %byte = trunc i32 %x to i8
  %r = zext i8 %byte to i32
  ret i32 %r
}

; CHECK: ZExtForSExt refuted
define i8 @zext_for_sext(i8 %a, i8 %b) {
  %r = sdiv i8 %a, %b
  ret i8 %r
}

; CHECK: KeptNsw refuted
define i8 @kept_nsw(i8 %a, i8 %b) {
  %r = add nsw i8 %a, %b
  ret i8 %r
}

; CHECK: WrongByteOrder refuted
define i8 @wrong_byte_order(i32 %x) {
  %bytes = bitcast i32 %x to <4 x i8>
  %r = extractelement <4 x i8> %bytes, i32 0
  ret i8 %r
}

; CHECK: PositiveZero refuted
define float @positive_zero(float %x) {
  %r = fneg float %x
  ret float %r
}

; CHECK: HighBitsAreNotZero refuted
define i8 @high_bits_are_not_zero(i8 %a, i8 %b) {
  %r = udiv i8 %a, %b
  ret i8 %r
}

; CHECK: DroppedFreeze refuted
define i32 @dropped_freeze(i32 %x) {
  %r = freeze i32 %x
  ret i32 %r
}

; CHECK: SelectToAnd refuted
define i1 @select_to_and(i1 %c, i1 %x) {
  %r = select i1 %c, i1 %x, i1 false
  ret i1 %r
}

; CHECK: ShiftByWidth refuted
define i32 @shift_by_width(i32 %a, i32 %b, i32 %n) {
  %r = call i32 @llvm.fshl(i32 %a, i32 %b, i32 %n)
  ret i32 %r
}

; CHECK: NewDivisionByZero refuted
define i32 @new_division_by_zero(i32 %a) {
  %r = xor i32 %a, %a
  ret i32 %r
}

; CHECK: ForgottenNaN refuted
define float @forgotten_nan(float %a, float %b) {
  %r = call float @llvm.maximum(float %a, float %b)
  ret float %r
}

; CHECK: WrongBase refuted
define float @wrong_base(float %x) {
  %r = call float @llvm.exp(float %x)
  ret float %r
}

; CHECK: GainedFlag refuted
define float @gained_flag(float %a, float %b) {
  %r = frem float %a, %b
  ret float %r
}

; CHECK: OneRareValue refuted
define i64 @one_rare_value(i64 %x) {
  %r = call i64 @llvm.umax(i64 %x, i64 %x)
  ret i64 %r
}
