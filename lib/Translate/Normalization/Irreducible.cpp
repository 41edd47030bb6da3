// A cycle with several entries gets a dispatch block as its one header. Each
// jump to an entry goes there instead, and says where it was bound:
//
//   p -> a(x), q -> b(y)   =>   p -> dispatch(0, x), q -> dispatch(1, y)
//                               dispatch(which, z): which ? b(z) : a(z)
//
// The entries of such a cycle have the same immediate dominator. So one search
// among siblings in the dominator tree finds all cycles at all depths, and
// every value still dominates its uses afterwards. LLVM's FixIrreducible takes
// cubic time on a state machine, and loses phi operands.

#include "lib/Translate/Normalization/Normalize.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/ADT/EquivalenceClasses.h"
#include "llvm/ADT/SCCIterator.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

//===- Finding the cycles -------------------------------------------------===//

namespace {

/// A block, which stands for all the blocks that it dominates.
struct Subtree {
  BasicBlock *root = nullptr;
  /// The siblings that it jumps to, and the children that its root jumps to.
  SmallVector<Subtree *, 2> next;
};

using Entries = SmallVector<BasicBlock *>;

} // namespace

template <>
struct llvm::GraphTraits<Subtree *> {
  using NodeRef = Subtree *;
  using ChildIteratorType = Subtree **;
  // NOLINTBEGIN(readability-identifier-naming): LLVM chose these names.
  static NodeRef getEntryNode(NodeRef node) { return node; }
  static ChildIteratorType child_begin(NodeRef node) {
    return node->next.begin();
  }
  static ChildIteratorType child_end(NodeRef node) { return node->next.end(); }
  // NOLINTEND(readability-identifier-naming)
};

static SmallVector<Entries> findCycles(Function &function,
                                       const DominatorTree &dominators) {
  std::vector<Subtree> subtrees(function.getMaxBlockNumber());
  SmallVector<Subtree *> ancestors;
  for (const DomTreeNode *node : depth_first(dominators.getRootNode())) {
    BasicBlock *block = node->getBlock();
    ancestors.truncate(node->getLevel());
    ancestors.push_back(&subtrees[block->getNumber()]);
    ancestors.back()->root = block;
    for (BasicBlock *target : successors(block)) {
      unsigned level = dominators.getNode(target)->getLevel();
      ancestors[std::min(level, node->getLevel())]->next.push_back(
          &subtrees[target->getNumber()]);
    }
  }
  SmallVector<Entries> cycles;
  for (auto group = scc_begin(ancestors.front()); !group.isAtEnd(); ++group)
    if (group->size() > 1)
      cycles.push_back(map_to_vector(reverse(*group),
                                     [](Subtree *tree) { return tree->root; }));
  return cycles;
}

//===- Dispatch blocks ----------------------------------------------------===//

static bool holdsNumbers(const PHINode &phi) {
  return phi.getType()->isIntOrIntVectorTy() ||
         phi.getType()->isFPOrFPVectorTy();
}

/// Groups the phis of pointers and handles with the values that they choose
/// from.
static EquivalenceClasses<const Value *> groupByOrigin(Function &function) {
  EquivalenceClasses<const Value *> origins;
  for (BasicBlock &block : function) {
    for (PHINode &phi : block.phis()) {
      if (holdsNumbers(phi))
        continue;
      origins.insert(&phi);
      for (Value *input : phi.incoming_values())
        if (!isa<ConstantData>(input))
          origins.unionSets(&phi, getUnderlyingObject(input));
    }
  }
  return origins;
}

namespace {

/// The entries take turns with the phis of their dispatch block, of which there
/// would otherwise be as many as states, each with as many operands.
class Dispatch {
public:
  Dispatch(const Entries &entries, const DominatorTree &dominators,
           const EquivalenceClasses<const Value *> &origins)
      : entries(entries), dominators(dominators), origins(origins),
        block(BasicBlock::Create(entries.front()->getContext(), "",
                                 entries.front()->getParent(),
                                 entries.front())) {}

  BasicBlock *build();

private:
  /// Pointers to unrelated objects stay apart, so that each keeps its object.
  using Kind = std::pair<Type *, const Value *>;
  /// For each block that jumped to an entry, the block that now does it.
  using Detours = SmallDenseMap<BasicBlock *, BasicBlock *>;

  Detours redirectJumps(BasicBlock &entry);
  void passValues(BasicBlock &entry, const Detours &detourOf);

  const Entries &entries;
  /// Of the blocks as they were.
  const DominatorTree &dominators;
  const EquivalenceClasses<const Value *> &origins;
  BasicBlock *block;
  SmallVector<BasicBlock *> detours;
  DenseMap<Kind, SmallVector<PHINode *>> sharedPhis;
  DenseMap<std::pair<PHINode *, BasicBlock *>, Value *> inputs;
};

} // namespace

Dispatch::Detours Dispatch::redirectJumps(BasicBlock &entry) {
  Detours detourOf;
  for (Use &jump : make_early_inc_range(entry.uses())) {
    BasicBlock *source = cast<Instruction>(jump.getUser())->getParent();
    // A loop of the entry's own has one header already.
    if (dominators.dominates(&entry, source))
      continue;
    BasicBlock *&detour = detourOf[source];
    if (!detour) {
      detour = BasicBlock::Create(entry.getContext(), "", entry.getParent(),
                                  source->getNextNode());
      BranchInst::Create(block, detour);
      detours.push_back(detour);
    }
    jump.set(detour);
  }
  return detourOf;
}

void Dispatch::passValues(BasicBlock &entry, const Detours &detourOf) {
  SmallDenseMap<Kind, unsigned> numTaken;
  for (PHINode &phi : entry.phis()) {
    Kind kind(phi.getType(),
              holdsNumbers(phi) ? nullptr : origins.getLeaderValue(&phi));
    SmallVector<PHINode *> &ofKind = sharedPhis[kind];
    unsigned position = numTaken[kind]++;
    if (position == ofKind.size())
      ofKind.push_back(PHINode::Create(phi.getType(), 0, "", block));
    PHINode *shared = ofKind[position];
    for (auto [source, value] : zip_equal(phi.blocks(), phi.incoming_values()))
      if (BasicBlock *detour = detourOf.lookup(source))
        inputs[{shared, detour}] = value;
    phi.removeIncomingValueIf(
        [&](unsigned index) {
          return detourOf.contains(phi.getIncomingBlock(index));
        },
        /*DeletePHIIfEmpty=*/false);
    phi.addIncoming(shared, block);
  }
}

BasicBlock *Dispatch::build() {
  IRBuilder<> builder(block);
  IntegerType *type = builder.getIntNTy(entries.size() == 2 ? 1 : 32);
  PHINode *which = builder.CreatePHI(type, 0);
  for (auto [number, entry] : enumerate(entries)) {
    Detours detourOf = redirectJumps(*entry);
    for (BasicBlock *detour : make_second_range(detourOf))
      inputs[{which, detour}] = ConstantInt::get(type, number);
    passValues(*entry, detourOf);
  }
  for (PHINode &phi : block->phis())
    for (BasicBlock *detour : detours)
      phi.addIncoming(
          inputs.lookup_or({&phi, detour}, PoisonValue::get(phi.getType())),
          detour);

  if (entries.size() == 2) {
    builder.CreateCondBr(which, entries[1], entries[0]);
    return block;
  }
  SwitchInst *table = builder.CreateSwitch(which, entries[0], entries.size());
  for (auto [number, entry] : drop_begin(enumerate(entries)))
    table->addCase(builder.getInt32(number), entry);
  return block;
}

/// Drivers structure a loop best if it has one way in and one way back.
static void gatherJumps(BasicBlock *header, const DominatorTree &dominators) {
  SmallVector<BasicBlock *> inside, outside;
  for (BasicBlock *source : predecessors(header))
    (dominators.dominates(header, source) ? inside : outside).push_back(source);
  SplitBlockPredecessors(header, outside, "");
  SplitBlockPredecessors(header, inside, "");
}

bool mlir::dxil::makeReducible(Function &function) {
  if (function.size() < 3)
    return false;
  DominatorTree dominators(function);
  SmallVector<Entries> cycles = findCycles(function, dominators);
  if (cycles.empty())
    return false;
  EquivalenceClasses<const llvm::Value *> origins = groupByOrigin(function);
  SmallVector<BasicBlock *> headers;
  for (const Entries &entries : cycles)
    headers.push_back(Dispatch(entries, dominators, origins).build());
  dominators.recalculate(function);
  for (BasicBlock *header : headers)
    gatherJumps(header, dominators);
  for (const Entries &entries : cycles)
    for (BasicBlock *entry : entries)
      if (entry->getSinglePredecessor())
        FoldSingleEntryPHINodes(entry);
  return true;
}
