#include "lib/Translate/Import/PointerUses.h"

#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace mlir;
using namespace mlir::dxil;

namespace {
struct Derived {
  llvm::Value *address;
  /// None after a choice between pointers.
  std::optional<uint64_t> offset;
  bool isIndexed;
};
} // namespace

static Derived derive(llvm::Instruction &user, const Derived &base) {
  auto *gep = dyn_cast<llvm::GetElementPtrInst>(&user);
  if (!gep || !base.offset || !gep->getType()->isPointerTy())
    return {&user, std::nullopt, true};
  const llvm::DataLayout &layout = user.getDataLayout();
  APInt step(layout.getIndexTypeSizeInBits(gep->getType()), 0);
  llvm::SmallMapVector<llvm::Value *, APInt, 4> indices;
  if (!gep->collectOffset(layout, step.getBitWidth(), indices, step))
    return {&user, std::nullopt, true};
  return {&user, *base.offset + step.sextOrTrunc(64).getZExtValue(),
          base.isIndexed || !indices.empty()};
}

PointerUses::PointerUses(llvm::Argument &pointer) {
  SmallVector<Derived> pending{{&pointer, 0, false}};
  llvm::SmallPtrSet<llvm::Value *, 16> seen;
  while (!pending.empty()) {
    Derived next = pending.pop_back_val();
    for (llvm::Use &use : next.address->uses()) {
      auto *user = cast<llvm::Instruction>(use.getUser());
      if (isa<llvm::GetElementPtrInst, llvm::PHINode, llvm::SelectInst,
              llvm::AddrSpaceCastInst>(user)) {
        if (seen.insert(user).second)
          pending.push_back(derive(*user, next));
      } else if (isa<llvm::MemIntrinsic>(user)) {
        (use.getOperandNo() == 0 ? isWritten : isRead) = true;
      } else if (llvm::getLoadStorePointerOperand(user) == next.address) {
        (isa<llvm::StoreInst>(user) ? isWritten : isRead) = true;
        uint64_t size = user->getDataLayout()
                            .getTypeStoreSize(llvm::getLoadStoreType(user))
                            .getKnownMinValue();
        if (next.offset && (isa<llvm::StoreInst>(user) || !user->use_empty()))
          accesses.push_back(
              {*next.offset, *next.offset + size, next.isIndexed});
      } else if (!user->isLifetimeStartOrEnd()) {
        isRead = true;
        isWritten |= user->isAtomic();
      }
    }
  }
}
