#include "lib/Translate/Import/DebugRecords.h"

#include "lib/Translate/Reading/Origin.h"
#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace llvm::dwarf;

/// The importer knows no `#dbg_assign`, which optimized C has. Its first half
/// is a plain debug value.
static void dropAssignmentTracking(llvm::Instruction &instruction) {
  instruction.setMetadata(llvm::LLVMContext::MD_DIAssignID, nullptr);
  for (llvm::DbgVariableRecord &record : llvm::make_early_inc_range(
           llvm::filterDbgVars(instruction.getDbgRecordRange()))) {
    if (!record.isDbgAssign())
      continue;
    (new llvm::DbgVariableRecord(record.getRawLocation(), record.getVariable(),
                                 record.getExpression(), record.getDebugLoc()))
        ->insertBefore(&record);
    record.eraseFromParent();
  }
}

/// The importer would drop a debug value with a `!DIArgList`, and the
/// variable's last value would seem to last. It keeps its operand if it needs
/// only one.
static void unlist(llvm::DbgVariableRecord &record) {
  SmallVector<uint64_t> words;
  llvm::Value *kept = nullptr;
  bool needsOne = !record.isKillLocation();
  for (llvm::DIExpression::ExprOperand step :
       record.getExpression()->expr_ops()) {
    if (step.getOp() != DW_OP_LLVM_arg) {
      step.appendToVector(words);
      continue;
    }
    llvm::Value *operand = step.getArg(0) < record.getNumVariableLocationOps()
                               ? record.getVariableLocationOp(step.getArg(0))
                               : nullptr;
    auto *number = dyn_cast_or_null<llvm::ConstantInt>(operand);
    if (!kept && words.empty() && operand)
      kept = operand;
    else if (number && number->getBitWidth() <= 64)
      words.append({DW_OP_constu, number->getZExtValue()});
    else
      needsOne = false;
  }
  llvm::LLVMContext &context = record.getContext();
  if (!needsOne || !kept) {
    kept = llvm::PoisonValue::get(llvm::Type::getInt32Ty(context));
    words.clear();
    if (auto piece = record.getExpression()->getFragmentInfo())
      words = {DW_OP_LLVM_fragment, piece->OffsetInBits, piece->SizeInBits};
  }
  record.setRawLocation(llvm::ValueAsMetadata::get(kept));
  record.setExpression(llvm::DIExpression::get(context, words));
}

/// Clang gives each variable of a SPIR kernel its address space, as the steps
/// `constu space, swap, xderef`. DXIL has no such step, and other spaces.
static llvm::DIExpression *withoutAddressSpace(llvm::DIExpression *expression) {
  if (!expression)
    return nullptr;
  constexpr uint64_t kMark[] = {DW_OP_constu, DW_OP_swap, DW_OP_xderef};
  SmallVector<llvm::DIExpression::ExprOperand> steps(expression->expr_ops());
  auto mark = std::search(
      steps.begin(), steps.end(), std::begin(kMark), std::end(kMark),
      [](auto step, uint64_t opcode) { return step.getOp() == opcode; });
  if (mark == steps.end())
    return expression;
  steps.erase(mark, mark + std::size(kMark));
  SmallVector<uint64_t> words;
  for (llvm::DIExpression::ExprOperand step : steps)
    step.appendToVector(words);
  return llvm::DIExpression::get(expression->getContext(), words);
}

static void dropAddressSpace(llvm::GlobalVariable &global) {
  SmallVector<llvm::DIGlobalVariableExpression *, 1> descriptions;
  global.getDebugInfo(descriptions);
  global.eraseMetadata(llvm::LLVMContext::MD_dbg);
  for (llvm::DIGlobalVariableExpression *description : descriptions)
    global.addDebugInfo(llvm::DIGlobalVariableExpression::get(
        global.getContext(), description->getVariable(),
        withoutAddressSpace(cast_if_present<llvm::DIExpression>(
            description->getRawExpression()))));
}

static void restateRecords(llvm::Function &function) {
  for (llvm::Instruction &instruction : llvm::instructions(function)) {
    dropAssignmentTracking(instruction);
    for (llvm::DbgVariableRecord &record :
         llvm::filterDbgVars(instruction.getDbgRecordRange())) {
      if (record.hasArgList())
        unlist(record);
      record.setExpression(withoutAddressSpace(record.getExpression()));
    }
  }
}

/// The importer puts a debug value right after the definition of its operand,
/// which changes when the variable has that value. Anchors let the hook undo
/// it.
static void anchorDebugValues(llvm::Function &function) {
  std::optional<llvm::DominatorTree> dominators;
  for (llvm::BasicBlock &block : function) {
    llvm::Instruction *next = nullptr;
    for (llvm::Instruction &instruction : llvm::reverse(block)) {
      auto *debug = dyn_cast<llvm::DbgVariableIntrinsic>(&instruction);
      if (!debug) {
        next = &instruction;
        continue;
      }
      if (!dominators)
        dominators.emplace(function);
      bool isDefined =
          llvm::all_of(debug->location_ops(), [&](llvm::Value *value) {
            return dominators->dominates(value, next);
          });
      debug->setMetadata(
          kAnchorKind,
          isDefined ? encodeAddresses(function.getContext(), next) : nullptr);
    }
  }
}

void dxil::prepareDebugRecords(llvm::Module &module) {
  llvm::for_each(module.globals(), dropAddressSpace);
  llvm::for_each(module, restateRecords);
  // The importer loses the debug records that precede a call of an intrinsic.
  module.convertFromNewDbgValues();
  llvm::for_each(module, anchorDebugValues);
}
