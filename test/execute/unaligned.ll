; DEFINE: %{run} = %execute %s t0=u8:1..32 u0=u8:0*64
; RUN: %{run} | FileCheck %s --match-full-lines
; RUN: %{run} --enable-16bit-types | FileCheck %s --match-full-lines
; RUN: %{run} --profile=cs_6_0 | FileCheck %s --match-full-lines
; Thread i copies 14 bytes from address i to address 15 i.
; CHECK: u0: 1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 2 3 4 5 6 7 8 9 10 11 12 13 14 15 0 3 4 5 6 7 8 9 10 11 12 13 14 15 16 0 4 5 6 7 8 9 10 11 12 13 14 15 16 17 0 0 0 0 0

target triple = "dxilv1.6-pc-shadermodel6.6-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
  %i = call i32 @llvm.dx.flattened.thread.id.in.group()
  %there = mul i32 %i, 15
  %in = call target("dx.RawBuffer", i8, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %from = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 0, 0) %in, i32 %i)
  %to = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 1, 0) %out, i32 %there)
  %value = load <{ float, i64, i16 }>, ptr %from, align 1
  store <{ float, i64, i16 }> %value, ptr %to, align 1
  ret void
}
