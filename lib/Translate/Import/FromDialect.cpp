#include "lib/Translate/Import/FromDialect.h"

#include "dialect/DX/Dialect.h"
#include "dialect/DXIL/Instructions.h"
#include "lib/Translate/Export/DXExport.h"
#include "lib/Translate/Import/FromLLVM.h"
#include "lib/Translate/Import/PlainEntry.h"
#include "lib/Translate/Kernel/GpuModule.h"
#include "lib/Translate/Reading/Limits.h"
#include "lib/Translate/Reading/Origin.h"
#include "mlir/IR/Verifier.h"

using namespace mlir;
using namespace mlir::dxil;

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

LogicalResult dxil::applyOptions(ModuleOp module,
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
  if (Attribute sources = module->getAttr(kSourcesAttrName);
      sources && !options.stripDebugInfo)
    (*result)->setAttr(kSourcesAttrName, sources);
  module.getBodyRegion().takeBody(result->getBodyRegion());
  module->setDiscardableAttrs((*result)->getDiscardableAttrDictionary());
  return success();
}
