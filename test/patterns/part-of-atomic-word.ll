; RUN: dxil-opt %s --only-rule=PartOfAtomicWord,RebuildWhole --profile=lib_6_6 --emit=llvm | FileCheck %s
; RUN: dxil-opt %s --only-rule=StorePartOfWordAtOnce --profile=lib_6_6 --emit=llvm | FileCheck %s --check-prefix=AT-ONCE
; test/execute/narrow-atomics.ll has the values.

@words = internal addrspace(3) global [2 x i32] undef

; CHECK-LABEL: @a_load_reads_the_word_atomically(
; CHECK:       [[SHIFT:%.+]] = shl i32 %byte, 3
; CHECK-NEXT:  [[WORD:%.+]] = load atomic i32, ptr addrspace(3) %word monotonic
; CHECK-NEXT:  lshr i32 [[WORD]], [[SHIFT]]
define i8 @a_load_reads_the_word_atomically(i32 %i, i32 %b) {
  %byte = and i32 %b, 3
  %word = getelementptr [2 x i32], ptr addrspace(3) @words, i32 0, i32 %i
  %p = getelementptr i8, ptr addrspace(3) %word, i32 %byte
  %r = load atomic i8, ptr addrspace(3) %p monotonic, align 1
  ret i8 %r
}

; CHECK-LABEL: @a_plain_store_takes_two_steps(
; CHECK:       atomicrmw and ptr addrspace(3) %word
; CHECK:       atomicrmw or ptr addrspace(3) %word
; AT-ONCE-LABEL: @a_plain_store_takes_two_steps(
; AT-ONCE:     store i8 %x
define void @a_plain_store_takes_two_steps(i32 %i, i32 %b, i8 %x) {
  %byte = and i32 %b, 3
  %word = getelementptr [2 x i32], ptr addrspace(3) @words, i32 0, i32 %i
  %p = getelementptr i8, ptr addrspace(3) %word, i32 %byte
  store i8 %x, ptr addrspace(3) %p
  ret void
}

; CHECK-LABEL: @an_atomic_store_takes_one(
; CHECK-NOT:   atomicrmw
; CHECK:       cmpxchg ptr addrspace(3) %word
; CHECK-NOT:   atomicrmw
define void @an_atomic_store_takes_one(i32 %i, i32 %b, i8 %x) {
  %byte = and i32 %b, 3
  %word = getelementptr [2 x i32], ptr addrspace(3) @words, i32 0, i32 %i
  %p = getelementptr i8, ptr addrspace(3) %word, i32 %byte
  store atomic i8 %x, ptr addrspace(3) %p monotonic, align 1
  ret void
}

; CHECK-LABEL: @each_update_is_a_loop_on_the_word(
define void @each_update_is_a_loop_on_the_word(i32 %i, i32 %b, i8 %x, i8 %y) {
  %byte = and i32 %b, 3
  %word = getelementptr [2 x i32], ptr addrspace(3) @words, i32 0, i32 %i
  %p = getelementptr i8, ptr addrspace(3) %word, i32 %byte
  ; CHECK: = add i8{{.+}}%x
  ; CHECK: cmpxchg ptr addrspace(3) %word
  atomicrmw add ptr addrspace(3) %p, i8 %x monotonic
  ; CHECK: = sub i8{{.+}}%x
  ; CHECK: cmpxchg ptr addrspace(3) %word
  atomicrmw sub ptr addrspace(3) %p, i8 %x monotonic
  ; CHECK: = and i8{{.+}}%x
  ; CHECK: cmpxchg ptr addrspace(3) %word
  atomicrmw and ptr addrspace(3) %p, i8 %x monotonic
  ; CHECK: = or i8{{.+}}%x
  ; CHECK: cmpxchg ptr addrspace(3) %word
  atomicrmw or ptr addrspace(3) %p, i8 %x monotonic
  ; CHECK: = xor i8{{.+}}%x
  ; CHECK: cmpxchg ptr addrspace(3) %word
  atomicrmw xor ptr addrspace(3) %p, i8 %x monotonic
  ; CHECK: call i8 @llvm.smax{{.+}}%x
  ; CHECK: cmpxchg ptr addrspace(3) %word
  atomicrmw max ptr addrspace(3) %p, i8 %x monotonic
  ; CHECK: call i8 @llvm.smin{{.+}}%x
  ; CHECK: cmpxchg ptr addrspace(3) %word
  atomicrmw min ptr addrspace(3) %p, i8 %x monotonic
  ; CHECK: call i8 @llvm.umax{{.+}}%x
  ; CHECK: cmpxchg ptr addrspace(3) %word
  atomicrmw umax ptr addrspace(3) %p, i8 %x monotonic
  ; CHECK: call i8 @llvm.umin{{.+}}%x
  ; CHECK: cmpxchg ptr addrspace(3) %word
  atomicrmw umin ptr addrspace(3) %p, i8 %x monotonic
  ; CHECK: freeze i8 %y
  ; CHECK: cmpxchg ptr addrspace(3) %word
  atomicrmw xchg ptr addrspace(3) %p, i8 %y monotonic
  ; CHECK: select i1 %{{.+}}, i8 %y,
  ; CHECK: cmpxchg ptr addrspace(3) %word
  cmpxchg ptr addrspace(3) %p, i8 %x, i8 %y monotonic monotonic
  ret void
}

; CHECK-LABEL: @a_byte_that_may_be_in_another_word_stays(
; CHECK:       atomicrmw add ptr addrspace(3) %p, i8
define void @a_byte_that_may_be_in_another_word_stays(i32 %i, i32 %byte) {
  %word = getelementptr [2 x i32], ptr addrspace(3) @words, i32 0, i32 %i
  %p = getelementptr i8, ptr addrspace(3) %word, i32 %byte
  atomicrmw add ptr addrspace(3) %p, i8 1 monotonic
  ret void
}
