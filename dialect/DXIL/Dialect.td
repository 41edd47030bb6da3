// The dxil dialect with its types and attributes. Its ops are in
// Instructions.td, Operations.td and StageOperations.td.

#ifndef DXIL_DIALECT_TD
#define DXIL_DIALECT_TD

include "dialect/DXIL/Enums.td"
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
    void addStageOperations();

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

def DXIL_NodeHandle : DXIL_Type<"NodeHandle", "node"> {
  let summary = "handle of a node's output";
}

def DXIL_NodeRecordHandle : DXIL_Type<"NodeRecordHandle", "node_records"> {
  let summary = "handle of a node's records";
}

def DXIL_HitObject : DXIL_Type<"HitObject", "hit_object"> {
  let summary = "hit or miss of a ray, as a value";
}

def DXIL_Struct : DXIL_Type<"Struct", "struct"> {
  let summary = "named struct";
  let description = [{
    `!dxil.struct<"struct.Payload", f32, i32>` is in memory, or is loaded and
    stored whole; no op takes a value of it apart. The structs that DXIL's
    operations return are an op's several results instead.
  }];
  let parameters = (ins StringRefParameter<>:$structName,
                        OptionalArrayRefParameter<"::mlir::Type">:$fields);
  let assemblyFormat = "`<` $structName (`,` $fields^)? `>`";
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

class DXIL_Record<string name, string keyword> : AttrDef<DXIL_Dialect, name> {
  let mnemonic = keyword;
  let assemblyFormat = "`<` struct(params) `>`";
}
class DXIL_Number<int absent = 0, string type = "uint32_t">
    : DefaultValuedParameter<type, !cast<string>(absent)>;
class DXIL_Choice<EnumInfo cases, string absent> : EnumParameter<cases> {
  let defaultValue = cases.cppNamespace # "::" # cases.className # "::" # absent;
}
def DXIL_Switch : DefaultValuedParameter<"bool", "false">;

def DXIL_ElementAttr : DXIL_Record<"Element", "element"> {
  let summary = "An input or an output of a shader";
  let description = [{
    An element has a row for each of its semantic `indices`, and `columns`
    scalars in each. `row` and `column` say where it is packed; they are -1 for
    one that is not, such as a depth. Ops name an element by its position in
    its signature.

    ```mlir
    #dxil.element<name = "TEXCOORD", indices = [0], type = float32, columns = 2, row = 1, column = 0, interpolation = linear>
    ```
  }];
  let parameters = (ins StringRefParameter<>:$name,
                        "::mlir::DenseI32ArrayAttr":$indices,
                        EnumParameter<DXIL_ComponentType>:$type,
                        "uint32_t":$columns,
                        DXIL_Number<-1, "int32_t">:$row,
                        DXIL_Number<-1, "int32_t">:$column,
                        DXIL_Choice<DXIL_SystemValue, "None">:$system,
                        DXIL_Choice<DXIL_Interpolation, "None">:$interpolation,
                        DXIL_Number<>:$stream);
  let extraClassDeclaration = [{
    uint32_t getRows() const { return getIndices().size(); }
    bool isPacked() const { return getRow() >= 0; }
  }];
}

def DXIL_MemberAttr : DXIL_Record<"Member", "member"> {
  let summary = "A variable of a constant buffer, or a field of a struct";
  let description = [{
    It starts `offset` bytes into what holds it. It is a scalar of `type`, a
    vector of `columns` such scalars, a matrix that also has `rows`, or else
    the struct `structName` with `members`. With `extents`, it is an array of
    those. Only [reflection](reflection.md) reads it.

    ```mlir
    #dxil.member<name = "tints", offset = 16, type = float32, columns = 3, extents = [4]>
    ```
  }];
  let parameters = (ins StringRefParameter<>:$name, DXIL_Number<>:$offset,
                        OptionalParameter<"std::optional<ComponentType>">:$type,
                        DXIL_Number<>:$rows, DXIL_Number<>:$columns,
                        DXIL_Switch:$rowMajor,
                        OptionalParameter<"::mlir::DenseI32ArrayAttr">:$extents,
                        OptionalParameter<"::mlir::StringAttr">:$structName,
                        OptionalParameter<"::mlir::ArrayAttr">:$members);
  let genVerifyDecl = 1;
}

def DXIL_PropertiesAttr : DXIL_Record<"ResourceProperties", "properties"> {
  let summary = "What a handle says of its resource";
  let description = "The parameters are as in `dxil.resource`.";
  let parameters = (ins EnumParameter<DXIL_ResourceKind>:$kind,
                        DXIL_Switch:$uav,
                        OptionalParameter<"std::optional<ComponentType>">:$componentType,
                        DXIL_Number<>:$components, DXIL_Number<>:$samples,
                        DXIL_Number<>:$size, DXIL_Number<1>:$alignment,
                        OptionalParameter<"std::optional<FeedbackKind>">:$feedback,
                        DXIL_Switch:$comparison, DXIL_Switch:$counter,
                        DXIL_Switch:$globallyCoherent, DXIL_Switch:$reorderCoherent,
                        DXIL_Switch:$rasterizerOrdered);
}

def DXIL_NodeIdAttr : DXIL_Record<"NodeId", "node_id"> {
  let summary = "The name of a node, and its index in an array of them";
  let parameters = (ins StringRefParameter<>:$name, DXIL_Number<>:$index);
}

def DXIL_NodePortAttr : DXIL_Record<"NodePort", "node_port"> {
  let summary = "An input or an output of a node in a work graph";
  let description = [{
    `flags` is a sum: 1 for an input, 2 for an output, 4 if it can be written,
    8 if its records are empty, 16 for an array, 32, 64 or 96 for a record of a
    thread, a group or a dispatch, 256 to track sharing, and 512 if it is
    globally coherent. `grid` is the offset, the component type and the number
    of components of the record's `SV_DispatchGrid`.
  }];
  let parameters = (ins "uint32_t":$flags, DXIL_Number<>:$recordSize,
                        DXIL_Number<>:$recordAlignment,
                        OptionalParameter<"::mlir::DenseI32ArrayAttr">:$grid,
                        DXIL_Number<>:$maxRecords,
                        DXIL_Number<-1, "int32_t">:$maxRecordsSharedWith,
                        DXIL_Number<>:$arraySize, DXIL_Switch:$allowsSparseNodes,
                        OptionalParameter<"NodeIdAttr">:$target);
}

#endif // DXIL_DIALECT_TD
