// Drivers misread a loop with a switch or with several ways out, also beside a barrier.
// RUN: %opencl -O0 %s -o %t.O0.ll
// RUN: %opencl -O2 %s -o %t.O2.ll
// DEFINE: %{host} = --group-size=4 u0=i32:1,2,3,4,5,6,7,8,9 u1=i32:0*4
// RUN: %run %t.O0.ll %{host} | FileCheck %s --match-full-lines
// RUN: %run %t.O2.ll %{host} | FileCheck %s --match-full-lines
// CHECK: u1: 1 -3 12 -1

// RUN: %kernel %t.O0.ll --group-size=4 --emit=llvm -o %t.legal.ll
// RUN: not grep switch %t.legal.ll
// RUN: opt -passes=unify-loop-exits -S %t.legal.ll | grep -c '^[^ ]*:' > %t.unified
// RUN: grep -c '^[^ ]*:' %t.legal.ll | diff - %t.unified

kernel void search(global const int *cells, global int *out) {
  const int i = get_local_id(0);
  barrier(CLK_GLOBAL_MEM_FENCE);
  for (int row = 0; row < 3; ++row)
    for (int column = 0; column < 3; ++column)
      switch (cells[3 * row + column] - 4 * i) {
      case 2:
        if (i == 1) {
          out[i] = -3;
          return;
        }
        out[i] = 10 * row + column;
        return;
      case -2:
        if (i == 2) {
          out[i] = 10 * row + column;
          return;
        }
      }
  out[i] = -1;
}
