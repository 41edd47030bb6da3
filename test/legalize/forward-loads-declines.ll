; RUN: dxil-opt --dxil-forward-loads %s --emit=llvm | FileCheck %s

target datalayout = "e-p:32:32-p1:32:32-p2:32:32-ni:1:2"

@variable = global i32 7
@replaceable = weak constant i32 7
@elsewhere = external constant i32
@shared = addrspace(3) global i32 undef

declare void @unknown()

; CHECK-LABEL: @part_of_an_aggregate(
; CHECK:       %r = load
define i32 @part_of_an_aggregate(ptr %p, { i32, i32 } %x) {
  store { i32, i32 } %x, ptr %p
  %r = load i32, ptr %p
  ret i32 %r
}

; CHECK-LABEL: @aggregate_from_a_scalar(
; CHECK:       %r = load
define [2 x i32] @aggregate_from_a_scalar(ptr %p, i64 %x) {
  store i64 %x, ptr %p
  %r = load [2 x i32], ptr %p
  ret [2 x i32] %r
}

; CHECK-LABEL: @write_of_odd_bits(
; CHECK:       %r = load
define i8 @write_of_odd_bits(ptr %p, i20 %x) {
  store i20 %x, ptr %p
  %r = load i8, ptr %p
  ret i8 %r
}

; CHECK-LABEL: @odd_bits_at_an_offset(
; CHECK:       %r = load
define i1 @odd_bits_at_an_offset(ptr %p, i32 %x) {
  store i32 %x, ptr %p
  %q = getelementptr i8, ptr %p, i32 1
  %r = load i1, ptr %q
  ret i1 %r
}

; CHECK-LABEL: @partial_cover(
; CHECK:       %r = load
define i32 @partial_cover(ptr %p, i32 %x) {
  store i32 %x, ptr %p
  %q = getelementptr i8, ptr %p, i32 2
  %r = load i32, ptr %q
  ret i32 %r
}

; CHECK-LABEL: @target_extension_type(
; CHECK:       %r = load
define i32 @target_extension_type(ptr %p, target("spirv.Event") %x) {
  store target("spirv.Event") %x, ptr %p
  %r = load i32, ptr %p
  ret i32 %r
}

; CHECK-LABEL: @non_integral_pointers_of_unequal_size(
; CHECK:       %r = load
define ptr addrspace(1) @non_integral_pointers_of_unequal_size(ptr %p, <2 x ptr addrspace(1)> %x) {
  store <2 x ptr addrspace(1)> %x, ptr %p
  %r = load ptr addrspace(1), ptr %p
  ret ptr addrspace(1) %r
}

; CHECK-LABEL: @non_integral_pointer_as_integer(
; CHECK:       %r = load
define i32 @non_integral_pointer_as_integer(ptr %p, ptr addrspace(1) %x) {
  store ptr addrspace(1) %x, ptr %p
  %r = load i32, ptr %p
  ret i32 %r
}

; CHECK-LABEL: @integer_as_non_integral_pointer(
; CHECK:       %r = load
define ptr addrspace(1) @integer_as_non_integral_pointer(ptr %p, i32 %x) {
  store i32 %x, ptr %p
  %r = load ptr addrspace(1), ptr %p
  ret ptr addrspace(1) %r
}

; CHECK-LABEL: @non_integral_pointer_in_another_space(
; CHECK:       %r = load
define ptr addrspace(2) @non_integral_pointer_in_another_space(ptr %p, ptr addrspace(1) %x) {
  store ptr addrspace(1) %x, ptr %p
  %r = load ptr addrspace(2), ptr %p
  ret ptr addrspace(2) %r
}

; CHECK-LABEL: @scalable_vectors_of_unequal_size(
; CHECK:       %r = load
define <vscale x 2 x i32> @scalable_vectors_of_unequal_size(ptr %p, <vscale x 4 x i32> %x) {
  store <vscale x 4 x i32> %x, ptr %p
  %r = load <vscale x 2 x i32>, ptr %p
  ret <vscale x 2 x i32> %r
}

; CHECK-LABEL: @scalable_vector_at_an_offset(
; CHECK:       %r = load
define <vscale x 4 x i32> @scalable_vector_at_an_offset(ptr %p, <vscale x 4 x i32> %x) {
  store <vscale x 4 x i32> %x, ptr %p
  %q = getelementptr i8, ptr %p, i32 4
  %r = load <vscale x 4 x i32>, ptr %q
  ret <vscale x 4 x i32> %r
}

; CHECK-LABEL: @fixed_from_scalable(
; CHECK:       %r = load
define i32 @fixed_from_scalable(ptr %p, <vscale x 4 x i32> %x) {
  store <vscale x 4 x i32> %x, ptr %p
  %r = load i32, ptr %p
  ret i32 %r
}

; CHECK-LABEL: @non_integral_pointer_from_a_fill(
; CHECK:       %r = load
define ptr addrspace(1) @non_integral_pointer_from_a_fill(ptr %p) {
  call void @llvm.memset(ptr %p, i8 1, i32 4, i1 false)
  %r = load ptr addrspace(1), ptr %p
  ret ptr addrspace(1) %r
}

; CHECK-LABEL: @fill_of_unknown_length(
; CHECK:       %r = load
define i32 @fill_of_unknown_length(ptr %p, i32 %n) {
  call void @llvm.memset(ptr %p, i8 1, i32 %n, i1 false)
  %r = load i32, ptr %p
  ret i32 %r
}

; CHECK-LABEL: @copy_of_a_variable(
; CHECK:       %r = load
define i32 @copy_of_a_variable(ptr %p) {
  call void @llvm.memcpy(ptr %p, ptr @variable, i32 4, i1 false)
  %r = load i32, ptr %p
  ret i32 %r
}

; CHECK-LABEL: @copy_of_a_weak_constant(
; CHECK:       %r = load
define i32 @copy_of_a_weak_constant(ptr %p) {
  call void @llvm.memcpy(ptr %p, ptr @replaceable, i32 4, i1 false)
  %r = load i32, ptr %p
  ret i32 %r
}

; CHECK-LABEL: @copy_of_an_external_constant(
; CHECK:       %r = load
define i32 @copy_of_an_external_constant(ptr %p) {
  call void @llvm.memcpy(ptr %p, ptr @elsewhere, i32 4, i1 false)
  %r = load i32, ptr %p
  ret i32 %r
}

; CHECK-LABEL: @store_that_may_alias(
; CHECK:       %r = load
define i32 @store_that_may_alias(ptr %p, ptr %q) {
  store i32 1, ptr %p
  store i8 2, ptr %q
  %r = load i32, ptr %p
  ret i32 %r
}

; CHECK-LABEL: @store_at_a_run_time_index(
; CHECK:       %r = load
define i32 @store_at_a_run_time_index(ptr %p, i32 %i) {
  store i32 1, ptr %p
  %q = getelementptr i32, ptr %p, i32 %i
  store i32 2, ptr %q
  %r = load i32, ptr %p
  ret i32 %r
}

; CHECK-LABEL: @store_to_one_of_its_bytes(
; CHECK:       %r = load
define i32 @store_to_one_of_its_bytes(ptr %p) {
  store i32 1, ptr %p
  %q = getelementptr i8, ptr %p, i32 3
  store i8 2, ptr %q
  %r = load i32, ptr %p
  ret i32 %r
}

; CHECK-LABEL: @call(
; CHECK:       %r = load
define i32 @call(ptr %p) {
  store i32 1, ptr %p
  call void @unknown()
  %r = load i32, ptr %p
  ret i32 %r
}

; CHECK-LABEL: @fence(
; CHECK:       %r = load
define i32 @fence(ptr %p) {
  store i32 1, ptr %p
  fence seq_cst
  %r = load i32, ptr %p
  ret i32 %r
}

; CHECK-LABEL: @atomic(
; CHECK:       %r = load
define i32 @atomic(ptr %p, ptr %q) {
  store i32 1, ptr %p
  %old = atomicrmw add ptr %q, i32 1 seq_cst
  %r = load i32, ptr %p
  ret i32 %r
}

; CHECK-LABEL: @barrier(
; CHECK:       %r = load
define i32 @barrier(ptr %p) {
  store i32 1, ptr addrspace(3) @shared
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  %r = load i32, ptr addrspace(3) @shared
  ret i32 %r
}

; CHECK-LABEL: @volatile_load(
; CHECK:       %r = load
define i32 @volatile_load(ptr %p) {
  store i32 1, ptr %p
  %r = load volatile i32, ptr %p
  ret i32 %r
}

; CHECK-LABEL: @volatile_store(
; CHECK:       %r = load
define i32 @volatile_store(ptr %p) {
  store volatile i32 1, ptr %p
  %r = load i32, ptr %p
  ret i32 %r
}

; CHECK-LABEL: @store_on_one_path(
; CHECK:       %r = load
define i32 @store_on_one_path(ptr %p, i1 %c) {
  store i32 1, ptr %p
  br i1 %c, label %write, label %join
write:
  store i32 2, ptr %p
  br label %join
join:
  %r = load i32, ptr %p
  ret i32 %r
}

; CHECK-LABEL: @store_later_in_a_loop(
; CHECK:       %r = load
define i32 @store_later_in_a_loop(ptr %p, i1 %c) {
  store i32 1, ptr %p
  br label %loop
loop:
  %r = load i32, ptr %p
  store i32 2, ptr %p
  br i1 %c, label %loop, label %done
done:
  ret i32 %r
}

; CHECK-LABEL: @assembly_that_writes(
; CHECK:       call void asm
; CHECK:       %r = load
define i32 @assembly_that_writes(ptr %p) {
  store i32 1, ptr %p
  call void asm "", "~{memory}"()
  %r = load i32, ptr %p
  ret i32 %r
}

; CHECK-LABEL: @call_that_sets_errno(
; CHECK:       %r = load
define i32 @call_that_sets_errno(ptr %p) {
  store i32 1, ptr %p
  call void @unknown() memory(errnomem: write)
  %r = load i32, ptr %p
  ret i32 %r
}
