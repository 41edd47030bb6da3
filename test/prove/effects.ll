; Wrong rules about memory, loops and other threads are refuted, each for its own fault.
; RUN: not dxil-prove --rules=%S/Inputs/effect-faults.pdll --no-normalize --profile=lib_6_3 %s 2>&1 > /dev/null \
; RUN:   | FileCheck %s

@shared = addrspace(3) global [8 x i64] poison

; CHECK-LABEL: DropStore is wrong
; CHECK:       it leaves another value in the byte at
define void @drop(double %x, ptr %p) {
  store double %x, ptr %p
  ret void
}

; CHECK-LABEL: SwapHalves is wrong
; CHECK:       it leaves another value in the byte at
define void @swap(i64 %x, ptr %p) {
  store i64 %x, ptr %p
  ret void
}

; CHECK-LABEL: AssumeAligned is wrong
; CHECK:       - {{.*}} llvm.load {{.*}}alignment = {{[12]}} :
; CHECK:       after: undefined behaviour
define float @aligned(ptr %p) {
  %r = load float, ptr %p, align 4
  ret float %r
}

; CHECK-LABEL: WidenStore is wrong
; CHECK:       it can undo another thread's write to the byte at
define void @widen(i8 %x) {
  store i8 %x, ptr addrspace(3) @shared, align 2
  ret void
}

; CHECK-LABEL: UnlockAdd is wrong
; CHECK:       another thread can come between its steps
define i32 @unlock(i32 %x) {
  %r = atomicrmw add ptr addrspace(3) @shared, i32 %x monotonic
  ret i32 %r
}

; CHECK-LABEL: AnyUpdate is wrong
; CHECK-NOT:   atomicrmw xchg
; CHECK:       it leaves another value in the byte at
define i64 @any(i64 %x, ptr %p) {
  %r = atomicrmw xchg ptr %p, i64 %x monotonic
  ret i64 %r
}

; CHECK-LABEL: TryOnce is wrong
; CHECK:       it leaves another value in the byte at
define i32 @once(i32 %x) {
  %r = atomicrmw nand ptr addrspace(3) @shared, i32 %x monotonic
  ret i32 %r
}

; CHECK-LABEL: IgnoreMask is wrong
; CHECK:       {{it accesses memory that the old op leaves alone|undefined behaviour}}
define <2 x i32> @mask(ptr %p, <2 x i1> %mask, <2 x i32> %others) {
  %r = call <2 x i32> @llvm.masked.load(ptr align 4 %p, <2 x i1> %mask, <2 x i32> %others)
  ret <2 x i32> %r
}

; CHECK-LABEL: FillAtLeastOne is wrong
; CHECK:       with %arg2 = i32 0
define void @fill(ptr %p, i8 %byte, i32 %count) {
  call void @llvm.memset(ptr %p, i8 %byte, i32 %count, i1 false)
  ret void
}

; CHECK-LABEL: MoveForwards is wrong
; CHECK:       it leaves another value in the byte at
define void @move(ptr %to, ptr %from, i32 %count) {
  call void @llvm.memmove(ptr %to, ptr %from, i32 %count, i1 false)
  ret void
}

; CHECK-LABEL: DropWait is wrong
; CHECK:       only one of the two waits for the group
; CHECK-LABEL: WeakenFence is wrong
; CHECK:       it orders less memory
define void @barriers() {
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  call void @llvm.dx.all.memory.barrier()
  ret void
}
declare void @llvm.dx.all.memory.barrier()

; CHECK-LABEL: OwnLane is wrong
; CHECK:       in another thread
; CHECK-LABEL: FineForCoarse is wrong
define float @lanes(float %x) {
  %most = call float @llvm.dx.wave.reduce.max(float %x)
  %r = call float @llvm.dx.ddx.coarse(float %most)
  ret float %r
}

; CHECK-LABEL: VoteInBranch is wrong
; CHECK:       in another thread i1 0
; CHECK-LABEL: FenceTooLate is wrong
; CHECK:       it orders less memory
; CHECK:       0 are proved, 0 true by definition, 0 checked on samples, 0 not judged and 16 refuted
define i1 @vote(i1 %c) {
  %r = call i1 @llvm.dx.wave.all(i1 %c)
  call void @llvm.dx.device.memory.barrier.with.group.sync()
  ret i1 %r
}
declare void @llvm.dx.device.memory.barrier.with.group.sync()
