; Transposes a texture, reading one texel to the right. Beyond the edge there are zeros.
; RUN: %execute %s t0=i32:1..6 t0.size=3x2 u0=i32:-1*6 u0.size=2x3 | FileCheck %s --match-full-lines
; CHECK: u0: 32 35 33 36 30 30
target triple = "dxil-pc-shadermodel6.0-compute"
%In = type target("dx.Texture", i32, 0, 0, 1, 2)
%Out = type target("dx.Texture", i32, 1, 0, 1, 2)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,4,1" {
  %x = call i32 @llvm.dx.thread.id(i32 0)
  %y = call i32 @llvm.dx.thread.id(i32 1)
  %partial = insertelement <2 x i32> poison, i32 %x, i32 0
  %xy = insertelement <2 x i32> %partial, i32 %y, i32 1
  %yx = shufflevector <2 x i32> %xy, <2 x i32> poison, <2 x i32> <i32 1, i32 0>
  %in = call %In @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %texel = call i32 @llvm.dx.resource.load.level(%In %in, <2 x i32> %xy, i32 0, <2 x i32> <i32 1, i32 0>)
  %size = call <2 x i32> @llvm.dx.resource.getdimensions.xy(%In %in)
  %width = extractelement <2 x i32> %size, i32 0
  %marked = call i32 @llvm.dx.umad(i32 %width, i32 10, i32 %texel)
  %out = call %Out @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_i32_1_0_1_2t.v2i32(%Out %out, <2 x i32> %yx)
  store i32 %marked, ptr %p
  ret void
}

declare <2 x i32> @llvm.dx.resource.getdimensions.xy(%In)
declare i32 @llvm.dx.resource.load.level(%In, <2 x i32>, i32, <2 x i32>)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_i32_1_0_1_2t.v2i32(%Out, <2 x i32>)
