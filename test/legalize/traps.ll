; RUN: dxil-opt --legalize --profile=lib_6_3 %s -o %t.dxil
; RUN: dxil-opt --legalize --profile=lib_6_3 %s --emit=llvm \
; RUN:   | FileCheck %s --implicit-check-not=noreturn --implicit-check-not=returned --implicit-check-not='  ret '

; CHECK-LABEL: define i32 @all_ways_out_meet(
; CHECK:      %[[RESULT:[^ ]+]] = phi i32 [ 0, %{{.+}} ], [ 0, %{{.+}} ], [ %
; CHECK-NEXT: ret i32 %[[RESULT]]
define i32 @all_ways_out_meet(i32 %count) {
entry:
  %long = icmp ugt i32 %count, 50
  br i1 %long, label %panic, label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %next = add i32 %i, 1
  %fits = icmp ult i32 %i, 10
  br i1 %fits, label %body, label %panic_in_loop
body:
  %last = icmp eq i32 %next, %count
  br i1 %last, label %done, label %loop
done:
  ret i32 %next
panic:
  call void @llvm.trap()
  unreachable
panic_in_loop:
  call void @llvm.trap()
  unreachable
}

; CHECK-LABEL: define void @trap_returns(
; CHECK: ret void
define void @trap_returns() noreturn {
  call void @llvm.trap()
  unreachable
}

; CHECK-LABEL: define void @endless_loop_gets_a_return(
; CHECK: ret void
define void @endless_loop_gets_a_return() noreturn {
  br label %loop
loop:
  br label %loop
}

; CHECK-LABEL: define i32 @trap_gives_zero_for_the_argument(
; CHECK: ret i32 0
define i32 @trap_gives_zero_for_the_argument(i32 returned %x) {
  call void @llvm.trap()
  unreachable
}
