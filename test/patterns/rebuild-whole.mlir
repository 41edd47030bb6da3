// RUN: dxil-opt --only-rule=RebuildWhole --profile=lib_6_9 %s | FileCheck %s --implicit-check-not='= dx.'
// RUN: dxil-opt --only-rule=RebuildNoFields --profile=lib_6_9 %s | FileCheck %s --check-prefix=EMPTY

!v = vector<2xf32>
!pair = !llvm.struct<(i32, f32)>
!none = !llvm.struct<()>

// CHECK-LABEL: @lanes_are_inserted_in_order(
// CHECK-NEXT:  %[[START:.+]] = llvm.mlir.poison : vector<2xf32>
// CHECK-NEXT:  %[[ZERO:.+]] = llvm.mlir.constant(0 : i32)
// CHECK-NEXT:  %[[V:.+]] = llvm.insertelement %arg0, %[[START]][%[[ZERO]] : i32]
// CHECK-NEXT:  %[[ONE:.+]] = llvm.mlir.constant(1 : i32)
// CHECK-NEXT:  %[[R:.+]] = llvm.insertelement %arg1, %[[V]][%[[ONE]] : i32]
// CHECK-NEXT:  llvm.return %[[R]]
llvm.func @lanes_are_inserted_in_order(%a: f32, %b: f32) -> !v {
  %r = dx.lanes %a, %b : (f32, f32) -> !v
  llvm.return %r : !v
}

// CHECK-LABEL: @the_lanes_of_a_vector_are_that_vector(
// CHECK-NEXT:  llvm.return %arg0
llvm.func @the_lanes_of_a_vector_are_that_vector(%v: !v) -> !v {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %one = llvm.mlir.constant(1 : i32) : i32
  %a = llvm.extractelement %v[%zero : i32] : !v
  %b = llvm.extractelement %v[%one : i32] : !v
  %r = dx.lanes %a, %b : (f32, f32) -> !v
  llvm.return %r : !v
}

// CHECK-LABEL: @swapped_lanes_are_a_new_vector(
// CHECK-COUNT-2: llvm.insertelement
llvm.func @swapped_lanes_are_a_new_vector(%v: !v) -> !v {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %one = llvm.mlir.constant(1 : i32) : i32
  %a = llvm.extractelement %v[%one : i32] : !v
  %b = llvm.extractelement %v[%zero : i32] : !v
  %r = dx.lanes %a, %b : (f32, f32) -> !v
  llvm.return %r : !v
}

// CHECK-LABEL: @lanes_of_two_vectors_are_a_new_vector(
// CHECK-COUNT-2: llvm.insertelement
llvm.func @lanes_of_two_vectors_are_a_new_vector(%v: !v, %w: !v) -> !v {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %one = llvm.mlir.constant(1 : i32) : i32
  %a = llvm.extractelement %v[%zero : i32] : !v
  %b = llvm.extractelement %w[%one : i32] : !v
  %r = dx.lanes %a, %b : (f32, f32) -> !v
  llvm.return %r : !v
}

// CHECK-LABEL: @the_start_of_a_longer_vector_is_a_new_vector(
// CHECK-COUNT-2: llvm.insertelement
llvm.func @the_start_of_a_longer_vector_is_a_new_vector(%v: vector<3xf32>) -> !v {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %one = llvm.mlir.constant(1 : i32) : i32
  %a = llvm.extractelement %v[%zero : i32] : vector<3xf32>
  %b = llvm.extractelement %v[%one : i32] : vector<3xf32>
  %r = dx.lanes %a, %b : (f32, f32) -> !v
  llvm.return %r : !v
}

// CHECK-LABEL: @fields_are_inserted_in_order(
// CHECK-NEXT:  %[[START:.+]] = llvm.mlir.poison : !llvm.struct<(i32, f32)>
// CHECK-NEXT:  %[[S:.+]] = llvm.insertvalue %arg0, %[[START]][0]
// CHECK-NEXT:  %[[R:.+]] = llvm.insertvalue %arg1, %[[S]][1]
// CHECK-NEXT:  llvm.return %[[R]]
// EMPTY-LABEL: @fields_are_inserted_in_order(
// EMPTY-NEXT:  dx.fields %arg0, %arg1
llvm.func @fields_are_inserted_in_order(%a: i32, %b: f32) -> !pair {
  %r = dx.fields %a, %b : (i32, f32) -> !pair
  llvm.return %r : !pair
}

// CHECK-LABEL: @glue_in_glue_is_rebuilt_too(
// CHECK:       %[[V:.+]] = llvm.insertelement %arg1,
// CHECK:       %[[R:.+]] = llvm.insertvalue %[[V]], %{{.+}}[0]
// CHECK-NEXT:  llvm.return %[[R]]
llvm.func @glue_in_glue_is_rebuilt_too(%a: f32, %b: f32) -> !llvm.array<1 x !v> {
  %v = dx.lanes %a, %b : (f32, f32) -> !v
  %r = dx.fields %v : (!v) -> !llvm.array<1 x !v>
  llvm.return %r : !llvm.array<1 x !v>
}

// CHECK-LABEL: @no_fields_are_a_constant(
// CHECK-NEXT:  %[[R:.+]] = llvm.mlir.zero : !llvm.struct<()>
// CHECK-NEXT:  llvm.return %[[R]]
llvm.func @no_fields_are_a_constant() -> !none {
  %r = dx.fields : () -> !none
  llvm.return %r : !none
}
