; A proof must not rest on what the input happens to have.
; RUN: not dxil-prove --rules=%S/Inputs/lucky.pdll --no-normalize %s | FileCheck %s

; CHECK: NeedsNoWrap refuted
define i32 @wrap(i32 %x, i32 %n) {
  %up = shl nuw i32 %x, %n
  %r = lshr i32 %up, %n
  ret i32 %r
}

; CHECK: NeedsNoNaN refuted
define float @nan(float %x) {
  %r = fmul nnan nsz float %x, 0.0
  ret float %r
}

; CHECK: NeedsNoSign refuted
define i32 @sign(i8 %x, i8 %y) {
  %a = zext i8 %x to i32
  %b = zext i8 %y to i32
  %r = sdiv i32 %a, %b
  ret i32 %r
}

; CHECK: NeedsSameOperands refuted
define i32 @same(i32 %x) {
  %r = sub i32 %x, %x
  ret i32 %r
}

; CHECK: NeedsPoison refuted
define void @poison(ptr %p) {
  store i32 poison, ptr %p
  ret void
}

; CHECK: NeedsNull refuted
define i64 @null() {
  %r = ptrtoint ptr null to i64
  ret i64 %r
}

; CHECK: NeedsPlainLoad refuted
define float @plain(ptr addrspace(3) %p) {
  %r = load float, ptr addrspace(3) %p
  ret float %r
}
