// Reads dxil-opt's arguments without LLVM's command line, whose options are
// global and whose errors end the process.

#ifndef DXIL_TOOLS_C_INTERFACE_ARGUMENTS_H
#define DXIL_TOOLS_C_INTERFACE_ARGUMENTS_H

#include "lib/Compiler/Settings.h"

namespace mlir::dxil {

llvm::Error parseArguments(ArrayRef<const char *> arguments,
                           Settings &settings);

} // namespace mlir::dxil

#endif // DXIL_TOOLS_C_INTERFACE_ARGUMENTS_H
