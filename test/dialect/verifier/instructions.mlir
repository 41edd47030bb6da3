// RUN: dxil-opt %s --split-input-file --verify-diagnostics

// Instr.Allowed: a function holds only dxil ops.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  dxil.func @f(%x: i32) {
    // expected-error @below {{[Instr.Allowed]}}
    %0 = llvm.freeze %x : i32
    dxil.return
  }
}

// -----

// Instr.Allowed: there is no atomic nand.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  dxil.global @g : !dxil.ptr<i32, 3>
  dxil.func @f(%x: i32) {
    %p = dxil.addressof @g : !dxil.ptr<i32, 3>
    // expected-error @below {{[Instr.Allowed]}}
    %0 = dxil.atomicrmw nand %p, %x : !dxil.ptr<i32, 3>
    dxil.return
  }
}

// -----

// Instr.NoReadingUninitialized: arithmetic does not read undef.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  dxil.func @f() {
    %u = dxil.undef : i32
    // expected-error @below {{[Instr.NoReadingUninitialized]}}
    %0 = dxil.add %u, %u : i32
    dxil.return
  }
}

// -----

// Instr.NoIDivByZero: a signed divisor is no constant zero.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  dxil.func @f(%x: i32) {
    %zero = dxil.constant 0 : i32
    // expected-error @below {{[Instr.NoIDivByZero]}}
    %0 = dxil.sdiv %x, %zero : i32
    dxil.return
  }
}

// -----

// Instr.NoUDivByZero: nor is an unsigned one.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  dxil.func @f(%x: i32) {
    %zero = dxil.constant 0 : i32
    // expected-error @below {{[Instr.NoUDivByZero]}}
    %0 = dxil.udiv %x, %zero : i32
    dxil.return
  }
}

// -----

// Instr.NoIndefiniteLog: no logarithm of infinity.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  dxil.func @f() {
    %inf = dxil.constant 0x7F800000 : f32
    // expected-error @below {{[Instr.NoIndefiniteLog]}}
    %0 = dxil.log %inf : f32
    dxil.return
  }
}

// -----

// Instr.NoIndefiniteAsin: no arc sine of infinity.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  dxil.func @f() {
    %inf = dxil.constant 0x7F800000 : f32
    // expected-error @below {{[Instr.NoIndefiniteAsin]}}
    %0 = dxil.asin %inf : f32
    dxil.return
  }
}

// -----

// Instr.NoIndefiniteAcos: no arc cosine of infinity.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  dxil.func @f() {
    %inf = dxil.constant 0x7F800000 : f32
    // expected-error @below {{[Instr.NoIndefiniteAcos]}}
    %0 = dxil.acos %inf : f32
    dxil.return
  }
}

// -----

// Instr.NoIndefiniteDsxy: no derivative of infinity.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  dxil.func @f() {
    %inf = dxil.constant 0x7F800000 : f32
    // expected-error @below {{[Instr.NoIndefiniteDsxy]}}
    %0 = dxil.deriv_fine_x %inf : f32
    dxil.return
  }
}

// -----

// Instr.InBoundsAccess: constant indices stay inside the pointee.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  dxil.func @f(%p: !dxil.ptr<i32>) {
    %one = dxil.constant 1 : i32
    // expected-error @below {{[Instr.InBoundsAccess]}}
    %0 = dxil.getelementptr %p[%one] : !dxil.ptr<i32> to !dxil.ptr<i32>
    dxil.return
  }
}

// -----

// Instr.PtrBitCast: a cast keeps the size of the pointee.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  dxil.func @f(%p: !dxil.ptr<i32>) {
    // expected-error @below {{[Instr.PtrBitCast]}}
    %0 = dxil.bitcast %p : !dxil.ptr<i32> to !dxil.ptr<i64>
    dxil.return
  }
}

// -----

// Instr.MinPrecisonBitCast: an i1 is not cast.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  dxil.func @f(%p: !dxil.ptr<i32>) {
    // expected-error @below {{[Instr.MinPrecisonBitCast]}}
    %0 = dxil.bitcast %p : !dxil.ptr<i32> to !dxil.ptr<i1>
    dxil.return
  }
}

// -----

// Instr.NoGenericPtrAddrSpaceCast: one side of a cast is generic.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  dxil.global @g : !dxil.ptr<i32, 3>
  dxil.func @f() {
    %p = dxil.addressof @g : !dxil.ptr<i32, 3>
    // expected-error @below {{[Instr.NoGenericPtrAddrSpaceCast]}}
    %0 = dxil.addrspacecast %p : !dxil.ptr<i32, 3> to !dxil.ptr<i32>
    dxil.return
  }
}

// -----

// Instr.FailToResloveTGSMPointer: a groupshared pointer is not chosen.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  dxil.global @g : !dxil.ptr<i32, 3>
  dxil.func @f(%c: i1) {
    %p = dxil.addressof @g : !dxil.ptr<i32, 3>
    // expected-error @below {{[Instr.FailToResloveTGSMPointer]}}
    %0 = dxil.select %c, %p, %p : i1, !dxil.ptr<i32, 3>
    dxil.return
  }
}

// -----

// Instr.AtomicOpNonGroupsharedOrRecord: atomics are for groupshared memory.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  dxil.func @f(%p: !dxil.ptr<i32>, %x: i32) {
    // expected-error @below {{[Instr.AtomicOpNonGroupsharedOrRecord]}}
    %0 = dxil.atomicrmw add %p, %x : !dxil.ptr<i32>
    dxil.return
  }
}

// -----

// Instr.AtomicConst: a constant is not updated.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  dxil.global constant @g : !dxil.ptr<i32, 3>
  dxil.func @f(%x: i32) {
    %p = dxil.addressof @g : !dxil.ptr<i32, 3>
    // expected-error @below {{[Instr.AtomicConst]}}
    %0:2 = dxil.cmpxchg %p, %x, %x : !dxil.ptr<i32, 3>
    dxil.return
  }
}

// -----

// Sm.OpcodeInInvalidFunction: 64-bit atomics begin with 6.6.
module attributes {dxil.target = #dxil.target<lib_6_5>} {
  dxil.global @g : !dxil.ptr<i64, 3>
  dxil.func @f(%x: i64) {
    %p = dxil.addressof @g : !dxil.ptr<i64, 3>
    // expected-error @below {{[Sm.OpcodeInInvalidFunction]}}
    %0 = dxil.atomicrmw add %p, %x : !dxil.ptr<i64, 3>
    dxil.return
  }
}

// -----

// Sm.Opcode: an operation has a lowest shader model.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  dxil.func @f(%x: i32) {
    // expected-error @below {{needs shader model 6.4, but the target is lib_6_3 [Sm.Opcode]}}
    %0 = dxil.dot4_add_u8_packed %x, %x, %x : i32
    dxil.return
  }
}

// -----

// Sm.Opcode: only an entry has a thread ID.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  dxil.func @f() {
    // expected-error @below {{[Sm.Opcode]}}
    %0 = dxil.flattened_thread_id_in_group
    dxil.return
  }
}

// -----

// Sm.Opcode: only a pixel is discarded.
module attributes {dxil.target = #dxil.target<cs_6_0>} {
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %true = dxil.constant true
    // expected-error @below {{[Sm.Opcode]}}
    dxil.discard %true
    dxil.return
  }
}

// -----

// Instr.BarrierModeNoMemory: a barrier orders some memory.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  dxil.func @f() {
    // expected-error @below {{[Instr.BarrierModeNoMemory]}}
    dxil.barrier mode(1)
    dxil.return
  }
}

// -----

// Instr.BarrierModeUselessUGroup: the device includes the group.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  dxil.func @f() {
    // expected-error @below {{[Instr.BarrierModeUselessUGroup]}}
    dxil.barrier mode(6)
    dxil.return
  }
}

// -----

// Meta.Used: there is no other metadata.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  dxil.func @f() {
    // expected-error @below {{[Meta.Used]}}
    dxil.return {dxil.hot}
  }
}

// -----

// Meta.WellFormed: precise has no value.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  dxil.func @f(%x: f32) {
    // expected-error @below {{[Meta.WellFormed]}}
    %0 = dxil.sin %x {dxil.precise = 1} : f32
    dxil.return
  }
}

// -----

// Meta.ControlFlowHintNotOnControlFlow: a hint is on a branch.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  dxil.func @f(%x: f32) {
    // expected-error @below {{[Meta.ControlFlowHintNotOnControlFlow]}}
    %0 = dxil.sin %x {dxil.branch_hint = 1 : i32} : f32
    dxil.return
  }
}

// -----

// Meta.InvalidControlFlowHint: a hint is branch or flatten.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  dxil.func @f() {
    // expected-error @below {{[Meta.InvalidControlFlowHint]}}
    dxil.br ^next {dxil.branch_hint = 7 : i32}
  ^next:
    dxil.return
  }
}
