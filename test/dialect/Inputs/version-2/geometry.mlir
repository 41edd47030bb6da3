module attributes {dxil.target = #dxil.target<gs_6_0, validator_1_8>} {
  dxil.entry @main geometry input_primitive triangle output_topology point_list {inputs = [#dxil.element<name = "SV_Position", indices = [0], type = float32, columns = 4, row = 0, column = 0, system = position, interpolation = noperspective>], instances = 2 : i32, maxVertices = 3 : i32, outputs = [#dxil.element<name = "SV_Position", indices = [0], type = float32, columns = 4, row = 0, column = 0, system = position, interpolation = noperspective>], streams = 1 : i32}
  dxil.func @main() {
    %0 = dxil.constant 0 : i32
    %1 = dxil.constant 1.000000e+00 : f32
    %2 = dxil.gs_instance_id
    %3 = dxil.load_input %0, %2 element(0) column(0) : f32
    dxil.store_output %0, %3 element(0) column(0) : f32
    dxil.store_output %0, %3 element(0) column(1) : f32
    dxil.store_output %0, %3 element(0) column(2) : f32
    dxil.store_output %0, %1 element(0) column(3) : f32
    dxil.emit_stream stream(0)
    dxil.cut_stream stream(0)
    dxil.return
  }
}

