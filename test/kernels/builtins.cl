// RUN: %opencl -O0 %s -o %t.ll -Xclang -cl-ext=+cl_khr_subgroups,+cl_khr_subgroup_shuffle,+cl_khr_subgroup_shuffle_relative

// RUN: %run %t.ll --kernel=ids --group-size=2,1,2 --groups=1x3x1 b0@1=u32:1,3,1 u0=i32:0*12 u1=i32:0*4 \
// RUN:   | FileCheck %s --check-prefix=IDS --match-full-lines
// IDS: u0: 0 1001 110 1111 220 1221 2002 3003 2112 3113 2222 3223
// IDS: u1: 212 313 212 111
kernel void ids(global int *threads, global int *sizes) {
  threads[get_global_linear_id()] = get_local_linear_id() * 1001 + get_group_id(1) * 100 + get_global_id(1) * 10;
  const uint d = get_local_linear_id();
  sizes[d] = get_global_size(d) * 100 + get_local_size(d) + 10 - get_global_offset(d) + (get_num_groups(d) - 1) +
             get_local_id(d + 3);
}

// RUN: %run %t.ll --kernel=atomics --group-size=4 u0=i32:0,0,5,5,0,0,0 | FileCheck %s --check-prefix=ATOMICS --match-full-lines
// ATOMICS: u0: 6 -4 -2 0 10 1 1082130432
kernel void atomics(global int *p) {
  const int i = get_local_id(0);
  atomic_add(p, i);
  atomic_dec(p + 1);
  atomic_min(p + 2, i - 2);
  atomic_min((global uint *)p + 3, i - 2);
  global atomic_int *sum = (global atomic_int *)p + 4;
  for (int seen = 77; !atomic_compare_exchange_weak(sum, &seen, seen + i + 1);)
    ;
  atomic_cmpxchg(p + 5, 0, 1);
  global atomic_float *real = (global atomic_float *)p + 6;
  for (float seen = atomic_load_explicit(real, memory_order_relaxed); !atomic_compare_exchange_strong(real, &seen, seen + 1);)
    ;
}

// Six threads are a wave of four and one of two.
// RUN: %run %t.ll --kernel=waves --group-size=6 u0=i32:0*6 u1=i32:0*6 | FileCheck %s --check-prefix=WAVES --match-full-lines
// WAVES: u0: 2040 2041 2042 2043 2120 2121
// WAVES: u1: 601 610 633 662 945 994
kernel void waves(global int *shape, global int *values) {
  const int i = get_local_id(0);
  shape[i] = get_num_sub_groups() * 1000 + get_sub_group_id() * 100 + get_sub_group_size() * 10 + get_sub_group_local_id();
  values[i] = sub_group_reduce_add(i) * 100 + sub_group_scan_inclusive_add(i) * 10 + sub_group_shuffle_xor(i, 1);
}

// RUN: %run %t.ll --kernel=groups --group-size=3,2 u0=i32:0*6 | FileCheck %s --check-prefix=GROUPS --match-full-lines
// GROUPS: u0: 15 -2 -1 5 1 0
kernel void groups(global int *out) {
  const int i = get_local_linear_id();
  const int all[] = {work_group_reduce_add(i),      work_group_reduce_min(i - 2), work_group_reduce_max((uint)i - 2),
                     work_group_broadcast(i, 2, 1), work_group_any(i == 4),       work_group_all(i)};
  out[i] = all[i];
}
