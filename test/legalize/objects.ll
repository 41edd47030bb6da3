; RUN: dxil-opt --legalize --profile=lib_6_3 %s --emit=llvm | FileCheck %s
; RUN: %same-values %s

; CHECK-DAG: @grid = internal constant [4 x float] [float 1.0{{.*}}, float 4.0
@grid = constant [2 x [2 x float]] [[2 x float] [float 1.0, float 2.0], [2 x float] [float 3.0, float 4.0]]
; CHECK-DAG: @text = internal constant [4 x i32] [i32 100, i32 120, i32 105, i32 108]
@text = private constant [4 x i8] c"dxil"
; CHECK-DAG: @records.0 = internal global [2 x i32] [i32 1, i32 3]
; CHECK-DAG: @records.8 = internal constant [2 x double] [double 2.0{{.*}}, double 4.0
@records = internal global [2 x { i16, i16, i32, double }] [
  { i16, i16, i32, double } { i16 1, i16 0, i32 0, double 2.0 },
  { i16, i16, i32, double } { i16 3, i16 0, i32 0, double 4.0 }]
; CHECK-DAG: @union = internal global [1 x i32] [i32 1065353216]
@union = internal global float 1.0

define float @nested_array_is_flat(i1 %row, i1 %column) {
  %i = zext i1 %row to i32
  %j = zext i1 %column to i64
  %p = getelementptr [2 x [2 x float]], ptr @grid, i32 0, i32 %i, i64 %j
  %r = load float, ptr %p
  ret float %r
}

define i8 @each_byte_gets_an_element(i2 %n) {
  %i = zext i2 %n to i32
  %p = getelementptr i8, ptr @text, i32 %i
  %r = load i8, ptr %p
  ret i8 %r
}

define double @struct_is_split_by_field(i1 %n) {
  %i = zext i1 %n to i32
  %count = getelementptr { i16, i16, i32, double }, ptr @records, i32 %i, i32 0
  %weight = getelementptr { i16, i16, i32, double }, ptr @records, i32 %i, i32 3
  %old = load i16, ptr %count
  %new = add i16 %old, 1000
  store i16 %new, ptr %count
  %w = load double, ptr %weight
  %c = sitofp i16 %new to double
  %r = fmul double %w, %c
  ret double %r
}

define float @punned_object_is_words(i8 %byte) {
  %p = getelementptr i8, ptr @union, i32 1
  store i8 %byte, ptr %p
  %r = load float, ptr @union
  ret float %r
}

define i4 @lanes_of_bits_are_packed(i4 %a, i1 %n) {
  %slots = alloca [2 x i8]
  store i16 0, ptr %slots
  %i = zext i1 %n to i32
  %p = getelementptr i8, ptr %slots, i32 %i
  %v = bitcast i4 %a to <4 x i1>
  store <4 x i1> %v, ptr %p
  %w = load <4 x i1>, ptr %slots
  %r = bitcast <4 x i1> %w to i4
  ret i4 %r
}
