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

def DXIL_GlobalOp : DXIL_ModuleLevelOp<"global", [Symbol]> {
  let summary = "A static or `groupshared` variable";
  let description = [{
    The type is that of the variable's address. Without a value, its contents
    are undefined.

    ```mlir
    dxil.global constant @table : !dxil.ptr<!dxil.array<2 x i32>> = dense<[4, 7]> : tensor<2xi32>
    dxil.global @shared align 4 : !dxil.ptr<f32, 3>
    ```
  }];
  let arguments = (ins SymbolNameAttr:$sym_name, TypeAttrOf<DXIL_Pointer>:$type,
                       UnitAttr:$constant, OptionalAttr<AnyAttr>:$value,
                       OptionalAttr<DXIL_Alignment>:$alignment,
                       OptionalAttr<DIGlobalVariableExpressionArrayAttr>:$debugInfo);
  let assemblyFormat = [{
    (`constant` $constant^)? $sym_name (`align` $alignment^)? `:` $type
    (`=` $value^)? attr-dict
  }];
  let extraClassDeclaration = [{
    bool isGroupShared() {
      return getType().getAddressSpace() == kGroupSharedAddressSpace;
    }
  }];
}

def DXIL_ResourceOp : DXIL_ModuleLevelOp<"resource", [Symbol]> {
  let summary = "A range of registers that hold resources of one type";
  let description = [{
    The range has `count` registers from `lowerBound` on, and no end if `count`
    is -1. Its ID is its position among the resources of its class.

    | Attribute | For | Meaning |
    | --- | --- | --- |
    | `sourceName` | all | the name that tools show, if not the symbol's |
    | `componentType`, `components` | typed buffers, textures | the element |
    | `size` | structured and constant buffers | the stride or size in bytes |
    | `alignment` | structured buffers | the element's, in bytes |
    | `samples` | multisampled textures | 0 if unknown |
    | `comparison` | samplers | compares as it filters |
    | `counter`, `globallyCoherent`, `rasterizerOrdered` | UAVs | as in HLSL |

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
    UnitAttr:$rasterizerOrdered);
  let builders = [
    OpBuilder<(ins "::llvm::StringRef":$name, "ResourceClass":$resourceClass,
                   "ResourceKind":$kind, "uint32_t":$space,
                   "uint32_t":$lowerBound, "uint32_t":$count)>
  ];
  let assemblyFormat = [{
    $sym_name $resourceClass $kind `space` $space `register` $lowerBound
    `count` $count (`of` $componentType^)? attr-dict
  }];
  let extraClassDeclaration = [{
    static constexpr uint32_t kUnbounded = ~0U;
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

def DXIL_EntryOp : DXIL_ModuleLevelOp<"entry", []> {
  let summary = "Makes a function a shader";
  let description = [{
    A pixel or vertex shader has an empty signature, and neither threads nor a
    wave size. `wave_size` is one size, or the least, the greatest and the
    preferred size, which may be 0. `root_signature` is the RTS0 part.

    ```mlir
    dxil.entry @main compute threads [8, 8, 1] wave_size [32]
    ```
  }];
  let arguments = (ins
    FlatSymbolRefAttr:$function, DXIL_ShaderKind:$stage,
    OptionalAttr<DenseI32ArrayAttr>:$threads,
    OptionalAttr<DenseI32ArrayAttr>:$waveSize,
    OptionalAttr<DenseI8ArrayAttr>:$rootSignature);
  let assemblyFormat = [{
    $function $stage (`threads` $threads^)?
    (`wave_size` $waveSize^)? (`root_signature` $rootSignature^)? attr-dict
  }];
}

#endif // DXIL_SYMBOLS_TD
