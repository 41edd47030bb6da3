!Record = !dxil.struct<"Record", i32>
module attributes {dxil.target = #dxil.target<lib_6_8, validator_1_8>} {
  dxil.entry @double node threads [1, 1, 1] launch thread {nodeId = #dxil.node_id<name = "double">, nodeInputs = [#dxil.node_port<flags = 33, recordSize = 4, recordAlignment = 4>], nodeOutputs = [#dxil.node_port<flags = 6, recordSize = 4, recordAlignment = 4, maxRecords = 1, target = <name = "sink">>]}
  dxil.func @double() {
    %0 = dxil.constant 0 : i32
    %1 = dxil.constant 1 : i32
    %2 = dxil.create_node_input_record_handle port(0)
    %3 = dxil.annotate_node_record_handle %2 flags(33) record_size(4)
    %4 = dxil.create_node_output_handle port(0)
    %5 = dxil.annotate_node_handle %4 flags(6) record_size(4)
    %6 = dxil.allocate_node_output_records %5, %1 per_thread(true)
    %7 = dxil.annotate_node_record_handle %6 flags(38) record_size(4)
    %8 = dxil.get_node_record_ptr %3, %0 : !dxil.ptr<!Record, 6>
    %9 = dxil.get_node_record_ptr %7, %0 : !dxil.ptr<!Record, 6>
    %10 = dxil.getelementptr inbounds %8[%0, %0] : !dxil.ptr<!Record, 6> to !dxil.ptr<i32, 6>
    %11 = dxil.load %10 align 4 : !dxil.ptr<i32, 6>
    %12 = dxil.add %11, %11 : i32
    %13 = dxil.getelementptr inbounds %9[%0, %0] : !dxil.ptr<!Record, 6> to !dxil.ptr<i32, 6>
    dxil.store %12, %13 align 4 : !dxil.ptr<i32, 6>
    dxil.output_complete %7
    dxil.return
  }
}

