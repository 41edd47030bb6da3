// What the rules for the llvm.dx intrinsics are written with, beside Prelude.td.
// lib/Prelude/Operations.h has the C++.

#ifndef DXIL_SHADER_PRELUDE_TD
#define DXIL_SHADER_PRELUDE_TD

include "dialect/DXIL/Operations.td"
include "patterns/Prelude.td"

// Names a table's rule after its op: "Frac" for DX_FracOp.
class ShortDX<Op op> { string text = !subst("DX_", "", Short<op>.text); }

//===- Operations with many arguments or results --------------------------===//

class Describe<Op op> {
  string text = NameOf<op>.text # ", ::mlir::dxil::"
      # !subst("DXIL_", "", !cast<string>(op)) # "::getRecord()";
  bit hasStatus = !ne(!find(!repr(op.results), "$status"), -1);
}

// (Fetch<op> type, arguments...) puts the first results of `op` together as a
// scalar, a vector or a struct. {T, i1} also tells whether the memory is mapped.
// An argument is a value, an attribute or a run of values.
class Fetch<Op op, int count = !sub(!size(op.results), Describe<op>.hasStatus)>
    : Build<"buildFetch($_builder, $_loc, " # Describe<op>.text # ", " # count # ", "
            # !if(Describe<op>.hasStatus, "true", "false") # ", $0, {$1...})">;
// (Perform<op> arguments...) has no result.
class Perform<Op op> : Build<"buildOperation($_builder, $_loc, " # Describe<op>.text
                          # ", {}, {$0...})"> {
  let numReturns = 0;
}

// (Spread<n> x) is a run of n arguments: the lanes of x, then unused ones.
class Spread<int count> : Build<"buildSpread($_builder, $_loc, $0, " # count
                                # ", ::mlir::dx::getNumLanes($0.getType()))">;
class Byte<int value> : Build<"$_builder.getI8IntegerAttr(" # value # ")">;
class Unused<BuildableType type> : Build<"buildUnused($_builder, $_loc, " # type.builderCall # ")">;
// The undef of an argument that an operation does not look at.
def UnusedOf : Make<"buildUnused", (ins AType:$type)>;

//===- Resources ----------------------------------------------------------===//

def IsBound : Ask<"isBoundHandle", (ins AnyType:$h), "the handle comes from a declared resource">;
// The `!dxil.handle` that binding made for a handle.
def Handle : Get<"getBoundHandle", (ins AnyType:$h), AnyType, [IsBound]>;
class ResourceThat<string query, string summary>
    : Guard<"isHandleOf($0, &::mlir::dx::HandleType::" # query # ")", summary, (ins AnyType:$h)>;
def IsWritable : ResourceThat<"isWritable", "the resource is writable">;
def IsMultisampled : ResourceThat<"isMultisampled", "the texture is multisampled">;

// The lanes of a value, or of what a load with status gives.
class HasLanesOf<Type lane> : Noted<
  SubstLeaves<"$_op", "*$0.getParentRegion()->getParentOp()", SubstLeaves<"$_self",
    "::mlir::getElementTypeOrSelf(::mlir::dx::getLoadedType($0.getType()))", lane.predicate>>,
  "each lane is " # lane.summary, (ins AnyType:$x)>;
def Channel : Type<And<[Legal.predicate, AnyTypeOf<[F16, F32, I16, I32]>.predicate]>,
                   "a 32-bit or native 16-bit number">;
def HasChannels : HasLanesOf<Channel>;
def HasLongs : Ask<"hasOneOrTwoLongs", (ins AnyType:$x), "there are one or two 64-bit lanes">;

// A store to a typed buffer or a texture must give all four channels.
def Filled : Make<"buildFilled", (ins AnyType:$x), SomeValues, [HasChannels]>;
def FullMask : Byte<15>;

// A pair of i32 for each 64-bit lane, and back.
def WordsType : Get<"getWordsType", (ins AType:$type), AType>;
def ToWords : Make<"buildWords", (ins LLVM_ScalarOrVectorOf<AnyTypeOf<[I64, F64]>>:$x)>;
def FromWords : Build<"buildFromWords($_builder, $_loc, $0, $1)">;

def IsLoadedLane : Ask<"isLoadedLane", (ins AnyType:$x), "it is a result of a load of four components">;
// The mask that reaches the last component of a load that is used.
def UsedMask : Get<"getUsedMask", (ins AnyType:$component), I8Attr, [IsLoadedLane]>;
def AsksForMore : Ask<"asksForMore", (ins AnyType:$component, ANumber:$mask), "the last components are unused">;

//===- Arithmetic ---------------------------------------------------------===//

def OneLess : Build<"$_builder.getI32IntegerAttr($0.getInt() - 1)">;
def LaneType : Get<"getLaneType", (ins AType:$type), AType>;
// (Permute<count, source> x, ...): lane i comes from the lane `source` of x.
class Permute<string count, string source> : Build<"buildPermuted($_builder, $_loc, $0, "
  # count # ", [&](int64_t i) { return " # source # "; })">;

#endif // DXIL_SHADER_PRELUDE_TD
