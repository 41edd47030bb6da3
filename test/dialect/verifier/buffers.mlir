// RUN: dxil-opt %s --split-input-file --verify-diagnostics

// Sm.OpcodeInInvalidFunction: from 6.6 on a handle comes from a binding.
module attributes {dxil.target = #dxil.target<cs_6_6>} {
  dxil.resource @r uav raw_buffer space 0 register 0 count 1
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    // expected-error @below {{[Sm.OpcodeInInvalidFunction]}}
    %0 = dxil.create_handle @r[%zero]
    dxil.return
  }
}

// -----

// Sm.OpcodeInInvalidFunction: only a library loads a resource's global.
module attributes {dxil.target = #dxil.target<cs_6_3>} {
  dxil.resource @r uav raw_buffer space 0 register 0 count 1
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    // expected-error @below {{[Sm.OpcodeInInvalidFunction]}}
    %0 = dxil.create_handle_for_lib @r[%zero]
    dxil.return
  }
}

// -----

// Instr.HandleNotFromCreateHandle: such a handle is annotated.
module attributes {dxil.target = #dxil.target<cs_6_6>} {
  dxil.resource @r uav raw_buffer space 0 register 0 count 1
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    %0 = dxil.create_handle_from_binding @r[%zero]
    // expected-error @below {{[Instr.HandleNotFromCreateHandle]}}
    %1:5 = dxil.buffer_load %0, %zero, %u : i32
    dxil.return
  }
}

// -----

// Instr.OpConstRange: a handle names a resource.
module attributes {dxil.target = #dxil.target<cs_6_2>} {
  dxil.resource @r uav raw_buffer space 0 register 0 count 1
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    // expected-error @below {{[Instr.OpConstRange]}}
    %0 = dxil.create_handle @missing[%zero]
    dxil.return
  }
}

// -----

// Instr.OpConstRange: its register is in the range.
module attributes {dxil.target = #dxil.target<cs_6_2>} {
  dxil.resource @r uav raw_buffer space 0 register 0 count 1
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %one = dxil.constant 1 : i32
    // expected-error @below {{[Instr.OpConstRange]}}
    %0 = dxil.create_handle @r[%one]
    dxil.return
  }
}

// -----

// Instr.OpConstRange: it is a constant unless there is an array.
module attributes {dxil.target = #dxil.target<cs_6_2>} {
  dxil.resource @r uav raw_buffer space 0 register 0 count 1
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %i = dxil.thread_id %zero
    // expected-error @below {{[Instr.OpConstRange]}}
    %0 = dxil.create_handle @r[%i]
    dxil.return
  }
}

// -----

// Instr.ResourceKindForBufferLoadStore: a typed buffer is not raw.
module attributes {dxil.target = #dxil.target<cs_6_2>} {
  dxil.resource @r uav typed_buffer space 0 register 0 count 1 of uint32
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    %h = dxil.create_handle @r[%zero]
    // expected-error @below {{[Instr.ResourceKindForBufferLoadStore]}}
    %0:5 = dxil.raw_buffer_load %h, %zero, %u mask(1) alignment(4) : i32
    dxil.return
  }
}

// -----

// Instr.CoordinateCountForRawTypedBuf: a raw buffer takes no offset.
module attributes {dxil.target = #dxil.target<cs_6_2>} {
  dxil.resource @r uav raw_buffer space 0 register 0 count 1
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %h = dxil.create_handle @r[%zero]
    // expected-error @below {{[Instr.CoordinateCountForRawTypedBuf]}}
    %0:5 = dxil.buffer_load %h, %zero, %zero : i32
    dxil.return
  }
}

// -----

// Instr.CoordinateCountForStructBuf: a structured buffer takes one.
module attributes {dxil.target = #dxil.target<cs_6_2>} {
  dxil.resource @r uav structured_buffer space 0 register 0 count 1 {size = 4 : i32}
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    %h = dxil.create_handle @r[%zero]
    // expected-error @below {{[Instr.CoordinateCountForStructBuf]}}
    %0:5 = dxil.buffer_load %h, %zero, %u : i32
    dxil.return
  }
}

// -----

// Sm.64bitRawBufferLoadStore: 64-bit access begins with 6.3.
module attributes {dxil.target = #dxil.target<cs_6_2>} {
  dxil.resource @r uav raw_buffer space 0 register 0 count 1
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    %h = dxil.create_handle @r[%zero]
    // expected-error @below {{[Sm.64bitRawBufferLoadStore]}}
    %0:5 = dxil.raw_buffer_load %h, %zero, %u mask(1) alignment(8) : f64
    dxil.return
  }
}

// -----

// Instr.ResourceClassForUAVStore: an SRV is not written.
module attributes {dxil.target = #dxil.target<cs_6_2>} {
  dxil.resource @r srv raw_buffer space 0 register 0 count 1
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    %h = dxil.create_handle @r[%zero]
    // expected-error @below {{[Instr.ResourceClassForUAVStore]}}
    dxil.buffer_store %h, %zero, %u, %zero, %u, %u, %u mask(1) : i32
    dxil.return
  }
}

// -----

// Instr.WriteMaskForTypedUAVStore: a typed store writes every lane.
module attributes {dxil.target = #dxil.target<cs_6_2>} {
  dxil.resource @r uav typed_buffer space 0 register 0 count 1 of uint32
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    %h = dxil.create_handle @r[%zero]
    // expected-error @below {{[Instr.WriteMaskForTypedUAVStore]}}
    dxil.buffer_store %h, %zero, %u, %zero, %u, %u, %u mask(1) : i32
    dxil.return
  }
}

// -----

// Instr.WriteMaskGapForUAV: a mask has no gap.
module attributes {dxil.target = #dxil.target<cs_6_2>} {
  dxil.resource @r uav raw_buffer space 0 register 0 count 1
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    %h = dxil.create_handle @r[%zero]
    // expected-error @below {{[Instr.WriteMaskGapForUAV]}}
    dxil.buffer_store %h, %zero, %u, %zero, %u, %zero, %u mask(5) : i32
    dxil.return
  }
}

// -----

// Instr.UndefinedValueForUAVStore: a lane in the mask is defined.
module attributes {dxil.target = #dxil.target<cs_6_2>} {
  dxil.resource @r uav raw_buffer space 0 register 0 count 1
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    %h = dxil.create_handle @r[%zero]
    // expected-error @below {{[Instr.UndefinedValueForUAVStore]}}
    dxil.buffer_store %h, %zero, %u, %zero, %u, %u, %u mask(3) : i32
    dxil.return
  }
}

// -----

// Instr.WriteMaskMatchValueForUAVStore: a lane outside it is not.
module attributes {dxil.target = #dxil.target<cs_6_2>} {
  dxil.resource @r uav raw_buffer space 0 register 0 count 1
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    %h = dxil.create_handle @r[%zero]
    // expected-error @below {{[Instr.WriteMaskMatchValueForUAVStore]}}
    dxil.buffer_store %h, %zero, %u, %zero, %zero, %u, %u mask(1) : i32
    dxil.return
  }
}

// -----

// Instr.AtomicIntrinNonUAV: an SRV is not updated.
module attributes {dxil.target = #dxil.target<cs_6_2>} {
  dxil.resource @r srv raw_buffer space 0 register 0 count 1
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    %h = dxil.create_handle @r[%zero]
    // expected-error @below {{[Instr.AtomicIntrinNonUAV]}}
    %0 = dxil.atomic_bin_op %h, %zero, %u, %u, %zero kind(add) : i32
    dxil.return
  }
}

// -----

// Instr.BufferUpdateCounterOnResHasCounter: a counter is declared.
module attributes {dxil.target = #dxil.target<cs_6_2>} {
  dxil.resource @r uav structured_buffer space 0 register 0 count 1 {size = 4 : i32}
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %h = dxil.create_handle @r[%zero]
    // expected-error @below {{[Instr.BufferUpdateCounterOnResHasCounter]}}
    %0 = dxil.buffer_update_counter %h step(1)
    dxil.return
  }
}

// -----

// Instr.OnlyOneAllocConsume: it counts one way.
module attributes {dxil.target = #dxil.target<cs_6_2>} {
  dxil.resource @r uav structured_buffer space 0 register 0 count 1 {counter, size = 4 : i32}
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %h = dxil.create_handle @r[%zero]
    %0 = dxil.buffer_update_counter %h step(1)
    // expected-error @below {{[Instr.OnlyOneAllocConsume]}}
    %1 = dxil.buffer_update_counter %h step(-1)
    dxil.return
  }
}

// -----

// Instr.CBufferClassForCBufferHandle: rows come from a constant buffer.
module attributes {dxil.target = #dxil.target<cs_6_2>} {
  dxil.resource @r uav raw_buffer space 0 register 0 count 1
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %h = dxil.create_handle @r[%zero]
    // expected-error @below {{[Instr.CBufferClassForCBufferHandle]}}
    %0:4 = dxil.cbuffer_load_legacy %h, %zero : i32
    dxil.return
  }
}

// -----

// Instr.CBufferOutOfBound: a row is inside it.
module attributes {dxil.target = #dxil.target<cs_6_2>} {
  dxil.resource @r cbuffer constants space 0 register 0 count 1 {size = 16 : i32}
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %h = dxil.create_handle @r[%zero]
    %one = dxil.constant 1 : i32
    // expected-error @below {{[Instr.CBufferOutOfBound]}}
    %0:4 = dxil.cbuffer_load_legacy %h, %one : i32
    dxil.return
  }
}

// -----

// Instr.CheckAccessFullyMapped: a status comes from a load.
module attributes {dxil.target = #dxil.target<cs_6_2>} {
  dxil.resource @r uav raw_buffer space 0 register 0 count 1
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    // expected-error @below {{[Instr.CheckAccessFullyMapped]}}
    %0 = dxil.check_access_fully_mapped %zero : i32
    dxil.return
  }
}

// -----

// Instr.MipLevelForGetDimension: a buffer has no levels.
module attributes {dxil.target = #dxil.target<cs_6_2>} {
  dxil.resource @r uav raw_buffer space 0 register 0 count 1
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %h = dxil.create_handle @r[%zero]
    // expected-error @below {{[Instr.MipLevelForGetDimension]}}
    %0:4 = dxil.get_dimensions %h, %zero
    dxil.return
  }
}

// -----

// Instr.UndefResultForGetDimension: it has no height.
module attributes {dxil.target = #dxil.target<cs_6_2>} {
  dxil.resource @r uav raw_buffer space 0 register 0 count 1
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    %h = dxil.create_handle @r[%zero]
    // expected-error @below {{[Instr.UndefResultForGetDimension]}}
    %0:4 = dxil.get_dimensions %h, %u
    %1 = dxil.add %0#1, %zero : i32
    dxil.return
  }
}

// -----

// Instr.ResourceKindForGetDim: a sampler has no size.
module attributes {dxil.target = #dxil.target<cs_6_2>} {
  dxil.resource @r sampler state space 0 register 0 count 1
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    %h = dxil.create_handle @r[%zero]
    // expected-error @below {{[Instr.ResourceKindForGetDim]}}
    %0:4 = dxil.get_dimensions %h, %u
    dxil.return
  }
}

// -----

// Instr.CBufferOutOfBound: no row is negative.
module attributes {dxil.target = #dxil.target<cs_6_2>} {
  dxil.resource @r cbuffer constants space 0 register 0 count 1 {size = 16 : i32}
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %row = dxil.constant -1 : i32
    %h = dxil.create_handle @r[%zero]
    // expected-error @below {{reads before the start [Instr.CBufferOutOfBound]}}
    %0:4 = dxil.cbuffer_load_legacy %h, %row : i32
    dxil.return
  }
}
