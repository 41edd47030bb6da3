// Makes a diagnostic read as if its job had a context to itself, and had kept
// every place.

#ifndef DXIL_LIB_COMPILER_MESSAGES_H
#define DXIL_LIB_COMPILER_MESSAGES_H

#include "mlir/IR/Diagnostics.h"

namespace mlir::dxil {

/// While it lives, the handlers before it get each diagnostic with its lazy
/// places resolved, and with `structSuffix` taken out of its text.
class MessageRestorer : ScopedDiagnosticHandler {
public:
  MessageRestorer(MLIRContext *context, const std::string &structSuffix);

private:
  bool isPassingOn = false;
};

} // namespace mlir::dxil

#endif // DXIL_LIB_COMPILER_MESSAGES_H
