; RUN: dxil-opt %s --only-rule=CopiedConstants -o %t.ll && FileCheck %s < %t.ll

@primes = private constant [4 x i32] [i32 2, i32 3, i32 5, i32 7], align 4
@variable = internal global [4 x i32] zeroinitializer, align 4

; CHECK-LABEL: @loads_move_to_the_constant(
; CHECK-NEXT:  [[P:%.+]] = getelementptr i32, ptr @primes, i32 %i
; CHECK-NEXT:  load i32, ptr [[P]]
; CHECK-NEXT:  ret
define i32 @loads_move_to_the_constant(i32 %i) {
  %array = alloca [4 x i32], align 4
  call void @llvm.memcpy(ptr %array, ptr @primes, i32 16, i1 false)
  %p = getelementptr i32, ptr %array, i32 %i
  %x = load i32, ptr %p
  ret i32 %x
}

; CHECK-LABEL: @copy_stays_for_another_copy(
; CHECK-COUNT-2: @llvm.memcpy
define void @copy_stays_for_another_copy(ptr %out) {
  %array = alloca [4 x i32], align 4
  call void @llvm.memcpy(ptr %array, ptr @primes, i32 16, i1 false)
  call void @llvm.memcpy(ptr %out, ptr %array, i32 16, i1 false)
  ret void
}

; CHECK-LABEL: @later_store_keeps_the_array(
; CHECK:       load i32, ptr %array
define i32 @later_store_keeps_the_array(i32 %i) {
  %array = alloca [4 x i32], align 4
  call void @llvm.memcpy(ptr %array, ptr @primes, i32 16, i1 false)
  %p = getelementptr i32, ptr %array, i32 %i
  store i32 0, ptr %p
  %x = load i32, ptr %array
  ret i32 %x
}

; CHECK-LABEL: @variable_may_change_after_the_copy(
; CHECK:       load i32, ptr %array
define i32 @variable_may_change_after_the_copy() {
  %array = alloca [4 x i32], align 4
  call void @llvm.memcpy(ptr %array, ptr @variable, i32 16, i1 false)
  store i32 1, ptr @variable
  %x = load i32, ptr %array
  ret i32 %x
}

; CHECK-LABEL: @copy_from_the_middle_keeps_the_array(
; CHECK:       load i32, ptr %array
define i32 @copy_from_the_middle_keeps_the_array() {
  %array = alloca [2 x i32], align 4
  call void @llvm.memcpy(ptr %array, ptr getelementptr (i8, ptr @primes, i32 8), i32 8, i1 false)
  %x = load i32, ptr %array
  ret i32 %x
}

; CHECK-LABEL: @greater_alignment_keeps_the_array(
; CHECK:       load i64, ptr %array
define i64 @greater_alignment_keeps_the_array() {
  %array = alloca [4 x i32], align 8
  call void @llvm.memcpy(ptr %array, ptr @primes, i32 16, i1 false)
  %x = load i64, ptr %array, align 8
  ret i64 %x
}
