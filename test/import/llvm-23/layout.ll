; Under `ve` a vector aligns as its element. Each function returns something
; else if SROA, or whatever comes after import, sees other offsets.
; RUN: dxil-translate --import-dx %s | dxil-opt - --emit=llvm | opt -passes=instcombine -S | FileCheck %s

target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.3-unknown-shadermodel6.3-library"

; Both vectors have 64 bits, but one is at offset 2 and the other at 4.
%Halves = type { i16, <4 x half> }
%Floats = type { i16, <2 x float>, i16 }
%Nested = type { i8, [2 x %Floats], i32 }

define internal i32 @address(ptr %p) {
  %r = ptrtoint ptr %p to i32
  ret i32 %r
}

; CHECK-LABEL: @size_of_three_lanes
; CHECK-NEXT: ret i32 12
define i32 @size_of_three_lanes() {
  %r = call i32 @address(ptr getelementptr (<3 x float>, ptr null, i32 1))
  ret i32 %r
}

; CHECK-LABEL: @size_of_a_matrix
; CHECK-NEXT: ret i32 40
define i32 @size_of_a_matrix() {
  %r = call i32 @address(ptr getelementptr ({ i32, <9 x float> }, ptr null, i32 1))
  ret i32 %r
}

; CHECK-LABEL: @offset_of_halves
; CHECK-NEXT: ret i32 2
define i32 @offset_of_halves() {
  %r = call i32 @address(ptr getelementptr (%Halves, ptr null, i32 0, i32 1))
  ret i32 %r
}

; CHECK-LABEL: @offset_of_nested_floats
; CHECK-NEXT: ret i32 24
define i32 @offset_of_nested_floats() {
  %r = call i32 @address(ptr getelementptr (%Nested, ptr null, i32 0, i32 1, i32 1, i32 1))
  ret i32 %r
}

; CHECK-LABEL: @promoted
; CHECK-NEXT: ret float 2.0
define float @promoted() {
  %slot = alloca %Floats
  %field = getelementptr %Floats, ptr %slot, i32 0, i32 1
  store <2 x float> <float 1.0, float 2.0>, ptr %field
  %byte = getelementptr i8, ptr %slot, i32 8
  %r = load float, ptr %byte
  ret float %r
}

@table = constant %Nested { i8 1, [2 x %Floats] [%Floats zeroinitializer, %Floats { i16 2, <2 x float> zeroinitializer, i16 3 }], i32 4 }

; CHECK-LABEL: @initializer
; CHECK-NEXT: ret i16 3
define i16 @initializer() {
  %r = load i16, ptr getelementptr (i8, ptr @table, i32 32)
  ret i16 %r
}

define internal %Floats @with_last(%Floats %value, i16 %last) {
  %r = insertvalue %Floats %value, i16 %last, 2
  ret %Floats %r
}

; CHECK-LABEL: @values_and_calls
; CHECK-NEXT: ret i16 %0
define i16 @values_and_calls(i16 %x) {
  %slot = alloca %Floats
  %value = call %Floats @with_last(%Floats { i16 5, <2 x float> zeroinitializer, i16 6 }, i16 %x)
  store %Floats %value, ptr %slot
  %byte = getelementptr i8, ptr %slot, i32 12
  %r = load i16, ptr %byte
  ret i16 %r
}

; The element of a buffer is padded too, which gives its stride.
; CHECK-LABEL: @element
; CHECK: call target("dx.RawBuffer", <{ i16, [2 x i8], <2 x float> }>, 1, 0)
define i16 @element() {
  %h = call target("dx.RawBuffer", { i16, <2 x float> }, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", { i16, <2 x float> }, 1, 0) %h, i32 0)
  %r = load i16, ptr %p
  ret i16 %r
}
