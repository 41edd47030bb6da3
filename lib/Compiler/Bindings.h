// Tells, as JSON, what the host must supply to run a shader.

#ifndef DXIL_LIB_COMPILER_BINDINGS_H
#define DXIL_LIB_COMPILER_BINDINGS_H

#include "mlir/IR/BuiltinOps.h"
#include "llvm/Support/JSON.h"

namespace mlir::dxil {

class Bindings {
public:
  /// Notes what an imported module says and DXIL does not: a kernel's arguments
  /// and variables, and the members of constant buffers.
  explicit Bindings(ModuleOp imported);

  /// `legal` is what the module has become.
  std::string print(ModuleOp legal) const;

private:
  llvm::json::Array arguments;
  llvm::json::Array variables;
  /// By the name of the buffer.
  llvm::StringMap<llvm::json::Array> members;
};

} // namespace mlir::dxil

#endif // DXIL_LIB_COMPILER_BINDINGS_H
