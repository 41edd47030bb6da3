; RUN: dxil-translate --import-dx --profile=lib_6_3 %s | FileCheck %s --implicit-check-not=llvm.switch
; RUN: %same-values %s

; CHECK-LABEL: @switch_that_repeats_becomes_branches(
define i32 @switch_that_repeats_becomes_branches(i32 %start) {
entry:
  br label %loop
loop:
  %x = phi i32 [ %start, %entry ], [ %half, %loop ], [ %third, %other ]
  %half = lshr i32 %x, 1
  %low = and i32 %x, 3
  switch i32 %low, label %done [ i32 1, label %loop
                                 i32 2, label %other ]
other:
  %third = udiv i32 %x, 3
  br label %loop
done:
  ret i32 %x
}

; CHECK-LABEL: @switch_inside_a_loop_stays(
; CHECK: llvm.switch
define i32 @switch_inside_a_loop_stays(i32 %start) {
entry:
  br label %loop
loop:
  %x = phi i32 [ %start, %entry ], [ %next, %latch ]
  %half = lshr i32 %x, 1
  %low = and i32 %x, 3
  switch i32 %low, label %done [ i32 1, label %latch
                                 i32 2, label %other ]
other:
  %third = udiv i32 %x, 3
  br label %latch
latch:
  %next = phi i32 [ %half, %loop ], [ %third, %other ]
  br label %loop
done:
  ret i32 %x
}
