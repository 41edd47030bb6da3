// RUN: dxil-opt %s --split-input-file --verify-diagnostics -o /dev/null

module attributes {dxil.target = #dxil.target<gs_6_0>} {
  // expected-error @below {{[Meta.WellFormed]}}
  dxil.entry @main geometry
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_0>} {
  // expected-error @below {{[Meta.WellFormed]}}
  dxil.entry @main pixel {payloadSize = 4 : i32}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<gs_6_0>} {
  // expected-error @below {{[Sm.GSInstanceCountRange]}}
  dxil.entry @main geometry input_primitive point output_topology line_strip {maxVertices = 3 : i32, streams = 1 : i32, instances = 33 : i32}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<gs_6_0>} {
  // expected-error @below {{[Sm.GSOutputVertexCountRange]}}
  dxil.entry @main geometry input_primitive point output_topology line_strip {maxVertices = 1025 : i32, streams = 1 : i32, instances = 1 : i32}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<hs_6_0>} {
  // expected-error @below {{[Sm.OutputControlPointCountRange]}}
  dxil.entry @main hull domain tri partitioning integer tessellator_output triangle_cw patch_constants @main {inputControlPoints = 3 : i32, outputControlPoints = 33 : i32, maxTessFactor = 8.0 : f32}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<hs_6_0>} {
  // expected-error @below {{[Meta.MaxTessFactor]}}
  dxil.entry @main hull domain tri partitioning integer tessellator_output triangle_cw patch_constants @main {inputControlPoints = 3 : i32, outputControlPoints = 3 : i32, maxTessFactor = 65.0 : f32}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<hs_6_0>} {
  // expected-error @below {{[Sm.TriOutputPrimitiveMismatch]}}
  dxil.entry @main hull domain tri partitioning integer tessellator_output line patch_constants @main {inputControlPoints = 3 : i32, outputControlPoints = 3 : i32, maxTessFactor = 8.0 : f32}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<hs_6_0>} {
  // expected-error @below {{[Sm.IsoLineOutputPrimitiveMismatch]}}
  dxil.entry @main hull domain isoline partitioning integer tessellator_output triangle_cw patch_constants @main {inputControlPoints = 3 : i32, outputControlPoints = 3 : i32, maxTessFactor = 8.0 : f32}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<as_6_5>} {
  // expected-error @below {{[Sm.AmplificationShaderPayloadSize]}}
  dxil.entry @main amplification threads [1, 1, 1] {payloadSize = 16385 : i32}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<as_6_5>} {
  // expected-error @below {{[Sm.MaxTheadGroup]}}
  dxil.entry @main amplification threads [16, 16, 1] {payloadSize = 4 : i32}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<lib_6_7>} {
  // expected-error @below {{[Sm.IncompatibleShaderModel]}}
  dxil.entry @main node threads [1, 1, 1] launch thread
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<lib_6_8>} {
  // expected-error @below {{[Meta.WellFormed]}}
  dxil.entry @main node threads [1, 1, 1] launch broadcasting {dispatchGrid = array<i32: 1, 1>}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<lib_6_3>} {
  // expected-error @below {{[Flow.FunctionCall]}}
  dxil.entry @main miss {payloadSize = 4 : i32}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<vs_6_0>} {
  dxil.entry @main vertex
  dxil.func @main() {
    // expected-error @below {{[Sm.Opcode]}}
    dxil.emit_stream stream(0)
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_0>} {
  dxil.entry @main pixel
  dxil.func @main() {
    // expected-error @below {{[Sm.Opcode]}}
    %view = dxil.view_id
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_8>} {
  dxil.entry @main pixel
  dxil.func @main() {
    // expected-error @below {{[Instr.BarrierModeForNonCS]}}
    dxil.barrier_by_memory_type memory(2) semantics(4)
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_8>} {
  dxil.entry @main pixel
  dxil.func @main() {
    // expected-error @below {{[Instr.BarrierRequiresNode]}}
    dxil.barrier_by_memory_type memory(4) semantics(4)
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_8>} {
  dxil.entry @main pixel
  dxil.func @main() {
    // expected-error @below {{[Instr.BarrierFlagInvalid]}}
    dxil.barrier_by_memory_type memory(1) semantics(8)
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_9>} {
  dxil.entry @main pixel
  dxil.func @main() {
    // expected-error @below {{[Sm.IncompatibleStage]}}
    dxil.barrier_by_memory_type memory(1) semantics(8)
    dxil.return
  }
}
