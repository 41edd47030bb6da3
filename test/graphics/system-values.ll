; Each system value that is read by an operation of its own, from LLVM IR straight to a container.
; DEFINE: %{compile} = dxil-opt --legalize %s -o %t.dxil
; DEFINE: %{pixel} = %{compile} --profile=ps_6_1 --entry=shade --outputs=SV_Target
; DEFINE: %{vertex} = %{compile} --profile=vs_6_8 --entry=place --outputs=SV_Position
; DEFINE: %{finds} = dxil-opt %t.dxil | FileCheck %s

; RUN: %{pixel} --inputs=SV_Coverage && %{finds} -DOP=coverage
; RUN: %{pixel} --inputs=SV_InnerCoverage && %{finds} -DOP=inner_coverage
; RUN: %{pixel} --inputs=SV_SampleIndex && %{finds} -DOP=sample_index
; RUN: %{pixel} --inputs=SV_ViewID && %{finds} -DOP=view_id
; RUN: %{vertex} --inputs=SV_ViewID && %{finds} -DOP=view_id
; RUN: %{vertex} --inputs=SV_StartVertexLocation && %{finds} -DOP=start_vertex_location
; RUN: %{vertex} --inputs=SV_StartInstanceLocation && %{finds} -DOP=start_instance_location

; CHECK: %[[VALUE:.+]] = dxil.[[OP]]
; CHECK: dxil.uitofp %[[VALUE]]

define float @shade(i32 %value) {
  %real = uitofp i32 %value to float
  ret float %real
}

define <4 x float> @place(i32 %value) {
  %real = uitofp i32 %value to float
  %position = insertelement <4 x float> zeroinitializer, float %real, i32 0
  ret <4 x float> %position
}
