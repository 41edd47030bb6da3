; A loop that counts in floats, with fast-math flags, is unrolled for its offset too.
; RUN: %execute %s t0=i32:1,2,4 t0.size=3x1 u0=i32:0 | FileCheck %s --match-full-lines
; CHECK: u0: 124
target triple = "dxilv1.0-pc-shadermodel6.0-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
entry:
  %texture = call target("dx.Texture", i32, 0, 0, 1, 2) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  br label %loop
loop:
  %x = phi float [ -1.0, %entry ], [ %right, %loop ]
  %digits = phi i32 [ 0, %entry ], [ %longer, %loop ]
  %whole = fptosi float %x to i32
  %offset = insertelement <2 x i32> zeroinitializer, i32 %whole, i32 0
  %texel = call i32 @llvm.dx.resource.load.level.i32(target("dx.Texture", i32, 0, 0, 1, 2) %texture, <2 x i32> <i32 1, i32 0>, i32 0, <2 x i32> %offset)
  %shifted = mul i32 %digits, 10
  %longer = add i32 %shifted, %texel
  %right = fadd fast float %x, 1.0
  %more = fcmp fast ole float %right, 1.0
  br i1 %more, label %loop, label %end
end:
  %out = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %out, i32 0)
  store i32 %longer, ptr %p
  ret void
}

declare i32 @llvm.dx.resource.load.level.i32(target("dx.Texture", i32, 0, 0, 1, 2), <2 x i32>, i32, <2 x i32>)
