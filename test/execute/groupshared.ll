; Each group has its own totals, which start from their initializers, and each thread its own table.
; RUN: %execute %s --groups=2 u0=f32:0*8 | FileCheck %s --match-full-lines
; CHECK: u0: 113.5 113.5 113.5 113.5 145.5 145.5 145.5 145.5
target triple = "dxil-pc-shadermodel6.0-compute"
%Floats = type target("dx.RawBuffer", float, 1, 0)

@count = internal addrspace(3) global i32 100
@real = internal addrspace(3) global float 0.5
@table = internal global [2 x i32] [i32 1, i32 1]

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %parity = and i32 %id, 1
  %entry = getelementptr i32, ptr @table, i32 %parity
  %one = load i32, ptr %entry
  store i32 1000, ptr %entry
  atomicrmw add ptr addrspace(3) @count, i32 %id monotonic
  %as.float = uitofp i32 %id to float
  atomicrmw fadd ptr addrspace(3) @real, float %as.float monotonic
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  %count = load i32, ptr addrspace(3) @count
  %real = load float, ptr addrspace(3) @real
  %more = add i32 %count, %one
  %whole = uitofp i32 %more to float
  %sum = fadd float %whole, %real
  %out = call %Floats @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(%Floats %out, i32 %id)
  store float %sum, ptr %p
  ret void
}
