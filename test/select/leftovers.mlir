// RUN: dxil-opt %s --dxil-prepare --dxil-select --split-input-file --verify-diagnostics

llvm.func @byte(%x: i32) -> i32 {
  // expected-error @below {{cannot legalize 'llvm.trunc' of 'i8': DXIL has no i8 values [Types.I8]}}
  %0 = llvm.trunc %x : i32 to i8
  %1 = llvm.zext %0 : i8 to i32
  llvm.return %1 : i32
}

// -----

// expected-error @below {{cannot legalize a parameter of 'i128' in 'wide': DXIL has no i128 values [Types.IntWidth]}}
llvm.func @wide(%x: i128) {
  llvm.return
}

// -----

llvm.func @fence() {
  // expected-error @below {{cannot legalize 'llvm.fence': DXIL has no such instruction [Instr.Allowed]}}
  llvm.fence seq_cst
  llvm.return
}

// -----

llvm.func @intrinsic(%x: f64) -> f64 {
  // expected-error @below {{DXIL has no such operation for these types [Instr.Oload]}}
  %0 = llvm.intr.sin(%x) : (f64) -> f64
  llvm.return %0 : f64
}

// -----

llvm.func @glue(%low: i32, %high: i32) -> i64 {
  // expected-note @below {{'dxil.return' holds on to this 'dx.pair'}}
  %0 = dx.pair %low, %high : (i32, i32) -> i64
  // expected-error @below {{cannot legalize 'dx.pair' of 'i64', which 'dxil.return' holds on to}}
  llvm.return %0 : i64
}

// -----

llvm.func @chosen_pointer(%p: !llvm.ptr, %q: !llvm.ptr, %c: i1) -> i32 {
  // expected-error @below {{DXIL has no pointers that are chosen or made at run time}}
  %0 = llvm.select %c, %p, %q : i1, !llvm.ptr
  %1 = llvm.load %0 : !llvm.ptr -> i32
  llvm.return %1 : i32
}

// -----

llvm.mlir.global external @elsewhere() : i32
llvm.func @undefined_global() -> i32 {
  %p = llvm.mlir.addressof @elsewhere : !llvm.ptr
  // expected-error @below {{'elsewhere' is not defined [Decl.NotUsedExternal]}}
  %0 = llvm.load %p : !llvm.ptr -> i32
  llvm.return %0 : i32
}

// -----

module attributes {dxil.target = #dxil.target<cs_6_0>} {
  llvm.func @elsewhere()
  llvm.func @main() attributes {passthrough = [["hlsl.shader", "compute"]]} {
    // expected-error @below {{'elsewhere' is not defined [Decl.DxilFnExtern]}}
    llvm.call @elsewhere() : () -> ()
    llvm.return
  }
}

// -----

// expected-error @below {{'main' is a mesh shader, and that stage is not supported}}
llvm.func @main() attributes {passthrough = [["hlsl.shader", "mesh"]]} {
  llvm.return
}

// -----

// expected-error @below {{the attribute "hlsl.numthreads"="8,eight,1" is no list of numbers}}
llvm.func @main() attributes {passthrough = [["hlsl.shader", "compute"], ["hlsl.numthreads", "8,eight,1"]]} {
  llvm.return
}
