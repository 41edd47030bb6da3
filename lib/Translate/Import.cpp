#include "lib/Translate/Import.h"

#include "dialect/DX/Dialect.h"
#include "dialect/DXIL/Instructions.h"
#include "dialect/DXIL/Loading.h"
#include "lib/Analysis/Kernel.h"
#include "lib/Translate/DXIL/Reader.h"
#include "lib/Translate/Export/DXExport.h"
#include "lib/Translate/Import/Checks.h"
#include "lib/Translate/Import/ConvergenceTokens.h"
#include "lib/Translate/Import/DenormalMode.h"
#include "lib/Translate/Import/ImportHook.h"
#include "lib/Translate/Import/Link.h"
#include "lib/Translate/Import/PlainEntry.h"
#include "lib/Translate/Import/SignatureMetadata.h"
#include "lib/Translate/Kernel/GpuModule.h"
#include "lib/Translate/Kernel/Kernel.h"
#include "lib/Translate/Normalization/Normalize.h"
#include "lib/Translate/Reading/Format.h"
#include "lib/Translate/Reading/LLVM23/Adapter.h"
#include "lib/Translate/Reading/Limits.h"
#include "lib/Translate/Reading/Origin.h"
#include "lib/Translate/Reading/Probe.h"
#include "lib/Translate/Reading/Reader.h"
#include "mlir/Bytecode/BytecodeReader.h"
#include "mlir/Dialect/DLTI/DLTI.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMIRToLLVMTranslation.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/SourceMgr.h"

using namespace mlir;
using namespace mlir::dxil;

/// Marks a module that `normalizeModule` has nothing left to do to.
constexpr StringLiteral kNormalizedAttrName = "dx.normalized";

void dxil::registerImport(DialectRegistry &registry) {
  registry.insert<DLTIDialect>();
  registerLLVMDialectImport(registry);
  registerImportHook(registry);
  registerDXExport(registry);
}

/// `options`, with what they leave open taken from the module's own target.
static ImportOptions withTargetOf(ModuleOp module, ImportOptions options) {
  if (!hasTarget(module))
    return options;
  Target target = getTarget(module);
  options.enable16BitTypes |= target.native16BitTypes;
  if (!options.profile.empty())
    return options;
  options.profile = target.getProfile();
  if (options.validatorVersion.empty())
    options.validatorVersion = "1." + std::to_string(target.validatorMinor);
  return options;
}

/// Whether `options` ask for what only import can do.
static bool choosesCode(const ImportOptions &options) {
  return !options.entry.isEmpty() || !options.kernel.isEmpty() ||
         !options.libraries.empty();
}

/// Gives a module that is not imported the target that `options` ask for.
static LogicalResult applyOptions(ModuleOp module,
                                  const ImportOptions &options) {
  if (choosesCode(options))
    return emitError(module.getLoc(),
                     "only a module that is yet to be legalized can be given "
                     "an entry, a kernel or a library, and one in MLIR needs "
                     "--legalize for it");
  if (options.profile.empty() && options.validatorVersion.empty() &&
      !options.enable16BitTypes)
    return success();
  ImportOptions completed = withTargetOf(module, options);
  if (completed.profile.empty())
    completed.profile = getTarget(module).getProfile();
  llvm::LLVMContext context;
  FailureOr<Target> target =
      readTarget(llvm::Module("", context), completed, module.getLoc());
  if (failed(target))
    return failure();
  if (hasTarget(module) && options.validatorVersion.empty())
    target->validatorMinor =
        std::max(target->validatorMinor, getTarget(module).validatorMinor);
  setTarget(module, *target);
  return module.getOps<FuncOp>().empty() ? success() : verify(module);
}

//===- LLVM IR ------------------------------------------------------------===//

static LogicalResult checkInput(llvm::Module &module, Location file) {
  // This comes before the verifier, as clang's optimizer misplaces some tokens.
  translateConvergenceTokens(module);
  llvm23::hideIntrinsicNames(module);
  if (failed(checkLimits(module)) || failed(verifyInput(module, file)))
    return failure();
  llvm23::restoreIntrinsicNames(module);
  return success();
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
    if (failed(linkLibrary(module, path, options.probeBinaries, context)))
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

/// Imports a checked module that has origins.
static OwningOpRef<ModuleOp> importChecked(std::unique_ptr<llvm::Module> module,
                                           const ImportOptions &options,
                                           Location file,
                                           SymbolAttributes attributes = {}) {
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
  if (options.normalize &&
      failed(normalizeAndCheck(*module, options, *target, file, attributes)))
    return nullptr;
  if (failed(checkImportable(*module)))
    return nullptr;
  llvm23::adaptUnboundedArrays(*module);
  if (usesGraphicsIntrinsics(*module))
    completeDialect(file.getContext());

  OwningOpRef<ModuleOp> result =
      translateToMLIR(std::move(module), attributes, file);
  if (!result)
    return nullptr;
  if (succeeded(target))
    setTarget(*result, *target);

  if (options.normalize)
    (*result)->setAttr(kNormalizedAttrName, UnitAttr::get(file.getContext()));
  if (failed(verify(*result)))
    return nullptr;
  return result;
}

OwningOpRef<ModuleOp> dxil::importModule(std::unique_ptr<llvm::Module> module,
                                         MLIRContext *context,
                                         const ImportOptions &options) {
  Location file =
      FileLineColLoc::get(context, module->getModuleIdentifier(), 0, 0);
  if (llvm::Error error = module->materializeAll()) {
    emitError(file, toString(std::move(error)));
    return nullptr;
  }
  recordOrigins(*module, [&](const llvm::Value &) { return file; });
  if (failed(checkInput(*module, file)))
    return nullptr;
  if (isDXIL(*module)) {
    OwningOpRef<ModuleOp> legal = readDXIL(*module, file);
    return legal && succeeded(applyOptions(*legal, options)) ? std::move(legal)
                                                             : nullptr;
  }
  return importChecked(std::move(module), options, file);
}

//===- The llvm dialect ---------------------------------------------------===//

static LogicalResult checkDialects(ModuleOp module) {
  WalkResult result = module.getBodyRegion().walk([](Operation *op) {
    if (isa_and_nonnull<LLVM::LLVMDialect, dx::DXDialect>(op->getDialect()))
      return WalkResult::advance();
    op->emitOpError("cannot be legalized: convert the module to the llvm "
                    "dialect first");
    return WalkResult::interrupt();
  });
  return failure(result.wasInterrupted());
}

/// Exports `module` with origins. Moves the attributes of its symbols, which
/// LLVM IR has no place for, to `attributes`.
static std::unique_ptr<llvm::Module>
exportForImport(ModuleOp module, llvm::LLVMContext &context,
                SymbolAttributes &attributes) {
  OwningOpRef<ModuleOp> scratch = module.clone();
  llvm::StringMap<LocationAttr> symbolOrigins;
  for (Operation &op : *scratch->getBody()) {
    if (!isa<LLVM::GlobalOp, LLVM::LLVMFuncOp>(op))
      continue;
    StringRef name = SymbolTable::getSymbolName(&op);
    symbolOrigins[name] = op.getLoc();
    attributes[name] = op.getDiscardableAttrDictionary();
    attributes[name].erase(kRootElementsAttrName);
    op.setDiscardableAttrs(DictionaryAttr::get(op.getContext()));
  }
  requestOrigins(*scratch);
  std::unique_ptr<llvm::Module> exported = translateToLLVM(*scratch, context);
  if (!exported)
    return nullptr;
  if (exported->getDataLayoutStr().empty() &&
      exported->getTargetTriple().isDXIL())
    exported->setDataLayout(exported->getTargetTriple().computeDataLayout());
  for (llvm::GlobalObject &symbol : exported->global_objects()) {
    LocationAttr origin = symbolOrigins.lookup(symbol.getName());
    symbol.setMetadata(
        kOriginKind,
        encodeLocations(context, origin ? Location(origin) : module.getLoc()));
  }
  return exported;
}

static bool isDXILOp(Operation &op) {
  return op.getName().getDialectNamespace() == "dxil";
}

LogicalResult dxil::normalizeModule(ModuleOp module,
                                    const ImportOptions &options) {
  // Another profile may keep other functions.
  if (llvm::any_of(*module.getBody(), isDXILOp) ||
      (module->hasAttr(kNormalizedAttrName) && options.profile.empty() &&
       !choosesCode(options)))
    return applyOptions(module, options);
  ImportOptions completed = withTargetOf(module, options);
  completed.normalize = true;
  if (failed(lowerGpuKernel(module, completed.kernel)) ||
      failed(checkDialects(module)))
    return failure();

  llvm::LLVMContext context;
  SymbolAttributes attributes;
  std::unique_ptr<llvm::Module> exported =
      exportForImport(module, context, attributes);
  if (!exported || failed(checkLimits(*exported)))
    return failure();
  if (failed(readSemanticAttributes(module, completed.entry)))
    return failure();
  OwningOpRef<ModuleOp> result = importChecked(
      std::move(exported), completed, module.getLoc(), std::move(attributes));
  if (!result)
    return failure();
  module.getBodyRegion().takeBody(result->getBodyRegion());
  module->setDiscardableAttrs((*result)->getDiscardableAttrDictionary());
  return success();
}

//===- Files --------------------------------------------------------------===//

static OwningOpRef<ModuleOp> readMLIR(llvm::SourceMgr &sources,
                                      MLIRContext *context) {
  completeDialect(context);
  bool isExplained = false;
  ScopedDiagnosticHandler listener(context, [&](Diagnostic &diagnostic) {
    isExplained |= diagnostic.getSeverity() == DiagnosticSeverity::Error;
    return failure();
  });
  OwningOpRef<ModuleOp> module = parseSourceFile<ModuleOp>(sources, context);
  // MLIR's bytecode reader gives no reason for some faults.
  if (!module && !isExplained)
    emitError(locateInFile(sources, context), "the bytecode is corrupt");
  return module;
}

static std::unique_ptr<llvm::Module> readLLVM(llvm::SourceMgr &sources,
                                              Format format,
                                              llvm::LLVMContext &llvmContext,
                                              MLIRContext *context,
                                              bool locateInstructions) {
  auto read = format == Format::LLVMText ? readText : readBitcode;
  std::unique_ptr<llvm::Module> module =
      read(sources, llvmContext, context, locateInstructions);
  if (!module || failed(checkInput(*module, locateInFile(sources, context))))
    return nullptr;
  return module;
}

/// The error that reading gives, if any.
static std::string findFault(StringRef container, MLIRContext *context) {
  std::string fault;
  ScopedDiagnosticHandler listener(context, [&](Diagnostic &diagnostic) {
    if (fault.empty() && diagnostic.getSeverity() == DiagnosticSeverity::Error)
      fault = diagnostic.str();
  });
  readContainer(container, UnknownLoc::get(context));
  return fault;
}

static LogicalResult probeBinary(llvm::SourceMgr &sources, Format format,
                                 MLIRContext *context) {
  llvm::MemoryBufferRef buffer =
      *sources.getMemoryBuffer(sources.getMainFileID());
  bool isBitcode = format == Format::LLVMBitcode;
  bool isContainer = format == Format::Container;
  if (!isBitcode && !isContainer && !isBytecode(buffer))
    return success();
  // A dialect's first loading takes locks, which the child must not wait for.
  if (!isBitcode)
    context->loadAllAvailableDialects();
  auto read = [&] {
    MLIRContext own(context->getDialectRegistry(),
                    MLIRContext::Threading::DISABLED);
    own.allowUnregisteredDialects(context->allowsUnregisteredDialects());
    if (isContainer)
      return findFault(buffer.getBuffer(), &own);
    llvm::LLVMContext llvmContext;
    if (isBitcode)
      readLLVM(sources, format, llvmContext, &own,
               /*locateInstructions=*/false);
    else
      readMLIR(sources, &own);
    return std::string();
  };
  // The child may have survived a stray access by luck, so a container that it
  // refused is not read again.
  FailureOr<std::string> fault = probe(read, buffer.getBufferSize());
  if (succeeded(fault))
    return fault->empty() ? success()
                          : emitError(locateInFile(sources, context), *fault);
  StringRef kind = isContainer ? "container"
                   : isBitcode ? "bitcode"
                               : "bytecode";
  return emitError(locateInFile(sources, context),
                   "the " + kind + " is corrupt");
}

OwningOpRef<ModuleOp> dxil::importFile(llvm::SourceMgr &sources,
                                       MLIRContext *context,
                                       const ImportOptions &options) {
  decodeText(sources);
  if (!options.normalize && isEmpty(sources))
    return ModuleOp::create(locateInFile(sources, context));
  FailureOr<Format> format = identifyFormat(sources, context);
  if (format == Format::MLIR) {
    // Each is loaded when the parser meets it.
    DialectRegistry registry;
    registerGpuDialects(registry);
    context->appendDialectRegistry(registry);
  }
  if (failed(format) ||
      (options.probeBinaries && failed(probeBinary(sources, *format, context))))
    return nullptr;
  auto finish = [&](OwningOpRef<ModuleOp> module) -> OwningOpRef<ModuleOp> {
    if (module && failed(options.normalize ? normalizeModule(*module, options)
                                           : applyOptions(*module, options)))
      return nullptr;
    return module;
  };
  if (*format == Format::MLIR)
    return finish(readMLIR(sources, context));
  if (*format == Format::Container)
    return finish(readContainer(
        sources.getMemoryBuffer(sources.getMainFileID())->getBuffer(),
        locateInFile(sources, context)));

  llvm::LLVMContext llvmContext;
  std::unique_ptr<llvm::Module> module = readLLVM(
      sources, *format, llvmContext, context, options.locateInstructions);
  if (!module)
    return nullptr;
  if (isDXIL(*module))
    return finish(readDXIL(*module, locateInFile(sources, context)));
  return importChecked(std::move(module), options,
                       locateInFile(sources, context));
}
