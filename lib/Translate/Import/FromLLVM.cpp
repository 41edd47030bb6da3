#include "lib/Translate/Import/FromLLVM.h"

#include "lib/Analysis/Kernel.h"
#include "lib/Translate/Import/Checks.h"
#include "lib/Translate/Import/ConvergenceTokens.h"
#include "lib/Translate/Import/DenormalMode.h"
#include "lib/Translate/Import/ImportHook.h"
#include "lib/Translate/Import/Link.h"
#include "lib/Translate/Import/PlainEntry.h"
#include "lib/Translate/Import/SignatureMetadata.h"
#include "lib/Translate/Import/VariableNames.h"
#include "lib/Translate/Kernel/Kernel.h"
#include "lib/Translate/Normalization/Normalize.h"
#include "lib/Translate/Reading/LLVM23/Adapter.h"
#include "lib/Translate/Reading/Limits.h"
#include "lib/Translate/Reading/Origin.h"
#include "mlir/IR/Verifier.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/IR/TypeFinder.h"

using namespace mlir;
using namespace mlir::dxil;

LogicalResult dxil::checkInput(llvm::Module &module, Location file) {
  // This comes before the verifier, as clang's optimizer misplaces some tokens.
  translateConvergenceTokens(module);
  llvm23::hideIntrinsicNames(module);
  if (failed(checkLimits(module)) || failed(verifyInput(module, file)))
    return failure();
  llvm23::restoreIntrinsicNames(module);
  return success();
}

static void addToStructNames(llvm::Module &module, StringRef suffix) {
  llvm::TypeFinder structs;
  structs.run(module, /*onlyNamed=*/false);
  for (llvm::StructType *type : structs)
    if (!type->isLiteral())
      type->setName((type->getName() + suffix).str());
}

/// Origins already hold the names, so making more would only take time.
static LogicalResult normalizeWithoutNames(llvm::Module &module,
                                           const Target &target,
                                           Location file) {
  llvm::LLVMContext &context = module.getContext();
  bool discarded = context.shouldDiscardValueNames();
  context.setDiscardValueNames(true);
  llvm::scope_exit restore([&] { context.setDiscardValueNames(discarded); });
  return normalize(module, target, file);
}

/// By now some intrinsics have their names from LLVM 23, which 22 would reject.
static LogicalResult verifyNormalized(llvm::Module &module, Location file) {
  for (llvm::Function &function : module)
    if (StringRef rest = function.getName(); rest.consume_front("llvm.dx."))
      function.setName((llvm23::kHiddenPrefix + rest).str());
  LogicalResult result = verifyInput(module, file);
  llvm23::restoreIntrinsicNames(module);
  return result;
}

static LogicalResult checkBuffersSurvive(llvm::Module &module,
                                         const SymbolAttributes &attributes) {
  for (llvm::GlobalVariable &member : module.globals()) {
    auto handle = dyn_cast_or_null<FlatSymbolRefAttr>(
        attributes.lookup(member.getName()).get(kCbufferAttrName));
    if (handle && !module.getNamedGlobal(handle.getValue()))
      return errorAt(member) << "the constant buffer '" << handle.getValue()
                             << "' of this member is never bound";
  }
  return success();
}

static LogicalResult linkLibraries(llvm::Module &module,
                                   const ImportOptions &options,
                                   MLIRContext *context) {
  if (options.libraries.empty())
    return success();
  llvm23::hideIntrinsicNames(module);
  for (StringRef path : options.libraries)
    if (failed(linkLibrary(module, path, options.trial, context)))
      return failure();
  llvm23::restoreIntrinsicNames(module);
  return success();
}

static LogicalResult normalizeAndCheck(llvm::Module &module,
                                       const ImportOptions &options,
                                       const Target &target, Location file,
                                       SymbolAttributes &attributes) {
  FailureOr<KernelEntry> kernel;
  if (wantsKernel(module, options, target)) {
    kernel = makeKernelEntry(module, options.kernel, target, file, attributes);
    if (failed(kernel))
      return failure();
  }
  if (failed(translateDenormalModes(module, target)) ||
      failed(normalizeWithoutNames(module, target, file)) ||
      (succeeded(kernel) &&
       failed(finishKernel(*kernel, options.kernel, attributes))))
    return failure();
  // The first stage tells a kernel's builtins from its undefined functions.
  bool keepsCalls = options.keepUndefinedCalls ||
                    llvm::any_of(module, [](const llvm::Function &function) {
                      return function.hasFnAttribute(kKernelKeyword);
                    });
  return failure(
      failed(checkAfterInlining(module, target.isLibrary(), keepsCalls)) ||
      (options.verifyNormalized && failed(verifyNormalized(module, file))) ||
      failed(checkBuffersSurvive(module, attributes)));
}

OwningOpRef<ModuleOp> dxil::importChecked(std::unique_ptr<llvm::Module> module,
                                          const ImportOptions &options,
                                          Location file,
                                          SymbolAttributes attributes) {
  if (!options.kernel.isEmpty() &&
      (!options.normalize || !options.entry.isEmpty())) {
    emitError(file, "a kernel needs --legalize, and none of the flags for an "
                    "entry");
    return nullptr;
  }
  if (failed(linkLibraries(*module, options, file.getContext())))
    return nullptr;
  FailureOr<Target> target;
  if (options.normalize || !options.entry.isEmpty() ||
      namesTarget(*module, options)) {
    target = readTarget(*module, options, file);
    if (failed(target))
      return nullptr;
  }
  for (llvm::GlobalValue &symbol : module->global_values())
    if (!symbol.hasName())
      symbol.setName("unnamed");
  if (failed(readConstantBuffers(*module, file, attributes)) ||
      failed(readRootSignatures(*module, file,
                                /*keepElements=*/!options.normalize,
                                attributes)) ||
      failed(readSignatures(*module, file, attributes)))
    return nullptr;
  if (!options.entry.isEmpty() &&
      failed(chooseEntry(*module, options.entry, *target, file, attributes)))
    return nullptr;
  if (options.stripDebugInfo)
    stripDebugInfo(*module);
  else if (options.stripVariables)
    stripVariables(*module);
  Attribute sources = options.stripDebugInfo
                          ? nullptr
                          : readSources(*module, file.getContext());
  if (options.normalize &&
      failed(normalizeAndCheck(*module, options, *target, file, attributes)))
    return nullptr;
  if (failed(checkImportable(*module)))
    return nullptr;
  llvm23::adaptUnboundedArrays(*module);

  if (!options.structSuffix.empty())
    addToStructNames(*module, options.structSuffix);
  OwningOpRef<ModuleOp> result =
      translateToMLIR(std::move(module), attributes, file);
  if (!result)
    return nullptr;
  if (succeeded(target))
    setTarget(*result, *target);
  if (sources)
    (*result)->setAttr(kSourcesAttrName, sources);
  if (options.normalize) {
    nameVariables(*result, attributes);
    (*result)->setAttr(kNormalizedAttrName, UnitAttr::get(file.getContext()));
  }
  if (failed(verify(*result)))
    return nullptr;
  return result;
}
