; Threads that store bytes and 16-bit values in one word leave each other's alone.
; DEFINE: %{run} = %execute %s u0=i8:1..6,-1*2 u1=i16:1..6,-1*2 u2=i8:-1*8
; RUN: %{run} | FileCheck %s --match-full-lines
; RUN: %{run} --profile=cs_6_2 --enable-16bit-types | FileCheck %s --match-full-lines
; CHECK:      u0: 11 12 13 14 15 16 -1 -1
; CHECK-NEXT: u1: -1 -2 -3 -4 -5 -6 -1 -1
; CHECK-NEXT: u2: 6 5 4 3 2 1 -1 -1
target triple = "dxil-pc-shadermodel6.0-compute"
%Bytes = type target("dx.RawBuffer", i8, 1, 0)

@shared = addrspace(3) global [6 x i8] undef

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="6,1,1" {
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %bytes = call %Bytes @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(%Bytes %bytes, i32 %id)
  %byte = load i8, ptr %p
  %more = add i8 %byte, 10
  store i8 %more, ptr %p

  %shorts = call %Bytes @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %twice = shl i32 %id, 1
  %q = call ptr @llvm.dx.resource.getpointer(%Bytes %shorts, i32 %twice)
  %short = load i16, ptr %q
  %negated = sub i16 0, %short
  store i16 %negated, ptr %q

  %mine = getelementptr i8, ptr addrspace(3) @shared, i32 %id
  store i8 %byte, ptr addrspace(3) %mine
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  %opposite = sub i32 5, %id
  %theirs = getelementptr i8, ptr addrspace(3) @shared, i32 %opposite
  %passed = load i8, ptr addrspace(3) %theirs
  %reversed = call %Bytes @llvm.dx.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr null)
  %r = call ptr @llvm.dx.resource.getpointer(%Bytes %reversed, i32 %id)
  store i8 %passed, ptr %r
  ret void
}
