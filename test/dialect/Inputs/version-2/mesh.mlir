!Payload = !dxil.struct<"Payload", i32, f32>
module attributes {dxil.target = #dxil.target<ms_6_5, validator_1_8>} {
  dxil.entry @main mesh threads [3, 1, 1] mesh_topology triangle {extras = [#dxil.element<name = "SHADE", indices = [0], type = float32, columns = 1, row = 0, column = 0, interpolation = constant>], maxPrimitives = 1 : i32, maxVertices = 3 : i32, outputs = [#dxil.element<name = "SV_Position", indices = [0], type = float32, columns = 4, row = 0, column = 0, system = position, interpolation = noperspective>], payloadSize = 8 : i32}
  dxil.func @main() {
    %0 = dxil.constant 0 : i32
    %1 = dxil.constant 1.000000e+00 : f32
    %2 = dxil.constant 1 : i32
    %3 = dxil.constant 2 : i32
    %4 = dxil.constant 3 : i32
    %5 = dxil.get_mesh_payload : !dxil.ptr<!Payload>
    dxil.set_mesh_output_counts %4, %2
    %6 = dxil.getelementptr inbounds %5[%0, %2] : !dxil.ptr<!Payload> to !dxil.ptr<f32>
    %7 = dxil.load %6 align 4 : !dxil.ptr<f32>
    %8 = dxil.thread_id_in_group %0
    dxil.store_vertex_output %0, %7, %8 element(0) column(0) : f32
    dxil.store_vertex_output %0, %7, %8 element(0) column(1) : f32
    dxil.store_vertex_output %0, %7, %8 element(0) column(2) : f32
    dxil.store_vertex_output %0, %1, %8 element(0) column(3) : f32
    dxil.store_primitive_output %0, %7, %0 element(0) column(0) : f32
    dxil.emit_indices %0, %0, %2, %3
    dxil.return
  }
}

