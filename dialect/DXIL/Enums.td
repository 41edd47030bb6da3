// DXIL's enumerations, with the values that it encodes.

#ifndef DXIL_ENUMS_TD
#define DXIL_ENUMS_TD

include "mlir/IR/EnumAttr.td"

class DXIL_Case<I type, string symbol, int number, string keyword>
    : IntEnumAttrCaseBase<type, symbol, keyword, number>;
class DXIL_ByteCase<string symbol, int number, string keyword = !tolower(symbol)>
    : DXIL_Case<I8, symbol, number, keyword>;
class DXIL_WordCase<string symbol, int number, string keyword = !tolower(symbol)>
    : DXIL_Case<I32, symbol, number, keyword>;

class DXIL_Enum<I type, string name, string summary,
                list<IntEnumAttrCaseBase> cases>
    : IntEnumAttr<type, name, summary, cases> {
  let cppNamespace = "::mlir::dxil";
  let underlyingType = "uint" # type.bitwidth # "_t";
}

def DXIL_ShaderKind : DXIL_Enum<I32, "ShaderKind", "shader stage", [
  DXIL_WordCase<"Pixel", 0>,
  DXIL_WordCase<"Vertex", 1>,
  DXIL_WordCase<"Geometry", 2>,
  DXIL_WordCase<"Hull", 3>,
  DXIL_WordCase<"Domain", 4>,
  DXIL_WordCase<"Compute", 5>,
  DXIL_WordCase<"RayGeneration", 7>,
  DXIL_WordCase<"Intersection", 8>,
  DXIL_WordCase<"AnyHit", 9>,
  DXIL_WordCase<"ClosestHit", 10>,
  DXIL_WordCase<"Miss", 11>,
  DXIL_WordCase<"Callable", 12>,
  DXIL_WordCase<"Mesh", 13>,
  DXIL_WordCase<"Amplification", 14>,
  DXIL_WordCase<"Node", 15>
]>;

def DXIL_ResourceClass : DXIL_Enum<I8, "ResourceClass", "resource class", [
  DXIL_ByteCase<"SRV", 0>,
  DXIL_ByteCase<"UAV", 1>,
  DXIL_ByteCase<"CBuffer", 2>,
  DXIL_ByteCase<"Sampler", 3>
]>;

def DXIL_ResourceKind : DXIL_Enum<I32, "ResourceKind", "resource kind", [
  DXIL_WordCase<"Texture1D", 1, "texture_1d">,
  DXIL_WordCase<"Texture2D", 2, "texture_2d">,
  DXIL_WordCase<"Texture2DMS", 3, "texture_2d_ms">,
  DXIL_WordCase<"Texture3D", 4, "texture_3d">,
  DXIL_WordCase<"TextureCube", 5, "texture_cube">,
  DXIL_WordCase<"Texture1DArray", 6, "texture_1d_array">,
  DXIL_WordCase<"Texture2DArray", 7, "texture_2d_array">,
  DXIL_WordCase<"Texture2DMSArray", 8, "texture_2d_ms_array">,
  DXIL_WordCase<"TextureCubeArray", 9, "texture_cube_array">,
  DXIL_WordCase<"TypedBuffer", 10, "typed_buffer">,
  DXIL_WordCase<"RawBuffer", 11, "raw_buffer">,
  DXIL_WordCase<"StructuredBuffer", 12, "structured_buffer">,
  DXIL_WordCase<"CBuffer", 13, "constants">,
  DXIL_WordCase<"Sampler", 14, "state">,
  DXIL_WordCase<"TBuffer", 15, "texture_buffer">,
  DXIL_WordCase<"AccelerationStructure", 16, "acceleration_structure">,
  DXIL_WordCase<"FeedbackTexture2D", 17, "feedback_2d">,
  DXIL_WordCase<"FeedbackTexture2DArray", 18, "feedback_2d_array">
]>;

def DXIL_ComponentType : DXIL_Enum<I32, "ComponentType", "component type", [
  DXIL_WordCase<"I1", 1, "bool">,
  DXIL_WordCase<"I16", 2, "sint16">,
  DXIL_WordCase<"U16", 3, "uint16">,
  DXIL_WordCase<"I32", 4, "sint32">,
  DXIL_WordCase<"U32", 5, "uint32">,
  DXIL_WordCase<"I64", 6, "sint64">,
  DXIL_WordCase<"U64", 7, "uint64">,
  DXIL_WordCase<"F16", 8, "float16">,
  DXIL_WordCase<"F32", 9, "float32">,
  DXIL_WordCase<"F64", 10, "float64">,
  DXIL_WordCase<"SNormF16", 11, "snorm16">,
  DXIL_WordCase<"UNormF16", 12, "unorm16">,
  DXIL_WordCase<"SNormF32", 13, "snorm32">,
  DXIL_WordCase<"UNormF32", 14, "unorm32">,
  DXIL_WordCase<"SNormF64", 15, "snorm64">,
  DXIL_WordCase<"UNormF64", 16, "unorm64">,
  DXIL_WordCase<"PackedS8x32", 17, "sint8x4">,
  DXIL_WordCase<"PackedU8x32", 18, "uint8x4">
]>;

def DXIL_AtomicAdd : DXIL_WordCase<"Add", 0>;
def DXIL_AtomicAnd : DXIL_WordCase<"And", 1>;
def DXIL_AtomicOr : DXIL_WordCase<"Or", 2>;
def DXIL_AtomicXor : DXIL_WordCase<"Xor", 3>;
def DXIL_AtomicIMin : DXIL_WordCase<"IMin", 4>;
def DXIL_AtomicIMax : DXIL_WordCase<"IMax", 5>;
def DXIL_AtomicUMin : DXIL_WordCase<"UMin", 6>;
def DXIL_AtomicUMax : DXIL_WordCase<"UMax", 7>;
def DXIL_AtomicExchange : DXIL_WordCase<"Exchange", 8>;
def DXIL_AtomicKind : DXIL_Enum<I32, "AtomicKind", "atomic operation", [
  DXIL_AtomicAdd, DXIL_AtomicAnd, DXIL_AtomicOr, DXIL_AtomicXor,
  DXIL_AtomicIMin, DXIL_AtomicIMax, DXIL_AtomicUMin, DXIL_AtomicUMax,
  DXIL_AtomicExchange
]>;

def DXIL_WaveSum : DXIL_ByteCase<"Sum", 0>;
def DXIL_WaveProduct : DXIL_ByteCase<"Product", 1>;
def DXIL_WaveMin : DXIL_ByteCase<"Min", 2>;
def DXIL_WaveMax : DXIL_ByteCase<"Max", 3>;
def DXIL_WaveKind : DXIL_Enum<I8, "WaveKind", "wave reduction",
    [DXIL_WaveSum, DXIL_WaveProduct, DXIL_WaveMin, DXIL_WaveMax]>;

def DXIL_Signed : DXIL_ByteCase<"Signed", 0>;
def DXIL_Unsigned : DXIL_ByteCase<"Unsigned", 1>;
def DXIL_Signedness : DXIL_Enum<I8, "Signedness", "signedness",
    [DXIL_Signed, DXIL_Unsigned]>;

def DXIL_WaveAnd : DXIL_ByteCase<"And", 0>;
def DXIL_WaveOr : DXIL_ByteCase<"Or", 1>;
def DXIL_WaveXor : DXIL_ByteCase<"Xor", 2>;
def DXIL_WaveBitKind : DXIL_Enum<I8, "WaveBitKind", "bitwise wave reduction",
    [DXIL_WaveAnd, DXIL_WaveOr, DXIL_WaveXor]>;

def DXIL_AcrossX : DXIL_ByteCase<"X", 0>;
def DXIL_AcrossY : DXIL_ByteCase<"Y", 1>;
def DXIL_AcrossDiagonal : DXIL_ByteCase<"Diagonal", 2>;
def DXIL_QuadDirection : DXIL_Enum<I8, "QuadDirection", "direction in a quad",
    [DXIL_AcrossX, DXIL_AcrossY, DXIL_AcrossDiagonal]>;

def DXIL_WavePartitionKind : DXIL_Enum<I8, "WavePartitionKind", "reduction within a partition", [
  DXIL_ByteCase<"Sum", 0>,
  DXIL_ByteCase<"And", 1>,
  DXIL_ByteCase<"Or", 2>,
  DXIL_ByteCase<"Xor", 3>,
  DXIL_ByteCase<"Product", 4>
]>;

def DXIL_QuadVoteKind : DXIL_Enum<I8, "QuadVoteKind", "vote in a quad", [
  DXIL_ByteCase<"Any", 0>,
  DXIL_ByteCase<"All", 1>
]>;

def DXIL_PackMode : DXIL_Enum<I8, "PackMode", "way to make a byte", [
  DXIL_ByteCase<"Truncate", 0>,
  DXIL_ByteCase<"UnsignedClamp", 1, "unsigned_clamp">,
  DXIL_ByteCase<"SignedClamp", 2, "signed_clamp">
]>;

def DXIL_UnpackMode : DXIL_Enum<I8, "UnpackMode", "way to extend a byte", [
  DXIL_ByteCase<"Zero", 0>,
  DXIL_ByteCase<"Sign", 1>
]>;

def DXIL_FeedbackKind : DXIL_Enum<I32, "FeedbackKind", "sampler feedback", [
  DXIL_WordCase<"MinMip", 0, "min_mip">,
  DXIL_WordCase<"MipRegionUsed", 1, "mip_region_used">
]>;

//===- Signatures and stages ----------------------------------------------===//

def DXIL_SystemValue : DXIL_Enum<I8, "SystemValue", "system value", [
  DXIL_ByteCase<"None", 0>,
  DXIL_ByteCase<"VertexID", 1, "vertex_id">,
  DXIL_ByteCase<"InstanceID", 2, "instance_id">,
  DXIL_ByteCase<"Position", 3>,
  DXIL_ByteCase<"RenderTargetArrayIndex", 4, "render_target_array_index">,
  DXIL_ByteCase<"ViewportArrayIndex", 5, "viewport_array_index">,
  DXIL_ByteCase<"ClipDistance", 6, "clip_distance">,
  DXIL_ByteCase<"CullDistance", 7, "cull_distance">,
  DXIL_ByteCase<"OutputControlPointID", 8, "output_control_point_id">,
  DXIL_ByteCase<"DomainLocation", 9, "domain_location">,
  DXIL_ByteCase<"PrimitiveID", 10, "primitive_id">,
  DXIL_ByteCase<"GSInstanceID", 11, "gs_instance_id">,
  DXIL_ByteCase<"SampleIndex", 12, "sample_index">,
  DXIL_ByteCase<"IsFrontFace", 13, "is_front_face">,
  DXIL_ByteCase<"Coverage", 14>,
  DXIL_ByteCase<"InnerCoverage", 15, "inner_coverage">,
  DXIL_ByteCase<"Target", 16>,
  DXIL_ByteCase<"Depth", 17>,
  DXIL_ByteCase<"DepthLessEqual", 18, "depth_less_equal">,
  DXIL_ByteCase<"DepthGreaterEqual", 19, "depth_greater_equal">,
  DXIL_ByteCase<"StencilRef", 20, "stencil_ref">,
  DXIL_ByteCase<"DispatchThreadID", 21, "dispatch_thread_id">,
  DXIL_ByteCase<"GroupID", 22, "group_id">,
  DXIL_ByteCase<"GroupIndex", 23, "group_index">,
  DXIL_ByteCase<"GroupThreadID", 24, "group_thread_id">,
  DXIL_ByteCase<"TessFactor", 25, "tess_factor">,
  DXIL_ByteCase<"InsideTessFactor", 26, "inside_tess_factor">,
  DXIL_ByteCase<"ViewID", 27, "view_id">,
  DXIL_ByteCase<"Barycentrics", 28>,
  DXIL_ByteCase<"ShadingRate", 29, "shading_rate">,
  DXIL_ByteCase<"CullPrimitive", 30, "cull_primitive">,
  DXIL_ByteCase<"StartVertexLocation", 31, "start_vertex_location">,
  DXIL_ByteCase<"StartInstanceLocation", 32, "start_instance_location">
]>;

def DXIL_Interpolation : DXIL_Enum<I8, "Interpolation", "interpolation", [
  DXIL_ByteCase<"None", 0>,
  DXIL_ByteCase<"Constant", 1>,
  DXIL_ByteCase<"Linear", 2>,
  DXIL_ByteCase<"Centroid", 3>,
  DXIL_ByteCase<"Noperspective", 4>,
  DXIL_ByteCase<"NoperspectiveCentroid", 5, "noperspective_centroid">,
  DXIL_ByteCase<"Sample", 6>,
  DXIL_ByteCase<"NoperspectiveSample", 7, "noperspective_sample">
]>;

// A patch of n control points is 7 + n.
def DXIL_InputPrimitive : DXIL_Enum<I32, "InputPrimitive", "input primitive", !listconcat([
  DXIL_WordCase<"Point", 1>,
  DXIL_WordCase<"Line", 2>,
  DXIL_WordCase<"Triangle", 3>,
  DXIL_WordCase<"LineWithAdjacency", 6, "line_with_adjacency">,
  DXIL_WordCase<"TriangleWithAdjacency", 7, "triangle_with_adjacency">
], !foreach(n, !range(1, 33), DXIL_WordCase<"Patch" # n, !add(7, n), "patch_" # n>))>;

def DXIL_Topology : DXIL_Enum<I32, "Topology", "output topology", [
  DXIL_WordCase<"None", 0>,
  DXIL_WordCase<"PointList", 1, "point_list">,
  DXIL_WordCase<"LineList", 2, "line_list">,
  DXIL_WordCase<"LineStrip", 3, "line_strip">,
  DXIL_WordCase<"TriangleList", 4, "triangle_list">,
  DXIL_WordCase<"TriangleStrip", 5, "triangle_strip">
]>;

def DXIL_MeshTopology : DXIL_Enum<I32, "MeshTopology", "mesh topology", [
  DXIL_WordCase<"Line", 1>,
  DXIL_WordCase<"Triangle", 2>
]>;

def DXIL_TessellatorDomain : DXIL_Enum<I32, "TessellatorDomain", "tessellator domain", [
  DXIL_WordCase<"Isoline", 1>,
  DXIL_WordCase<"Tri", 2>,
  DXIL_WordCase<"Quad", 3>
]>;

def DXIL_Partitioning : DXIL_Enum<I32, "Partitioning", "tessellator partitioning", [
  DXIL_WordCase<"Integer", 1>,
  DXIL_WordCase<"Pow2", 2>,
  DXIL_WordCase<"FractionalOdd", 3, "fractional_odd">,
  DXIL_WordCase<"FractionalEven", 4, "fractional_even">
]>;

def DXIL_TessellatorOutput : DXIL_Enum<I32, "TessellatorOutput", "tessellator output", [
  DXIL_WordCase<"Point", 1>,
  DXIL_WordCase<"Line", 2>,
  DXIL_WordCase<"TriangleCW", 3, "triangle_cw">,
  DXIL_WordCase<"TriangleCCW", 4, "triangle_ccw">
]>;

def DXIL_NodeLaunch : DXIL_Enum<I32, "NodeLaunch", "node launch", [
  DXIL_WordCase<"Broadcasting", 1>,
  DXIL_WordCase<"Coalescing", 2>,
  DXIL_WordCase<"Thread", 3>
]>;

def DXIL_SubobjectKind : DXIL_Enum<I32, "SubobjectKind", "kind of subobject", [
  DXIL_WordCase<"StateObjectConfig", 0, "state_object_config">,
  DXIL_WordCase<"GlobalRootSignature", 1, "global_root_signature">,
  DXIL_WordCase<"LocalRootSignature", 2, "local_root_signature">,
  DXIL_WordCase<"Association", 8>,
  DXIL_WordCase<"ShaderConfig", 9, "shader_config">,
  DXIL_WordCase<"PipelineConfig", 10, "pipeline_config">,
  DXIL_WordCase<"HitGroup", 11, "hit_group">,
  DXIL_WordCase<"PipelineConfig1", 12, "pipeline_config1">
]>;

def DXIL_Linkage : DXIL_Enum<I32, "Linkage", "linkage", [
  DXIL_WordCase<"Internal", 0>,
  DXIL_WordCase<"Exported", 1>,
  DXIL_WordCase<"Imported", 2>
]>;

#endif // DXIL_ENUMS_TD
