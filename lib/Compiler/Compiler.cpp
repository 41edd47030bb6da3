#include "lib/Compiler/Compiler.h"

#include "lib/Compiler/Bindings.h"
#include "lib/Compiler/Output.h"
#include "lib/Compiler/Pipeline.h"
#include "lib/Translate/Import.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/SmallVectorMemoryBuffer.h"
#include "llvm/Support/SourceMgr.h"

#include <mutex>

using namespace mlir;
using namespace mlir::dxil;

/// A clone would be made in the caller's LLVMContext, which has no lock.
static std::unique_ptr<llvm::MemoryBuffer> copyOut(const llvm::Module &module) {
  // Writing is no pure read: LLVM makes a function's arguments on first use.
  static std::mutex writing;
  std::scoped_lock lock(writing);
  SmallVector<char, 0> bitcode;
  llvm::BitcodeWriter writer(bitcode);
  writer.writeModule(module);
  writer.writeStrtab();
  return std::make_unique<llvm::SmallVectorMemoryBuffer>(
      std::move(bitcode), module.getModuleIdentifier());
}

static LogicalResult compileTo(raw_ostream &container, std::string &bindings,
                               llvm::SourceMgr &sources, MLIRContext &context,
                               const CompileOptions &options) {
  OwningOpRef<ModuleOp> module = importFile(
      sources, &context,
      {.profile = options.profile,
       .enable16BitTypes = options.enable16BitTypes,
       .validatorVersion = options.validatorVersion,
       .stripDebugInfo = true,
       .entry = {options.entry, options.inputs, options.outputs,
                 options.earlyDepthStencil},
       .kernel = {options.kernel, options.groupSize, options.localSizes,
                  options.sharedSize, options.waveSize},
       .libraries = options.libraries});
  if (!module)
    return failure();
  Bindings description(*module);
  auto pipeline = PassManager::on<ModuleOp>(&context);
  pipeline.enableVerifier(false);
  addStages(pipeline);
  if (failed(pipeline.run(*module)) ||
      failed(writeModule(*module, OutputFormat::Container, container)))
    return failure();
  bindings = description.print(*module);
  return success();
}

CompileResult dxil::compile(const llvm::Module &module,
                            const CompileOptions &options) {
  DialectRegistry registry;
  registerDialects(registry);
  MLIRContext context(registry, MLIRContext::Threading::DISABLED);
  context.printOpOnDiagnostic(false);
  llvm::SourceMgr sources;
  sources.AddNewSourceBuffer(copyOut(module), SMLoc());

  CompileResult result;
  llvm::raw_string_ostream diagnostics(result.diagnostics);
  SourceMgrDiagnosticHandler handler(sources, &context, diagnostics);
  SmallString<0> bytes;
  llvm::raw_svector_ostream container(bytes);
  if (succeeded(
          compileTo(container, result.bindings, sources, context, options)))
    result.container.assign(bytes.begin(), bytes.end());
  return result;
}
