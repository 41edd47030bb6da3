; The form of LLVM's main branch. What it gives is kept, and the rest is supplied.

; RUN: dxil-opt --legalize %s -o %t.dxil
; RUN: dxil-opt %t.dxil | FileCheck %s
; RUN: dxil-opt %t.dxil | %python %S/Inputs/signature.py | FileCheck %s --check-prefix=SIGNATURE

; It survives a single pass, as LLVM IR and as MLIR.
; RUN: dxil-opt --dxil-forward-loads %s -o %t.ll && dxil-opt --legalize %t.ll -o %t.again.dxil
; RUN: cmp %t.dxil %t.again.dxil
; RUN: dxil-opt --dxil-forward-loads %s -o %t.mlir && dxil-opt --legalize %t.mlir -o %t.again.dxil
; RUN: cmp %t.dxil %t.again.dxil

; SIGNATURE: in INDEX0 uint32 0.x constant
; SIGNATURE-NEXT: in TEXCOORD4,5 float32 7.zw centroid
; SIGNATURE-NEXT: in SV_SampleIndex0 uint32 none.x constant
; SIGNATURE-NEXT: out SV_Target1 float32 1.xy
; SIGNATURE-NEXT: out SV_Target2 float32 2.xy
; SIGNATURE-NEXT: out SV_StencilRef0 uint32 none.x

; CHECK: %[[ROW:.+]] = dxil.load_input {{.+}} element(0) column(0) : i32
; CHECK: %[[V:.+]] = dxil.load_input %[[ROW]], {{.+}} element(1) column(1) : f32
; A discarded pixel goes on to take its derivative.
; CHECK: dxil.discard
; CHECK-NEXT: %[[SLOPE:.+]] = dxil.deriv_coarse_x %[[V]]
; CHECK: dxil.store_output %{{.+}}, %[[SLOPE]] element(1) column(1)
; CHECK: %[[SAMPLE:.+]] = dxil.sample_index
; CHECK: dxil.store_output %{{.+}}, %[[SAMPLE]] element(2) column(0)

; DEFINE: %{edit} =
; DEFINE: %{refuse} = sed '/^;/!%{edit}' %s | not dxil-opt --legalize - 2>> %t.txt
; RUN: rm -f %t.txt
; REDEFINE: %{edit} = s/i32 1, i32 %row/i32 2, i32 %row/
; RUN: %{refuse}
; ERROR: error: !dx.semantic.signatures gives this entry no input with the number 2
; REDEFINE: %{edit} = s/i32 1, i32 %row/i32 %row, i32 0/
; RUN: %{refuse}
; ERROR: error: the number and the column of an input must be constants
; REDEFINE: %{edit} = s/i32 %row, i8 0/i32 2, i8 0/
; RUN: %{refuse}
; ERROR: error: the input 'TEXCOORD' has no row 2
; REDEFINE: %{edit} = s/i32 %row, i8 0/i32 %row, i8 1/
; RUN: %{refuse}
; ERROR: error: the input 'TEXCOORD' has no column 2
; REDEFINE: %{edit} = s/"INDEX", i32 5/"INDEX", i32 9/
; RUN: %{refuse}
; ERROR: error: the input 'INDEX' holds float32, not i32
; REDEFINE: %{edit} = s/"INDEX"/"SV_Index"/
; RUN: %{refuse}
; ERROR: error: in !dx.semantic.signatures, input 0 is named 'SV_Index', which is an unknown system value
; REDEFINE: %{edit} = s/i32 5, i32 20/i32 5, i32 14/
; RUN: %{refuse}
; ERROR: error: in !dx.semantic.signatures, output 1 has a kind that is not that of 'SV_StencilRef'
; REDEFINE: %{edit} = s/"INDEX", i32 5/"INDEX", i32 17/
; RUN: %{refuse}
; ERROR: error: in !dx.semantic.signatures, input 0 needs a name, a known type
; REDEFINE: %{edit} = s/"TEXCOORD"/"SV_InnerCoverage"/
; RUN: %{refuse}
; ERROR: error: in !dx.semantic.signatures, input 1 must be one uint without an index
; REDEFINE: %{edit} = s/{i32 4, i32 5}/{i32 4}/
; RUN: %{refuse}
; ERROR: error: in !dx.semantic.signatures, input 1 needs a semantic index for each row
; REDEFINE: %{edit} = s/i32 0, !"INDEX", //
; RUN: %{refuse}
; ERROR: error: in !dx.semantic.signatures, input 0 needs 13 fields
; REDEFINE: %{edit} = s/i32 7, i8 2/i32 7, i8 3/
; RUN: %{refuse}
; ERROR: error: {{.+}} 'TEXCOORD', which leaves the 32 rows of 4 columns
; RUN: FileCheck %s --check-prefix=ERROR --input-file=%t.txt

target triple = "dxilv1.0-pc-shadermodel6.0-pixel"

declare i32 @llvm.dx.load.input.i32(i32, i32, i8, i32)
declare void @llvm.dx.store.output.v2f32(i32, i32, i8, <2 x float>)

define void @main() "hlsl.shader"="pixel" {
  %row = call i32 @llvm.dx.load.input.i32(i32 0, i32 0, i8 0, i32 poison)
  %uv = call <2 x float> @llvm.dx.load.input.v2f32(i32 1, i32 %row, i8 0, i32 poison)
  %v = extractelement <2 x float> %uv, i32 1
  %isOutside = fcmp olt float %v, 0.0
  call void @llvm.dx.discard(i1 %isOutside)
  %slope = call fast float @llvm.dx.ddx.coarse.f32(float %v)
  %color = insertelement <2 x float> %uv, float %slope, i32 1
  call void @llvm.dx.store.output.v2f32(i32 0, i32 1, i8 0, <2 x float> %color)
  %sample = call i32 @llvm.dx.sample.index()
  call void @llvm.dx.store.output.i32(i32 1, i32 0, i8 0, i32 %sample)
  ret void
}

!dx.semantic.signatures = !{!0}
!0 = !{ptr @main, !{!1, !2}, !{!3, !4}}
!1 = !{i32 0, !"INDEX", i32 5, i32 0, !{i32 0}, i32 0, i32 1, i8 1, i32 -1, i8 -1, i8 0, i8 0, i32 0}
!2 = !{i32 1, !"TEXCOORD", i32 9, i32 0, !{i32 4, i32 5}, i32 3, i32 2, i8 2, i32 7, i8 2, i8 0, i8 0, i32 0}
!3 = !{i32 0, !"SV_Target", i32 9, i32 16, !{i32 1, i32 2}, i32 0, i32 2, i8 2, i32 1, i8 0, i8 0, i8 0, i32 0}
!4 = !{i32 1, !"SV_StencilRef", i32 5, i32 20, !{i32 0}, i32 0, i32 1, i8 1, i32 -1, i8 -1, i8 0, i8 0, i32 0}
