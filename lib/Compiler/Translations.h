// The translations of dxil-translate, which the plugin gives mlir-translate.

#ifndef DXIL_LIB_COMPILER_TRANSLATIONS_H
#define DXIL_LIB_COMPILER_TRANSLATIONS_H

#include "lib/Compiler/CommandLine.h"

namespace mlir::dxil {

/// Registers --import-dx, --import-dxil, --dxil-to-llvmir and
/// --dxil-to-container. The first two read `target` when they run.
void registerTranslations(const TargetFlags &target);

} // namespace mlir::dxil

#endif // DXIL_LIB_COMPILER_TRANSLATIONS_H
