// The llvm.dx.resource.* intrinsics of LLVM 22 and 23, and the few accesses that
// front ends can only write with pointers.

#ifndef DX_RESOURCES_TD
#define DX_RESOURCES_TD

include "dialect/DX/IntrinsicBase.td"
include "mlir/Dialect/LLVMIR/LLVMEnums.td"

def DX_Handle : Type<CPred<"::llvm::isa<::mlir::dx::HandleType>($_self)">,
                     "resource handle", "::mlir::dx::HandleType">;
class DX_HandleThat<string query, string text> : ConfinedType<
  DX_Handle, [CPred<"::llvm::cast<::mlir::dx::HandleType>($_self)." # query # "()">],
  "handle of " # text, DX_Handle.cppType>;

def DX_RawBuffer : DX_HandleThat<"isRaw", "a structured or byte-address buffer">;
def DX_StructuredBuffer : DX_HandleThat<"isStructured", "a structured buffer">;
def DX_TypedBuffer : DX_HandleThat<"isTypedBuffer", "a typed buffer">;
def DX_Texture : DX_HandleThat<"isTexture", "a texture">;
def DX_Storage : DX_HandleThat<"hasElements", "a buffer or a texture">;
def DX_CBuffer : DX_HandleThat<"isCBuffer", "a constant buffer">;
def DX_Sampler : DX_HandleThat<"isSampler", "a sampler">;

class DX_UpTo4<Type element> : Type<
  And<[DX_Lanes<element>.predicate, CPred<"::mlir::dx::getNumLanes($_self) <= 4">]>,
  "one to four of " # element.summary>;
def DX_Texel : DX_UpTo4<DX_Number>;

class DX_WithStatus<Type value> : Type<
  And<[CPred<"::mlir::dx::getLoadedType($_self) != $_self">,
       SubstLeaves<"$_self", "::mlir::dx::getLoadedType($_self)", value.predicate>]>,
  "struct of " # value.summary # " and i1">;

class DX_HasLanes<string operand, string count> : PredOpTrait<
  "`" # operand # "` has as many lanes as the resource needs",
  CPred<"getNumLanes($" # operand # ".getType()) == "
        # "::llvm::cast<HandleType>($handle.getType())." # count # "()">>;
def DX_FitsCoordinate : DX_HasLanes<"coordinate", "getNumCoordinates">;
// A scalar stands for each lane.
class DX_Covers<string operand, string count> : PredOpTrait<
  "`" # operand # "` has a lane for each dimension of the texture",
  CPred<"!::llvm::isa<VectorType>($" # operand # ".getType()) || getNumLanes($" # operand
        # ".getType()) >= ::llvm::cast<HandleType>($handle.getType())." # count # "()">>;
def DX_FitsOffset : DX_Covers<"offset", "getNumOffsets">;
def DX_NeedsWritable : PredOpTrait<"the resource is writable",
  CPred<"::llvm::cast<HandleType>($handle.getType()).isWritable()">>;

class DX_ResourceOp<string mnemonic, string text, dag inputs, list<Type> output,
                    list<Trait> traits>
    : DX_IntrinsicOp<"resource." # mnemonic, text, inputs, output, traits>;

//===- Handles ------------------------------------------------------------===//

def DX_HandleFromBindingOp : DX_ResourceOp<"handlefrombinding",
  "The handle of a resource, or of one element of an array of them",
  (ins I32:$space, I32:$lowerBound, I32:$size, I32:$index, LLVM_AnyPointer:$label),
  [DX_Handle], [Pure]>;
def DX_HandleFromImplicitBindingOp : DX_ResourceOp<"handlefromimplicitbinding",
  "The same, in the first free register",
  (ins I32:$order, I32:$space, I32:$size, I32:$index, LLVM_AnyPointer:$label),
  [DX_Handle], [Pure]>;
def DX_NonUniformIndexOp : DX_ResourceOp<"nonuniformindex", "`NonUniformResourceIndex`",
  (ins I32:$index), [I32], [Pure]>;
def DX_CastHandleOp : DX_ResourceOp<"casthandle", "The same handle with another type",
  (ins AnyType:$handle), [AnyType], [Pure]>;

//===- Pointers -----------------------------------------------------------===//

def DX_GetPointerOp : DX_ResourceOp<"getpointer",
  "The address of an element, of a texel or of a byte",
  (ins DX_Storage:$handle, DX_Lanes<I32>:$coordinate), [LLVM_AnyPointer],
  [Pure, DX_FitsCoordinate]>;
def DX_GetBasePointerOp : DX_ResourceOp<"getbasepointer",
  "The address of a constant buffer's first byte",
  (ins DX_CBuffer:$handle), [LLVM_AnyPointer], [Pure]>;

//===- Buffers ------------------------------------------------------------===//

def DX_LoadTypedBufferOp : DX_ResourceOp<"load.typedbuffer",
  "An element of a typed buffer, and whether it is mapped",
  (ins DX_TypedBuffer:$handle, I32:$index), [DX_WithStatus<DX_Texel>], [DX_Reads]>;
def DX_StoreTypedBufferOp : DX_ResourceOp<"store.typedbuffer",
  "Writes an element of a typed buffer",
  (ins DX_TypedBuffer:$handle, I32:$index, DX_Texel:$value), [],
  [DX_Writes, DX_NeedsWritable]>;
def DX_LoadRawBufferOp : DX_ResourceOp<"load.rawbuffer",
  "A value in a structured or byte-address buffer, and whether it is mapped",
  (ins DX_RawBuffer:$handle, I32:$index, I32:$offset), [DX_WithStatus<AnyType>], [DX_Reads]>;
def DX_StoreRawBufferOp : DX_ResourceOp<"store.rawbuffer",
  "Writes a value to a structured or byte-address buffer",
  (ins DX_RawBuffer:$handle, I32:$index, I32:$offset, AnyType:$value), [],
  [DX_Writes, DX_NeedsWritable]>;

// Nothing writes a constant buffer while a shader runs.
class DX_CBufferRowOp<int count, list<Type> types> : DX_ResourceOp<
  "load.cbufferrow." # count, "A row of a constant buffer as " # count # " scalars",
  (ins DX_CBuffer:$handle, I32:$row), [DX_StructOf<count, AnyTypeOf<types>>],
  [NoMemoryEffect]>;
def DX_LoadCBufferRow2Op : DX_CBufferRowOp<2, [I64, F64]>;
def DX_LoadCBufferRow4Op : DX_CBufferRowOp<4, [I32, F32]>;
def DX_LoadCBufferRow8Op : DX_CBufferRowOp<8, [I16, F16]>;

def DX_UpdateCounterOp : DX_ResourceOp<"updatecounter",
  "`IncrementCounter`, `DecrementCounter`, `Append` and `Consume`",
  (ins DX_StructuredBuffer:$handle, I8:$step), [I32], [DX_ReadsAndWrites, DX_NeedsWritable]>;

//===- Dimensions ---------------------------------------------------------===//

def DX_GetDimensionsXOp : DX_ResourceOp<"getdimensions.x",
  "`GetDimensions`: the width", (ins DX_Storage:$handle), [I32], [NoMemoryEffect]>;
def DX_GetDimensionsXYOp : DX_ResourceOp<"getdimensions.xy",
  "`GetDimensions`: the width and the height", (ins DX_Texture:$handle),
  [FixedVectorOfLengthAndType<[2], [I32]>], [NoMemoryEffect]>;
def DX_GetDimensionsLevelsXYOp : DX_ResourceOp<"getdimensions.levels.xy",
  "`GetDimensions`: the width and the height of a mip level, and the number of levels",
  (ins DX_Texture:$handle, I32:$level), [FixedVectorOfLengthAndType<[3], [I32]>],
  [NoMemoryEffect]>;

//===- Textures -----------------------------------------------------------===//

def DX_LoadLevelOp : DX_ResourceOp<"load.level", "`Load` from a mip level or a sample",
  (ins DX_Texture:$handle, DX_Lanes<I32>:$coordinate, I32:$level, DX_Lanes<I32>:$offset),
  [DX_Texel], [DX_Reads, DX_FitsCoordinate, DX_FitsOffset]>;

def DX_LoadMsOp : DX_ResourceOp<"load.ms", "`Load` from a sample",
  (ins DX_HandleThat<"isMultisampled", "a multisampled texture">:$handle, DX_Lanes<I32>:$coordinate,
       I32:$sample, DX_Lanes<I32>:$offset),
  [DX_Texel], [DX_Reads, DX_FitsCoordinate, DX_FitsOffset]>;
def DX_StoreTextureOp : DX_ResourceOp<"store.texture", "Writes a whole texel",
  (ins DX_Texture:$handle, DX_Lanes<I32>:$coordinate, DX_Texel:$value), [],
  [DX_Writes, DX_FitsCoordinate, DX_NeedsWritable]>;

def DX_StoreTexelOp : DX_Op<"store_texel", [DX_Writes, DX_FitsCoordinate, DX_NeedsWritable]> {
  let summary = "Writes a whole texel";
  let arguments = (ins DX_Texture:$handle, DX_Lanes<I32>:$coordinate, DX_Texel:$value);
}

// A sampled texture is read-only, but implicit derivatives are convergent.
defvar DX_Sampled = (ins DX_Texture:$handle, DX_Sampler:$sampler, DX_Lanes<F32>:$coordinate);

class DX_SamplingOp<string mnemonic, string text, dag inputs, dag last = (ins),
                    list<Trait> traits = []>
    : DX_ResourceOp<mnemonic, text, !con(DX_Sampled, inputs, (ins DX_Lanes<I32>:$offset), last),
                    [DX_Texel], [DX_Convergent, DX_FitsCoordinate, DX_FitsOffset] # traits>;

multiclass DX_Clampable<string mnemonic, string text, dag inputs, list<Trait> traits = []> {
  def Op : DX_SamplingOp<mnemonic, text, inputs, (ins), traits>;
  def ClampOp : DX_SamplingOp<mnemonic # ".clamp", text # " with a lowest level of detail",
                              inputs, (ins F32:$clamp), traits>;
}

defm DX_Sample : DX_Clampable<"sample", "`Sample`", (ins)>;
defm DX_SampleBias : DX_Clampable<"samplebias", "`SampleBias`", (ins F32:$bias)>;
defm DX_SampleGrad : DX_Clampable<"samplegrad", "`SampleGrad`",
  (ins DX_Lanes<F32>:$ddx, DX_Lanes<F32>:$ddy),
  [DX_Covers<"ddx", "getNumDimensions">, DX_Covers<"ddy", "getNumDimensions">]>;
defm DX_SampleCmp : DX_Clampable<"samplecmp", "`SampleCmp`", (ins F32:$reference)>;
def DX_SampleLevelOp : DX_SamplingOp<"samplelevel", "`SampleLevel`", (ins F32:$level)>;
def DX_SampleCmpLevelZeroOp : DX_SamplingOp<"samplecmplevelzero", "`SampleCmpLevelZero`",
                                            (ins F32:$reference)>;
def DX_GatherOp : DX_SamplingOp<"gather", "`Gather` of any channel", (ins I32:$channel)>;
def DX_GatherCmpOp : DX_SamplingOp<"gather.cmp", "`GatherCmp` of any channel",
                                   (ins F32:$reference, I32:$channel)>;

def DX_CalculateLodOp : DX_ResourceOp<"calculate.lod", "`CalculateLevelOfDetail`",
  DX_Sampled, [F32],
  [DX_Convergent, DX_Covers<"coordinate", "getNumDimensions">]>;
def DX_CalculateLodUnclampedOp : DX_ResourceOp<"calculate.lod.unclamped",
  "`CalculateLevelOfDetailUnclamped`", DX_Sampled, [F32],
  [DX_Convergent, DX_Covers<"coordinate", "getNumDimensions">]>;

//===- Atomics ------------------------------------------------------------===//

// The place in a structured buffer is the element's index and a byte offset.
class DX_AtomicOp<string mnemonic, dag inputs>
    : DX_Op<mnemonic, [DX_ReadsAndWrites, DX_NeedsWritable, AllTypesMatch<["value", "old"]>]> {
  let arguments = !con((ins DX_Storage:$handle, DX_Lanes<I32>:$place), inputs);
  let results = (outs DX_Number:$old);
}

def DX_AtomicUpdateOp : DX_AtomicOp<"atomic_update", (ins DX_Number:$value, AtomicBinOp:$kind)> {
  let summary = "An `atomicrmw` on a resource, giving the old value";
}
def DX_AtomicCompareExchangeOp : DX_AtomicOp<"atomic_compare_exchange",
                                             (ins DX_Number:$expected, DX_Number:$value)> {
  let summary = "A `cmpxchg` on a resource, giving the old value";
}

#endif // DX_RESOURCES_TD
