; Lane n takes n + 1 turns. In each, it adds a digit: how many lanes took the same branch.
; All lanes of a wave meet again after the loop.
; RUN: %execute %s u0=i32:0*6 | FileCheck %s --match-full-lines
; CHECK: u0: 24 224 2114 22114 111112 1111112
target triple = "dxil-pc-shadermodel6.0-compute"
%Words = type target("dx.RawBuffer", i32, 1, 0)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="6,1,1" {
entry:
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %odd = trunc i32 %id to i1
  br label %loop
loop:
  %turn = phi i32 [ 0, %entry ], [ %next, %join ]
  %digits = phi i32 [ 0, %entry ], [ %more, %join ]
  br i1 %odd, label %left, label %right
left:
  %on.left = call i32 @llvm.dx.wave.active.countbits(i1 true)
  br label %join
right:
  %on.right = call i32 @llvm.dx.wave.active.countbits(i1 true)
  br label %join
join:
  %count = phi i32 [ %on.left, %left ], [ %on.right, %right ]
  %more = call i32 @llvm.dx.umad(i32 %digits, i32 10, i32 %count)
  %next = add i32 %turn, 1
  %again = icmp ult i32 %turn, %id
  br i1 %again, label %loop, label %done
done:
  %all = call i32 @llvm.dx.wave.active.countbits(i1 true)
  %result = call i32 @llvm.dx.umad(i32 %more, i32 10, i32 %all)
  %out = call %Words @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(%Words %out, i32 %id)
  store i32 %result, ptr %p
  ret void
}
