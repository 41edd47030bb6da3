// RUN: %cuda -O2 %s -o %t.ll

// A wave of 64 lanes is two warps.
// DEFINE: %{host} = --group-size=64 u0=i32:0*12
// RUN: %run %t.ll --wave-size=32 %{host} | FileCheck %s --match-full-lines
// RUN: %run %t.ll --wave-size=64 %{host} | FileCheck %s --match-full-lines
// CHECK: u0: 1520 33 40 41 43 40 2 1 0 0 511 22

// RUN: %kernel %t.ll --group-size=64 -o %t.dxil 2>&1 | FileCheck %s --check-prefix=WARNED --implicit-check-not=warning:
// WARNED: .ll:{{[0-9]+}}:{{[0-9]+}}: warning: this works on a warp of 32 threads, {{.+}} --wave-size=32
// RUN: %kernel %t.ll --group-size=64 --wave-size=32 2>&1 | FileCheck %s --check-prefix=ASKED --implicit-check-not=warning:
// ASKED: dxil.entry @warps compute threads [64, 1, 1] wave_size [32]

__global__ void warps(int *out) {
  const int i = threadIdx.x, all = ~0;
  const int eights = (32 - 8) << 8;
  int sum = i;
  for (int by = 16; by; by /= 2)
    sum += __nvvm_shfl_sync_bfly_i32(all, sum, by, 31);
  const int seen[] = {sum,
                      __nvvm_shfl_sync_idx_i32(all, i, 1, 31),
                      __nvvm_shfl_sync_up_i32(all, i, 1, eights),
                      __nvvm_shfl_sync_down_i32(all, i, 1, eights | 31),
                      __nvvm_shfl_sync_idx_i32(all, i, 11, eights | 31),
                      __nvvm_shfl_sync_down_i32(all, i, 8, eights | 31),
                      int(__nvvm_vote_ballot_sync(all, i == 33 || i == 2)),
                      __nvvm_vote_all_sync(all, i > 31),
                      __nvvm_vote_any_sync(all, i < 32),
                      __nvvm_vote_uni_sync(all, i < 40),
                      __nvvm_read_ptx_sreg_lanemask_le(),
                      __nvvm_bar0_popc(i % 3 == 0)};
  if (i == 40)
    for (int k = 0; k < 12; ++k)
      out[k] = seen[k];
}
