; RUN: dxil-prove --rules=%S/Inputs/sound.pdll --effort=1 %s 2> %t | FileCheck %s --match-full-lines
; RUN: FileCheck %s --check-prefix=MESSAGES < %t
; MESSAGES: warning: Idle does not fire, so it is not checked
; MESSAGES: Of 10 rules, 7 are proved, 0 true by definition, 2 checked on samples, 1 not judged and 0 refuted.

; Without --rules, the built-in rules are checked as they fire.
; RUN: dxil-prove --rule=WidenMul %s | FileCheck %s --check-prefix=BUILTIN --match-full-lines
; BUILTIN: WidenMul proved i8

; A rule that fires only for another kind of update than any input has is found too.
; RUN: dxil-prove --rule=ExpandPrivateUDecWrap %s | FileCheck %s --check-prefix=VARIED --match-full-lines
; VARIED: ExpandPrivateUDecWrap proved i32

; RUN: not dxil-prove --rules=%S/Inputs/sound.pdll 2>&1 | FileCheck %s --check-prefix=USAGE
; USAGE: error: --rules needs an input

target triple = "dxilv1.3-pc-shadermodel6.3-library"

; CHECK: Doubling proved i8 i32
define i32 @doubling(i8 %x) {
  %narrow = mul i8 %x, 2
  %wide = zext i8 %narrow to i32
  %r = mul i32 %wide, 2
  ret i32 %r
}

; At 32 bits, it takes the usual effort.
; RUN: sed '/^define i8 @shift_back/,/^}/s/i8/i32/g' %s > %t.wide.ll
; RUN: dxil-prove --rules=%S/Inputs/sound.pdll --rule=ShiftBack %t.wide.ll | FileCheck %s --check-prefix=WIDE
; WIDE: ShiftBack proved i32
; CHECK-NEXT: ShiftBack proved i8
define i8 @shift_back(i8 %x, i8 %n) {
  %shifted = shl nuw i8 %x, %n
  %r = lshr i8 %shifted, %n
  ret i8 %r
}

; CHECK-NEXT: Unfuse proved f32
; CHECK-NEXT: Tangent sampled its meaning is inexact, at f32
define float @floats(float %a, float %b, float %c) {
  %sum = call float @llvm.fmuladd(float %a, float %b, float %c)
  %r = call float @llvm.tan(float %sum)
  ret float %r
}

; CHECK-NEXT: Remainder sampled the solver gave up, at i64
define i64 @remainder(i64 %a, i64 %b) {
  %r = urem i64 %a, %b
  ret i64 %r
}

; CHECK-NEXT: AddComplement proved i16
define i16 @constant(i16 %x) {
  %r = sub i16 %x, 7
  ret i16 %r
}

; CHECK-NEXT: StoreBits proved f32
; CHECK-NEXT: FillBytes proved i32, for lengths up to 16 bytes
; CHECK-NEXT: NotAnyNot proved i1, for up to 4 threads
; CHECK-NEXT: DropVolatile unjudged volatile has no model, at i1
define i1 @effects(ptr %p, ptr %q, float %x, i8 %byte, i32 %count) {
  store float %x, ptr %p
  call void @llvm.memset(ptr %p, i8 %byte, i32 %count, i1 false)
  %c = load volatile i1, ptr %q
  %r = call i1 @llvm.dx.wave.all(i1 %c)
  ret i1 %r
}

define i32 @update(ptr %p, i32 %x) {
  %r = atomicrmw add ptr %p, i32 %x monotonic
  ret i32 %r
}
