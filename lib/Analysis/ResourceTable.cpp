#include "lib/Analysis/ResourceTable.h"

#include "mlir/IR/Builders.h"

using namespace mlir;
using namespace mlir::dxil;

ResourceTable::ResourceTable(ModuleOp module)
    : symbols(module), target(dxil::getTarget(module)) {
  for (ResourceOp resource : module.getOps<ResourceOp>()) {
    auto &peers = classes[static_cast<unsigned>(resource.getResourceClass())];
    ids[resource] = peers.size();
    peers.push_back(resource);
  }
}

SmallVector<ResourceOp> ResourceTable::getInContainerOrder() const {
  SmallVector<ResourceOp> all;
  for (ResourceClass resourceClass :
       {ResourceClass::CBuffer, ResourceClass::Sampler, ResourceClass::SRV,
        ResourceClass::UAV})
    llvm::append_range(all, get(resourceClass));
  return all;
}

Type dxil::getScalarType(ComponentType type, MLIRContext *context) {
  Builder builder(context);
  switch (type) {
  case ComponentType::I16:
  case ComponentType::U16:
    return builder.getI16Type();
  case ComponentType::I1:
  case ComponentType::I32:
  case ComponentType::U32:
  case ComponentType::PackedS8x32:
  case ComponentType::PackedU8x32:
    return builder.getI32Type();
  case ComponentType::I64:
  case ComponentType::U64:
    return builder.getI64Type();
  case ComponentType::F16:
  case ComponentType::SNormF16:
  case ComponentType::UNormF16:
    return builder.getF16Type();
  case ComponentType::F64:
  case ComponentType::SNormF64:
  case ComponentType::UNormF64:
    return builder.getF64Type();
  default:
    return builder.getF32Type();
  }
}

/// The validator reads the number of components from the first field. Of the
/// name it asks only that each struct has its own.
static StructType getElementStruct(ResourceOp resource) {
  Builder builder(resource.getContext());
  std::string name = (stringifyEnum(resource.getResourceClass()) + "." +
                      stringifyEnum(resource.getKind()))
                         .str();
  Type field = builder.getI32Type();
  if (std::optional<ComponentType> component = resource.getComponentType()) {
    uint32_t count = resource.getComponents();
    name += ("." + stringifyEnum(*component) + "x" + Twine(count)).str();
    field = getScalarType(*component, resource.getContext());
    if (count > 1)
      field = VectorType::get(count, field);
  } else if (uint32_t size = resource.getSize()) {
    name += "." + std::to_string(size);
    field = size % 4 == 0 ? ArrayType::get(size / 4, field)
                          : ArrayType::get(size / 2, builder.getI16Type());
  }
  return StructType::get(resource.getContext(), name, field);
}

Type ResourceTable::getRangeOf(ResourceOp resource, Type element) {
  uint32_t count = resource.getCount();
  if (count == 1)
    return element;
  return ArrayType::get(count == ResourceOp::kUnbounded ? 0 : count, element);
}

Type ResourceTable::getDeclaredType(ResourceOp resource) {
  if (std::optional<Type> held = resource.getVariableType()) {
    Type element = *held;
    while (auto array = dyn_cast<ArrayType>(element))
      element = array.getElementType();
    if (!isa<HandleType>(element))
      return *held;
  }
  return getRangeOf(resource, getElementStruct(resource));
}

Type ResourceTable::getGlobalType(ResourceOp resource) const {
  if (std::optional<Type> held = resource.getVariableType())
    return *held;
  if (target.minor < 6)
    return getDeclaredType(resource);
  return getRangeOf(resource, HandleType::get(resource.getContext()));
}
