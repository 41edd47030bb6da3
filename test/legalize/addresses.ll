; RUN: dxil-opt --legalize --emit=llvm %s | FileCheck %s
; RUN: dxil-opt --legalize %s -o %t.dxil
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.3-pc-shadermodel6.3-library"

@table = addrspace(3) global [8 x i32] undef
@one = addrspace(3) global [1 x i32] undef

; CHECK-LABEL: @only_a_promise_is_passed_on(
; CHECK:       getelementptr inbounds [8 x i32], {{.+}} i32 %i
; CHECK:       getelementptr [8 x i32], {{.+}} i32 %j
; CHECK:       getelementptr [1 x i32], {{.+}} i32 %j
define void @only_a_promise_is_passed_on(i32 %i, i32 %j) {
  %p = getelementptr inbounds i32, ptr addrspace(3) @table, i32 %i
  %q = getelementptr i32, ptr addrspace(3) @table, i32 %j
  %r = getelementptr i32, ptr addrspace(3) @one, i32 %j
  store i32 1, ptr addrspace(3) %p
  store i32 2, ptr addrspace(3) %q
  store i32 3, ptr addrspace(3) %r
  ret void
}

; CHECK-LABEL: @a_copied_parameter_keeps_its_size(
; CHECK-SAME:  byval([4 x float])
; CHECK-SAME:  byval([6 x i32])
define float @a_copied_parameter_keeps_its_size(ptr byval([4 x float]) %a, ptr byval([2 x [3 x i32]]) %b) {
  %i = load i32, ptr %b
  %p = getelementptr inbounds float, ptr %a, i32 %i
  %r = load float, ptr %p
  ret float %r
}

; CHECK-LABEL: @constants_around_zero_stay_apart(
; CHECK-COUNT-2: call {{.+}}@dx.op.rawBufferLoad
; CHECK-NOT:   call {{.+}}@dx.op.rawBufferLoad
define i32 @constants_around_zero_stay_apart(i32 %i) {
  %h = call target("dx.RawBuffer", i8, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 0, 0) %h, i32 -4)
  %q = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 0, 0) %h, i32 0)
  %x = load i32, ptr %p
  %y = load i32, ptr %q
  %r = add i32 %x, %y
  ret i32 %r
}

; CHECK-LABEL: @any_address_may_be_just_below_zero(
; CHECK-COUNT-2: call {{.+}}@dx.op.rawBufferLoad
; CHECK-NOT:   call {{.+}}@dx.op.rawBufferLoad
define i32 @any_address_may_be_just_below_zero(i32 %i) {
  %next = add i32 %i, 4
  %h = call target("dx.RawBuffer", i8, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 0, 0) %h, i32 %i)
  %q = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 0, 0) %h, i32 %next)
  %x = load i32, ptr %p
  %y = load i32, ptr %q
  %r = add i32 %x, %y
  ret i32 %r
}

; CHECK-LABEL: @a_small_address_less_four_may_be_too(
; CHECK-COUNT-2: call {{.+}}@dx.op.rawBufferLoad
; CHECK-NOT:   call {{.+}}@dx.op.rawBufferLoad
define i32 @a_small_address_less_four_may_be_too(i32 %i) {
  %small = and i32 %i, 252
  %before = add i32 %small, -4
  %h = call target("dx.RawBuffer", i8, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 0, 0) %h, i32 %before)
  %q = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 0, 0) %h, i32 %small)
  %x = load i32, ptr %p
  %y = load i32, ptr %q
  %r = add i32 %x, %y
  ret i32 %r
}

; CHECK-LABEL: @a_small_address_merges(
; CHECK-COUNT-1: call {{.+}}@dx.op.rawBufferLoad
; CHECK-NOT:   call {{.+}}@dx.op.rawBufferLoad
define i32 @a_small_address_merges(i32 %i) {
  %small = and i32 %i, 252
  %next = add i32 %small, 4
  %h = call target("dx.RawBuffer", i8, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 0, 0) %h, i32 %small)
  %q = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 0, 0) %h, i32 %next)
  %x = load i32, ptr %p
  %y = load i32, ptr %q
  %r = add i32 %x, %y
  ret i32 %r
}

; CHECK-LABEL: @an_aligned_pair_merges(
; CHECK-COUNT-1: call {{.+}}@dx.op.rawBufferLoad
; CHECK-NOT:   call {{.+}}@dx.op.rawBufferLoad
define i32 @an_aligned_pair_merges(i32 %i) {
  %pair = shl i32 %i, 3
  %next = add i32 %pair, 4
  %h = call target("dx.RawBuffer", i8, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 0, 0) %h, i32 %pair)
  %q = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 0, 0) %h, i32 %next)
  %x = load i32, ptr %p
  %y = load i32, ptr %q
  %r = add i32 %x, %y
  ret i32 %r
}

; CHECK-LABEL: @a_large_move_within_an_array_is_a_loop(
; CHECK-COUNT-2: {{ store }}
; CHECK-NOT:   {{ store }}
define i8 @a_large_move_within_an_array_is_a_loop(i32 %i) {
  %window = alloca [2048 x i8]
  %from = getelementptr i8, ptr %window, i32 %i
  store i8 1, ptr %from
  call void @llvm.memmove.p0.p0.i32(ptr %window, ptr %from, i32 1024, i1 false)
  %r = load i8, ptr %from
  ret i8 %r
}
