// RUN: dxil-opt %s --only-rule=LocalTables | FileCheck %s

// CHECK: llvm.mlir.global internal constant @table.1(dense<[5, 7]> : tensor<2xi32>) {addr_space = 0 : i32, alignment = 4 : i64}
// CHECK-LABEL: @loads_move_to_a_constant(
// CHECK-NEXT:  %[[TABLE:.+]] = llvm.mlir.addressof @table.1
// CHECK-NEXT:  %[[P:.+]] = llvm.getelementptr %[[TABLE]][0, %arg0]
// CHECK-NEXT:  %[[X:.+]] = llvm.load %[[P]]
// CHECK-NEXT:  llvm.return %[[X]]
llvm.func @loads_move_to_a_constant(%i: i32) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %five = llvm.mlir.constant(5 : i32) : i32
  %seven = llvm.mlir.constant(7 : i32) : i32
  %array = llvm.alloca %one x !llvm.array<2 x i32> {alignment = 4 : i64} : (i32) -> !llvm.ptr
  %second = llvm.getelementptr %array[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<2 x i32>
  llvm.store %five, %array : i32, !llvm.ptr
  llvm.store %seven, %second : i32, !llvm.ptr
  %p = llvm.getelementptr %array[0, %i] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.array<2 x i32>
  %x = llvm.load %p : !llvm.ptr -> i32
  llvm.return %x : i32
}

// CHECK-NOT:   llvm.mlir.global
// CHECK-LABEL: @last_store_counts_and_equal_tables_are_one(
// CHECK-NEXT:  llvm.mlir.addressof @table.1
llvm.func @last_store_counts_and_equal_tables_are_one(%i: i32) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %five = llvm.mlir.constant(5 : i32) : i32
  %seven = llvm.mlir.constant(7 : i32) : i32
  %array = llvm.alloca %one x !llvm.array<2 x i32> : (i32) -> !llvm.ptr
  %second = llvm.getelementptr %array[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<2 x i32>
  llvm.store %one, %second : i32, !llvm.ptr
  llvm.store %five, %array : i32, !llvm.ptr
  llvm.store %seven, %second : i32, !llvm.ptr
  %p = llvm.getelementptr %array[0, %i] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.array<2 x i32>
  %x = llvm.load %p : !llvm.ptr -> i32
  llvm.return %x : i32
}

// CHECK-LABEL: @load_between_two_values_keeps_the_array(
// CHECK-NOT:   addressof
llvm.func @load_between_two_values_keeps_the_array(%i: i32) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %five = llvm.mlir.constant(5 : i32) : i32
  %array = llvm.alloca %one x !llvm.array<2 x i32> : (i32) -> !llvm.ptr
  %p = llvm.getelementptr %array[0, %i] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.array<2 x i32>
  llvm.store %one, %array : i32, !llvm.ptr
  %x = llvm.load %p : !llvm.ptr -> i32
  llvm.store %five, %array : i32, !llvm.ptr
  llvm.return %x : i32
}

// CHECK-LABEL: @value_that_depends_on_a_branch_keeps_the_array(
// CHECK-NOT:   addressof
llvm.func @value_that_depends_on_a_branch_keeps_the_array(%i: i32, %c: i1) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %five = llvm.mlir.constant(5 : i32) : i32
  %array = llvm.alloca %one x !llvm.array<2 x i32> : (i32) -> !llvm.ptr
  llvm.store %one, %array : i32, !llvm.ptr
  llvm.cond_br %c, ^change, ^read
^change:
  llvm.store %five, %array : i32, !llvm.ptr
  llvm.br ^read
^read:
  %p = llvm.getelementptr %array[0, %i] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.array<2 x i32>
  %x = llvm.load %p : !llvm.ptr -> i32
  llvm.return %x : i32
}

// CHECK-LABEL: @unknown_index_or_value_keeps_the_array(
// CHECK-NOT:   addressof
// CHECK-COUNT-2: llvm.store
llvm.func @unknown_index_or_value_keeps_the_array(%i: i32) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %a = llvm.alloca %one x !llvm.array<2 x i32> : (i32) -> !llvm.ptr
  %b = llvm.alloca %one x !llvm.array<2 x i32> : (i32) -> !llvm.ptr
  %p = llvm.getelementptr %a[0, %i] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.array<2 x i32>
  llvm.store %one, %p : i32, !llvm.ptr
  %x = llvm.load %a : !llvm.ptr -> i32
  llvm.store %x, %b : i32, !llvm.ptr
  %y = llvm.load %b : !llvm.ptr -> i32
  llvm.return %y : i32
}

llvm.func @change(!llvm.ptr)

// CHECK-LABEL: @call_or_volatile_store_keeps_the_array(
// CHECK-NOT:   addressof
// CHECK-COUNT-2: llvm.store
llvm.func @call_or_volatile_store_keeps_the_array() -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %a = llvm.alloca %one x !llvm.array<2 x i32> : (i32) -> !llvm.ptr
  %b = llvm.alloca %one x !llvm.array<2 x i32> : (i32) -> !llvm.ptr
  llvm.store %one, %a : i32, !llvm.ptr
  llvm.store volatile %one, %b : i32, !llvm.ptr
  llvm.call @change(%a) : (!llvm.ptr) -> ()
  %x = llvm.load %a : !llvm.ptr -> i32
  llvm.return %x : i32
}

// CHECK-LABEL: @array_that_is_mostly_gaps_stays(
// CHECK-NOT:   addressof
llvm.func @array_that_is_mostly_gaps_stays() -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %array = llvm.alloca %one x !llvm.array<1000 x i32> : (i32) -> !llvm.ptr
  llvm.store %one, %array : i32, !llvm.ptr
  %x = llvm.load %array : !llvm.ptr -> i32
  llvm.return %x : i32
}
