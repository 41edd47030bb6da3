// The checks on a module's target, symbols, entries and call graph.

#include "dialect/DXIL/Barriers.h"
#include "dialect/DXIL/Operations.h"
#include "dialect/DXIL/Verifier.h"
#include "mlir/IR/Verifier.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::verifier;

namespace {

/// What one function's own body uses.
struct Uses {
  SetVector<Operation *> symbols;
  SmallVector<CallOp> calls;
  /// The operations that not every entry may reach.
  SmallVector<OperationInterface> restricted;
  SmallVector<OperationInterface> signatureAccesses;
};

class ModuleVerifier {
public:
  ModuleVerifier(ModuleOp module, const SymbolTable &symbols)
      : module(module), context{getTarget(module), symbols,
                                module->hasAttr(kMinPrecisionAttrName)} {}

  LogicalResult run();

private:
  LogicalResult verifyTarget();
  LogicalResult verifyResources();
  LogicalResult verifyCargo();
  LogicalResult bindEntries();
  LogicalResult verifyFunction(FuncOp function);
  LogicalResult recordUse(Operation *op, Uses &found);
  LogicalResult verifyAllUsed();
  LogicalResult verifyNoRecursion();
  LogicalResult verifyEntry(EntryOp entry);

  ModuleOp module;
  Context context;
  DenseMap<Operation *, EntryOp> entries;
  DenseSet<Operation *> patchFunctions;
  DenseMap<Operation *, Uses> uses;
};

} // namespace

LogicalResult ModuleVerifier::verifyTarget() {
  const Target &target = context.target;
  auto fail = [&] { return emitError(module.getLoc()); };
  if (!hasTarget(module))
    return fail() << "the module needs a '" << kTargetAttrName << "' [Sm.Name]";
  if (target.isLibrary() && target.minor < 3)
    return fail() << "a library needs shader model 6.3 [Sm.Name]";
  if (target.native16BitTypes && target.minor < 2)
    return fail() << "native 16-bit types need shader model 6.2 [Sm.Name]";
  if (target.native16BitTypes && context.isMinPrecision)
    return fail() << "16-bit types cannot be both native and of minimum "
                     "precision [Sm.Name]";
  if (target.validatorMinor < target.minor ||
      target.validatorMinor > Target::kNewestValidatorMinor)
    return fail() << target.getProfile() << " needs a validator from 1."
                  << target.minor << " to 1." << Target::kNewestValidatorMinor
                  << " [Meta.VersionSupported]";
  return success();
}

LogicalResult ModuleVerifier::verifyResources() {
  const Target &target = context.target;
  auto resources = llvm::to_vector(module.getOps<ResourceOp>());
  auto place = [](ResourceOp resource) {
    return std::tuple(resource.getResourceClass(), resource.getSpace(),
                      resource.getLowerBound());
  };
  llvm::sort(resources, [&](ResourceOp a, ResourceOp b) {
    return place(a) != place(b) ? place(a) < place(b) : a->isBeforeInBlock(b);
  });
  ResourceOp previous;
  for (ResourceOp resource : resources) {
    if (!resource.isBound() && !target.isLibrary())
      return resource.emitOpError("needs registers outside a library "
                                  "[Meta.ValueRange]");
    if (previous && resource.isBound() &&
        previous.getSpace() == resource.getSpace() &&
        previous.getResourceClass() == resource.getResourceClass() &&
        previous.getUpperBound() >= resource.getLowerBound()) {
      InFlightDiagnostic error = resource.emitOpError();
      error << "binds '" << getAnyName(resource) << "' to registers of '"
            << getAnyName(previous) << "' [Sm.ResourceRangeOverlap]";
      error.attachNote(previous.getLoc()) << "which is bound here";
      return error;
    }
    previous = resource;
    if (resource.getRasterizerOrdered() && !target.isLibrary() &&
        target.stage != llvm::Triple::Pixel)
      return resource.emitOpError("is rasterizer-ordered outside a pixel "
                                  "shader [Sm.ROVOnlyInPS]");
    if (resource.getReorderCoherent() && target.minor < 9)
      return resource.emitOpError(
          "needs shader model 6.9 to be reorder-coherent "
          "[Instr.ReorderCoherentRequiresSM69]");
    if (resource.isUAV() && resource.isMultisampled() && target.minor < 7)
      return resource.emitOpError("needs shader model 6.7 to be multisampled "
                                  "and writable [Sm.IncompatibleShaderModel]");
    if (resource.getKind() == ResourceKind::StructuredBuffer &&
        !target.native16BitTypes && resource.getSize() % 4 != 0)
      return resource.emitOpError("needs elements of whole words without "
                                  "16-bit types [Meta.StructBufAlignment]");
  }
  return success();
}

/// The payload, and the attributes of a hit.
static unsigned countParameters(ShaderKind stage) {
  using enum ShaderKind;
  if (stage == AnyHit || stage == ClosestHit)
    return 2;
  return stage == Miss || stage == Callable ? 1 : 0;
}

LogicalResult ModuleVerifier::bindEntries() {
  const Target &target = context.target;
  for (EntryOp entry : module.getOps<EntryOp>()) {
    auto function = context.symbols.lookup<FuncOp>(entry.getFunction());
    if (!function || function.isExternal() || !function.isPublic())
      return entry.emitOpError("must name a public function with a body "
                               "[Meta.EntryFunction]");
    if (!entries.try_emplace(function, entry).second ||
        (!target.isLibrary() && entries.size() > 1))
      return entry.emitOpError("is one entry too many [Meta.EntryFunction]");
    if (!target.isLibrary() &&
        static_cast<unsigned>(entry.getStage()) != target.getStageNumber())
      return entry.emitOpError()
             << "is a " << stringifyEnum(entry.getStage())
             << " shader, but the target is " << target.getProfile()
             << " [Meta.EntryFunction]";
    if (function.getNumArguments() != countParameters(entry.getStage()))
      return entry.emitOpError("takes parameters that its stage does not pass "
                               "[Flow.FunctionCall]");
    if (FlatSymbolRefAttr name = entry.getPatchConstantFunctionAttr()) {
      auto patch = context.symbols.lookup<FuncOp>(name.getAttr());
      if (!patch || patch.isExternal())
        return entry.emitOpError("must name a function for its patch "
                                 "constants [Meta.EntryFunction]");
      patchFunctions.insert(patch);
    }
    if (function.getNumResults() != 0)
      return entry.emitOpError("returns a value [Decl.ShaderReturnVoid]");
  }
  if (entries.empty() && !target.isLibrary())
    return emitError(module.getLoc())
           << target.getProfile()
           << " needs an entry point: a function with the attribute "
              "\"hlsl.shader\" [Meta.EntryFunction]";
  return success();
}

/// Null for a symbol that has no address.
static Type getAddressType(Operation *symbol, const Target &target) {
  if (auto global = dyn_cast_if_present<GlobalOp>(symbol))
    return global.getType();
  auto resource = dyn_cast_if_present<ResourceOp>(symbol);
  return resource && resource.getVariableType() && target.isLibrary()
             ? PointerType::get(*resource.getVariableType())
             : Type();
}

LogicalResult ModuleVerifier::recordUse(Operation *op, Uses &found) {
  if (auto address = dyn_cast<AddressOfOp>(op)) {
    Operation *global =
        context.symbols.lookup(address.getGlobalAttr().getAttr());
    if (getAddressType(global, context.target) != address.getType())
      return op->emitOpError("must name a global of its type [Bitcode.Valid]");
    if (isReallyUsed(address))
      found.symbols.insert(global);
  } else if (auto call = dyn_cast<CallOp>(op)) {
    auto callee =
        context.symbols.lookup<FuncOp>(call.getCalleeAttr().getAttr());
    if (!callee ||
        !llvm::equal(op->getOperandTypes(), callee.getArgumentTypes()) ||
        !llvm::equal(op->getResultTypes(), callee.getResultTypes()))
      return op->emitOpError("must name a function of its type "
                             "[Bitcode.Valid]");
    found.symbols.insert(callee);
    found.calls.push_back(call);
  } else if (auto operation = dyn_cast<OperationInterface>(op)) {
    if (operation.getRecord().stages != kAllStages ||
        op->hasTrait<Convergent>() ||
        isa<BarrierByMemoryTypeOp, BarrierByMemoryHandleOp>(op))
      found.restricted.push_back(operation);
    if (accessesSignature(operation))
      found.signatureAccesses.push_back(operation);
    if (op->getNumResults() == 1 && isa<HandleType>(op->getResult(0).getType()))
      if (ResourceOp resource =
              getResourceOf(op->getResult(0), context.symbols))
        found.symbols.insert(resource);
  }
  return success();
}

LogicalResult ModuleVerifier::verifyFunction(FuncOp function) {
  const Target &target = context.target;
  Uses &found = uses[function];
  if (function.isExternal())
    return target.isLibrary()
               ? success()
               : function.emitOpError("has no body [Decl.DxilFnExtern]");
  EntryOp entry = entries.lookup(function);
  unsigned stage =
      entry ? static_cast<unsigned>(entry.getStage()) : target.getStageNumber();
  if (patchFunctions.contains(function))
    stage = static_cast<unsigned>(ShaderKind::Hull);
  if (failed(verifyControlFlow(function)))
    return failure();
  for (Operation &op : function.getBody().getOps())
    if (failed(verifyInstruction(&op, stage, context)) ||
        failed(recordUse(&op, found)))
      return failure();
  if (!found.signatureAccesses.empty() && !entry &&
      !patchFunctions.contains(function))
    return found.signatureAccesses.front().emitOpError(
        "is in no entry's own function [Instr.SignatureOperationNotInEntry]");
  return success();
}

LogicalResult ModuleVerifier::verifyAllUsed() {
  DenseSet<Operation *> used;
  for (auto &[function, found] : uses)
    used.insert_range(found.symbols);
  for (Operation &op : module.getOps()) {
    auto function = dyn_cast<FuncOp>(op);
    bool isVariable = isa<GlobalOp>(op) ||
                      (isa<ResourceOp>(op) && context.target.isLibrary());
    if (isVariable && !used.contains(&op))
      return op.emitOpError("is never used [Decl.UsedInternal]");
    if (function && function.isExternal() && !used.contains(&op))
      return op.emitOpError("is never called [Decl.UsedExternalFunction]");
  }
  return success();
}

LogicalResult ModuleVerifier::verifyNoRecursion() {
  // A function is absent until it is entered, and true while on the path.
  DenseMap<Operation *, bool> isOnPath;
  SmallVector<std::pair<Operation *, ArrayRef<CallOp>>> path;
  auto enter = [&](Operation *function) {
    if (isOnPath.try_emplace(function, true).second)
      path.emplace_back(function, uses.at(function).calls);
  };
  for (FuncOp root : module.getOps<FuncOp>())
    for (enter(root); !path.empty();) {
      auto &[function, calls] = path.back();
      if (calls.empty()) {
        isOnPath[function] = false;
        path.pop_back();
        continue;
      }
      CallOp call = calls.consume_front();
      Operation *callee = context.symbols.lookup(call.getCallee());
      if (isOnPath.lookup(callee))
        return call.emitOpError() << "makes '" << call.getCallee()
                                  << "' call itself [Flow.NoRecursion]";
      enter(callee);
    }
  return success();
}

static LogicalResult verifyReachedFrom(EntryOp entry, OperationInterface op,
                                       const Target &target) {
  const OperationRecord &record = op.getRecord();
  StringRef stage = stringifyEnum(entry.getStage());
  if (!(record.stages & 1U << static_cast<unsigned>(entry.getStage())))
    return op.emitOpError()
           << "is reached from a " << stage << " shader [Sm.IncompatibleStage]";
  BarrierNeeds barrier = getBarrierNeeds(op);
  if (barrier.node && entry.getStage() != ShaderKind::Node)
    return op.emitOpError(
        "orders the records of a node [Instr.BarrierRequiresNode]");
  if (barrier.reordering && entry.getStage() != ShaderKind::RayGeneration)
    return op.emitOpError("orders across a reordering, which only ray "
                          "generation has [Sm.IncompatibleStage]");
  if (!entry.hasGroups()) {
    if (barrier.group)
      return op.emitOpError() << "needs a group, which a " << stage
                              << " shader lacks [Instr.BarrierModeForNonCS]";
    return success();
  }
  if (record.lanes != OperationRecord::Lanes::Derivative)
    return success();
  if (target.minor < 6)
    return op.emitOpError()
           << "needs shader model 6.6 in a " << stage
           << " shader [Sm.IncompatibleDerivInComputeShaderModel]";
  // Today's validator says so even of the formats of its older versions.
  if (target.validatorMinor < 8)
    return op.emitOpError() << "needs --validator-version=1.8 or later in a "
                            << stage << " shader [Sm.IncompatibleStage]";
  ArrayRef<int32_t> threads = *entry.getThreads();
  bool isLine = threads[1] == 1 && threads[2] == 1;
  if (isLine ? threads[0] % 4 != 0 : threads[0] % 2 != 0 || threads[1] % 2 != 0)
    return op.emitOpError("needs a group that divides into quads "
                          "[Sm.IncompatibleThreadGroupDim]");
  return success();
}

LogicalResult ModuleVerifier::verifyEntry(EntryOp entry) {
  constexpr uint64_t kMostSharedBytes = 32768;
  const Target &target = context.target;
  if (unsigned minor = getLowestMinor(entry.getStage()); target.minor < minor)
    return entry.emitOpError() << "needs shader model 6." << minor
                               << " for its stage [Sm.IncompatibleShaderModel]";
  if (std::optional<ArrayRef<int32_t>> sizes = entry.getWaveSize()) {
    if (target.minor < 6)
      return entry.emitOpError("needs shader model 6.6 for a wave size "
                               "[Sm.WaveSizeNeedsSM66or67]");
    if (target.minor < 8 && sizes->size() > 1)
      return entry.emitOpError("needs shader model 6.8 for a range of wave "
                               "sizes [Sm.WaveSizeRangeNeedsSM68Plus]");
  }

  SetVector<Operation *> reached;
  reached.insert(context.symbols.lookup(entry.getFunction()));
  if (FlatSymbolRefAttr patch = entry.getPatchConstantFunctionAttr())
    reached.insert(context.symbols.lookup(patch.getAttr()));
  SmallVector<ResourceOp> resources;
  SmallVector<OperationInterface> accesses;
  SmallVector<OperationInterface> restricted;
  uint64_t sharedBytes = 0;
  for (size_t next = 0; next < reached.size(); ++next) {
    Operation *symbol = reached[next];
    if (auto resource = dyn_cast<ResourceOp>(symbol)) {
      resources.push_back(resource);
    } else if (auto global = dyn_cast<GlobalOp>(symbol)) {
      if (global.isGroupShared())
        sharedBytes = llvm::SaturatingAdd(
            sharedBytes, getAllocSize(global.getType().getPointee(),
                                      context.isMinPrecision));
    } else {
      const Uses &found = uses.at(symbol);
      reached.insert_range(found.symbols);
      accesses.append(found.signatureAccesses);
      restricted.append(found.restricted);
      for (OperationInterface op : found.restricted)
        if (failed(verifyReachedFrom(entry, op, target)))
          return failure();
    }
  }
  if (failed(verifyAccesses(entry, accesses)) ||
      (entry.getStage() == ShaderKind::Pixel &&
       failed(verifyPixelQueries(entry, restricted))))
    return failure();
  if (sharedBytes > 0 && !entry.hasGroups())
    return entry.emitOpError("uses groupshared memory, but has no group "
                             "[Sm.TGSMUnsupported]");
  if (sharedBytes > kMostSharedBytes)
    return entry.emitOpError()
           << "uses " << sharedBytes << " bytes of groupshared memory, over "
           << kMostSharedBytes << " [Sm.MaxTGSMSizeOnEntry]";
  if (!target.isLibrary())
    resources = llvm::to_vector(module.getOps<ResourceOp>());
  return entry.getRootSignature() ? verifyRootSignature(entry, resources)
                                  : success();
}

/// What the container carries beside the bitcode.
LogicalResult ModuleVerifier::verifyCargo() {
  DenseSet<Attribute> names;
  for (SubobjectOp subobject : module.getOps<SubobjectOp>()) {
    if (!context.target.isLibrary() || context.target.validatorMinor < 4)
      return subobject.emitOpError("needs a library, and validator 1.4 or "
                                   "later [Container.PartMatches]");
    if (!names.insert(subobject.getObjectNameAttr()).second)
      return subobject.emitOpError("has the name of an earlier one "
                                   "[Container.PartMatches]");
  }
  names.clear();
  for (PartOp part : module.getOps<PartOp>())
    if (!names.insert(part.getPartNameAttr()).second)
      return part.emitOpError("has the name of an earlier one "
                              "[Container.PartRepeated]");
  return success();
}

LogicalResult ModuleVerifier::run() {
  if (failed(verifyTarget()) || failed(verifyResources()) ||
      failed(verifyCargo()) || failed(bindEntries()))
    return failure();
  for (FuncOp function : module.getOps<FuncOp>())
    if (failed(verifyFunction(function)))
      return failure();
  for (ConstructorOp constructor : module.getOps<ConstructorOp>()) {
    auto function = context.symbols.lookup<FuncOp>(constructor.getFunction());
    if (!context.target.isLibrary() || !function ||
        function.getNumArguments() + function.getNumResults() != 0)
      return constructor.emitOpError("must name a library's function without "
                                     "parameters or a result [Bitcode.Valid]");
  }
  if (failed(verifyAllUsed()) || failed(verifyNoRecursion()))
    return failure();
  for (EntryOp entry : module.getOps<EntryOp>())
    if (failed(verifyEntry(entry)))
      return failure();
  return success();
}

LogicalResult verifier::verifyModule(ModuleOp module,
                                     const SymbolTable &symbols) {
  return ModuleVerifier(module, symbols).run();
}

/// A module has no hook of its own that runs after its ops are verified. This
/// one does, so the first function stands in for the module.
LogicalResult FuncOp::verifySymbolUses(SymbolTableCollection &tables) {
  for (Operation *op = (*this)->getPrevNode(); op; op = op->getPrevNode())
    if (isa<FuncOp>(op))
      return success();
  auto module = cast<ModuleOp>((*this)->getParentOp());
  return verifyModule(module, tables.getSymbolTable(module));
}

LogicalResult dxil::verifyLegal(ModuleOp module) {
  for (Operation &op : module.getOps())
    if (!isa<FuncOp, GlobalOp, ResourceOp, EntryOp, ConstructorOp, PayloadOp,
             SubobjectOp, PartOp>(op))
      return emitError(op.getLoc())
             << "'" << op.getName()
             << "' is not legal DXIL; legalize the module first";
  if (failed(mlir::verify(module)))
    return failure();
  if (!module.getOps<FuncOp>().empty())
    return success();
  return verifyModule(module, SymbolTable(module));
}
