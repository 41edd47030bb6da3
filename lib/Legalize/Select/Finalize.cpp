// Leaves a module that holds only what its entries and exports need.

#include "dialect/DXIL/Instructions.h"
#include "dialect/DXIL/Verifier.h"
#include "lib/Legalize/Select/Steps.h"

using namespace mlir;
using namespace mlir::dxil;

/// The symbol that an op in a function names, if any.
static FlatSymbolRefAttr getNamedSymbol(Operation &op) {
  if (auto address = dyn_cast<AddressOfOp>(op))
    return address.getGlobalAttr();
  if (auto call = dyn_cast<CallOp>(op))
    return call.getCalleeAttr();
  if (auto address = dyn_cast<LLVM::AddressOfOp>(op))
    return address.getGlobalNameAttr();
  if (auto call = dyn_cast<LLVM::CallOp>(op))
    return call.getCalleeAttr();
  if (op.getNumResults() == 1 && isa<HandleType>(op.getResult(0).getType()))
    return op.getAttrOfType<FlatSymbolRefAttr>("resource");
  return {};
}

/// An address that only debug information wants does not count as a use.
static void eraseDebugOnlyAddresses(FuncOp function, RewriterBase &rewriter) {
  for (auto address :
       llvm::to_vector(function.getBody().getOps<AddressOfOp>())) {
    if (verifier::isReallyUsed(address))
      continue;
    while (!address->use_empty())
      rewriter.eraseOp(*address->user_begin());
    rewriter.eraseOp(address);
  }
}

static StepResult eraseUnused(ModuleOp module, RewriterBase &rewriter) {
  SymbolTable symbols(module);
  SetVector<Operation *> used;
  for (FuncOp function : module.getOps<FuncOp>())
    if (function.isPublic())
      used.insert(function);
  for (size_t next = 0; next < used.size(); ++next) {
    auto function = dyn_cast_if_present<FuncOp>(used[next]);
    if (!function)
      continue;
    eraseDebugOnlyAddresses(function, rewriter);
    for (Operation &op : function.getBody().getOps())
      if (FlatSymbolRefAttr name = getNamedSymbol(op))
        used.insert(symbols.lookup(name.getAttr()));
  }
  bool changed = false;
  for (Operation &op : llvm::make_early_inc_range(module.getOps()))
    if (isa<FuncOp, GlobalOp, ResourceOp, LLVM::GlobalOp>(op) &&
        !used.contains(&op)) {
      rewriter.eraseOp(&op);
      changed = true;
    }
  return changedIf(changed);
}

const Step dxil::eraseUnusedSymbols = {
    "EraseUnusedSymbols", eraseUnused,
    "a function, global or resource that no entry or export uses => nothing"};

static bool shareIn(FuncOp function, RewriterBase &rewriter) {
  DenseMap<std::pair<Attribute, Type>, Value> shared;
  Block &entry = function.front();
  Operation *last = nullptr;
  bool changed = false;
  for (Operation &op :
       llvm::make_early_inc_range(function.getBody().getOps())) {
    Attribute key;
    if (auto constant = dyn_cast<ConstantOp>(op))
      key = constant.getValue();
    else if (auto address = dyn_cast<AddressOfOp>(op))
      key = address.getGlobalAttr();
    else if (!isa<UndefOp>(op))
      continue;
    Value value = op.getResult(0);
    auto [known, isNew] = shared.try_emplace({key, value.getType()}, value);
    if (!isNew) {
      rewriter.replaceOp(&op, known->second);
      changed = true;
      continue;
    }
    Operation *place = last ? last->getNextNode() : &entry.front();
    if (place != &op) {
      rewriter.moveOpBefore(&op, place);
      changed = true;
    }
    last = &op;
  }
  return changed;
}

static StepResult share(ModuleOp module, RewriterBase &rewriter) {
  bool changed = false;
  for (FuncOp function : module.getOps<FuncOp>())
    changed |= !function.isExternal() && shareIn(function, rewriter);
  return changedIf(changed);
}

const Step dxil::shareConstants = {
    "ShareConstants", share,
    "equal constants and addresses => one, at the top of the function"};

LogicalResult dxil::checkLegal(ModuleOp module) { return verifyLegal(module); }
