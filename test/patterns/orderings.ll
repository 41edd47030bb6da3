; RUN: dxil-opt %s --dxil-flatten-memory --dxil-lower-resources --profile=lib_6_6 --emit=llvm \
; RUN:   --only-rule=FenceLoad,FenceStore,FenceAtomicRMW,FenceAtomicCmpXchg,FenceVolatileLoad | FileCheck %s

@own = internal global i32 0
@shared = internal addrspace(3) global i32 undef

; CHECK-LABEL: @a_release_has_a_fence_before(
; CHECK-NEXT:  fence syncscope("workgroup") release
; CHECK-NEXT:  store atomic i32 1, ptr addrspace(3) @shared monotonic
; CHECK-NEXT:  ret
define void @a_release_has_a_fence_before() {
  store atomic i32 1, ptr addrspace(3) @shared release, align 4
  ret void
}

; CHECK-LABEL: @an_acquire_has_a_fence_after(
; CHECK-NEXT:  [[R:%.+]] = load atomic i32, ptr addrspace(3) @shared monotonic
; CHECK-NEXT:  fence syncscope("workgroup") acquire
; CHECK-NEXT:  ret i32 [[R]]
define i32 @an_acquire_has_a_fence_after() {
  %r = load atomic i32, ptr addrspace(3) @shared acquire, align 4
  ret i32 %r
}

; CHECK-LABEL: @an_exchange_has_the_sides_of_both_its_orderings(
; CHECK-NEXT:  fence syncscope("singlethread") release
; CHECK-NEXT:  cmpxchg {{.+}} monotonic monotonic
; CHECK-NEXT:  fence syncscope("singlethread") acquire
define void @an_exchange_has_the_sides_of_both_its_orderings() {
  cmpxchg ptr addrspace(3) @shared, i32 0, i32 1 syncscope("singlethread") release acquire
  ret void
}

; CHECK-LABEL: @a_buffer_keeps_the_scope(
; CHECK:       fence syncscope("agent") release
; CHECK-NEXT:  atomicrmw add ptr %p, i32 1 syncscope("agent") monotonic
; CHECK-NEXT:  fence syncscope("agent") acquire
define void @a_buffer_keeps_the_scope() {
  %h = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %h, i32 0)
  atomicrmw add ptr %p, i32 1 syncscope("agent") seq_cst
  ret void
}

; CHECK-LABEL: @no_other_thread_no_fence(
; CHECK-NEXT:  atomicrmw add ptr @own, i32 1 seq_cst
; CHECK-NEXT:  ret
define void @no_other_thread_no_fence() {
  atomicrmw add ptr @own, i32 1 seq_cst
  ret void
}

; CHECK-LABEL: @a_volatile_element_is_read_after_a_fence(
; CHECK:       fence seq_cst
; CHECK-NEXT:  load <2 x float>, ptr %p
define <2 x float> @a_volatile_element_is_read_after_a_fence() {
  %h = call target("dx.TypedBuffer", <2 x float>, 1, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.TypedBuffer", <2 x float>, 1, 0, 0) %h, i32 0)
  %r = load volatile <2 x float>, ptr %p
  ret <2 x float> %r
}
