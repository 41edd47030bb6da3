; RUN: dxil-opt --legalize %s -o %t.dxil
; RUN: dxil-opt --legalize %s | FileCheck %s
; RUN: dxil-translate --import-dx %s | FileCheck %s --check-prefix=IMPORT --implicit-check-not=dx.break \
; RUN:   --implicit-check-not=dx.loop.iteration --implicit-check-not=dx.still.in.iteration

; The markers also survive the way out to LLVM IR and back.
; RUN: dxil-opt %s -o %t.marked.ll && dxil-opt --legalize %t.marked.ll | FileCheck %s
; RUN: dxil-opt %s -o %t.marked.mlir && dxil-opt --legalize %t.marked.mlir | FileCheck %s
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
; IMPORT-LABEL: @before_the_break_stays_in_the_loop(
; IMPORT:      %[[ITERATION:.+]] = dx.loop.iteration
; IMPORT:      dx.wave.active.countbits
; IMPORT-NEXT: dx.still.in.iteration %[[ITERATION]]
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

; CHECK-LABEL: @a_break_out_of_two_loops_stays_in_both(
; CHECK:     dxil.br ^[[OUTER:bb[0-9]+]](
; CHECK:     dxil.br ^[[INNER:bb[0-9]+]](
; CHECK:     dxil.wave_all_bit_count
; CHECK:     dxil.cond_br %{{.+}}, ^{{.+}}, ^[[OUTER]](
; CHECK:     dxil.cond_br %{{.+}}, ^{{.+}}, ^[[INNER]](
; IMPORT-LABEL: @a_break_out_of_two_loops_stays_in_both(
; IMPORT-COUNT-2: dx.loop.iteration
; IMPORT-COUNT-2: dx.still.in.iteration
define i32 @a_break_out_of_two_loops_stays_in_both(i32 %turn) convergent {
start:
  %entry = call token @llvm.experimental.convergence.entry()
  br label %rows
rows:
  %row = phi i32 [ 0, %start ], [ %below, %next_row ]
  %outer = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %entry) ]
  br label %columns
columns:
  %column = phi i32 [ %row, %rows ], [ %right, %next_column ]
  %inner = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %outer) ]
  %mine = icmp eq i32 %column, %turn
  br i1 %mine, label %exit, label %next_column
next_column:
  %right = add i32 %column, 1
  %more = icmp ult i32 %right, 4
  br i1 %more, label %columns, label %next_row
next_row:
  %below = add i32 %row, 1
  br label %rows
exit:
  %lanes = call i32 @count() [ "convergencectrl"(token %inner) ]
  ret i32 %lanes
}

; CHECK-LABEL: @a_loop_that_never_repeats_needs_no_branch(
; CHECK:      dxil.wave_all_bit_count
; CHECK-NEXT: dxil.ret
; IMPORT-LABEL: @a_loop_that_never_repeats_needs_no_branch(
; IMPORT: dx.loop.iteration
; IMPORT: dx.still.in.iteration
define i32 @a_loop_that_never_repeats_needs_no_branch() convergent {
start:
  %entry = call token @llvm.experimental.convergence.entry()
  br label %loop
loop:
  %iteration = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %entry) ]
  br i1 true, label %exit, label %loop
exit:
  %lanes = call i32 @count() [ "convergencectrl"(token %iteration) ]
  ret i32 %lanes
}
