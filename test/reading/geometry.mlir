// A geometry shader keeps its primitives and its streams.
// RUN: %round-trip %s
// RUN: FileCheck %s < %t/read.mlir

// CHECK: dxil.entry @main geometry input_primitive triangle output_topology point_list {{.*}}instances = 2 : i32, maxVertices = 3 : i32
// CHECK: dxil.emit_stream stream(0)
// CHECK: dxil.cut_stream stream(0)
#position = #dxil.element<name = "SV_Position", indices = [0], type = float32, columns = 4, row = 0, column = 0, system = position, interpolation = noperspective>
module attributes {dxil.target = #dxil.target<gs_6_0, validator_1_8>} {
  dxil.entry @main geometry input_primitive triangle output_topology point_list {
      inputs = [#position], outputs = [#position], instances = 2 : i32, maxVertices = 3 : i32, streams = 1 : i32}
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %one = dxil.constant 1.0 : f32
    %corner = dxil.gs_instance_id
    %x = dxil.load_input %zero, %corner element(0) column(0) : f32
    dxil.store_output %zero, %x element(0) column(0) : f32
    dxil.store_output %zero, %x element(0) column(1) : f32
    dxil.store_output %zero, %x element(0) column(2) : f32
    dxil.store_output %zero, %one element(0) column(3) : f32
    dxil.emit_stream stream(0)
    dxil.cut_stream stream(0)
    dxil.return
  }
}
