#include "lib/Analysis/Binding.h"

#include "dialect/DX/Resources.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mlir::dxil;

constexpr unsigned kIndexOperand = 3;
constexpr unsigned kLabelOperand = 4;

StringAttr Binding::getName(SymbolTable &symbols) const {
  auto global = label ? symbols.lookup<LLVM::GlobalOp>(label) : nullptr;
  auto text = dyn_cast_or_null<StringAttr>(global ? global.getValueOrNull()
                                                  : Attribute());
  return StringAttr::get(type.getContext(),
                         text ? text.getValue().split('\0').first : "");
}

bool dxil::isCreation(Operation *op) {
  return isa_and_nonnull<dx::HandleFromBindingOp,
                         dx::HandleFromImplicitBindingOp>(op);
}

Value dxil::getArrayIndex(Operation *creation) {
  return creation->getOperand(kIndexOperand);
}

std::optional<Binding> dxil::getBinding(Operation *creation) {
  std::array<uint32_t, kIndexOperand> numbers;
  for (auto [number, operand] : llvm::zip(numbers, creation->getOperands())) {
    APInt constant;
    if (!matchPattern(operand, m_ConstantInt(&constant)))
      return std::nullopt;
    number = constant.getZExtValue();
  }
  bool isImplicit = isa<dx::HandleFromImplicitBindingOp>(creation);
  auto label =
      creation->getOperand(kLabelOperand).getDefiningOp<LLVM::AddressOfOp>();
  return Binding{cast<dx::HandleType>(creation->getResult(0).getType()),
                 isImplicit,
                 numbers[isImplicit ? 1 : 0],
                 numbers[isImplicit ? 0 : 1],
                 numbers[2],
                 label ? label.getGlobalNameAttr().getAttr() : StringAttr()};
}

FailureOr<Binding> dxil::requireBinding(Operation *creation) {
  if (std::optional<Binding> binding = getBinding(creation))
    return *binding;
  return emitError(creation->getLoc(),
                   "the space, the register and the size of a binding must be "
                   "constants");
}

bool dxil::isConstantCreation(Value handle) {
  Operation *op = handle.getDefiningOp();
  return isCreation(op) && getBinding(op) &&
         getArrayIndex(op).getDefiningOp<LLVM::ConstantOp>();
}

bool dxil::isSameHandle(Value first, Value second) {
  Operation *a = first.getDefiningOp();
  Operation *b = second.getDefiningOp();
  if (first == second || !isCreation(a) || !isCreation(b))
    return first == second;
  std::optional<Binding> x = getBinding(a);
  std::optional<Binding> y = getBinding(b);
  APInt i;
  APInt j;
  return x && y && x->getKey() == y->getKey() &&
         matchPattern(getArrayIndex(a), m_ConstantInt(&i)) &&
         matchPattern(getArrayIndex(b), m_ConstantInt(&j)) &&
         APInt::isSameValue(i, j);
}

Value dxil::cloneCreation(OpBuilder &builder, Operation *creation,
                          Value index) {
  SmallVector<Value> operands;
  for (auto [number, operand] : llvm::enumerate(creation->getOperands())) {
    if (number == kIndexOperand && index)
      operands.push_back(index);
    else if (number == kLabelOperand &&
             !operand.getDefiningOp<LLVM::AddressOfOp>())
      operands.push_back(
          LLVM::ZeroOp::create(builder, creation->getLoc(), operand.getType()));
    else
      operands.push_back(builder.clone(*operand.getDefiningOp())->getResult(0));
  }
  Operation *copy = creation->clone();
  copy->setOperands(operands);
  return builder.insert(copy)->getResult(0);
}
