#include "lib/Translate/Import/UntypedStruct.h"

#include "dialect/DXIL/SystemValues.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace mlir;
using namespace mlir::dxil;

llvm::Type *dxil::getMemoryType(ComponentType type,
                                llvm::LLVMContext &context) {
  bool isNarrow = signature::isNarrow(type);
  if (signature::isFloat(type))
    return isNarrow ? llvm::Type::getHalfTy(context)
                    : llvm::Type::getFloatTy(context);
  return llvm::Type::getIntNTy(context, type == ComponentType::I1 ? 8
                                        : isNarrow                ? 16
                                                                  : 32);
}

namespace {
struct Bytes {
  uint64_t begin;
  uint64_t end;
};
} // namespace

/// The loads and stores at constant offsets.
static SmallVector<Bytes> findAccesses(llvm::Argument &pointer) {
  const llvm::DataLayout &layout = pointer.getParent()->getDataLayout();
  SmallVector<Bytes> accesses;
  SmallVector<std::pair<llvm::Value *, uint64_t>> pending{{&pointer, 0}};
  while (!pending.empty()) {
    auto [address, offset] = pending.pop_back_val();
    for (llvm::User *user : address->users()) {
      APInt step(layout.getIndexTypeSizeInBits(address->getType()), 0);
      if (auto *gep = dyn_cast<llvm::GetElementPtrInst>(user)) {
        if (gep->getType()->isPointerTy() &&
            gep->accumulateConstantOffset(layout, step))
          pending.emplace_back(gep, offset + step.getSExtValue());
      } else if (llvm::getLoadStorePointerOperand(user) == address) {
        llvm::TypeSize size =
            layout.getTypeStoreSize(llvm::getLoadStoreType(user));
        accesses.push_back({offset, offset + size.getKnownMinValue()});
      }
    }
  }
  return accesses;
}

static std::optional<dxil::StructLayout> layOut(llvm::Argument &pointer,
                                                uint64_t size,
                                                ArrayRef<Semantic> semantics,
                                                bool hasVectors) {
  const llvm::DataLayout &layout = pointer.getParent()->getDataLayout();
  dxil::StructLayout result;
  SmallVector<Bytes> rows;
  llvm::Align alignment;
  uint64_t next = 0;
  for (const Semantic &semantic : semantics) {
    if (!semantic.type)
      break;
    llvm::Type *scalar = getMemoryType(*semantic.type, pointer.getContext());
    llvm::Type *row = llvm::ArrayType::get(scalar, semantic.columns);
    uint64_t used = layout.getTypeStoreSize(row);
    if (hasVectors && semantic.columns > 1)
      row = llvm::FixedVectorType::get(scalar, semantic.columns);
    uint64_t stride = layout.getTypeAllocSize(row);
    uint64_t offset = semantic.offset
                          ? *semantic.offset
                          : alignTo(next, layout.getABITypeAlign(row));
    next = offset + stride * semantic.rows;
    if (size && next > size)
      break;
    alignment = std::max(alignment, layout.getABITypeAlign(row));
    result.fields.push_back({offset, semantic.rows > 1 ? stride : 0});
    result.size = std::max(result.size, next);
    for (; offset < next; offset += stride)
      rows.push_back({offset, offset + used});
  }

  llvm::MaybeAlign promised = pointer.getParamAlign();
  if (hasVectors && promised && *promised < alignment)
    return std::nullopt;
  result.size =
      alignTo(result.size, std::max(alignment, promised.valueOrOne()));
  if (size ? result.size != size : result.fields.size() != semantics.size())
    return std::nullopt;
  for (Bytes access : findAccesses(pointer)) {
    bool startsInField = llvm::any_of(rows, [&](Bytes row) {
      return access.begin >= row.begin && access.begin < row.end;
    });
    if (!startsInField || access.end > result.size)
      return std::nullopt;
  }
  return result;
}

SmallVector<dxil::StructLayout, 2>
dxil::findLayouts(llvm::Argument &pointer, uint64_t size,
                  ArrayRef<Semantic> semantics) {
  SmallVector<StructLayout, 2> layouts;
  for (bool hasVectors : {true, false})
    if (std::optional<StructLayout> layout =
            layOut(pointer, size, semantics, hasVectors))
      if (layouts.empty() || layouts.front().fields != layout->fields)
        layouts.push_back(*layout);
  return layouts;
}
