// With 32-bit pointers a buffer has no address, but it can still be chosen.
// RUN: %opencl --target=spir -O2 %s -o %t.ll
// RUN: %run %t.ll --kernel=choose --group-size=2 u0=i32:1,0 u1=i32:5,6 | FileCheck %s --match-full-lines
// CHECK: u0: 2 0
// CHECK: u1: 5 7
// RUN: not %kernel %t.ll --kernel=keep --group-size=2 2>&1 | FileCheck %s --check-prefix=KEPT
// KEPT: error: DXIL has no address for this pointer{{.+}}; a kernel needs 64-bit pointers for that

kernel void choose(global int *a, global int *b) { ++(a[get_local_id(0)] ? a : b)[get_local_id(0)]; }

kernel void keep(global int *a, global int *b) {
  global int *both[] = {a, b, a + 1};
  *both[*a] = 1;
}
