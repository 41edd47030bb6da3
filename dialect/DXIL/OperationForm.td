// The form of a `dx.op` record. Its syntax, constraints, effects, encoding and
// reference entry all follow from the few facts that a record states.

#ifndef DXIL_OPERATION_FORM_TD
#define DXIL_OPERATION_FORM_TD

include "dialect/DXIL/Dialect.td"
include "dialect/DXIL/Enums.td"
include "dialect/DXIL/Interfaces.td"
include "dialect/DXIL/Scalars.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

//===- Overloads ----------------------------------------------------------===//

// In a signature: the overload, and i1 or i32 with as many lanes as it has.
def DXIL_T : Type<CPred<"true">, "the overload">;
class DXIL_LikeT<I element>
    : Type<CPred<"true">, element.summary # " with the overload's lanes"> {
  I scalar = element;
}
def DXIL_I1LikeT : DXIL_LikeT<I1>;
def DXIL_I32LikeT : DXIL_LikeT<I32>;

class DXIL_Overloads<list<DXIL_Scalar> scalars, bit vectors = 0>
    : DXIL_Scalars<scalars, vectors, "Instr.Oload">;
// The function's name ends with that of the struct.
def DXIL_StructAddress : Type<CPred<"::mlir::dxil::isPointerToStruct($_self)">,
                              "pointer to a struct [Instr.Oload]">;
def DXIL_NoOverload : DXIL_Overloads<[]>;

//===- Effects ------------------------------------------------------------===//

class DXIL_Effects<string functionAttribute, list<Trait> opTraits,
                   string seenLanes = "Own"> {
  string attribute = functionAttribute;
  list<Trait> traits = opTraits;
  string lanes = seenLanes;
}
defvar DXIL_MemRead = MemoryEffects<[MemRead]>;
defvar DXIL_MemReadWrite = MemoryEffects<[MemRead, MemWrite]>;

def DXIL_Pure : DXIL_Effects<"readnone", [Pure]>;
// Reads only what no shader can change.
def DXIL_ReadsConstants : DXIL_Effects<"readonly", [NoMemoryEffect]>;
def DXIL_Reads : DXIL_Effects<"readonly", [DXIL_MemRead]>;
def DXIL_Writes : DXIL_Effects<"", [MemoryEffects<[MemWrite]>]>;
def DXIL_Updates : DXIL_Effects<"", [DXIL_MemReadWrite]>;
def DXIL_NeverReturns : DXIL_Effects<"noreturn", [DXIL_MemReadWrite]>;
def DXIL_Synchronizes
    : DXIL_Effects<"noduplicate", [DXIL_MemReadWrite, DXIL_Convergent]>;
// The set of active lanes counts as memory that is read. So an unused op goes,
// but none is hoisted, or merged with one in another block.
class DXIL_AcrossLanes<string attribute, string lanes>
    : DXIL_Effects<attribute, [DXIL_MemRead, DXIL_Convergent], lanes>;
def DXIL_Wave : DXIL_AcrossLanes<"", "Wave">;
def DXIL_Derives : DXIL_AcrossLanes<"readnone", "Derivative">;
def DXIL_ReadsAndDerives : DXIL_AcrossLanes<"readonly", "Derivative">;

//===- Stages -------------------------------------------------------------===//

class DXIL_Stages<string text, list<int> numbers> {
  string summary = text;
  int mask = !foldl(0, numbers, all, number, !or(all, !shl(1, number)));
}
def DXIL_AnyStage : DXIL_Stages<"any stage", !range(16)>;
def DXIL_PixelStage : DXIL_Stages<"pixel shaders", [0]>;
def DXIL_GroupStages
    : DXIL_Stages<"compute, mesh, amplification and node shaders",
                  [5, 13, 14, 15]>;
def DXIL_NodeStage : DXIL_Stages<"nodes", [15]>;
def DXIL_QuadStages
    : DXIL_Stages<"library functions and pixel, compute, mesh, amplification "
                  # "and node shaders", [0, 5, 6, 13, 14, 15]>;

//===- The record ---------------------------------------------------------===//

// The names in a signature, by what they stand for.
class DXIL_Names<dag signature> {
  defvar all = !range(!size(signature));
  list<string> overloaded = !foreach(i,
      !filter(i, all, !eq(!getdagarg<Constraint>(signature, i), DXIL_T)),
      !getdagname(signature, i));
  list<int> shaped =
      !filter(i, all, !isa<DXIL_LikeT>(!getdagarg<Constraint>(signature, i)));
  list<string> operands = !foreach(i,
      !filter(i, all, !not(!isa<Attr>(!getdagarg<Constraint>(signature, i)))),
      !getdagname(signature, i));
  list<string> attributes = !foreach(i,
      !filter(i, all, !isa<Attr>(!getdagarg<Constraint>(signature, i))),
      !getdagname(signature, i));
  list<string> quoted = !foreach(i, all,
      !if(!isa<Attr>(!getdagarg<Constraint>(signature, i)),
          "\"" # !getdagname(signature, i) # "\"", "\"\""));
}

// Ties the types of a signature to its overload.
class DXIL_TypeTraits<dag params, dag outputs> {
  defvar same = DXIL_Names<params>.overloaded # DXIL_Names<outputs>.overloaded;
  list<Trait> traits = !listconcat(
      !if(!gt(!size(same), 1), [AllTypesMatch<same>], []<Trait>),
      !foreach(i, DXIL_Names<outputs>.shaped,
          !cast<Trait>(TypesMatchWith<"the result has the overload's lanes",
              !head(same # [""]), !getdagname(outputs, i),
              "::mlir::dxil::getWithShapeOf($_self, ::mlir::IntegerType::get("
              # "$_self.getContext(), "
              # !getdagarg<DXIL_LikeT>(outputs, i).scalar.bitwidth # "))">)));
}

// `params` are DXIL's arguments after the opcode; those that must be constants
// are attributes. `outputs` are the result, or the fields of `resultStruct`.
class DXIL_Operation<string mnemonic, int opcode, string className,
                     Type overloads, DXIL_Effects effects, dag params,
                     dag outputs, string brief, list<Trait> traits = []>
    : DXIL_Op<mnemonic, [DXIL_OperationInterface] # effects.traits # traits
                        # DXIL_TypeTraits<params, outputs>.traits> {
  // The x of the lowest shader model 6.x, and the same for a library, where
  // the linker may translate the operation.
  int minor = 0;
  int linkedMinor = minor;
  DXIL_Stages stages = DXIL_AnyStage;
  string resultStruct = "";
  string argumentStruct = "";
  string details = "";

  defvar inputs = DXIL_Names<params>;
  defvar overloaded = inputs.overloaded # DXIL_Names<outputs>.overloaded;
  defvar witness = !head(overloaded # [""]);
  defvar position = !head(!filter(i, !range(inputs.operands),
                                  !eq(inputs.operands[i], witness)) # [0]);
  string overloadCode = !cond(
      !empty(overloaded): "{}",
      !empty(inputs.overloaded): "getOperation()->getResult(0).getType()",
      true: "getOperation()->getOperand(" # position # ").getType()");

  let summary = brief;
  let description = "`dx.op." # className # "`, opcode " # opcode
      # ", from shader model 6." # minor # ", in " # stages.summary # "."
      # !if(!empty(details), "", "\n\n" # details);
  let arguments = !foreach(param, params, !subst(DXIL_T, overloads, param));
  let results = !foreach(output, outputs, !subst(DXIL_T, overloads, output));
  let assemblyFormat =
      !interleave(!foreach(name, inputs.operands, "$" # name), " `,` ")
      # !interleave(!foreach(name, inputs.attributes,
                             " `" # name # "` `(` $" # name # " `)`"), "")
      # " attr-dict"
      # !if(!empty(overloaded), "", " `:` type($" # witness # ")");

  let extraClassDeclaration = [{
    static const ::mlir::dxil::OperationRecord &getRecord();
    ::mlir::Type getOverload();
  }];
  let extraClassDefinition =
      "::mlir::Type $cppClass::getOverload() { return " # overloadCode # "; }\n"
      # "const OperationRecord &$cppClass::getRecord() {\n"
      # "  static constexpr std::array<llvm::StringLiteral, " # !size(params)
      # "> kArguments = {" # !interleave(inputs.quoted, ", ") # "};\n"
      # "  static constexpr OperationRecord kRecord = {" # opcode # ", \""
      # className # "\", \"" # effects.attribute # "\", \"" # resultStruct
      # "\", kArguments, " # minor # ", " # linkedMinor # ", " # stages.mask
      # ", OperationRecord::Lanes::" # effects.lanes # ", \"" # argumentStruct # "\"};\n"
      # "  return kRecord;\n}";
}

// One that gives a scalar, whose type ends the function's name.
class DXIL_Query<string mnemonic, int opcode, string className, Type type, string brief,
                 dag params = (ins), DXIL_Effects effects = DXIL_Pure>
    : DXIL_Operation<mnemonic, opcode, className, DXIL_NoOverload, effects, params,
                     (outs type:$result), brief> {
  let overloadCode = "getType()";
}
// One that changes what only other operations see.
class DXIL_Command<string mnemonic, int opcode, string className, dag params, string brief,
                   dag outputs = (outs), Type overloads = DXIL_NoOverload>
    : DXIL_Operation<mnemonic, opcode, className, overloads, DXIL_Updates, params, outputs, brief>;

#endif // DXIL_OPERATION_FORM_TD
