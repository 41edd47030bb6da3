; RUN: dxil-opt --only-rule=LaneIndex,FoldConstants %s --emit=llvm | FileCheck %s
; RUN: dxil-opt --legalize %s -o %t.dxil

target triple = "dxilv1.9-pc-shadermodel6.9-library"

; CHECK-LABEL: @run_time_index(
; CHECK:       [[I:%.+]] = trunc i64 %i to i32
; CHECK:       insertelement <4 x float> %v, float 1.0{{.*}}, i32 [[I]]
; CHECK:       [[J:%.+]] = zext i1 %j to i32
; CHECK:       extractelement <4 x float> %{{.+}}, i32 [[J]]
define float @run_time_index(<4 x float> %v, i64 %i, i1 %j) {
  %w = insertelement <4 x float> %v, float 1.0, i64 %i
  %r = extractelement <4 x float> %w, i1 %j
  ret float %r
}

; CHECK-LABEL: @constant_index(
; CHECK-NEXT:  extractelement <4 x float> %v, i32 2
define float @constant_index(<4 x float> %v) {
  %r = extractelement <4 x float> %v, i64 2
  ret float %r
}
