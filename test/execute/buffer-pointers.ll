; RUN: %execute %s u0=u32:3,1..5 u1=u32:0*3 | FileCheck %s --match-full-lines
; A walk to a pointer that the first word gives, its length in bytes, and a move within the buffer.
; CHECK: u0: 3 2 2 4 6 4
; CHECK: u1: 12 0 1

target triple = "dxilv1.6-pc-shadermodel6.6-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %i = call i32 @llvm.dx.flattened.thread.id.in.group()
  %data = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %header = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 1, 0) %data, i32 0)
  %length = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %out, i32 0)
  %same = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %out, i32 1)
  %real = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %out, i32 2)
  %count = load i32, ptr %header
  %begin = getelementptr i32, ptr %header, i32 1
  %end = getelementptr i32, ptr %begin, i32 %count
  br label %loop
loop:
  %p = phi ptr [ %begin, %0 ], [ %next, %loop ]
  %x = load i32, ptr %p
  %twice = shl i32 %x, 1
  store i32 %twice, ptr %p
  %next = getelementptr i32, ptr %p, i32 1
  %more = icmp ult ptr %next, %end
  br i1 %more, label %loop, label %done
done:
  %last = ptrtoint ptr %next to i32
  %first = ptrtoint ptr %begin to i32
  ; An optimizer spells last - first in such ways.
  %short = sub i32 %last, 3
  %minus = xor i32 %first, -1
  %rest = add i32 %short, %minus
  %bytes = add i32 %rest, 4
  store i32 %bytes, ptr %length
  %isSame = icmp eq ptr %header, %length
  %sameWord = zext i1 %isSame to i32
  store i32 %sameWord, ptr %same
  %isReal = icmp ne ptr %next, null
  %realWord = zext i1 %isReal to i32
  store i32 %realWord, ptr %real
  %second = getelementptr i32, ptr %begin, i32 1
  %moved = add i32 %bytes, 4
  call void @llvm.memmove.p0.p0.i32(ptr align 4 %second, ptr align 4 %begin, i32 %moved, i1 false)
  ret void
}
