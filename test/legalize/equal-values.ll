; RUN: dxil-opt --only-rule=ShareEqualValues %s --emit=llvm | FileCheck %s

; CHECK-LABEL: @only_a_commutative_op_may_be_turned_round(
; CHECK-NEXT:  %a = add i32 %x, %y
; CHECK-NEXT:  %c = sub i32 %x, %y
; CHECK-NEXT:  %d = sub i32 %y, %x
; CHECK-NEXT:  %e = add nsw i32 %x, %y
; CHECK-NEXT:  call void (...) @use(i32 %a, i32 %a, i32 %c, i32 %d, i32 %e)
define void @only_a_commutative_op_may_be_turned_round(i32 %x, i32 %y) {
  %a = add i32 %x, %y
  %b = add i32 %y, %x
  %c = sub i32 %x, %y
  %d = sub i32 %y, %x
  %e = add nsw i32 %x, %y
  call void (...) @use(i32 %a, i32 %b, i32 %c, i32 %d, i32 %e)
  ret void
}

; CHECK-LABEL: @loads_are_shared_up_to_a_write_or_the_end_of_the_block(
; CHECK:       @use(i32 %a, i32 %a, i32 %c, i32 %c, i32 %e, i32 %f, i32 %g)
define void @loads_are_shared_up_to_a_write_or_the_end_of_the_block(ptr %p, ptr %q) {
  %a = load i32, ptr %p
  %b = load i32, ptr %p
  store i32 0, ptr %q
  %c = load i32, ptr %p
  %d = load i32, ptr %p
  br label %next
next:
  %e = load i32, ptr %p
  %f = load volatile i32, ptr %p
  %g = load volatile i32, ptr %p
  call void (...) @use(i32 %a, i32 %b, i32 %c, i32 %d, i32 %e, i32 %f, i32 %g)
  ret void
}

; CHECK-LABEL: @a_value_serves_only_the_blocks_that_it_dominates(
; CHECK-DAG:   @use(i32 %top, i32 %left)
; CHECK-DAG:   @use(i32 %top, i32 %right, i32 %right)
define void @a_value_serves_only_the_blocks_that_it_dominates(i32 %x, i1 %c) {
  %top = mul i32 %x, %x
  br i1 %c, label %one, label %other
one:
  %again = mul i32 %x, %x
  %left = xor i32 %top, %x
  call void (...) @use(i32 %again, i32 %left)
  ret void
other:
  %right = xor i32 %top, %x
  br label %below
below:
  %last = xor i32 %top, %x
  call void (...) @use(i32 %top, i32 %right, i32 %last)
  ret void
}

; CHECK-LABEL: @allocas_stay_apart(
; CHECK:       @use(ptr %a, ptr %b)
define void @allocas_stay_apart() {
  %a = alloca i32
  %b = alloca i32
  call void (...) @use(ptr %a, ptr %b)
  ret void
}

declare void @use(...)
