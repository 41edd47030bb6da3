// RUN: dxil-opt %s --split-input-file --verify-diagnostics

// Types.I8: there are no bytes.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  dxil.func @f(%y: i32) {
    // expected-error @below {{Types.I8}}
    %0 = dxil.trunc %y : i32 to i8
    dxil.return
  }
}

// -----

// Types.I8: nor are they passed.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  // expected-error @below {{[Types.I8]}}
  dxil.func @f(%x: i8) {
    dxil.return
  }
}

// -----

// Types.IntWidth: there are no odd widths.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  // expected-error @below {{[Types.IntWidth]}}
  dxil.global @g : !dxil.ptr<i24>
}

// -----

// Types.NoMultiDim: arrays are flat.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  // expected-error @below {{[Types.NoMultiDim]}}
  dxil.global @g : !dxil.ptr<!dxil.array<2 x !dxil.array<2 x i32>>>
}

// -----

// Types.NoPtrToPtr: memory holds no pointers.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  // expected-error @below {{[Types.NoPtrToPtr]}}
  dxil.global @g : !dxil.ptr<!dxil.ptr<i32>>
}

// -----

// Types.Defined: floats are half, float or double.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  dxil.func @f(%x: f32) {
    // expected-error @below {{[Types.Defined]}}
    %0 = dxil.fpext %x : f32 to f128
    dxil.return
  }
}

// -----

// Types.NoVector: a shader has vectors only from 6.9 on.
module attributes {dxil.target = #dxil.target<cs_6_8>} {
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %v = dxil.constant dense<1> : vector<2xi32>
    // expected-error @below {{[Types.NoVector]}}
    %0 = dxil.add %v, %v : vector<2xi32>
    dxil.return
  }
}

// -----

// Types.NoVector: even then a vector has two lanes.
module attributes {dxil.target = #dxil.target<cs_6_9>} {
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    // expected-error @below {{[Types.NoVector]}}
    %0 = dxil.alloca : !dxil.ptr<vector<1xi32>>
    dxil.return
  }
}

// -----

// Minimum precision: the validator allows it, but it cannot wrap.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  dxil.func @f(%x: i32) {
    // expected-error @below {{without native 16-bit types}}
    %0 = dxil.trunc %x : i32 to i16
    dxil.return
  }
}

// -----

// Instr.Oload: there is no sine of a double.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  dxil.func @f(%x: f64) {
    // expected-error @below {{[Instr.Oload]}}
    %0 = dxil.sin %x : f64
    dxil.return
  }
}

// -----

// Instr.Oload: vector overloads begin with 6.9.
module attributes {dxil.target = #dxil.target<lib_6_8>} {
  dxil.func @f(%x: vector<2xf32>) {
    // expected-error @below {{[Instr.Oload]}}
    %0 = dxil.sin %x : vector<2xf32>
    dxil.return
  }
}

// -----

// Sm.IsSpecialFloat: a half is tested only from 6.9 on.
module attributes {dxil.target = #dxil.target<lib_6_8, native_16bit>} {
  dxil.func @f(%x: f16) {
    // expected-error @below {{[Sm.IsSpecialFloat]}}
    %0 = dxil.is_nan %x : f16
    dxil.return
  }
}

// -----

// Bitcode.Valid: a truncation narrows.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  dxil.func @f(%x: i32) {
    // expected-error @below {{[Bitcode.Valid]}}
    %0 = dxil.trunc %x : i32 to i64
    dxil.return
  }
}

// -----

// Bitcode.Valid: a bitcast keeps the size.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  dxil.func @f(%x: i32) {
    // expected-error @below {{[Bitcode.Valid]}}
    %0 = dxil.bitcast %x : i32 to f64
    dxil.return
  }
}

// -----

// Bitcode.Valid: a shuffle picks lanes that exist.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  dxil.func @f(%x: vector<2xi32>) {
    // expected-error @below {{[Bitcode.Valid]}}
    %0 = dxil.shufflevector %x, %x [0, 4] : vector<2xi32> to vector<2xi32>
    dxil.return
  }
}

// -----

// Bitcode.Valid: a global's value has its type.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  // expected-error @below {{[Bitcode.Valid]}}
  dxil.global @g : !dxil.ptr<i32> = 1.0 : f32
}
