// RUN: dxil-opt %s --split-input-file --verify-diagnostics

// Sm.Name: libraries begin with 6.3.
// expected-error @below {{[Sm.Name]}}
module attributes {dxil.target = #dxil.target<lib_6_2>} {
  dxil.func @f() {
    dxil.return
  }
}

// -----

// Sm.Name: native 16-bit types begin with 6.2.
// expected-error @below {{[Sm.Name]}}
module attributes {dxil.target = #dxil.target<cs_6_1, native_16bit>} {
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    dxil.return
  }
}

// -----

// Meta.VersionSupported: the validator knows the shader model.
// expected-error @below {{[Meta.VersionSupported]}}
module attributes {dxil.target = #dxil.target<lib_6_6, validator_1_5>} {
  dxil.func @f() {
    dxil.return
  }
}

// -----

// Meta.EntryFunction: a shader has an entry.
// expected-error @below {{[Meta.EntryFunction]}}
module attributes {dxil.target = #dxil.target<cs_6_0>} {
  dxil.func @f() {
    dxil.return
  }
}

// -----

// Meta.EntryFunction: it has only one.
module attributes {dxil.target = #dxil.target<cs_6_0>} {
  dxil.entry @main compute threads [1, 1, 1]
  // expected-error @below {{[Meta.EntryFunction]}}
  dxil.entry @main compute threads [1, 1, 1]
  dxil.func @main() {
    dxil.return
  }
}

// -----

// Meta.EntryFunction: it has the target's stage.
module attributes {dxil.target = #dxil.target<cs_6_8>} {
  // expected-error @below {{[Meta.EntryFunction]}}
  dxil.entry @main pixel
  dxil.func @main() {
    dxil.return
  }
}

// -----

// Flow.FunctionCall: an entry takes nothing.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  // expected-error @below {{[Flow.FunctionCall]}}
  dxil.entry @f compute threads [1, 1, 1]
  dxil.func @f(%x: i32) {
    dxil.return
  }
}

// -----

// Decl.ShaderReturnVoid: an entry returns nothing.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  // expected-error @below {{[Decl.ShaderReturnVoid]}}
  dxil.entry @f compute threads [1, 1, 1]
  dxil.func @f() -> i32 {
    %zero = dxil.constant 0 : i32
    dxil.return %zero : i32
  }
}

// -----

// Decl.DxilFnExtern: a shader declares no functions.
module attributes {dxil.target = #dxil.target<cs_6_0>} {
  // expected-error @below {{[Decl.DxilFnExtern]}}
  dxil.func private @g()
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    dxil.call @g() : () -> ()
    dxil.return
  }
}

// -----

// Decl.UsedExternalFunction: a library calls what it declares.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  // expected-error @below {{[Decl.UsedExternalFunction]}}
  dxil.func private @g()
}

// -----

// Decl.UsedInternal: a global is used.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  // expected-error @below {{[Decl.UsedInternal]}}
  dxil.global @g : !dxil.ptr<i32>
  dxil.func @f() {
    dxil.return
  }
}

// -----

// Decl.NotUsedExternal: a global is static or groupshared.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  // expected-error @below {{[Decl.NotUsedExternal]}}
  dxil.global @g : !dxil.ptr<i32, 1>
}

// -----

// Decl.DxilNsReserved: names in dx. are taken.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  // expected-error @below {{[Decl.DxilNsReserved]}}
  dxil.func private @dx.op.mine()
}

// -----

// Decl.ResourceInFnSig: a handle is not passed.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  // expected-error @below {{[Decl.ResourceInFnSig]}}
  dxil.func @f(%h: !dxil.handle) {
    dxil.return
  }
}

// -----

// Decl.FnAttribute: attributes are LLVM 3.7's.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  // expected-error @below {{[Decl.FnAttribute]}}
  dxil.func @f() attributes {keywords = ["willreturn"]} {
    dxil.return
  }
}

// -----

// Bitcode.Valid: attributes agree.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  // expected-error @below {{[Bitcode.Valid]}}
  dxil.func @f() attributes {keywords = ["alwaysinline", "noinline"]} {
    dxil.return
  }
}

// -----

// Sm.ThreadGroupChannelRange: a group is at most 64 threads deep.
module attributes {dxil.target = #dxil.target<cs_6_8>} {
  // expected-error @below {{[Sm.ThreadGroupChannelRange]}}
  dxil.entry @main compute threads [1, 1, 65]
  dxil.func @main() {
    dxil.return
  }
}

// -----

// Sm.MaxTheadGroup: a group has at most 1024 threads.
module attributes {dxil.target = #dxil.target<cs_6_8>} {
  // expected-error @below {{[Sm.MaxTheadGroup]}}
  dxil.entry @main compute threads [64, 32, 1]
  dxil.func @main() {
    dxil.return
  }
}

// -----

// Sm.WaveSizeValue: a wave size is a power of two.
module attributes {dxil.target = #dxil.target<cs_6_8>} {
  // expected-error @below {{[Sm.WaveSizeValue]}}
  dxil.entry @main compute threads [1, 1, 1] wave_size [24]
  dxil.func @main() {
    dxil.return
  }
}

// -----

// Sm.WaveSizeRangeExpectsThreeParams: a range has three numbers.
module attributes {dxil.target = #dxil.target<cs_6_8>} {
  // expected-error @below {{[Sm.WaveSizeRangeExpectsThreeParams]}}
  dxil.entry @main compute threads [1, 1, 1] wave_size [16, 32]
  dxil.func @main() {
    dxil.return
  }
}

// -----

// Sm.WaveSizeMaxGreaterThanMin: a range rises.
module attributes {dxil.target = #dxil.target<cs_6_8>} {
  // expected-error @below {{[Sm.WaveSizeMaxGreaterThanMin]}}
  dxil.entry @main compute threads [1, 1, 1] wave_size [32, 16, 0]
  dxil.func @main() {
    dxil.return
  }
}

// -----

// Sm.WaveSizePreferredInRange: it holds the preferred size.
module attributes {dxil.target = #dxil.target<cs_6_8>} {
  // expected-error @below {{[Sm.WaveSizePreferredInRange]}}
  dxil.entry @main compute threads [1, 1, 1] wave_size [16, 32, 64]
  dxil.func @main() {
    dxil.return
  }
}

// -----

// Sm.WaveSizeNeedsSM66or67: wave sizes begin with 6.6.
module attributes {dxil.target = #dxil.target<cs_6_5>} {
  // expected-error @below {{[Sm.WaveSizeNeedsSM66or67]}}
  dxil.entry @main compute threads [1, 1, 1] wave_size [32]
  dxil.func @main() {
    dxil.return
  }
}

// -----

// Sm.WaveSizeRangeNeedsSM68Plus: ranges begin with 6.8.
module attributes {dxil.target = #dxil.target<cs_6_7>} {
  // expected-error @below {{[Sm.WaveSizeRangeNeedsSM68Plus]}}
  dxil.entry @main compute threads [1, 1, 1] wave_size [16, 32, 0]
  dxil.func @main() {
    dxil.return
  }
}

// -----

// Sm.WaveSizeOnComputeOrNode: a pixel shader has no wave size.
module attributes {dxil.target = #dxil.target<ps_6_8>} {
  // expected-error @below {{[Sm.WaveSizeOnComputeOrNode]}}
  dxil.entry @main pixel wave_size [32]
  dxil.func @main() {
    dxil.return
  }
}

// -----

// Sm.MaxTGSMSizeOnEntry: a group shares at most 32 KiB, with those of its callees.
module attributes {dxil.target = #dxil.target<cs_6_8>} {
  dxil.global @g : !dxil.ptr<!dxil.array<8193 x i32>, 3>
  dxil.func private @callee() {
    %zero = dxil.constant 0 : i32
    %p = dxil.addressof @g : !dxil.ptr<!dxil.array<8193 x i32>, 3>
    %q = dxil.getelementptr %p[%zero, %zero] : !dxil.ptr<!dxil.array<8193 x i32>, 3> to !dxil.ptr<i32, 3>
    dxil.return
  }
  // expected-error @below {{[Sm.MaxTGSMSizeOnEntry]}}
  dxil.entry @main compute threads [1, 1, 1]
  dxil.func @main() {
    dxil.call @callee() : () -> ()
    dxil.return
  }
}

// -----

// Sm.TGSMUnsupported: a pixel shader shares nothing.
module attributes {dxil.target = #dxil.target<ps_6_0>} {
  dxil.global @g : !dxil.ptr<i32, 3>
  // expected-error @below {{[Sm.TGSMUnsupported]}}
  dxil.entry @main pixel
  dxil.func @main() {
    %p = dxil.addressof @g : !dxil.ptr<i32, 3>
    %0 = dxil.load %p : !dxil.ptr<i32, 3>
    dxil.return
  }
}

// -----

// Instr.BarrierModeForNonCS: it waits for no group.
module attributes {dxil.target = #dxil.target<ps_6_0>} {
  dxil.entry @main pixel
  dxil.func @main() {
    // expected-error @below {{[Instr.BarrierModeForNonCS]}}
    dxil.barrier mode(9)
    dxil.return
  }
}

// -----

// Sm.IncompatibleDerivInComputeShaderModel: compute derivatives begin with 6.6.
module attributes {dxil.target = #dxil.target<cs_6_5>} {
  dxil.entry @main compute threads [4, 1, 1]
  dxil.func @main() {
    %x = dxil.constant 1.0 : f32
    // expected-error @below {{[Sm.IncompatibleDerivInComputeShaderModel]}}
    %0 = dxil.deriv_coarse_x %x : f32
    dxil.return
  }
}

// -----

// Sm.IncompatibleStage: they need validator 1.8.
module attributes {dxil.target = #dxil.target<cs_6_6>} {
  dxil.entry @main compute threads [2, 2, 1]
  dxil.func @main() {
    %x = dxil.constant 1.0 : f32
    // expected-error @below {{[Sm.IncompatibleStage]}}
    %0 = dxil.deriv_coarse_x %x : f32
    dxil.return
  }
}

// -----

// Sm.IncompatibleThreadGroupDim: they need whole quads.
module attributes {dxil.target = #dxil.target<cs_6_6, validator_1_8>} {
  dxil.entry @main compute threads [2, 3, 1]
  dxil.func @main() {
    %x = dxil.constant 1.0 : f32
    // expected-error @below {{[Sm.IncompatibleThreadGroupDim]}}
    %0 = dxil.deriv_coarse_x %x : f32
    dxil.return
  }
}

// -----

// Sm.IncompatibleStage: an entry's callees suit its stage.
module attributes {dxil.target = #dxil.target<lib_6_8>} {
  dxil.func private @callee() {
    %x = dxil.constant 1.0 : f32
    // expected-error @below {{[Sm.IncompatibleStage]}}
    %0 = dxil.deriv_fine_y %x : f32
    dxil.return
  }
  dxil.entry @f vertex
  dxil.func @f() {
    dxil.call @callee() : () -> ()
    dxil.return
  }
}

// -----

// Bitcode.Valid: sret is on one of the first two parameters.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  // expected-error @below {{can have 'sret' only in place of a result}}
  dxil.func @f(%a: i32, %b: i32, %result: !dxil.ptr<i32> {llvm.sret = i32}) {
    dxil.return
  }
}

// -----

// Decl.NotUsedExternal: libraries share only groupshared variables.
module attributes {dxil.target = #dxil.target<lib_6_3, validator_1_8>} {
  // expected-error @below {{must be groupshared to be exported or imported [Decl.NotUsedExternal]}}
  dxil.global imported @elsewhere : !dxil.ptr<i32>
}

// -----

// Sm.InvalidResourceCompType: even an acceleration structure has one.
module attributes {dxil.target = #dxil.target<lib_6_3>} {
  // expected-error @below {{[Sm.InvalidResourceCompType]}}
  dxil.resource @Scene srv acceleration_structure space 0 register 0 count 1
}
