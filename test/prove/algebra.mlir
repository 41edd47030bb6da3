// Fast ops are judged as real numbers, and no others are.
// RUN: not dxil-prove --rules=%S/Inputs/algebra.pdll --no-normalize %s | FileCheck %s

#fast = #llvm.fastmath<fast>

// CHECK: Factor proved f32, for fast floats as real numbers
llvm.func @factor(%x: f32, %y: f32, %z: f32) -> f32 {
  %left = llvm.fmul %x, %z {fastmathFlags = #fast} : f32
  %right = llvm.fmul %y, %z {fastmathFlags = #fast} : f32
  %r = llvm.fadd %left, %right {fastmathFlags = #fast} : f32
  llvm.return %r : f32
}

// CHECK: MisplaceSign refuted
llvm.func @sign(%x: f32, %y: f32, %z: f32) -> f32 {
  %inner = llvm.fsub %x, %y {fastmathFlags = #fast} : f32
  %r = llvm.fsub %inner, %z {fastmathFlags = #fast} : f32
  llvm.return %r : f32
}

// CHECK: IgnoreInnerFlags refuted
llvm.func @inner(%x: f32, %y: f32) -> f32 {
  %sum = llvm.fadd %x, %y {fastmathFlags = #fast} : f32
  %r = llvm.fsub %sum, %y {fastmathFlags = #fast} : f32
  llvm.return %r : f32
}

// CHECK: IgnorePreciseMark refuted
llvm.func @mark(%x: f32, %y: f32, %z: f32) -> f32 {
  %r = dxil.fmad %x, %y, %z : f32
  llvm.return %r : f32
}

// CHECK: AddCancellingTerm refuted
llvm.func @term(%c: i1, %x: f32, %y: f32, %z: f32) -> f32 {
  %chosen = llvm.select %c, %x, %y : i1, f32
  %r = llvm.fmul %chosen, %z {fastmathFlags = #fast} : f32
  llvm.return %r : f32
}

// CHECK: GainFlags refuted
llvm.func @flags(%x: f32, %y: f32) -> f32 {
  %minus = llvm.fneg %x {fastmathFlags = #fast} : f32
  %r = llvm.fsub %minus, %y {fastmathFlags = #llvm.fastmath<nnan, ninf, nsz, reassoc>} : f32
  llvm.return %r : f32
}
