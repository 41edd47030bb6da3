// What the rules for the llvm.dx intrinsics are written with, beside Prelude.td.
// lib/Legalize/Resources/Support.h has the C++.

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

//===- Resources ----------------------------------------------------------===//

def Handle : Build<"getBoundHandle($0)">;
class ResourceThat<string query, string summary>
    : Guard<"getHandleType($0)." # query # "()", summary>;

// The lanes of a value, or of what a load with status gives.
class HasLanesOf<Type lane> : Constraint<
  SubstLeaves<"$_op", "*$0.getParentRegion()->getParentOp()", SubstLeaves<"$_self",
    "::mlir::getElementTypeOrSelf(::mlir::dx::getLoadedType($0.getType()))", lane.predicate>>,
  "each lane is " # lane.summary>;
def Channel : Type<And<[Legal.predicate, AnyTypeOf<[F16, F32, I16, I32]>.predicate]>,
                   "a 32-bit or native 16-bit number">;
def HasChannels : HasLanesOf<Channel>;
def HasLongs : Constraint<And<[HasLanesOf<AnyTypeOf<[I64, F64]>>.predicate,
  CPred<"::mlir::dx::getNumLanes(::mlir::dx::getLoadedType($0.getType())) <= 2">]>,
  "there are one or two 64-bit lanes">;

// A store to a typed buffer or a texture must give all four channels.
def Filled : Build<"buildFilled($_builder, $_loc, $0)">;
def FullMask : Byte<15>;

// A pair of i32 for each 64-bit lane, and back.
def WordsType : Build<"getWordsType($0)">;
def ToWords : Build<"buildWords($_builder, $_loc, $0)">;
def FromWords : Build<"buildFromWords($_builder, $_loc, $0, $1)">;

//===- Arithmetic ---------------------------------------------------------===//

// (Like<op> result, operands...) has the fast-math flags of `result`'s op.
class Like<Op op> : Build<"buildFastOp($_builder, $_loc, " # NameOf<op>.text
                          # ", getFastmathFlags($0), {$1...})">;
def OneLess : Build<"$_builder.getI32IntegerAttr($0.getInt() - 1)">;
def LaneType : Build<"::mlir::getElementTypeOrSelf($0.getType())">;
// (Permute<count, source> x, ...): lane i comes from the lane `source` of x.
class Permute<string count, string source> : Build<"buildPermuted($_builder, $_loc, $0, "
  # count # ", [&](int64_t i) { return " # source # "; })">;

#endif // DXIL_SHADER_PRELUDE_TD
