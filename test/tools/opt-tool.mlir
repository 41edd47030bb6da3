// dxil-opt has what an mlir-opt has.
// RUN: dxil-opt %s --split-input-file --verify-diagnostics --mlir-timing 2> %t.timing \
// RUN:   --pass-pipeline='builtin.module(llvm.func(cse), dxil-forward-loads)' | FileCheck %s
// RUN: FileCheck %s --check-prefix=TIMING < %t.timing

// A part keeps its line numbers.
// RUN: not dxil-opt %s --split-input-file 2>&1 | FileCheck %s --check-prefix=LINE

// TIMING: Input
// TIMING: dxil-forward-loads
// TIMING: Output

// CHECK:      %[[SUM:.+]] = llvm.add
// CHECK-NEXT: llvm.mul %[[SUM]], %[[SUM]]
llvm.func @f(%x: i32) -> i32 {
  %a = llvm.add %x, %x : i32
  %b = llvm.add %x, %x : i32
  %c = llvm.mul %a, %b : i32
  llvm.return %c : i32
}

// -----

// expected-note @below {{when returning from function}}
llvm.func @f() -> i32 {
  // LINE: opt-tool.mlir:[[@LINE+2]]:3: error:
  // expected-error @below {{expected 1 operand}}
  llvm.return
}
