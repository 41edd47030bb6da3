; RUN: %execute %s u0=f32:1..6 u1=f64:0.5,1e300 u1.stride=8 u2=i32:0*2 | FileCheck %s --match-full-lines
; A store to one channel keeps the others.
; CHECK:      u0: 1 4 3 4 10 6
; A double moves as two words.
; CHECK-NEXT: u1: 0.25 5.0000000000000003e+299
; CHECK-NEXT: u2: 2 2
target triple = "dxil-pc-shadermodel6.0-compute"
%Triples = type target("dx.TypedBuffer", <3 x float>, 1, 0, 0)
%Doubles = type target("dx.TypedBuffer", double, 1, 0, 0)
%Words = type target("dx.RawBuffer", i32, 1, 0)

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="2,1,1" {
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %triples = call %Triples @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %triple = call ptr @llvm.dx.resource.getpointer(%Triples %triples, i32 %id)
  %p = getelementptr float, ptr %triple, i32 1
  %channel = load float, ptr %p
  %doubled = fmul float %channel, 2.0
  store float %doubled, ptr %p

  %doubles = call %Doubles @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %q = call ptr @llvm.dx.resource.getpointer(%Doubles %doubles, i32 %id)
  %double = load double, ptr %q
  %halved = fmul double %double, 0.5
  store double %halved, ptr %q

  %count = call i32 @llvm.dx.resource.getdimensions.x(%Triples %triples)
  %counts = call %Words @llvm.dx.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr null)
  %r = call ptr @llvm.dx.resource.getpointer(%Words %counts, i32 %id)
  store i32 %count, ptr %r
  ret void
}
