; RUN: dxil-opt --legalize %s -o %t.dxil
; RUN: dxil-opt --legalize %s | FileCheck %s
target triple = "dxil-pc-shadermodel6.5-library"

define internal i32 @count() convergent {
  %entry = call token @llvm.experimental.convergence.entry()
  %lanes = call i32 @llvm.dx.wave.active.countbits(i1 true) [ "convergencectrl"(token %entry) ]
  ret i32 %lanes
}

; CHECK-LABEL: @before_the_break_stays_in_the_loop(
; CHECK: dxil.br ^[[HEADER:bb[0-9]+]]
; CHECK: dxil.wave_all_bit_count
; CHECK: dxil.cond_br %{{.+}}, ^{{.+}}, ^[[HEADER]](
define i32 @before_the_break_stays_in_the_loop(i32 %turn) convergent {
start:
  %entry = call token @llvm.experimental.convergence.entry()
  br label %loop
loop:
  %i = phi i32 [ 0, %start ], [ %next, %loop ]
  %iteration = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %entry) ]
  %next = add i32 %i, 1
  %mine = icmp eq i32 %i, %turn
  br i1 %mine, label %exit, label %loop
exit:
  %lanes = call i32 @count() [ "convergencectrl"(token %iteration) ]
  ret i32 %lanes
}

; CHECK-LABEL: @after_the_loop_stays_there(
; CHECK:      dxil.wave_all_bit_count
; CHECK-NEXT: dxil.ret
define i32 @after_the_loop_stays_there(i32 %turn) convergent {
start:
  %entry = call token @llvm.experimental.convergence.entry()
  br label %loop
loop:
  %i = phi i32 [ 0, %start ], [ %next, %loop ]
  %iteration = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %entry) ]
  %next = add i32 %i, 1
  %mine = icmp eq i32 %i, %turn
  br i1 %mine, label %exit, label %loop
exit:
  %lanes = call i32 @count() [ "convergencectrl"(token %entry) ]
  ret i32 %lanes
}
