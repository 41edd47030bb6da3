// The llvm.dx.* intrinsics of LLVM 22 and 23 that touch no resource.

#ifndef DX_INTRINSICS_TD
#define DX_INTRINSICS_TD

include "dialect/DX/IntrinsicBase.td"

//===- Threads ------------------------------------------------------------===//

class DX_IdOp<string mnemonic, string text>
    : DX_IntrinsicOp<mnemonic, text, (ins I32:$axis), [I32], [Pure]>;

def DX_ThreadIdOp : DX_IdOp<"thread.id", "One axis of `SV_DispatchThreadID`">;
def DX_GroupIdOp : DX_IdOp<"group.id", "One axis of `SV_GroupID`">;
def DX_ThreadIdInGroupOp : DX_IdOp<"thread.id.in.group", "One axis of `SV_GroupThreadID`">;
def DX_FlattenedThreadIdInGroupOp : DX_IntrinsicOp<
  "flattened.thread.id.in.group", "`SV_GroupIndex`", (ins), [I32], [Pure]>;

class DX_BarrierOp<string mnemonic, string text>
    : DX_IntrinsicOp<mnemonic, text, (ins), [], [DX_ReadsAndWrites]>;

foreach memory = ["All", "Device", "Group"] in {
  def DX_#memory#MemoryBarrierOp : DX_BarrierOp<
    !tolower(memory) # ".memory.barrier", "`" # memory # "MemoryBarrier`">;
  def DX_#memory#MemoryBarrierWithGroupSyncOp : DX_BarrierOp<
    !tolower(memory) # ".memory.barrier.with.group.sync",
    "`" # memory # "MemoryBarrierWithGroupSync`">;
}

class DX_InterlockedOp<string mnemonic, string text> : DX_IntrinsicOp<
  "interlocked." # mnemonic, text # ", giving the old value",
  (ins Arg<LLVM_AnyPointer, "", [MemRead, MemWrite]>:$address, AnyTypeOf<[I32, I64]>:$value),
  [AnySignlessInteger], [AllTypesMatch<["value", "result"]>]>;

def DX_InterlockedAddOp : DX_InterlockedOp<"add", "`InterlockedAdd`">;
def DX_InterlockedOrOp : DX_InterlockedOp<"or", "`InterlockedOr`">;

//===- Lane by lane -------------------------------------------------------===//

class DX_MapOp<string mnemonic, string text, Type type, list<string> names = ["x"],
               Trait effects = Pure>
    : DX_IntrinsicOp<mnemonic, text, !dag(ins, !listsplat(type, !size(names)), names),
                     [type], [effects, Elementwise, SameOperandsAndResultType]>;

def DX_FracOp : DX_MapOp<"frac", "`frac`", DX_Floats>;
def DX_RsqrtOp : DX_MapOp<"rsqrt", "`rsqrt`", DX_Floats>;
def DX_SaturateOp : DX_MapOp<"saturate", "`saturate`", DX_Floats>;
def DX_DegreesOp : DX_MapOp<"degrees", "`degrees`", DX_Floats>;
def DX_RadiansOp : DX_MapOp<"radians", "`radians`", DX_Floats>;
def DX_StepOp : DX_MapOp<"step", "`step`", DX_Floats, ["edge", "x"]>;
def DX_LerpOp : DX_MapOp<"lerp", "`lerp`", DX_Floats, ["x", "y", "weight"]>;
def DX_NClampOp : DX_MapOp<"nclamp", "`clamp` of floats", DX_Floats, ["x", "low", "high"]>;
def DX_SClampOp : DX_MapOp<"sclamp", "Signed `clamp`", DX_Integers, ["x", "low", "high"]>;
def DX_UClampOp : DX_MapOp<"uclamp", "Unsigned `clamp`", DX_Integers, ["x", "low", "high"]>;
def DX_IMadOp : DX_MapOp<"imad", "Signed `mad`", DX_Integers, ["x", "y", "addend"]>;
def DX_UMadOp : DX_MapOp<"umad", "Unsigned `mad`", DX_Integers, ["x", "y", "addend"]>;

class DX_ConvertOp<string mnemonic, string text, Type from, Type to, Trait effects = Pure>
    : DX_IntrinsicOp<mnemonic, text, (ins DX_Lanes<from>:$x), [DX_Lanes<to>],
                     [effects, Elementwise]>;

def DX_IsInfOp : DX_ConvertOp<"isinf", "`isinf`", AnyFloat, I1>;
def DX_IsNanOp : DX_ConvertOp<"isnan", "`isnan`", AnyFloat, I1>;
def DX_SignOp : DX_ConvertOp<"sign", "`sign`", DX_Number, I32>;
def DX_FirstBitLowOp : DX_ConvertOp<"firstbitlow", "`firstbitlow`", AnySignlessInteger, I32>;
def DX_FirstBitUHighOp : DX_ConvertOp<"firstbituhigh",
  "The first set bit, counted from the top", AnySignlessInteger, I32>;
def DX_FirstBitSHighOp : DX_ConvertOp<"firstbitshigh",
  "The first bit unlike the sign, counted from the top", AnySignlessInteger, I32>;
def DX_LegacyF16ToF32Op : DX_ConvertOp<"legacyf16tof32", "`f16tof32`", AnySignlessInteger, F32>;
def DX_LegacyF32ToF16Op : DX_ConvertOp<"legacyf32tof16", "`f32tof16`", AnyFloat, I32>;

def DX_AsDoubleOp : DX_IntrinsicOp<"asdouble", "`asdouble`",
  (ins DX_Lanes<I32>:$low, DX_Lanes<I32>:$high), [DX_Lanes<F64>],
  [Pure, Elementwise, SameTypeOperands]>;

//===- Two results --------------------------------------------------------===//

def DX_SplitDoubleOp : DX_IntrinsicOp<"splitdouble", "`asuint` of a double: low and high half",
  (ins DX_Lanes<F64>:$x), [DX_StructOf<2, DX_Lanes<I32>>],
  [Pure, PredOpTrait<"the fields have the lanes of the operand", CPred<
    "getNumLanes(getRepeatedField($result.getType(), 2)) == getNumLanes($x.getType())">>]>;

class DX_FullProductOp<string mnemonic, string kind> : DX_IntrinsicOp<
  mnemonic, "The high and the low half of " # kind # " product",
  (ins DX_Lanes<I32>:$x, DX_Lanes<I32>:$y), [DX_StructOf<2, DX_Lanes<I32>>],
  [Pure, SameTypeOperands, PredOpTrait<"the fields have the type of the operands",
    CPred<"getRepeatedField($result.getType(), 2) == $x.getType()">>]>;

def DX_IMulOp : DX_FullProductOp<"imul", "a signed">;
def DX_UMulOp : DX_FullProductOp<"umul", "an unsigned">;

//===- Across the lanes of a vector ---------------------------------------===//

def DX_AllOp : DX_IntrinsicOp<"all", "`all`", (ins DX_Numbers:$x), [I1], [Pure]>;
def DX_AnyOp : DX_IntrinsicOp<"any", "`any`", (ins DX_Numbers:$x), [I1], [Pure]>;
def DX_NormalizeOp : DX_IntrinsicOp<"normalize", "`normalize`", (ins DX_Floats:$x),
  [DX_Floats], [Pure, SameOperandsAndResultType]>;

def DX_Float3 : FixedVectorOfLengthAndType<[3], [AnyFloat]>;
def DX_CrossOp : DX_IntrinsicOp<"cross", "`cross`", (ins DX_Float3:$x, DX_Float3:$y),
  [DX_Float3], [Pure, SameOperandsAndResultType]>;

class DX_DotOp<string mnemonic, string text, Type element> : DX_IntrinsicOp<
  mnemonic, text, (ins DX_Lanes<element>:$x, DX_Lanes<element>:$y), [element],
  [Pure, SameTypeOperands,
   TypesMatchWith<"the result is a lane", "x", "result", "::mlir::getElementTypeOrSelf($_self)">]>;

def DX_FDotOp : DX_DotOp<"fdot", "`dot` of floats", AnyFloat>;
def DX_SDotOp : DX_DotOp<"sdot", "Signed `dot`", AnySignlessInteger>;
def DX_UDotOp : DX_DotOp<"udot", "Unsigned `dot`", AnySignlessInteger>;

foreach n = 2...4 in
  def DX_Dot#n#Op : DX_IntrinsicOp<"dot" # n, "`dot` of " # n # " lanes, given one by one",
    !dag(ins, !listsplat(AnyFloat, !mul(n, 2)),
         !foreach(i, !range(n), "x" # i) # !foreach(i, !range(n), "y" # i)),
    [AnyFloat], [Pure, SameOperandsAndResultType]>;

def DX_Dot2AddOp : DX_IntrinsicOp<"dot2add", "`dot2add`",
  (ins F32:$addend, F16:$x0, F16:$x1, F16:$y0, F16:$y1), [F32], [Pure]>;

foreach byte = ["I8", "U8"] in
  def DX_Dot4Add#byte#PackedOp : DX_IntrinsicOp<
    "dot4add." # !tolower(byte) # "packed", "`dot4add_" # !tolower(byte) # "packed`",
    (ins I32:$addend, I32:$x, I32:$y), [I32], [Pure]>;

//===- Waves --------------------------------------------------------------===//

class DX_WaveOp<string mnemonic, string text, dag inputs, Type output>
    : DX_IntrinsicOp<"wave." # mnemonic, text, inputs, [output], [DX_Convergent]>;

def DX_WaveIsFirstLaneOp : DX_WaveOp<"is.first.lane", "`WaveIsFirstLane`", (ins), I1>;
def DX_WaveGetLaneIndexOp : DX_WaveOp<"getlaneindex", "`WaveGetLaneIndex`", (ins), I32>;
def DX_WaveGetLaneCountOp : DX_WaveOp<"get.lane.count", "`WaveGetLaneCount`", (ins), I32>;
def DX_WaveAllOp : DX_WaveOp<"all", "`WaveActiveAllTrue`", (ins I1:$x), I1>;
def DX_WaveAnyOp : DX_WaveOp<"any", "`WaveActiveAnyTrue`", (ins I1:$x), I1>;
def DX_WaveActiveCountBitsOp : DX_WaveOp<"active.countbits", "`WaveActiveCountBits`",
  (ins I1:$x), I32>;
def DX_WavePrefixBitCountOp : DX_WaveOp<"prefix.bit.count", "`WavePrefixCountBits`",
  (ins I1:$x), I32>;
def DX_WaveBallotOp : DX_WaveOp<"ballot",
  "`WaveActiveBallot`, as a vector (LLVM 22) or a struct (LLVM 23)", (ins I1:$x),
  AnyTypeOf<[FixedVectorOfLengthAndType<[4], [I32]>, DX_StructOf<4, I32>]>>;
def DX_WaveAllEqualOp : DX_ConvertOp<"wave.all.equal", "`WaveActiveAllEqual`",
  DX_Number, I1, DX_Convergent>;
def DX_WaveReadLaneOp : DX_IntrinsicOp<"wave.readlane", "`WaveReadLaneAt`",
  (ins DX_Numbers:$x, I32:$lane), [DX_Numbers],
  [DX_Convergent, Elementwise, AllTypesMatch<["x", "result"]>]>;

class DX_ConvergentMapOp<string mnemonic, string text, Type type>
    : DX_MapOp<mnemonic, text, type, ["x"], DX_Convergent>;

multiclass DX_WaveArithmetic<string prefix, string name, string hlsl> {
  def name#Op : DX_ConvergentMapOp<prefix # !tolower(name), "`" # hlsl # name # "`", DX_Numbers>;
  def U#name#Op : DX_ConvergentMapOp<prefix # "u" # !tolower(name),
                                     "Unsigned `" # hlsl # name # "`", DX_Integers>;
}

foreach name = ["Sum", "Min", "Max"] in
  defm DX_WaveReduce : DX_WaveArithmetic<"wave.reduce.", name, "WaveActive">;
defm DX_Wave : DX_WaveArithmetic<"wave.", "Product", "WaveActive">;
foreach name = ["Sum", "Product"] in
  defm DX_WavePrefix : DX_WaveArithmetic<"wave.prefix.", name, "WavePrefix">;
foreach name = ["And", "Or", "Xor"] in
  def DX_WaveReduce#name#Op : DX_ConvergentMapOp<
    "wave.reduce." # !tolower(name), "`WaveActiveBit" # name # "`", DX_Integers>;

//===- Quads --------------------------------------------------------------===//

foreach name = ["X", "Y", "Diagonal"] in
  def DX_QuadReadAcross#name#Op : DX_ConvergentMapOp<
    "quad.read.across." # !tolower(name), "`QuadReadAcross" # name # "`", DX_Numbers>;

def DX_DdxCoarseOp : DX_ConvergentMapOp<"ddx.coarse", "`ddx_coarse`", DX_Floats>;
def DX_DdyCoarseOp : DX_ConvergentMapOp<"ddy.coarse", "`ddy_coarse`", DX_Floats>;
def DX_DdxFineOp : DX_ConvergentMapOp<"ddx.fine", "`ddx_fine`", DX_Floats>;
def DX_DdyFineOp : DX_ConvergentMapOp<"ddy.fine", "`ddy_fine`", DX_Floats>;

//===- Graphics stages ----------------------------------------------------===//

def DX_DiscardOp : DX_IntrinsicOp<"discard", "`clip`, in pixel shaders and libraries",
  (ins I1:$condition), [], [DX_ReadsAndWrites]>;

def DX_CoverageOp : DX_IntrinsicOp<"coverage", "`SV_Coverage` as an input", (ins), [I32], [Pure]>;
def DX_SampleIndexOp : DX_IntrinsicOp<"sample.index", "`SV_SampleIndex`", (ins), [I32], [Pure]>;

// The two intrinsics have one name for two lists of operands. LLVM's main branch
// has these; `element` is a position in the entry's `dx.inputs` or `dx.outputs`.
defvar DX_Row = (ins I32:$element, I32:$row, I8:$column);

def DX_LoadInputRowOp : DX_IntrinsicOp<"load.input.row",
  "A row of an input; front ends call it `llvm.dx.load.input`, with four operands",
  !con(DX_Row, (ins I32:$vertex)), [DX_Numbers], [Pure]>;
def DX_StoreOutputRowOp : DX_IntrinsicOp<"store.output.row",
  "Writes a row of an output; front ends call it `llvm.dx.store.output`, with four operands",
  !con(DX_Row, (ins DX_Numbers:$value)), [], [DX_Writes]>;

defvar DX_SignatureElement = !con((ins I32:$point), DX_Row, (ins I32:$vertex));

def DX_LoadInputOp : DX_IntrinsicOp<"load.input",
  "With clang 23's five operands. Refused: the IR does not record the semantic",
  DX_SignatureElement, [AnyType], [DX_Convergent]>;
def DX_StoreOutputOp : DX_IntrinsicOp<"store.output",
  "With clang 23's six operands. Refused: the IR does not record the semantic",
  !con(DX_SignatureElement, (ins AnyType:$value)), [], [DX_Writes]>;

//===- Loop iterations ----------------------------------------------------===//

// Import states with these what convergence tokens say, as the tokens must
// go. No front end emits them. Their effect keeps them in place.
def DX_Marks : MemoryEffects<[MemWrite<DX_ActiveLanes>]>;

def DX_LoopIterationOp : DX_IntrinsicOp<"loop.iteration",
  "Made by import: names the current iteration of the loop that it is in",
  (ins), [I32], [DX_Marks]>;
def DX_StillInIterationOp : DX_IntrinsicOp<"still.in.iteration",
  "Made by import: the lanes that left a loop in different iterations have not met yet",
  (ins I32:$iteration), [], [DX_Marks]>;

#endif // DX_INTRINSICS_TD
