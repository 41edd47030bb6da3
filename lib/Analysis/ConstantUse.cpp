#include "lib/Analysis/ConstantUse.h"

#include "dialect/DXIL/Operations.h"
#include "dialect/DXIL/Verifier.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mlir::dxil;

static void markBytes(llvm::BitVector &bytes, uint64_t begin, uint64_t size) {
  bytes.set(std::min<uint64_t>(begin, bytes.size()),
            std::min<uint64_t>(begin + size, bytes.size()));
}

static void markLoad(llvm::BitVector &bytes, Operation *load) {
  constexpr uint64_t kRowBytes = 16;
  APInt place;
  if (!matchPattern(load->getOperand(1), m_ConstantInt(&place))) {
    bytes.set();
    return;
  }
  if (isa<CBufferLoadOp>(load))
    return markBytes(bytes, place.getZExtValue(),
                     getAllocSize(load->getResult(0).getType()));
  uint64_t size = kRowBytes / load->getNumResults();
  for (OpResult value : load->getResults())
    if (!llvm::all_of(value.getUsers(), llvm::IsaPred<DbgValueOp>))
      markBytes(bytes,
                place.getZExtValue() * kRowBytes +
                    value.getResultNumber() * size,
                size);
}

ConstantUse::ConstantUse(ModuleOp module, const SymbolTable &symbols) {
  for (FuncOp function : module.getOps<FuncOp>())
    for (Operation &op : function.getBody().getOps()) {
      if (!isa<CBufferLoadLegacyOp, CBufferLoadOp>(op))
        continue;
      ResourceOp buffer = getResourceOf(op.getOperand(0), symbols);
      readsAny |= !buffer;
      if (buffer)
        markLoad(reads.try_emplace(buffer, buffer.getSize()).first->second,
                 &op);
    }
}

bool ConstantUse::mayRead(ResourceOp buffer, uint64_t offset,
                          uint64_t size) const {
  // A texture buffer is read by other operations.
  if (readsAny || buffer.getKind() != ResourceKind::CBuffer)
    return true;
  auto found = reads.find(buffer);
  if (found == reads.end() || offset >= found->second.size())
    return false;
  const llvm::BitVector &bytes = found->second;
  return bytes.find_first_in(
             offset, offset + std::min(size, bytes.size() - offset)) >= 0;
}
