// A pixel shader keeps its interpolation, its textures and its private data.
// RUN: %round-trip %s
// RUN: FileCheck %s < %t/read.mlir
// RUN: FileCheck %s --check-prefix=LLVM < %t/read.ll

// CHECK: dxil.resource @Image srv texture_2d {{.*}} {components = 4 : i32}
// CHECK: dxil.entry @main pixel {earlyDepthStencil, {{.*}}interpolation = centroid
// CHECK: %[[TEXEL:.+]] = dxil.extractvalue
// CHECK: dxil.discard
// CHECK: dxil.part "PRIV" [1, 2, 3, 4]
// LLVM: extractvalue %dx.types.ResRet.f32 %[[SAMPLE:.+]], 0
// LLVM: extractvalue %dx.types.ResRet.f32 %[[SAMPLE]], 0
#uv = #dxil.element<name = "TEXCOORD", indices = [0], type = float32, columns = 2, row = 0, column = 0, interpolation = centroid>
#target = #dxil.element<name = "SV_Target", indices = [0], type = float32, columns = 1, row = 0, column = 0, system = target>
module attributes {dxil.target = #dxil.target<ps_6_0, validator_1_8>} {
  dxil.resource @Image srv texture_2d space 0 register 0 count 1 of float32 {components = 4 : i32}
  dxil.resource @Linear sampler state space 0 register 0 count 1
  dxil.entry @main pixel {earlyDepthStencil, inputs = [#uv], outputs = [#target]}
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %one = dxil.constant 1.0 : f32
    %u = dxil.undef : i32
    %none = dxil.undef : f32
    %image = dxil.create_handle @Image[%zero]
    %linear = dxil.create_handle @Linear[%zero]
    %x = dxil.load_input %zero, %u element(0) column(0) : f32
    %y = dxil.eval_centroid %zero element(0) column(1) : f32
    %texel:5 = dxil.sample %image, %linear, %x, %y, %none, %none, %zero, %zero, %u, %none : f32
    %again = dxil.extractvalue %texel#0 : f32
    %is_dark = dxil.fcmp fast olt %again, %one : f32
    dxil.discard %is_dark
    dxil.store_output %zero, %texel#0 element(0) column(0) : f32
    dxil.return
  }
  dxil.part "PRIV" [1, 2, 3, 4]
}
