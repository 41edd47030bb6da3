#include "lib/Compiler/Compiler.h"

#include "lib/Compiler/Job.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/SmallVectorMemoryBuffer.h"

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

static Settings getSettings(const CompileOptions &options) {
  Settings settings{
      .legalize = true,
      .target = {.profile = options.profile,
                 .enable16BitTypes = options.enable16BitTypes,
                 .validatorVersion = options.validatorVersion,
                 .entry = {options.entry, options.inputs, options.outputs,
                           options.earlyDepthStencil},
                 .kernel = {options.kernel, options.groupSize,
                            options.localSizes, options.sharedSize,
                            options.waveSize},
                 .libraries = options.libraries},
      .format = OutputFormat::Container,
      .printBindings = "",
      .stripReflection = options.stripReflection,
      .embedDebug = options.embedDebug};
  if (!options.debugName.empty())
    settings.debugFile = options.debugName;
  return settings;
}

CompileResult dxil::compile(const llvm::Module &module,
                            const CompileOptions &options) {
  CompileResult result;
  llvm::raw_string_ostream diagnostics(result.diagnostics);
  JobResult job;
  if (succeeded(
          runJob(copyOut(module), getSettings(options), job, diagnostics))) {
    result.container.assign(job.output.begin(), job.output.end());
    result.bindings = std::move(job.bindings);
    result.debugFile.assign(job.debugFile.begin(), job.debugFile.end());
  }
  return result;
}
