// The form of an instruction's record: its twin in LLVM, its flags and its
// bitcode. Selection, export and the writer all follow from these.

#ifndef DXIL_INSTRUCTION_FORM_TD
#define DXIL_INSTRUCTION_FORM_TD

include "dialect/DXIL/Dialect.td"
include "dialect/DXIL/Interfaces.td"
include "dialect/DXIL/Scalars.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def DXIL_Condition : DXIL_Scalars<[DXIL_I1], 1, "Bitcode.Valid">;
def DXIL_Integer
    : DXIL_Scalars<!listconcat([DXIL_I1], DXIL_Integers), 1, "Types.I8, Types.IntWidth">;
def DXIL_Float : DXIL_Scalars<DXIL_Floats, 1, "Types.Defined">;
def DXIL_Value : DXIL_Scalars<!listconcat([DXIL_I1], DXIL_Numbers), 1,
                              "Types.I8, Types.IntWidth, Types.Defined">;
def DXIL_Vector : Type<
    CPred<"::mlir::dxil::isVectorOf($_self, ::mlir::dxil::AnyKind)">,
    "vector of a DXIL scalar [Types.Defined]", "::mlir::VectorType">;
def DXIL_Address : Type<CPred<"::mlir::dxil::isPointerToMemory($_self)">,
    "pointer to a DXIL scalar, a vector, a struct or an array "
    # "[Types.I8, Types.NoMultiDim, Types.NoPtrToPtr]">;
// Only loads, stores, calls and choices take a struct or an opaque value.
def DXIL_Held : Type<CPred<"::mlir::dxil::isStorable($_self)">, DXIL_Value.summary>;
def DXIL_ValueOrAddress : Type<Or<[DXIL_Held.predicate, DXIL_Address.predicate]>,
    "DXIL scalar, vector or pointer [Types.I8, Types.IntWidth, Types.Defined]">;

def DXIL_Alignment : ConfinedAttr<I64Attr, [IntPowerOf2, IntMaxValue<536870912>]>;

class DXIL_LanesOfI1<string from, string to> : TypesMatchWith<
    "`" # to # "` has an i1 for each lane of `" # from # "`", from, to,
    "::mlir::dxil::getWithShapeOf($_self, "
    # "::mlir::IntegerType::get($_self.getContext(), 1))">;

// `instruction` is a name in `llvm::Instruction`, `record` ends the name of a
// `FUNC_CODE_INST_*`, and each of `flags` is a unit attribute.
class DXIL_Instruction<string instruction, string record, string brief,
                       list<Trait> traits = [], list<string> flags = [],
                       string mnemonic = !tolower(instruction)>
    : DXIL_Op<mnemonic, [DXIL_InstructionInterface] # traits> {
  // The record of the `llvm` op that selection turns into this one.
  string twin = "LLVM_" # instruction # "Op";
  string subcode = "0";
  string flagSyntax =
      !interleave(!foreach(flag, flags, "(`" # flag # "` $" # flag # "^)? "), "");

  let summary = brief;
  let extraClassDeclaration = [{
    static ::mlir::dxil::InstructionRecord getRecord();
    ::mlir::dxil::InstructionFlags getInstructionFlags();
  }];
  let extraClassDefinition =
      "InstructionRecord $cppClass::getRecord() {\n"
      # "  return {llvm::Instruction::" # instruction
      # ", llvm::bitc::FUNC_CODE_INST_" # record # ", " # subcode # "};\n}\n"
      # "InstructionFlags $cppClass::getInstructionFlags() {\n  return {"
      # !interleave(!foreach(flag, flags, "." # flag # " = getProperties()."
                                          # flag # " != nullptr"), ", ")
      # "};\n}";
}

class DXIL_BinaryOp<string instruction, string binop, Type type,
                    list<string> flags, string brief>
    : DXIL_Instruction<instruction, "BINOP", brief,
                       [NoMemoryEffect, SameOperandsAndResultType], flags> {
  let subcode = "llvm::bitc::BINOP_" # binop;
  let arguments = !con((ins type:$lhs, type:$rhs),
                       !dag(ins, !listsplat(UnitAttr, !size(flags)), flags));
  let results = (outs type:$result);
  let assemblyFormat = flagSyntax # "$lhs `,` $rhs attr-dict `:` type($result)";
}

class DXIL_PlainOp<string instruction, string binop, string brief>
    : DXIL_BinaryOp<instruction, binop, DXIL_Integer, [], brief>;
class DXIL_WrappingOp<string instruction, string binop, string brief>
    : DXIL_BinaryOp<instruction, binop, DXIL_Integer, ["nuw", "nsw"], brief>;
class DXIL_ExactOp<string instruction, string binop, string brief>
    : DXIL_BinaryOp<instruction, binop, DXIL_Integer, ["exact"], brief>;
// Without `fast`, the op is precise.
class DXIL_FloatOp<string instruction, string binop, string brief>
    : DXIL_BinaryOp<instruction, binop, DXIL_Float, ["fast"], brief>;

def DXIL_ValidCast : PredOpTrait<
    "this cast leads from its operand's type to its result's [Bitcode.Valid]",
    CPred<"::mlir::dxil::isValidCast(getRecord().opcode, getOperand().getType(), "
          # "getResult().getType())">>;

class DXIL_CastOp<string instruction, Type from, Type to, string brief>
    : DXIL_Instruction<instruction, "CAST", brief, [Pure, DXIL_ValidCast]> {
  Type source = from;
  Type target = to;
  let subcode = "llvm::bitc::CAST_" # !toupper(instruction);
  let arguments = (ins from:$value);
  let results = (outs to:$result);
  let assemblyFormat = "$value attr-dict `:` type($value) `to` type($result)";
}

#endif // DXIL_INSTRUCTION_FORM_TD
