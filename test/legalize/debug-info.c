// RUN: clang -cc1 -triple dxilv1.3-pc-shadermodel6.3-library -emit-llvm -O2 \
// RUN:   -debug-info-kind=standalone %s -o %t.ll
// RUN: FileCheck %s --check-prefix=INPUT < %t.ll
// RUN: dxil-opt --legalize %t.ll --emit=llvm | opt -passes=verify -S \
// RUN:   | FileCheck %s

// A second run changes nothing, though a freeze hid two equal values.
// RUN: dxil-opt --legalize %t.ll -o %t.mlir
// RUN: dxil-opt --legalize %t.mlir | diff - %t.mlir

// INPUT: #dbg_assign(

// A byte is found in the integer that carries it.
// CHECK: [[SUM:%[a-z0-9.]+]] = add i32
// CHECK: #dbg_value(i32 [[SUM]], [[BYTE:![0-9]+]],
// CHECK: [[BYTE]] = !DILocalVariable(name: "byte"
unsigned pick(unsigned char a, unsigned char b, unsigned i) {
  union {
    unsigned words[2];
    unsigned char bytes[8];
  } both = {{i, i}};
  unsigned char byte = a + b;
  both.bytes[i & 7] = byte;
  both.bytes[i >> 29] = byte;
  return both.words[b & 1];
}
