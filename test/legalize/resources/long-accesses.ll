; RUN: dxil-opt %s --dxil-lower-resources --profile=lib_6_3 | FileCheck %s
; RUN: dxil-opt %s --dxil-lower-resources --profile=cs_6_2 | FileCheck %s --check-prefix=OLD
target datalayout = "e-p:32:32-i64:64"

; OLD-NOT:     dxil.raw_buffer_load {{.+}} : i64
; OLD-COUNT-3: dxil.raw_buffer_load {{.+}} mask(3) alignment(4) : i32

%Longs = type target("dx.RawBuffer", [2 x i64], 0, 0)
%Words = type target("dx.RawBuffer", [2 x i32], 0, 0)

; CHECK-LABEL: @an_aligned_long_moves_whole(
; CHECK: dxil.raw_buffer_load {{.+}} mask(1) alignment(8) : i64
define i64 @an_aligned_long_moves_whole() {
  %h = call %Longs @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(%Longs %h, i32 0)
  %x = load i64, ptr %p, align 1
  ret i64 %x
}

; CHECK-LABEL: @a_misaligned_long_is_two_words(
; CHECK: dxil.raw_buffer_load {{.+}} mask(3) alignment(4) : i32
define i64 @a_misaligned_long_is_two_words() {
  %h = call %Longs @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(%Longs %h, i32 0)
  %q = getelementptr i8, ptr %p, i32 4
  %x = load i64, ptr %q, align 4
  ret i64 %x
}

; CHECK-LABEL: @two_fused_words_stay_words(
; CHECK: dxil.raw_buffer_load {{.+}} mask(3) alignment(4) : i32
define i64 @two_fused_words_stay_words() {
  %h = call %Words @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(%Words %h, i32 0)
  %x = load i64, ptr %p, align 8
  ret i64 %x
}
