#include "lib/Analysis/DeclaredSignature.h"

using namespace mlir;
using namespace mlir::dxil;

std::optional<SmallVector<ElementAttr>> dxil::getDeclared(Operation *function,
                                                          SignatureKind kind) {
  Attribute attribute = function->getDiscardableAttr(getDeclarationName(kind));
  if (!attribute)
    return SmallVector<ElementAttr>();
  auto list = dyn_cast<ArrayAttr>(attribute);
  if (!list || list.size() > kMostElements ||
      !llvm::all_of(list, llvm::IsaPred<ElementAttr>))
    return std::nullopt;
  return llvm::to_vector(list.getAsRange<ElementAttr>());
}

uint32_t dxil::countListed(ElementAttr element, SignatureKind kind) {
  const signature::SystemRule *rule = signature::findRule(element.getSystem());
  if (kind == SignatureKind::Inputs && rule && rule->unlisted)
    return 0;
  return element.getSystem() == SystemValue::Target ? element.getRows() : 1;
}

ComponentType dxil::getListedType(ElementAttr element, const Target &target) {
  using enum ComponentType;
  ComponentType type = element.getType();
  if (type == I1)
    return U32;
  // Without native 16-bit types, DXIL's promise only "at least 16 bits".
  if (target.native16BitTypes || !signature::isNarrow(type))
    return type;
  return signature::isFloat(type) ? F32 : type == I16 ? I32 : U32;
}
