// Reads the main buffer as an LLVM module that has origins, but has not been
// verified. The module must not outlive the buffer.

#ifndef DXIL_LIB_TRANSLATE_READING_READER_H
#define DXIL_LIB_TRANSLATE_READING_READER_H

#include "mlir/IR/MLIRContext.h"

#include <memory>

namespace llvm {
class LLVMContext;
class Module;
class SourceMgr;
} // namespace llvm

namespace mlir::dxil {

std::unique_ptr<llvm::Module> readText(const llvm::SourceMgr &sources,
                                       llvm::LLVMContext &llvmContext,
                                       MLIRContext *context,
                                       bool locateInstructions);

std::unique_ptr<llvm::Module> readBitcode(const llvm::SourceMgr &sources,
                                          llvm::LLVMContext &llvmContext,
                                          MLIRContext *context,
                                          bool locateInstructions);

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_READING_READER_H
