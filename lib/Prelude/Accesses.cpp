#include "lib/Prelude/Accesses.h"

#include "lib/Analysis/ResourceAccess.h"
#include "lib/Prelude/Facts.h"
#include "lib/Prelude/Flags.h"
#include "llvm/IR/Type.h"

using namespace mlir;
using namespace mlir::dxil;

bool dxil::isSized(Type type) {
  return LLVM::isCompatibleType(type) && ask<Layout>().toLLVM(type)->isSized();
}

bool dxil::hasPackedLanes(Type type) {
  return isFixedVector(type) && getLaneType(type).isIntOrFloat() &&
         getWidth(type) % 8 != 0;
}

bool dxil::isPadding(Type type) {
  auto padding = dyn_cast<LLVM::LLVMTargetExtType>(type);
  return padding && padding.getExtTypeName() == "dx.Padding";
}

//===- Loads and stores ---------------------------------------------------===//

namespace {

/// What an op promises of the memory that it reads, or of that which it writes.
struct Promise {
  Value pointer;
  uint64_t alignment = 1;
  bool isVolatile = false;

  uint64_t getAlignmentAt(Value derived) const;
};

} // namespace

static Promise getPromise(Operation *op, bool reads) {
  if (std::optional<MemoryAccess> access = MemoryAccess::of(op))
    return {access->pointer->get(), access->alignment,
            access->isAtomicUpdate() ? access->isVolatile()
                                     : access->isOrdered()};
  if (std::optional<MemoryTransfer> transfer = MemoryTransfer::of(op))
    return {op->getOperand(reads), getOperandAlignment(op, reads),
            transfer->isVolatile};
  auto pointer = llvm::find_if(op->getOpOperands(), [](OpOperand &operand) {
    return isa<LLVM::LLVMPointerType>(getLaneType(operand.get()));
  });
  if (pointer == op->getOpOperands().end())
    return {};
  auto alignment = op->getAttrOfType<IntegerAttr>("alignment");
  return {pointer->get(),
          alignment ? std::max<uint64_t>(alignment.getInt(), 1)
                    : getOperandAlignment(op, pointer->getOperandNumber()),
          callsIntrinsic(op, "llvm.experimental.memset.pattern")
              ? !isIntEqual(op->getOperands().back(), 0)
              : op->hasAttr(dx::kVolatileAttrName)};
}

uint64_t Promise::getAlignmentAt(Value derived) const {
  // Each pointer of a gather or a scatter has the alignment.
  if (!pointer || isa<VectorType>(pointer.getType()))
    return alignment;
  uint64_t known = alignment;
  while (derived != pointer) {
    auto step = derived.getDefiningOp<LLVM::GEPOp>();
    if (!step || step.getIndices().size() != 1)
      return 1;
    uint64_t stride = ask<Layout>().allocSize(step.getElemType());
    if (step.getDynamicIndices().empty())
      stride *= step.getRawConstantIndices().front();
    known = llvm::MinAlign(known, stride);
    derived = step.getBase();
  }
  return known;
}

Value dxil::buildLoadLike(OpBuilder &builder, Location loc, OpLike op,
                          TypeLike type, Value pointer) {
  Promise promise = getPromise(op, /*reads=*/true);
  return LLVM::LoadOp::create(builder, loc, Type(type), pointer,
                              promise.getAlignmentAt(pointer),
                              promise.isVolatile);
}

void dxil::buildStoreLike(OpBuilder &builder, Location loc, OpLike op,
                          Value value, Value pointer) {
  Promise promise = getPromise(op, /*reads=*/false);
  LLVM::StoreOp::create(builder, loc, value, pointer,
                        promise.getAlignmentAt(pointer), promise.isVolatile);
}

static unsigned getLaneAlignment(TypeLike type) {
  return llvm::MinAlign(llvm::divideCeil(getWidth(type), 8), 8);
}

Value dxil::buildAlignedLoad(OpBuilder &builder, Location loc, OpLike op,
                             TypeLike type, Value pointer) {
  return LLVM::LoadOp::create(builder, loc, Type(type), pointer,
                              getLaneAlignment(type),
                              getPromise(op, /*reads=*/true).isVolatile);
}

void dxil::buildAlignedStore(OpBuilder &builder, Location loc, OpLike op,
                             Value value, Value pointer) {
  LLVM::StoreOp::create(builder, loc, value, pointer, getLaneAlignment(value),
                        getPromise(op, /*reads=*/false).isVolatile);
}

/// That of a word, unless all its scalars are smaller.
static unsigned getBufferAlignment(Type type) {
  if (auto record = dyn_cast<LLVM::LLVMStructType>(type)) {
    unsigned most = 1;
    for (Type field : record.getBody())
      most = std::max(most, getBufferAlignment(field));
    return most;
  }
  if (getNumParts(type))
    return getBufferAlignment(getPartType(type, 0));
  return type.isIntOrFloat() && getWidth(type) <= 16
             ? llvm::divideCeil(getWidth(type), 8)
             : kWordBytes;
}

Value dxil::buildWordLoad(OpBuilder &builder, Location loc, TypeLike type,
                          Value pointer) {
  return LLVM::LoadOp::create(builder, loc, Type(type), pointer,
                              getBufferAlignment(type));
}

void dxil::buildWordStore(OpBuilder &builder, Location loc, Value value,
                          Value pointer) {
  LLVM::StoreOp::create(builder, loc, value, pointer,
                        getBufferAlignment(value.getType()));
}

//===- Arrays of words ----------------------------------------------------===//

Value dxil::buildRead(OpBuilder &builder, Location loc, OpLike op,
                      TypeLike type, Value offset, IntegerAttr align) {
  auto model = cast<dx::ReadOp>(*op);
  auto read = dx::ReadOp::create(builder, loc, Type(type), model.getArray(),
                                 offset, align, model.getWordsAttr());
  read->setDiscardableAttrs(model->getDiscardableAttrDictionary());
  return read;
}

void dxil::buildWrite(OpBuilder &builder, Location loc, OpLike op, Value value,
                      Value offset, IntegerAttr align) {
  auto model = cast<dx::WriteOp>(*op);
  dx::WriteOp::create(builder, loc, value, model.getArray(), offset, align,
                      model.getWordsAttr())
      ->setDiscardableAttrs(model->getDiscardableAttrDictionary());
}

/// Zero, unless it is an integer of whole bytes.
static int64_t countBytes(Value value) {
  return value.getType().isInteger() && getWidth(value) % 8 == 0
             ? getWidth(value) / 8
             : 0;
}

bool dxil::isWord(Value value, Number alignment) {
  return countBytes(value) == kWordBytes && alignment >= kWordBytes;
}

bool dxil::isInsideWord(Value value, Number alignment) {
  int64_t size = countBytes(value);
  return size != 0 && size < kWordBytes && size <= alignment;
}

bool dxil::isSpread(Value value, Number alignment) {
  return countBytes(value) > std::min<int64_t>(kWordBytes, alignment);
}

//===- Transfers ----------------------------------------------------------===//

bool dxil::hasTransferForm(OpLike op, TransferPlan::Form form) {
  if (!isTransfer(op) || getTransferPlan(op).form != form)
    return false;
  if (Value length = MemoryTransfer::of(op)->length;
      length && form == TransferPlan::TooMuch)
    note({Fact::NotBelow, length, {}, int64_t{INT32_MAX} + 1});
  // A move that goes one way counts on its ends being apart.
  noteUnmodelledIf(isa<LLVM::MemmoveOp>(*op) &&
                       (form == TransferPlan::Elements ||
                        form == TransferPlan::ElementsAndBytes),
                   "the bounds of an object");
  return true;
}

Value dxil::buildTransferLength(OpBuilder &builder, Location loc, OpLike op) {
  MemoryTransfer transfer = *MemoryTransfer::of(op);
  if (transfer.constantLength)
    return buildInt(builder, loc, builder.getI32Type(),
                    *transfer.constantLength);
  return buildResize(builder, loc, transfer.length, builder.getI32Type(),
                     /*isSigned=*/false);
}

Value dxil::buildTransferShift(OpBuilder &builder, Location loc, OpLike op) {
  return buildInt(builder, loc, builder.getI32Type(),
                  llvm::Log2_32(getWidth(getTransferElement(op)) / 8));
}
