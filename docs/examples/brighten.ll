; A compute shader that brightens RGBA8 pixels. DXIL has no bytes, no vectors,
; no saturating addition and no pointers into buffers.
target triple = "dxilv1.0-pc-shadermodel6.0-compute"

@name = private constant [7 x i8] c"Pixels\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="64,1,1" {
  %pixels = call target("dx.RawBuffer", i32, 1, 0)
      @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %pixel = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %pixels, i32 %id)
  %word = load i32, ptr %pixel
  %bytes = bitcast i32 %word to <4 x i8>
  %brighter = call <4 x i8> @llvm.uadd.sat(<4 x i8> %bytes, <4 x i8> <i8 40, i8 40, i8 40, i8 0>)
  %result = bitcast <4 x i8> %brighter to i32
  store i32 %result, ptr %pixel
  ret void
}
