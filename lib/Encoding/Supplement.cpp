#include "lib/Encoding/Supplement.h"

#include "lib/Encoding/Reflection.h"
#include "mlir/IR/Builders.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace mlir::dxil;

/// Null unless `type` is a pointer.
static Attribute describePointee(Type type) {
  auto pointer = dyn_cast_if_present<PointerType>(type);
  return pointer ? TypeAttr::get(pointer.getPointee()) : Attribute();
}

SmallVector<NamedAttribute>
dxil::getSupplement(ModuleOp module, const ResourceTable &resources) {
  Builder builder(module);
  SmallVector<NamedAttribute> supplement;
  SetVector<Attribute> tuples;
  auto add = [&](SmallVector<Attribute> fields) {
    llvm::replace(fields, Attribute(), Attribute(builder.getUnitAttr()));
    tuples.insert(builder.getArrayAttr(fields));
  };
  auto name = [&](StringRef text) {
    supplement.emplace_back(text, builder.getArrayAttr(tuples.takeVector()));
  };

  for (FuncOp function : module.getOps<FuncOp>()) {
    SmallVector<Attribute> fields = {
        FlatSymbolRefAttr::get(function.getSymNameAttr()),
        describePointee(function.getNumResults() ? function.getResultTypes()[0]
                                                 : Type())};
    for (Type type : function.getArgumentTypes())
      fields.push_back(describePointee(type));
    if (llvm::any_of(llvm::drop_begin(fields),
                     [](Attribute field) { return field != nullptr; }))
      add(fields);
    for (auto op : function.getBody().getOps<OperationInterface>())
      if (Attribute pointee = describePointee(op.getOverload()))
        add({nullptr, pointee});
  }
  name(kPointeesName);

  // For one that is not listed, the reader guesses from the module's flags.
  bool hasSeveral =
      llvm::any_of(module.getOps<ResourceOp>(), [](ResourceOp resource) {
        return resource.getComponents() > 1;
      });
  for (ResourceOp resource : module.getOps<ResourceOp>())
    if (hasSeveral && resource.isTyped())
      add({resource.getResourceClassAttr(),
           builder.getI32IntegerAttr(resources.getID(resource)),
           resource.getComponentsAttr()});
  name(kComponentsName);

  for (ResourceOp resource : module.getOps<ResourceOp>())
    if (ArrayAttr members = resource.getMembersAttr();
        members || resource.getReflectedName())
      add({resource.getResourceClassAttr(),
           builder.getI32IntegerAttr(resources.getID(resource)),
           resource.getReflectedNameAttr(),
           members ? encodeMemberTree(members) : nullptr});
  name(kMembersName);

  if (module->hasAttr(kNoReflectionAttrName))
    add({});
  name(kNoReflectionAttrName);

  for (EntryOp entry : module.getOps<EntryOp>())
    if (entry.getRootSignature() && !resources.getTarget().isLibrary())
      add({entry.getRootSignatureAttr()});
  name(kRootSignatureName);

  for (SubobjectOp object : module.getOps<SubobjectOp>())
    add({object.getObjectNameAttr(), object.getKindAttr(),
         object.getNumbersAttr(), object.getNamesAttr(),
         object.getRootSignatureAttr()});
  name(kSubobjectsName);

  for (PartOp part : module.getOps<PartOp>())
    add({part.getPartNameAttr(), part.getBytesAttr()});
  name(kPartsName);
  return supplement;
}
