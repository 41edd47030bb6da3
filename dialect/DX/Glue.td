// Ops that exist only between stages.

#ifndef DX_GLUE_TD
#define DX_GLUE_TD

include "dialect/DX/Dialect.td"

class DX_GlueOp<string mnemonic, list<Trait> traits = []>
    : DX_Op<mnemonic, traits # [Pure, DX_GlueTrait]>;

//===- Integers -----------------------------------------------------------===//

def DX_AnyExtOp : DX_GlueOp<"anyext"> {
  let summary = "Widens an integer, with any value in the new bits";
  let arguments = (ins AnySignlessInteger:$value);
  let results = (outs AnySignlessInteger:$result);
  let hasVerifier = 1;
}

def DX_PairOp : DX_GlueOp<"pair", [SameTypeOperands]> {
  let summary = "An integer made of its two halves";
  let arguments = (ins AnySignlessInteger:$low, AnySignlessInteger:$high);
  let results = (outs AnySignlessInteger:$result);
  let hasVerifier = 1;
}

class DX_HalfOp<string half> : DX_GlueOp<half> {
  let summary = "The " # half # " half of an integer";
  let arguments = (ins AnySignlessInteger:$value);
  let results = (outs AnySignlessInteger:$result);
  let hasVerifier = 1;
}
def DX_LowOp : DX_HalfOp<"low">;
def DX_HighOp : DX_HalfOp<"high">;

def DX_MulHighOp : DX_Op<"mul_high", [Pure, SameOperandsAndResultType]> {
  let summary = "The high half of the full product of two unsigned integers";
  let arguments = (ins AnySignlessInteger:$lhs, AnySignlessInteger:$rhs);
  let results = (outs AnySignlessInteger:$result);
}

//===- Vectors and aggregates ---------------------------------------------===//

def DX_LanesOp : DX_GlueOp<"lanes"> {
  let summary = "A vector made of its lanes";
  let arguments = (ins Variadic<AnyType>:$lanes);
  let results = (outs FixedVectorOfRank<[1]>:$result);
  let hasVerifier = 1;
}

def DX_FieldsOp : DX_GlueOp<"fields"> {
  let summary = "A struct or an array made of its fields";
  let arguments = (ins Variadic<AnyType>:$fields);
  let results = (outs LLVM_AnyAggregate:$result);
  let hasVerifier = 1;
}

//===- Memory -------------------------------------------------------------===//

def DX_CoerceOp : DX_GlueOp<"coerce"> {
  let summary = "What a load would read, `offset` bytes into a stored value";
  let arguments = (ins AnyType:$value, I64Attr:$offset);
  let results = (outs AnyType:$result);
}

def DX_RepeatByteOp : DX_GlueOp<"repeat_byte"> {
  let summary = "What a load would read from memory filled with one byte";
  let arguments = (ins I8:$byte);
  let results = (outs AnyType:$result);
}

def DX_ReadOp : DX_Op<"read", [DeclareOpInterfaceMethods<MemoryEffectsOpInterface>]> {
  let summary = "Loads a scalar from any byte offset of an array of `i32`";
  let description = [{
    The offset is a multiple of `align`, and the array has `words` elements.
    The attribute `dx.volatile` makes this op, or a `dx.write`, volatile.
  }];
  let arguments = (ins LLVM_AnyPointer:$array, I32:$offset, I32Attr:$align,
                       I32Attr:$words);
  let results = (outs AnyTypeOf<[AnySignlessInteger, AnyFloat]>:$result);
}

def DX_WriteOp : DX_Op<"write", [MemoryEffects<[MemRead, MemWrite]>]> {
  let summary = "Stores a scalar at any byte offset of an array of `i32`";
  let arguments = (ins AnyTypeOf<[AnySignlessInteger, AnyFloat]>:$value,
                       LLVM_AnyPointer:$array, I32:$offset, I32Attr:$align,
                       I32Attr:$words);
}

//===- Control flow -------------------------------------------------------===//

// A rule makes these like any op, and they become blocks once it is at rest.
class DX_BodyOp<string mnemonic> : DX_Op<mnemonic, [RecursiveMemoryEffects]> {
  let arguments = (ins I1:$enter, Variadic<AnyType>:$initial);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = "operands $body attr-dict `:` functional-type(operands, results)";
  let hasRegionVerifier = 1;
}

def DX_RepeatOp : DX_BodyOp<"repeat"> {
  let summary = "A loop that carries values, entered if `enter` is true";
  let description = "The results are the last values that were carried.";
}
def DX_WhileOp : DX_Op<"while", [Pure, Terminator, HasParent<"RepeatOp">]> {
  let summary = "Ends a turn of a loop, with the values for the next";
  let arguments = (ins I1:$again, Variadic<AnyType>:$values);
}

def DX_WhenOp : DX_BodyOp<"when"> {
  let summary = "A body that runs if `enter` is true";
  let description = "The results are what the body yields, or else `initial`.";
}
def DX_YieldOp : DX_Op<"yield", [Pure, Terminator, HasParent<"WhenOp">]> {
  let summary = "Ends the body of a `dx.when`, with its results";
  let arguments = (ins Variadic<AnyType>:$values);
}

//===- Pointers -----------------------------------------------------------===//

def DX_PointerCastOp : DX_GlueOp<"pointer_cast", [SameOperandsAndResultType]> {
  let summary = "The same address, as a pointer to another type";
  let description = "LLVM output shows it as `bitcast ptr %p to ptr`.";
  let arguments = (ins LLVM_AnyPointer:$pointer, TypeAttr:$pointee);
  let results = (outs LLVM_AnyPointer:$result);
  let assemblyFormat = "$pointer `to` $pointee attr-dict `:` qualified(type($result))";
}

def DX_OpaqueOp : DX_GlueOp<"opaque"> {
  let summary = "A typed pointer, for the users that are not yet selected";
  let arguments = (ins AnyType:$typed);
  let results = (outs LLVM_AnyPointer:$result);
}

//===- Handles ------------------------------------------------------------===//

def DX_LoadHandleOp : DX_Op<"load_handle"> {
  let summary = "A load of a handle, which `llvm.load` cannot express";
  let arguments = (ins Arg<LLVM_AnyPointer, "", [MemRead]>:$address);
  let results = (outs LLVM_AnyTargetExt:$handle);
}

def DX_StoreHandleOp : DX_Op<"store_handle"> {
  let summary = "A store of a handle, which `llvm.store` cannot express";
  let arguments = (ins LLVM_AnyTargetExt:$handle,
                       Arg<LLVM_AnyPointer, "", [MemWrite]>:$address);
}

#endif // DX_GLUE_TD
