// Written by release 0.1. Later releases must still read it: do not edit.
module attributes {dxil.target = #dxil.target<cs_6_2, validator_1_8, native_16bit>} {
  dxil.resource @out uav structured_buffer space 0 register 2 count 1 {size = 4 : i32}
  dxil.global constant @table align 4 : !dxil.ptr<!dxil.array<2 x i32>> = dense<[4, 7]> : tensor<2xi32>
  dxil.entry @main compute threads [2, 1, 1]
  dxil.func @main() attributes {keywords = ["nounwind"]} {
    %zero = dxil.constant 0 : i32
    %two = dxil.constant 2 : i32
    %u = dxil.undef : i32
    %table = dxil.addressof @table : !dxil.ptr<!dxil.array<2 x i32>>
    %i = dxil.thread_id %zero
    %inside = dxil.icmp ult %i, %two : i32
    dxil.cond_br %inside, ^read, ^write(%zero : i32) {dxil.branch_hint = 1 : i32}
  ^read:
    %p = dxil.getelementptr inbounds %table[%zero, %i] : !dxil.ptr<!dxil.array<2 x i32>> to !dxil.ptr<i32>
    %x = dxil.load %p align 4 : !dxil.ptr<i32>
    %y = dxil.add nsw %x, %i : i32
    dxil.br ^write(%y : i32)
  ^write(%value: i32):
    %sum = dxil.wave_active_op %value kind(sum) sign(signed) : i32
    %h = dxil.create_handle @out[%two]
    dxil.raw_buffer_store %h, %i, %zero, %sum, %u, %u, %u mask(1) alignment(4) : i32
    dxil.return
  }
}
