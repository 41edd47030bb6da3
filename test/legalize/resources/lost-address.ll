; A buffer's pointer that has lost its origin must not pass for one that leads elsewhere.
; RUN: split-file %s %t
; DEFINE: %{refuse} = not dxil-opt --legalize --profile=lib_6_3
; RUN: %{refuse} %t/integer.ll 2>&1 | FileCheck %s
; RUN: %{refuse} %t/masked.ll 2>&1 | FileCheck %s
; RUN: %{refuse} %t/frozen.ll 2>&1 | FileCheck %s
; RUN: %{refuse} %t/zero.ll 2>&1 | FileCheck %s
; RUN: %{refuse} %t/sum.ll 2>&1 | FileCheck %s
; CHECK: error: DXIL has no address for this pointer

;--- integer.ll
define i1 @f(i32 %i, i1 %c) {
  %h = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 1, 0) %h, i32 %i)
  %address = ptrtoint ptr %p to i64
  %moved = add i64 %address, 4
  %q = inttoptr i64 %moved to ptr
  %r = icmp ult ptr %p, %q
  ret i1 %r
}

;--- masked.ll
define i1 @f(i32 %i, i1 %c) {
  %h = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 1, 0) %h, i32 %i)
  %q = call ptr @llvm.ptrmask(ptr %p, i64 -4)
  %r = icmp eq ptr %p, %q
  ret i1 %r
}

;--- frozen.ll
define i1 @f(i32 %i, i1 %c) {
  %h = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 1, 0) %h, i32 %i)
  %q = freeze ptr %p
  %r = icmp eq ptr %p, %q
  ret i1 %r
}

;--- zero.ll
define i1 @f(i32 %i, i1 %c) {
  %h = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 1, 0) %h, i32 %i)
  %address = ptrtoint ptr %p to i32
  %either = select i1 %c, i32 0, i32 %address
  %r = icmp eq i32 %either, %address
  ret i1 %r
}

;--- sum.ll
define i1 @f(i32 %i, i1 %c) {
  %h = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 1, 0) %h, i32 %i)
  %address = ptrtoint ptr %p to i32
  %twice = add i32 %address, %address
  %r = icmp eq i32 %twice, %address
  ret i1 %r
}
