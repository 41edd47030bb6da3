// RUN: dxil-opt --only-rule=ShapeLoopExits --split-input-file --verify-diagnostics %s

llvm.func @iteration_is_no_number() -> i32 {
  // expected-error @+1 {{can only be used by dx.still.in.iteration}}
  %iteration = dx.loop.iteration : () -> i32
  llvm.return %iteration : i32
}

// -----

llvm.func @number_is_no_iteration(%number: i32) {
  // expected-error @+1 {{needs the result of a dx.loop.iteration}}
  dx.still.in.iteration %number : (i32) -> ()
  llvm.return
}

// -----

// expected-error @+1 {{the name 'dx.break.cond' is reserved for a constant [1 x i32] of zero}}
llvm.mlir.global internal constant @dx.break.cond(dense<1> : tensor<1xi32>) : !llvm.array<1 x i32>

llvm.func @name_is_taken(%again: i1) {
  llvm.br ^loop
^loop:
  %iteration = dx.loop.iteration : () -> i32
  llvm.cond_br %again, ^loop, ^exit
^exit:
  dx.still.in.iteration %iteration : (i32) -> ()
  llvm.return
}
