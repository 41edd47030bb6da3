// Reads what our own LLVM IR says beside DXIL's metadata.

#include "lib/Encoding/Supplement.h"
#include "lib/Encoding/Reflection.h"
#include "lib/Translate/DXIL/ModuleReader.h"

using namespace mlir;
using namespace mlir::dxil;
using reader::ModuleReader;

/// Null for a field that is null.
template <typename Kind>
static Kind getOptional(const Tuple &tuple, size_t index) {
  return isa_and_nonnull<UnitAttr>(tuple.get(index)) ? nullptr
                                                     : tuple.get<Kind>(index);
}

void ModuleReader::readSupplement() {
  readNamed(kPointeesName, [&](const Tuple &tuple) {
    auto function = getOptional<FlatSymbolRefAttr>(tuple, 0);
    for (unsigned index = 1; function && index < tuple.size(); ++index)
      if (auto pointee = getOptional<TypeAttr>(tuple, index))
        statedPointees[{function.getValue(), index - 1}] = pointee.getValue();
  });
  readNamed(kComponentsName, [&](const Tuple &tuple) {
    ResourceOp resource = resourceByID[{tuple.word(0), tuple.word(1)}];
    tuple.expect(resource != nullptr);
    if (resource)
      resource.setComponents(tuple.word(2));
  });
  readNamed(kMembersName, [&](const Tuple &tuple) {
    ResourceOp resource = resourceByID[{tuple.word(0), tuple.word(1)}];
    tuple.expect(resource != nullptr);
    if (resource)
      resource.setReflectedNameAttr(getOptional<StringAttr>(tuple, 2));
    if (resource && getOptional<ArrayAttr>(tuple, 3))
      resource.setMembersAttr(
          decodeMemberTree(tuple.tuple(3), module.getContext()));
  });
  readNamed(kNoReflectionAttrName, [&](const Tuple &) {
    module->setAttr(kNoReflectionAttrName, builder.getUnitAttr());
  });
  readNamed(kRootSignatureName, [&](const Tuple &tuple) {
    tuple.expect(!target.isLibrary());
    for (EntryOp entry : module.getOps<EntryOp>())
      entry.setRootSignatureAttr(tuple.get<DenseI8ArrayAttr>(0));
  });
  readNamed(kSubobjectsName, [&](const Tuple &tuple) {
    SubobjectOp::create(
        builder, module.getLoc(), tuple.text(0),
        tuple.choice<SubobjectKind, uint32_t>(1, symbolizeSubobjectKind),
        getOptional<DenseI32ArrayAttr>(tuple, 2),
        getOptional<ArrayAttr>(tuple, 3),
        getOptional<DenseI8ArrayAttr>(tuple, 4));
  });
  readNamed(kPartsName, [&](const Tuple &tuple) {
    if (auto bytes = tuple.get<DenseI8ArrayAttr>(1))
      PartOp::create(builder, module.getLoc(), tuple.text(0), bytes);
  });
}
