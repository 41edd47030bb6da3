// RUN: %opencl -O0 -g %s -o %t.ll
// RUN: %opencl -O2 -g %s -o %t.O2.ll
// DEFINE: %{refused} = not %kernel -o %t.dxil %t.ll --group-size=4

// RUN: rm -f %t.dxil
// RUN: %{refused} 2>&1 | FileCheck %s --check-prefix=SEVERAL
// SEVERAL: error: the module has several kernels; name one with --kernel
// SEVERAL: note: image
// RUN: %{refused} --kernel=absent 2>&1 | FileCheck %s --check-prefix=ABSENT
// ABSENT: error: the module defines no function 'absent'
// RUN: not dxil-opt --legalize --profile=ps_6_0 %t.ll --kernel=sized 2>&1 | FileCheck %s --check-prefix=STAGE
// STAGE: error: a kernel needs a compute profile
// RUN: not dxil-opt %t.ll --kernel=sized 2>&1 | FileCheck %s --check-prefix=ALONE
// ALONE: error: a kernel needs --legalize

// RUN: %{refused} --kernel=image 2>&1 | FileCheck %s --check-prefix=IMAGE
// IMAGE: error: argument 1 is an image, a sampler or another opaque object
kernel void image(global float4 *out, read_only image2d_t in) { *out = read_imagef(in, (int2)0); }

// RUN: %{refused} --kernel=print 2>&1 | FileCheck %s --check-prefix=PRINT
// PRINT: errors.cl:[[@LINE+1]]:{{[0-9]+}}: error: DXIL has no printf
kernel void print(int x) { printf("%d", x); }

// RUN: %{refused} --kernel=recurse 2>&1 | FileCheck %s --check-prefix=RECURSE
// RECURSE: errors.cl:[[@LINE+1]]:{{[0-9]+}}: error: DXIL has no recursion
int steps(int n) { return n ? steps(n / 2) + 1 : 0; }
kernel void recurse(global int *p) { *p = steps(*p); }

// RUN: %{refused} --kernel=rank 2>&1 | FileCheck %s --check-prefix=RANK
// RANK: errors.cl:[[@LINE+1]]:{{[0-9]+}}: error: a dispatch has no number of dimensions
kernel void rank(global int *p) { *p = get_work_dim(); }

// RUN: %{refused} --kernel=math 2>&1 | FileCheck %s --check-prefix=MATH --implicit-check-not='note: rule'
// MATH: errors.cl:[[@LINE+1]]:{{[0-9]+}}: error: call of the undefined function 'sin(float)'; --link can
kernel void math(global float *p) { *p = sin(*p); }

typedef struct {
  global int *p;
} Holder;
// RUN: %{refused} --kernel=in_buffer 2>&1 | FileCheck %s --check-prefix=HOST
// RUN: %{refused} --kernel=in_struct 2>&1 | FileCheck %s --check-prefix=HOST
// RUN: %{refused} --kernel=in_integer 2>&1 | FileCheck %s --check-prefix=HOST
// RUN: %{refused} --kernel=in_either 2>&1 | FileCheck %s --check-prefix=HOST
// RUN: not %kernel %t.O2.ll --group-size=4 --kernel=in_either 2>&1 | FileCheck %s --check-prefix=HOST
// HOST: errors.cl:{{[0-9:]+}} error: this pointer comes from a buffer or a by-value argument
kernel void in_buffer(global Holder *h) { *h->p = 1; }
kernel void in_struct(Holder h) { *h.p = 1; }
kernel void in_integer(ulong address, global ulong *out) {
  *out = (ulong)out;
  *(global int *)(address + 4 * get_local_id(0)) = 1;
}
kernel void in_either(global Holder *a, global Holder *b, int which) { *(which ? a : b)->p = 1; }

// RUN: %kernel %t.ll --kernel=sized | FileCheck %s --check-prefix=STATED
// STATED: threads [8, 2, 1]
// RUN: %{refused} --kernel=sized 2>&1 | FileCheck %s --check-prefix=OTHER
// OTHER: error: the kernel requires a group of 8,2,1, but --group-size is 4,1,1
kernel __attribute__((reqd_work_group_size(8, 2, 1))) void sized(global int *p) { *p = 1; }

// RUN: not %kernel %t.ll --kernel=shares 2>&1 | FileCheck %s --check-prefix=UNSTATED
// UNSTATED: error: the kernel does not state the size of its group
// RUN: not %kernel %t.ll --kernel=shares --group-size=4,0 2>&1 | FileCheck %s --check-prefix=NO-SIZE
// RUN: not %kernel %t.ll --kernel=shares --group-size=1,1,1,1 2>&1 | FileCheck %s --check-prefix=NO-SIZE
// NO-SIZE: error: --group-size takes one to three positive numbers
// RUN: not %kernel %t.ll --kernel=shares --group-size=64,64 --local-size=1:4 2>&1 | FileCheck %s --check-prefix=MANY
// MANY: error: {{.+}}1024
// RUN: %{refused} --kernel=shares 2>&1 | FileCheck %s --check-prefix=NO-LOCAL
// NO-LOCAL: error: argument 1 points to local memory; give its size with --local-size=1:BYTES
// RUN: %{refused} --kernel=shares --local-size=0:4 2>&1 | FileCheck %s --check-prefix=NOT-LOCAL
// NOT-LOCAL: error: --local-size names '0', which is no argument in local memory
// RUN: %{refused} --kernel=shares --local-size=1:4,1:8 2>&1 | FileCheck %s --check-prefix=TWICE
// TWICE: error: --local-size names '1' twice
// RUN: %{refused} --kernel=shares --local-size=1 2>&1 | FileCheck %s --check-prefix=NO-BYTES
// NO-BYTES: error: --local-size takes an argument and its bytes
kernel void shares(global int *p, local int *q) { *p = *q; }

// RUN: not ls %t.dxil
