// A mesh shader keeps its payload and the signature of its primitives.
// RUN: %round-trip %s
// RUN: FileCheck %s < %t/read.mlir
// RUN: FileCheck %s --check-prefix=LLVM < %t/read.ll

// CHECK: dxil.entry @main mesh threads [3, 1, 1] mesh_topology triangle {extras = [#dxil.element<name = "SHADE"{{.*}}payloadSize = 8 : i32
// CHECK: dxil.get_mesh_payload : !dxil.ptr<!Payload>
// CHECK: dxil.store_primitive_output
// LLVM: call ptr @dx.op.getMeshPayload.Payload(i32 170)
!payload = !dxil.ptr<!dxil.struct<"Payload", i32, f32>>
#position = #dxil.element<name = "SV_Position", indices = [0], type = float32, columns = 4, row = 0, column = 0, system = position, interpolation = noperspective>
#shade = #dxil.element<name = "SHADE", indices = [0], type = float32, columns = 1, row = 0, column = 0, interpolation = constant>
module attributes {dxil.target = #dxil.target<ms_6_5, validator_1_8>} {
  dxil.entry @main mesh threads [3, 1, 1] mesh_topology triangle {
      outputs = [#position], extras = [#shade], maxVertices = 3 : i32, maxPrimitives = 1 : i32, payloadSize = 8 : i32}
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %one = dxil.constant 1.0 : f32
    %c1 = dxil.constant 1 : i32
    %c2 = dxil.constant 2 : i32
    %c3 = dxil.constant 3 : i32
    %payload = dxil.get_mesh_payload : !payload
    dxil.set_mesh_output_counts %c3, %c1
    %place = dxil.getelementptr inbounds %payload[%zero, %c1] : !payload to !dxil.ptr<f32>
    %x = dxil.load %place align 4 : !dxil.ptr<f32>
    %vertex = dxil.thread_id_in_group %zero
    dxil.store_vertex_output %zero, %x, %vertex element(0) column(0) : f32
    dxil.store_vertex_output %zero, %x, %vertex element(0) column(1) : f32
    dxil.store_vertex_output %zero, %x, %vertex element(0) column(2) : f32
    dxil.store_vertex_output %zero, %one, %vertex element(0) column(3) : f32
    dxil.store_primitive_output %zero, %x, %zero element(0) column(0) : f32
    dxil.emit_indices %zero, %zero, %c1, %c2
    dxil.return
  }
}
