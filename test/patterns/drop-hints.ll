; RUN: dxil-opt --only-rule=DropHints %s --emit=llvm | FileCheck %s --implicit-check-not='{{ call }}'

@text = private constant [2 x i8] c"x\00"
@own = internal thread_local global i32 0

; CHECK-LABEL: @advice_goes(
; CHECK-NEXT:  ret void
define void @advice_goes(i1 %c) {
  %p = alloca i32
  call void @llvm.assume(i1 %c)
  call void @llvm.lifetime.start(ptr %p)
  call void @llvm.prefetch(ptr %p, i32 0, i32 0, i32 1)
  call void @llvm.var.annotation(ptr %p, ptr @text, ptr @text, i32 1, ptr null)
  %token = call ptr @llvm.invariant.start(i64 4, ptr %p)
  call void @llvm.invariant.end(ptr %token, i64 4, ptr %p)
  call void @llvm.sideeffect()
  %stack = call ptr @llvm.stacksave.p0()
  call void @llvm.stackrestore(ptr %stack)
  call void @llvm.lifetime.end(ptr %p)
  ret void
}

; CHECK-LABEL: @traps_go(
; CHECK-NEXT:  unreachable
define void @traps_go() {
  call void @llvm.debugtrap()
  call void @llvm.ubsantrap(i8 1)
  call void @llvm.trap()
  unreachable
}

; CHECK-LABEL: @values_pass_through(
; CHECK-NEXT:  ret i32 %x
define i32 @values_pass_through(i32 %x) {
  %a = call i32 @llvm.expect(i32 %x, i32 1)
  %b = call i32 @llvm.expect.with.probability(i32 %a, i32 1, double 0.5)
  %c = call i32 @llvm.annotation(i32 %b, ptr @text, ptr @text, i32 1)
  ret i32 %c
}

; CHECK-LABEL: @pointers_pass_through(
; CHECK-NEXT:  load i32, ptr @own
define i32 @pointers_pass_through() {
  %a = call ptr @llvm.threadlocal.address(ptr @own)
  %b = call ptr @llvm.launder.invariant.group(ptr %a)
  %c = call ptr @llvm.strip.invariant.group(ptr %b)
  %d = call ptr @llvm.ptr.annotation(ptr %c, ptr @text, ptr @text, i32 1, ptr null)
  %r = load i32, ptr %d
  ret i32 %r
}

; CHECK-LABEL: @nothing_is_known_to_be_constant(
; CHECK-NEXT:  ret i1 false
define i1 @nothing_is_known_to_be_constant(i32 %x) {
  %r = call i1 @llvm.is.constant(i32 %x)
  ret i1 %r
}

; CHECK-LABEL: @another_intrinsic_stays(
; CHECK-NEXT:  %r = call float @llvm.canonicalize
define float @another_intrinsic_stays(float %x) {
  %r = call float @llvm.canonicalize(float %x)
  ret float %r
}
