module attributes {dxil.target = #dxil.target<cs_6_6, validator_1_8>} {
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %0 = dxil.constant 0 : i32
    %1 = dxil.undef : i32
    %2 = dxil.thread_id %0
    %3 = dxil.create_handle_from_heap %2 sampler(false) non_uniform(true)
    %4 = dxil.describe_handle %3 as <kind = structured_buffer, uav = true, size = 4, alignment = 4>
    dxil.raw_buffer_store %4, %0, %0, %2, %1, %1, %1 mask(1) alignment(4) : i32
    dxil.return
  }
}

