; What a shader demands of the device, beyond the types in its input.
; RUN: split-file %s %t
; DEFINE: %{name} =
; DEFINE: %{features} = dxil-opt --legalize --profile=lib_6_3 %t/%{name}.ll -o %t/%{name}.dxil \
; DEFINE:   && obj2yaml %t/%{name}.dxil | FileCheck %s --implicit-check-not=': true'

; REDEFINE: %{name} = doubles
; RUN: %{features} --check-prefix=DOUBLES
; REDEFINE: %{name} = fma
; RUN: %{features} --check-prefix=DOUBLES
; REDEFINE: %{name} = root
; RUN: %{features} --check-prefixes=DOUBLES,EXTENSIONS
; REDEFINE: %{name} = words
; RUN: %{features} --check-prefix=NOTHING

; DOUBLES:    Doubles: true
; EXTENSIONS: DX11_1_DoubleExtensions: true
; NOTHING:    Name: SFI0

;--- doubles.ll
define half @f(double %a, double %b, i32 %n) {
  %x0 = fneg double %a
  %x1 = call double @llvm.fabs(double %x0)
  %x2 = call double @llvm.floor(double %x1)
  %x3 = call double @llvm.ceil(double %x2)
  %x4 = call double @llvm.trunc(double %x3)
  %x5 = call double @llvm.round(double %x4)
  %x6 = call double @llvm.roundeven(double %x5)
  %x7 = call double @llvm.dx.frac(double %x6)
  %signed = call double @llvm.copysign(double %x7, double %b)
  %larger = call double @llvm.maximum(double %signed, double %b)
  %scaled = call double @llvm.ldexp(double %larger, i32 %n)
  %parts = call { double, i32 } @llvm.frexp(double %scaled)
  %fraction = extractvalue { double, i32 } %parts, 0
  %rest = frem double %fraction, %b
  %words = bitcast double %rest to <2 x i32>
  %swapped = shufflevector <2 x i32> %words, <2 x i32> poison, <2 x i32> <i32 1, i32 0>
  %joined = bitcast <2 x i32> %swapped to double
  %is.nan = call i1 @llvm.is.fpclass(double %joined, i32 3)
  %chosen = select i1 %is.nan, double %a, double %joined
  %r = fptrunc double %chosen to half
  ret half %r
}

;--- fma.ll
define float @f(float %a, float %b, float %c) {
  %r = call float @llvm.fma(float %a, float %b, float %c)
  ret float %r
}

;--- root.ll
define double @f(double %a) {
  %r = call double @llvm.sqrt(double %a)
  ret double %r
}

;--- words.ll
define float @f(float %a, half %h, i24 %n) {
  %product = call { i24, i1 } @llvm.smul.with.overflow(i24 %n, i24 %n)
  %overflows = extractvalue { i24, i1 } %product, 1
  %fused = call half @llvm.fma(half %h, half %h, half %h)
  %b = fpext half %fused to float
  %rest = frem float %a, %b
  %r = select i1 %overflows, float %a, float %rest
  ret float %r
}
