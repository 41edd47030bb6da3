; RUN: split-file %s %t
; DEFINE: %{move} = dxil-opt --only-rule=MoveLanes --profile=lib_6_3
; RUN: %{move} %t/moves.ll | FileCheck %t/moves.ll
; RUN: dxil-opt --only-rule=MoveLanes --profile=lib_6_9 %t/native.ll | FileCheck %t/native.ll
; RUN: %{move} %t/casts.ll | FileCheck %t/casts.ll
; RUN: %{move} %t/big-endian.ll | FileCheck %t/big-endian.ll
; RUN: dxil-opt --only-rule=InsertAnyLane --profile=lib_6_3 %t/moves.ll | FileCheck %t/moves.ll --check-prefix=ANY
; RUN: %same-values %t/values.ll
; RUN: %same-values %t/values.ll --profile=lib_6_9

;--- moves.ll
; CHECK-LABEL: @a_reversal_starts_at_the_last_lane(
; CHECK-NEXT:  %[[ONE:.+]] = llvm.mlir.constant(1 : i32)
; CHECK-NEXT:  %[[B:.+]] = llvm.extractelement %arg0[%[[ONE]] :
; CHECK:       %[[A:.+]] = llvm.extractelement %arg0[
; CHECK-NEXT:  dx.lanes %[[B]], %[[A]]
; CHECK:       llvm.call_intrinsic "llvm.canonicalize
define <2 x float> @a_reversal_starts_at_the_last_lane(<2 x float> %v) {
  %reversed = call <2 x float> @llvm.vector.reverse(<2 x float> %v)
  %r = call <2 x float> @llvm.canonicalize(<2 x float> %reversed)
  ret <2 x float> %r
}

; CHECK-LABEL: @an_unknown_lane_is_chosen_among_all(
; CHECK:       %[[A:.+]] = llvm.extractelement %arg0[
; CHECK-NEXT:  %[[ONE:.+]] = llvm.mlir.constant(1 : i32)
; CHECK-NEXT:  %[[IS_B:.+]] = llvm.icmp "eq" %arg1, %[[ONE]]
; CHECK:       %[[B:.+]] = llvm.extractelement %arg0[
; CHECK-NEXT:  %[[AB:.+]] = llvm.select %[[IS_B]], %[[B]], %[[A]]
; CHECK-NEXT:  %[[TWO:.+]] = llvm.mlir.constant(2 : i32)
; CHECK-NEXT:  %[[IS_C:.+]] = llvm.icmp "eq" %arg1, %[[TWO]]
; CHECK:       %[[C:.+]] = llvm.extractelement %arg0[
; CHECK-NEXT:  %[[R:.+]] = llvm.select %[[IS_C]], %[[C]], %[[AB]]
; CHECK-NEXT:  llvm.return %[[R]]
define float @an_unknown_lane_is_chosen_among_all(<3 x float> %v, i32 %i) {
  %r = extractelement <3 x float> %v, i32 %i
  ret float %r
}

; CHECK-LABEL: @one_lane_leaves_no_choice(
; CHECK-NEXT:  %[[ZERO:.+]] = llvm.mlir.constant(0 : i32)
; CHECK-NEXT:  %[[R:.+]] = llvm.extractelement %arg0[%[[ZERO]] : i32]
; CHECK-NEXT:  llvm.return %[[R]]
define float @one_lane_leaves_no_choice(<1 x float> %v, i32 %i) {
  %r = extractelement <1 x float> %v, i32 %i
  ret float %r
}

; CHECK-LABEL: @a_known_lane_needs_no_choice(
; CHECK-NEXT:  %[[TWO:.+]] = llvm.mlir.constant(2 : i32)
; CHECK-NEXT:  %[[R:.+]] = llvm.extractelement %arg0[%[[TWO]] : i32]
; CHECK-NEXT:  llvm.return %[[R]]
define float @a_known_lane_needs_no_choice(<3 x float> %v) {
  %r = extractelement <3 x float> %v, i32 2
  ret float %r
}

; CHECK-LABEL: @an_insertion_keeps_the_other_lanes(
; CHECK-DAG:   %[[ZERO:.+]] = llvm.mlir.constant(0 : i32)
; CHECK-DAG:   %[[A:.+]] = llvm.extractelement %arg0[%[[ZERO]] : i32]
; CHECK-DAG:   %[[TWO:.+]] = llvm.mlir.constant(2 : i32)
; CHECK-DAG:   %[[C:.+]] = llvm.extractelement %arg0[%[[TWO]] : i32]
; CHECK-NEXT:  dx.lanes %[[A]], %arg1, %[[C]] :
; ANY-LABEL:   @an_insertion_keeps_the_other_lanes(
; ANY:         %[[R:.+]] = llvm.insertelement %arg1, %arg0[
; ANY-NEXT:    llvm.return %[[R]]
define <3 x float> @an_insertion_keeps_the_other_lanes(<3 x float> %v, float %x) {
  %r = insertelement <3 x float> %v, float %x, i32 1
  ret <3 x float> %r
}

; CHECK-LABEL: @each_lane_asks_if_it_is_the_inserted_one(
; CHECK-NEXT:  %[[ZERO:.+]] = llvm.mlir.constant(0 : i32)
; CHECK-NEXT:  %[[IS_A:.+]] = llvm.icmp "eq" %arg2, %[[ZERO]]
; CHECK:       %[[A:.+]] = llvm.extractelement %arg0[
; CHECK-NEXT:  %[[FIRST:.+]] = llvm.select %[[IS_A]], %arg1, %[[A]] : i1, !llvm.ptr
; CHECK-NEXT:  %[[ONE:.+]] = llvm.mlir.constant(1 : i32)
; CHECK-NEXT:  %[[IS_B:.+]] = llvm.icmp "eq" %arg2, %[[ONE]]
; CHECK:       %[[B:.+]] = llvm.extractelement %arg0[
; CHECK-NEXT:  %[[SECOND:.+]] = llvm.select %[[IS_B]], %arg1, %[[B]] : i1, !llvm.ptr
; CHECK-NEXT:  dx.lanes %[[FIRST]], %[[SECOND]] :
define <2 x ptr> @each_lane_asks_if_it_is_the_inserted_one(<2 x ptr> %v, ptr %x, i32 %i) {
  %r = insertelement <2 x ptr> %v, ptr %x, i32 %i
  ret <2 x ptr> %r
}

; CHECK-LABEL: @an_insertion_past_the_end_adds_no_lane(
; CHECK:       dx.lanes {{.+}} : (f32, f32) -> vector<2xf32>
define <2 x float> @an_insertion_past_the_end_adds_no_lane(<2 x float> %v, float %x) {
  %r = insertelement <2 x float> %v, float %x, i32 2
  ret <2 x float> %r
}

; CHECK-LABEL: @a_mask_counts_on_into_the_second_vector(
; CHECK-NEXT:  %[[ZERO:.+]] = llvm.mlir.constant(0 : i32)
; CHECK-NEXT:  %[[B0:.+]] = llvm.extractelement %arg1[%[[ZERO]] : i32]
; CHECK-NEXT:  %[[NONE:.+]] = llvm.mlir.poison : f32
; CHECK-NEXT:  %[[ONE:.+]] = llvm.mlir.constant(1 : i32)
; CHECK-NEXT:  %[[A1:.+]] = llvm.extractelement %arg0[%[[ONE]] : i32]
; CHECK-NEXT:  dx.lanes %[[B0]], %[[NONE]], %[[A1]] :
define <3 x float> @a_mask_counts_on_into_the_second_vector(<2 x float> %a, <2 x float> %b) {
  %r = shufflevector <2 x float> %a, <2 x float> %b, <3 x i32> <i32 2, i32 poison, i32 1>
  ret <3 x float> %r
}

; CHECK-LABEL: @a_splice_keeps_the_lanes_around_it(
; CHECK-DAG:   %[[A:.+]] = llvm.extractelement %arg0[%[[ZERO:.+]] : i32]
; CHECK-DAG:   %[[B:.+]] = llvm.extractelement %arg1[
; CHECK-DAG:   %[[TWO:.+]] = llvm.mlir.constant(2 : i32)
; CHECK-DAG:   %[[C:.+]] = llvm.extractelement %arg0[%[[TWO]] : i32]
; CHECK-NEXT:  dx.lanes %[[A]], %[[B]], %[[C]] :
define <3 x i32> @a_splice_keeps_the_lanes_around_it(<3 x i32> %v, <1 x i32> %w) {
  %r = call <3 x i32> @llvm.vector.insert(<3 x i32> %v, <1 x i32> %w, i64 1)
  ret <3 x i32> %r
}

; CHECK-LABEL: @a_slice_begins_at_its_index(
; CHECK-NEXT:  %[[TWO:.+]] = llvm.mlir.constant(2 : i32)
; CHECK-NEXT:  %[[C:.+]] = llvm.extractelement %arg0[%[[TWO]] : i32]
; CHECK-NEXT:  %[[THREE:.+]] = llvm.mlir.constant(3 : i32)
; CHECK-NEXT:  %[[D:.+]] = llvm.extractelement %arg0[%[[THREE]] : i32]
; CHECK-NEXT:  dx.lanes %[[C]], %[[D]] :
define <2 x i32> @a_slice_begins_at_its_index(<4 x i32> %v) {
  %r = call <2 x i32> @llvm.vector.extract(<4 x i32> %v, i64 2)
  ret <2 x i32> %r
}

; CHECK-LABEL: @a_scalable_vector_has_no_last_lane(
; CHECK-NEXT:  llvm.call_intrinsic "llvm.vector.reverse
define <vscale x 2 x i32> @a_scalable_vector_has_no_last_lane(<vscale x 2 x i32> %v) {
  %r = call <vscale x 2 x i32> @llvm.vector.reverse(<vscale x 2 x i32> %v)
  ret <vscale x 2 x i32> %r
}

;--- native.ll
; CHECK-LABEL: @dxil_moves_the_lanes_of_its_own_vectors(
define float @dxil_moves_the_lanes_of_its_own_vectors(<2 x float> %v, float %x, i32 %i) {
  %1 = insertelement <2 x float> %v, float %x, i32 1                          ; CHECK:      llvm.insertelement
  %2 = insertelement <2 x float> %1, float %x, i32 %i                         ; CHECK-NEXT: llvm.insertelement
  %3 = shufflevector <2 x float> %2, <2 x float> %v, <2 x i32> <i32 1, i32 2> ; CHECK-NEXT: llvm.shufflevector
  %4 = extractelement <2 x float> %3, i32 %i                                  ; CHECK-NEXT: llvm.extractelement
  ret float %4                                                                ; CHECK-NEXT: llvm.return
}

; CHECK-LABEL: @pointers_are_never_native(
; CHECK:       llvm.select {{.+}} : i1, !llvm.ptr
define ptr @pointers_are_never_native(<2 x ptr> %v, i32 %i) {
  %r = extractelement <2 x ptr> %v, i32 %i
  ret ptr %r
}

;--- casts.ll
; CHECK-LABEL: @a_scalar_becomes_the_only_lane(
; CHECK-NEXT:  %[[X:.+]] = llvm.bitcast %arg0 : f32 to i32
; CHECK-NEXT:  dx.lanes %[[X]] :
define <1 x i32> @a_scalar_becomes_the_only_lane(float %x) {
  %r = bitcast float %x to <1 x i32>
  ret <1 x i32> %r
}

; CHECK-LABEL: @the_only_lane_becomes_a_scalar(
; CHECK:       %[[X:.+]] = llvm.extractelement %arg0[
; CHECK-NEXT:  %[[R:.+]] = llvm.bitcast %[[X]] : i32 to f32
; CHECK-NEXT:  llvm.return %[[R]]
define float @the_only_lane_becomes_a_scalar(<1 x i32> %v) {
  %r = bitcast <1 x i32> %v to float
  ret float %r
}

; CHECK-LABEL: @the_first_lane_takes_the_low_bits(
; CHECK-NEXT:  %[[NONE:.+]] = llvm.mlir.constant(0 : i64)
; CHECK-NEXT:  %[[LOW:.+]] = llvm.lshr %arg0, %[[NONE]]
; CHECK-NEXT:  %[[A:.+]] = llvm.trunc %[[LOW]] : i64 to i32
; CHECK-NEXT:  %[[HALF:.+]] = llvm.mlir.constant(32 : i64)
; CHECK-NEXT:  %[[HIGH:.+]] = llvm.lshr %arg0, %[[HALF]]
; CHECK-NEXT:  %[[B:.+]] = llvm.trunc %[[HIGH]] : i64 to i32
; CHECK-NEXT:  dx.lanes %[[A]], %[[B]] :
define <2 x i32> @the_first_lane_takes_the_low_bits(i64 %x) {
  %r = bitcast i64 %x to <2 x i32>
  ret <2 x i32> %r
}

; CHECK-LABEL: @the_last_lane_gives_the_high_bits(
; CHECK:       %[[LOW:.+]] = llvm.or
; CHECK-NEXT:  %[[ONE:.+]] = llvm.mlir.constant(1 : i32)
; CHECK-NEXT:  %[[B:.+]] = llvm.extractelement %arg0[%[[ONE]] : i32]
; CHECK-NEXT:  %[[BITS:.+]] = llvm.bitcast %[[B]] : f32 to i32
; CHECK-NEXT:  %[[WIDE:.+]] = llvm.zext %[[BITS]] : i32 to i64
; CHECK-NEXT:  %[[HALF:.+]] = llvm.mlir.constant(32 : i64)
; CHECK-NEXT:  %[[HIGH:.+]] = llvm.shl %[[WIDE]], %[[HALF]]
; CHECK-NEXT:  %[[ALL:.+]] = llvm.or %[[HIGH]], %[[LOW]]
; CHECK-NEXT:  %[[R:.+]] = llvm.bitcast %[[ALL]] : i64 to f64
; CHECK-NEXT:  llvm.return %[[R]]
define double @the_last_lane_gives_the_high_bits(<2 x float> %v) {
  %r = bitcast <2 x float> %v to double
  ret double %r
}

; CHECK-LABEL: @wider_lanes_are_filled_one_by_one(
; CHECK-COUNT-4: llvm.zext %{{.+}} : i16 to i32
; CHECK:       dx.lanes {{.+}} -> vector<2xi32>
define <2 x i32> @wider_lanes_are_filled_one_by_one(<4 x i16> %v) {
  %r = bitcast <4 x i16> %v to <2 x i32>
  ret <2 x i32> %r
}

; CHECK-LABEL: @unrelated_lanes_meet_at_their_common_divisor(
; CHECK-COUNT-6: llvm.trunc %{{.+}} : i32 to i16
; CHECK-COUNT-6: llvm.zext %{{.+}} : i16 to i48
; CHECK:       dx.lanes {{.+}} -> vector<2xi48>
define <2 x i48> @unrelated_lanes_meet_at_their_common_divisor(<3 x i32> %v) {
  %r = bitcast <3 x i32> %v to <2 x i48>
  ret <2 x i48> %r
}

; CHECK-LABEL: @as_many_lanes_move_no_bits(
; CHECK-NEXT:  llvm.bitcast %arg0 : vector<2xi32> to vector<2xf32>
define <2 x float> @as_many_lanes_move_no_bits(<2 x i32> %v) {
  %r = bitcast <2 x i32> %v to <2 x float>
  ret <2 x float> %r
}

; CHECK-LABEL: @scalars_move_no_bits(
; CHECK-NEXT:  llvm.bitcast %arg0 : i32 to f32
define float @scalars_move_no_bits(i32 %x) {
  %r = bitcast i32 %x to float
  ret float %r
}

;--- big-endian.ll
target datalayout = "E"

; CHECK-LABEL: @the_first_lane_takes_the_high_bits(
; CHECK-NEXT:  %[[HALF:.+]] = llvm.mlir.constant(32 : i64)
; CHECK-NEXT:  %[[HIGH:.+]] = llvm.lshr %arg0, %[[HALF]]
; CHECK-NEXT:  %[[A:.+]] = llvm.trunc %[[HIGH]]
; CHECK-NEXT:  %[[NONE:.+]] = llvm.mlir.constant(0 : i64)
; CHECK-NEXT:  %[[LOW:.+]] = llvm.lshr %arg0, %[[NONE]]
; CHECK-NEXT:  %[[B:.+]] = llvm.trunc %[[LOW]]
; CHECK-NEXT:  dx.lanes %[[A]], %[[B]] :
define <2 x i32> @the_first_lane_takes_the_high_bits(i64 %x) {
  %r = bitcast i64 %x to <2 x i32>
  ret <2 x i32> %r
}

; CHECK-LABEL: @the_first_lane_gives_the_high_bits(
; CHECK-NEXT:  %[[ZERO:.+]] = llvm.mlir.constant(0 : i32)
; CHECK-NEXT:  %[[A:.+]] = llvm.extractelement %arg0[%[[ZERO]] : i32]
; CHECK-NEXT:  %[[WIDE:.+]] = llvm.zext %[[A]] : i5 to i15
; CHECK-NEXT:  %[[TEN:.+]] = llvm.mlir.constant(10 : i15)
; CHECK-NEXT:  llvm.shl %[[WIDE]], %[[TEN]]
define i15 @the_first_lane_gives_the_high_bits(<3 x i5> %v) {
  %r = bitcast <3 x i5> %v to i15
  ret i15 %r
}

;--- values.ll
define i40 @lanes_are_reversed(i40 %bits) {
  %v = bitcast i40 %bits to <5 x i8>
  %w = call <5 x i8> @llvm.vector.reverse(<5 x i8> %v)
  %r = bitcast <5 x i8> %w to i40
  ret i40 %r
}

define i32 @a_pointer_is_cast_to_one_lane_and_back(i32 %x) {
  %slot = alloca [2 x i32]
  %lane = bitcast ptr %slot to <1 x ptr>
  %moved = getelementptr i32, <1 x ptr> %lane, i32 1
  %p = bitcast <1 x ptr> %moved to ptr
  store i32 %x, ptr %p
  %second = getelementptr i32, ptr %slot, i32 1
  %r = load i32, ptr %second
  ret i32 %r
}

define i8 @a_narrow_index_is_unsigned(i32 %bits, i2 %i) {
  %v = bitcast i32 %bits to <4 x i8>
  %r = extractelement <4 x i8> %v, i2 %i
  ret i8 %r
}

define i128 @a_wide_index_names_one_lane(i128 %bits, i32 %x, i64 %any) {
  %v = bitcast i128 %bits to <4 x i32>
  %i = and i64 %any, 3
  %w = insertelement <4 x i32> %v, i32 %x, i64 %i
  %r = bitcast <4 x i32> %w to i128
  ret i128 %r
}

define i21 @lanes_of_odd_width_are_shuffled(i14 %a, i14 %b) {
  %x = bitcast i14 %a to <2 x i7>
  %y = bitcast i14 %b to <2 x i7>
  %v = shufflevector <2 x i7> %x, <2 x i7> %y, <3 x i32> <i32 3, i32 0, i32 2>
  %r = bitcast <3 x i7> %v to i21
  ret i21 %r
}

define i48 @a_slice_is_spliced_elsewhere(i48 %bits) {
  %v = bitcast i48 %bits to <6 x i8>
  %slice = call <2 x i8> @llvm.vector.extract(<6 x i8> %v, i64 4)
  %w = call <6 x i8> @llvm.vector.insert(<6 x i8> %v, <2 x i8> %slice, i64 2)
  %r = bitcast <6 x i8> %w to i48
  ret i48 %r
}

define i48 @unrelated_lanes_keep_their_bits(i96 %bits, i1 %i) {
  %v = bitcast i96 %bits to <3 x i32>
  %turned = shufflevector <3 x i32> %v, <3 x i32> poison, <3 x i32> <i32 1, i32 2, i32 0>
  %w = bitcast <3 x i32> %turned to <2 x i48>
  %r = extractelement <2 x i48> %w, i1 %i
  ret i48 %r
}

define i64 @lanes_narrow_and_widen_again(i64 %bits) {
  %words = bitcast i64 %bits to <2 x i32>
  %more = add <2 x i32> %words, <i32 1, i32 2>
  %shorts = bitcast <2 x i32> %more to <4 x i16>
  %turned = shufflevector <4 x i16> %shorts, <4 x i16> poison, <4 x i32> <i32 1, i32 2, i32 3, i32 0>
  %again = bitcast <4 x i16> %turned to <2 x i32>
  %less = sub <2 x i32> %again, <i32 3, i32 4>
  %r = bitcast <2 x i32> %less to i64
  ret i64 %r
}
