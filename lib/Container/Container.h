// From the dxil dialect to a file that Direct3D 12 loads.

#ifndef DXIL_LIB_CONTAINER_CONTAINER_H
#define DXIL_LIB_CONTAINER_CONTAINER_H

#include "mlir/IR/BuiltinOps.h"

namespace mlir::dxil {

struct ContainerOptions {
  bool stripReflection = false;
  /// Puts the debug information into the container, as its ILDB part.
  bool embedDebug = false;
  /// Unless null, gets the bytes of a file that holds the debug information.
  std::string *debugFile = nullptr;
  /// The name by which a debugger seeks that file. If empty, it is the one
  /// that `getDefaultDebugName` gives.
  std::string debugName;
  /// The same code with debug information, if the module itself has none.
  ModuleOp debugModule;
};

/// Verifies a module of `dxil` ops and writes it as a signed container. After a
/// failure, which has been reported, nothing has been written.
LogicalResult writeContainer(ModuleOp module, llvm::raw_ostream &stream,
                             const ContainerOptions &options);
LogicalResult writeContainer(ModuleOp module, llvm::raw_ostream &stream);

/// The bitcode of a legal module's DXIL part, which has no debug information.
std::string encodeProgram(ModuleOp module);

/// The hash of that bitcode, in hexadecimal, and `.pdb`.
std::string getDefaultDebugName(StringRef program);

/// Whether any op of a legal module has a place in the source.
bool hasDebugInfo(ModuleOp module);

} // namespace mlir::dxil

#endif // DXIL_LIB_CONTAINER_CONTAINER_H
