// A domain shader keeps its patch constants.
// RUN: %round-trip %s
// RUN: FileCheck %s < %t/read.mlir

// CHECK: dxil.entry @main domain domain isoline {extras = [#dxil.element<name = "SV_TessFactor"{{.*}}inputControlPoints = 2 : i32
// CHECK: dxil.domain_location component(0)
// CHECK: dxil.load_patch_constant
#position = #dxil.element<name = "SV_Position", indices = [0], type = float32, columns = 4, row = 0, column = 0, system = position, interpolation = noperspective>
#edges = #dxil.element<name = "SV_TessFactor", indices = [0, 1], type = float32, columns = 1, row = 0, column = 3, system = tess_factor>
module attributes {dxil.target = #dxil.target<ds_6_0, validator_1_8>} {
  dxil.entry @main domain domain isoline {
      inputs = [#position], outputs = [#position], extras = [#edges], inputControlPoints = 2 : i32}
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %one = dxil.constant 1.0 : f32
    %x = dxil.domain_location component(0)
    %y = dxil.load_patch_constant %zero element(0) column(0) : f32
    %z = dxil.load_input %zero, %zero element(0) column(2) : f32
    dxil.store_output %zero, %x element(0) column(0) : f32
    dxil.store_output %zero, %y element(0) column(1) : f32
    dxil.store_output %zero, %z element(0) column(2) : f32
    dxil.store_output %zero, %one element(0) column(3) : f32
    dxil.return
  }
}
