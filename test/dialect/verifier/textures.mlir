// RUN: dxil-opt %s --split-input-file --verify-diagnostics

// Instr.ResourceKindForTextureLoad: a cube is not loaded.
module attributes {dxil.target = #dxil.target<cs_6_2>} {
  dxil.resource @r srv texture_cube space 0 register 0 count 1 of float32
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    %h = dxil.create_handle @r[%zero]
    // expected-error @below {{[Instr.ResourceKindForTextureLoad]}}
    %0:5 = dxil.texture_load %h, %u, %zero, %zero, %u, %u, %u, %u : f32
    dxil.return
  }
}

// -----

// Instr.SampleIndexForLoad2DMS: a multisampled load names a sample.
module attributes {dxil.target = #dxil.target<cs_6_2>} {
  dxil.resource @r srv texture_2d_ms space 0 register 0 count 1 of float32
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    %h = dxil.create_handle @r[%zero]
    // expected-error @below {{[Instr.SampleIndexForLoad2DMS]}}
    %0:5 = dxil.texture_load %h, %u, %zero, %zero, %u, %u, %u, %u : f32
    dxil.return
  }
}

// -----

// Instr.MipOnUAVLoad: a UAV has one level.
module attributes {dxil.target = #dxil.target<cs_6_2>} {
  dxil.resource @r uav texture_2d space 0 register 0 count 1 of float32
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    %h = dxil.create_handle @r[%zero]
    // expected-error @below {{[Instr.MipOnUAVLoad]}}
    %0:5 = dxil.texture_load %h, %zero, %zero, %zero, %u, %u, %u, %u : f32
    dxil.return
  }
}

// -----

// Instr.OffsetOnUAVLoad: it takes no offsets.
module attributes {dxil.target = #dxil.target<cs_6_2>} {
  dxil.resource @r uav texture_2d space 0 register 0 count 1 of float32
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    %h = dxil.create_handle @r[%zero]
    // expected-error @below {{[Instr.OffsetOnUAVLoad]}}
    %0:5 = dxil.texture_load %h, %u, %zero, %zero, %u, %zero, %zero, %u : f32
    dxil.return
  }
}

// -----

// Instr.ResourceKindForTextureStore: a buffer is no texture.
module attributes {dxil.target = #dxil.target<cs_6_2>} {
  dxil.resource @r uav typed_buffer space 0 register 0 count 1 of uint32
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    %h = dxil.create_handle @r[%zero]
    // expected-error @below {{[Instr.ResourceKindForTextureStore]}}
    dxil.texture_store %h, %zero, %u, %u, %zero, %zero, %zero, %zero mask(15) : i32
    dxil.return
  }
}

// -----

// Instr.ResourceKindForSample: a buffer is not sampled.
module attributes {dxil.target = #dxil.target<cs_6_2>} {
  dxil.resource @r srv typed_buffer space 0 register 0 count 1 of float32
  dxil.resource @s sampler state space 0 register 0 count 1
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    %f = dxil.constant 0.5 : f32
    %n = dxil.undef : f32
    %h = dxil.create_handle @r[%zero]
    %s = dxil.create_handle @s[%zero]
    // expected-error @below {{[Instr.ResourceKindForSample]}}
    %0:5 = dxil.sample_level %h, %s, %f, %f, %n, %n, %u, %u, %u, %f : f32
    dxil.return
  }
}

// -----

// Instr.ResourceKindForSampleC: a volume is not compared.
module attributes {dxil.target = #dxil.target<cs_6_2>} {
  dxil.resource @r srv texture_3d space 0 register 0 count 1 of float32
  dxil.resource @s sampler state space 0 register 0 count 1 {comparison}
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    %f = dxil.constant 0.5 : f32
    %n = dxil.undef : f32
    %h = dxil.create_handle @r[%zero]
    %s = dxil.create_handle @s[%zero]
    // expected-error @below {{[Instr.ResourceKindForSampleC]}}
    %0:5 = dxil.sample_cmp_level_zero %h, %s, %f, %f, %n, %n, %u, %u, %u, %f : f32
    dxil.return
  }
}

// -----

// Instr.ResourceClassForSamplerGather: a UAV is not sampled.
module attributes {dxil.target = #dxil.target<cs_6_2>} {
  dxil.resource @r uav texture_2d space 0 register 0 count 1 of float32
  dxil.resource @s sampler state space 0 register 0 count 1
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    %f = dxil.constant 0.5 : f32
    %n = dxil.undef : f32
    %h = dxil.create_handle @r[%zero]
    %s = dxil.create_handle @s[%zero]
    // expected-error @below {{[Instr.ResourceClassForSamplerGather]}}
    %0:5 = dxil.sample_level %h, %s, %f, %f, %n, %n, %u, %u, %u, %f : f32
    dxil.return
  }
}

// -----

// Instr.SamplerModeForSample: a plain sample takes a plain sampler.
module attributes {dxil.target = #dxil.target<cs_6_2>} {
  dxil.resource @r srv texture_2d space 0 register 0 count 1 of float32
  dxil.resource @s sampler state space 0 register 0 count 1 {comparison}
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    %f = dxil.constant 0.5 : f32
    %n = dxil.undef : f32
    %h = dxil.create_handle @r[%zero]
    %s = dxil.create_handle @s[%zero]
    // expected-error @below {{[Instr.SamplerModeForSample]}}
    %0:5 = dxil.sample_level %h, %s, %f, %f, %n, %n, %u, %u, %u, %f : f32
    dxil.return
  }
}

// -----

// Instr.SamplerModeForSampleC: a comparison takes a comparison sampler.
module attributes {dxil.target = #dxil.target<cs_6_2>} {
  dxil.resource @r srv texture_2d space 0 register 0 count 1 of float32
  dxil.resource @s sampler state space 0 register 0 count 1
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    %f = dxil.constant 0.5 : f32
    %n = dxil.undef : f32
    %h = dxil.create_handle @r[%zero]
    %s = dxil.create_handle @s[%zero]
    // expected-error @below {{[Instr.SamplerModeForSampleC]}}
    %0:5 = dxil.sample_cmp_level_zero %h, %s, %f, %f, %n, %n, %u, %u, %u, %f : f32
    dxil.return
  }
}

// -----

// Instr.SampleCompType: integers are sampled only from 6.7 on.
module attributes {dxil.target = #dxil.target<cs_6_2>} {
  dxil.resource @r srv texture_2d space 0 register 0 count 1 of uint32
  dxil.resource @s sampler state space 0 register 0 count 1
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    %f = dxil.constant 0.5 : f32
    %n = dxil.undef : f32
    %h = dxil.create_handle @r[%zero]
    %s = dxil.create_handle @s[%zero]
    // expected-error @below {{[Instr.SampleCompType]}}
    %0:5 = dxil.sample_level %h, %s, %f, %f, %n, %n, %u, %u, %u, %f : f32
    dxil.return
  }
}

// -----

// Instr.ResourceCoordinateMiss: an array needs a slice.
module attributes {dxil.target = #dxil.target<cs_6_2>} {
  dxil.resource @r srv texture_2d_array space 0 register 0 count 1 of float32
  dxil.resource @s sampler state space 0 register 0 count 1
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    %f = dxil.constant 0.5 : f32
    %n = dxil.undef : f32
    %h = dxil.create_handle @r[%zero]
    %s = dxil.create_handle @s[%zero]
    // expected-error @below {{[Instr.ResourceCoordinateMiss]}}
    %0:5 = dxil.sample_level %h, %s, %f, %f, %n, %n, %u, %u, %u, %f : f32
    dxil.return
  }
}

// -----

// Instr.ResourceCoordinateTooMany: a line has one coordinate.
module attributes {dxil.target = #dxil.target<cs_6_2>} {
  dxil.resource @r srv texture_1d space 0 register 0 count 1 of float32
  dxil.resource @s sampler state space 0 register 0 count 1
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    %f = dxil.constant 0.5 : f32
    %n = dxil.undef : f32
    %h = dxil.create_handle @r[%zero]
    %s = dxil.create_handle @s[%zero]
    // expected-error @below {{[Instr.ResourceCoordinateTooMany]}}
    %0:5 = dxil.sample_level %h, %s, %f, %f, %n, %n, %u, %u, %u, %f : f32
    dxil.return
  }
}

// -----

// Instr.ResourceOffsetMiss: offsets come together.
module attributes {dxil.target = #dxil.target<cs_6_2>} {
  dxil.resource @r srv texture_2d space 0 register 0 count 1 of float32
  dxil.resource @s sampler state space 0 register 0 count 1
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    %f = dxil.constant 0.5 : f32
    %n = dxil.undef : f32
    %h = dxil.create_handle @r[%zero]
    %s = dxil.create_handle @s[%zero]
    // expected-error @below {{[Instr.ResourceOffsetMiss]}}
    %0:5 = dxil.sample_level %h, %s, %f, %f, %n, %n, %zero, %u, %u, %f : f32
    dxil.return
  }
}

// -----

// Instr.ResourceOffsetTooMany: a plane has two offsets.
module attributes {dxil.target = #dxil.target<cs_6_2>} {
  dxil.resource @r srv texture_2d space 0 register 0 count 1 of float32
  dxil.resource @s sampler state space 0 register 0 count 1
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %f = dxil.constant 0.5 : f32
    %n = dxil.undef : f32
    %h = dxil.create_handle @r[%zero]
    %s = dxil.create_handle @s[%zero]
    // expected-error @below {{[Instr.ResourceOffsetTooMany]}}
    %0:5 = dxil.sample_level %h, %s, %f, %f, %n, %n, %zero, %zero, %zero, %f : f32
    dxil.return
  }
}

// -----

// Instr.TextureOffset: an offset is small below 6.7.
module attributes {dxil.target = #dxil.target<cs_6_2>} {
  dxil.resource @r srv texture_2d space 0 register 0 count 1 of float32
  dxil.resource @s sampler state space 0 register 0 count 1
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    %f = dxil.constant 0.5 : f32
    %n = dxil.undef : f32
    %h = dxil.create_handle @r[%zero]
    %s = dxil.create_handle @s[%zero]
    %far = dxil.constant 8 : i32
    // expected-error @below {{[Instr.TextureOffset]}}
    %0:5 = dxil.sample_level %h, %s, %f, %f, %n, %n, %far, %zero, %u, %f : f32
    dxil.return
  }
}

// -----

// Instr.ImmBiasForSampleB: a bias is below 16.
module attributes {dxil.target = #dxil.target<cs_6_2>} {
  dxil.resource @r srv texture_2d space 0 register 0 count 1 of float32
  dxil.resource @s sampler state space 0 register 0 count 1
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    %f = dxil.constant 0.5 : f32
    %n = dxil.undef : f32
    %h = dxil.create_handle @r[%zero]
    %s = dxil.create_handle @s[%zero]
    %bias = dxil.constant 16.0 : f32
    // expected-error @below {{[Instr.ImmBiasForSampleB]}}
    %0:5 = dxil.sample_bias %h, %s, %f, %f, %n, %n, %u, %u, %u, %bias, %n : f32
    dxil.return
  }
}

// -----

// Instr.ResourceKindForGather: a volume is not gathered.
module attributes {dxil.target = #dxil.target<cs_6_2>} {
  dxil.resource @r srv texture_3d space 0 register 0 count 1 of float32
  dxil.resource @s sampler state space 0 register 0 count 1
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    %f = dxil.constant 0.5 : f32
    %n = dxil.undef : f32
    %h = dxil.create_handle @r[%zero]
    %s = dxil.create_handle @s[%zero]
    // expected-error @below {{[Instr.ResourceKindForGather]}}
    %0:5 = dxil.texture_gather %h, %s, %f, %f, %f, %n, %u, %u, %zero : f32
    dxil.return
  }
}

// -----

// Instr.SamplerModeForLOD: a level takes a plain sampler below 6.8.
module attributes {dxil.target = #dxil.target<cs_6_2>} {
  dxil.resource @r srv texture_2d space 0 register 0 count 1 of float32
  dxil.resource @s sampler state space 0 register 0 count 1 {comparison}
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %f = dxil.constant 0.5 : f32
    %n = dxil.undef : f32
    %h = dxil.create_handle @r[%zero]
    %s = dxil.create_handle @s[%zero]
    %true = dxil.constant true
    // expected-error @below {{[Instr.SamplerModeForLOD]}}
    %0 = dxil.calculate_lod %h, %s, %f, %f, %n, %true : f32
    dxil.return
  }
}

// -----

// Instr.ResourceKindForCalcLOD: a multisampled texture has no levels.
module attributes {dxil.target = #dxil.target<cs_6_2>} {
  dxil.resource @r srv texture_2d_ms space 0 register 0 count 1 of float32
  dxil.resource @s sampler state space 0 register 0 count 1
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %f = dxil.constant 0.5 : f32
    %n = dxil.undef : f32
    %h = dxil.create_handle @r[%zero]
    %s = dxil.create_handle @s[%zero]
    %true = dxil.constant true
    // expected-error @below {{[Instr.ResourceKindForCalcLOD]}}
    %0 = dxil.calculate_lod %h, %s, %f, %f, %n, %true : f32
    dxil.return
  }
}
