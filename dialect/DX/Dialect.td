#ifndef DX_DIALECT_TD
#define DX_DIALECT_TD

include "mlir/Dialect/LLVMIR/LLVMAttrDefs.td"
include "mlir/Dialect/LLVMIR/LLVMOpBase.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def DX_Dialect : Dialect {
  let name = "dx";
  let cppNamespace = "::mlir::dx";
  let summary = "What front ends emit and DXIL lacks, and the glue between rules";
  let description = [{
    The `dx` dialect lives beside the `llvm` dialect until selection. It holds
    the `llvm.dx.*` intrinsics as typed ops with their true memory effects, and
    glue: ops through which a rule rebuilds a value of a type that is going
    away, so that it need not know the value's users.
  }];
  let dependentDialects = ["::mlir::LLVM::LLVMDialect"];
  let extraClassDeclaration = [{
  private:
    void addGlueOps();
    void addIntrinsicOps();
    void addResourceOps();

  public:
  }];
}

class DX_Op<string mnemonic, list<Trait> traits = []>
    : Op<DX_Dialect, mnemonic, traits> {
  let assemblyFormat = "operands attr-dict `:` functional-type(operands, results)";
}

class DX_Trait<string name> : NativeOpTrait<name> {
  let cppNamespace = "::mlir::dx";
}
// The op `dx.a.b` is a call of `llvm.dx.a.b`.
def DX_IntrinsicTrait : DX_Trait<"Intrinsic">;
// The op is meant to cancel against other glue.
def DX_GlueTrait : DX_Trait<"Glue">;

#endif // DX_DIALECT_TD
