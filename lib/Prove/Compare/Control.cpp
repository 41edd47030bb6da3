// Calls, branches and loops.

#include "lib/Prove/Compare/Machine.h"
#include "lib/Prove/Compare/Sweep.h"
#include "mlir/IR/RegionGraphTraits.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/SCCIterator.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

Machine::Machine(World &world, ModuleOp module, const MachineOptions &options)
    : undefined(world.context.bool_val(false)), exceeded(undefined),
      world(world), module(module), options(options), symbols(module),
      layout(module), never(undefined) {
  addObject({world.makeUndefinedMemory(options.isFirst), /*size=*/0});
  if (layout.get().isBigEndian())
    fail("the module is big-endian");
}

void Machine::fail(const Twine &reason) {
  if (failure.empty())
    failure = reason.str();
}

void Machine::refuse(Operation *op) {
  fail("'" + getMeaningName(op) + "' has no model here");
}

Term Machine::getGuard(ArrayRef<Term> conditions) {
  Term all = negation(never);
  for (const Term &condition : conditions)
    all = both(all, condition);
  return all;
}

void Machine::undefinedIf(const Term &condition) {
  // After a call whose loop was cut short, the values are made up.
  if (!condition.is_false())
    undefined =
        either(undefined, both(both(getGuard(state.guard), negation(exceeded)),
                               condition));
}

//===- Paths --------------------------------------------------------------===//

void Machine::mergeInto(State &into, const State &other) {
  auto isSame = [](const Term &a, const Term &b) { return z3::eq(a, b); };
  auto [own, others] =
      std::mismatch(into.guard.begin(), into.guard.end(), other.guard.begin(),
                    other.guard.end(), isSame);
  size_t shared = own - into.guard.begin();
  Term isOwn = getGuard(ArrayRef(into.guard).drop_front(shared));
  Term isEither =
      either(isOwn, getGuard(ArrayRef(other.guard).drop_front(shared)));
  into.guard.erase(own, into.guard.end());
  if (!isEither.is_true())
    into.guard.push_back(isEither);

  for (auto &[value, scalars] : into.values)
    for (auto [type, scalar, rival] :
         llvm::zip(flatten(value.getType()), scalars,
                   other.values.find(value)->second))
      scalar = chooseScalar(type, isOwn, scalar, rival);
  into.memory.resize(std::max(into.memory.size(), other.memory.size()));
  for (auto [object, contents] : llvm::enumerate(into.memory)) {
    Contents rival =
        object < other.memory.size() ? other.memory[object] : nullptr;
    Contents start = objects[object].start;
    if (contents != rival)
      contents = world.history.merge(isOwn, contents ? contents : start,
                                     rival ? rival : start);
  }
  world.spend(into.values.size() + into.memory.size() / 16);
}

void Machine::follow(Operation *branch, unsigned successor,
                     const Term &condition) {
  if (condition.is_false())
    return;
  Block *block = branch->getSuccessor(successor);
  State next{state.guard, {}, state.memory};
  if (!condition.is_true())
    next.guard.push_back(condition);
  const Liveness::ValueSetT &live = frame->liveness.getLiveIn(block);
  for (const auto &entry : state.values)
    if (live.contains(entry.first))
      next.values.insert(entry);
  for (auto [argument, operand] :
       llvm::zip(block->getArguments(), cast<BranchOpInterface>(branch)
                                            .getSuccessorOperands(successor)
                                            .getForwardedOperands()))
    next.values[argument] = get(operand);
  world.spend(next.guard.size() + next.values.size() + next.memory.size() / 16);
  ++frame->arrivals[block];
  if (auto waiting = frame->pending.find(block);
      waiting != frame->pending.end())
    mergeInto(waiting->second, next);
  else
    frame->pending.try_emplace(block, std::move(next));
}

static SmallVector<APInt> getCases(Operation *op, unsigned width) {
  SmallVector<APInt> cases;
  if (auto selected = dyn_cast<SwitchOp>(op))
    for (int64_t value : selected.getCaseValues())
      cases.push_back(APInt(64, value).trunc(width));
  else if (auto values = cast<LLVM::SwitchOp>(op).getCaseValuesAttr())
    llvm::append_range(cases, values.getValues<APInt>());
  return cases;
}

void Machine::runTerminator(Operation *op) {
  Term always = negation(never);
  if (isa<LLVM::BrOp, BrOp>(op))
    return follow(op, 0, always);
  if (isa<LLVM::UnreachableOp, UnreachableOp>(op))
    return undefinedIf(always);
  if (isa<LLVM::CondBrOp, CondBrOp>(op)) {
    Term bit = getDefined(op->getOperand(0));
    Term condition = equals(bit, number(bit, 1));
    follow(op, 0, condition);
    return follow(op, 1, negation(condition));
  }
  if (isa<LLVM::SwitchOp, SwitchOp>(op)) {
    Term value = getDefined(op->getOperand(0));
    Term isListed = never;
    for (auto [index, number] : llvm::enumerate(getCases(op, widthOf(value)))) {
      Term isThis = equals(value, makeBits(world.context, number));
      isListed = either(isListed, isThis);
      follow(op, index + 1, isThis);
    }
    return follow(op, 0, negation(isListed));
  }
  if (!isa<LLVM::ReturnOp, ReturnOp>(op))
    return refuse(op);
  // Each return passes its value under the name of the first one's.
  State last{state.guard, {}, state.memory};
  for (Value result : op->getOperands())
    last.values[frame->returned ? frame->returned->values.front().first
                                : result] = get(result);
  if (frame->returned)
    mergeInto(*frame->returned, last);
  else
    frame->returned = std::move(last);
}

void Machine::runBlock(Block *block) {
  constexpr int64_t kWorkOfOp = 60;
  auto waiting = frame->pending.find(block);
  if (waiting == frame->pending.end())
    return;
  state = std::move(waiting->second);
  frame->pending.erase(waiting);
  for (Operation &op : *block) {
    if (!world.spend(kWorkOfOp))
      fail("it is too long");
    if (!failure.empty())
      return;
    // Each use of an undef may see another value.
    for (Value operand : op.getOperands())
      if (isa_and_nonnull<LLVM::UndefOp, UndefOp>(operand.getDefiningOp()))
        execute(operand.getDefiningOp());
    if (op.hasTrait<OpTrait::IsTerminator>())
      runTerminator(&op);
    else
      execute(&op);
  }
}

//===- Loops --------------------------------------------------------------===//

namespace {
/// A block, with only those successors that are in some set.
struct Node {
  size_t position;
  SmallVector<Node *> successors;
};
} // namespace

template <>
struct llvm::GraphTraits<Node *> {
  using NodeRef = Node *;
  using ChildIteratorType = Node **;
  static Node *getEntryNode(Node *node) { return node; }
  // NOLINTBEGIN(readability-identifier-naming)
  static Node **child_begin(Node *node) { return node->successors.begin(); }
  static Node **child_end(Node *node) { return node->successors.end(); }
  // NOLINTEND(readability-identifier-naming)
};

/// Runs what is pending in `blocks`, which are in reverse post-order, until all
/// paths have left them. Each cycle among them is run as a loop.
void Machine::runBlocks(ArrayRef<Block *> blocks) {
  world.spend(blocks.size());
  std::vector<Node> nodes(blocks.size());
  DenseMap<Block *, Node *> nodeOf;
  Node root{blocks.size()};
  for (auto [position, node] : llvm::enumerate(nodes)) {
    node.position = position;
    root.successors.push_back(nodeOf[blocks[position]] = &node);
  }
  for (Node &node : nodes)
    for (Block *successor : blocks[node.position]->getSuccessors())
      if (Node *next = nodeOf.lookup(successor))
        node.successors.push_back(next);
  SmallVector<std::pair<SmallVector<Block *>, bool>> parts;
  for (auto part = llvm::scc_begin(&root); part->front() != &root; ++part) {
    SmallVector<Node *> members(part->begin(), part->end());
    llvm::sort(members);
    parts.emplace_back(
        llvm::map_to_vector(members,
                            [&](Node *node) { return blocks[node->position]; }),
        part.hasCycle());
  }
  for (const auto &[members, isLoop] : llvm::reverse(parts)) {
    if (isLoop)
      runLoop(members);
    else
      runBlock(members.front());
  }
}

/// A turn counts toward the bound only if some paths leave in it and others
/// stay, so a loop of a known length runs to its end.
void Machine::runLoop(ArrayRef<Block *> blocks) {
  constexpr int64_t kGlance = 300000;
  DenseSet<Block *> inside(blocks.begin(), blocks.end());
  auto countExits = [&] {
    unsigned exits = 0;
    for (Block *block : blocks)
      for (Block *successor : block->getSuccessors())
        if (!inside.contains(successor))
          exits += frame->arrivals.lookup(successor);
    return exits;
  };
  unsigned openTurns = 0;
  for (unsigned exits = countExits(); failure.empty();) {
    Term goesOn = never;
    for (Block *block : blocks)
      if (auto waiting = frame->pending.find(block);
          waiting != frame->pending.end())
        goesOn = either(goesOn, getGuard(waiting->second.guard));
    if (goesOn.is_false())
      return;
    if (unsigned last = std::exchange(exits, countExits()); last != exits) {
      bool isOver =
          !world.simulator.isEverTrue(goesOn) &&
          world.solve(forgetArithmetic(world, takePreferred(world, goesOn)),
                      kGlance) == z3::unsat;
      mostTurns = std::max(mostTurns, ++openTurns);
      if (isOver || openTurns > options.bound) {
        // With other choices than a proof's, the loop may go on.
        exceeded = either(exceeded,
                          isOver ? both(world.choosesFreely, goesOn) : goesOn);
        for (Block *block : blocks)
          frame->pending.erase(block);
        return;
      }
    }
    runBlock(blocks.front());
    runBlocks(blocks.drop_front());
  }
}

//===- Calls --------------------------------------------------------------===//

Scalars Machine::call(FunctionOpInterface function,
                      ArrayRef<Scalars> arguments) {
  constexpr unsigned kMaxCallDepth = 64;
  llvm::SaveAndRestore depth(callDepth, callDepth + 1);
  if (function.isExternal() || callDepth > kMaxCallDepth ||
      function.getNumArguments() != arguments.size()) {
    fail("the call of '" + function.getName() + "' has no model here");
    return {};
  }
  Frame own(function);
  llvm::SaveAndRestore current(frame, &own);
  for (auto [argument, scalars] : llvm::zip(function.getArguments(), arguments))
    own.fixed[argument] = pass(function, argument.getArgNumber(), scalars);
  State caller = std::move(state);
  Block *entry = &function.getFunctionBody().front();
  own.pending[entry] = {caller.guard, {}, caller.memory};
  llvm::ReversePostOrderTraversal order(entry);
  runBlocks(llvm::to_vector(order));

  // The paths that do not return are undefined, or beyond the bound.
  state = std::move(caller);
  Scalars results;
  if (own.returned)
    state.memory = std::move(own.returned->memory);
  if (own.returned && !own.returned->values.empty())
    results = own.returned->values.front().second;
  else
    for (Type type : function.getResultTypes())
      for (Type scalar : flatten(type))
        results.push_back(makeUndefined(scalar));
  return results;
}

Scalars Machine::run(FunctionOpInterface function,
                     ArrayRef<Scalars> arguments) {
  SmallVector<FlatSymbolRefAttr> constructors;
  for (auto list : module.getOps<LLVM::GlobalCtorsOp>())
    llvm::append_range(constructors,
                       list.getCtors().getAsRange<FlatSymbolRefAttr>());
  for (auto constructor : module.getOps<ConstructorOp>())
    constructors.push_back(constructor.getFunctionAttr());
  for (FlatSymbolRefAttr name : constructors)
    call(symbols.lookup<FunctionOpInterface>(name.getAttr()), {});
  return call(function, arguments);
}
