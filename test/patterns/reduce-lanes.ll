; RUN: split-file %s %t
; DEFINE: %{reduce} = dxil-opt --only-rule=ReduceLanes --profile=lib_6_3 --emit=llvm
; RUN: %{reduce} %t/order.ll | FileCheck %t/order.ll
; RUN: %{reduce} %t/values.ll | FileCheck %t/values.ll
; RUN: %same-values %t/values.ll

;--- order.ll
; CHECK-LABEL: @lanes_combine_from_first_to_last(
; CHECK-NEXT:  [[A:%.+]] = extractelement <3 x i32> %v, i32 0
; CHECK-NEXT:  [[B:%.+]] = extractelement <3 x i32> %v, i32 1
; CHECK-NEXT:  [[AB:%.+]] = add i32 [[A]], [[B]]
; CHECK-NEXT:  [[C:%.+]] = extractelement <3 x i32> %v, i32 2
; CHECK-NEXT:  [[ABC:%.+]] = add i32 [[AB]], [[C]]
; CHECK-NEXT:  ret i32 [[ABC]]
define i32 @lanes_combine_from_first_to_last(<3 x i32> %v) {
  %r = call i32 @llvm.vector.reduce.add(<3 x i32> %v)
  ret i32 %r
}

; CHECK-LABEL: @one_lane_is_its_own_sum(
; CHECK-NEXT:  [[A:%.+]] = extractelement <1 x i32> %v, i32 0
; CHECK-NEXT:  ret i32 [[A]]
define i32 @one_lane_is_its_own_sum(<1 x i32> %v) {
  %r = call i32 @llvm.vector.reduce.add(<1 x i32> %v)
  ret i32 %r
}

; CHECK-LABEL: @fadd_begins_with_the_start_and_keeps_its_flags(
; CHECK-NEXT:  [[A:%.+]] = extractelement <2 x float> %v, i32 0
; CHECK-NEXT:  [[FIRST:%.+]] = fadd nnan float %start, [[A]]
; CHECK-NEXT:  [[B:%.+]] = extractelement <2 x float> %v, i32 1
; CHECK-NEXT:  [[SECOND:%.+]] = fadd nnan float [[FIRST]], [[B]]
; CHECK-NEXT:  ret float [[SECOND]]
define float @fadd_begins_with_the_start_and_keeps_its_flags(float %start, <2 x float> %v) {
  %r = call nnan float @llvm.vector.reduce.fadd(float %start, <2 x float> %v)
  ret float %r
}

; CHECK-LABEL: @fmul_begins_with_the_start_and_keeps_its_flags(
; CHECK-NEXT:  [[A:%.+]] = extractelement <2 x float> %v, i32 0
; CHECK-NEXT:  [[FIRST:%.+]] = fmul reassoc nsz float %start, [[A]]
; CHECK-NEXT:  [[B:%.+]] = extractelement <2 x float> %v, i32 1
; CHECK-NEXT:  [[SECOND:%.+]] = fmul reassoc nsz float [[FIRST]], [[B]]
; CHECK-NEXT:  ret float [[SECOND]]
define float @fmul_begins_with_the_start_and_keeps_its_flags(float %start, <2 x float> %v) {
  %r = call reassoc nsz float @llvm.vector.reduce.fmul(float %start, <2 x float> %v)
  ret float %r
}

; CHECK-LABEL: @fmax_is_maxnum_with_its_flags(
; CHECK-COUNT-2: = call ninf float @llvm.maxnum.f32(
; CHECK-NEXT:  ret
define float @fmax_is_maxnum_with_its_flags(<3 x float> %v) {
  %r = call ninf float @llvm.vector.reduce.fmax(<3 x float> %v)
  ret float %r
}

; CHECK-LABEL: @fmin_is_minnum_with_its_flags(
; CHECK-COUNT-2: = call ninf float @llvm.minnum.f32(
; CHECK-NEXT:  ret
define float @fmin_is_minnum_with_its_flags(<3 x float> %v) {
  %r = call ninf float @llvm.vector.reduce.fmin(<3 x float> %v)
  ret float %r
}

; CHECK-LABEL: @fmaximum_is_maximum_with_its_flags(
; CHECK-COUNT-2: = call ninf float @llvm.maximum.f32(
; CHECK-NEXT:  ret
define float @fmaximum_is_maximum_with_its_flags(<3 x float> %v) {
  %r = call ninf float @llvm.vector.reduce.fmaximum(<3 x float> %v)
  ret float %r
}

; CHECK-LABEL: @fminimum_is_minimum_with_its_flags(
; CHECK-COUNT-2: = call ninf float @llvm.minimum.f32(
; CHECK-NEXT:  ret
define float @fminimum_is_minimum_with_its_flags(<3 x float> %v) {
  %r = call ninf float @llvm.vector.reduce.fminimum(<3 x float> %v)
  ret float %r
}

;--- values.ll
; CHECK-LABEL: @add_takes_in_three_lanes(
; CHECK-COUNT-2: = add i8 %
; CHECK-NEXT:  ret
define i8 @add_takes_in_three_lanes(i24 %bits) {
  %v = bitcast i24 %bits to <3 x i8>
  %r = call i8 @llvm.vector.reduce.add(<3 x i8> %v)
  ret i8 %r
}

; CHECK-LABEL: @mul_takes_in_three_lanes(
; CHECK-COUNT-2: = mul i8 %
; CHECK-NEXT:  ret
define i8 @mul_takes_in_three_lanes(i24 %bits) {
  %v = bitcast i24 %bits to <3 x i8>
  %r = call i8 @llvm.vector.reduce.mul(<3 x i8> %v)
  ret i8 %r
}

; CHECK-LABEL: @and_takes_in_three_lanes(
; CHECK-COUNT-2: = and i8 %
; CHECK-NEXT:  ret
define i8 @and_takes_in_three_lanes(i24 %bits) {
  %v = bitcast i24 %bits to <3 x i8>
  %r = call i8 @llvm.vector.reduce.and(<3 x i8> %v)
  ret i8 %r
}

; CHECK-LABEL: @or_takes_in_three_lanes(
; CHECK-COUNT-2: = or i8 %
; CHECK-NEXT:  ret
define i8 @or_takes_in_three_lanes(i24 %bits) {
  %v = bitcast i24 %bits to <3 x i8>
  %r = call i8 @llvm.vector.reduce.or(<3 x i8> %v)
  ret i8 %r
}

; CHECK-LABEL: @xor_takes_in_three_lanes(
; CHECK-COUNT-2: = xor i8 %
; CHECK-NEXT:  ret
define i8 @xor_takes_in_three_lanes(i24 %bits) {
  %v = bitcast i24 %bits to <3 x i8>
  %r = call i8 @llvm.vector.reduce.xor(<3 x i8> %v)
  ret i8 %r
}

; CHECK-LABEL: @smax_takes_in_three_lanes(
; CHECK-COUNT-2: = call i8 @llvm.smax.i8(
; CHECK-NEXT:  ret
define i8 @smax_takes_in_three_lanes(i24 %bits) {
  %v = bitcast i24 %bits to <3 x i8>
  %r = call i8 @llvm.vector.reduce.smax(<3 x i8> %v)
  ret i8 %r
}

; CHECK-LABEL: @smin_takes_in_three_lanes(
; CHECK-COUNT-2: = call i8 @llvm.smin.i8(
; CHECK-NEXT:  ret
define i8 @smin_takes_in_three_lanes(i24 %bits) {
  %v = bitcast i24 %bits to <3 x i8>
  %r = call i8 @llvm.vector.reduce.smin(<3 x i8> %v)
  ret i8 %r
}

; CHECK-LABEL: @umax_takes_in_three_lanes(
; CHECK-COUNT-2: = call i8 @llvm.umax.i8(
; CHECK-NEXT:  ret
define i8 @umax_takes_in_three_lanes(i24 %bits) {
  %v = bitcast i24 %bits to <3 x i8>
  %r = call i8 @llvm.vector.reduce.umax(<3 x i8> %v)
  ret i8 %r
}

; CHECK-LABEL: @umin_takes_in_three_lanes(
; CHECK-COUNT-2: = call i8 @llvm.umin.i8(
; CHECK-NEXT:  ret
define i8 @umin_takes_in_three_lanes(i24 %bits) {
  %v = bitcast i24 %bits to <3 x i8>
  %r = call i8 @llvm.vector.reduce.umin(<3 x i8> %v)
  ret i8 %r
}

; CHECK-LABEL: @a_sum_without_flags_rounds_in_order(
; CHECK-COUNT-2: = fadd float
; CHECK-NEXT:  ret
define float @a_sum_without_flags_rounds_in_order(float %start, float %a, float %b) {
  %first = insertelement <2 x float> poison, float %a, i32 0
  %v = insertelement <2 x float> %first, float %b, i32 1
  %r = call float @llvm.vector.reduce.fadd(float %start, <2 x float> %v)
  ret float %r
}

; CHECK-LABEL: @true_is_the_least_signed_bool(
; CHECK-COUNT-3: = call i1 @llvm.smin.i1(
; CHECK-NEXT:  ret
define i1 @true_is_the_least_signed_bool(i4 %bits) {
  %v = bitcast i4 %bits to <4 x i1>
  %r = call i1 @llvm.vector.reduce.smin(<4 x i1> %v)
  ret i1 %r
}
