; RUN: split-file %s %t
; RUN: dxil-opt --only-rule=ForwardLoads,Coerce,FoldConstants %t/loads.ll --emit=llvm \
; RUN:   | FileCheck %s --check-prefixes=CHECK,LITTLE --implicit-check-not=' load '
; RUN: sed 's/"e-p/"E-p/' %t/loads.ll \
; RUN:   | dxil-opt --only-rule=ForwardLoads,Coerce,FoldConstants --emit=llvm \
; RUN:   | FileCheck %s --check-prefixes=CHECK,BIG --implicit-check-not=' load '
; RUN: dxil-opt --only-rule=Coerce %t/glue.mlir | FileCheck %s --check-prefix=GLUE
; RUN: dxil-opt --only-rule=ForwardLoads,CoerceFromLanes,CoerceInteger,RepeatByte %t/loads.ll \
; RUN:   | FileCheck %s --check-prefix=ALONE

;--- loads.ll
target datalayout = "e-p:32:32-p1:32:32-ni:1"

@table = constant { i16, float, ptr } { i16 258, float 1.0, ptr getelementptr (i8, ptr @table, i32 4) }

; CHECK-LABEL: @same_type(
; CHECK:       ret { i1, float } %x
define { i1, float } @same_type(ptr %p, { i1, float } %x) {
  store { i1, float } %x, ptr %p
  %r = load { i1, float }, ptr %p
  ret { i1, float } %r
}

; CHECK-LABEL: @byte_of_a_word(
; LITTLE:      lshr i32 %x, 8
; BIG:         lshr i32 %x, 16
define i8 @byte_of_a_word(ptr %p, i32 %x) {
  store i32 %x, ptr %p
  %q = getelementptr i8, ptr %p, i32 1
  %r = load i8, ptr %q
  ret i8 %r
}

; CHECK-LABEL: @constants_fold(
; LITTLE:      ret <2 x i16> <i16 0, i16 16368>
; BIG:         ret <2 x i16> zeroinitializer
; ALONE-LABEL: @constants_fold(
; ALONE: dx.coerce {{.+}} : (f64) -> vector<2xi16>
define <2 x i16> @constants_fold(ptr %p) {
  store double 1.0, ptr %p
  %q = getelementptr i8, ptr %p, i32 4
  %r = load <2 x i16>, ptr %q
  ret <2 x i16> %r
}

; CHECK-LABEL: @lane_needs_no_wide_integer(
; CHECK-NOT:   i128
; CHECK:       [[LANE:%.+]] = extractelement <4 x float> %v, i32 2
; CHECK-NEXT:  bitcast float [[LANE]] to i32
define i32 @lane_needs_no_wide_integer(ptr %p, <4 x float> %v) {
  store <4 x float> %v, ptr %p
  %q = getelementptr i8, ptr %p, i32 8
  %r = load i32, ptr %q
  ret i32 %r
}

; CHECK-LABEL: @pointer_as_float(
; CHECK:       ptrtoint ptr %x to i32
define float @pointer_as_float(ptr %p, ptr %x) {
  store ptr %x, ptr %p
  %r = load float, ptr %p
  ret float %r
}

; CHECK-LABEL: @integer_as_pointer(
; CHECK:       inttoptr i32 %x to ptr
define ptr @integer_as_pointer(ptr %p, i32 %x) {
  store i32 %x, ptr %p
  %r = load ptr, ptr %p
  ret ptr %r
}

; CHECK-LABEL: @zero_is_a_non_integral_null(
; CHECK:       ret ptr addrspace(1) null
define ptr addrspace(1) @zero_is_a_non_integral_null(ptr %p) {
  store i64 0, ptr %p
  %r = load ptr addrspace(1), ptr %p
  ret ptr addrspace(1) %r
}

; CHECK-LABEL: @non_integral_pointer_as_one_lane(
; CHECK:       insertelement <1 x ptr addrspace(1)> poison, ptr addrspace(1) %x, i32 0
define <1 x ptr addrspace(1)> @non_integral_pointer_as_one_lane(ptr %p, ptr addrspace(1) %x) {
  store ptr addrspace(1) %x, ptr %p
  %r = load <1 x ptr addrspace(1)>, ptr %p
  ret <1 x ptr addrspace(1)> %r
}

; CHECK-LABEL: @scalable_vectors_of_one_size(
; CHECK:       bitcast <vscale x 4 x i32> %x to <vscale x 2 x double>
define <vscale x 2 x double> @scalable_vectors_of_one_size(ptr %p, <vscale x 4 x i32> %x) {
  store <vscale x 4 x i32> %x, ptr %p
  %r = load <vscale x 2 x double>, ptr %p
  ret <vscale x 2 x double> %r
}

; CHECK-LABEL: @fill_of_a_run_time_byte(
; CHECK:       mul i32 %{{.+}}, 16843009
define float @fill_of_a_run_time_byte(ptr %p, i8 %byte) {
  call void @llvm.memset(ptr %p, i8 %byte, i32 1000, i1 false)
  %q = getelementptr i8, ptr %p, i32 501
  %r = load float, ptr %q
  ret float %r
}

; CHECK-LABEL: @fill_of_zero(
; CHECK:       ret ptr addrspace(1) null
; ALONE-LABEL: @fill_of_zero(
; ALONE: dx.repeat_byte
define ptr addrspace(1) @fill_of_zero(ptr %p) {
  call void @llvm.memset(ptr %p, i8 0, i32 4, i1 false)
  %r = load ptr addrspace(1), ptr %p
  ret ptr addrspace(1) %r
}

; CHECK-LABEL: @copy_of_a_constant(
; LITTLE:      ret i8 2
; BIG:         ret i8 1
define i8 @copy_of_a_constant(ptr %p) {
  call void @llvm.memcpy(ptr %p, ptr @table, i32 12, i1 false)
  %r = load i8, ptr %p
  ret i8 %r
}

; CHECK-LABEL: @copy_of_an_address(
; CHECK:       ret ptr getelementptr {{.*}}(i8, ptr @table, i32 4)
define ptr @copy_of_an_address(ptr %p) {
  call void @llvm.memmove(ptr %p, ptr @table, i32 12, i1 false)
  %q = getelementptr i8, ptr %p, i32 8
  %r = load ptr, ptr %q
  ret ptr %r
}

; CHECK-LABEL: @several_lanes_are_frozen_first(
; CHECK:       [[FROZEN:%.+]] = freeze <4 x i8> %v
; CHECK-NEXT:  bitcast <4 x i8> [[FROZEN]] to i32
define i16 @several_lanes_are_frozen_first(ptr %p, <4 x i8> %v) {
  store <4 x i8> %v, ptr %p
  %r = load i16, ptr %p
  ret i16 %r
}

; ALONE-LABEL: @float_is_no_truncated_integer(
; ALONE:       dx.coerce %arg1 {{.+}} : (i64) -> f32
define float @float_is_no_truncated_integer(ptr %p, i64 %x) {
  store i64 %x, ptr %p
  %r = load float, ptr %p
  ret float %r
}

;--- glue.mlir
// GLUE-LABEL: @aggregate_is_no_repeated_integer(
// GLUE-NEXT:  dx.repeat_byte %arg0
llvm.func @aggregate_is_no_repeated_integer(%byte: i8) -> !llvm.array<2 x i32> {
  %r = dx.repeat_byte %byte : (i8) -> !llvm.array<2 x i32>
  llvm.return %r : !llvm.array<2 x i32>
}
