// RUN: dxil-opt --only-rule=SplitByField --profile=lib_6_3 %s | FileCheck %s
// RUN: dxil-opt --only-rule=SelectNoFields,FreezeNoFields --profile=lib_6_3 %s | FileCheck %s --check-prefix=EMPTY

!pair = !llvm.struct<(i32, f32)>
!row = !llvm.array<3 x i32>
!nest = !llvm.struct<(i1, !pair)>
!none = !llvm.struct<()>
!no_elements = !llvm.array<0 x i32>

// CHECK-LABEL: @an_insertion_keeps_the_other_fields(
// CHECK-DAG:   %[[A:.+]] = llvm.extractvalue %arg0[0]
// CHECK-DAG:   %[[C:.+]] = llvm.extractvalue %arg0[2]
// CHECK-NEXT:  %[[R:.+]] = dx.fields %[[A]], %arg1, %[[C]] :
// CHECK-NEXT:  llvm.return %[[R]]
llvm.func @an_insertion_keeps_the_other_fields(%a: !row, %x: i32) -> !row {
  %r = llvm.insertvalue %x, %a[1] : !row
  llvm.return %r : !row
}

// CHECK-LABEL: @an_insertion_follows_its_path(
// CHECK-DAG:   %[[FLAG:.+]] = llvm.extractvalue %arg0[0]
// CHECK-DAG:   %[[PAIR:.+]] = llvm.extractvalue %arg0[1]
// CHECK-DAG:   %[[KEPT:.+]] = llvm.extractvalue %[[PAIR]][1]
// CHECK-DAG:   %[[INNER:.+]] = dx.fields %arg1, %[[KEPT]] :
// CHECK-NEXT:  %[[R:.+]] = dx.fields %[[FLAG]], %[[INNER]] :
// CHECK-NEXT:  llvm.return %[[R]]
llvm.func @an_insertion_follows_its_path(%a: !nest, %x: i32) -> !nest {
  %r = llvm.insertvalue %x, %a[1, 0] : !nest
  llvm.return %r : !nest
}

// CHECK-LABEL: @one_condition_chooses_each_field(
// CHECK-DAG:   %[[A0:.+]] = llvm.extractvalue %arg1[0]
// CHECK-DAG:   %[[B0:.+]] = llvm.extractvalue %arg2[0]
// CHECK-NEXT:  %[[R0:.+]] = llvm.select %arg0, %[[A0]], %[[B0]] : i1, i32
// CHECK-DAG:   %[[A1:.+]] = llvm.extractvalue %arg1[1]
// CHECK-DAG:   %[[B1:.+]] = llvm.extractvalue %arg2[1]
// CHECK-NEXT:  %[[R1:.+]] = llvm.select %arg0, %[[A1]], %[[B1]] : i1, f32
// CHECK-NEXT:  dx.fields %[[R0]], %[[R1]] :
// EMPTY-LABEL: @one_condition_chooses_each_field(
// EMPTY-NEXT:  llvm.select %arg0, %arg1, %arg2
llvm.func @one_condition_chooses_each_field(%c: i1, %a: !pair, %b: !pair) -> !pair {
  %r = llvm.select %c, %a, %b : i1, !pair
  llvm.return %r : !pair
}

// CHECK-LABEL: @freezing_reaches_nested_fields(
// CHECK:       %[[A:.+]] = llvm.freeze %{{.+}} : i1
// CHECK:       %[[B:.+]] = llvm.freeze %{{.+}} : i32
// CHECK:       %[[C:.+]] = llvm.freeze %{{.+}} : f32
// CHECK-NEXT:  %[[INNER:.+]] = dx.fields %[[B]], %[[C]] :
// CHECK-NEXT:  dx.fields %[[A]], %[[INNER]] :
// EMPTY-LABEL: @freezing_reaches_nested_fields(
// EMPTY-NEXT:  llvm.freeze %arg0
llvm.func @freezing_reaches_nested_fields(%a: !nest) -> !nest {
  %r = llvm.freeze %a : !nest
  llvm.return %r : !nest
}

// CHECK-LABEL: @no_fields_leave_nothing_to_choose(
// CHECK-NEXT:  %[[R:.+]] = llvm.mlir.zero : !llvm.struct<()>
// CHECK-NEXT:  llvm.return %[[R]]
llvm.func @no_fields_leave_nothing_to_choose(%c: i1, %a: !none, %b: !none) -> !none {
  %r = llvm.select %c, %a, %b : i1, !none
  llvm.return %r : !none
}

// CHECK-LABEL: @no_elements_leave_nothing_to_freeze(
// CHECK-NEXT:  %[[R:.+]] = llvm.mlir.zero : !llvm.array<0 x i32>
// CHECK-NEXT:  llvm.return %[[R]]
llvm.func @no_elements_leave_nothing_to_freeze(%a: !no_elements) -> !no_elements {
  %r = llvm.freeze %a : !no_elements
  llvm.return %r : !no_elements
}

// CHECK-LABEL: @a_vector_has_no_fields(
// CHECK-NEXT:  llvm.freeze %arg0 : vector<2xi32>
llvm.func @a_vector_has_no_fields(%v: vector<2xi32>) -> vector<2xi32> {
  %r = llvm.freeze %v : vector<2xi32>
  llvm.return %r : vector<2xi32>
}

// CHECK-LABEL: @a_chain_of_insertions_goes_at_once(
// CHECK-NEXT:  %[[B:.+]] = llvm.extractvalue %arg0[1]
// CHECK-NEXT:  %[[R:.+]] = dx.fields %arg2, %[[B]], %arg1 :
// CHECK-NEXT:  llvm.return %[[R]]
llvm.func @a_chain_of_insertions_goes_at_once(%a: !row, %x: i32, %y: i32) -> !row {
  %first = llvm.insertvalue %x, %a[0] : !row
  %second = llvm.insertvalue %x, %first[2] : !row
  %third = llvm.insertvalue %y, %second[0] : !row
  llvm.return %third : !row
}

// CHECK-LABEL: @an_extraction_does_not_break_a_chain(
// CHECK-NOT:   dx.fields
// CHECK:       %[[SUM:.+]] = llvm.add %arg1, %{{.+}} : i32
// CHECK-NEXT:  %[[R:.+]] = dx.fields %arg1, %arg2, %[[SUM]] :
// CHECK-NEXT:  llvm.return %[[R]]
llvm.func @an_extraction_does_not_break_a_chain(%a: !row, %x: i32, %y: i32) -> !row {
  %first = llvm.insertvalue %x, %a[0] : !row
  %old = llvm.extractvalue %first[1] : !row
  %second = llvm.insertvalue %y, %first[1] : !row
  %new = llvm.extractvalue %second[0] : !row
  %sum = llvm.add %new, %old : i32
  %third = llvm.insertvalue %sum, %second[2] : !row
  llvm.return %third : !row
}
