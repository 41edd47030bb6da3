// What all the jobs of a run share, and only read.

#ifndef DXIL_LIB_COMPILER_SESSION_H
#define DXIL_LIB_COMPILER_SESSION_H

#include "lib/Compiler/RuleSelection.h"

namespace mlir::dxil {

struct Session {
  const Settings &options;
  const DialectRegistry &registry;
  const RuleSelection &rules;

  std::unique_ptr<MLIRContext> makeContext() const {
    auto context = std::make_unique<MLIRContext>(
        registry, MLIRContext::Threading::DISABLED);
    // The constructor alone leaves the locks on types and attributes in use.
    context->disableMultithreading();
    context->allowUnregisteredDialects(options.allowUnregisteredDialects);
    context->printOpOnDiagnostic(false);
    return context;
  }
};

} // namespace mlir::dxil

#endif // DXIL_LIB_COMPILER_SESSION_H
