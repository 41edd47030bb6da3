; RUN: split-file %s %t
; DEFINE: %{bytes} = u0=u8:5,5,255,16,3,240,3,2,9,15,1,1,0*4
; RUN: %execute %t/buffer.ll %{bytes} | FileCheck %s --match-full-lines
; RUN: %execute %t/buffer.ll %{bytes} --enable-16bit-types | FileCheck %s --match-full-lines
; RUN: %execute %t/groupshared.ll %{bytes} | FileCheck %s --match-full-lines
; RUN: %execute %t/groupshared.ll %{bytes} --enable-16bit-types | FileCheck %s --match-full-lines
; RUN: %execute %t/stores.ll u0=u8:0*8 --schedules=24 | FileCheck %s --match-full-lines --check-prefix=STORES

; Four threads update each byte, and the half 10.0 is 0x4900.
; CHECK: u0: 15 251 240 31 12 4 247 254 1 15 2 7 0 73 9 1

; Each thread sees one thread's byte, never a mix of several.
; STORES: u0: 1 1 1 1 0 0 0 0

;--- buffer.ll
target triple = "dxilv1.6-pc-shadermodel6.6-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
  %i = call i32 @llvm.dx.flattened.thread.id.in.group()
  %thread = trunc i32 %i to i8
  %count = add i8 %thread, 1
  %bit = shl i8 1, %thread
  %notbit = xor i8 %bit, -1
  %h = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %bytes = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 1, 0) %h, i32 0)
  %add = getelementptr i8, ptr %bytes, i32 0
  atomicrmw add ptr %add, i8 %count monotonic
  %sub = getelementptr i8, ptr %bytes, i32 1
  atomicrmw sub ptr %sub, i8 %count monotonic
  %and = getelementptr i8, ptr %bytes, i32 2
  atomicrmw and ptr %and, i8 %notbit monotonic
  %or = getelementptr i8, ptr %bytes, i32 3
  atomicrmw or ptr %or, i8 %bit monotonic
  %xor = getelementptr i8, ptr %bytes, i32 4
  atomicrmw xor ptr %xor, i8 %bit monotonic
  %max = getelementptr i8, ptr %bytes, i32 5
  atomicrmw max ptr %max, i8 %count monotonic
  %min = getelementptr i8, ptr %bytes, i32 6
  atomicrmw min ptr %min, i8 %notbit monotonic
  %umax = getelementptr i8, ptr %bytes, i32 7
  atomicrmw umax ptr %umax, i8 %notbit monotonic
  %umin = getelementptr i8, ptr %bytes, i32 8
  atomicrmw umin ptr %umin, i8 %count monotonic
  %nand = getelementptr i8, ptr %bytes, i32 9
  atomicrmw nand ptr %nand, i8 -1 monotonic
  %uinc_wrap = getelementptr i8, ptr %bytes, i32 10
  atomicrmw uinc_wrap ptr %uinc_wrap, i8 2 monotonic
  %xchg = getelementptr i8, ptr %bytes, i32 11
  atomicrmw xchg ptr %xchg, i8 7 monotonic
  %halves = getelementptr i8, ptr %bytes, i32 12
  %amount = uitofp i8 %count to half
  atomicrmw fadd ptr %halves, half %amount monotonic
  %lock = getelementptr i8, ptr %bytes, i32 14
  %outcome = cmpxchg ptr %lock, i8 0, i8 9 monotonic monotonic
  %won = extractvalue { i8, i1 } %outcome, 1
  %win = zext i1 %won to i8
  %winners = getelementptr i8, ptr %bytes, i32 15
  atomicrmw add ptr %winners, i8 %win monotonic
  ret void
}

;--- groupshared.ll
target triple = "dxilv1.6-pc-shadermodel6.6-compute"

@bytes = internal addrspace(3) global [16 x i8] undef

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
  %i = call i32 @llvm.dx.flattened.thread.id.in.group()
  %thread = trunc i32 %i to i8
  %count = add i8 %thread, 1
  %bit = shl i8 1, %thread
  %notbit = xor i8 %bit, -1
  %h = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %offset = shl i32 %i, 2
  %outside = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 1, 0) %h, i32 %offset)
  %inside = getelementptr i32, ptr addrspace(3) @bytes, i32 %i
  %before = load i32, ptr %outside
  store i32 %before, ptr addrspace(3) %inside
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  %add = getelementptr i8, ptr addrspace(3) @bytes, i32 0
  atomicrmw add ptr addrspace(3) %add, i8 %count monotonic
  %sub = getelementptr i8, ptr addrspace(3) @bytes, i32 1
  atomicrmw sub ptr addrspace(3) %sub, i8 %count monotonic
  %and = getelementptr i8, ptr addrspace(3) @bytes, i32 2
  atomicrmw and ptr addrspace(3) %and, i8 %notbit monotonic
  %or = getelementptr i8, ptr addrspace(3) @bytes, i32 3
  atomicrmw or ptr addrspace(3) %or, i8 %bit monotonic
  %xor = getelementptr i8, ptr addrspace(3) @bytes, i32 4
  atomicrmw xor ptr addrspace(3) %xor, i8 %bit monotonic
  %max = getelementptr i8, ptr addrspace(3) @bytes, i32 5
  atomicrmw max ptr addrspace(3) %max, i8 %count monotonic
  %min = getelementptr i8, ptr addrspace(3) @bytes, i32 6
  atomicrmw min ptr addrspace(3) %min, i8 %notbit monotonic
  %umax = getelementptr i8, ptr addrspace(3) @bytes, i32 7
  atomicrmw umax ptr addrspace(3) %umax, i8 %notbit monotonic
  %umin = getelementptr i8, ptr addrspace(3) @bytes, i32 8
  atomicrmw umin ptr addrspace(3) %umin, i8 %count monotonic
  %nand = getelementptr i8, ptr addrspace(3) @bytes, i32 9
  atomicrmw nand ptr addrspace(3) %nand, i8 -1 monotonic
  %uinc_wrap = getelementptr i8, ptr addrspace(3) @bytes, i32 10
  atomicrmw uinc_wrap ptr addrspace(3) %uinc_wrap, i8 2 monotonic
  %xchg = getelementptr i8, ptr addrspace(3) @bytes, i32 11
  atomicrmw xchg ptr addrspace(3) %xchg, i8 7 monotonic
  %halves = getelementptr i8, ptr addrspace(3) @bytes, i32 12
  %amount = uitofp i8 %count to half
  atomicrmw fadd ptr addrspace(3) %halves, half %amount monotonic
  %lock = getelementptr i8, ptr addrspace(3) @bytes, i32 14
  %outcome = cmpxchg ptr addrspace(3) %lock, i8 0, i8 9 monotonic monotonic
  %won = extractvalue { i8, i1 } %outcome, 1
  %win = zext i1 %won to i8
  %winners = getelementptr i8, ptr addrspace(3) @bytes, i32 15
  atomicrmw add ptr addrspace(3) %winners, i8 %win monotonic
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  %after = load i32, ptr addrspace(3) %inside
  store i32 %after, ptr %outside
  ret void
}

;--- stores.ll
target triple = "dxilv1.6-pc-shadermodel6.6-compute"

@winner = internal addrspace(3) global i8 undef

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
  %i = call i32 @llvm.dx.flattened.thread.id.in.group()
  %thread = trunc i32 %i to i8
  %bit = shl i8 1, %thread
  %h = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %last = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 1, 0) %h, i32 7)
  store atomic i8 %bit, ptr addrspace(3) @winner monotonic, align 1
  store volatile i8 %bit, ptr %last
  %shared = load atomic i8, ptr addrspace(3) @winner monotonic, align 1
  %buffer = load atomic i8, ptr %last monotonic, align 1
  %first = call i8 @llvm.ctpop.i8(i8 %shared)
  %second = call i8 @llvm.ctpop.i8(i8 %buffer)
  %both = mul i8 %first, %second
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  store i8 0, ptr %last
  %verdict = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 1, 0) %h, i32 %i)
  store i8 %both, ptr %verdict
  ret void
}
