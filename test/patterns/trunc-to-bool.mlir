// RUN: dxil-opt %s --only-rule=TruncToBool | FileCheck %s

// CHECK-LABEL: @only_the_low_bit_counts(
// CHECK: %[[ONE:.+]] = llvm.mlir.constant(1 : i32)
// CHECK: %[[BIT:.+]] = llvm.and %arg0, %[[ONE]]
// CHECK: llvm.icmp "ne" %[[BIT]],
llvm.func @only_the_low_bit_counts(%x: i32) -> i1 {
  %bit = llvm.trunc %x : i32 to i1
  llvm.return %bit : i1
}

// CHECK-LABEL: @other_truncations_stay(
// CHECK-NEXT: llvm.trunc
llvm.func @other_truncations_stay(%x: i64) -> i32 {
  %low = llvm.trunc %x : i64 to i32
  llvm.return %low : i32
}
