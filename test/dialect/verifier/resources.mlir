// RUN: dxil-opt %s --split-input-file --verify-diagnostics

// Sm.InvalidResourceKind: a kind belongs to a class.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  // expected-error @below {{[Sm.InvalidResourceKind]}}
  dxil.resource @r sampler raw_buffer space 0 register 0 count 1
  dxil.func @f() {
    dxil.return
  }
}

// -----

// Meta.ValueRange: a range ends before the registers do.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  // expected-error @below {{[Meta.ValueRange]}}
  dxil.resource @r srv raw_buffer space 0 register -2 count 4
  dxil.func @f() {
    dxil.return
  }
}

// -----

// Sm.InvalidTextureKindOnUAV: a cube is not written.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  // expected-error @below {{[Sm.InvalidTextureKindOnUAV]}}
  dxil.resource @r uav texture_cube space 0 register 0 count 1 of float32
  dxil.func @f() {
    dxil.return
  }
}

// -----

// Sm.InvalidResourceCompType: a typed buffer has a type.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  // expected-error @below {{[Sm.InvalidResourceCompType]}}
  dxil.resource @r srv typed_buffer space 0 register 0 count 1
  dxil.func @f() {
    dxil.return
  }
}

// -----

// Meta.TextureType: an element has at most 16 bytes.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  // expected-error @below {{[Meta.TextureType]}}
  dxil.resource @r srv typed_buffer space 0 register 0 count 1 of float64 {components = 3 : i32}
  dxil.func @f() {
    dxil.return
  }
}

// -----

// Sm.SampleCountOnlyOn2DMS: only a multisampled texture has samples.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  // expected-error @below {{[Sm.SampleCountOnlyOn2DMS]}}
  dxil.resource @r srv texture_2d space 0 register 0 count 1 of float32 {samples = 4 : i32}
  dxil.func @f() {
    dxil.return
  }
}

// -----

// Sm.CounterOnlyOnStructBuf: only a structured buffer counts.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  // expected-error @below {{[Sm.CounterOnlyOnStructBuf]}}
  dxil.resource @r uav raw_buffer space 0 register 0 count 1 {counter}
  dxil.func @f() {
    dxil.return
  }
}

// -----

// Meta.CoherenceNotOnAppendConsume: a buffer that counts is not coherent.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  // expected-error @below {{[Meta.CoherenceNotOnAppendConsume]}}
  dxil.resource @r uav structured_buffer space 0 register 0 count 1 {counter, globallyCoherent, size = 4 : i32}
  dxil.func @f() {
    dxil.return
  }
}

// -----

// Meta.StructBufAlignment: a stride is whole words.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  // expected-error @below {{[Meta.StructBufAlignment]}}
  dxil.resource @r srv structured_buffer space 0 register 0 count 1 {size = 6 : i32}
  dxil.func @f() {
    dxil.return
  }
}

// -----

// Meta.StructBufAlignmentOutOfBound: a stride is at most 2048.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  // expected-error @below {{[Meta.StructBufAlignmentOutOfBound]}}
  dxil.resource @r srv structured_buffer space 0 register 0 count 1 {size = 2052 : i32}
  dxil.func @f() {
    dxil.return
  }
}

// -----

// Sm.CBufferSize: a constant buffer has at most 64 KiB.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  // expected-error @below {{[Sm.CBufferSize]}}
  dxil.resource @r cbuffer constants space 0 register 0 count 1 {size = 65540 : i32}
  dxil.func @f() {
    dxil.return
  }
}

// -----

// Sm.ROVOnlyInPS: only pixels are ordered.
module attributes {dxil.target = #dxil.target<cs_6_0>} {
  // expected-error @below {{[Sm.ROVOnlyInPS]}}
  dxil.resource @r uav raw_buffer space 0 register 0 count 1 {rasterizerOrdered}
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    dxil.return
  }
}

// -----

// Sm.ResourceRangeOverlap: a register holds one resource.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  // expected-note @below {{bound here}}
  dxil.resource @a srv raw_buffer space 0 register 0 count -1
  // expected-error @below {{binds 'b' to registers of 'a' [Sm.ResourceRangeOverlap]}}
  dxil.resource @b srv raw_buffer space 0 register 9 count 1
  dxil.func @f() {
    dxil.return
  }
}

// -----

// Sm.IncompatibleShaderModel: multisampled UAVs begin with 6.7.
module attributes {dxil.target = #dxil.target<lib_6_6>} {
  // expected-error @below {{[Sm.IncompatibleShaderModel]}}
  dxil.resource @r uav texture_2d_ms space 0 register 0 count 1 of float32
  dxil.func @f() {
    dxil.return
  }
}

// -----

// Decl.UsedInternal: in a library a resource is a global, which is used.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  // expected-error @below {{[Decl.UsedInternal]}}
  dxil.resource @r srv raw_buffer space 0 register 0 count 1
  dxil.func @f() {
    dxil.return
  }
}
