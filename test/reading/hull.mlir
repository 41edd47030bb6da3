// A hull shader keeps the function of its patch constants.
// RUN: %round-trip %s
// RUN: FileCheck %s < %t/read.mlir
// RUN: FileCheck %s --check-prefix=LLVM < %t/read.ll

// CHECK: dxil.entry @main hull domain isoline partitioning integer tessellator_output line patch_constants @factors {{.*}}maxTessFactor = 1.600000e+01
// CHECK: dxil.func @factors
// CHECK-COUNT-2: dxil.store_patch_constant
// LLVM: !{ptr @factors, i32 2, i32 2, i32 1, i32 1, i32 2, float 1.600000e+01}
#position = #dxil.element<name = "SV_Position", indices = [0], type = float32, columns = 4, row = 0, column = 0, system = position, interpolation = noperspective>
#edges = #dxil.element<name = "SV_TessFactor", indices = [0, 1], type = float32, columns = 1, row = 0, column = 3, system = tess_factor>
module attributes {dxil.target = #dxil.target<hs_6_0, validator_1_8>} {
  dxil.entry @main hull domain isoline partitioning integer tessellator_output line patch_constants @factors {
      inputs = [#position], outputs = [#position], extras = [#edges],
      inputControlPoints = 2 : i32, outputControlPoints = 2 : i32, maxTessFactor = 16.0 : f32}
  dxil.func @factors() {
    %zero = dxil.constant 0 : i32
    %one = dxil.constant 1.0 : f32
    %second = dxil.constant 1 : i32
    dxil.store_patch_constant %zero, %one element(0) column(0) : f32
    dxil.store_patch_constant %second, %one element(0) column(0) : f32
    dxil.return
  }
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %one = dxil.constant 1.0 : f32
    %point = dxil.output_control_point_id
    %x = dxil.load_input %zero, %point element(0) column(0) : f32
    dxil.store_output %zero, %x element(0) column(0) : f32
    dxil.store_output %zero, %x element(0) column(1) : f32
    dxil.store_output %zero, %x element(0) column(2) : f32
    dxil.store_output %zero, %one element(0) column(3) : f32
    dxil.return
  }
}
