// RUN: dxil-opt %s --only-rule=CancelGlue | FileCheck %s

// CHECK-LABEL: @extension_undoes_truncation(
// CHECK-NEXT:  llvm.return %arg0
llvm.func @extension_undoes_truncation(%x: i32) -> i32 {
  %byte = llvm.trunc %x : i32 to i8
  %r = dx.anyext %byte : (i8) -> i32
  llvm.return %r : i32
}

// CHECK-LABEL: @another_carrier_is_no_match(
// CHECK:       dx.anyext
llvm.func @another_carrier_is_no_match(%x: i64) -> i32 {
  %byte = llvm.trunc %x : i64 to i8
  %r = dx.anyext %byte : (i8) -> i32
  llvm.return %r : i32
}

// CHECK-LABEL: @halves_come_out_of_a_pair(
// CHECK-NEXT:  llvm.sub %arg0, %arg1
llvm.func @halves_come_out_of_a_pair(%a: i64, %b: i64) -> i64 {
  %pair = dx.pair %a, %b : (i64, i64) -> i128
  %low = dx.low %pair : (i128) -> i64
  %high = dx.high %pair : (i128) -> i64
  %r = llvm.sub %low, %high : i64
  llvm.return %r : i64
}
