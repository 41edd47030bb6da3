// The `dx.op` operations of ray tracing.

#ifndef DXIL_RAY_OPERATIONS_TD
#define DXIL_RAY_OPERATIONS_TD

include "dialect/DXIL/OperationForm.td"

defvar DXIL_Ray = (ins F32:$originX, F32:$originY, F32:$originZ, F32:$tMin,
                       F32:$directionX, F32:$directionY, F32:$directionZ, F32:$tMax);
defvar DXIL_Scene = (ins DXIL_Handle:$scene, I32:$flags, I32:$instanceMask);
defvar DXIL_Traced = !con(DXIL_Scene, (ins I32:$hitGroup, I32:$hitGroupStride, I32:$missShader), DXIL_Ray,
                          (ins DXIL_T:$payload));

def DXIL_TracingStages : DXIL_Stages<"library functions and ray generation, closest hit and miss shaders", [6, 7, 10, 11]>;

//===- Ray shaders --------------------------------------------------------===//

let stages = DXIL_Stages<"library functions and all ray shaders", [6, 7, 8, 9, 10, 11, 12]>, minor = 3 in {
  def DXIL_DispatchRaysIndexOp : DXIL_Query<"dispatch_rays_index", 145, "dispatchRaysIndex", I32,
      "A component of this thread's place in the dispatch", (ins I8Attr:$component)>;
  def DXIL_DispatchRaysDimensionsOp : DXIL_Query<"dispatch_rays_dimensions", 146, "dispatchRaysDimensions", I32,
      "A component of the dispatch's size", (ins I8Attr:$component)>;
}

let stages = DXIL_Stages<"library functions and intersection, hit and miss shaders", [6, 8, 9, 10, 11]>, minor = 3 in {
  def DXIL_RayFlagsOp : DXIL_Query<"ray_flags", 144, "rayFlags", I32,
      "The flags of the ray">;
  def DXIL_WorldRayOriginOp : DXIL_Query<"world_ray_origin", 147, "worldRayOrigin", F32,
      "A component of the ray's origin", (ins I8Attr:$component)>;
  def DXIL_WorldRayDirectionOp : DXIL_Query<"world_ray_direction", 148, "worldRayDirection", F32,
      "A component of the ray's direction", (ins I8Attr:$component)>;
  def DXIL_RayTMinOp : DXIL_Query<"ray_tmin", 153, "rayTMin", F32,
      "Where the ray starts">;
  def DXIL_RayTCurrentOp : DXIL_Query<"ray_tcurrent", 154, "rayTCurrent", F32,
      "Where the ray ends so far", (ins), DXIL_Reads>;
}

let stages = DXIL_Stages<"library functions and intersection and hit shaders", [6, 8, 9, 10]>, minor = 3 in {
  def DXIL_InstanceIDOp : DXIL_Query<"instance_id", 141, "instanceID", I32,
      "The application's number for the instance">;
  def DXIL_InstanceIndexOp : DXIL_Query<"instance_index", 142, "instanceIndex", I32,
      "The position of the instance in the scene">;
  def DXIL_HitKindOp : DXIL_Query<"hit_kind", 143, "hitKind", I32,
      "What the intersection reported">;
  def DXIL_ObjectRayOriginOp : DXIL_Query<"object_ray_origin", 149, "objectRayOrigin", F32,
      "A component of the ray's origin, in the instance's space", (ins I8Attr:$component)>;
  def DXIL_ObjectRayDirectionOp : DXIL_Query<"object_ray_direction", 150, "objectRayDirection", F32,
      "A component of the ray's direction, in the instance's space", (ins I8Attr:$component)>;
  def DXIL_ObjectToWorldOp : DXIL_Query<"object_to_world", 151, "objectToWorld", F32,
      "An entry of the instance's transform", (ins I32:$row, I8Attr:$column)>;
  def DXIL_WorldToObjectOp : DXIL_Query<"world_to_object", 152, "worldToObject", F32,
      "An entry of its inverse", (ins I32:$row, I8Attr:$column)>;
  def DXIL_PrimitiveIndexOp : DXIL_Query<"primitive_index", 161, "primitiveIndex", I32,
      "The position of the primitive in its geometry">;
  let minor = 5 in
  def DXIL_GeometryIndexOp : DXIL_Query<"geometry_index", 213, "geometryIndex", I32,
      "The position of the geometry in its instance">;
}

let stages = DXIL_Stages<"any hit shaders", [9]>, minor = 3 in {
  def DXIL_IgnoreHitOp : DXIL_Operation<"ignore_hit", 155, "ignoreHit", DXIL_NoOverload, DXIL_NeverReturns,
      (ins), (outs), "Rejects the hit, and ends the shader">;
  def DXIL_AcceptHitAndEndSearchOp : DXIL_Operation<"accept_hit_and_end_search", 156, "acceptHitAndEndSearch",
      DXIL_NoOverload, DXIL_NeverReturns, (ins), (outs), "Takes the hit as the closest, and ends the shader">;
}

let minor = 3 in {
  let stages = DXIL_TracingStages in
  def DXIL_TraceRayOp : DXIL_Command<"trace_ray", 157, "traceRay",
      DXIL_Traced,
      "Traces a ray, and runs its shaders", (outs), DXIL_StructAddress>;
  let stages = DXIL_Stages<"library functions and intersection shaders", [6, 8]> in
  def DXIL_ReportHitOp : DXIL_Command<"report_hit", 158, "reportHit",
      (ins F32:$t, I32:$kind, DXIL_T:$attributesAddress),
      "Reports an intersection, and tells whether it was accepted", (outs I1:$result), DXIL_StructAddress>;
  let stages = DXIL_Stages<"library functions and ray generation, closest hit, miss and callable shaders",
                           [6, 7, 10, 11, 12]> in
  def DXIL_CallShaderOp : DXIL_Command<"call_shader", 159, "callShader",
      (ins I32:$index, DXIL_T:$parameter),
      "Runs a callable shader", (outs), DXIL_StructAddress>;
}

//===- Ray queries --------------------------------------------------------===//

// A query is a number that `allocate_ray_query` gives.
class DXIL_RayCommand<string mnemonic, int opcode, string name, dag params, string brief, dag outputs = (outs)>
    : DXIL_Command<"ray_query_" # mnemonic, opcode, "rayQuery_" # name, !con((ins I32:$query), params), brief, outputs>;

class DXIL_RayState<string mnemonic, int opcode, string shape, Type type, dag params, string brief>
    : DXIL_Query<"ray_query_" # mnemonic, opcode, "rayQuery_State" # shape, type, brief,
                 !con((ins I32:$query), params), DXIL_Reads> {
  let minor = 5;
}
class DXIL_RayScalar<string mnemonic, int opcode, Type type, string brief>
    : DXIL_RayState<mnemonic, opcode, "Scalar", type, (ins), brief>;
class DXIL_RayVector<string mnemonic, int opcode, string brief>
    : DXIL_RayState<mnemonic, opcode, "Vector", F32, (ins I8Attr:$component), "A component of " # brief>;
class DXIL_RayMatrix<string mnemonic, int opcode, string brief>
    : DXIL_RayState<mnemonic, opcode, "Matrix", F32, (ins I32:$row, I8Attr:$column), "An entry of " # brief>;

let minor = 5 in {
  def DXIL_AllocateRayQueryOp : DXIL_Command<"allocate_ray_query", 178, "allocateRayQuery",
      (ins I32Attr:$flags),
      "A new query", (outs I32:$result)>;
  def DXIL_RayQueryTraceOp : DXIL_RayCommand<"trace", 179, "TraceRayInline", !con(DXIL_Scene, DXIL_Ray),
      "Starts a query on a ray">;
  def DXIL_RayQueryProceedOp : DXIL_RayCommand<"proceed", 180, "Proceed", (ins),
      "Goes on to the next candidate, and tells whether there is one", (outs I1:$result)> {
    let overloadCode = "getType()";
  }
  def DXIL_RayQueryAbortOp : DXIL_RayCommand<"abort", 181, "Abort", (ins), "Ends the search">;
  def DXIL_RayQueryCommitTriangleOp : DXIL_RayCommand<"commit_triangle", 182, "CommitNonOpaqueTriangleHit", (ins),
      "Accepts the candidate triangle">;
  def DXIL_RayQueryCommitProceduralOp : DXIL_RayCommand<"commit_procedural", 183, "CommitProceduralPrimitiveHit",
      (ins F32:$t), "Accepts the candidate procedural primitive, at a distance">;
}
let minor = 9 in
def DXIL_AllocateRayQuery2Op : DXIL_Command<"allocate_ray_query2", 258, "allocateRayQuery2",
    (ins I32Attr:$flags, I32Attr:$query_flags),
    "A new query, with flags of its own", (outs I32:$result)>;

def DXIL_RayQueryRayFlagsOp : DXIL_RayScalar<"ray_flags", 195, I32,
    "The flags of the ray">;
def DXIL_RayQueryRayTMinOp : DXIL_RayScalar<"ray_tmin", 198, F32,
    "Where the ray starts">;
def DXIL_RayQueryWorldRayOriginOp : DXIL_RayVector<"world_ray_origin", 196,
    "the ray's origin">;
def DXIL_RayQueryWorldRayDirectionOp : DXIL_RayVector<"world_ray_direction", 197,
    "the ray's direction">;
def DXIL_RayQueryCommittedStatusOp : DXIL_RayScalar<"committed_status", 184, I32,
    "What has been accepted: nothing, a triangle or a procedural primitive">;
def DXIL_RayQueryCandidateTypeOp : DXIL_RayScalar<"candidate_type", 185, I32,
    "Whether the candidate is a triangle or a procedural primitive">;
def DXIL_RayQueryCandidateNonOpaqueOp : DXIL_RayScalar<"candidate_non_opaque", 190, I1,
    "Whether the candidate procedural primitive is not opaque">;
def DXIL_RayQueryCandidateRayTOp : DXIL_RayScalar<"candidate_ray_t", 199, F32,
    "The distance to the candidate hit">;
def DXIL_RayQueryCandidateFrontFaceOp : DXIL_RayScalar<"candidate_front_face", 191, I1,
    "Whether the candidate triangle faces the ray">;
def DXIL_RayQueryCandidateBarycentricsOp : DXIL_RayVector<"candidate_barycentrics", 193,
    "the place in the candidate triangle">;
def DXIL_RayQueryCandidateObjectToWorldOp : DXIL_RayMatrix<"candidate_object_to_world", 186,
    "the candidate instance's transform">;
def DXIL_RayQueryCandidateWorldToObjectOp : DXIL_RayMatrix<"candidate_world_to_object", 187,
    "the inverse of the candidate instance's transform">;
def DXIL_RayQueryCandidateInstanceIndexOp : DXIL_RayScalar<"candidate_instance_index", 201, I32,
    "The position of the candidate instance">;
def DXIL_RayQueryCandidateInstanceIDOp : DXIL_RayScalar<"candidate_instance_id", 202, I32,
    "The application's number for the candidate instance">;
def DXIL_RayQueryCandidateGeometryIndexOp : DXIL_RayScalar<"candidate_geometry_index", 203, I32,
    "The position of the candidate geometry">;
def DXIL_RayQueryCandidatePrimitiveIndexOp : DXIL_RayScalar<"candidate_primitive_index", 204, I32,
    "The position of the candidate primitive">;
def DXIL_RayQueryCandidateObjectRayOriginOp : DXIL_RayVector<"candidate_object_ray_origin", 205,
    "the ray's origin, in the candidate instance's space">;
def DXIL_RayQueryCandidateObjectRayDirectionOp : DXIL_RayVector<"candidate_object_ray_direction", 206,
    "the ray's direction, in the candidate instance's space">;
def DXIL_RayQueryCandidateHitGroupOffsetOp : DXIL_RayScalar<"candidate_hit_group_offset", 214, I32,
    "What the candidate instance adds to the index of a hit group">;
def DXIL_RayQueryCommittedRayTOp : DXIL_RayScalar<"committed_ray_t", 200, F32,
    "The distance to the accepted hit">;
def DXIL_RayQueryCommittedFrontFaceOp : DXIL_RayScalar<"committed_front_face", 192, I1,
    "Whether the accepted triangle faces the ray">;
def DXIL_RayQueryCommittedBarycentricsOp : DXIL_RayVector<"committed_barycentrics", 194,
    "the place in the accepted triangle">;
def DXIL_RayQueryCommittedObjectToWorldOp : DXIL_RayMatrix<"committed_object_to_world", 188,
    "the accepted instance's transform">;
def DXIL_RayQueryCommittedWorldToObjectOp : DXIL_RayMatrix<"committed_world_to_object", 189,
    "the inverse of the accepted instance's transform">;
def DXIL_RayQueryCommittedInstanceIndexOp : DXIL_RayScalar<"committed_instance_index", 207, I32,
    "The position of the accepted instance">;
def DXIL_RayQueryCommittedInstanceIDOp : DXIL_RayScalar<"committed_instance_id", 208, I32,
    "The application's number for the accepted instance">;
def DXIL_RayQueryCommittedGeometryIndexOp : DXIL_RayScalar<"committed_geometry_index", 209, I32,
    "The position of the accepted geometry">;
def DXIL_RayQueryCommittedPrimitiveIndexOp : DXIL_RayScalar<"committed_primitive_index", 210, I32,
    "The position of the accepted primitive">;
def DXIL_RayQueryCommittedObjectRayOriginOp : DXIL_RayVector<"committed_object_ray_origin", 211,
    "the ray's origin, in the accepted instance's space">;
def DXIL_RayQueryCommittedObjectRayDirectionOp : DXIL_RayVector<"committed_object_ray_direction", 212,
    "the ray's direction, in the accepted instance's space">;
def DXIL_RayQueryCommittedHitGroupOffsetOp : DXIL_RayScalar<"committed_hit_group_offset", 215, I32,
    "What the accepted instance adds to the index of a hit group">;

//===- Hit objects --------------------------------------------------------===//

class DXIL_HitOperation<string mnemonic, int opcode, string name, DXIL_Effects effects, dag params,
                        dag outputs, string brief, Type overloads = DXIL_NoOverload>
    : DXIL_Operation<"hit_object_" # mnemonic, opcode, "hitObject_" # name, overloads, effects, params, outputs, brief> {
  let minor = 9;
  let stages = DXIL_TracingStages;
}
defvar DXIL_Hit = (ins DXIL_HitObject:$hit);
defvar DXIL_NewHit = (outs DXIL_HitObject:$result);

def DXIL_HitObjectTraceOp : DXIL_HitOperation<"trace", 262, "TraceRay", DXIL_Updates, DXIL_Traced, DXIL_NewHit,
    "Traces a ray, but runs no closest hit or miss shader", DXIL_StructAddress>;
def DXIL_HitObjectFromQueryOp : DXIL_HitOperation<"from_query", 263, "FromRayQuery", DXIL_Reads, (ins I32:$query),
    DXIL_NewHit, "What a query has accepted">;
def DXIL_HitObjectFromQueryWithAttributesOp : DXIL_HitOperation<"from_query_with_attributes", 264,
    "FromRayQueryWithAttrs", DXIL_Reads, (ins I32:$query, I32:$kind, DXIL_T:$attributesAddress), DXIL_NewHit,
    "The same, with the attributes of a procedural primitive", DXIL_StructAddress>;
def DXIL_HitObjectMakeMissOp : DXIL_HitOperation<"make_miss", 265, "MakeMiss", DXIL_Pure,
    !con((ins I32:$flags, I32:$missShader), DXIL_Ray), DXIL_NewHit, "A miss of the given ray">;
def DXIL_HitObjectMakeNopOp : DXIL_HitOperation<"make_nop", 266, "MakeNop", DXIL_Pure, (ins), DXIL_NewHit,
    "Neither a hit nor a miss">;
def DXIL_HitObjectInvokeOp : DXIL_HitOperation<"invoke", 267, "Invoke", DXIL_Updates,
    !con(DXIL_Hit, (ins DXIL_T:$payload)), (outs), "Runs its closest hit or miss shader", DXIL_StructAddress>;
def DXIL_HitObjectWithShaderOp : DXIL_HitOperation<"with_shader", 287, "SetShaderTableIndex", DXIL_Pure,
    !con(DXIL_Hit, (ins I32:$index)), DXIL_NewHit, "The same, with another record of the shader table">;
def DXIL_HitObjectRootConstantOp : DXIL_HitOperation<"root_constant", 288, "LoadLocalRootTableConstant", DXIL_Reads,
    !con(DXIL_Hit, (ins I32:$offset)), (outs I32:$result), "A word of its record in the shader table">;
def DXIL_HitObjectAttributesOp : DXIL_HitOperation<"attributes", 289, "Attributes",
    DXIL_Effects<"argmemonly", [DXIL_MemReadWrite]>, !con(DXIL_Hit, (ins DXIL_T:$address)), (outs),
    "Stores the attributes of the hit", DXIL_StructAddress>;

let minor = 9, stages = DXIL_Stages<"library functions and ray generation shaders", [6, 7]> in
def DXIL_MaybeReorderThreadOp : DXIL_Command<"maybe_reorder_thread", 268, "maybeReorderThread",
    !con(DXIL_Hit, (ins I32:$hint, I32:$hintBits)), "Lets threads with like hits run together">;

class DXIL_HitState<string mnemonic, int opcode, string shape, Type type, dag params, string brief>
    : DXIL_HitOperation<mnemonic, opcode, "State" # shape, DXIL_Pure, !con(DXIL_Hit, params), (outs type:$result), brief> {
  let overloadCode = "getType()";
}
class DXIL_HitScalar<string mnemonic, int opcode, Type type, string brief>
    : DXIL_HitState<mnemonic, opcode, "Scalar", type, (ins), brief>;
class DXIL_HitVector<string mnemonic, int opcode, string brief>
    : DXIL_HitState<mnemonic, opcode, "Vector", F32, (ins I32Attr:$component), "A component of " # brief>;
class DXIL_HitMatrix<string mnemonic, int opcode, string brief>
    : DXIL_HitState<mnemonic, opcode, "Matrix", F32, (ins I32Attr:$row, I32Attr:$column), "An entry of " # brief>;

def DXIL_HitObjectIsMissOp : DXIL_HitScalar<"is_miss", 269, I1,
    "Whether it is a miss">;
def DXIL_HitObjectIsHitOp : DXIL_HitScalar<"is_hit", 270, I1,
    "Whether it is a hit">;
def DXIL_HitObjectIsNopOp : DXIL_HitScalar<"is_nop", 271, I1,
    "Whether it is neither">;
def DXIL_HitObjectRayFlagsOp : DXIL_HitScalar<"ray_flags", 272, I32,
    "The flags of its ray">;
def DXIL_HitObjectRayTMinOp : DXIL_HitScalar<"ray_tmin", 273, F32,
    "Where its ray starts">;
def DXIL_HitObjectRayTCurrentOp : DXIL_HitScalar<"ray_tcurrent", 274, F32,
    "Where its ray ends">;
def DXIL_HitObjectWorldRayOriginOp : DXIL_HitVector<"world_ray_origin", 275,
    "its ray's origin">;
def DXIL_HitObjectWorldRayDirectionOp : DXIL_HitVector<"world_ray_direction", 276,
    "its ray's direction">;
def DXIL_HitObjectObjectRayOriginOp : DXIL_HitVector<"object_ray_origin", 277,
    "its ray's origin, in the instance's space">;
def DXIL_HitObjectObjectRayDirectionOp : DXIL_HitVector<"object_ray_direction", 278,
    "its ray's direction, in the instance's space">;
def DXIL_HitObjectObjectToWorldOp : DXIL_HitMatrix<"object_to_world", 279,
    "its instance's transform">;
def DXIL_HitObjectWorldToObjectOp : DXIL_HitMatrix<"world_to_object", 280,
    "the inverse of its instance's transform">;
def DXIL_HitObjectGeometryIndexOp : DXIL_HitScalar<"geometry_index", 281, I32,
    "The position of its geometry">;
def DXIL_HitObjectInstanceIndexOp : DXIL_HitScalar<"instance_index", 282, I32,
    "The position of its instance">;
def DXIL_HitObjectInstanceIDOp : DXIL_HitScalar<"instance_id", 283, I32,
    "The application's number for its instance">;
def DXIL_HitObjectPrimitiveIndexOp : DXIL_HitScalar<"primitive_index", 284, I32,
    "The position of its primitive">;
def DXIL_HitObjectHitKindOp : DXIL_HitScalar<"hit_kind", 285, I32,
    "What the intersection reported">;
def DXIL_HitObjectShaderTableIndexOp : DXIL_HitScalar<"shader_table_index", 286, I32,
    "Its record in the shader table">;

#endif // DXIL_RAY_OPERATIONS_TD
