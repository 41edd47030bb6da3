// The `dx.op` operations of the graphics stages.

#ifndef DXIL_GRAPHICS_OPERATIONS_TD
#define DXIL_GRAPHICS_OPERATIONS_TD

include "dialect/DXIL/OperationForm.td"

//===- Signatures ---------------------------------------------------------===//

def DXIL_Varying : DXIL_Overloads<[DXIL_F16, DXIL_F32, DXIL_I16, DXIL_I32]>;

// `element` is a position in a signature. Rows and columns count from its own first.
defvar DXIL_Cell = (ins I32Attr:$element, I32:$row, I8Attr:$column);

class DXIL_ReadsCell<string mnemonic, int opcode, string className, dag params, string brief,
                     Type overloads = DXIL_Varying>
    : DXIL_Operation<mnemonic, opcode, className, overloads, DXIL_Pure, !con(DXIL_Cell, params),
                     (outs DXIL_T:$result), brief>;
class DXIL_WritesCell<string mnemonic, int opcode, string className, dag params, string brief>
    : DXIL_Operation<mnemonic, opcode, className, DXIL_Varying, DXIL_Writes,
                     !con(DXIL_Cell, (ins DXIL_T:$value), params), (outs), brief>;

def DXIL_LoadInputOp : DXIL_ReadsCell<"load_input", 4, "loadInput", (ins I32:$vertex),
    "A scalar of an input; `vertex` is undef in a stage that sees only one">;
def DXIL_StoreOutputOp : DXIL_WritesCell<"store_output", 5, "storeOutput", (ins), "Writes a scalar of an output">;

let stages = DXIL_Stages<"every graphics stage but amplification", [0, 1, 2, 3, 4, 13]>, minor = 1 in {
  def DXIL_ViewIDOp : DXIL_Query<"view_id", 138, "viewID", I32,
      "SV_ViewID">;
}

//===- Vertex shaders -----------------------------------------------------===//

let stages = DXIL_Stages<"vertex shaders", [1]>, minor = 8 in {
  def DXIL_StartVertexLocationOp : DXIL_Query<"start_vertex_location", 256, "startVertexLocation", I32,
      "SV_StartVertexLocation">;
  def DXIL_StartInstanceLocationOp : DXIL_Query<"start_instance_location", 257, "startInstanceLocation", I32,
      "SV_StartInstanceLocation">;
}

//===- Pixel shaders ------------------------------------------------------===//

def DXIL_Interpolated : DXIL_Overloads<[DXIL_F16, DXIL_F32]>;

let stages = DXIL_PixelStage in {
  def DXIL_EvalSnappedOp : DXIL_ReadsCell<"eval_snapped", 87, "evalSnapped", (ins I32:$x, I32:$y),
      "An input at an offset from the pixel's center, in sixteenths", DXIL_Interpolated>;
  def DXIL_EvalSampleIndexOp : DXIL_ReadsCell<"eval_sample_index", 88, "evalSampleIndex", (ins I32:$sample),
      "An input at a sample", DXIL_Interpolated>;
  def DXIL_EvalCentroidOp : DXIL_ReadsCell<"eval_centroid", 89, "evalCentroid", (ins),
      "An input at the centroid", DXIL_Interpolated>;
  let minor = 1 in
  def DXIL_AttributeAtVertexOp : DXIL_ReadsCell<"attribute_at_vertex", 137, "attributeAtVertex",
      (ins I8Attr:$vertex), "An input at a corner of the primitive">;

  def DXIL_SampleIndexOp : DXIL_Query<"sample_index", 90, "sampleIndex", I32,
      "SV_SampleIndex">;
  def DXIL_CoverageOp : DXIL_Query<"coverage", 91, "coverage", I32,
      "SV_Coverage">;
  def DXIL_InnerCoverageOp : DXIL_Query<"inner_coverage", 92, "innerCoverage", I32,
      "SV_InnerCoverage">;

  def DXIL_TargetSamplePositionOp : DXIL_Operation<"target_sample_position", 76,
      "renderTargetGetSamplePosition", DXIL_NoOverload, DXIL_ReadsConstants, (ins I32:$sample),
      (outs F32:$x, F32:$y), "Where a sample of the render target is in its pixel"> {
    let resultStruct = "SamplePos";
  }
  def DXIL_TargetSampleCountOp : DXIL_Operation<"target_sample_count", 77, "renderTargetGetSampleCount",
      DXIL_NoOverload, DXIL_ReadsConstants, (ins), (outs I32:$result), "The samples in a pixel of the render target">;
}

//===- Geometry shaders ---------------------------------------------------===//

let stages = DXIL_Stages<"geometry shaders", [2]> in {
  def DXIL_EmitStreamOp : DXIL_Command<"emit_stream", 97, "emitStream",
      (ins I8Attr:$stream),
      "Emits the outputs as a vertex">;
  def DXIL_CutStreamOp : DXIL_Command<"cut_stream", 98, "cutStream",
      (ins I8Attr:$stream),
      "Ends a strip">;
  def DXIL_EmitThenCutStreamOp : DXIL_Command<"emit_then_cut_stream", 99, "emitThenCutStream",
      (ins I8Attr:$stream),
      "Emits a vertex, and ends its strip">;
  def DXIL_GSInstanceIDOp : DXIL_Query<"gs_instance_id", 100, "gsInstanceID", I32,
      "SV_GSInstanceID">;
}

let stages = DXIL_Stages<"geometry, hull and domain shaders", [2, 3, 4]> in {
  def DXIL_PrimitiveIDOp : DXIL_Query<"primitive_id", 108, "primitiveID", I32,
      "SV_PrimitiveID">;
}

//===- Tessellation -------------------------------------------------------===//

let stages = DXIL_Stages<"hull and domain shaders", [3, 4]> in {
  def DXIL_LoadOutputControlPointOp : DXIL_ReadsCell<"load_output_control_point", 103,
      "loadOutputControlPoint", (ins I32:$point), "A scalar of a control point that the hull shader made">;
  def DXIL_LoadPatchConstantOp : DXIL_ReadsCell<"load_patch_constant", 104, "loadPatchConstant", (ins),
      "A scalar of a patch constant">;
}

let stages = DXIL_Stages<"hull shaders", [3]> in {
  def DXIL_StorePatchConstantOp : DXIL_WritesCell<"store_patch_constant", 106, "storePatchConstant", (ins),
      "Writes a scalar of a patch constant">;
  def DXIL_OutputControlPointIDOp : DXIL_Query<"output_control_point_id", 107, "outputControlPointID", I32,
      "SV_OutputControlPointID">;
}

let stages = DXIL_Stages<"domain shaders", [4]> in {
  def DXIL_DomainLocationOp : DXIL_Query<"domain_location", 105, "domainLocation", F32,
      "A component of SV_DomainLocation", (ins I8Attr:$component)>;
}

//===- Mesh shaders -------------------------------------------------------===//

let stages = DXIL_Stages<"mesh shaders", [13]>, minor = 5 in {
  def DXIL_SetMeshOutputCountsOp : DXIL_Command<"set_mesh_output_counts", 168, "setMeshOutputCounts",
      (ins I32:$vertices, I32:$primitives),
      "Says how much the group makes">;
  def DXIL_EmitIndicesOp : DXIL_Command<"emit_indices", 169, "emitIndices",
      (ins I32:$primitive, I32:$vertex0, I32:$vertex1, I32:$vertex2),
      "Gives a primitive its vertices">;
  def DXIL_GetMeshPayloadOp : DXIL_Operation<"get_mesh_payload", 170, "getMeshPayload", DXIL_StructAddress,
      DXIL_ReadsConstants, (ins), (outs DXIL_T:$result), "What the amplification shader passed on">;
  def DXIL_StoreVertexOutputOp : DXIL_WritesCell<"store_vertex_output", 171, "storeVertexOutput",
      (ins I32:$vertex), "Writes a scalar of a vertex">;
  def DXIL_StorePrimitiveOutputOp : DXIL_WritesCell<"store_primitive_output", 172, "storePrimitiveOutput",
      (ins I32:$primitive), "Writes a scalar of a primitive">;
}

let stages = DXIL_Stages<"amplification shaders", [14]>, minor = 5 in {
  def DXIL_DispatchMeshOp : DXIL_Command<"dispatch_mesh", 173, "dispatchMesh",
      (ins I32:$x, I32:$y, I32:$z, DXIL_T:$payload),
      "Starts groups of the mesh shader", (outs), DXIL_StructAddress>;
}

//===- Registers of translated DXBC ---------------------------------------===//

def DXIL_TempRegLoadOp : DXIL_Operation<"temp_reg_load", 0, "tempRegLoad", DXIL_Varying, DXIL_Reads,
    (ins I32:$index), (outs DXIL_T:$result), "Reads a temporary register">;
def DXIL_TempRegStoreOp : DXIL_Command<"temp_reg_store", 1, "tempRegStore", (ins I32:$index, DXIL_T:$value),
    "Writes a temporary register", (outs), DXIL_Varying>;

def DXIL_Narrow : DXIL_Overloads<[DXIL_F16, DXIL_I16]>;
def DXIL_Registers : ConfinedType<DXIL_Pointer, [CPred<"::mlir::dxil::getPointeeOrSelf($_self).isF32()">],
                                  "pointer to f32", DXIL_Pointer.cppType>,
                     BuildableType<"::mlir::dxil::PointerType::get($_builder.getF32Type())">;
defvar DXIL_Register = (ins DXIL_Registers:$registers, I32:$index, I8Attr:$component);

def DXIL_MinPrecXRegLoadOp : DXIL_Operation<"min_prec_xreg_load", 2, "minPrecXRegLoad", DXIL_Narrow, DXIL_Reads,
    DXIL_Register, (outs DXIL_T:$result), "Reads an indexed register at minimum precision">;
def DXIL_MinPrecXRegStoreOp : DXIL_Command<"min_prec_xreg_store", 3, "minPrecXRegStore",
    !con(DXIL_Register, (ins DXIL_T:$value)), "Writes an indexed register at minimum precision", (outs), DXIL_Narrow>;

#endif // DXIL_GRAPHICS_OPERATIONS_TD
