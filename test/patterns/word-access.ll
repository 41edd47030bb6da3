; DEFINE: %{run} = dxil-opt %s --only-rule=ResolveAddresses,FlattenObjects
; RUN: %{run},WordAccess --emit=llvm | FileCheck %s
; RUN: %{run},WriteInsideSharedWord | FileCheck %s --check-prefix=ATOMIC
; RUN: %{run},WriteInTwo | FileCheck %s --check-prefix=HALVES
; RUN: dxil-opt --legalize --profile=lib_6_3 %s --emit=llvm | FileCheck %s
; RUN: %same-values %s

; CHECK: @shared = {{.*}}addrspace(3) global [2 x i32]
@shared = internal addrspace(3) global [8 x i8] undef, align 4

; CHECK-LABEL: @shared_byte_is_stored_atomically(
; CHECK:       atomicrmw and ptr addrspace(3) [[WORD:%[^,]+]],
; CHECK:       atomicrmw or ptr addrspace(3) [[WORD]],
; ATOMIC-LABEL: @shared_byte_is_stored_atomically(
; ATOMIC: dx.write{{.+}} : (i64,
; ATOMIC: llvm.atomicrmw _and
; HALVES-LABEL: @shared_byte_is_stored_atomically(
; HALVES-COUNT-2: dx.write{{.+}} : (i32,
; HALVES: dx.write{{.+}} : (i8,
define i64 @shared_byte_is_stored_atomically(i64 %all, i3 %i, i8 %byte) {
  store i64 %all, ptr addrspace(3) @shared, align 4
  %offset = zext i3 %i to i32
  %p = getelementptr i8, ptr addrspace(3) @shared, i32 %offset
  store i8 %byte, ptr addrspace(3) %p
  %r = load i64, ptr addrspace(3) @shared, align 4
  ret i64 %r
}

; CHECK-LABEL: @unaligned_accesses(
; CHECK:       alloca [4 x i32]
; CHECK-NOT:   atomicrmw
; CHECK:       ret
define double @unaligned_accesses(i128 %all, i3 %i, i3 %j, float %x) {
  %bytes = alloca [16 x i8], align 4
  store i128 %all, ptr %bytes, align 4
  %written = zext i3 %i to i32
  %to = getelementptr i8, ptr %bytes, i32 %written
  store float %x, ptr %to, align 1
  %read = zext i3 %j to i32
  %from = getelementptr i8, ptr %bytes, i32 %read
  %r = load double, ptr %from, align 1
  ret double %r
}

; ATOMIC-LABEL: @odd_widths(
; ATOMIC-NOT: llvm.atomicrmw
; ATOMIC: dx.write{{.+}} : (i8,
define { i12, i24 } @odd_widths(i12 %x, i1 %i) {
  %pairs = alloca [4 x i16], align 4
  store i64 -1, ptr %pairs, align 4
  %index = zext i1 %i to i32
  %p = getelementptr i16, ptr %pairs, i32 %index
  store i12 %x, ptr %p, align 2
  %last = getelementptr i8, ptr %pairs, i32 5
  store i8 7, ptr %last
  %a = load i12, ptr %p, align 2
  %tail = getelementptr i8, ptr %pairs, i32 4
  %q = getelementptr i8, ptr %tail, i32 %index
  %b = load i24, ptr %q, align 1
  %first = insertvalue { i12, i24 } poison, i12 %a, 0
  %r = insertvalue { i12, i24 } %first, i24 %b, 1
  ret { i12, i24 } %r
}
