; A user's rule is also tried on constants and predicates that its input lacks.
; RUN: not dxil-prove --rules=%S/Inputs/constant-faults.pdll --no-normalize --effort=1 %s 2> %t | FileCheck %s
; RUN: FileCheck %s --check-prefix=EXAMPLE < %t

; EXAMPLE:      error: HalveAny is wrong
; EXAMPLE-NEXT: llvm.mlir.constant(-1 : i32)
; EXAMPLE:      10 refuted

; A rule is proved for every constant that its guards accept, or it is not called proved.
; RUN: dxil-prove --rule=UDivByPowerOfTwo,DropAddZero,SelectMul,MaskOfNothing,FoldConstants --profile=lib_6_3 %s \
; RUN:   | FileCheck %s --check-prefix=BUILTIN
; BUILTIN-DAG: UDivByPowerOfTwo proved i32
; BUILTIN-DAG: MaskOfNothing proved i32
; BUILTIN-DAG: FoldConstants sampled it is proved only for the constants that were tried
; BUILTIN-DAG: DropAddZero proved
; BUILTIN-DAG: SelectMul definitional
define i32 @built_in(i32 %x) {
  %y = add i32 %x, 0
  %r = mul i32 %y, %x
  ret i32 %r
}

; CHECK: HalveAny refuted
define i32 @halve(i32 %x) {
  %r = udiv i32 %x, 2
  ret i32 %r
}

; CHECK: MaskAny refuted
define i32 @mask(i32 %x) {
  %r = urem i32 %x, 8
  ret i32 %r
}

; CHECK: ShiftByOneLess refuted
define i32 @shift(i32 %x) {
  %r = mul i32 %x, 2
  ret i32 %r
}

; CHECK: AddAnyConstant refuted
define float @add(float %x) {
  %r = fadd float %x, -0.0
  ret float %r
}

; CHECK: AnyPredicate refuted
define i1 @predicate(i32 %a, i32 %b) {
  %x = xor i32 %a, %b
  %r = icmp eq i32 %x, 0
  ret i1 %r
}

; CHECK: AnyTwoAmounts refuted
define i32 @amounts(i32 %x) {
  %up = shl nuw i32 %x, 3
  %r = lshr i32 %up, 3
  ret i32 %r
}

; CHECK: RootIsNaN refuted
define float @root(float %x) {
  %r = call afn float @llvm.sqrt(float %x)
  ret float %r
}

; CHECK: OneRareConstant refuted
define i32 @rare(i32 %x) {
  %r = or i32 %x, 5
  ret i32 %r
}

; CHECK: AnyField refuted
define i32 @field({ i32, i32 } %pair, i32 %x) {
  %changed = insertvalue { i32, i32 } %pair, i32 %x, 0
  %r = extractvalue { i32, i32 } %changed, 0
  ret i32 %r
}

; CHECK: WrongGuard refuted
define i32 @guard(i32 %x) {
  %high = shl i32 %x, 8
  %r = and i32 %high, 255
  ret i32 %r
}
