#include "lib/Prelude/Varyings.h"

#include "dialect/DX/Intrinsics.h"
#include "lib/Analysis/Constants.h"
#include "lib/Analysis/DeclaredSignature.h"

using namespace mlir;
using namespace mlir::dxil;

namespace {
enum Operand : uint8_t { Element, Row, Column, Stored };
} // namespace

static SignatureKind getKind(Operation *access) {
  return isa<dx::LoadInputRowOp>(access) ? SignatureKind::Inputs
                                         : SignatureKind::Outputs;
}

static std::optional<uint64_t> getNumber(Operation *access, Operand operand) {
  std::optional<APInt> bits = getConstantBits(access->getOperand(operand));
  return bits ? std::optional(bits->getLimitedValue()) : std::nullopt;
}

static SmallVector<ElementAttr> getElements(Operation *access) {
  auto function = access->getParentOfType<LLVM::LLVMFuncOp>();
  if (!function)
    return {};
  return getDeclared(function, getKind(access))
      .value_or(SmallVector<ElementAttr>());
}

ElementAttr dxil::findElement(OpLike access) {
  SmallVector<ElementAttr> elements = getElements(access);
  std::optional<uint64_t> id = getNumber(access, Element);
  return id && *id < elements.size() ? elements[*id] : nullptr;
}

static Type getScalarType(ElementAttr element, const Target &target) {
  Builder builder(element.getContext());
  ComponentType type = getListedType(element, target);
  if (signature::isFloat(type))
    return signature::isNarrow(type) ? builder.getF16Type()
                                     : builder.getF32Type();
  return builder.getIntegerType(signature::isNarrow(type) ? 16 : 32);
}

std::string dxil::explainCell(OpLike access) {
  bool isInput = getKind(access) == SignatureKind::Inputs;
  std::string noun = isInput ? "input" : "output";
  if (!getNumber(access, Element) || !getNumber(access, Column))
    return "the number and the column of an " + noun + " must be constants";
  ElementAttr element = findElement(access);
  if (!element)
    return "!dx.semantic.signatures gives this entry no " + noun +
           " with the number " + std::to_string(*getNumber(access, Element));
  std::string subject = "the " + noun + " '" + element.getName().str() + "' ";
  if (uint64_t row = getNumber(access, Row).value_or(0);
      row >= element.getRows())
    return subject + "has no row " + std::to_string(row);
  if (uint64_t column = *getNumber(access, Column);
      column >= element.getColumns())
    return subject + "has no column " + std::to_string(column);
  Type type = isInput ? access->getResult(0).getType()
                      : access->getOperand(Stored).getType();
  if (type == getScalarType(element, getTarget(access)))
    return "";
  llvm::raw_string_ostream(subject)
      << "holds " << stringifyEnum(element.getType()) << ", not " << type;
  return subject;
}

bool dxil::isSystemValue(OpLike access, SystemValue value) {
  ElementAttr element = findElement(access);
  return element && element.getSystem() == value;
}

bool dxil::isSignedElement(OpLike access) {
  ElementAttr element = findElement(access);
  return element && (element.getType() == ComponentType::I16 ||
                     element.getType() == ComponentType::I32);
}

bool dxil::isQueried(OpLike access) {
  ElementAttr element = findElement(access);
  return element && (countListed(element, getKind(access)) == 0 ||
                     element.getSystem() == SystemValue::SampleIndex);
}

bool dxil::isTargetArray(OpLike access) {
  ElementAttr element = findElement(access);
  return element && countListed(element, getKind(access)) > 1;
}

Type dxil::getRowsType(OpLike access) {
  return VectorType::get(findElement(access).getRows(),
                         access->getOperand(Row).getType());
}

IntegerAttr dxil::getElementPosition(OpLike access) {
  SmallVector<ElementAttr> elements = getElements(access);
  uint64_t position = isTargetArray(access) ? *getNumber(access, Row) : 0;
  for (ElementAttr earlier :
       ArrayRef(elements).take_front(*getNumber(access, Element)))
    position += countListed(earlier, getKind(access));
  return Builder(access->getContext())
      .getI32IntegerAttr(static_cast<int32_t>(position));
}
