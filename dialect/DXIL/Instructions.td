// The LLVM instructions that DXIL allows.

#ifndef DXIL_INSTRUCTIONS_TD
#define DXIL_INSTRUCTIONS_TD

include "dialect/DXIL/InstructionForm.td"
include "dialect/DXIL/Symbols.td"
include "mlir/Dialect/LLVMIR/LLVMAttrDefs.td"
include "mlir/Dialect/LLVMIR/LLVMEnums.td"
include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"

//===- Values that are no instruction -------------------------------------===//

def DXIL_ConstantOp : DXIL_Op<"constant",
    [Pure, ConstantLike, AllTypesMatch<["value", "result"]>]> {
  let summary = "A constant scalar or vector";
  let arguments = (ins TypedAttrInterface:$value);
  let results = (outs DXIL_Value:$result);
  let assemblyFormat = "attr-dict $value";
  let hasFolder = 1;
  let hasVerifier = 1;
}

def DXIL_UndefOp : DXIL_Op<"undef", [Pure]> {
  let summary = "Stands for an argument or a lane that nothing reads";
  let results = (outs DXIL_ValueOrAddress:$result);
  let assemblyFormat = "attr-dict `:` type($result)";
}

def DXIL_AggregateOp : DXIL_Op<"aggregate", [Pure]> {
  let summary = "A constant struct or array, or a vector with undefined lanes";
  let description = "The value is spelled as that of a `dxil.global`.";
  let arguments = (ins AnyAttr:$value);
  let results = (outs DXIL_Held:$result);
  let assemblyFormat = "`(` $value `)` attr-dict `:` type($result)";
  let hasVerifier = 1;
}

def DXIL_AddressOfOp : DXIL_Op<"addressof", [Pure]> {
  let summary = "The address of a `dxil.global`, or of a library's `dxil.resource`";
  let arguments = (ins FlatSymbolRefAttr:$global);
  let results = (outs DXIL_Address:$result);
  let assemblyFormat = "$global attr-dict `:` type($result)";
}

//===- Arithmetic ---------------------------------------------------------===//

def DXIL_AddOp : DXIL_WrappingOp<"Add", "ADD", "Integer sum">;
def DXIL_SubOp : DXIL_WrappingOp<"Sub", "SUB", "Integer difference">;
def DXIL_MulOp : DXIL_WrappingOp<"Mul", "MUL", "Integer product">;
def DXIL_ShlOp : DXIL_WrappingOp<"Shl", "SHL", "Shift left">;
def DXIL_UDivOp : DXIL_ExactOp<"UDiv", "UDIV", "Unsigned quotient">;
def DXIL_SDivOp : DXIL_ExactOp<"SDiv", "SDIV", "Signed quotient">;
def DXIL_LShrOp : DXIL_ExactOp<"LShr", "LSHR", "Shift right, filling with zeros">;
def DXIL_AShrOp : DXIL_ExactOp<"AShr", "ASHR", "Shift right, filling with the sign">;
def DXIL_URemOp : DXIL_PlainOp<"URem", "UREM", "Unsigned remainder">;
def DXIL_SRemOp : DXIL_PlainOp<"SRem", "SREM", "Signed remainder">;
def DXIL_AndOp : DXIL_PlainOp<"And", "AND", "Bitwise and">;
def DXIL_OrOp : DXIL_PlainOp<"Or", "OR", "Bitwise or">;
def DXIL_XorOp : DXIL_PlainOp<"Xor", "XOR", "Bitwise exclusive or"> {
  let twin = "LLVM_XOrOp";
}

def DXIL_FAddOp : DXIL_FloatOp<"FAdd", "ADD", "Floating-point sum">;
def DXIL_FSubOp : DXIL_FloatOp<"FSub", "SUB", "Floating-point difference">;
def DXIL_FMulOp : DXIL_FloatOp<"FMul", "MUL", "Floating-point product">;
def DXIL_FDivOp : DXIL_FloatOp<"FDiv", "SDIV", "Floating-point quotient">;
def DXIL_FRemOp : DXIL_FloatOp<"FRem", "SREM", "Floating-point remainder">;

class DXIL_CompareOp<string instruction, string brief, list<string> flags = []>
    : DXIL_Instruction<instruction, "CMP2", brief,
          [Pure, SameTypeOperands, DXIL_LanesOfI1<"lhs", "result">], flags> {
  let results = (outs DXIL_Condition:$result);
  let assemblyFormat = flagSyntax # "$predicate $lhs `,` $rhs attr-dict `:` type($lhs)";
}

def DXIL_ICmpOp : DXIL_CompareOp<"ICmp", "Integer comparison"> {
  let arguments = (ins ICmpPredicate:$predicate, DXIL_Integer:$lhs,
                       DXIL_Integer:$rhs);
}

def DXIL_FCmpOp : DXIL_CompareOp<"FCmp", "Floating-point comparison", ["fast"]> {
  let arguments = (ins FCmpPredicate:$predicate, DXIL_Float:$lhs,
                       DXIL_Float:$rhs, UnitAttr:$fast);
}

def DXIL_SelectOp : DXIL_Instruction<"Select", "VSELECT", "One of two values",
    [Pure, AllTypesMatch<["trueValue", "falseValue", "result"]>]> {
  let arguments = (ins DXIL_Condition:$condition, DXIL_ValueOrAddress:$trueValue,
                       DXIL_ValueOrAddress:$falseValue);
  let results = (outs DXIL_ValueOrAddress:$result);
  let assemblyFormat = "operands attr-dict `:` type($condition) `,` type($result)";
  let hasVerifier = 1;
}

//===- Casts --------------------------------------------------------------===//

def DXIL_TruncOp : DXIL_CastOp<"Trunc", DXIL_Integer, DXIL_Integer, "Drops high bits">;
def DXIL_ZExtOp : DXIL_CastOp<"ZExt", DXIL_Integer, DXIL_Integer, "Widens with zeros">;
def DXIL_SExtOp : DXIL_CastOp<"SExt", DXIL_Integer, DXIL_Integer, "Widens with the sign">;
def DXIL_FPToUIOp : DXIL_CastOp<"FPToUI", DXIL_Float, DXIL_Integer, "Float to unsigned integer">;
def DXIL_FPToSIOp : DXIL_CastOp<"FPToSI", DXIL_Float, DXIL_Integer, "Float to signed integer">;
def DXIL_UIToFPOp : DXIL_CastOp<"UIToFP", DXIL_Integer, DXIL_Float, "Unsigned integer to float">;
def DXIL_SIToFPOp : DXIL_CastOp<"SIToFP", DXIL_Integer, DXIL_Float, "Signed integer to float">;
def DXIL_FPTruncOp : DXIL_CastOp<"FPTrunc", DXIL_Float, DXIL_Float, "Rounds to a narrower float">;
def DXIL_FPExtOp : DXIL_CastOp<"FPExt", DXIL_Float, DXIL_Float, "Widens a float">;
def DXIL_BitcastOp : DXIL_CastOp<"BitCast", DXIL_ValueOrAddress, DXIL_ValueOrAddress,
    "The same bits as another type, or the same address with another pointee"> {
  let twin = "LLVM_BitcastOp";
}
def DXIL_AddrSpaceCastOp : DXIL_CastOp<"AddrSpaceCast", DXIL_Address, DXIL_Address,
    "The same address in or out of the generic address space">;

def DXIL_ExtractValueOp : DXIL_Instruction<"ExtractValue", "EXTRACTVAL",
    "One of an op's several results, taken out once more",
    [Pure, SameOperandsAndResultType]> {
  let description = [{
    The writer takes each used result out of DXIL's struct by itself. This op
    keeps the repeated and the unused extractions of a container that was read.
  }];
  let arguments = (ins DXIL_Value:$field);
  let results = (outs DXIL_Value:$result);
  let assemblyFormat = "$field attr-dict `:` type($result)";
  let hasVerifier = 1;
}

//===- Vectors ------------------------------------------------------------===//

class DXIL_LaneOf<string lane> : TypesMatchWith<
    "the lane has the vector's element type", "vector", lane,
    "::mlir::getElementTypeOrSelf($_self)">;

// Its type is spelled only if it is not i32.
def DXIL_LaneIndex : DXIL_Scalars<[DXIL_I32, DXIL_I64], 0, "Bitcode.Valid">;

def DXIL_ExtractElementOp : DXIL_Instruction<"ExtractElement", "EXTRACTELT",
    "One lane of a vector", [Pure, DXIL_LaneOf<"result">]> {
  let arguments = (ins DXIL_Vector:$vector, DXIL_LaneIndex:$index);
  let results = (outs DXIL_Value:$result);
  let assemblyFormat = "$vector `[` $index `` custom<IndexType>(type($index)) `]` attr-dict `:` type($vector)";
}

def DXIL_InsertElementOp : DXIL_Instruction<"InsertElement", "INSERTELT",
    "A vector with one lane replaced",
    [Pure, DXIL_LaneOf<"value">, AllTypesMatch<["vector", "result"]>]> {
  let arguments = (ins DXIL_Vector:$vector, DXIL_Value:$value, DXIL_LaneIndex:$index);
  let results = (outs DXIL_Vector:$result);
  let assemblyFormat =
      "$value `,` $vector `[` $index `` custom<IndexType>(type($index)) `]` attr-dict `:` type($vector)";
}

def DXIL_ShuffleVectorOp : DXIL_Instruction<"ShuffleVector", "SHUFFLEVEC",
    "Chosen lanes of two vectors", [Pure, SameTypeOperands]> {
  let description = "A lane of -1 is undefined.";
  let arguments = (ins DXIL_Vector:$first, DXIL_Vector:$second,
                       DenseI32ArrayAttr:$mask);
  let results = (outs DXIL_Vector:$result);
  let assemblyFormat =
      "$first `,` $second $mask attr-dict `:` type($first) `to` type($result)";
  let hasVerifier = 1;
}

//===- Memory -------------------------------------------------------------===//

class DXIL_PointeeIs<string value> : TypesMatchWith<
    "the address points to the type of `" # value # "`", "address", value,
    "::mlir::dxil::getPointeeOrSelf($_self)">;

class DXIL_AlignSyntax { string text = "(`align` $alignment^)? attr-dict "; }

def DXIL_AllocaOp : DXIL_Instruction<"Alloca", "ALLOCA",
    "Memory that lasts until the function returns"> {
  let arguments = (ins OptionalAttr<DXIL_Alignment>:$alignment);
  let results = (outs Res<DXIL_Address, "",
                          [MemAlloc<AutomaticAllocationScopeResource>]>:$result);
  let assemblyFormat = DXIL_AlignSyntax<>.text # "`:` type($result)";
  let hasVerifier = 1;
}

def DXIL_GetElementPtrOp : DXIL_Instruction<"GetElementPtr", "GEP",
    "The address of an element", [Pure]> {
  let arguments = (ins DXIL_Address:$base, Variadic<I32>:$indices,
                       UnitAttr:$inbounds);
  let results = (outs DXIL_Address:$result);
  let assemblyFormat = [{
    (`inbounds` $inbounds^)? $base `[` $indices `]` attr-dict `:` type($base)
    `to` type($result)
  }];
  let hasVerifier = 1;
}

def DXIL_LoadOp : DXIL_Instruction<"Load", "LOAD", "Reads memory",
    [DXIL_PointeeIs<"result">,
     DeclareOpInterfaceMethods<MemoryEffectsOpInterface>]> {
  let arguments = (ins DXIL_Address:$address,
                       OptionalAttr<DXIL_Alignment>:$alignment,
                       UnitAttr:$isVolatile);
  let results = (outs DXIL_Held:$result);
  let assemblyFormat = "(`volatile` $isVolatile^)? $address " # DXIL_AlignSyntax<>.text
                       # "`:` type($address)";
}

def DXIL_StoreOp : DXIL_Instruction<"Store", "STORE", "Writes memory",
    [DXIL_PointeeIs<"value">]> {
  let arguments = (ins DXIL_Held:$value,
                       Arg<DXIL_Address, "", [MemWrite]>:$address,
                       OptionalAttr<DXIL_Alignment>:$alignment,
                       UnitAttr:$isVolatile);
  let assemblyFormat = "(`volatile` $isVolatile^)? $value `,` $address "
                       # DXIL_AlignSyntax<>.text # "`:` type($address)";
}

def DXIL_AtomicValue : DXIL_Scalars<[DXIL_I32, DXIL_I64], 0, "Bitcode.Valid">;

def DXIL_AtomicRMWOp : DXIL_Instruction<"AtomicRMW", "ATOMICRMW_OLD",
    "Updates `groupshared` memory atomically, and gives its old value",
    [DXIL_PointeeIs<"value">, DXIL_PointeeIs<"result">]> {
  let description = "Atomic instructions are sequentially consistent.";
  let arguments = (ins AtomicBinOp:$kind,
                       Arg<DXIL_Address, "", [MemRead, MemWrite]>:$address,
                       DXIL_AtomicValue:$value);
  let results = (outs DXIL_AtomicValue:$result);
  let assemblyFormat = "$kind $address `,` $value attr-dict `:` type($address)";
  let hasVerifier = 1;
}

def DXIL_CmpXchgOp : DXIL_Instruction<"AtomicCmpXchg", "CMPXCHG",
    "Replaces an expected value in `groupshared` memory atomically",
    [DXIL_PointeeIs<"expected">, DXIL_PointeeIs<"value">, DXIL_PointeeIs<"old">],
    [], "cmpxchg"> {
  let arguments = (ins Arg<DXIL_Address, "", [MemRead, MemWrite]>:$address,
                       DXIL_AtomicValue:$expected, DXIL_AtomicValue:$value);
  let results = (outs DXIL_AtomicValue:$old, I1:$replaced);
  let assemblyFormat = "operands attr-dict `:` type($address)";
  let hasVerifier = 1;
}

//===- Control flow -------------------------------------------------------===//

class DXIL_Branch<string instruction, string record, string brief,
                  string mnemonic, list<Trait> traits = []>
    : DXIL_Instruction<instruction, record, brief,
          traits # [Terminator, Pure, DeclareOpInterfaceMethods<BranchOpInterface>],
          [], mnemonic>;

class DXIL_EdgeSyntax<string block, string values> {
  string text = " $" # block # " (`(` $" # values # "^ `:` type($" # values
                # ") `)`)? ";
}

def DXIL_BrOp : DXIL_Branch<"Br", "BR", "Jumps; block arguments are phis", "br"> {
  let arguments = (ins Variadic<AnyType>:$destOperands);
  let successors = (successor AnySuccessor:$dest);
  let assemblyFormat = DXIL_EdgeSyntax<"dest", "destOperands">.text # "attr-dict";
}

def DXIL_CondBrOp : DXIL_Branch<"Br", "BR", "Jumps one of two ways", "cond_br",
                                [AttrSizedOperandSegments]> {
  let arguments = (ins I1:$condition, Variadic<AnyType>:$trueOperands,
                       Variadic<AnyType>:$falseOperands);
  let successors = (successor AnySuccessor:$trueDest, AnySuccessor:$falseDest);
  let assemblyFormat = "$condition `,`"
      # DXIL_EdgeSyntax<"trueDest", "trueOperands">.text # "`,`"
      # DXIL_EdgeSyntax<"falseDest", "falseOperands">.text # "attr-dict";
}

def DXIL_SwitchOp : DXIL_Branch<"Switch", "SWITCH", "Jumps by an integer's value",
                                "switch", [AttrSizedOperandSegments]> {
  let arguments = (ins
    DXIL_Scalars<!listconcat([DXIL_I1], DXIL_Integers), 0, "Types.IntWidth">:$value,
    Variadic<AnyType>:$defaultOperands,
    VariadicOfVariadic<AnyType, "caseSegments">:$caseOperands,
    DenseI64ArrayAttr:$caseValues, DenseI32ArrayAttr:$caseSegments);
  let successors = (successor AnySuccessor:$defaultDest,
                              VariadicSuccessor<AnySuccessor>:$caseDests);
  let assemblyFormat = "$value `:` type($value) `,`"
      # DXIL_EdgeSyntax<"defaultDest", "defaultOperands">.text
      # "custom<Cases>($caseValues, $caseDests, $caseOperands, type($caseOperands))"
      # " attr-dict";
  let hasVerifier = 1;
}

def DXIL_ReturnOp : DXIL_Instruction<"Ret", "RET", "Leaves the function",
    [Terminator, Pure, HasParent<"FuncOp">], [], "return"> {
  let arguments = (ins Optional<DXIL_ValueOrAddress>:$value);
  let assemblyFormat = "attr-dict ($value^ `:` type($value))?";
  let hasVerifier = 1;
}

def DXIL_UnreachableOp : DXIL_Instruction<"Unreachable", "UNREACHABLE",
    "Follows an op that does not return", [Terminator]> {
  let assemblyFormat = "attr-dict";
}

def DXIL_CallOp : DXIL_Instruction<"Call", "CALL", "Calls a `dxil.func`"> {
  let arguments = (ins FlatSymbolRefAttr:$callee,
                       Variadic<DXIL_ValueOrAddress>:$arguments);
  let results = (outs Optional<DXIL_ValueOrAddress>:$result);
  let assemblyFormat =
      "$callee `(` $arguments `)` attr-dict `:` functional-type(operands, results)";
}

//===- Debug information --------------------------------------------------===//

// These reach LLVM and MLIR output, and a container's ILDB part.
class DXIL_DebugOp<string mnemonic, Type type, string brief> : DXIL_Op<mnemonic> {
  let summary = brief;
  let arguments = (ins type:$value, LLVM_DILocalVariableAttr:$variable,
                       LLVM_DIExpressionAttr:$expression);
  let assemblyFormat = "qualified($variable) qualified($expression) `=` $value "
                       # "attr-dict `:` type($value)";
}

def DXIL_DbgValueOp : DXIL_DebugOp<"dbg_value", DXIL_ValueOrAddress,
    "The value of a source variable from here on">;
def DXIL_DbgDeclareOp : DXIL_DebugOp<"dbg_declare", DXIL_Address,
    "The address of a source variable">;

def DXIL_DbgLabelOp : DXIL_Op<"dbg_label"> {
  let summary = "The place of a source label";
  let arguments = (ins LLVM_DILabelAttr:$label);
  let assemblyFormat = "qualified($label) attr-dict";
}

#endif // DXIL_INSTRUCTIONS_TD
