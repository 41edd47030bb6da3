; RUN: dxil-opt %s --dxil-lower-resources --dxil-cleanup | dxil-opt --only-rule=ClampBias | FileCheck %s
; RUN: dxil-opt %s --legalize -o %t.dxil
target triple = "dxilv1.8-pc-shadermodel6.8-library"

%Texture = type target("dx.Texture", float, 0, 0, 0, 2)
%Sampler = type target("dx.Sampler", 0)

; CHECK-LABEL: @sixteen_is_too_high(
; CHECK:       %[[BIAS:.+]] = llvm.mlir.constant(1.599000e+01 : f32)
; CHECK:       dxil.sample_bias {{.+}}, %[[BIAS]], %{{[^,]+}} : f32
define float @sixteen_is_too_high(float %x) {
  %t = call %Texture @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %s = call %Sampler @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %r = call float @llvm.dx.resource.samplebias(%Texture %t, %Sampler %s, <2 x float> zeroinitializer, float 16.0, <2 x i32> zeroinitializer)
  ret float %r
}

; CHECK-LABEL: @a_folded_bias_is_clamped_too(
; CHECK:       %[[BIAS:.+]] = llvm.mlir.constant(-1.600000e+01 : f32)
; CHECK:       dxil.sample_bias {{.+}}, %[[BIAS]], %{{[^,]+}} : f32
define float @a_folded_bias_is_clamped_too(float %x) {
  %t = call %Texture @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %s = call %Sampler @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %bias = select i1 true, float -20.0, float %x
  %r = call float @llvm.dx.resource.samplebias(%Texture %t, %Sampler %s, <2 x float> zeroinitializer, float %bias, <2 x i32> zeroinitializer)
  ret float %r
}

; CHECK-LABEL: @a_bias_in_range_stays(
; CHECK:       %[[BIAS:.+]] = llvm.mlir.constant(-1.550000e+01 : f32)
; CHECK:       dxil.sample_bias {{.+}}, %[[BIAS]], %{{[^,]+}} : f32
define float @a_bias_in_range_stays(float %x) {
  %t = call %Texture @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %s = call %Sampler @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %r = call float @llvm.dx.resource.samplebias(%Texture %t, %Sampler %s, <2 x float> zeroinitializer, float -15.5, <2 x i32> zeroinitializer)
  ret float %r
}

; CHECK-LABEL: @a_run_time_bias_stays(
; CHECK-SAME:  %[[BIAS:.+]]: f32
; CHECK:       dxil.sample_bias {{.+}}, %[[BIAS]], %{{[^,]+}} : f32
define float @a_run_time_bias_stays(float %x) {
  %t = call %Texture @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %s = call %Sampler @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %r = call float @llvm.dx.resource.samplebias(%Texture %t, %Sampler %s, <2 x float> zeroinitializer, float %x, <2 x i32> zeroinitializer)
  ret float %r
}
