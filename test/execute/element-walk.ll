; RUN: %execute %s u0=u32:2,10,20,30,40 u1=u32:1..12 | FileCheck %s --match-full-lines
; RUN: sed 's/"dx.RawBuffer", i32, 1, 0/"dx.TypedBuffer", i32, 1, 0, 0/' %s > %t.ll
; RUN: %execute %t.ll u0=u32:2,10,20,30,40 u1=u32:1..12 | FileCheck %s --match-full-lines
; Pointers that step over elements: by a run-time index, by a constant, backwards, in a move and in a loop.
; CHECK: u0: 20 20 35 7 40
; CHECK: u1: 1 4 6 8 10 12 14 16 9 10 11 6

target triple = "dxilv1.6-pc-shadermodel6.6-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %words = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %triples = call target("dx.RawBuffer", [3 x i32], 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %first = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %words, i32 0)
  %last = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %words, i32 4)
  %n = load i32, ptr %first
  %nth = getelementptr inbounds i32, ptr %first, i32 %n
  %x = load i32, ptr %nth
  store i32 %x, ptr %first
  %second = getelementptr inbounds i32, ptr %first, i32 1
  %bytes = shl i32 %n, 2
  call void @llvm.memmove.p0.p0.i32(ptr align 4 %second, ptr align 4 %nth, i32 %bytes, i1 false)
  atomicrmw add ptr %nth, i32 5 monotonic
  %fourth = getelementptr inbounds i32, ptr %last, i32 -1
  cmpxchg ptr %fourth, i32 30, i32 7 monotonic monotonic

  %triple = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", [3 x i32], 1, 0) %triples, i32 0)
  %begin = getelementptr inbounds i32, ptr %triple, i32 1
  %end = getelementptr inbounds [3 x i32], ptr %triple, i32 %n, i32 2
  br label %loop
loop:
  %p = phi ptr [ %begin, %entry ], [ %next, %loop ]
  %y = load i32, ptr %p
  %twice = shl i32 %y, 1
  store i32 %twice, ptr %p
  %next = getelementptr inbounds i32, ptr %p, i32 1
  %more = icmp ne ptr %next, %end
  br i1 %more, label %loop, label %done
done:
  %final = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", [3 x i32], 1, 0) %triples, i32 3)
  %back = sub i32 0, %n
  %earlier = getelementptr inbounds [3 x i32], ptr %final, i32 %back, i32 -1
  %z = load i32, ptr %earlier
  %slot = getelementptr inbounds i32, ptr %final, i32 2
  store i32 %z, ptr %slot
  ret void
}
