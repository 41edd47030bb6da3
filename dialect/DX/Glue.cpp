#include "dialect/DX/Glue.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/OpImplementation.h"

using namespace mlir;
using namespace mlir::dx;

void DXDialect::addGlueOps() {
  addOperations<
#define GET_OP_LIST
#include "dialect/DX/Glue.cpp.inc"
      >();
}

SmallVector<Type> dx::getFieldTypes(Type aggregate) {
  if (auto array = dyn_cast<LLVM::LLVMArrayType>(aggregate))
    return SmallVector<Type>(array.getNumElements(), array.getElementType());
  return llvm::to_vector(cast<LLVM::LLVMStructType>(aggregate).getBody());
}

static LogicalResult verifyHalf(Operation *op, Value half, Value whole) {
  if (2 * half.getType().getIntOrFloatBitWidth() ==
      whole.getType().getIntOrFloatBitWidth())
    return success();
  return op->emitOpError() << half.getType() << " is not half of "
                           << whole.getType();
}

static LogicalResult verifyParts(Operation *op, TypeRange parts) {
  if (op->getOperandTypes() == parts)
    return success();
  return op->emitOpError("operands do not make up ")
         << op->getResult(0).getType();
}

LogicalResult AnyExtOp::verify() {
  if (getValue().getType().getWidth() < getType().getWidth())
    return success();
  return emitOpError("result must be wider than the operand");
}

LogicalResult PairOp::verify() { return verifyHalf(*this, getLow(), *this); }
LogicalResult LowOp::verify() { return verifyHalf(*this, *this, getValue()); }
LogicalResult HighOp::verify() { return verifyHalf(*this, *this, getValue()); }

LogicalResult LanesOp::verify() {
  VectorType type = getType();
  return verifyParts(
      *this, SmallVector<Type>(type.getNumElements(), type.getElementType()));
}

LogicalResult FieldsOp::verify() {
  return verifyParts(*this, getFieldTypes(getType()));
}

void ReadOp::getEffects(
    SmallVectorImpl<MemoryEffects::EffectInstance> &effects) {
  effects.emplace_back(MemoryEffects::Read::get());
  if ((*this)->getDiscardableAttr(kVolatileAttrName))
    effects.emplace_back(MemoryEffects::Write::get());
}

template <typename End>
static LogicalResult verifyBody(Operation *op, TypeRange carried) {
  Block &body = op->getRegion(0).front();
  auto end = dyn_cast<End>(body.back());
  if (!end)
    return op->emitOpError("must end in '") << End::getOperationName() << "'";
  TypeRange results = op->getResultTypes();
  if (TypeRange(op->getOperands().drop_front()) != results ||
      TypeRange(end.getValues()) != results ||
      TypeRange(body.getArguments()) != carried)
    return op->emitOpError("must carry values of its results' types");
  return success();
}

LogicalResult RepeatOp::verifyRegions() {
  return verifyBody<WhileOp>(*this, getResultTypes());
}

LogicalResult WhenOp::verifyRegions() { return verifyBody<YieldOp>(*this, {}); }

#define GET_OP_CLASSES
#include "dialect/DX/Glue.cpp.inc"
