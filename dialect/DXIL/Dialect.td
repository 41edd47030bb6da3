// The dxil dialect with its types and attributes. Its ops are in
// Instructions.td and Operations.td.

#ifndef DXIL_DIALECT_TD
#define DXIL_DIALECT_TD

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/OpBase.td"

def DXIL_Dialect : Dialect {
  let name = "dxil";
  let cppNamespace = "::mlir::dxil";
  let summary = "The IR that Microsoft's DXIL validator accepts";
  let description = [{
    The `dxil` dialect has the LLVM 3.7 instructions that DXIL allows, typed
    pointers, one op for each `dx.op` operation, resources and entry points.
    A module of these ops that verifies is legal for its `dxil.target`, and a
    verifier error ends with the name of the validator's rule.
  }];
  let dependentDialects = ["::mlir::LLVM::LLVMDialect"];
  let useDefaultAttributePrinterParser = 1;
  let useDefaultTypePrinterParser = 1;
  let hasConstantMaterializer = 1;
  let hasOperationAttrVerify = 1;
  let extraClassDeclaration = [{
  private:
    void addInstructions();
    void addDxOperations();

  public:
  }];
}

class DXIL_Op<string mnemonic, list<Trait> traits = []>
    : Op<DXIL_Dialect, mnemonic, traits>;

//===- Types --------------------------------------------------------------===//

class DXIL_Type<string name, string keyword> : TypeDef<DXIL_Dialect, name> {
  let mnemonic = keyword;
}

def DXIL_Pointer : DXIL_Type<"Pointer", "ptr"> {
  let summary = "typed pointer";
  let description = [{
    `!dxil.ptr<f32, 3>` points to a `float` in address space 3, which is
    `groupshared` memory. The default space, 0, is private to a thread.
  }];
  let parameters = (ins "::mlir::Type":$pointee,
                        DefaultValuedParameter<"unsigned", "0">:$addressSpace);
  let builders = [
    TypeBuilderWithInferredContext<(ins "::mlir::Type":$pointee,
                                        CArg<"unsigned", "0">:$addressSpace), [{
      return $_get(pointee.getContext(), pointee, addressSpace);
    }]>
  ];
  let assemblyFormat = "`<` $pointee (`,` $addressSpace^)? `>`";
}

def DXIL_Array : DXIL_Type<"Array", "array"> {
  let summary = "array";
  let description = "`!dxil.array<4 x i32>` exists only in memory.";
  let parameters = (ins "uint64_t":$size, "::mlir::Type":$elementType);
  let builders = [
    TypeBuilderWithInferredContext<(ins "uint64_t":$size,
                                        "::mlir::Type":$elementType), [{
      return $_get(elementType.getContext(), size, elementType);
    }]>
  ];
  let assemblyFormat = "`<` $size `x` $elementType `>`";
}

def DXIL_Handle : DXIL_Type<"Handle", "handle"> {
  let summary = "resource handle";
  let description = "A handle goes straight from its creation to its uses.";
}

def DXIL_Struct : DXIL_Type<"Struct", "struct"> {
  let summary = "named struct";
  let description = [{
    No value has this type. It describes the structs of the encoded module,
    such as `dx.types.ResRet.f32`, whose fields are an op's several results.
  }];
  let parameters = (ins StringRefParameter<>:$structName,
                        ArrayRefParameter<"::mlir::Type">:$fields);
  let assemblyFormat = "`<` $structName `,` $fields `>`";
}

//===- Attributes ---------------------------------------------------------===//

def DXIL_TargetAttr : AttrDef<DXIL_Dialect, "Target"> {
  let mnemonic = "target";
  let summary = "What a module is compiled for";
  let description = [{
    The module's `dxil.target`: its profile, the validator version that picks
    the container's formats, and whether 16-bit types are native.

    ```mlir
    #dxil.target<cs_6_2, validator_1_8, native_16bit>
    ```
  }];
  let parameters = (ins "::llvm::Triple::EnvironmentType":$stage,
                        "unsigned":$minor, "unsigned":$validatorMinor,
                        "bool":$native16BitTypes);
  let hasCustomAssemblyFormat = 1;
}

#endif // DXIL_DIALECT_TD
