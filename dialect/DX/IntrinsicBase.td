// What the records of the llvm.dx.* intrinsics are written with.

#ifndef DX_INTRINSIC_BASE_TD
#define DX_INTRINSIC_BASE_TD

include "dialect/DX/Dialect.td"

// The operands and the result are exactly those of the call. Its fast-math
// flags, if any, are the discardable attribute `fastmathFlags`.
class DX_IntrinsicOp<string mnemonic, string text, dag inputs, list<Type> output,
                     list<Trait> traits>
    : DX_Op<mnemonic, traits # [DX_IntrinsicTrait]> {
  let summary = text;
  let arguments = inputs;
  let results = !dag(outs, output, !listsplat("result", !size(output)));
}

// A convergent op reads which lanes are active. It can go when unused and can
// merge with its twin in one block, but it never crosses control flow.
def DX_ActiveLanes : Resource<"::mlir::dx::ActiveLanes">;
def DX_Convergent : MemoryEffects<[MemRead<DX_ActiveLanes>]>;

def DX_Reads : MemoryEffects<[MemRead]>;
def DX_Writes : MemoryEffects<[MemWrite]>;
def DX_ReadsAndWrites : MemoryEffects<[MemRead, MemWrite]>;

class DX_Lanes<Type element> : Type<
  Or<[element.predicate, FixedVectorOfRankAndType<[1], [element]>.predicate]>,
  element.summary # " or a vector of it">;

def DX_Number : AnyTypeOf<[AnySignlessInteger, AnyFloat], "integer or float">;
def DX_Floats : DX_Lanes<AnyFloat>;
def DX_Integers : DX_Lanes<AnySignlessInteger>;
def DX_Numbers : DX_Lanes<DX_Number>;

// The result is a struct of `count` fields, each of which is a `member`.
class DX_StructOf<int count, Type member> : Type<
  And<[LLVM_AnyStruct.predicate,
       CPred<"::mlir::dx::getRepeatedField($_self, " # count # ")">,
       SubstLeaves<"$_self", "::mlir::dx::getRepeatedField($_self, " # count # ")",
                   member.predicate>]>,
  "struct of " # count # " times " # member.summary>;

#endif // DX_INTRINSIC_BASE_TD
