// RUN: %cuda -O0 %s -o %t.O0.ll
// RUN: %cuda -O2 %s -o %t.O2.ll
// DEFINE: %{host} = --kernel=count --group-size=4 --shared-size=16 u0=i32:0*4 u1=i32:100 u2=i32:1..4
// RUN: %run %t.O0.ll %{host} | FileCheck %s --match-full-lines
// RUN: %run %t.O2.ll %{host} | FileCheck %s --match-full-lines
// CHECK: u0: 28 15 6 2
// CHECK: u1: 104

// RUN: %kernel %t.O2.ll --kernel=count --group-size=4 --shared-size=16 --print-bindings | tr -d ' \n' \
// RUN:   | FileCheck %s --check-prefix=JSON
// JSON: "variables":[{"initial":"0201","name":"total","register":1,"size":4},{"initial":"","name":"weights","register":2,"size":16}]

// RUN: not %kernel %t.O2.ll --kernel=count --group-size=4 2>&1 | FileCheck %s --check-prefix=UNSIZED
// UNSIZED: error: the shared memory '{{first|second}}' has no size; give it with --shared-size=BYTES
// RUN: not %kernel %t.O2.ll --kernel=count --group-size=4 --shared-size=40000 2>&1 | FileCheck %s --check-prefix=LARGE
// LARGE: error: --shared-size asks for 40000 bytes, but a group has only 32768
// RUN: not %kernel %t.O2.ll --kernel=follow --group-size=4 2>&1 | FileCheck %s --check-prefix=POINTER
// POINTER: error: the host would have to put a pointer in the buffer of 'link'
// RUN: not %kernel %t.O2.ll --kernel=rename --group-size=4 2>&1 | FileCheck %s --check-prefix=ALIAS
// ALIAS: error: 'unused' becomes a buffer, so another variable cannot start with its address

__device__ int unused;
__device__ int total = 0x102;
__constant__ int weights[4];
__device__ const char *link = "text";
__device__ int *alias = &unused;
extern __shared__ int first[];
extern __shared__ int second[];

__global__ void count(int *out) {
  static const int primes[] = {2, 3, 5, 7};
  const int i = threadIdx.x;
  first[i] = weights[i] * primes[i];
  __syncthreads();
  out[i] = second[3 - i];
  __nvvm_atom_add_gen_i(&total, 1);
}

__global__ void follow(int *out) { *out = *link; }
__global__ void rename(int *out) { *out = *alias; }

// RUN: %kernel %t.O2.ll --kernel=fill --group-size=4 | FileCheck %s --check-prefix=TEMPLATE
// RUN: %kernel %t.O2.ll --kernel='fill<int, 3>' --group-size=4 | FileCheck %s --check-prefix=TEMPLATE
// TEMPLATE: dxil.constant 3
template <typename T, int N> __attribute__((global)) void fill(T *out) { *out = N; }
template __attribute__((global)) void fill<int, 3>(int *);
