// RUN: clang -cc1 -triple dxil-pc-shadermodel6.3-library -emit-llvm %s -o - \
// RUN:   | dxil-translate --import-dx | FileCheck %s

// CHECK: dxil.unroll = 4 : i32
// CHECK: dxil.unroll = 0 : i32
// CHECK: dxil.unroll = 1 : i32
// CHECK-NOT: dxil.unroll
int loops(int x) {
#pragma unroll 4
  while (x < 100)
    x *= 3;
#pragma clang loop unroll(full)
  for (int i = 0; i < 4; ++i)
    x *= x;
#pragma nounroll
  while (x > 7)
    x /= 2;
  while (x < 50)
    x *= 5;
  return x;
}
