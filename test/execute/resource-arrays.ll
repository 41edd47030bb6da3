; RUN: %execute %s u2@1=i32:0*2 u3@1=i32:0*2 | FileCheck %s --match-full-lines
; RUN: %execute %s u2@1=i32:0*2 u3@1=i32:0*2 --profile=cs_6_6 | FileCheck %s --match-full-lines
; CHECK:      u2@1: 0 2
; CHECK-NEXT: u3@1: 1 3
target triple = "dxil-pc-shadermodel6.0-compute"
%Words = type target("dx.RawBuffer", i32, 1, 0)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %parity = and i32 %id, 1
  %index = call i32 @llvm.dx.resource.nonuniformindex(i32 %parity)
  %out = call %Words @llvm.dx.resource.handlefrombinding(i32 1, i32 2, i32 2, i32 %index, ptr null)
  %half = lshr i32 %id, 1
  %p = call ptr @llvm.dx.resource.getpointer(%Words %out, i32 %half)
  store i32 %id, ptr %p
  ret void
}
