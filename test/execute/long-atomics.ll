; RUN: %execute %s u0=u32:0*4 | FileCheck %s --match-full-lines
; Each is 1000 times the key's high word, 100 times the counter, and a neighbour's number.
; CHECK: u0: 1403 1402 1401 1400

target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%Scratch = type { [2 x i64], [4 x i32], i32 }
@scratch = internal addrspace(3) global %Scratch zeroinitializer

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
  %i = call i32 @llvm.dx.flattened.thread.id.in.group()
  %half = and i32 %i, 1
  %other = sub i32 3, %i
  %key = getelementptr %Scratch, ptr addrspace(3) @scratch, i32 0, i32 0, i32 %half
  %own = getelementptr %Scratch, ptr addrspace(3) @scratch, i32 0, i32 1, i32 %i
  %neighbour = getelementptr %Scratch, ptr addrspace(3) @scratch, i32 0, i32 1, i32 %other
  %counter = getelementptr %Scratch, ptr addrspace(3) @scratch, i32 0, i32 2
  store i32 %i, ptr addrspace(3) %own
  atomicrmw add ptr addrspace(3) %key, i64 2147483648 monotonic
  atomicrmw add ptr addrspace(3) %counter, i32 100 monotonic
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  %long = load atomic i64, ptr addrspace(3) %key monotonic, align 8
  %shifted = lshr i64 %long, 32
  %high = trunc i64 %shifted to i32
  %thousands = mul i32 %high, 1000
  %hundreds = load i32, ptr addrspace(3) %counter
  %ones = load i32, ptr addrspace(3) %neighbour
  %most = add i32 %thousands, %hundreds
  %sum = add i32 %most, %ones
  %out = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %out, i32 %i)
  store i32 %sum, ptr %p
  ret void
}
