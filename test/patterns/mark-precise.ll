; RUN: split-file %s %t
; RUN: dxil-opt %t/each.ll --only-rule=MarkPrecise --dxil-keep-floats-strict | FileCheck %s --check-prefix=EACH
; RUN: dxil-opt %t/calls.ll --legalize --emit=llvm | FileCheck %s
; RUN: dxil-opt %t/calls.ll --legalize -o %t/calls.dxil

; EACH-LABEL: @strict(
; EACH-COUNT-68: dxil.precise
; EACH-LABEL: @fast_or_on_integers(
; EACH-NOT: dxil.precise

;--- each.ll
define void @strict(float %x, i32 %n, half %h, <2 x float> %v) {
  %fabs = call float @llvm.fabs(float %x)
  call void (...) @use(float %fabs)
  %ceil = call float @llvm.ceil(float %x)
  call void (...) @use(float %ceil)
  %floor = call float @llvm.floor(float %x)
  call void (...) @use(float %floor)
  %trunc = call float @llvm.trunc(float %x)
  call void (...) @use(float %trunc)
  %round = call float @llvm.round(float %x)
  call void (...) @use(float %round)
  %roundeven = call float @llvm.roundeven(float %x)
  call void (...) @use(float %roundeven)
  %rint = call float @llvm.rint(float %x)
  call void (...) @use(float %rint)
  %nearbyint = call float @llvm.nearbyint(float %x)
  call void (...) @use(float %nearbyint)
  %sqrt = call float @llvm.sqrt(float %x)
  call void (...) @use(float %sqrt)
  %exp = call float @llvm.exp(float %x)
  call void (...) @use(float %exp)
  %exp2 = call float @llvm.exp2(float %x)
  call void (...) @use(float %exp2)
  %exp10 = call float @llvm.exp10(float %x)
  call void (...) @use(float %exp10)
  %log = call float @llvm.log(float %x)
  call void (...) @use(float %log)
  %log2 = call float @llvm.log2(float %x)
  call void (...) @use(float %log2)
  %log10 = call float @llvm.log10(float %x)
  call void (...) @use(float %log10)
  %sin = call float @llvm.sin(float %x)
  call void (...) @use(float %sin)
  %cos = call float @llvm.cos(float %x)
  call void (...) @use(float %cos)
  %tan = call float @llvm.tan(float %x)
  call void (...) @use(float %tan)
  %asin = call float @llvm.asin(float %x)
  call void (...) @use(float %asin)
  %acos = call float @llvm.acos(float %x)
  call void (...) @use(float %acos)
  %atan = call float @llvm.atan(float %x)
  call void (...) @use(float %atan)
  %sinh = call float @llvm.sinh(float %x)
  call void (...) @use(float %sinh)
  %cosh = call float @llvm.cosh(float %x)
  call void (...) @use(float %cosh)
  %tanh = call float @llvm.tanh(float %x)
  call void (...) @use(float %tanh)
  %dx.frac = call float @llvm.dx.frac(float %x)
  call void (...) @use(float %dx.frac)
  %dx.rsqrt = call float @llvm.dx.rsqrt(float %x)
  call void (...) @use(float %dx.rsqrt)
  %dx.saturate = call float @llvm.dx.saturate(float %x)
  call void (...) @use(float %dx.saturate)
  %dx.normalize = call float @llvm.dx.normalize(float %x)
  call void (...) @use(float %dx.normalize)
  %dx.ddx.coarse = call float @llvm.dx.ddx.coarse(float %x)
  call void (...) @use(float %dx.ddx.coarse)
  %dx.ddy.coarse = call float @llvm.dx.ddy.coarse(float %x)
  call void (...) @use(float %dx.ddy.coarse)
  %dx.ddx.fine = call float @llvm.dx.ddx.fine(float %x)
  call void (...) @use(float %dx.ddx.fine)
  %dx.ddy.fine = call float @llvm.dx.ddy.fine(float %x)
  call void (...) @use(float %dx.ddy.fine)
  %dx.wave.reduce.sum = call float @llvm.dx.wave.reduce.sum(float %x)
  call void (...) @use(float %dx.wave.reduce.sum)
  %dx.wave.reduce.min = call float @llvm.dx.wave.reduce.min(float %x)
  call void (...) @use(float %dx.wave.reduce.min)
  %dx.wave.reduce.max = call float @llvm.dx.wave.reduce.max(float %x)
  call void (...) @use(float %dx.wave.reduce.max)
  %dx.wave.product = call float @llvm.dx.wave.product(float %x)
  call void (...) @use(float %dx.wave.product)
  %dx.wave.prefix.sum = call float @llvm.dx.wave.prefix.sum(float %x)
  call void (...) @use(float %dx.wave.prefix.sum)
  %dx.wave.prefix.product = call float @llvm.dx.wave.prefix.product(float %x)
  call void (...) @use(float %dx.wave.prefix.product)
  %maxnum = call float @llvm.maxnum(float %x, float %x)
  call void (...) @use(float %maxnum)
  %minnum = call float @llvm.minnum(float %x, float %x)
  call void (...) @use(float %minnum)
  %maximum = call float @llvm.maximum(float %x, float %x)
  call void (...) @use(float %maximum)
  %minimum = call float @llvm.minimum(float %x, float %x)
  call void (...) @use(float %minimum)
  %maximumnum = call float @llvm.maximumnum(float %x, float %x)
  call void (...) @use(float %maximumnum)
  %minimumnum = call float @llvm.minimumnum(float %x, float %x)
  call void (...) @use(float %minimumnum)
  %pow = call float @llvm.pow(float %x, float %x)
  call void (...) @use(float %pow)
  %atan2 = call float @llvm.atan2(float %x, float %x)
  call void (...) @use(float %atan2)
  %fma = call float @llvm.fma(float %x, float %x, float %x)
  call void (...) @use(float %fma)
  %fmuladd = call float @llvm.fmuladd(float %x, float %x, float %x)
  call void (...) @use(float %fmuladd)
  %dx.nclamp = call float @llvm.dx.nclamp(float %x, float %x, float %x)
  call void (...) @use(float %dx.nclamp)
  %powi = call float @llvm.powi(float %x, i32 %n)
  call void (...) @use(float %powi)
  %is.fpclass = call i1 @llvm.is.fpclass(float %x, i32 3)
  call void (...) @use(i1 %is.fpclass)
  %dx.isinf = call i1 @llvm.dx.isinf(float %x)
  call void (...) @use(i1 %dx.isinf)
  %dx.isnan = call i1 @llvm.dx.isnan(float %x)
  call void (...) @use(i1 %dx.isnan)
  %lround = call i64 @llvm.lround(float %x)
  call void (...) @use(i64 %lround)
  %llround = call i64 @llvm.llround(float %x)
  call void (...) @use(i64 %llround)
  %lrint = call i64 @llvm.lrint(float %x)
  call void (...) @use(i64 %lrint)
  %llrint = call i64 @llvm.llrint(float %x)
  call void (...) @use(i64 %llrint)
  %sincos = call { float, float } @llvm.sincos(float %x)
  call void (...) @use({ float, float } %sincos)
  %modf = call { float, float } @llvm.modf(float %x)
  call void (...) @use({ float, float } %modf)
  %vector.reduce.fmax = call float @llvm.vector.reduce.fmax(<2 x float> %v)
  call void (...) @use(float %vector.reduce.fmax)
  %vector.reduce.fmin = call float @llvm.vector.reduce.fmin(<2 x float> %v)
  call void (...) @use(float %vector.reduce.fmin)
  %vector.reduce.fmaximum = call float @llvm.vector.reduce.fmaximum(<2 x float> %v)
  call void (...) @use(float %vector.reduce.fmaximum)
  %vector.reduce.fminimum = call float @llvm.vector.reduce.fminimum(<2 x float> %v)
  call void (...) @use(float %vector.reduce.fminimum)
  %dx.fdot = call float @llvm.dx.fdot(<2 x float> %v, <2 x float> %v)
  call void (...) @use(float %dx.fdot)
  %dx.dot2 = call float @llvm.dx.dot2(float %x, float %x, float %x, float %x)
  call void (...) @use(float %dx.dot2)
  %dx.dot3 = call float @llvm.dx.dot3(float %x, float %x, float %x, float %x, float %x, float %x)
  call void (...) @use(float %dx.dot3)
  %dx.dot4 = call float @llvm.dx.dot4(float %x, float %x, float %x, float %x, float %x, float %x, float %x, float %x)
  call void (...) @use(float %dx.dot4)
  %dx.dot2add = call float @llvm.dx.dot2add(float %x, half %h, half %h, half %h, half %h)
  call void (...) @use(float %dx.dot2add)
  ret void
}

define void @fast_or_on_integers(float %x, i32 %n) {
  %root = call fast float @llvm.sqrt(float %x)
  %sum = call i32 @llvm.dx.wave.reduce.sum(i32 %n)
  %other = call float @llvm.canonicalize(float %x)
  call void (...) @use(float %root, i32 %sum, float %other)
  ret void
}

declare void @use(...)
declare float @llvm.dx.wave.product(float)
declare float @llvm.dx.wave.prefix.sum(float)
declare float @llvm.dx.wave.prefix.product(float)

;--- calls.ll
target triple = "dxil-pc-shadermodel6.3-library"

; CHECK-LABEL: @each_call_of_an_expansion_is_precise(
; CHECK: @dx.op.unary.f32(i32 29, {{.+}} !dx.precise
; CHECK: @dx.op.unary.f32(i32 6, {{.+}} !dx.precise
define float @each_call_of_an_expansion_is_precise(float %x) {
  %r = call float @llvm.round(float %x)
  ret float %r
}

; CHECK-LABEL: @some_flags_do_not_allow_everything(
; CHECK-COUNT-2: @dx.op.binary.f32(i32 35, {{.+}} !dx.precise
define <2 x float> @some_flags_do_not_allow_everything(<2 x float> %x, <2 x float> %y) {
  %r = call contract nsz <2 x float> @llvm.maxnum(<2 x float> %x, <2 x float> %y)
  ret <2 x float> %r
}

; CHECK-LABEL: @a_matrix_product_is_precise(
; CHECK: @dx.op.tertiary.f32(i32 46, {{.+}} !dx.precise
define <1 x float> @a_matrix_product_is_precise(<2 x float> %x, <2 x float> %y) {
  %r = call <1 x float> @llvm.matrix.multiply(<2 x float> %x, <2 x float> %y, i32 1, i32 2, i32 1)
  ret <1 x float> %r
}

; CHECK-LABEL: @a_half_is_widened_without_the_mark(
; CHECK: @dx.op.legacyF16ToF32({{[^!]+$}}
; CHECK: @dx.op.unary.f32(i32 24, {{.+}} !dx.precise
define half @a_half_is_widened_without_the_mark(half %x) {
  %r = call half @llvm.sqrt(half %x)
  ret half %r
}

; CHECK-LABEL: @nothing_that_fast_code_becomes_is_precise(
; CHECK-NOT: !dx.precise
; CHECK: ret float
define float @nothing_that_fast_code_becomes_is_precise(<2 x float> %v, float %x) {
  %unit = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.dx.normalize(<2 x float> %v)
  %product = call fast <1 x float> @llvm.matrix.multiply(<2 x float> %unit, <2 x float> %v, i32 1, i32 2, i32 1)
  %lane = extractelement <1 x float> %product, i32 0
  %whole = call fast float @llvm.round(float %lane)
  %r = call fast float @llvm.dx.nclamp(float %whole, float %x, float 9.0)
  ret float %r
}
