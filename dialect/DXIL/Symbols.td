// What a DXIL module is made of: functions, globals, resources and entries.

#ifndef DXIL_SYMBOLS_TD
#define DXIL_SYMBOLS_TD

include "dialect/DXIL/Enums.td"
include "dialect/DXIL/InstructionForm.td"
include "mlir/Dialect/LLVMIR/LLVMAttrDefs.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/FunctionInterfaces.td"

class DXIL_ModuleLevelOp<string mnemonic, list<Trait> traits>
    : DXIL_Op<mnemonic, [HasParent<"::mlir::ModuleOp">] # traits> {
  let hasVerifier = 1;
}

// Bytecode holds its attributes by name, so a new one changes no format.
class DXIL_GrowingOp<string mnemonic, list<Trait> traits>
    : DXIL_ModuleLevelOp<mnemonic, traits> {
  let useCustomPropertiesEncoding = 1;
}

def DXIL_FuncOp : DXIL_ModuleLevelOp<"func",
    [AutomaticAllocationScope, FunctionOpInterface, IsolatedFromAbove,
     DeclareOpInterfaceMethods<SymbolUserOpInterface>]> {
  let summary = "A function";
  let description = [{
    A `private` function has internal linkage. One without a body is defined
    by another library. `keywords` are LLVM 3.7's function attributes, and
    parameters and results keep the `llvm` dialect's.

    ```mlir
    dxil.func @twice(%x: i32) -> i32 attributes {keywords = ["nounwind"]} {
      %0 = dxil.add %x, %x : i32
      dxil.return %0 : i32
    }
    ```
  }];
  let arguments = (ins SymbolNameAttr:$sym_name,
                       TypeAttrOf<FunctionType>:$function_type,
                       OptionalAttr<StrAttr>:$sym_visibility,
                       OptionalAttr<StrArrayAttr>:$keywords,
                       OptionalAttr<DictArrayAttr>:$arg_attrs,
                       OptionalAttr<DictArrayAttr>:$res_attrs);
  let regions = (region AnyRegion:$body);
  let hasCustomAssemblyFormat = 1;
  let extraClassDeclaration = [{
    ::mlir::Region *getCallableRegion() {
      return isExternal() ? nullptr : &getBody();
    }
    ::llvm::ArrayRef<::mlir::Type> getArgumentTypes() {
      return getFunctionType().getInputs();
    }
    ::llvm::ArrayRef<::mlir::Type> getResultTypes() {
      return getFunctionType().getResults();
    }
    bool isInternal() { return isPrivate() && !isExternal(); }
  }];
}

def DXIL_GlobalOp : DXIL_GrowingOp<"global", [Symbol]> {
  let summary = "A static or `groupshared` variable";
  let description = [{
    The type is that of the variable's address. Without a value, its contents
    are undefined. That of a struct is an array of its fields' values, in which
    a unit stands for undef. In a library, another one may name a variable that
    is `exported`, and defines one that is `imported`.

    ```mlir
    dxil.global constant @table : !dxil.ptr<!dxil.array<2 x i32>> = dense<[4, 7]> : tensor<2xi32>
    dxil.global @shared align 4 : !dxil.ptr<f32, 3>
    ```
  }];
  let arguments = (ins SymbolNameAttr:$sym_name, TypeAttrOf<DXIL_Pointer>:$type,
                       UnitAttr:$constant, OptionalAttr<AnyAttr>:$value,
                       OptionalAttr<DXIL_Alignment>:$alignment,
                       OptionalAttr<DIGlobalVariableExpressionArrayAttr>:$debugInfo,
                       OptionalAttr<DXIL_Linkage>:$linkage);
  let assemblyFormat = [{
    ($linkage^)? (`constant` $constant^)? $sym_name (`align` $alignment^)? `:` $type
    (`=` $value^)? attr-dict
  }];
  let extraClassDeclaration = [{
    bool isGroupShared() {
      return getType().getAddressSpace() == kGroupSharedAddressSpace;
    }
  }];
}

def DXIL_ResourceOp : DXIL_GrowingOp<"resource", [Symbol]> {
  let summary = "A range of registers that hold resources of one type";
  let description = [{
    The range has `count` registers from `lowerBound` on, and no end if `count`
    is -1. Its ID is its position among the resources of its class.

    | Attribute | For | Meaning |
    | --- | --- | --- |
    | `sourceName` | all | the name that tools show, if not the symbol's |
    | `reflectedName` | all | the name in reflection, if `dxc` has stripped the other |
    | `members` | structured and constant buffers | the element, or the variables, as `#dxil.member`s |
    | `componentType`, `components` | typed buffers, textures | the element |
    | `size` | structured and constant buffers | the stride or size in bytes |
    | `alignment` | structured buffers | the element's, in bytes |
    | `samples` | multisampled textures | 0 if unknown |
    | `comparison` | samplers | compares as it filters |
    | `counter`, `globallyCoherent`, `reorderCoherent`, `rasterizerOrdered` | UAVs | as in HLSL |
    | `feedback` | feedback textures | what is written |
    | `variableType` | libraries | what the resource's variable holds, if `dxil.addressof` names it |

    In a library, a `lowerBound` of -1 leaves the registers to the linker.

    ```mlir
    dxil.resource @Out uav structured_buffer space 0 register 2 count 1 {size = 16 : i32}
    ```
  }];
  let arguments = (ins
    SymbolNameAttr:$sym_name, DXIL_ResourceClass:$resourceClass,
    DXIL_ResourceKind:$kind, I32Attr:$space, I32Attr:$lowerBound, I32Attr:$count,
    OptionalAttr<StrAttr>:$sourceName,
    OptionalAttr<DXIL_ComponentType>:$componentType,
    DefaultValuedOptionalAttr<I32Attr, "1">:$components,
    DefaultValuedOptionalAttr<I32Attr, "0">:$size,
    DefaultValuedOptionalAttr<I32Attr, "0">:$alignment,
    DefaultValuedOptionalAttr<I32Attr, "0">:$samples,
    UnitAttr:$comparison, UnitAttr:$counter, UnitAttr:$globallyCoherent,
    UnitAttr:$rasterizerOrdered, UnitAttr:$reorderCoherent,
    OptionalAttr<DXIL_FeedbackKind>:$feedback, OptionalAttr<TypeAttr>:$variableType,
    OptionalAttr<StrAttr>:$reflectedName,
    OptionalAttr<TypedArrayAttrBase<DXIL_MemberAttr, "array of members">>:$members);
  let builders = [
    OpBuilder<(ins "::llvm::StringRef":$name, "ResourceClass":$resourceClass,
                   "ResourceKind":$kind, "uint32_t":$space,
                   "uint32_t":$lowerBound, "uint32_t":$count)>
  ];
  let assemblyFormat = [{
    $sym_name $resourceClass $kind `space` $space `register` $lowerBound
    `count` $count (`of` $componentType^)? (`feedback` $feedback^)? attr-dict
  }];
  let extraClassDeclaration = [{
    static constexpr uint32_t kUnbounded = ~0U;
    bool isBound() { return getLowerBound() != kUnbounded; }
    uint32_t getUpperBound() {
      return getCount() == kUnbounded ? kUnbounded
                                     : getLowerBound() + getCount() - 1;
    }
    ::llvm::StringRef getShownName() {
      return getSourceName().value_or(getSymName());
    }
    bool isUAV() { return getResourceClass() == ResourceClass::UAV; }
    bool isTexture() { return getKind() < ResourceKind::TypedBuffer; }
    bool isTyped() { return getKind() <= ResourceKind::TypedBuffer; }
    bool isMultisampled() {
      return getKind() == ResourceKind::Texture2DMS ||
             getKind() == ResourceKind::Texture2DMSArray;
    }
  }];
}

def DXIL_EntryOp : DXIL_GrowingOp<"entry", []> {
  let summary = "Makes a function a shader";
  let description = [{
    `wave_size` is one size, or the least, the greatest and the preferred size,
    which may be 0. `root_signature` is the RTS0 part.

    ```mlir
    dxil.entry @main compute threads [8, 8, 1] wave_size [32]
    ```

    | Attribute | Stages | Meaning |
    | --- | --- | --- |
    | `sourceName` | all | the name that the runtime knows, if not the function's |
    | `inputs`, `outputs` | graphics | signatures: arrays of `#dxil.element` |
    | `extras` | hull, domain, mesh | the signature of patch constants, or of primitives |
    | `viewIdState` | graphics | which outputs depend on which inputs, as it was read; computed if absent |
    | `earlyDepthStencil` | pixel | tests before the shader runs |
    | `input_primitive`, `output_topology`, `maxVertices`, `streams`, `instances` | geometry | `streams` has a bit for each |
    | `domain`, `inputControlPoints` | hull, domain | |
    | `patch_constants`, `partitioning`, `tessellator_output`, `outputControlPoints`, `maxTessFactor` | hull | `patch_constants` names their function |
    | `mesh_topology`, `maxVertices`, `maxPrimitives` | mesh | |
    | `payloadSize` | mesh, amplification, rays | in bytes; a callable shader's parameter |
    | `attributeSize` | any hit, closest hit | in bytes |
    | `launch`, `nodeId`, `isProgramEntry`, `sharesInputOf`, `rootTableIndex`, `dispatchGrid`, `maxDispatchGrid`, `maxRecursionDepth` | node | as in HLSL |
    | `nodeInputs`, `nodeOutputs` | node | arrays of `#dxil.node_port` |
  }];
  defvar Word = OptionalAttr<I32Attr>;
  defvar Words = OptionalAttr<DenseI32ArrayAttr>;
  defvar Signature = OptionalAttr<TypedArrayAttrBase<DXIL_ElementAttr, "signature">>;
  defvar Ports = OptionalAttr<TypedArrayAttrBase<DXIL_NodePortAttr, "node ports">>;
  let arguments = (ins
    FlatSymbolRefAttr:$function, DXIL_ShaderKind:$stage, Words:$threads, Words:$waveSize,
    OptionalAttr<DenseI8ArrayAttr>:$rootSignature, OptionalAttr<StrAttr>:$sourceName,
    Signature:$inputs, Signature:$outputs, Signature:$extras, Words:$viewIdState,
    UnitAttr:$earlyDepthStencil,
    OptionalAttr<DXIL_InputPrimitive>:$inputPrimitive, OptionalAttr<DXIL_Topology>:$outputTopology,
    Word:$maxVertices, Word:$streams, Word:$instances,
    OptionalAttr<DXIL_TessellatorDomain>:$domain, Word:$inputControlPoints,
    OptionalAttr<FlatSymbolRefAttr>:$patchConstantFunction,
    OptionalAttr<DXIL_Partitioning>:$partitioning,
    OptionalAttr<DXIL_TessellatorOutput>:$tessellatorOutput,
    Word:$outputControlPoints, OptionalAttr<F32Attr>:$maxTessFactor,
    OptionalAttr<DXIL_MeshTopology>:$meshTopology, Word:$maxPrimitives,
    Word:$payloadSize, Word:$attributeSize,
    OptionalAttr<DXIL_NodeLaunch>:$launch, OptionalAttr<DXIL_NodeIdAttr>:$nodeId,
    UnitAttr:$isProgramEntry, OptionalAttr<DXIL_NodeIdAttr>:$sharesInputOf,
    Word:$rootTableIndex, Words:$dispatchGrid, Words:$maxDispatchGrid,
    Word:$maxRecursionDepth, Ports:$nodeInputs, Ports:$nodeOutputs);
  let skipDefaultBuilders = 1;
  let builders = [
    OpBuilder<(ins "::llvm::StringRef":$function, "ShaderKind":$stage,
                   CArg<"::mlir::DenseI32ArrayAttr", "{}">:$threads,
                   CArg<"::mlir::DenseI32ArrayAttr", "{}">:$waveSize,
                   CArg<"::mlir::DenseI8ArrayAttr", "{}">:$rootSignature)>
  ];
  let assemblyFormat = [{
    $function $stage
    (`threads` $threads^)? (`wave_size` $waveSize^)? (`launch` $launch^)?
    (`input_primitive` $inputPrimitive^)? (`output_topology` $outputTopology^)?
    (`domain` $domain^)? (`partitioning` $partitioning^)?
    (`tessellator_output` $tessellatorOutput^)?
    (`patch_constants` $patchConstantFunction^)? (`mesh_topology` $meshTopology^)?
    (`root_signature` $rootSignature^)? attr-dict
  }];
  let extraClassDeclaration = [{
    ::llvm::StringRef getShownName() { return getSourceName().value_or(getFunction()); }
    ::llvm::SmallVector<ElementAttr> getSignature(SignatureKind kind);
    /// Whether its threads run in groups.
    bool hasGroups();
  }];
}

def DXIL_ConstructorOp : DXIL_ModuleLevelOp<"constructor", []> {
  let summary = "A function of a library that the linker runs before each entry";
  let arguments = (ins FlatSymbolRefAttr:$function);
  let assemblyFormat = "$function attr-dict";
  let hasVerifier = 0;
}

def DXIL_PayloadOp : DXIL_ModuleLevelOp<"payload", []> {
  let summary = "Which stages read and write each field of a ray's payload";
  let description = [{
    A field has four bits for each of the caller, closest hit, miss and any
    hit, from the lowest. Of those, 1 is for reading and 2 for writing.
  }];
  let arguments = (ins TypeAttrOf<DXIL_Struct>:$type, DenseI32ArrayAttr:$access);
  let assemblyFormat = "$type `access` $access attr-dict";
}

def DXIL_SubobjectOp : DXIL_ModuleLevelOp<"subobject", []> {
  let summary = "Part of a ray-tracing pipeline's state, which a library carries";
  let description = [{
    | Kind | `numbers` | `names` | `rootSignature` |
    | --- | --- | --- | --- |
    | `state_object_config` | flags | | |
    | `global_root_signature`, `local_root_signature` | | | serialized |
    | `association` | | the subobject, then its exports | |
    | `shader_config` | the most bytes of a payload, and of attributes | | |
    | `pipeline_config` | the greatest depth of recursion | | |
    | `pipeline_config1` | the same, and flags | | |
    | `hit_group` | 0 for triangles, 1 for procedural primitives | any hit, closest hit, intersection; each may be empty | |

    ```mlir
    dxil.subobject "Glass" hit_group numbers [0] names ["", "refract", ""]
    ```
  }];
  let arguments = (ins StrAttr:$objectName, DXIL_SubobjectKind:$kind,
                       OptionalAttr<DenseI32ArrayAttr>:$numbers,
                       OptionalAttr<StrArrayAttr>:$names,
                       OptionalAttr<DenseI8ArrayAttr>:$rootSignature);
  let assemblyFormat = [{
    $objectName $kind (`numbers` $numbers^)? (`names` $names^)?
    (`root_signature` $rootSignature^)? attr-dict
  }];
}

def DXIL_PartOp : DXIL_ModuleLevelOp<"part", []> {
  let summary = "A part of the container that nothing here interprets, such as private data";
  let arguments = (ins StrAttr:$partName, DenseI8ArrayAttr:$bytes);
  let assemblyFormat = "$partName $bytes attr-dict";
}

#endif // DXIL_SYMBOLS_TD
