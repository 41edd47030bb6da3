#include "lib/Analysis/LongUse.h"

#include "dialect/DX/Glue.h"
#include "lib/Analysis/ResourceAccess.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::dxil;

static bool isLong(Type type) { return type.isInteger(64); }

static bool holdsLong(Type type) {
  if (auto record = dyn_cast<LLVM::LLVMStructType>(type))
    return llvm::any_of(record.getBody(), holdsLong);
  if (auto array = dyn_cast<LLVM::LLVMArrayType>(type))
    return holdsLong(array.getElementType());
  Type lane = getElementTypeOrSelf(type);
  return lane.isInteger() && lane.getIntOrFloatBitWidth() > 32;
}

/// Whether a load or a store would do as well in two words.
static bool canBeCut(const MemoryAccess &access) {
  if (access.isOrdered())
    return false;
  if (std::optional<ResourceAccess> resource = ResourceAccess::of(access.op))
    return resource->form == ResourceAccess::Uncut;
  // A caller knows what a parameter points to.
  return !isa<BlockArgument>(
      ask<AddressAnalysis>().get(access.pointer->get()).root);
}

static bool onlyMovesBits(Operation *op) {
  if (isa<LLVM::ShlOp, LLVM::LShrOp, LLVM::AShrOp>(op))
    return matchPattern(op->getOperand(1), m_Constant());
  // Such a length is gone once the transfer is cut into pieces.
  if (std::optional<MemoryTransfer> transfer = MemoryTransfer::of(op))
    return transfer->constantLength.has_value();
  if (isa<LLVM::BitcastOp>(op))
    return !op->getOperand(0).getType().isF64() &&
           !op->getResult(0).getType().isF64();
  return isa<LLVM::ConstantOp, LLVM::PoisonOp, LLVM::UndefOp, LLVM::AndOp,
             LLVM::OrOp, LLVM::XOrOp, LLVM::ZExtOp, LLVM::TruncOp,
             LLVM::SelectOp, LLVM::FreezeOp, LLVM::BrOp, LLVM::CondBrOp,
             LLVM::DbgValueOp>(op);
}

void LongUse::visit(Operation *op) {
  bool hasLong = false;
  bool hasOther = false;
  for (TypeRange types :
       {TypeRange(op->getOperands()), TypeRange(op->getResults())}) {
    for (Type type : types) {
      hasLong |= isLong(type);
      hasOther |= !isLong(type) && holdsLong(type);
    }
  }
  computes |= hasOther;
  if (!hasLong || hasOther)
    return;
  if (isa<dx::PairOp, dx::LowOp, dx::HighOp>(op)) {
    hasHalves = true;
  } else if (std::optional<MemoryAccess> access = MemoryAccess::of(op)) {
    accessesMemory = true;
    computes = computes || !canBeCut(*access);
  } else {
    hasArguments |= op->getNumSuccessors() != 0;
    computes |= !onlyMovesBits(op);
  }
}

LongUse::LongUse(ModuleOp module) {
  for (auto function : module.getOps<LLVM::LLVMFuncOp>()) {
    if (function.isExternal())
      continue;
    computes |= llvm::any_of(function.getArgumentTypes(), holdsLong);
    function.getBody().walk([&](Operation *op) { visit(op); });
  }
}

bool dxil::hasLongArguments(ModuleOp module) {
  for (auto function : module.getOps<LLVM::LLVMFuncOp>())
    for (Block &block : function.getBody())
      if (llvm::any_of(block.getArgumentTypes(), isLong))
        return true;
  return false;
}
