// MLIR's own CSE gives the same code, but hashes each op three times and in
// full, which made it a fourteenth of a compilation.

#include "lib/Legalize/Scalars/Steps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/Dominance.h"
#include "llvm/ADT/DepthFirstIterator.h"

using namespace mlir;
using namespace mlir::dxil;

namespace {

struct Computation {
  Operation *op;
  unsigned hash;
};

struct ComputationInfo {
  using OpInfo = DenseMapInfo<Operation *>;

  static Computation getEmptyKey() { return {OpInfo::getEmptyKey(), 0}; }
  static Computation getTombstoneKey() {
    return {OpInfo::getTombstoneKey(), 0};
  }
  static unsigned getHashValue(Computation key) { return key.hash; }
  static bool isEqual(Computation a, Computation b);
};

class Sharer {
public:
  explicit Sharer(RewriterBase &rewriter) : rewriter(rewriter) {}

  bool run(Region &body);

private:
  /// Whether the op is gone.
  bool visit(Operation *op);

  RewriterBase &rewriter;
  DominanceInfo dominance;
  /// The last op of each kind, and the `epoch` that it ran in.
  DenseMap<Computation, unsigned, ComputationInfo> known;
  /// Grows with each block and each write, so equal reads in one epoch agree.
  unsigned epoch = 0;
};

} // namespace

/// Odd, so that no marker of the table has it.
static unsigned computeHash(Operation *op) {
  constexpr uint64_t kMixer = 0x9E3779B97F4A7C15;
  auto mix = [](uint64_t hash, const void *part) {
    return llvm::rotl((hash ^ reinterpret_cast<uintptr_t>(part)) * kMixer, 29);
  };
  uint64_t hash = mix(op->getPropertiesStorageSize() == 0
                          ? 0
                          : static_cast<size_t>(op->hashProperties()),
                      op->getName().getAsOpaquePointer());
  hash = mix(hash, op->getRawDictionaryAttrs().getAsOpaquePointer());
  if (op->getNumResults() > 0)
    hash = mix(hash, op->getResult(0).getType().getAsOpaquePointer());
  // Two operands may stand in either order.
  if (op->getNumOperands() == 2)
    hash = mix(hash, op->getOperand(0).getAsOpaquePointer()) +
           mix(hash, op->getOperand(1).getAsOpaquePointer());
  else
    for (Value operand : op->getOperands())
      hash = mix(hash, operand.getAsOpaquePointer());
  return hash << 1 | 1;
}

static bool haveSameOperands(Operation *a, Operation *b) {
  return llvm::equal(a->getOperands(), b->getOperands()) ||
         (a->getNumOperands() == 2 && a->hasTrait<OpTrait::IsCommutative>() &&
          llvm::equal(a->getOperands(), llvm::reverse(b->getOperands())));
}

bool ComputationInfo::isEqual(Computation a, Computation b) {
  if (a.op == b.op || a.hash != b.hash || a.hash == 0)
    return a.op == b.op;
  return a.op->getName() == b.op->getName() && haveSameOperands(a.op, b.op) &&
         a.op->getRawDictionaryAttrs() == b.op->getRawDictionaryAttrs() &&
         llvm::equal(a.op->getResultTypes(), b.op->getResultTypes()) &&
         a.op->getName().compareOpProperties(a.op->getPropertiesStorage(),
                                             b.op->getPropertiesStorage());
}

bool Sharer::visit(Operation *op) {
  auto described = dyn_cast<MemoryEffectOpInterface>(op);
  SmallVector<MemoryEffects::EffectInstance> effects;
  if (described)
    described.getEffects(effects);
  if (!described || op->getNumRegions() != 0 ||
      llvm::any_of(effects, [](const MemoryEffects::EffectInstance &effect) {
        return isa<MemoryEffects::Write>(effect.getEffect());
      })) {
    ++epoch;
    return false;
  }
  if (op->use_empty() && wouldOpBeTriviallyDead(op)) {
    rewriter.eraseOp(op);
    return true;
  }
  if (op->getNumResults() == 0 ||
      !llvm::all_of(effects, [](const MemoryEffects::EffectInstance &effect) {
        return isa<MemoryEffects::Read>(effect.getEffect());
      }))
    return false;
  auto [entry, isNew] = known.try_emplace({op, computeHash(op)}, epoch);
  if (isNew)
    return false;
  Operation *&earlier = entry->first.op;
  if (effects.empty() ? dominance.dominates(earlier->getBlock(), op->getBlock())
                      : entry->second == epoch) {
    rewriter.replaceOp(op, earlier->getResults());
    return true;
  }
  // The walk has left the blocks that the earlier op could serve.
  earlier = op;
  entry->second = epoch;
  return false;
}

bool Sharer::run(Region &body) {
  bool changed = false;
  auto visitBlock = [&](Block &block) {
    ++epoch;
    for (Operation &op : llvm::make_early_inc_range(block))
      changed |= visit(&op);
  };
  if (body.hasOneBlock())
    visitBlock(body.front());
  else
    for (DominanceInfoNode *node :
         llvm::depth_first(dominance.getRootNode(&body)))
      visitBlock(*node->getBlock());
  return changed;
}

static StepResult share(ModuleOp module, RewriterBase &rewriter) {
  bool changed = false;
  // A `dxil.func` is finished, and a second legalization must not change it.
  for (auto function : module.getOps<LLVM::LLVMFuncOp>())
    changed |=
        !function.isExternal() && Sharer(rewriter).run(function.getBody());
  return changedIf(changed);
}

constexpr Step dxil::kShareEqualValues{
    "ShareEqualValues", share,
    "an op that a dominating one equals => that one"};
