// RUN: %opencl -O0 %s -o %t.O0.ll
// RUN: %opencl -O2 %s -o %t.O2.ll
// DEFINE: %{name} =
// DEFINE: %{host} = --kernel=%{name} --group-size=4 u0=i32:10..17 u1=i32:20..27 u2=i32:0*4
// DEFINE: %{check} = %run %t.O0.ll %{host} | FileCheck %s --check-prefix=%{name} --match-full-lines && \
// DEFINE:            %run %t.O2.ll %{host} | FileCheck %s --check-prefix=%{name} --match-full-lines
#define KERNEL(name) kernel void name(global int *a, global int *b, global int *out)
#define i get_local_id(0)

// REDEFINE: %{name} = swap
// RUN: %{check}
// swap: u2: 1010 21 1012 23
KERNEL(swap) {
  global int *from = a, *to = b;
  for (int turn = 0; turn < a[i] - 10; ++turn) {
    global int *was = from;
    from = to;
    to = was;
  }
  out[i] = from[i] + 1000 * (from == a) + 5000 * (from == 0);
}

// REDEFINE: %{name} = walk_down
// RUN: %{check}
// walk_down: u2: 10 21 33 46
// A pointer in one buffer is a 32-bit offset, and needs no branch of its own.
// RUN: %kernel %t.O2.ll --kernel=walk_down --group-size=4 --emit=llvm | FileCheck %s --check-prefix=CHEAP
// CHEAP-COUNT-1: call {{.+}}rawBufferLoad
// CHEAP-NOT:     {{call .+rawBufferLoad|phi i64}}
KERNEL(walk_down) {
  int sum = 0;
#pragma nounroll
  for (global int *p = a + i; p >= a; --p)
    sum += *p;
  out[i] = sum;
}

// REDEFINE: %{name} = through_integers
// RUN: %{check}
// through_integers: u2: 410 424 414 424
KERNEL(through_integers) {
  const ulong address = (ulong)((i & 1 ? b : a) + i);
  global int *aligned = (global int *)((address + 15) & ~15ul);
  out[i] = *aligned + 100 * ((ulong)a != (ulong)b) + 300 * ((ulong)a - (ulong)b != 0);
}

typedef struct {
  global int *next, *end;
} Run;

// REDEFINE: %{name} = in_an_array
// RUN: %{check}
// in_an_array: u2: 711 522 115 213
KERNEL(in_an_array) {
  Run runs[4] = {{a, a + 8}, {b + 1, b + 7}, {a + 4, a + 6}, {a + 2, a + 5}};
  Run *run = runs + (a[i] - 10);
  const int value = *++run->next;
  out[i] = value + 100 * (run->end - run->next);
}

typedef struct {
  global int *place;
  long kept[4];
} Stack;

// The host's numbers may lie beside a pointer of the kernel's own.
// REDEFINE: %{name} = beside_numbers
// RUN: %{check}
// beside_numbers: u2: 30 32 34 36
KERNEL(beside_numbers) {
  Stack stack = {a + i};
  for (int k = 0; k <= i; ++k)
    stack.kept[k] = b[k];
  stack.kept[a[0] - 7] = ((global long *)b)[i] * (i == 7) + stack.kept[i];
  out[i] = *stack.place + stack.kept[3];
}

constant int table[] = {40, 41, 42, 43};

static int classify(int *p) { return (to_global(p) != 0) + 2 * (to_local(p) != 0) + 4 * (to_private(p) != 0); }

// REDEFINE: %{name} = any_memory
// RUN: %{check}
// any_memory: u0: 11 11 12 13 14 15 16 17
// any_memory: u2: 111 232 443 40
KERNEL(any_memory) {
  local int shared[4];
  int own[4] = {table[0], table[1], table[2], table[3]};
  shared[i] = 30 + i;
  int *places[] = {a, shared, own, 0};
  int *p = places[b[i] - 20];
  out[i] = p ? ++p[i] + 100 * classify(p) : own[b[i] - 23];
}

// REDEFINE: %{name} = bytes
// RUN: %{check}
// bytes: u2: 67305985 0 0 0
KERNEL(bytes) { ((global uchar *)(a[0] == 10 ? out : b))[i] = i + 1; }
