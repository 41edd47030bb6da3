// Clang adds an address space to the place of each variable, which must not hide the variable.
// DEFINE: %{part} = %python %source/test/container/Inputs/part.py %t.dxil ILDB bitcode | opt --data-layout=e -S
// RUN: %opencl -g -O0 %s -o %t.ll
// RUN: grep DW_OP_xderef %t.ll
// RUN: %kernel --group-size=4 %t.ll --embed-debug -o %t.dxil && %{part} | FileCheck %s
// RUN: %opencl -g -O2 %s -o %t.ll
// RUN: %kernel --group-size=4 %t.ll --embed-debug -o %t.dxil && %{part} | FileCheck %s

// CHECK:     addrspace(3) global {{.*}} !dbg
// CHECK-DAG: #dbg_declare(ptr %{{[0-9]+}}, [[OWN:![0-9]+]], !DIExpression()
// CHECK-DAG: #dbg_value(i32 %[[#TRIPLED:]], [[N:![0-9]+]], !DIExpression()
// CHECK-DAG: %[[#TRIPLED]] = mul {{.*}}, 3
// CHECK-DAG: [[OWN]] = !DILocalVariable(name: "own"
// CHECK-DAG: [[N]] = !DILocalVariable(name: "n"

kernel void triple(global int *x) {
  local int shared[4];
  int own[4];
  int n = x[0] * 3;
  for (int i = 0; i < 4; ++i)
    own[i] = x[i + 1];
  shared[n & 3] = own[n & 3];
  x[0] = shared[x[5] & 3] + n;
}
