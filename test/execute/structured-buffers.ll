; Vectors and 64-bit values move in a different way for each of these shader models.
; The third thread reads beyond the input, and the fourth also writes beyond the output.
; DEFINE: %{run} = %execute %s t0=i32:1,2,3,4,-1,0,5,6,7,8,9,10 u0=i32:99*18
; RUN: %{run} --profile=cs_6_0 | FileCheck %s --match-full-lines
; RUN: %{run} --profile=cs_6_2 | FileCheck %s --match-full-lines
; RUN: %{run} --profile=cs_6_6 | FileCheck %s --match-full-lines
; RUN: %{run} --profile=cs_6_9 | FileCheck %s --match-full-lines
; CHECK: u0: 13 12 11 99 0 1 17 16 15 99 10 10 10 10 10 99 1 0
target triple = "dxil-pc-shadermodel6.0-compute"
%Element = type { [3 x i32], i32, i64 }
%In = type target("dx.RawBuffer", %Element, 0, 0)
%Out = type target("dx.RawBuffer", %Element, 1, 0)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
  %in = call %In @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call %Out @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %from = call ptr @llvm.dx.resource.getpointer(%In %in, i32 %id)
  %to = call ptr @llvm.dx.resource.getpointer(%Out %out, i32 %id)
  %lanes = load <3 x i32>, ptr %from, align 8
  %more = add <3 x i32> %lanes, splat (i32 10)
  %reversed = shufflevector <3 x i32> %more, <3 x i32> poison, <3 x i32> <i32 2, i32 1, i32 0>
  store <3 x i32> %reversed, ptr %to, align 8
  %from.long = getelementptr %Element, ptr %from, i32 0, i32 2
  %to.long = getelementptr %Element, ptr %to, i32 0, i32 2
  %long = load i64, ptr %from.long
  %next = add i64 %long, 1
  store i64 %next, ptr %to.long
  ret void
}
