module attributes {dxil.target = #dxil.target<hs_6_0, validator_1_8>} {
  dxil.entry @main hull domain isoline partitioning integer tessellator_output line patch_constants @factors {extras = [#dxil.element<name = "SV_TessFactor", indices = [0, 1], type = float32, columns = 1, row = 0, column = 3, system = tess_factor>], inputControlPoints = 2 : i32, inputs = [#dxil.element<name = "SV_Position", indices = [0], type = float32, columns = 4, row = 0, column = 0, system = position, interpolation = noperspective>], maxTessFactor = 1.600000e+01 : f32, outputControlPoints = 2 : i32, outputs = [#dxil.element<name = "SV_Position", indices = [0], type = float32, columns = 4, row = 0, column = 0, system = position, interpolation = noperspective>]}
  dxil.func @factors() {
    %0 = dxil.constant 0 : i32
    %1 = dxil.constant 1.000000e+00 : f32
    %2 = dxil.constant 1 : i32
    dxil.store_patch_constant %0, %1 element(0) column(0) : f32
    dxil.store_patch_constant %2, %1 element(0) column(0) : f32
    dxil.return
  }
  dxil.func @main() {
    %0 = dxil.constant 0 : i32
    %1 = dxil.constant 1.000000e+00 : f32
    %2 = dxil.output_control_point_id
    %3 = dxil.load_input %0, %2 element(0) column(0) : f32
    dxil.store_output %0, %3 element(0) column(0) : f32
    dxil.store_output %0, %3 element(0) column(1) : f32
    dxil.store_output %0, %3 element(0) column(2) : f32
    dxil.store_output %0, %1 element(0) column(3) : f32
    dxil.return
  }
}

