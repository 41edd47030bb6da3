; RUN: %execute %s --groups=2 u0=f32:0.5,2,2 u1=f32:100 | FileCheck %s --match-full-lines
; CHECK: u0: 20.5 4 1
; CHECK: u1: 80

target triple = "dxilv1.6-pc-shadermodel6.6-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
  %i = call i32 @llvm.dx.flattened.thread.id.in.group()
  %count = add i32 %i, 1
  %x = uitofp i32 %count to float
  %floats = call target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %typed = call target("dx.TypedBuffer", float, 1, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %sum = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", float, 1, 0) %floats, i32 0)
  %most = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", float, 1, 0) %floats, i32 1)
  %least = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", float, 1, 0) %floats, i32 2)
  %rest = call ptr @llvm.dx.resource.getpointer(target("dx.TypedBuffer", float, 1, 0, 0) %typed, i32 0)
  atomicrmw fadd ptr %sum, float %x monotonic
  atomicrmw fmax ptr %most, float %x seq_cst
  atomicrmw fminimum ptr %least, float %x monotonic
  atomicrmw fsub ptr %rest, float %x monotonic
  ret void
}
