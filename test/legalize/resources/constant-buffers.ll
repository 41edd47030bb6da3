; RUN: dxil-opt %s --dxil-forward-handle-accesses --dxil-lower-resources --dxil-elim-vector --dxil-cleanup \
; RUN:   | FileCheck %s --implicit-check-not=cbuffer_load
target datalayout = "e-p:32:32-i64:64-v96:32"
target triple = "dxil-pc-shadermodel6.0-compute"

%Padded = type <{ float, target("dx.Padding", 12) }>
%Array = type <{ [2 x %Padded], float }>
%Layout = type <{ float, <3 x float>, %Array, target("dx.Padding", 4), double }>
%Handle = type target("dx.CBuffer", %Layout)

@buffer = global %Handle poison
@scale = external addrspace(2) global float
@color = external addrspace(2) global <3 x float>
@weights = external addrspace(2) global %Array
@exact = external addrspace(2) global double

; CHECK: dxil.resource @{{.+}} cbuffer constants space 0 register 3 count 1 {members = {{.+}}, size = 64

; CHECK-LABEL: @a_row_is_loaded_once(
; CHECK: %[[ROW:.+]]:4 = dxil.cbuffer_load_legacy {{.+}} : f32
; CHECK: llvm.br
; CHECK: llvm.fmul %[[ROW]]#0, %[[ROW]]#3
define float @a_row_is_loaded_once() {
  %h = call %Handle @llvm.dx.resource.handlefrombinding(i32 0, i32 3, i32 1, i32 0, ptr null)
  store %Handle %h, ptr @buffer
  %scale = load float, ptr addrspace(2) @scale
  br label %later
later:
  %color = load <3 x float>, ptr addrspace(2) @color
  %blue = extractelement <3 x float> %color, i32 2
  %r = fmul float %scale, %blue
  ret float %r
}

; CHECK-LABEL: @an_element_of_an_array_starts_a_row(
; CHECK: %[[ONE:.+]] = llvm.mlir.constant(1 : i32)
; CHECK: %[[INDEX:.+]] = llvm.add %arg0, %[[ONE]]
; CHECK: %[[ROW:.+]]:4 = dxil.cbuffer_load_legacy %{{.+}}, %[[INDEX]]
; CHECK: llvm.return %[[ROW]]#0
define float @an_element_of_an_array_starts_a_row(i32 %i) {
  %p = getelementptr %Padded, ptr addrspace(2) @weights, i32 %i
  %x = load float, ptr addrspace(2) %p
  ret float %x
}

; CHECK-LABEL: @a_lane_is_chosen_at_run_time(
; CHECK: dxil.cbuffer_load_legacy
; CHECK: llvm.icmp
define float @a_lane_is_chosen_at_run_time(i32 %i) {
  %p = getelementptr float, ptr addrspace(2) @color, i32 %i
  %x = load float, ptr addrspace(2) %p
  ret float %x
}

; CHECK-LABEL: @a_row_holds_two_doubles(
; CHECK: %[[THREE:.+]] = llvm.mlir.constant(3 : i32)
; CHECK: %[[ROW:.+]]:2 = dxil.cbuffer_load_legacy %{{.+}} : f64
; CHECK: llvm.return %[[ROW]]#1
define double @a_row_holds_two_doubles() {
  %x = load double, ptr addrspace(2) @exact
  ret double %x
}

!hlsl.cbs = !{!0}
!0 = !{ptr @buffer, ptr addrspace(2) @scale, ptr addrspace(2) @color, ptr addrspace(2) @weights, ptr addrspace(2) @exact}
