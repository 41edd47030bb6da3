; Other triples keep tables in address spaces that mean something else in DXIL.
; RUN: %execute %s u0=i32:0*16 --profile=cs_6_0 | FileCheck %s --match-full-lines
; CHECK: u0: 10 20 30 40 10 2 30 4 3 7 3 7 5 6 7 8
target triple = "spir64"

%Words = type target("dx.RawBuffer", <4 x i32>, 1, 0)
@tens = addrspace(2) constant [4 x i32] [i32 10, i32 20, i32 30, i32 40]
@ones = addrspace(2) constant [4 x i32] [i32 1, i32 2, i32 3, i32 4]
@never_written = addrspace(1) global [4 x i8] c"\05\06\07\08"

define internal void @put(i32 %row, i32 %i, i32 %x) {
  %h = call %Words @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(%Words %h, i32 %row)
  %q = getelementptr i32, ptr %p, i32 %i
  store i32 %x, ptr %q
  ret void
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
  %i = call i32 @llvm.dx.thread.id(i32 0)
  %ten = getelementptr i32, ptr addrspace(2) @tens, i32 %i
  %indexed = load i32, ptr addrspace(2) %ten
  call void @put(i32 0, i32 %i, i32 %indexed)

  %odd = trunc i32 %i to i1
  %table = select i1 %odd, ptr addrspace(2) @ones, ptr addrspace(2) @tens
  %either = getelementptr i32, ptr addrspace(2) %table, i32 %i
  %chosen = load i32, ptr addrspace(2) %either
  call void @put(i32 1, i32 %i, i32 %chosen)

  %half = and i32 %i, 1
  %two = getelementptr <2 x i32>, ptr addrspace(2) @ones, i32 %half
  %pair = load <2 x i32>, ptr addrspace(2) %two, align 4
  %sum = call i32 @llvm.vector.reduce.add(<2 x i32> %pair)
  call void @put(i32 2, i32 %i, i32 %sum)

  %device = getelementptr i8, ptr addrspace(1) @never_written, i32 %i
  %byte = load i8, ptr addrspace(1) %device
  %word = zext i8 %byte to i32
  call void @put(i32 3, i32 %i, i32 %word)
  ret void
}
