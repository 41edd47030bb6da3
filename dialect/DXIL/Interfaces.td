// How export, encoding and the verifier read an op's record.

#ifndef DXIL_INTERFACES_TD
#define DXIL_INTERFACES_TD

include "mlir/IR/OpBase.td"

def DXIL_InstructionInterface : OpInterface<"InstructionInterface"> {
  let cppNamespace = "::mlir::dxil";
  let description = "An op that is one LLVM instruction.";
  let methods = [
    InterfaceMethod<"The instruction and its encoding.",
                    "::mlir::dxil::InstructionRecord", "getRecord">,
    InterfaceMethod<"The flags that this op carries.",
                    "::mlir::dxil::InstructionFlags", "getInstructionFlags">
  ];
}

def DXIL_OperationInterface : OpInterface<"OperationInterface"> {
  let cppNamespace = "::mlir::dxil";
  let description = "An op that is a call of a `dx.op` function.";
  let methods = [
    StaticInterfaceMethod<"All that is known of the operation.",
                    "const ::mlir::dxil::OperationRecord &", "getRecord">,
    InterfaceMethod<"The type in the function's name, or null if it has none.",
                    "::mlir::Type", "getOverload">
  ];
}

// The result depends on which other threads execute the op, so it must not be
// moved, copied or merged across control flow.
def DXIL_Convergent : NativeOpTrait<"Convergent"> {
  let cppNamespace = "::mlir::dxil";
}

#endif // DXIL_INTERFACES_TD
