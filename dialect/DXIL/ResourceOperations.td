// The `dx.op` operations on resources. An argument that a resource has no use
// for, such as a third coordinate, must be a `dxil.undef`.

#ifndef DXIL_RESOURCE_OPERATIONS_TD
#define DXIL_RESOURCE_OPERATIONS_TD

include "dialect/DXIL/OperationForm.td"

def DXIL_Texels : DXIL_Overloads<[DXIL_F16, DXIL_F32, DXIL_I16, DXIL_I32]>;
def DXIL_Depths : DXIL_Overloads<[DXIL_F16, DXIL_F32]>;
def DXIL_AnyNumber : DXIL_Overloads<DXIL_Numbers>;
def DXIL_AtomicInteger : DXIL_Overloads<[DXIL_I32, DXIL_I64]>;

defvar DXIL_Values = (ins DXIL_T:$x, DXIL_T:$y, DXIL_T:$z, DXIL_T:$w);
defvar DXIL_Offsets = (ins I32:$offset0, I32:$offset1, I32:$offset2);
defvar DXIL_Texel = (ins I32:$coord0, I32:$coord1, I32:$coord2);

//===- Handles ------------------------------------------------------------===//

// DXIL spells a resource as constants, which all follow from the symbol.
class DXIL_MakesHandle<string mnemonic, int opcode, string className,
                       string attribute, dag params, string brief>
    : DXIL_Operation<mnemonic, opcode, className, DXIL_NoOverload,
                     DXIL_Effects<attribute, [Pure]>, params,
                     (outs DXIL_Handle:$result), brief>;

class DXIL_CreatesHandle<string mnemonic, int opcode, string className,
                         string attribute, string brief>
    : DXIL_MakesHandle<mnemonic, opcode, className, attribute,
                       (ins FlatSymbolRefAttr:$resource, I32:$index,
                            UnitAttr:$nonUniform), brief> {
  let assemblyFormat =
      "$resource `[` $index `]` (`non_uniform` $nonUniform^)? attr-dict";
}

def DXIL_CreateHandleOp : DXIL_CreatesHandle<"create_handle", 57, "createHandle",
    "readonly", "A handle to a register of a resource"> {
  let details = "`index` is the register, so it counts from the start of the "
      # "space. Libraries and shader model 6.6 have other operations for this, "
      # "which selection puts in its place.";
}

let linkedMinor = 0 in {
  def DXIL_CreateHandleForLibOp : DXIL_CreatesHandle<"create_handle_for_lib", 160,
      "createHandleForLib", "readonly", "A handle to an element of a resource, in a library"> {
    let minor = 3;
    let details = "`index` counts from the resource's first register. The op "
        # "includes the load of the resource's global.";
  }

  def DXIL_CreateHandleFromBindingOp : DXIL_CreatesHandle<"create_handle_from_binding",
      217, "createHandleFromBinding", "readnone",
      "A handle to a register of a resource, yet to be annotated"> {
    let minor = 6;
  }

  def DXIL_AnnotateHandleOp : DXIL_MakesHandle<"annotate_handle", 216,
      "annotateHandle", "readnone",
      (ins DXIL_Handle:$handle, FlatSymbolRefAttr:$resource),
      "Gives a handle the properties of its resource"> {
    let minor = 6;
    let assemblyFormat = "$handle `as` $resource attr-dict";
  }
}

// These do not name a resource, so they also serve a handle that has none.
let linkedMinor = 0 in {
  def DXIL_CreateHandleFromValueOp : DXIL_Operation<"create_handle_from_value", 160,
      "createHandleForLib", AnyTypeOf<[DXIL_Struct, DXIL_Handle]>, DXIL_Effects<"readonly", [Pure]>,
      (ins DXIL_T:$value), (outs DXIL_Handle:$result),
      "A handle to a resource that was loaded from a variable, in a library"> {
    let minor = 3;
  }

  def DXIL_DescribeHandleOp : DXIL_MakesHandle<"describe_handle", 216, "annotateHandle",
      "readnone", (ins DXIL_Handle:$handle, DXIL_PropertiesAttr:$description),
      "Gives a handle properties that are not just those of a `dxil.resource`"> {
    let minor = 6;
    let assemblyFormat = "$handle `as` $description attr-dict";
  }
}

let minor = 6 in
def DXIL_CreateHandleFromHeapOp : DXIL_MakesHandle<"create_handle_from_heap", 218,
    "createHandleFromHeap", "readnone", (ins I32:$index, BoolAttr:$sampler, BoolAttr:$non_uniform),
    "A handle to an entry of the heap of resources or of samplers, yet to be described">;

//===- Loads and stores ---------------------------------------------------===//

class DXIL_Load<string mnemonic, int opcode, string className, dag params,
                string brief, DXIL_Scalars overloads = DXIL_Texels,
                DXIL_Effects effects = DXIL_Reads>
    : DXIL_Operation<mnemonic, opcode, className, overloads, effects,
                     !con((ins DXIL_Handle:$handle), params),
                     !con(!setdagop(DXIL_Values, outs), (outs I32:$status)),
                     brief> {
  let resultStruct = "ResRet.";
}

class DXIL_Store<string mnemonic, int opcode, string className, dag params,
                 string brief, DXIL_Scalars overloads = DXIL_Texels>
    : DXIL_Operation<mnemonic, opcode, className, overloads, DXIL_Writes,
                     !con((ins DXIL_Handle:$handle), params), (outs), brief>;

// A structured buffer takes an element and a byte offset into it. A raw buffer
// takes a byte address, and a typed buffer an element; their offset is undef.
defvar DXIL_Place = (ins I32:$index, I32:$offset);

def DXIL_BufferLoadOp : DXIL_Load<"buffer_load", 68, "bufferLoad", DXIL_Place,
    "Loads four components from a buffer">;

def DXIL_BufferStoreOp : DXIL_Store<"buffer_store", 69, "bufferStore",
    !con(DXIL_Place, DXIL_Values, (ins I8Attr:$mask)),
    "Stores the masked components to a buffer">;

let minor = 2, linkedMinor = 0 in {
  def DXIL_RawBufferLoadOp : DXIL_Load<"raw_buffer_load", 139, "rawBufferLoad",
      !con(DXIL_Place, (ins I8Attr:$mask, I32Attr:$alignment)),
      "Loads the masked components from a raw or structured buffer",
      DXIL_AnyNumber>;

  def DXIL_RawBufferStoreOp : DXIL_Store<"raw_buffer_store", 140, "rawBufferStore",
      !con(DXIL_Place, DXIL_Values, (ins I8Attr:$mask, I32Attr:$alignment)),
      "Stores the masked components to a raw or structured buffer",
      DXIL_AnyNumber>;
}

let minor = 9 in {
  def DXIL_RawBufferVectorLoadOp : DXIL_Operation<"raw_buffer_vector_load", 303,
      "rawBufferVectorLoad", DXIL_Overloads<DXIL_Numbers, 1>, DXIL_Reads,
      !con((ins DXIL_Handle:$handle), DXIL_Place, (ins I32Attr:$alignment)),
      (outs DXIL_T:$value, I32:$status),
      "Loads a vector from a raw or structured buffer"> {
    let resultStruct = "ResRet.";
  }

  def DXIL_RawBufferVectorStoreOp : DXIL_Store<"raw_buffer_vector_store", 304,
      "rawBufferVectorStore",
      !con(DXIL_Place, (ins DXIL_T:$value, I32Attr:$alignment)),
      "Stores a vector to a raw or structured buffer",
      DXIL_Overloads<DXIL_Numbers, 1>>;
}

def DXIL_TextureLoadOp : DXIL_Load<"texture_load", 66, "textureLoad",
    !con((ins I32:$mipLevelOrSample), DXIL_Texel, DXIL_Offsets),
    "Loads a texel without filtering">;

def DXIL_TextureStoreOp : DXIL_Store<"texture_store", 67, "textureStore",
    !con(DXIL_Texel, DXIL_Values, (ins I8Attr:$mask)), "Stores a texel">;

let minor = 7 in
def DXIL_TextureStoreSampleOp : DXIL_Store<"texture_store_sample", 225,
    "textureStoreSample",
    !con(DXIL_Texel, DXIL_Values, (ins I8Attr:$mask, I32:$sample)),
    "Stores one sample of a texel">;

def DXIL_CBufferLoadLegacyOp : DXIL_Operation<"cbuffer_load_legacy", 59,
    "cbufferLoadLegacy", DXIL_AnyNumber, DXIL_ReadsConstants,
    (ins DXIL_Handle:$handle, I32:$row), (outs Variadic<DXIL_AnyNumber>:$values),
    "Loads a row of 16 bytes from a constant buffer, as 2, 4 or 8 values"> {
  let resultStruct = "CBufRet.";
  let overloadCode = "getResult(0).getType()";
  let details = "A row has four values of minimum precision, which is spelled `4 x f16`.";
  let assemblyFormat =
      "$handle `,` $row attr-dict `:` custom<RowTypes>(type($values))";
  let hasVerifier = 1;
}

def DXIL_CBufferLoadOp : DXIL_Operation<"cbuffer_load", 58, "cbufferLoad", DXIL_AnyNumber,
    DXIL_ReadsConstants, (ins DXIL_Handle:$handle, I32:$offset, I32Attr:$alignment),
    (outs DXIL_T:$result), "Loads a scalar at a byte offset of a constant buffer">;

//===- Atomics and queries ------------------------------------------------===//

def DXIL_AtomicBinOpOp : DXIL_Operation<"atomic_bin_op", 78, "atomicBinOp",
    DXIL_AtomicInteger, DXIL_Updates,
    !con((ins DXIL_Handle:$handle, DXIL_AtomicKind:$kind), DXIL_Texel,
         (ins DXIL_T:$value)),
    (outs DXIL_T:$result), "Updates an integer atomically, and gives its old value">;

def DXIL_AtomicCompareExchangeOp : DXIL_Operation<"atomic_compare_exchange", 79,
    "atomicCompareExchange", DXIL_AtomicInteger, DXIL_Updates,
    !con((ins DXIL_Handle:$handle), DXIL_Texel,
         (ins DXIL_T:$expected, DXIL_T:$value)),
    (outs DXIL_T:$result), "Replaces an expected integer, and gives its old value">;

def DXIL_BufferUpdateCounterOp : DXIL_Operation<"buffer_update_counter", 70,
    "bufferUpdateCounter", DXIL_NoOverload, DXIL_Updates,
    (ins DXIL_Handle:$handle, I8Attr:$step), (outs I32:$result),
    "Adds 1 or -1 to a counter, and gives the lower of its two values">;

def DXIL_CheckAccessFullyMappedOp : DXIL_Operation<"check_access_fully_mapped", 71,
    "checkAccessFullyMapped", DXIL_Overloads<[DXIL_I32]>, DXIL_ReadsConstants,
    (ins DXIL_T:$status), (outs I1:$result),
    "Whether a load's status says that all its tiles were mapped">;

def DXIL_GetDimensionsOp : DXIL_Operation<"get_dimensions", 72, "getDimensions",
    DXIL_NoOverload, DXIL_ReadsConstants, (ins DXIL_Handle:$handle, I32:$mipLevel),
    (outs I32:$x, I32:$y, I32:$z, I32:$levels),
    "A resource's size, and its number of mip levels or samples"> {
  let resultStruct = "Dimensions";
}

def DXIL_TextureSamplePositionOp : DXIL_Operation<"texture_sample_position", 75,
    "texture2DMSGetSamplePosition", DXIL_NoOverload, DXIL_ReadsConstants,
    (ins DXIL_Handle:$handle, I32:$sample), (outs F32:$x, F32:$y),
    "Where a sample of a multisampled texture is in its texel"> {
  let resultStruct = "SamplePos";
}

//===- Sampling -----------------------------------------------------------===//

defvar DXIL_Sampled = (ins DXIL_Handle:$sampler, F32:$coord0, F32:$coord1,
                           F32:$coord2, F32:$coord3);

class DXIL_Sample<string mnemonic, int opcode, string className, dag params,
                  string brief, DXIL_Scalars overloads = DXIL_Texels,
                  DXIL_Effects effects = DXIL_Reads>
    : DXIL_Load<mnemonic, opcode, className,
                !con(DXIL_Sampled, DXIL_Offsets, params), brief, overloads,
                effects>;

let stages = DXIL_QuadStages in {
  def DXIL_SampleOp : DXIL_Sample<"sample", 60, "sample", (ins F32:$clamp),
      "Samples a texture", DXIL_Texels, DXIL_ReadsAndDerives>;

  def DXIL_SampleBiasOp : DXIL_Sample<"sample_bias", 61, "sampleBias",
      (ins F32:$bias, F32:$clamp), "Samples a texture at a biased level",
      DXIL_Texels, DXIL_ReadsAndDerives>;

  def DXIL_SampleCmpOp : DXIL_Sample<"sample_cmp", 64, "sampleCmp",
      (ins F32:$reference, F32:$clamp), "Samples a texture and compares",
      DXIL_Depths, DXIL_ReadsAndDerives>;

  let minor = 8 in
  def DXIL_SampleCmpBiasOp : DXIL_Sample<"sample_cmp_bias", 255, "sampleCmpBias",
      (ins F32:$reference, F32:$bias, F32:$clamp), "Samples a texture at a biased level and compares",
      DXIL_Depths, DXIL_ReadsAndDerives>;

  def DXIL_CalculateLODOp : DXIL_Operation<"calculate_lod", 81, "calculateLOD",
      DXIL_Overloads<[DXIL_F32]>, DXIL_ReadsAndDerives,
      (ins DXIL_Handle:$handle, DXIL_Handle:$sampler, DXIL_T:$coord0,
           DXIL_T:$coord1, DXIL_T:$coord2, I1:$clamped),
      (outs F32:$result), "The level at which a texture would be sampled">;
}

def DXIL_SampleLevelOp : DXIL_Sample<"sample_level", 62, "sampleLevel",
    (ins F32:$level), "Samples a texture at the given level">;

defvar DXIL_Gradients = (ins F32:$ddx0, F32:$ddx1, F32:$ddx2, F32:$ddy0, F32:$ddy1, F32:$ddy2, F32:$clamp);

def DXIL_SampleGradOp : DXIL_Sample<"sample_grad", 63, "sampleGrad", DXIL_Gradients,
    "Samples a texture with the given derivatives">;

let minor = 7 in
def DXIL_SampleCmpLevelOp : DXIL_Sample<"sample_cmp_level", 224, "sampleCmpLevel",
    (ins F32:$reference, F32:$level), "Samples a texture at the given level and compares", DXIL_Depths>;

let minor = 8 in
def DXIL_SampleCmpGradOp : DXIL_Sample<"sample_cmp_grad", 254, "sampleCmpGrad",
    !con((ins F32:$reference), DXIL_Gradients),
    "Samples a texture with the given derivatives and compares", DXIL_Depths>;

def DXIL_SampleCmpLevelZeroOp : DXIL_Sample<"sample_cmp_level_zero", 65,
    "sampleCmpLevelZero", (ins F32:$reference),
    "Samples a texture's first level and compares", DXIL_Depths>;

defvar DXIL_Gathered =
    !con(DXIL_Sampled, (ins I32:$offset0, I32:$offset1, I32:$channel));

def DXIL_TextureGatherOp : DXIL_Load<"texture_gather", 73, "textureGather",
    DXIL_Gathered, "One channel of the four texels that a sample would blend">;

def DXIL_TextureGatherCmpOp : DXIL_Load<"texture_gather_cmp", 74, "textureGatherCmp",
    !con(DXIL_Gathered, (ins F32:$reference)),
    "Compares one channel of the four texels that a sample would blend">;

let minor = 7 in
def DXIL_TextureGatherRawOp : DXIL_Load<"texture_gather_raw", 223, "textureGatherRaw",
    !con(DXIL_Sampled, (ins I32:$offset0, I32:$offset1)),
    "The bits of the four texels that a sample would blend", DXIL_Overloads<DXIL_Integers>>;

//===- Sampler feedback ---------------------------------------------------===//

class DXIL_Feedback<string suffix, int opcode, dag params, string like,
                    DXIL_Effects effects = DXIL_Updates>
    : DXIL_Operation<"write_sampler_feedback" # !if(!empty(suffix), "", "_" # !tolower(suffix)), opcode,
                     "writeSamplerFeedback" # suffix, DXIL_NoOverload, effects,
                     !con((ins DXIL_Handle:$handle, DXIL_Handle:$sampled), DXIL_Sampled, params), (outs),
                     "Records what `dxil." # like # "` would read"> {
  let minor = 5;
}
def DXIL_UpdatesAndDerives : DXIL_Effects<"", [DXIL_MemReadWrite, DXIL_Convergent], "Derivative">;

let stages = DXIL_Stages<"library functions and pixel shaders", [0, 6]> in {
  def DXIL_WriteSamplerFeedbackOp : DXIL_Feedback<"", 174, (ins F32:$clamp), "sample",
      DXIL_UpdatesAndDerives>;
  def DXIL_WriteSamplerFeedbackBiasOp : DXIL_Feedback<"Bias", 175, (ins F32:$bias, F32:$clamp),
      "sample_bias", DXIL_UpdatesAndDerives>;
}
def DXIL_WriteSamplerFeedbackLevelOp : DXIL_Feedback<"Level", 176, (ins F32:$level), "sample_level">;
def DXIL_WriteSamplerFeedbackGradOp : DXIL_Feedback<"Grad", 177, DXIL_Gradients, "sample_grad">;

#endif // DXIL_RESOURCE_OPERATIONS_TD
