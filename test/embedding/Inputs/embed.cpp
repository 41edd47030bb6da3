// Compiles one LLVM module from several threads at once.
// usage: embed input.ll output.dxil [profile [group size]]

#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Support/SourceMgr.h"

#include <mlir-dxil/Compiler.h>

#include <fstream>
#include <future>
#include <iostream>

using mlir::dxil::CompileResult;

int main(int argc, char **argv) {
  llvm::LLVMContext context;
  llvm::SMDiagnostic error;
  std::unique_ptr<llvm::Module> module =
      argc >= 3 ? llvm::parseIRFile(argv[1], error, context) : nullptr;
  if (!module)
    return 2;
  mlir::dxil::CompileOptions options;
  options.profile = argc > 3 ? argv[3] : "";
  options.groupSize = argc > 4 ? argv[4] : "";

  auto compile = [&] { return mlir::dxil::compile(*module, options); };
  std::vector<std::future<CompileResult>> others(8);
  for (std::future<CompileResult> &other : others)
    other = std::async(std::launch::async, compile);
  CompileResult result = compile();
  for (std::future<CompileResult> &future : others) {
    CompileResult other = future.get();
    if (other.container != result.container ||
        other.diagnostics != result.diagnostics)
      return 3;
  }

  std::cout << result.diagnostics << "The call returned.\n" << result.bindings;
  if (!result.succeeded())
    return 1;
  std::ofstream(argv[2], std::ios::binary)
      << std::string(result.container.begin(), result.container.end());
  return 0;
}
