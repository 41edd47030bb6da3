; RUN: %execute %s t0=u32:10 t1=u32:20 t2=u32:30 t3=u32:40 u0=u32:0,1,1,0 | FileCheck %s --match-full-lines
; RUN: sed 's/store i32 %layer, \(.*\)/atomicrmw xchg \1, i32 %layer monotonic/' %s > %t.ll
; RUN: %execute %t.ll t0=u32:10 t1=u32:20 t2=u32:30 t3=u32:40 u0=u32:0,1,1,0 | FileCheck %s --match-full-lines
; CHECK: u0: 10 30 20 40

target triple = "dxilv1.6-pc-shadermodel6.6-compute"

@copy = internal addrspace(3) global [4 x i32] undef

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
  %i = call i32 @llvm.dx.flattened.thread.id.in.group()
  %layers = alloca [2 x i32]
  %second = getelementptr i32, ptr %layers, i32 1
  %marked = call i32 @llvm.dx.resource.nonuniformindex(i32 %i)
  %mirrored = sub i32 3, %marked
  store i32 %marked, ptr %layers
  store i32 %mirrored, ptr %second
  %out = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %out, i32 %i)
  %which = load i32, ptr %p
  %chosen = getelementptr i32, ptr %layers, i32 %which
  %layer = load i32, ptr %chosen
  %own = getelementptr i32, ptr addrspace(3) @copy, i32 %i
  store i32 %layer, ptr addrspace(3) %own
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  %index = load i32, ptr addrspace(3) %own
  %table = call target("dx.TypedBuffer", i32, 0, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 4, i32 %index, ptr null)
  %q = call ptr @llvm.dx.resource.getpointer(target("dx.TypedBuffer", i32, 0, 0, 0) %table, i32 0)
  %x = load i32, ptr %q
  store i32 %x, ptr %p
  ret void
}
