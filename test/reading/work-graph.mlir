// A node keeps its ports, and the types of their records.
// RUN: %round-trip %s
// RUN: FileCheck %s < %t/read.mlir
// RUN: FileCheck %s --check-prefix=LLVM < %t/read.ll

// CHECK: dxil.entry @double node threads [1, 1, 1] launch thread {{.*}}target = <name = "sink">
// CHECK: dxil.get_node_record_ptr {{.*}} : !dxil.ptr<!Record, 6>
// CHECK: dxil.output_complete
// LLVM: call %dx.types.NodeHandle @dx.op.annotateNodeHandle(i32 249, %dx.types.NodeHandle %{{.+}}, %dx.types.NodeInfo { i32 6, i32 4 })
!record = !dxil.ptr<!dxil.struct<"Record", i32>, 6>
!field = !dxil.ptr<i32, 6>
#in = #dxil.node_port<flags = 33, recordSize = 4, recordAlignment = 4>
#out = #dxil.node_port<flags = 6, recordSize = 4, recordAlignment = 4, maxRecords = 1, target = <name = "sink">>
module attributes {dxil.target = #dxil.target<lib_6_8, validator_1_8>} {
  dxil.entry @double node threads [1, 1, 1] launch thread {
      nodeId = #dxil.node_id<name = "double">, nodeInputs = [#in], nodeOutputs = [#out]}
  dxil.func @double() {
    %zero = dxil.constant 0 : i32
    %one = dxil.constant 1 : i32
    %0 = dxil.create_node_input_record_handle port(0)
    %input = dxil.annotate_node_record_handle %0 flags(33) record_size(4)
    %1 = dxil.create_node_output_handle port(0)
    %output = dxil.annotate_node_handle %1 flags(6) record_size(4)
    %2 = dxil.allocate_node_output_records %output, %one per_thread(true)
    %records = dxil.annotate_node_record_handle %2 flags(38) record_size(4)
    %from = dxil.get_node_record_ptr %input, %zero : !record
    %to = dxil.get_node_record_ptr %records, %zero : !record
    %source = dxil.getelementptr inbounds %from[%zero, %zero] : !record to !field
    %x = dxil.load %source align 4 : !field
    %sum = dxil.add %x, %x : i32
    %target = dxil.getelementptr inbounds %to[%zero, %zero] : !record to !field
    dxil.store %sum, %target align 4 : !field
    dxil.output_complete %records
    dxil.return
  }
}
