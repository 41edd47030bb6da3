// Code that never runs must take no registers and cause no errors. LLVM's
// folder works out the conditions here, but the values behind them stay as they
// are: what becomes of those is for the rules to say.

#include "lib/Translate/Normalization/Normalize.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/GlobalStatus.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using mlir::dxil::UnwrittenGlobals;

UnwrittenGlobals mlir::dxil::findUnwrittenGlobals(Module &module) {
  UnwrittenGlobals found;
  for (GlobalVariable &global : module.globals()) {
    GlobalStatus status;
    if (!global.isConstant() && global.getAddressSpace() == 0 &&
        global.hasLocalLinkage() && global.hasDefinitiveInitializer() &&
        !GlobalStatus::analyzeGlobal(&global, status) &&
        status.StoredType <= GlobalStatus::InitializerStored)
      found.insert(&global);
  }
  return found;
}

namespace {

/// Visits each block once, after all that jump forward to it.
class Evaluator {
public:
  Evaluator(Function &function, const UnwrittenGlobals &unwritten)
      : layout(function.getDataLayout()), unwritten(unwritten),
        states(function.getMaxBlockNumber()) {}

  /// Gives each branch whose condition is known that constant.
  bool run(Function &function);
  /// Null unless the value is known.
  Constant *get(Value *value) const {
    auto *literal = dyn_cast<Constant>(value);
    return literal ? literal : known.lookup(value);
  }

private:
  struct State {
    bool isVisited = false;
    bool mayRun = false;
    /// Null if the block may go on to any successor.
    BasicBlock *onlyNext = nullptr;
  };

  bool mayJump(BasicBlock *from, BasicBlock *to) const;
  bool mayRun(BasicBlock &block);
  Constant *evaluatePhi(PHINode &phi) const;
  Constant *evaluateLoad(LoadInst &load) const;
  Constant *evaluatePartlyKnown(Instruction &instruction) const;
  Constant *evaluate(Instruction &instruction) const;
  BasicBlock *decide(Instruction &branch) const;

  const DataLayout &layout;
  const UnwrittenGlobals &unwritten;
  SmallVector<State> states;
  DenseMap<Value *, Constant *> known;
  std::optional<DominatorTree> dominators;
};

} // namespace

bool Evaluator::mayJump(BasicBlock *from, BasicBlock *to) const {
  const State &state = states[from->getNumber()];
  return !state.isVisited ||
         (state.mayRun && (!state.onlyNext || state.onlyNext == to));
}

bool Evaluator::mayRun(BasicBlock &block) {
  auto jumpsForward = [&](BasicBlock *source) {
    return states[source->getNumber()].isVisited && mayJump(source, &block);
  };
  if (block.isEntryBlock() || any_of(predecessors(&block), jumpsForward))
    return true;
  if (!dominators)
    dominators.emplace(*block.getParent());
  // A jump back can only start a loop that has a second entry.
  return any_of(predecessors(&block), [&](BasicBlock *source) {
    return mayJump(source, &block) && !dominators->dominates(&block, source);
  });
}

Constant *Evaluator::evaluatePhi(PHINode &phi) const {
  Constant *common = nullptr;
  for (auto [source, input] : zip_equal(phi.blocks(), phi.incoming_values())) {
    if (input == &phi || !mayJump(source, phi.getParent()))
      continue;
    Constant *value = get(input);
    if (!value || (common && value != common))
      return nullptr;
    common = value;
  }
  return common;
}

Constant *Evaluator::evaluateLoad(LoadInst &load) const {
  Constant *pointer = get(load.getPointerOperand());
  if (!pointer || !load.isSimple())
    return nullptr;
  APInt offset(layout.getIndexTypeSizeInBits(pointer->getType()), 0);
  auto *global =
      dyn_cast<GlobalVariable>(pointer->stripAndAccumulateConstantOffsets(
          layout, offset, /*AllowNonInbounds=*/true));
  if (!global || !global->hasDefinitiveInitializer() ||
      !(global->isConstant() || unwritten.contains(global)))
    return nullptr;
  return ConstantFoldLoadFromConst(global->getInitializer(), load.getType(),
                                   offset, layout);
}

/// Such as `x && false`, where one operand settles the result.
Constant *Evaluator::evaluatePartlyKnown(Instruction &instruction) const {
  if (auto *select = dyn_cast<SelectInst>(&instruction)) {
    Constant *ifTrue = get(select->getTrueValue());
    Constant *ifFalse = get(select->getFalseValue());
    if (auto *which =
            dyn_cast_or_null<ConstantInt>(get(select->getCondition())))
      return which->isOne() ? ifTrue : ifFalse;
    return ifTrue == ifFalse ? ifTrue : nullptr;
  }
  if (!instruction.isBinaryOp())
    return nullptr;
  for (Value *operand : instruction.operands())
    if (Constant *value = get(operand))
      if (value == ConstantExpr::getBinOpAbsorber(instruction.getOpcode(),
                                                  instruction.getType()))
        return value;
  return nullptr;
}

Constant *Evaluator::evaluate(Instruction &instruction) const {
  Type *type = instruction.getType();
  if (type->isVoidTy() || type->isTargetExtTy() || isa<AllocaInst>(instruction))
    return nullptr;
  if (auto *phi = dyn_cast<PHINode>(&instruction))
    return evaluatePhi(*phi);
  if (auto *load = dyn_cast<LoadInst>(&instruction))
    return evaluateLoad(*load);
  SmallVector<Constant *, 4> operands;
  for (Value *operand : instruction.operands()) {
    operands.push_back(get(operand));
    if (!operands.back())
      return evaluatePartlyKnown(instruction);
  }
  auto *call = dyn_cast<IntrinsicInst>(&instruction);
  if (call && call->getIntrinsicID() == Intrinsic::expect)
    return operands.front();
  if (call && call->getCalledFunction()->isTargetIntrinsic())
    return mlir::dxil::foldShaderIntrinsic(*call->getCalledFunction(),
                                           operands);
  return ConstantFoldInstOperands(&instruction, operands, layout);
}

/// The only successor that a branch can take, or null.
BasicBlock *Evaluator::decide(Instruction &branch) const {
  if (!isa<BranchInst, SwitchInst>(branch) ||
      isa<BasicBlock>(branch.getOperand(0)))
    return nullptr;
  auto *condition = dyn_cast_or_null<ConstantInt>(get(branch.getOperand(0)));
  if (!condition)
    return nullptr;
  branch.setOperand(0, condition);
  if (auto *table = dyn_cast<SwitchInst>(&branch))
    return table->findCaseValue(condition)->getCaseSuccessor();
  return branch.getSuccessor(condition->isOne() ? 0 : 1);
}

bool Evaluator::run(Function &function) {
  bool decided = false;
  for (BasicBlock *block : ReversePostOrderTraversal<Function *>(&function)) {
    State &state = states[block->getNumber()];
    state.mayRun = mayRun(*block);
    if (state.mayRun) {
      for (Instruction &instruction : *block)
        if (Constant *value = evaluate(instruction))
          known[&instruction] = value;
      state.onlyNext = decide(*block->getTerminator());
      decided |= state.onlyNext != nullptr;
    }
    state.isVisited = true;
  }
  return decided;
}

bool mlir::dxil::foldConstantBranches(Function &function,
                                      const UnwrittenGlobals &unwritten) {
  if (function.size() < 2 || !Evaluator(function, unwritten).run(function))
    return false;
  // This folds the branches too.
  removeUnreachableBlocks(function);
  return true;
}

void mlir::dxil::foldOperands(Function &function, ArrayRef<Use *> operands) {
  UnwrittenGlobals none;
  Evaluator evaluator(function, none);
  evaluator.run(function);
  for (Use *operand : operands)
    if (Constant *value = evaluator.get(*operand))
      operand->set(value);
}
