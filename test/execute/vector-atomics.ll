; RUN: %execute %s u0=f16:1,2,0*4 u1=f32:1,9 | FileCheck %s --match-full-lines
; RUN: %execute %s u0=f16:1,2,0*4 u1=f32:1,9 --enable-16bit-types | FileCheck %s --match-full-lines
; Four threads update all lanes at once: in a buffer, in groupshared memory and in their own.
; CHECK: u0: 5 10 -4 -8 1 2
; CHECK: u1: 3 9

target triple = "dxilv1.6-pc-shadermodel6.6-compute"

@shared = addrspace(3) global <2 x half> undef
@own = internal global <2 x half> zeroinitializer

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
  %halves = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %floats = call target("dx.RawBuffer", <2 x float>, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %sum = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 1, 0) %halves, i32 0)
  %rest = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 1, 0) %halves, i32 4)
  %mine = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 1, 0) %halves, i32 8)
  %most = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", <2 x float>, 1, 0) %floats, i32 0)
  store <2 x half> zeroinitializer, ptr addrspace(3) @shared
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  atomicrmw fadd ptr %sum, <2 x half> <half 1.0, half 2.0> monotonic
  atomicrmw fsub ptr addrspace(3) @shared, <2 x half> <half 1.0, half 2.0> monotonic
  atomicrmw fadd ptr @own, <2 x half> <half 1.0, half 2.0> monotonic
  atomicrmw fmax ptr %most, <2 x float> <float 3.0, float 4.0> monotonic
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  %all = load <2 x half>, ptr addrspace(3) @shared
  %one = load <2 x half>, ptr @own
  store <2 x half> %all, ptr %rest
  store <2 x half> %one, ptr %mine
  ret void
}
