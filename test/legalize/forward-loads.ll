; RUN: dxil-opt --dxil-forward-loads %s --emit=llvm | FileCheck %s

@a = global i32 0
@b = global i32 0

declare void @unknown()

; CHECK-LABEL: @across_blocks_and_other_objects(
; CHECK:       ret i32 %x
define i32 @across_blocks_and_other_objects(i32 %x, i1 %c) {
  store i32 %x, ptr @a
  br label %loop
loop:
  store i32 2, ptr @b
  br i1 %c, label %loop, label %done
done:
  %r = load i32, ptr @a
  ret i32 %r
}

; CHECK-LABEL: @past_a_store_to_other_bytes(
; CHECK:       lshr i64 %x, 32
; CHECK-NOT:   load
define i32 @past_a_store_to_other_bytes(ptr %p, i64 %x) {
  store i64 %x, ptr %p
  store i8 0, ptr %p
  %q = getelementptr i8, ptr %p, i32 4
  %r = load i32, ptr %q
  ret i32 %r
}

; CHECK-LABEL: @a_call_cannot_reach_a_private_alloca(
; CHECK:       ret i32 %x
define i32 @a_call_cannot_reach_a_private_alloca(i32 %x) {
  %p = alloca i32
  store i32 %x, ptr %p
  call void @unknown()
  %r = load i32, ptr %p
  ret i32 %r
}

; CHECK-LABEL: @from_a_load_at_the_same_index(
; CHECK:       %first = load
; CHECK-NEXT:  add i32 %first, %first
define i32 @from_a_load_at_the_same_index(ptr %p, i32 %i) {
  %q = getelementptr i32, ptr %p, i32 %i
  %first = load i32, ptr %q
  %again = getelementptr [4 x i8], ptr %p, i32 %i
  %second = load i32, ptr %again
  %r = add i32 %first, %second
  ret i32 %r
}

; CHECK-LABEL: @past_volatile_accesses_elsewhere(
; CHECK:       load volatile
; CHECK-NEXT:  ret i32 %x
define i32 @past_volatile_accesses_elsewhere(i32 %x) {
  store i32 %x, ptr @a
  store volatile i32 2, ptr @b
  %seen = load volatile i32, ptr @b
  %r = load i32, ptr @a
  ret i32 %r
}

; CHECK-LABEL: @through_a_pointer_cast(
; CHECK:       ret i32 %x
define i32 @through_a_pointer_cast(ptr %p, i32 %x) {
  store i32 %x, ptr %p
  %q = bitcast ptr %p to ptr
  %r = load i32, ptr %q
  ret i32 %r
}
