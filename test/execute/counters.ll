; Each thread consumes an element, and appends one. No two get the same place.
; RUN: %execute %s u0=i32:1..5 u0.counter=4 u1=i32:0*5 u1.counter=1 | FileCheck %s --match-full-lines
; CHECK:      u0: 1 -2 -3 -4 5
; CHECK-NEXT: u0.counter: 1
; CHECK-NEXT: u1: 0 7 7 7 0
; CHECK-NEXT: u1.counter: 4
target triple = "dxil-pc-shadermodel6.0-compute"
%Words = type target("dx.RawBuffer", i32, 1, 0)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="3,1,1" {
  %in = call %Words @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %taken = call i32 @llvm.dx.resource.updatecounter(%Words %in, i8 -1)
  %p = call ptr @llvm.dx.resource.getpointer(%Words %in, i32 %taken)
  %x = load i32, ptr %p
  %negated = sub i32 0, %x
  store i32 %negated, ptr %p
  %out = call %Words @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %free = call i32 @llvm.dx.resource.updatecounter(%Words %out, i8 1)
  %q = call ptr @llvm.dx.resource.getpointer(%Words %out, i32 %free)
  store i32 7, ptr %q
  ret void
}
