; RUN: dxil-prove --rules=%S/Inputs/sound.pdll --effort=1 %s 2> %t | FileCheck %s --match-full-lines
; RUN: FileCheck %s --check-prefix=MESSAGES < %t
; MESSAGES: warning: Idle does not fire, so it is not checked
; MESSAGES: Of 6 rules, 3 are proved, 0 true by definition, 2 checked on samples, 1 not judged and 0 refuted.

; Without --rules, the built-in rules are checked as they fire.
; RUN: dxil-prove --rule=WidenMul %s | FileCheck %s --check-prefix=BUILTIN --match-full-lines
; BUILTIN: WidenMul proved i8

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

; CHECK-NEXT: ShiftBack proved i32
define i32 @shift_back(i32 %x, i32 %n) {
  %shifted = shl nuw i32 %x, %n
  %r = lshr i32 %shifted, %n
  ret i32 %r
}

; CHECK-NEXT: Unfuse proved f32
; CHECK-NEXT: Tangent sampled its meaning is inexact, at f32
define float @floats(float %a, float %b, float %c) {
  %sum = call float @llvm.fmuladd(float %a, float %b, float %c)
  %r = call float @llvm.tan(float %sum)
  ret float %r
}

; CHECK-NEXT: Remainder sampled the solver gave up, at i64
; CHECK-NEXT: DropStore unjudged it is about memory, {{.*}}
define void @remainder(i64 %a, i64 %b, ptr %out) {
  %r = urem i64 %a, %b
  store i64 %r, ptr %out
  ret void
}
