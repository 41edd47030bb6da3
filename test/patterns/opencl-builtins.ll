; RUN: dxil-opt %s --only-rule=OpenclBuiltins --disable-rule=MakeBlocks | FileCheck %s

; Each of these leaves the calls of its neighbours alone.
; RUN: dxil-opt %s --only-rule=DeviceBarrier,AnyBarrier,DeviceMemFence,WorkGroupMaxUnsigned | FileCheck %s --check-prefix=LEFT
; LEFT-COUNT-2: llvm.call @_Z7barrierj
; LEFT:         llvm.call @_Z18work_group_barrier
; LEFT:         llvm.call @_Z9mem_fencej
; LEFT:         llvm.call @_Z21work_group_reduce_maxi

; The data layout may ask less of a global than its atomic updates need.
; CHECK: llvm.mlir.global {{.*}}@group.scratch.i32() {{.*}}alignment = 4

; test/kernels runs these builtins; here is what each becomes.
define void @kernel() "dx.kernel" "hlsl.numthreads"="5,6,7" "hlsl.wavesize"="32" {
  ret void
}

; CHECK-LABEL: @get_global_id(
; CHECK-COUNT-3: dx.thread.id %
define i64 @get_global_id(i32 %d) {
  %r = call i64 @_Z13get_global_idj(i32 %d)
  ret i64 %r
}

; CHECK-LABEL: @get_local_id(
; CHECK-COUNT-3: dx.thread.id.in.group
define i64 @get_local_id(i32 %d) {
  %r = call i64 @_Z12get_local_idj(i32 %d)
  ret i64 %r
}

; CHECK-LABEL: @get_group_id(
; CHECK-COUNT-3: dx.group.id
define i64 @get_group_id(i32 %d) {
  %r = call i64 @_Z12get_group_idj(i32 %d)
  ret i64 %r
}

; CHECK-LABEL: @get_local_size(
; CHECK: constant(5 
; CHECK: constant(6 
; CHECK: constant(7 
; CHECK: constant(1 
define i64 @get_local_size(i32 %d) {
  %r = call i64 @_Z14get_local_sizej(i32 %d)
  ret i64 %r
}

; CHECK-LABEL: @get_num_groups(
; CHECK-COUNT-3: dx.resource.getbasepointer
define i64 @get_num_groups(i32 %d) {
  %r = call i64 @_Z14get_num_groupsj(i32 %d)
  ret i64 %r
}

; CHECK-LABEL: @get_global_size(
; CHECK-COUNT-3: llvm.mul
define i64 @get_global_size(i32 %d) {
  %r = call i64 @_Z15get_global_sizej(i32 %d)
  ret i64 %r
}

; CHECK-LABEL: @get_global_offset(
; CHECK: constant(0 : i64)
define i64 @get_global_offset(i32 %d) {
  %r = call i64 @_Z17get_global_offsetj(i32 %d)
  ret i64 %r
}

; CHECK-LABEL: @local_linear_id(
; CHECK: dx.flattened.thread.id.in.group
define i64 @local_linear_id() {
  %r = call i64 @_Z19get_local_linear_idv()
  ret i64 %r
}

; CHECK-LABEL: @global_linear_id(
; CHECK-COUNT-2: llvm.add {{.+}} : i64
define i64 @global_linear_id() {
  %r = call i64 @_Z20get_global_linear_idv()
  ret i64 %r
}

; CHECK-LABEL: @local_barrier(
; CHECK: dxil.barrier {{.*}}9
define void @local_barrier() {
  call void @_Z7barrierj(i32 1)
  ret void
}

; CHECK-LABEL: @global_barrier(
; CHECK: dxil.barrier {{.*}}5
define void @global_barrier() {
  call void @_Z7barrierj(i32 2)
  ret void
}

; CHECK-LABEL: @unknown_flags_fence_all(
; CHECK: dxil.barrier {{.*}}13
define void @unknown_flags_fence_all(i32 %flags) {
  call void @_Z7barrierj(i32 %flags)
  ret void
}

; CHECK-LABEL: @local_memory_has_no_wider_scope(
; CHECK-NOT: llvm.fence
; CHECK: dxil.barrier {{.*}}9
define void @local_memory_has_no_wider_scope() {
  call void @_Z18work_group_barrierj12memory_scope(i32 1, i32 2)
  ret void
}

; CHECK-LABEL: @device_barrier(
; CHECK: llvm.fence seq_cst
; CHECK-NEXT: dxil.barrier
; CHECK-NEXT: llvm.fence seq_cst
define void @device_barrier() {
  call void @_Z18work_group_barrierj12memory_scope(i32 2, i32 2)
  ret void
}

; CHECK-LABEL: @group_fence(
; CHECK: llvm.fence syncscope("workgroup")
define void @group_fence() {
  call void @_Z9mem_fencej(i32 2)
  ret void
}

; CHECK-LABEL: @device_fence(
; CHECK: llvm.fence seq_cst
define void @device_fence() {
  call void @_Z22atomic_work_item_fencej12memory_order12memory_scope(i32 2, i32 5, i32 2)
  ret void
}

; CHECK-LABEL: @atomic_add(
; CHECK: llvm.atomicrmw add {{.+}} monotonic
define i32 @atomic_add(ptr addrspace(1) %p, i32 %x) {
  %r = call i32 @_Z10atomic_addPU3AS1Vii(ptr addrspace(1) %p, i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @atomic_sub(
; CHECK: llvm.atomicrmw sub {{.+}} monotonic
define i32 @atomic_sub(ptr addrspace(1) %p, i32 %x) {
  %r = call i32 @_Z10atomic_subPU3AS1Vii(ptr addrspace(1) %p, i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @atomic_and(
; CHECK: llvm.atomicrmw _and {{.+}} monotonic
define i32 @atomic_and(ptr addrspace(1) %p, i32 %x) {
  %r = call i32 @_Z10atomic_andPU3AS1Vii(ptr addrspace(1) %p, i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @atomic_or(
; CHECK: llvm.atomicrmw _or {{.+}} monotonic
define i32 @atomic_or(ptr addrspace(1) %p, i32 %x) {
  %r = call i32 @_Z9atomic_orPU3AS1Vii(ptr addrspace(1) %p, i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @atomic_xor(
; CHECK: llvm.atomicrmw _xor {{.+}} monotonic
define i32 @atomic_xor(ptr addrspace(1) %p, i32 %x) {
  %r = call i32 @_Z10atomic_xorPU3AS1Vii(ptr addrspace(1) %p, i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @atomic_min(
; CHECK: llvm.atomicrmw min {{.+}} monotonic
define i32 @atomic_min(ptr addrspace(1) %p, i32 %x) {
  %r = call i32 @_Z10atomic_minPU3AS1Vii(ptr addrspace(1) %p, i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @atomic_max(
; CHECK: llvm.atomicrmw max {{.+}} monotonic
define i32 @atomic_max(ptr addrspace(1) %p, i32 %x) {
  %r = call i32 @_Z10atomic_maxPU3AS1Vii(ptr addrspace(1) %p, i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @atomic_umin(
; CHECK: llvm.atomicrmw umin {{.+}} monotonic
define i32 @atomic_umin(ptr addrspace(1) %p, i32 %x) {
  %r = call i32 @_Z10atomic_minPU3AS1Vjj(ptr addrspace(1) %p, i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @atomic_umax(
; CHECK: llvm.atomicrmw umax {{.+}} monotonic
define i32 @atomic_umax(ptr addrspace(1) %p, i32 %x) {
  %r = call i32 @_Z10atomic_maxPU3AS1Vjj(ptr addrspace(1) %p, i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @atomic_xchg(
; CHECK: llvm.atomicrmw xchg {{.+}} monotonic
define i32 @atomic_xchg(ptr addrspace(1) %p, i32 %x) {
  %r = call i32 @_Z11atomic_xchgPU3AS1Vii(ptr addrspace(1) %p, i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @float_add(
; CHECK: llvm.atomicrmw fadd {{.+}} seq_cst
define float @float_add(ptr addrspace(1) %p, float %x) {
  %r = call float @_Z16atomic_fetch_addPU3AS1VU7_Atomicff(ptr addrspace(1) %p, float %x)
  ret float %r
}

; CHECK-LABEL: @float_sub(
; CHECK: llvm.atomicrmw fsub {{.+}} seq_cst
define float @float_sub(ptr addrspace(1) %p, float %x) {
  %r = call float @_Z16atomic_fetch_subPU3AS1VU7_Atomicff(ptr addrspace(1) %p, float %x)
  ret float %r
}

; CHECK-LABEL: @float_min(
; CHECK: llvm.atomicrmw fmin {{.+}} seq_cst
define float @float_min(ptr addrspace(1) %p, float %x) {
  %r = call float @_Z16atomic_fetch_minPU3AS1VU7_Atomicff(ptr addrspace(1) %p, float %x)
  ret float %r
}

; CHECK-LABEL: @float_max(
; CHECK: llvm.atomicrmw fmax {{.+}} seq_cst
define float @float_max(ptr addrspace(1) %p, float %x) {
  %r = call float @_Z16atomic_fetch_maxPU3AS1VU7_Atomicff(ptr addrspace(1) %p, float %x)
  ret float %r
}

; CHECK-LABEL: @an_order_and_a_scope_are_kept(
; CHECK: llvm.atomicrmw umax {{.+}} syncscope("workgroup") release
define i64 @an_order_and_a_scope_are_kept(ptr addrspace(1) %p, i64 %x) {
  %r = call i64 @_Z25atomic_fetch_max_explicitPU3AS1VU7_Atomicmm12memory_order12memory_scope(ptr addrspace(1) %p, i64 %x, i32 3, i32 1)
  ret i64 %r
}

; CHECK-LABEL: @an_unknown_order_is_the_strongest(
; CHECK: llvm.atomicrmw max %arg0, %arg1 seq_cst
define i64 @an_unknown_order_is_the_strongest(ptr addrspace(1) %p, i64 %x, i32 %order) {
  %r = call i64 @_Z25atomic_fetch_max_explicitPU3AS1VU7_Atomicll12memory_order(ptr addrspace(1) %p, i64 %x, i32 %order)
  ret i64 %r
}

; CHECK-LABEL: @increment(
; CHECK: constant(1 : i64)
; CHECK: llvm.atomicrmw add
define i64 @increment(ptr addrspace(1) %p) {
  %r = call i64 @_Z8atom_incPU3AS1Vl(ptr addrspace(1) %p)
  ret i64 %r
}

; CHECK-LABEL: @decrement(
; CHECK: constant(-1 : i32)
; CHECK: llvm.atomicrmw add
define i32 @decrement(ptr addrspace(1) %p) {
  %r = call i32 @_Z10atomic_decPU3AS1Vi(ptr addrspace(1) %p)
  ret i32 %r
}

; CHECK-LABEL: @cmpxchg(
; CHECK: llvm.cmpxchg %arg0, %arg1, %arg2 monotonic monotonic
define i32 @cmpxchg(ptr addrspace(1) %p, i32 %a, i32 %b) {
  %r = call i32 @_Z14atomic_cmpxchgPU3AS1Viii(ptr addrspace(1) %p, i32 %a, i32 %b)
  ret i32 %r
}

; CHECK-LABEL: @compare_exchange(
; CHECK: llvm.cmpxchg {{.+}} acq_rel acquire
; CHECK: dx.when
; CHECK-NEXT: llvm.store
define i1 @compare_exchange(ptr addrspace(1) %p, ptr %q, float %b) {
  %r = call i1 @_Z37atomic_compare_exchange_weak_explicitPU3AS1VU7_AtomicfPff12memory_orderS4_(ptr addrspace(1) %p, ptr %q, float %b, i32 4, i32 2)
  ret i1 %r
}

; CHECK-LABEL: @load(
; CHECK: llvm.load %arg0 atomic acquire
define float @load(ptr addrspace(1) %p) {
  %r = call float @_Z20atomic_load_explicitPU3AS1VU7_Atomicf12memory_order(ptr addrspace(1) %p, i32 2)
  ret float %r
}

; CHECK-LABEL: @store(
; CHECK: llvm.store %arg1, %arg0 atomic monotonic
define void @store(ptr addrspace(1) %p, i32 %x) {
  call void @_Z21atomic_store_explicitPU3AS1VU7_Atomicii12memory_order(ptr addrspace(1) %p, i32 %x, i32 0)
  ret void
}

; CHECK-LABEL: @init(
; CHECK: llvm.store %arg1, %arg0 {
define void @init(ptr addrspace(1) %p, i32 %x) {
  call void @_Z11atomic_initPU3AS1VU7_Atomicii(ptr addrspace(1) %p, i32 %x)
  ret void
}

; CHECK-LABEL: @flag_set(
; CHECK: llvm.atomicrmw xchg {{.+}} seq_cst
; CHECK: llvm.icmp "ne"
define i1 @flag_set(ptr addrspace(1) %p) {
  %r = call i1 @_Z24atomic_flag_test_and_setPU3AS1VU7_Atomici(ptr addrspace(1) %p)
  ret i1 %r
}

; CHECK-LABEL: @flag_clear(
; CHECK: llvm.store {{.+}} atomic seq_cst
define void @flag_clear(ptr addrspace(1) %p) {
  call void @_Z17atomic_flag_clearPU3AS1VU7_Atomici(ptr addrspace(1) %p)
  ret void
}

; CHECK-LABEL: @to_global(
; CHECK: llvm.icmp "uge"
; CHECK: llvm.select
define ptr addrspace(1) @to_global(ptr addrspace(4) %p) {
  %r = call ptr addrspace(1) @__to_global(ptr addrspace(4) %p)
  ret ptr addrspace(1) %r
}

; CHECK-LABEL: @to_local(
; CHECK: llvm.and
; CHECK: llvm.select
define ptr addrspace(3) @to_local(ptr addrspace(4) %p) {
  %r = call ptr addrspace(3) @__to_local(ptr addrspace(4) %p)
  ret ptr addrspace(3) %r
}

; CHECK-LABEL: @to_private(
; CHECK: llvm.icmp "ult"
; CHECK: llvm.select
define ptr @to_private(ptr addrspace(4) %p) {
  %r = call ptr @__to_private(ptr addrspace(4) %p)
  ret ptr %r
}

; CHECK-LABEL: @get_sub_group_local_id(
; CHECK: dx.wave.getlaneindex
define i32 @get_sub_group_local_id() {
  %r = call i32 @_Z22get_sub_group_local_idv()
  ret i32 %r
}

; CHECK-LABEL: @get_max_sub_group_size(
; CHECK: dx.wave.get.lane.count
define i32 @get_max_sub_group_size() {
  %r = call i32 @_Z22get_max_sub_group_sizev()
  ret i32 %r
}

; CHECK-LABEL: @get_sub_group_size(
; CHECK: llvm.intr.umin
define i32 @get_sub_group_size() {
  %r = call i32 @_Z18get_sub_group_sizev()
  ret i32 %r
}

; CHECK-LABEL: @get_sub_group_id(
; CHECK: llvm.udiv
define i32 @get_sub_group_id() {
  %r = call i32 @_Z16get_sub_group_idv()
  ret i32 %r
}

; CHECK-LABEL: @get_num_sub_groups(
; CHECK: llvm.udiv
define i32 @get_num_sub_groups() {
  %r = call i32 @_Z18get_num_sub_groupsv()
  ret i32 %r
}

; CHECK-LABEL: @sub_group_elect(
; CHECK: dx.wave.is.first.lane
define i32 @sub_group_elect() {
  %r = call i32 @_Z15sub_group_electv()
  ret i32 %r
}

; CHECK-LABEL: @sub_group_all(
; CHECK: dx.wave.all 
define i32 @sub_group_all(i32 %x) {
  %r = call i32 @_Z13sub_group_alli(i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @sub_group_any(
; CHECK: dx.wave.any
define i32 @sub_group_any(i32 %x) {
  %r = call i32 @_Z13sub_group_anyi(i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @sub_group_non_uniform_all_equal_float(
; CHECK: dx.wave.all.equal
define i32 @sub_group_non_uniform_all_equal_float(float %x) {
  %r = call i32 @_Z31sub_group_non_uniform_all_equalf(float %x)
  ret i32 %r
}

; CHECK-LABEL: @sub_group_ballot(
; CHECK: dx.wave.ballot
define <4 x i32> @sub_group_ballot(i32 %x) {
  %r = call <4 x i32> @_Z16sub_group_balloti(i32 %x)
  ret <4 x i32> %r
}

; CHECK-LABEL: @sub_group_broadcast_first_float(
; CHECK: dx.wave.reduce.umin
; CHECK: dx.wave.readlane
define float @sub_group_broadcast_first_float(float %x) {
  %r = call float @_Z25sub_group_broadcast_firstf(float %x)
  ret float %r
}

; CHECK-LABEL: @sub_group_broadcast(
; CHECK: dx.wave.readlane %arg0, %arg1
define float @sub_group_broadcast(float %x, i32 %n) {
  %r = call float @_Z19sub_group_broadcastfj(float %x, i32 %n)
  ret float %r
}

; CHECK-LABEL: @sub_group_shuffle(
; CHECK: dx.wave.readlane %arg0, %arg1
define float @sub_group_shuffle(float %x, i32 %n) {
  %r = call float @_Z17sub_group_shufflefj(float %x, i32 %n)
  ret float %r
}

; CHECK-LABEL: @sub_group_shuffle_xor(
; CHECK: llvm.xor
; CHECK: dx.wave.readlane %arg0
define float @sub_group_shuffle_xor(float %x, i32 %n) {
  %r = call float @_Z21sub_group_shuffle_xorfj(float %x, i32 %n)
  ret float %r
}

; CHECK-LABEL: @sub_group_shuffle_up(
; CHECK: llvm.sub
; CHECK: dx.wave.readlane %arg0
define float @sub_group_shuffle_up(float %x, i32 %n) {
  %r = call float @_Z20sub_group_shuffle_upfj(float %x, i32 %n)
  ret float %r
}

; CHECK-LABEL: @sub_group_shuffle_down(
; CHECK: llvm.add
; CHECK: dx.wave.readlane %arg0
define float @sub_group_shuffle_down(float %x, i32 %n) {
  %r = call float @_Z22sub_group_shuffle_downfj(float %x, i32 %n)
  ret float %r
}

; CHECK-LABEL: @sub_group_reduce_add(
; CHECK: dx.wave.reduce.sum
define i32 @sub_group_reduce_add(i32 %x) {
  %r = call i32 @_Z20sub_group_reduce_addi(i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @sub_group_reduce_mul_float(
; CHECK: dx.wave.product
define float @sub_group_reduce_mul_float(float %x) {
  %r = call float @_Z20sub_group_reduce_mulf(float %x)
  ret float %r
}

; CHECK-LABEL: @sub_group_reduce_and(
; CHECK: dx.wave.reduce.and
define i32 @sub_group_reduce_and(i32 %x) {
  %r = call i32 @_Z20sub_group_reduce_andi(i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @sub_group_reduce_or(
; CHECK: dx.wave.reduce.or
define i32 @sub_group_reduce_or(i32 %x) {
  %r = call i32 @_Z19sub_group_reduce_ori(i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @sub_group_reduce_xor(
; CHECK: dx.wave.reduce.xor
define i32 @sub_group_reduce_xor(i32 %x) {
  %r = call i32 @_Z20sub_group_reduce_xori(i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @sub_group_reduce_min_float(
; CHECK: dx.wave.reduce.min
define float @sub_group_reduce_min_float(float %x) {
  %r = call float @_Z20sub_group_reduce_minf(float %x)
  ret float %r
}

; CHECK-LABEL: @sub_group_reduce_min(
; CHECK: dx.wave.reduce.min
define i32 @sub_group_reduce_min(i32 %x) {
  %r = call i32 @_Z20sub_group_reduce_mini(i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @sub_group_reduce_min_unsigned(
; CHECK: dx.wave.reduce.umin
define i32 @sub_group_reduce_min_unsigned(i32 %x) {
  %r = call i32 @_Z20sub_group_reduce_minj(i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @sub_group_reduce_max_float(
; CHECK: dx.wave.reduce.max
define float @sub_group_reduce_max_float(float %x) {
  %r = call float @_Z20sub_group_reduce_maxf(float %x)
  ret float %r
}

; CHECK-LABEL: @sub_group_reduce_max(
; CHECK: dx.wave.reduce.max
define i32 @sub_group_reduce_max(i32 %x) {
  %r = call i32 @_Z20sub_group_reduce_maxi(i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @sub_group_reduce_max_unsigned(
; CHECK: dx.wave.reduce.umax
define i32 @sub_group_reduce_max_unsigned(i32 %x) {
  %r = call i32 @_Z20sub_group_reduce_maxj(i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @sub_group_scan_exclusive_add(
; CHECK: dx.wave.prefix.sum
define i32 @sub_group_scan_exclusive_add(i32 %x) {
  %r = call i32 @_Z28sub_group_scan_exclusive_addi(i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @sub_group_scan_exclusive_mul(
; CHECK: dx.wave.prefix.product
define i32 @sub_group_scan_exclusive_mul(i32 %x) {
  %r = call i32 @_Z28sub_group_scan_exclusive_muli(i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @sub_group_scan_inclusive_add(
; CHECK: dx.wave.prefix.sum
; CHECK: llvm.add
define i32 @sub_group_scan_inclusive_add(i32 %x) {
  %r = call i32 @_Z28sub_group_scan_inclusive_addi(i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @sub_group_scan_inclusive_add_float(
; CHECK: dx.wave.prefix.sum
; CHECK: llvm.fadd
define float @sub_group_scan_inclusive_add_float(float %x) {
  %r = call float @_Z28sub_group_scan_inclusive_addf(float %x)
  ret float %r
}

; CHECK-LABEL: @work_group_all(
; CHECK: llvm.atomicrmw _and
define i32 @work_group_all(i32 %x) {
  %r = call i32 @_Z14work_group_alli(i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @work_group_any(
; CHECK: llvm.atomicrmw _or
define i32 @work_group_any(i32 %x) {
  %r = call i32 @_Z14work_group_anyi(i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @work_group_reduce_add(
; CHECK: llvm.atomicrmw add
define i32 @work_group_reduce_add(i32 %x) {
  %r = call i32 @_Z21work_group_reduce_addi(i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @work_group_reduce_add_float(
; CHECK: llvm.atomicrmw fadd
define float @work_group_reduce_add_float(float %x) {
  %r = call float @_Z21work_group_reduce_addf(float %x)
  ret float %r
}

; CHECK-LABEL: @work_group_reduce_and(
; CHECK: llvm.atomicrmw _and
define i32 @work_group_reduce_and(i32 %x) {
  %r = call i32 @_Z21work_group_reduce_andi(i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @work_group_reduce_or(
; CHECK: llvm.atomicrmw _or
define i32 @work_group_reduce_or(i32 %x) {
  %r = call i32 @_Z20work_group_reduce_ori(i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @work_group_reduce_xor(
; CHECK: llvm.atomicrmw _xor
define i32 @work_group_reduce_xor(i32 %x) {
  %r = call i32 @_Z21work_group_reduce_xori(i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @work_group_reduce_min_float(
; CHECK: llvm.atomicrmw fmin
define float @work_group_reduce_min_float(float %x) {
  %r = call float @_Z21work_group_reduce_minf(float %x)
  ret float %r
}

; CHECK-LABEL: @work_group_reduce_min(
; CHECK: llvm.atomicrmw min
define i32 @work_group_reduce_min(i32 %x) {
  %r = call i32 @_Z21work_group_reduce_mini(i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @work_group_reduce_min_unsigned(
; CHECK: llvm.atomicrmw umin
define i32 @work_group_reduce_min_unsigned(i32 %x) {
  %r = call i32 @_Z21work_group_reduce_minj(i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @work_group_reduce_max_float(
; CHECK: llvm.atomicrmw fmax
define float @work_group_reduce_max_float(float %x) {
  %r = call float @_Z21work_group_reduce_maxf(float %x)
  ret float %r
}

; CHECK-LABEL: @work_group_reduce_max(
; CHECK: llvm.atomicrmw max
define i32 @work_group_reduce_max(i32 %x) {
  %r = call i32 @_Z21work_group_reduce_maxi(i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @work_group_reduce_max_unsigned(
; CHECK: llvm.atomicrmw umax
define i32 @work_group_reduce_max_unsigned(i32 %x) {
  %r = call i32 @_Z21work_group_reduce_maxj(i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @broadcast_in_1d(
; CHECK-COUNT-1: llvm.trunc
; CHECK: llvm.store
; CHECK: dxil.barrier
; CHECK: llvm.load
; CHECK: dxil.barrier
define i32 @broadcast_in_1d(i32 %x, i64 %i) {
  %r = call i32 @_Z20work_group_broadcastim(i32 %x, i64 %i)
  ret i32 %r
}

; CHECK-LABEL: @broadcast_in_2d(
; CHECK-COUNT-2: llvm.trunc
; CHECK: llvm.store
; CHECK: dxil.barrier
; CHECK: llvm.load
; CHECK: dxil.barrier
define i32 @broadcast_in_2d(i32 %x, i64 %i, i64 %j) {
  %r = call i32 @_Z20work_group_broadcastimm(i32 %x, i64 %i, i64 %j)
  ret i32 %r
}

; CHECK-LABEL: @broadcast_in_3d(
; CHECK-COUNT-3: llvm.trunc
; CHECK: llvm.store
; CHECK: dxil.barrier
; CHECK: llvm.load
; CHECK: dxil.barrier
define i32 @broadcast_in_3d(i32 %x, i64 %i, i64 %j, i64 %k) {
  %r = call i32 @_Z20work_group_broadcastimmm(i32 %x, i64 %i, i64 %j, i64 %k)
  ret i32 %r
}

; CHECK-LABEL: @other_types_stay(
; CHECK-NEXT: llvm.call
define float @other_types_stay(float %d) {
  %r = call float @_Z13get_global_idf(float %d)
  ret float %r
}

; CHECK-LABEL: @other_names_stay(
; CHECK-NEXT: llvm.call
define i64 @other_names_stay(i32 %d) {
  %r = call i64 @_Z15get_global_ideaj(i32 %d)
  ret i64 %r
}

; CHECK-LABEL: @a_definition_wins(
; CHECK: llvm.call @_Z14read_mem_fencej
define void @a_definition_wins() {
  call void @_Z14read_mem_fencej(i32 1)
  ret void
}

define void @_Z14read_mem_fencej(i32 %flags) {
  ret void
}

declare i64 @_Z13get_global_idj(i32)
declare i64 @_Z12get_local_idj(i32)
declare i64 @_Z12get_group_idj(i32)
declare i64 @_Z14get_local_sizej(i32)
declare i64 @_Z14get_num_groupsj(i32)
declare i64 @_Z15get_global_sizej(i32)
declare i64 @_Z17get_global_offsetj(i32)
declare i64 @_Z19get_local_linear_idv()
declare i64 @_Z20get_global_linear_idv()
declare void @_Z7barrierj(i32)
declare void @_Z18work_group_barrierj12memory_scope(i32, i32)
declare void @_Z9mem_fencej(i32)
declare void @_Z22atomic_work_item_fencej12memory_order12memory_scope(i32, i32, i32)
declare i32 @_Z10atomic_addPU3AS1Vii(ptr addrspace(1), i32)
declare i32 @_Z10atomic_subPU3AS1Vii(ptr addrspace(1), i32)
declare i32 @_Z10atomic_andPU3AS1Vii(ptr addrspace(1), i32)
declare i32 @_Z9atomic_orPU3AS1Vii(ptr addrspace(1), i32)
declare i32 @_Z10atomic_xorPU3AS1Vii(ptr addrspace(1), i32)
declare i32 @_Z10atomic_minPU3AS1Vii(ptr addrspace(1), i32)
declare i32 @_Z10atomic_maxPU3AS1Vii(ptr addrspace(1), i32)
declare i32 @_Z10atomic_minPU3AS1Vjj(ptr addrspace(1), i32)
declare i32 @_Z10atomic_maxPU3AS1Vjj(ptr addrspace(1), i32)
declare i32 @_Z11atomic_xchgPU3AS1Vii(ptr addrspace(1), i32)
declare float @_Z16atomic_fetch_addPU3AS1VU7_Atomicff(ptr addrspace(1), float)
declare float @_Z16atomic_fetch_subPU3AS1VU7_Atomicff(ptr addrspace(1), float)
declare float @_Z16atomic_fetch_minPU3AS1VU7_Atomicff(ptr addrspace(1), float)
declare float @_Z16atomic_fetch_maxPU3AS1VU7_Atomicff(ptr addrspace(1), float)
declare i64 @_Z25atomic_fetch_max_explicitPU3AS1VU7_Atomicmm12memory_order12memory_scope(ptr addrspace(1), i64, i32, i32)
declare i64 @_Z25atomic_fetch_max_explicitPU3AS1VU7_Atomicll12memory_order(ptr addrspace(1), i64, i32)
declare i64 @_Z8atom_incPU3AS1Vl(ptr addrspace(1))
declare i32 @_Z10atomic_decPU3AS1Vi(ptr addrspace(1))
declare i32 @_Z14atomic_cmpxchgPU3AS1Viii(ptr addrspace(1), i32, i32)
declare i1 @_Z37atomic_compare_exchange_weak_explicitPU3AS1VU7_AtomicfPff12memory_orderS4_(ptr addrspace(1), ptr, float, i32, i32)
declare float @_Z20atomic_load_explicitPU3AS1VU7_Atomicf12memory_order(ptr addrspace(1), i32)
declare void @_Z21atomic_store_explicitPU3AS1VU7_Atomicii12memory_order(ptr addrspace(1), i32, i32)
declare void @_Z11atomic_initPU3AS1VU7_Atomicii(ptr addrspace(1), i32)
declare i1 @_Z24atomic_flag_test_and_setPU3AS1VU7_Atomici(ptr addrspace(1))
declare void @_Z17atomic_flag_clearPU3AS1VU7_Atomici(ptr addrspace(1))
declare ptr addrspace(1) @__to_global(ptr addrspace(4))
declare ptr addrspace(3) @__to_local(ptr addrspace(4))
declare ptr @__to_private(ptr addrspace(4))
declare i32 @_Z22get_sub_group_local_idv()
declare i32 @_Z22get_max_sub_group_sizev()
declare i32 @_Z18get_sub_group_sizev()
declare i32 @_Z16get_sub_group_idv()
declare i32 @_Z18get_num_sub_groupsv()
declare i32 @_Z15sub_group_electv()
declare i32 @_Z13sub_group_alli(i32)
declare i32 @_Z13sub_group_anyi(i32)
declare i32 @_Z31sub_group_non_uniform_all_equalf(float)
declare <4 x i32> @_Z16sub_group_balloti(i32)
declare float @_Z25sub_group_broadcast_firstf(float)
declare float @_Z19sub_group_broadcastfj(float, i32)
declare float @_Z17sub_group_shufflefj(float, i32)
declare float @_Z21sub_group_shuffle_xorfj(float, i32)
declare float @_Z20sub_group_shuffle_upfj(float, i32)
declare float @_Z22sub_group_shuffle_downfj(float, i32)
declare i32 @_Z20sub_group_reduce_addi(i32)
declare float @_Z20sub_group_reduce_mulf(float)
declare i32 @_Z20sub_group_reduce_andi(i32)
declare i32 @_Z19sub_group_reduce_ori(i32)
declare i32 @_Z20sub_group_reduce_xori(i32)
declare float @_Z20sub_group_reduce_minf(float)
declare i32 @_Z20sub_group_reduce_mini(i32)
declare i32 @_Z20sub_group_reduce_minj(i32)
declare float @_Z20sub_group_reduce_maxf(float)
declare i32 @_Z20sub_group_reduce_maxi(i32)
declare i32 @_Z20sub_group_reduce_maxj(i32)
declare i32 @_Z28sub_group_scan_exclusive_addi(i32)
declare i32 @_Z28sub_group_scan_exclusive_muli(i32)
declare i32 @_Z28sub_group_scan_inclusive_addi(i32)
declare float @_Z28sub_group_scan_inclusive_addf(float)
declare i32 @_Z14work_group_alli(i32)
declare i32 @_Z14work_group_anyi(i32)
declare i32 @_Z21work_group_reduce_addi(i32)
declare float @_Z21work_group_reduce_addf(float)
declare i32 @_Z21work_group_reduce_andi(i32)
declare i32 @_Z20work_group_reduce_ori(i32)
declare i32 @_Z21work_group_reduce_xori(i32)
declare float @_Z21work_group_reduce_minf(float)
declare i32 @_Z21work_group_reduce_mini(i32)
declare i32 @_Z21work_group_reduce_minj(i32)
declare float @_Z21work_group_reduce_maxf(float)
declare i32 @_Z21work_group_reduce_maxi(i32)
declare i32 @_Z21work_group_reduce_maxj(i32)
declare i32 @_Z20work_group_broadcastim(i32, i64)
declare i32 @_Z20work_group_broadcastimm(i32, i64, i64)
declare i32 @_Z20work_group_broadcastimmm(i32, i64, i64, i64)
declare float @_Z13get_global_idf(float)
declare i64 @_Z15get_global_ideaj(i32)
