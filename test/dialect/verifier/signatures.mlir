// RUN: dxil-opt %s --split-input-file --verify-diagnostics -o /dev/null

module attributes {dxil.target = #dxil.target<ps_6_0>} {
  // expected-error @below {{[Meta.SemanticLen]}}
  dxil.entry @main pixel {inputs = [#dxil.element<name = "", indices = [0], type = float32, columns = 1, row = 0, column = 0>]}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_0>} {
  // expected-error @below {{[Meta.SignatureCompType]}}
  dxil.entry @main pixel {inputs = [#dxil.element<name = "A", indices = [0], type = float64, columns = 1, row = 0, column = 0>]}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_0>} {
  // expected-error @below {{[Meta.SignatureOutOfRange]}}
  dxil.entry @main pixel {inputs = [#dxil.element<name = "A", indices = [0], type = float32, columns = 5, row = 0, column = 0>]}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_0>} {
  // expected-error @below {{[Meta.SignatureOutOfRange]}}
  dxil.entry @main pixel {inputs = [#dxil.element<name = "A", indices = [0], type = float32, columns = 2, row = 0, column = 3>]}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_0>} {
  // expected-error @below {{[Meta.SignatureOutOfRange]}}
  dxil.entry @main pixel {inputs = [#dxil.element<name = "A", indices = [0, 1], type = float32, columns = 1, row = 31, column = 0>]}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_0>} {
  // expected-error @below {{[Meta.IntegerInterpMode]}}
  dxil.entry @main pixel {inputs = [#dxil.element<name = "A", indices = [0], type = uint32, columns = 1, row = 0, column = 0, interpolation = linear>]}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_0>} {
  // expected-error @below {{[Sm.StreamIndexRange]}}
  dxil.entry @main pixel {inputs = [#dxil.element<name = "A", indices = [0], type = float32, columns = 1, row = 0, column = 0, stream = 1>]}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<gs_6_0>} {
  // expected-error @below {{[Sm.MultiStreamMustBePoint]}}
  dxil.entry @main geometry input_primitive point output_topology line_strip {maxVertices = 3 : i32, streams = 1 : i32, instances = 1 : i32, outputs = [#dxil.element<name = "A", indices = [0], type = float32, columns = 1, row = 0, column = 0, stream = 1>]}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_0>} {
  // expected-error @below {{[Meta.SemaKindMatchesName]}}
  dxil.entry @main pixel {inputs = [#dxil.element<name = "A", indices = [0], type = float32, columns = 4, row = 0, column = 0, system = position>]}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_0>} {
  // expected-error @below {{[Sm.Semantic]}}
  dxil.entry @main pixel {inputs = [#dxil.element<name = "SV_VertexID", indices = [0], type = uint32, columns = 1, row = 0, column = 0, system = vertex_id>]}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_0>} {
  // expected-error @below {{[Sm.Semantic]}}
  dxil.entry @main pixel {outputs = [#dxil.element<name = "A", indices = [0], type = float32, columns = 1, row = 0, column = 0>]}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_0>} {
  // expected-error @below {{[Meta.SemanticShouldBeAllocated]}}
  dxil.entry @main pixel {inputs = [#dxil.element<name = "A", indices = [0], type = float32, columns = 1>]}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_0>} {
  // expected-error @below {{[Meta.SemanticShouldNotBeAllocated]}}
  dxil.entry @main pixel {outputs = [#dxil.element<name = "SV_Depth", indices = [0], type = float32, columns = 1, row = 0, column = 0, system = depth>]}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_0>} {
  // expected-error @below {{[Meta.SemanticCompType]}}
  dxil.entry @main pixel {inputs = [#dxil.element<name = "SV_Position", indices = [0], type = float32, columns = 3, row = 0, column = 0, system = position>]}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_0>} {
  // expected-error @below {{[Sm.NoPSOutputIdx]}}
  dxil.entry @main pixel {outputs = [#dxil.element<name = "SV_Target", indices = [0, 1], type = float32, columns = 1, row = 0, column = 0, system = target>]}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_0>} {
  // expected-error @below {{[Sm.PSTargetIndexMatchesRow]}}
  dxil.entry @main pixel {outputs = [#dxil.element<name = "SV_Target", indices = [0], type = float32, columns = 1, row = 1, column = 0, system = target>]}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_0>} {
  // expected-error @below {{[Sm.PSTargetCol0]}}
  dxil.entry @main pixel {outputs = [#dxil.element<name = "SV_Target", indices = [0], type = float32, columns = 1, row = 0, column = 1, system = target>]}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_0>} {
  // expected-error @below {{[Meta.SemanticIndexMax]}}
  dxil.entry @main pixel {outputs = [#dxil.element<name = "SV_Target", indices = [8], type = float32, columns = 1, row = 8, column = 0, system = target>]}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_0>} {
  // expected-error @below {{[Meta.SemanticIndexMax]}}
  dxil.entry @main pixel {inputs = [#dxil.element<name = "SV_Position", indices = [1], type = float32, columns = 4, row = 0, column = 0, system = position>]}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_0>} {
  // expected-error @below {{[Meta.SystemValueRows]}}
  dxil.entry @main pixel {inputs = [#dxil.element<name = "SV_Position", indices = [0, 1], type = float32, columns = 4, row = 0, column = 0, system = position>]}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_0>} {
  // expected-error @below {{[Meta.InterpModeInOneRow]}}
  dxil.entry @main pixel {inputs = [#dxil.element<name = "A", indices = [0], type = float32, columns = 1, row = 0, column = 0, interpolation = linear>,
    #dxil.element<name = "B", indices = [0], type = float32, columns = 1, row = 0, column = 1, interpolation = constant>]}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_0>} {
  // expected-error @below {{[Meta.SignatureOverlap]}}
  dxil.entry @main pixel {inputs = [#dxil.element<name = "A", indices = [0], type = float32, columns = 2, row = 0, column = 0>,
    #dxil.element<name = "B", indices = [0], type = float32, columns = 1, row = 0, column = 1>]}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_0>} {
  // expected-error @below {{[Meta.ClipCullMaxRows]}}
  dxil.entry @main pixel {inputs = [#dxil.element<name = "SV_ClipDistance", indices = [0, 1, 2], type = float32, columns = 1, row = 0, column = 0, system = clip_distance>]}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_0>} {
  // expected-error @below {{[Meta.NoSemanticOverlap]}}
  dxil.entry @main pixel {inputs = [#dxil.element<name = "Color", indices = [0], type = float32, columns = 1, row = 0, column = 0>,
    #dxil.element<name = "COLOR", indices = [0], type = float32, columns = 1, row = 1, column = 0>]}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_0>} {
  // expected-error @below {{[Sm.PSMultipleDepthSemantic]}}
  dxil.entry @main pixel {outputs = [#dxil.element<name = "SV_Depth", indices = [0], type = float32, columns = 1, system = depth>,
    #dxil.element<name = "SV_DepthLessEqual", indices = [0], type = float32, columns = 1, system = depth_less_equal>]}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_0>} {
  // expected-error @below {{[Sm.UndefinedOutput]}}
  dxil.entry @main pixel {outputs = [#dxil.element<name = "SV_Depth", indices = [0], type = float32, columns = 1, system = depth>]}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_0>} {
  dxil.entry @main pixel
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    // expected-error @below {{[Instr.OpConstRange]}}
    %x = dxil.load_input %zero, %u element(0) column(0) : f32
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_0>} {
  dxil.entry @main pixel {inputs = [#dxil.element<name = "A", indices = [0], type = float32, columns = 1, row = 0, column = 0>]}
  dxil.func @main() {
    %zero = dxil.constant 0 : i32
    %u = dxil.undef : i32
    // expected-error @below {{[Instr.OperandRange]}}
    %x = dxil.load_input %zero, %u element(0) column(1) : f32
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_1>} {
  // expected-error @below {{[Meta.SignatureIllegalComponentOrder]}}
  dxil.entry @main pixel {inputs = [
    #dxil.element<name = "SV_PrimitiveID", indices = [0], type = uint32, columns = 1, row = 0, column = 0, system = primitive_id, interpolation = constant>,
    #dxil.element<name = "A", indices = [0], type = uint32, columns = 1, row = 0, column = 1, interpolation = constant>]}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_1>} {
  // expected-error @below {{[Meta.SignatureIndexConflict]}}
  dxil.entry @main pixel {inputs = [
    #dxil.element<name = "A", indices = [0, 1], type = uint32, columns = 1, row = 0, column = 0, interpolation = constant>,
    #dxil.element<name = "SV_PrimitiveID", indices = [0], type = uint32, columns = 1, row = 0, column = 1, system = primitive_id, interpolation = constant>]}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_2, native_16bit>} {
  // expected-error @below {{[Meta.SignatureDataWidth]}}
  dxil.entry @main pixel {inputs = [
    #dxil.element<name = "A", indices = [0], type = float32, columns = 1, row = 0, column = 0>,
    #dxil.element<name = "B", indices = [0], type = float16, columns = 1, row = 0, column = 1>]}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<vs_6_0>} {
  // expected-error @below {{[Sm.NoInterpMode]}}
  dxil.entry @main vertex {inputs = [
    #dxil.element<name = "A", indices = [0], type = float32, columns = 1, row = 0, column = 0, interpolation = linear>]}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_1>} {
  // expected-error @below {{[Sm.Semantic]}}
  dxil.entry @main pixel {inputs = [
    #dxil.element<name = "SV_ShadingRate", indices = [0], type = uint32, columns = 1, row = 0, column = 0, system = shading_rate, interpolation = constant>]}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_1>} {
  // expected-error @below {{[Meta.BarycentricsInterpolation]}}
  dxil.entry @main pixel {inputs = [
    #dxil.element<name = "SV_Barycentrics", indices = [0], type = float32, columns = 3, system = barycentrics, interpolation = constant>]}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_1>} {
  // expected-error @below {{[Meta.BarycentricsTwoPerspectives]}}
  dxil.entry @main pixel {inputs = [
    #dxil.element<name = "SV_Barycentrics", indices = [0], type = float32, columns = 3, system = barycentrics, interpolation = linear>,
    #dxil.element<name = "SV_Barycentrics", indices = [1], type = float32, columns = 3, system = barycentrics, interpolation = centroid>]}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_1>} {
  // expected-error @below {{[Sm.PSConsistentInterp]}}
  dxil.entry @main pixel {inputs = [
    #dxil.element<name = "SV_Position", indices = [0], type = float32, columns = 4, row = 0, column = 0, system = position, interpolation = noperspective>], outputs = [
    #dxil.element<name = "SV_DepthLessEqual", indices = [0], type = float32, columns = 1, system = depth_less_equal>]}
  dxil.func @main() {
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_1>} {
  // expected-error @below {{[Sm.PSCoverageAndInnerCoverage]}}
  dxil.entry @main pixel
  dxil.func @main() {
    %0 = dxil.coverage
    %1 = dxil.inner_coverage
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_1>} {
  // expected-error @below {{[Sm.ViewIDNeedsSlot]}}
  dxil.entry @main pixel {inputs = [
    #dxil.element<name = "A", indices = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31], type = float32, columns = 1, row = 0, column = 0, interpolation = linear>]}
  dxil.func @main() {
    %0 = dxil.view_id
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_1>} {
  dxil.entry @main pixel {inputs = [
    #dxil.element<name = "A", indices = [0], type = float32, columns = 1, row = 0, column = 0, interpolation = constant>]}
  dxil.func @main() {
    %row = dxil.constant 0 : i32
    // expected-error @below {{[Instr.EvalInterpolationMode]}}
    %0 = dxil.eval_centroid %row element(0) column(0) : f32
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_1>} {
  dxil.entry @main pixel {inputs = [
    #dxil.element<name = "SV_Position", indices = [0], type = float32, columns = 4, row = 0, column = 0, system = position, interpolation = noperspective>]}
  dxil.func @main() {
    %row = dxil.constant 0 : i32
    // expected-error @below {{[Instr.CannotPullPosition]}}
    %0 = dxil.eval_centroid %row element(0) column(0) : f32
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_1>} {
  dxil.entry @main pixel {inputs = [
    #dxil.element<name = "A", indices = [0], type = float32, columns = 1, row = 0, column = 0, interpolation = linear>]}
  dxil.func @main() {
    %row = dxil.constant 0 : i32
    // expected-error @below {{[Instr.AttributeAtVertexNoInterpolation]}}
    %0 = dxil.attribute_at_vertex %row element(0) column(0) vertex(1) : f32
    dxil.return
  }
}

// -----

module attributes {dxil.target = #dxil.target<ps_6_1>} {
  dxil.entry @main pixel
  dxil.func @main() {
    dxil.return
  }
  dxil.func private @unreached() {
    %row = dxil.constant 0 : i32
    // expected-error @below {{[Instr.SignatureOperationNotInEntry]}}
    dxil.store_output %row, %row element(99) column(0) : i32
    dxil.return
  }
}
