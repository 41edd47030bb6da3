; RUN: dxil-opt %s --only-rule=NvvmBuiltins --disable-rule=MakeBlocks | FileCheck %s

; test/kernels runs these builtins; here is what each becomes.
define void @kernel() "dx.kernel" "hlsl.numthreads"="5,6,7" "hlsl.wavesize"="32" {
  ret void
}

; CHECK-LABEL: @thread_x(
; CHECK: constant(0 
; CHECK-NEXT: dx.thread.id.in.group
define i32 @thread_x() {
  %r = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  ret i32 %r
}

; CHECK-LABEL: @block_x(
; CHECK: constant(0 
; CHECK-NEXT: dx.group.id
define i32 @block_x() {
  %r = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  ret i32 %r
}

; CHECK-LABEL: @block_size_x(
; CHECK: constant(5 
define i32 @block_size_x() {
  %r = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  ret i32 %r
}

; CHECK-LABEL: @grid_size_x(
; CHECK: dx.resource.getbasepointer
; CHECK-NEXT: llvm.load
define i32 @grid_size_x() {
  %r = call i32 @llvm.nvvm.read.ptx.sreg.nctaid.x()
  ret i32 %r
}

; CHECK-LABEL: @thread_y(
; CHECK: constant(1 
; CHECK-NEXT: dx.thread.id.in.group
define i32 @thread_y() {
  %r = call i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  ret i32 %r
}

; CHECK-LABEL: @block_y(
; CHECK: constant(1 
; CHECK-NEXT: dx.group.id
define i32 @block_y() {
  %r = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  ret i32 %r
}

; CHECK-LABEL: @block_size_y(
; CHECK: constant(6 
define i32 @block_size_y() {
  %r = call i32 @llvm.nvvm.read.ptx.sreg.ntid.y()
  ret i32 %r
}

; CHECK-LABEL: @grid_size_y(
; CHECK: dx.resource.getbasepointer
; CHECK: llvm.getelementptr {{.*}}[4]
; CHECK-NEXT: llvm.load
define i32 @grid_size_y() {
  %r = call i32 @llvm.nvvm.read.ptx.sreg.nctaid.y()
  ret i32 %r
}

; CHECK-LABEL: @thread_z(
; CHECK: constant(2 
; CHECK-NEXT: dx.thread.id.in.group
define i32 @thread_z() {
  %r = call i32 @llvm.nvvm.read.ptx.sreg.tid.z()
  ret i32 %r
}

; CHECK-LABEL: @block_z(
; CHECK: constant(2 
; CHECK-NEXT: dx.group.id
define i32 @block_z() {
  %r = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.z()
  ret i32 %r
}

; CHECK-LABEL: @block_size_z(
; CHECK: constant(7 
define i32 @block_size_z() {
  %r = call i32 @llvm.nvvm.read.ptx.sreg.ntid.z()
  ret i32 %r
}

; CHECK-LABEL: @grid_size_z(
; CHECK: dx.resource.getbasepointer
; CHECK: llvm.getelementptr {{.*}}[8]
; CHECK-NEXT: llvm.load
define i32 @grid_size_z() {
  %r = call i32 @llvm.nvvm.read.ptx.sreg.nctaid.z()
  ret i32 %r
}

; CHECK-LABEL: @sync_threads(
; CHECK: dxil.barrier {{.*}}13
define void @sync_threads() {
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  ret void
}

; CHECK-LABEL: @fence_block(
; CHECK: llvm.fence syncscope("workgroup")
define void @fence_block() {
  call void @llvm.nvvm.membar.cta()
  ret void
}

; CHECK-LABEL: @sync_warp(
; CHECK: llvm.fence syncscope("workgroup")
define void @sync_warp() {
  call void @llvm.nvvm.bar.warp.sync(i32 -1)
  ret void
}

; CHECK-LABEL: @fence_device(
; CHECK: llvm.fence seq_cst
define void @fence_device() {
  call void @llvm.nvvm.membar.gl()
  ret void
}

; CHECK-LABEL: @sync_threads_popc(
; CHECK: llvm.atomicrmw add
define i32 @sync_threads_popc(i1 %c) {
  %r = call i32 @llvm.nvvm.barrier.cta.red.popc.aligned.all(i32 0, i1 %c)
  ret i32 %r
}

; CHECK-LABEL: @sync_threads_and(
; CHECK: llvm.atomicrmw _and
define i1 @sync_threads_and(i1 %c) {
  %r = call i1 @llvm.nvvm.barrier.cta.red.and.aligned.all(i32 0, i1 %c)
  ret i1 %r
}

; CHECK-LABEL: @sync_threads_or(
; CHECK: llvm.atomicrmw _or
define i1 @sync_threads_or(i1 %c) {
  %r = call i1 @llvm.nvvm.barrier.cta.red.or.aligned.all(i32 0, i1 %c)
  ret i1 %r
}

; CHECK-LABEL: @scoped_add(
; CHECK: llvm.atomicrmw add {{.+}} monotonic
define i32 @scoped_add(ptr %p, i32 %x) {
  %r = call i32 @llvm.nvvm.atomic.add.gen.i.cta.i32.p0(ptr %p, i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @scoped_and(
; CHECK: llvm.atomicrmw _and {{.+}} monotonic
define i32 @scoped_and(ptr %p, i32 %x) {
  %r = call i32 @llvm.nvvm.atomic.and.gen.i.cta.i32.p0(ptr %p, i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @scoped_or(
; CHECK: llvm.atomicrmw _or {{.+}} monotonic
define i32 @scoped_or(ptr %p, i32 %x) {
  %r = call i32 @llvm.nvvm.atomic.or.gen.i.cta.i32.p0(ptr %p, i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @scoped_xor(
; CHECK: llvm.atomicrmw _xor {{.+}} monotonic
define i32 @scoped_xor(ptr %p, i32 %x) {
  %r = call i32 @llvm.nvvm.atomic.xor.gen.i.cta.i32.p0(ptr %p, i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @scoped_min(
; CHECK: llvm.atomicrmw min {{.+}} monotonic
define i32 @scoped_min(ptr %p, i32 %x) {
  %r = call i32 @llvm.nvvm.atomic.min.gen.i.cta.i32.p0(ptr %p, i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @scoped_max(
; CHECK: llvm.atomicrmw max {{.+}} monotonic
define i32 @scoped_max(ptr %p, i32 %x) {
  %r = call i32 @llvm.nvvm.atomic.max.gen.i.cta.i32.p0(ptr %p, i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @scoped_inc(
; CHECK: llvm.atomicrmw uinc_wrap {{.+}} monotonic
define i32 @scoped_inc(ptr %p, i32 %x) {
  %r = call i32 @llvm.nvvm.atomic.inc.gen.i.cta.i32.p0(ptr %p, i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @scoped_dec(
; CHECK: llvm.atomicrmw udec_wrap {{.+}} monotonic
define i32 @scoped_dec(ptr %p, i32 %x) {
  %r = call i32 @llvm.nvvm.atomic.dec.gen.i.cta.i32.p0(ptr %p, i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @scoped_exch(
; CHECK: llvm.atomicrmw xchg {{.+}} monotonic
define i32 @scoped_exch(ptr %p, i32 %x) {
  %r = call i32 @llvm.nvvm.atomic.exch.gen.i.cta.i32.p0(ptr %p, i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @scoped_float_add(
; CHECK: llvm.atomicrmw fadd
define float @scoped_float_add(ptr %p, float %x) {
  %r = call float @llvm.nvvm.atomic.add.gen.f.sys.f32.p0(ptr %p, float %x)
  ret float %r
}

; CHECK-LABEL: @scoped_cas(
; CHECK: llvm.cmpxchg %arg0, %arg1, %arg2
define i64 @scoped_cas(ptr %p, i64 %a, i64 %b) {
  %r = call i64 @llvm.nvvm.atomic.cas.gen.i.sys.i64.p0(ptr %p, i64 %a, i64 %b)
  ret i64 %r
}

; CHECK-LABEL: @is_global(
; CHECK: llvm.ptrtoint
; CHECK: llvm.icmp "uge"
define i1 @is_global(ptr %p) {
  %r = call i1 @llvm.nvvm.isspacep.global(ptr %p)
  ret i1 %r
}

; CHECK-LABEL: @is_shared(
; CHECK: llvm.ptrtoint
; CHECK: llvm.and
define i1 @is_shared(ptr %p) {
  %r = call i1 @llvm.nvvm.isspacep.shared(ptr %p)
  ret i1 %r
}

; CHECK-LABEL: @is_local(
; CHECK: llvm.ptrtoint
; CHECK: llvm.icmp "ult"
define i1 @is_local(ptr %p) {
  %r = call i1 @llvm.nvvm.isspacep.local(ptr %p)
  ret i1 %r
}

; CHECK-LABEL: @laneid(
; CHECK: dx.wave.getlaneindex
; CHECK: llvm.and
define i32 @laneid() {
  %r = call i32 @llvm.nvvm.read.ptx.sreg.laneid()
  ret i32 %r
}

; CHECK-LABEL: @warpsize(
; CHECK: dx.wave.get.lane.count
; CHECK: llvm.intr.umin
define i32 @warpsize() {
  %r = call i32 @llvm.nvvm.read.ptx.sreg.warpsize()
  ret i32 %r
}

; CHECK-LABEL: @warpid(
; CHECK: llvm.udiv
define i32 @warpid() {
  %r = call i32 @llvm.nvvm.read.ptx.sreg.warpid()
  ret i32 %r
}

; CHECK-LABEL: @lanemask_eq(
; CHECK: constant(1 
; CHECK: llvm.shl
define i32 @lanemask_eq() {
  %r = call i32 @llvm.nvvm.read.ptx.sreg.lanemask.eq()
  ret i32 %r
}

; CHECK-LABEL: @lanemask_ge(
; CHECK: constant(-1 
; CHECK: llvm.shl
define i32 @lanemask_ge() {
  %r = call i32 @llvm.nvvm.read.ptx.sreg.lanemask.ge()
  ret i32 %r
}

; CHECK-LABEL: @lanemask_gt(
; CHECK: constant(-2 
; CHECK: llvm.shl
define i32 @lanemask_gt() {
  %r = call i32 @llvm.nvvm.read.ptx.sreg.lanemask.gt()
  ret i32 %r
}

; CHECK-LABEL: @lanemask_lt(
; CHECK: constant(-1 
; CHECK: llvm.shl
; CHECK: llvm.xor
define i32 @lanemask_lt() {
  %r = call i32 @llvm.nvvm.read.ptx.sreg.lanemask.lt()
  ret i32 %r
}

; CHECK-LABEL: @lanemask_le(
; CHECK: constant(-2 
; CHECK: llvm.shl
; CHECK: llvm.xor
define i32 @lanemask_le() {
  %r = call i32 @llvm.nvvm.read.ptx.sreg.lanemask.le()
  ret i32 %r
}

; CHECK-LABEL: @active_mask(
; CHECK: dx.wave.ballot
; CHECK: llvm.extractelement
define i32 @active_mask() {
  %r = call i32 @llvm.nvvm.activemask()
  ret i32 %r
}

; CHECK-LABEL: @vote_ballot(
; CHECK: dx.wave.ballot %arg1
; CHECK: llvm.and {{.+}}, %arg0
define i32 @vote_ballot(i32 %members, i1 %c) {
  %r = call i32 @llvm.nvvm.vote.ballot.sync(i32 %members, i1 %c)
  ret i32 %r
}

; CHECK-LABEL: @vote_any(
; CHECK: dx.wave.ballot %arg1
; CHECK: llvm.icmp "ne"
define i1 @vote_any(i32 %members, i1 %c) {
  %r = call i1 @llvm.nvvm.vote.any.sync(i32 %members, i1 %c)
  ret i1 %r
}

; CHECK-LABEL: @vote_all(
; CHECK: llvm.xor %arg1
; CHECK: llvm.icmp "eq"
define i1 @vote_all(i32 %members, i1 %c) {
  %r = call i1 @llvm.nvvm.vote.all.sync(i32 %members, i1 %c)
  ret i1 %r
}

; CHECK-LABEL: @vote_uni(
; CHECK-COUNT-2: dx.wave.ballot
; CHECK: llvm.or
define i1 @vote_uni(i32 %members, i1 %c) {
  %r = call i1 @llvm.nvvm.vote.uni.sync(i32 %members, i1 %c)
  ret i1 %r
}

; CHECK-LABEL: @shuffle_idx(
; CHECK: llvm.icmp "sle"
; CHECK: dx.wave.readlane %arg0
define float @shuffle_idx(float %x, i32 %n) {
  %r = call float @llvm.nvvm.shfl.sync.idx.f32(i32 -1, float %x, i32 %n, i32 31)
  ret float %r
}

; CHECK-LABEL: @shuffle_idx_and_tell(
; CHECK: dx.wave.readlane %arg0
; CHECK: dx.fields
define { i32, i1 } @shuffle_idx_and_tell(i32 %x, i32 %n) {
  %r = call { i32, i1 } @llvm.nvvm.shfl.sync.idx.i32p(i32 -1, i32 %x, i32 %n, i32 31)
  ret { i32, i1 } %r
}

; CHECK-LABEL: @shuffle_up(
; CHECK: llvm.icmp "sge"
; CHECK: dx.wave.readlane %arg0
define float @shuffle_up(float %x, i32 %n) {
  %r = call float @llvm.nvvm.shfl.sync.up.f32(i32 -1, float %x, i32 %n, i32 31)
  ret float %r
}

; CHECK-LABEL: @shuffle_up_and_tell(
; CHECK: dx.wave.readlane %arg0
; CHECK: dx.fields
define { i32, i1 } @shuffle_up_and_tell(i32 %x, i32 %n) {
  %r = call { i32, i1 } @llvm.nvvm.shfl.sync.up.i32p(i32 -1, i32 %x, i32 %n, i32 31)
  ret { i32, i1 } %r
}

; CHECK-LABEL: @shuffle_down(
; CHECK: llvm.icmp "sle"
; CHECK: dx.wave.readlane %arg0
define float @shuffle_down(float %x, i32 %n) {
  %r = call float @llvm.nvvm.shfl.sync.down.f32(i32 -1, float %x, i32 %n, i32 31)
  ret float %r
}

; CHECK-LABEL: @shuffle_down_and_tell(
; CHECK: dx.wave.readlane %arg0
; CHECK: dx.fields
define { i32, i1 } @shuffle_down_and_tell(i32 %x, i32 %n) {
  %r = call { i32, i1 } @llvm.nvvm.shfl.sync.down.i32p(i32 -1, i32 %x, i32 %n, i32 31)
  ret { i32, i1 } %r
}

; CHECK-LABEL: @shuffle_bfly(
; CHECK: llvm.icmp "sle"
; CHECK: dx.wave.readlane %arg0
define float @shuffle_bfly(float %x, i32 %n) {
  %r = call float @llvm.nvvm.shfl.sync.bfly.f32(i32 -1, float %x, i32 %n, i32 31)
  ret float %r
}

; CHECK-LABEL: @shuffle_bfly_and_tell(
; CHECK: dx.wave.readlane %arg0
; CHECK: dx.fields
define { i32, i1 } @shuffle_bfly_and_tell(i32 %x, i32 %n) {
  %r = call { i32, i1 } @llvm.nvvm.shfl.sync.bfly.i32p(i32 -1, i32 %x, i32 %n, i32 31)
  ret { i32, i1 } %r
}

; CHECK-LABEL: @redux_add(
; CHECK: dx.wave.reduce.sum
define i32 @redux_add(i32 %x) {
  %r = call i32 @llvm.nvvm.redux.sync.add(i32 %x, i32 -1)
  ret i32 %r
}

; CHECK-LABEL: @redux_min(
; CHECK: dx.wave.reduce.min
define i32 @redux_min(i32 %x) {
  %r = call i32 @llvm.nvvm.redux.sync.min(i32 %x, i32 -1)
  ret i32 %r
}

; CHECK-LABEL: @redux_max(
; CHECK: dx.wave.reduce.max
define i32 @redux_max(i32 %x) {
  %r = call i32 @llvm.nvvm.redux.sync.max(i32 %x, i32 -1)
  ret i32 %r
}

; CHECK-LABEL: @redux_umin(
; CHECK: dx.wave.reduce.umin
define i32 @redux_umin(i32 %x) {
  %r = call i32 @llvm.nvvm.redux.sync.umin(i32 %x, i32 -1)
  ret i32 %r
}

; CHECK-LABEL: @redux_umax(
; CHECK: dx.wave.reduce.umax
define i32 @redux_umax(i32 %x) {
  %r = call i32 @llvm.nvvm.redux.sync.umax(i32 %x, i32 -1)
  ret i32 %r
}

; CHECK-LABEL: @redux_and(
; CHECK: dx.wave.reduce.and
define i32 @redux_and(i32 %x) {
  %r = call i32 @llvm.nvvm.redux.sync.and(i32 %x, i32 -1)
  ret i32 %r
}

; CHECK-LABEL: @redux_or(
; CHECK: dx.wave.reduce.or
define i32 @redux_or(i32 %x) {
  %r = call i32 @llvm.nvvm.redux.sync.or(i32 %x, i32 -1)
  ret i32 %r
}

; CHECK-LABEL: @redux_xor(
; CHECK: dx.wave.reduce.xor
define i32 @redux_xor(i32 %x) {
  %r = call i32 @llvm.nvvm.redux.sync.xor(i32 %x, i32 -1)
  ret i32 %r
}

; CHECK-LABEL: @part_of_a_warp_stays(
; CHECK: llvm.call_intrinsic
define i32 @part_of_a_warp_stays(i32 %x) {
  %r = call i32 @llvm.nvvm.redux.sync.add(i32 %x, i32 15)
  ret i32 %r
}

; CHECK-LABEL: @native_sqrt(
; CHECK: llvm.intr.sqrt
define float @native_sqrt(float %x) {
  %r = call float @llvm.nvvm.sqrt.rn.f(float %x)
  ret float %r
}

; CHECK-LABEL: @native_rsqrt(
; CHECK: dx.rsqrt
define float @native_rsqrt(float %x) {
  %r = call float @llvm.nvvm.rsqrt.approx.f(float %x)
  ret float %r
}

; CHECK-LABEL: @native_ex2(
; CHECK: llvm.intr.exp2
define float @native_ex2(float %x) {
  %r = call float @llvm.nvvm.ex2.approx.f32(float %x)
  ret float %r
}

; CHECK-LABEL: @native_lg2(
; CHECK: llvm.intr.log2
define float @native_lg2(float %x) {
  %r = call float @llvm.nvvm.lg2.approx.f(float %x)
  ret float %r
}

; CHECK-LABEL: @native_sin(
; CHECK: llvm.intr.sin
define float @native_sin(float %x) {
  %r = call float @llvm.nvvm.sin.approx.f(float %x)
  ret float %r
}

; CHECK-LABEL: @native_cos(
; CHECK: llvm.intr.cos
define float @native_cos(float %x) {
  %r = call float @llvm.nvvm.cos.approx.f(float %x)
  ret float %r
}

; CHECK-LABEL: @native_fabs(
; CHECK: llvm.intr.fabs
define float @native_fabs(float %x) {
  %r = call float @llvm.nvvm.fabs.f32(float %x)
  ret float %r
}

; CHECK-LABEL: @native_floor(
; CHECK: llvm.intr.floor
define float @native_floor(float %x) {
  %r = call float @llvm.nvvm.floor.f(float %x)
  ret float %r
}

; CHECK-LABEL: @native_ceil(
; CHECK: llvm.intr.ceil
define float @native_ceil(float %x) {
  %r = call float @llvm.nvvm.ceil.f(float %x)
  ret float %r
}

; CHECK-LABEL: @native_trunc(
; CHECK: llvm.intr.trunc
define float @native_trunc(float %x) {
  %r = call float @llvm.nvvm.trunc.f(float %x)
  ret float %r
}

; CHECK-LABEL: @native_saturate(
; CHECK: dx.saturate
define float @native_saturate(float %x) {
  %r = call float @llvm.nvvm.saturate.f(float %x)
  ret float %r
}

; CHECK-LABEL: @native_rcp(
; CHECK: llvm.fdiv {{.+}}, %arg0
define float @native_rcp(float %x) {
  %r = call float @llvm.nvvm.rcp.rn.f(float %x)
  ret float %r
}

; CHECK-LABEL: @native_add(
; CHECK: llvm.fadd
define double @native_add(double %x, double %y) {
  %r = call double @llvm.nvvm.add.rn.d(double %x, double %y)
  ret double %r
}

; CHECK-LABEL: @native_mul(
; CHECK: llvm.fmul
define double @native_mul(double %x, double %y) {
  %r = call double @llvm.nvvm.mul.rn.d(double %x, double %y)
  ret double %r
}

; CHECK-LABEL: @native_fmin(
; CHECK: llvm.intr.minnum
define double @native_fmin(double %x, double %y) {
  %r = call double @llvm.nvvm.fmin.d(double %x, double %y)
  ret double %r
}

; CHECK-LABEL: @native_fmax(
; CHECK: llvm.intr.maxnum
define double @native_fmax(double %x, double %y) {
  %r = call double @llvm.nvvm.fmax.d(double %x, double %y)
  ret double %r
}

; CHECK-LABEL: @fused(
; CHECK: llvm.intr.fma(%arg0, %arg1, %arg2)
define float @fused(float %x, float %y, float %z) {
  %r = call float @llvm.nvvm.fma.rn.f(float %x, float %y, float %z)
  ret float %r
}

; CHECK-LABEL: @product_of_24(
; CHECK-COUNT-2: llvm.ashr
; CHECK: llvm.mul
define i32 @product_of_24(i32 %x, i32 %y) {
  %r = call i32 @llvm.nvvm.mul24.i(i32 %x, i32 %y)
  ret i32 %r
}

; CHECK-LABEL: @unsigned_product_of_24(
; CHECK-COUNT-2: llvm.lshr
; CHECK: llvm.mul
define i32 @unsigned_product_of_24(i32 %x, i32 %y) {
  %r = call i32 @llvm.nvvm.mul24.ui(i32 %x, i32 %y)
  ret i32 %r
}

; CHECK-LABEL: @flushing_stays(
; CHECK-NEXT: llvm.call_intrinsic
define float @flushing_stays(float %x) {
  %r = call float @llvm.nvvm.sqrt.rn.ftz.f(float %x)
  ret float %r
}

; CHECK-LABEL: @divide(
; CHECK: llvm.fdiv %arg0, %arg1
define float @divide(float %x, float %y) {
  %r = call float @llvm.nvvm.div.rn.f(float %x, float %y)
  ret float %r
}

; CHECK-LABEL: @high_half(
; CHECK-COUNT-2: llvm.sext
; CHECK: llvm.lshr
define i32 @high_half(i32 %x, i32 %y) {
  %r = call i32 @llvm.nvvm.mulhi.i(i32 %x, i32 %y)
  ret i32 %r
}

; CHECK-LABEL: @unsigned_high_half(
; CHECK-COUNT-2: llvm.zext {{.+}} to i128
; CHECK: llvm.lshr
define i64 @unsigned_high_half(i64 %x, i64 %y) {
  %r = call i64 @llvm.nvvm.mulhi.ull(i64 %x, i64 %y)
  ret i64 %r
}
