; The host's frem is exact, so the values mean something only if none is left.
; RUN: split-file %s %t.d
; RUN: dxil-opt %t.d/strict.ll --only-rule=ExactRemainder,RebuildWhole --profile=lib_6_3 --emit=llvm \
; RUN:   | FileCheck %s --check-prefixes=CHECK,FROZEN --implicit-check-not='= frem'
; RUN: dxil-opt %t.d/strict.ll --legalize --profile=lib_6_9 --enable-16bit-types --emit=llvm \
; RUN:   | FileCheck %s --implicit-check-not='= frem' --implicit-check-not='i64 %'
; RUN: %same-values %t.d/strict.ll
; RUN: %same-values %t.d/strict.ll --enable-16bit-types --profile=lib_6_9
; RUN: dxil-opt %t.d/approximate.ll --only-rule=ExactRemainder --dxil-keep-floats-strict --emit=llvm \
; RUN:   | FileCheck %s --check-prefix=KEPT

;--- strict.ll
; CHECK-LABEL: @of_half(
; CHECK: urem i32
define half @of_half(half %a, half %b) {
  %r = frem half %a, %b
  ret half %r
}

; CHECK-LABEL: @of_float(
; FROZEN-COUNT-2: freeze i32
; CHECK: urem i32
define float @of_float(float %a, float %b) {
  %r = frem float %a, %b
  ret float %r
}

; CHECK-LABEL: @of_double(
; FROZEN-COUNT-2: freeze double
; CHECK: fsub double
define double @of_double(double %a, double %b) {
  %r = frem double %a, %b
  ret double %r
}

; Without their exponents, both are subnormal.
define float @of_subnormals(i24 %a, i12 %b) {
  %m = zext i24 %a to i32
  %n = zext i12 %b to i32
  %x = bitcast i32 %m to float
  %y = bitcast i32 %n to float
  %r = frem float %x, %y
  ret float %r
}

; CHECK-LABEL: @of_lanes(
; CHECK-COUNT-2: urem i32
define { float, float } @of_lanes(float %a, float %b) {
  %first = insertelement <2 x float> poison, float %a, i32 0
  %both = insertelement <2 x float> %first, float %b, i32 1
  %rests = frem <2 x float> %both, <float 3.0, float 0.625>
  %x = extractelement <2 x float> %rests, i32 0
  %y = extractelement <2 x float> %rests, i32 1
  %partial = insertvalue { float, float } poison, float %x, 0
  %r = insertvalue { float, float } %partial, float %y, 1
  ret { float, float } %r
}

;--- approximate.ll
; KEPT: frem afn float %a, %b
define float @approximate(float %a, float %b) {
  %r = frem afn float %a, %b
  ret float %r
}
