#include "lib/Translate/Reading/Limits.h"

#include "lib/Translate/DXIL/Reader.h"
#include "lib/Translate/Reading/Origin.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Operator.h"
#include "llvm/Support/MathExtras.h"

using namespace mlir;
using namespace mlir::dxil;

namespace {

struct Extent {
  /// An empty struct or array counts as one, since walking it takes time too.
  uint64_t scalars = 1;
  uint64_t nesting = 0;
};

class LimitChecker {
public:
  explicit LimitChecker(const llvm::DataLayout &layout) : layout(layout) {}

  LogicalResult check(llvm::GlobalVariable &global);
  LogicalResult check(llvm::Function &function);

private:
  LogicalResult check(llvm::Instruction &instruction);
  LogicalResult checkConstant(const llvm::Constant *constant,
                              uint64_t depth = 0);
  LogicalResult checkValue(llvm::Type *type);
  LogicalResult checkObject(llvm::Type *type, uint64_t count = 1);
  FailureOr<Extent> measure(llvm::Type *type, uint64_t depth = 0);
  LogicalResult checkLimit(StringRef what, uint64_t amount, uint64_t limit);

  const llvm::DataLayout &layout;
  const llvm::Value *place = nullptr;
  DenseMap<llvm::Type *, Extent> extents;
  DenseSet<const llvm::Constant *> checkedConstants;
};

} // namespace

LogicalResult LimitChecker::checkLimit(StringRef what, uint64_t amount,
                                       uint64_t limit) {
  if (amount <= limit)
    return success();
  return emitError(getOrigin(*place))
         << what << " is " << amount << ", over the limit of " << limit;
}

FailureOr<Extent> LimitChecker::measure(llvm::Type *type, uint64_t depth) {
  if (auto known = extents.find(type); known != extents.end())
    return known->second;
  if (failed(checkLimit("the nesting of a type", depth, kMaxTypeNesting)))
    return failure();
  if (type->isIntegerTy() &&
      failed(checkLimit("the width of an integer", type->getIntegerBitWidth(),
                        kMaxIntegerWidth)))
    return failure();

  uint64_t copies = type->isArrayTy() ? type->getArrayNumElements() : 1;
  if (auto *vector = dyn_cast<llvm::VectorType>(type)) {
    copies = vector->getElementCount().getKnownMinValue();
    if (failed(checkLimit("the lane count of a vector", copies, kMaxLanes)))
      return failure();
  }
  Extent extent{/*scalars=*/0, /*nesting=*/0};
  for (llvm::Type *partType : type->subtypes()) {
    FailureOr<Extent> part = measure(partType, depth + 1);
    if (failed(part))
      return failure();
    extent.scalars =
        llvm::SaturatingMultiplyAdd(part->scalars, copies, extent.scalars);
    extent.nesting = std::max(extent.nesting, part->nesting + 1);
  }
  if (failed(
          checkLimit("the nesting of a type", extent.nesting, kMaxTypeNesting)))
    return failure();
  // A handle is one scalar, but the element that it names is an object.
  if (type->isTargetExtTy())
    for (llvm::Type *element : type->subtypes())
      if (failed(checkObject(element)))
        return failure();
  if (type->isTargetExtTy() || extent.scalars == 0)
    extent.scalars = 1;
  return extents[type] = extent;
}

LogicalResult LimitChecker::checkValue(llvm::Type *type) {
  FailureOr<Extent> extent = measure(type);
  if (failed(extent))
    return failure();
  return checkLimit("the number of scalars in a value", extent->scalars,
                    kMaxScalarsInValue);
}

LogicalResult LimitChecker::checkObject(llvm::Type *type, uint64_t count) {
  FailureOr<Extent> extent = measure(type);
  if (failed(extent))
    return failure();
  // LLVM's sizes wrap around, so ask for one only if it cannot be huge.
  uint64_t bytes = extent->scalars;
  if (bytes <= UINT32_MAX && type->isSized())
    bytes = std::max(bytes, layout.getTypeAllocSize(type).getKnownMinValue());
  return checkLimit("the size of an object in bytes",
                    llvm::SaturatingMultiply(bytes, count), kMaxObjectBytes);
}

LogicalResult LimitChecker::checkConstant(const llvm::Constant *constant,
                                          uint64_t depth) {
  if (isa<llvm::GlobalValue, llvm::ConstantData>(constant) ||
      !checkedConstants.insert(constant).second)
    return measure(constant->getType());
  if (failed(
          checkLimit("the nesting of a constant", depth, kMaxBracketNesting)))
    return failure();
  if (const auto *gep = dyn_cast<llvm::GEPOperator>(constant))
    if (failed(measure(gep->getSourceElementType())))
      return failure();
  for (const llvm::Value *operand : constant->operands())
    if (const auto *part = dyn_cast<llvm::Constant>(operand))
      if (failed(checkConstant(part, depth + 1)))
        return failure();
  return measure(constant->getType());
}

LogicalResult LimitChecker::check(llvm::GlobalVariable &global) {
  place = &global;
  // It stands for a range of registers, and takes no memory.
  if (global.isDeclaration() && isDXIL(*global.getParent()))
    return measure(global.getValueType());
  if (failed(checkObject(global.getValueType())))
    return failure();
  return global.hasInitializer() ? checkConstant(global.getInitializer())
                                 : success();
}

LogicalResult LimitChecker::check(llvm::Function &function) {
  place = &function;
  for (llvm::Type *type : function.getFunctionType()->subtypes())
    if (failed(checkValue(type)))
      return failure();
  for (llvm::Argument &argument : function.args())
    if (llvm::Type *pointee = argument.getPointeeInMemoryValueType())
      if (failed(checkObject(pointee)))
        return failure();
  for (llvm::Instruction &instruction : llvm::instructions(function))
    if (failed(check(instruction)))
      return failure();
  return success();
}

LogicalResult LimitChecker::check(llvm::Instruction &instruction) {
  place = &instruction;
  if (failed(checkValue(instruction.getType())))
    return failure();
  for (llvm::Value *operand : instruction.operands())
    if (auto *constant = dyn_cast<llvm::Constant>(operand))
      if (failed(checkValue(constant->getType())) ||
          failed(checkConstant(constant)))
        return failure();

  if (auto *gep = dyn_cast<llvm::GetElementPtrInst>(&instruction))
    return measure(gep->getSourceElementType());
  if (auto *alloca = dyn_cast<llvm::AllocaInst>(&instruction)) {
    auto *count = dyn_cast<llvm::ConstantInt>(alloca->getArraySize());
    return checkObject(alloca->getAllocatedType(),
                       count ? count->getLimitedValue() : 1);
  }
  return success();
}

LogicalResult dxil::checkLimits(llvm::Module &module) {
  LimitChecker checker(module.getDataLayout());
  for (llvm::GlobalVariable &global : module.globals())
    if (failed(checker.check(global)))
      return failure();
  for (llvm::Function &function : module)
    if (failed(checker.check(function)))
      return failure();
  return success();
}
