; Each thread gives weights[id] * color[id] + exact. The 9s are padding.
; RUN: %execute %s b3=f32:9,2,3,4,10,9*3,20,9*3,30,9,0,1.875 u0=f32:0*3 | FileCheck %s --match-full-lines
; CHECK: u0: 21 61 121
target datalayout = "e-p:32:32-i64:64-v96:32"
target triple = "dxil-pc-shadermodel6.0-compute"
%Padded = type <{ float, target("dx.Padding", 12) }>
%Array = type <{ [2 x %Padded], float }>
%Layout = type <{ float, <3 x float>, %Array, target("dx.Padding", 4), double }>
%Constants = type target("dx.CBuffer", %Layout)
%Floats = type target("dx.RawBuffer", float, 1, 0)

@buffer = global %Constants poison
@unused = external addrspace(2) global float
@color = external addrspace(2) global <3 x float>
@weights = external addrspace(2) global %Array
@exact = external addrspace(2) global double

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="3,1,1" {
  %constants = call %Constants @llvm.dx.resource.handlefrombinding(i32 0, i32 3, i32 1, i32 0, ptr null)
  store %Constants %constants, ptr @buffer
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %in.row = getelementptr %Padded, ptr addrspace(2) @weights, i32 %id
  %weight = load float, ptr addrspace(2) %in.row
  %in.lane = getelementptr float, ptr addrspace(2) @color, i32 %id
  %channel = load float, ptr addrspace(2) %in.lane
  %exact = load double, ptr addrspace(2) @exact
  %addend = fptrunc double %exact to float
  %result = call float @llvm.fmuladd(float %weight, float %channel, float %addend)
  %out = call %Floats @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(%Floats %out, i32 %id)
  store float %result, ptr %p
  ret void
}

!hlsl.cbs = !{!0}
!0 = !{ptr @buffer, ptr addrspace(2) @unused, ptr addrspace(2) @color, ptr addrspace(2) @weights, ptr addrspace(2) @exact}
