// RUN: dxil-opt --only-rule=ShapeLoopExits %s | FileCheck %s

// CHECK-LABEL: @hints_stay_with_their_loops(
// CHECK:      llvm.br ^[[OUTER:bb[0-9]+]]
// CHECK:      llvm.br ^[[INNER:bb[0-9]+]]
// CHECK:      llvm.cond_br %arg0, ^[[DISPATCH:bb[0-9]+]]({{.+}}), ^{{bb[0-9]+$}}
// CHECK:      llvm.cond_br %arg1, ^[[INNER]], ^[[DISPATCH]]({{.+}}) {dxil.branch_hint = 1 : i32, dxil.unroll = 2 : i32}
// CHECK:      llvm.br ^[[OUTER]] {dxil.unroll = 3 : i32}
llvm.func @hints_stay_with_their_loops(%skip: i1, %again: i1) {
  llvm.br ^outer
^outer:
  llvm.br ^inner
^inner:
  llvm.cond_br %skip, ^outer, ^latch {dxil.unroll = 3 : i32}
^latch:
  llvm.cond_br %again, ^inner, ^done {dxil.branch_hint = 1 : i32, dxil.unroll = 2 : i32}
^done:
  llvm.return
}

// CHECK-LABEL: @single_exits_stay(
// CHECK-NOT:   llvm.mlir.constant
llvm.func @single_exits_stay(%more: i1, %again: i1) {
  llvm.br ^outer
^outer:
  llvm.br ^inner
^inner:
  llvm.cond_br %more, ^inner, ^latch
^latch:
  llvm.cond_br %again, ^outer, ^done
^done:
  llvm.return
}

// CHECK-LABEL: @a_wave_operation_keeps_the_jump(
// CHECK-NOT:   llvm.mlir.constant
llvm.func @a_wave_operation_keeps_the_jump(%skip: i1, %again: i1) -> i1 {
  llvm.br ^outer
^outer:
  llvm.br ^inner
^inner:
  llvm.cond_br %skip, ^outer, ^latch
^latch:
  llvm.cond_br %again, ^inner, ^done
^done:
  %first = dx.wave.is.first.lane : () -> i1
  llvm.return %first : i1
}

// CHECK-LABEL: @a_barrier_keeps_the_jump(
// CHECK-NOT:   llvm.mlir.constant
llvm.func @a_barrier_keeps_the_jump(%skip: i1, %again: i1) {
  llvm.br ^outer
^outer:
  dx.group.memory.barrier.with.group.sync : () -> ()
  llvm.br ^inner
^inner:
  llvm.cond_br %skip, ^outer, ^latch
^latch:
  llvm.cond_br %again, ^inner, ^done
^done:
  llvm.return
}
