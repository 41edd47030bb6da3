// RUN: dxil-opt --only-rule=TakePart --profile=lib_6_9 %s | FileCheck %s
// RUN: dxil-opt --only-rule=TakeLaneOutOfRange --profile=lib_6_9 %s | FileCheck %s --check-prefix=RANGE

!v = vector<2xf32>
!pair = !llvm.struct<(i32, f32)>
!nest = !llvm.struct<(i1, !pair)>
!grid = !llvm.array<2 x array<2 x i32>>

// CHECK-LABEL: @a_lane_comes_out_of_glue(
// CHECK-NEXT:  llvm.return %arg1
// RANGE-LABEL: @a_lane_comes_out_of_glue(
// RANGE:       %[[R:.+]] = llvm.extractelement
// RANGE-NEXT:  llvm.return %[[R]]
llvm.func @a_lane_comes_out_of_glue(%a: f32, %b: f32) -> f32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %v = dx.lanes %a, %b : (f32, f32) -> !v
  %r = llvm.extractelement %v[%one : i32] : !v
  llvm.return %r : f32
}

// CHECK-LABEL: @true_is_lane_one(
// CHECK-NEXT:  llvm.return %arg1
llvm.func @true_is_lane_one(%a: f32, %b: f32) -> f32 {
  %true = llvm.mlir.constant(true) : i1
  %v = dx.lanes %a, %b : (f32, f32) -> !v
  %r = llvm.extractelement %v[%true : i1] : !v
  llvm.return %r : f32
}

// CHECK-LABEL: @an_unknown_lane_of_glue_waits(
// CHECK-NEXT:  %[[V:.+]] = dx.lanes
// CHECK-NEXT:  llvm.extractelement %[[V]][%arg2 : i32]
llvm.func @an_unknown_lane_of_glue_waits(%a: f32, %b: f32, %i: i32) -> f32 {
  %v = dx.lanes %a, %b : (f32, f32) -> !v
  %r = llvm.extractelement %v[%i : i32] : !v
  llvm.return %r : f32
}

// CHECK-LABEL: @a_lane_of_a_constant_is_a_constant(
// CHECK-NEXT:  %[[R:.+]] = llvm.mlir.constant(2.500000e+00 : f32)
// CHECK-NEXT:  llvm.return %[[R]]
llvm.func @a_lane_of_a_constant_is_a_constant() -> f32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %v = llvm.mlir.constant(dense<[1.5, 2.5]> : !v) : !v
  %r = llvm.extractelement %v[%one : i32] : !v
  llvm.return %r : f32
}

// CHECK-LABEL: @a_lane_of_undef_is_undef(
// CHECK-NEXT:  %[[R:.+]] = llvm.mlir.undef : f32
// CHECK-NEXT:  llvm.return %[[R]]
llvm.func @a_lane_of_undef_is_undef() -> f32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %v = llvm.mlir.undef : !v
  %r = llvm.extractelement %v[%one : i32] : !v
  llvm.return %r : f32
}

// CHECK-LABEL: @an_unknown_lane_of_a_constant_waits(
// CHECK-NEXT:  %[[V:.+]] = llvm.mlir.constant(dense<
// CHECK-NEXT:  llvm.extractelement %[[V]][%arg0 : i32]
llvm.func @an_unknown_lane_of_a_constant_waits(%i: i32) -> f32 {
  %v = llvm.mlir.constant(dense<[1.5, 2.5]> : !v) : !v
  %r = llvm.extractelement %v[%i : i32] : !v
  llvm.return %r : f32
}

// CHECK-LABEL: @a_lane_of_an_argument_waits(
// CHECK:       llvm.extractelement %arg0[
llvm.func @a_lane_of_an_argument_waits(%v: !v) -> f32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %r = llvm.extractelement %v[%one : i32] : !v
  llvm.return %r : f32
}

// CHECK-LABEL: @the_lane_past_the_last_is_poison(
// CHECK-NEXT:  %[[R:.+]] = llvm.mlir.poison : f32
// CHECK-NEXT:  llvm.return %[[R]]
llvm.func @the_lane_past_the_last_is_poison(%a: f32, %b: f32) -> f32 {
  %two = llvm.mlir.constant(2 : i32) : i32
  %v = dx.lanes %a, %b : (f32, f32) -> !v
  %r = llvm.extractelement %v[%two : i32] : !v
  llvm.return %r : f32
}

// CHECK-LABEL: @the_high_bits_of_an_index_count(
// CHECK-NEXT:  %[[R:.+]] = llvm.mlir.poison : f32
// CHECK-NEXT:  llvm.return %[[R]]
llvm.func @the_high_bits_of_an_index_count() -> f32 {
  %far = llvm.mlir.constant(0x10000000000000001 : i128) : i128
  %v = llvm.mlir.constant(dense<[1.5, 2.5]> : !v) : !v
  %r = llvm.extractelement %v[%far : i128] : !v
  llvm.return %r : f32
}

// CHECK-LABEL: @the_inserted_lane_is_known_by_an_index_of_any_type(
// CHECK-NEXT:  llvm.return %arg1
llvm.func @the_inserted_lane_is_known_by_an_index_of_any_type(%v: !v, %x: f32) -> f32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %long = llvm.mlir.constant(1 : i64) : i64
  %w = llvm.insertelement %x, %v[%long : i64] : !v
  %r = llvm.extractelement %w[%one : i32] : !v
  llvm.return %r : f32
}

// CHECK-LABEL: @other_insertions_are_passed_over(
// CHECK-NEXT:  %[[ONE:.+]] = llvm.mlir.constant(1 : i32)
// CHECK-NEXT:  %[[R:.+]] = llvm.extractelement %arg0[%[[ONE]] : i32]
// CHECK-NEXT:  llvm.return %[[R]]
llvm.func @other_insertions_are_passed_over(%v: !v, %x: f32) -> f32 {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %one = llvm.mlir.constant(1 : i32) : i32
  %u = llvm.insertelement %x, %v[%zero : i32] : !v
  %w = llvm.insertelement %x, %u[%zero : i32] : !v
  %r = llvm.extractelement %w[%one : i32] : !v
  llvm.return %r : f32
}

// CHECK-LABEL: @an_insertion_at_an_unknown_lane_is_not_passed_over(
// CHECK:       %[[U:.+]] = llvm.insertelement %arg1, %arg0[%arg2 : i32]
// CHECK-NEXT:  llvm.extractelement %[[U]][
llvm.func @an_insertion_at_an_unknown_lane_is_not_passed_over(%v: !v, %x: f32, %i: i32) -> f32 {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %one = llvm.mlir.constant(1 : i32) : i32
  %u = llvm.insertelement %x, %v[%i : i32] : !v
  %w = llvm.insertelement %x, %u[%zero : i32] : !v
  %r = llvm.extractelement %w[%one : i32] : !v
  llvm.return %r : f32
}

// CHECK-LABEL: @a_field_comes_out_of_glue(
// CHECK-NEXT:  llvm.return %arg1
llvm.func @a_field_comes_out_of_glue(%a: i32, %b: f32) -> f32 {
  %s = dx.fields %a, %b : (i32, f32) -> !pair
  %r = llvm.extractvalue %s[1] : !pair
  llvm.return %r : f32
}

// CHECK-LABEL: @the_rest_of_the_path_goes_into_the_field(
// CHECK-NEXT:  %[[R:.+]] = llvm.extractvalue %arg1[0]
// CHECK-NEXT:  llvm.return %[[R]]
llvm.func @the_rest_of_the_path_goes_into_the_field(%a: i1, %b: !pair) -> i32 {
  %s = dx.fields %a, %b : (i1, !pair) -> !nest
  %r = llvm.extractvalue %s[1, 0] : !nest
  llvm.return %r : i32
}

// CHECK-LABEL: @a_field_of_a_constant_is_a_constant(
// CHECK-NEXT:  %[[R:.+]] = llvm.mlir.constant(2.500000e+00 : f32)
// CHECK-NEXT:  llvm.return %[[R]]
llvm.func @a_field_of_a_constant_is_a_constant() -> f32 {
  %s = llvm.mlir.constant([7 : i32, 2.5 : f32]) : !pair
  %r = llvm.extractvalue %s[1] : !pair
  llvm.return %r : f32
}

// CHECK-LABEL: @a_nested_array_is_read_row_by_row(
// CHECK-NEXT:  %[[R:.+]] = llvm.mlir.constant(30 : i32)
// CHECK-NEXT:  llvm.return %[[R]]
llvm.func @a_nested_array_is_read_row_by_row() -> i32 {
  %s = llvm.mlir.constant(dense<[[10, 20], [30, 40]]> : tensor<2x2xi32>) : !grid
  %r = llvm.extractvalue %s[1, 0] : !grid
  llvm.return %r : i32
}

// CHECK-LABEL: @a_string_has_bytes(
// CHECK-NEXT:  %[[R:.+]] = llvm.mlir.constant(-1 : i8)
// CHECK-NEXT:  llvm.return %[[R]]
llvm.func @a_string_has_bytes() -> i8 {
  %s = llvm.mlir.constant("a\FF") : !llvm.array<2 x i8>
  %r = llvm.extractvalue %s[1] : !llvm.array<2 x i8>
  llvm.return %r : i8
}

// CHECK-LABEL: @a_field_of_zero_is_zero(
// CHECK-NEXT:  %[[R:.+]] = llvm.mlir.constant(0 : i32)
// CHECK-NEXT:  llvm.return %[[R]]
llvm.func @a_field_of_zero_is_zero() -> i32 {
  %s = llvm.mlir.zero : !nest
  %r = llvm.extractvalue %s[1, 0] : !nest
  llvm.return %r : i32
}

// CHECK-LABEL: @a_field_of_an_argument_waits(
// CHECK-NEXT:  llvm.extractvalue %arg0[1, 0]
llvm.func @a_field_of_an_argument_waits(%s: !nest) -> i32 {
  %r = llvm.extractvalue %s[1, 0] : !nest
  llvm.return %r : i32
}
