#include "lib/Legalize/Changes.h"

using namespace mlir;
using namespace mlir::dxil;

SmallVector<Operation *>
dxil::collectBackwards(ModuleOp module,
                       function_ref<bool(Operation *)> wanted) {
  SmallVector<Operation *> ops;
  for (auto function : module.getOps<LLVM::LLVMFuncOp>())
    for (Operation &op : function.getBody().getOps())
      if (wanted(&op))
        ops.push_back(&op);
  std::reverse(ops.begin(), ops.end());
  return ops;
}

void dxil::eraseTogether(ArrayRef<Operation *> ops, RewriterBase &rewriter) {
  for (Operation *op : ops)
    op->dropAllReferences();
  for (Operation *op : ops)
    rewriter.eraseOp(op);
}

void dxil::eraseUndefinedAccess(Operation *op, RewriterBase &rewriter) {
  rewriter.setInsertionPoint(op);
  if (op->getNumResults() == 0)
    rewriter.eraseOp(op);
  else
    rewriter.replaceOp(op, buildZero(rewriter, op->getLoc(), op->getResult(0)));
}

void dxil::changeEdge(BlockOperand &edge, RewriterBase &rewriter,
                      function_ref<void(SuccessorOperands)> change) {
  auto branch = cast<BranchOpInterface>(edge.getOwner());
  rewriter.setInsertionPoint(branch);
  rewriter.modifyOpInPlace(branch, [&] {
    change(branch.getSuccessorOperands(edge.getOperandNumber()));
  });
}

void dxil::runUnheard(Operation *scope, ArrayRef<Operation *> doomed,
                      RewriterBase &rewriter, function_ref<void()> utility) {
  auto *listener =
      dyn_cast_if_present<RewriterBase::Listener>(rewriter.getListener());
  if (!listener)
    return utility();
  DenseMap<Operation *, OperationFingerPrint> before;
  auto getFingerPrint = [](Operation *op) {
    return OperationFingerPrint(op, /*includeNested=*/false);
  };
  scope->walk([&](Operation *op) { before.insert({op, getFingerPrint(op)}); });
  for (Operation *op : doomed)
    if (before.erase(op))
      listener->notifyOperationErased(op);
  utility();
  scope->walk([&](Operation *op) {
    auto old = before.find(op);
    if (old == before.end())
      listener->notifyOperationInserted(op, {});
    else if (old->second != getFingerPrint(op))
      listener->notifyOperationModified(op);
  });
}

/// Spares most ops the dictionary that seeking their uses would make.
static bool mayNameSymbol(Operation *op) {
  NamedAttrList attributes;
  op->getName().populateInherentAttrs(op, attributes);
  auto isPlain = [](NamedAttribute attribute) {
    return isa<IntegerAttr, FloatAttr, UnitAttr, TypeAttr, DenseArrayAttr,
               LLVM::FastmathFlagsAttr, LLVM::IntegerOverflowFlagsAttr>(
        attribute.getValue());
  };
  return !llvm::all_of(attributes, isPlain) ||
         !llvm::all_of(op->getRawDictionaryAttrs(), isPlain);
}

bool dxil::eraseUnusedSymbols(ModuleOp module, RewriterBase &rewriter,
                              function_ref<bool(Operation *)> mayGo) {
  SetVector<Operation *> used;
  SmallVector<Operation *> candidates;
  for (Operation &op : module.getOps()) {
    if (mayGo(&op))
      candidates.push_back(&op);
    else
      used.insert(&op);
  }
  if (candidates.empty())
    return false;
  SymbolTable symbols(module);
  // Seeking uses is slow, and only a call may or may not name a symbol.
  DenseSet<OperationName> withoutUses;
  for (size_t next = 0; next < used.size(); ++next)
    used[next]->walk([&](Operation *user) {
      if (user->getNumRegions() != 0 || withoutUses.contains(user->getName()))
        return;
      auto use = [&](SymbolRefAttr name) {
        if (Operation *symbol = symbols.lookup(name.getRootReference()))
          used.insert(symbol);
      };
      if (auto address = dyn_cast<LLVM::AddressOfOp>(user))
        return use(address.getGlobalNameAttr());
      std::optional<SymbolTable::UseRange> uses;
      if (mayNameSymbol(user))
        uses = SymbolTable::getSymbolUses(user);
      if ((!uses || uses->empty()) && !isa<SymbolUserOpInterface>(user))
        withoutUses.insert(user->getName());
      if (uses)
        for (const SymbolTable::SymbolUse &found : *uses)
          use(found.getSymbolRef());
    });
  llvm::erase_if(candidates, [&](Operation *op) { return used.contains(op); });
  for (Operation *op : candidates)
    rewriter.eraseOp(op);
  return !candidates.empty();
}
