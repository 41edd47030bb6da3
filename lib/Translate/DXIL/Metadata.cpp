// Reads the target, the resources and the entries.

#include "lib/Encoding/EntryRecord.h"
#include "lib/Encoding/ResourceRecord.h"
#include "lib/Translate/DXIL/ModuleReader.h"
#include "llvm/IR/Constants.h"

using namespace mlir;
using namespace mlir::dxil;
using reader::ModuleReader;

namespace {
/// The flags that say something of their own, and do not follow from the code.
enum Flag : uint64_t {
  Unoptimized = 1 << 0,
  StrictMath = 1 << 1,
  LowPrecision = 1 << 5,
  AllBound = 1 << 8,
  LoadsSeveralComponents = 1 << 13,
  NativeLowPrecision = 1 << 23,
  UsesResourceHeap = 1 << 30,
  ResourcesDoNotAlias = uint64_t{1} << 33,
};
} // namespace

/// As lib/Encoding/Metadata.h spells it. Anything else is an empty dictionary,
/// which no reader accepts.
Attribute ModuleReader::getTree(llvm::Metadata *metadata, unsigned depth) {
  constexpr unsigned kMaxDepth = 16;
  if (!metadata)
    return builder.getUnitAttr();
  Attribute unknown = builder.getDictionaryAttr({});
  if (auto [known, isNew] = trees.try_emplace(metadata, unknown); !isNew)
    return known->second;
  auto convert = [&]() -> Attribute {
    if (auto *text = dyn_cast<llvm::MDString>(metadata))
      return builder.getStringAttr(text->getString());
    if (auto *tuple = dyn_cast<llvm::MDTuple>(metadata);
        tuple && depth < kMaxDepth)
      return builder.getArrayAttr(
          llvm::map_to_vector(tuple->operands(), [&](llvm::Metadata *field) {
            return getTree(field, depth + 1);
          }));
    auto *constant = llvm::mdconst::dyn_extract<llvm::Constant>(metadata);
    if (!constant)
      return unknown;
    if (auto *symbol = dyn_cast<llvm::GlobalValue>(constant))
      return FlatSymbolRefAttr::get(builder.getContext(), symbol->getName());
    llvm::Type *type = constant->getType();
    if (isa<llvm::UndefValue>(constant))
      return type->isPointerTy() ? Attribute(builder.getUnitAttr())
                                 : TypeAttr::get(getType(type));
    if (type->isIntegerTy() || type->isFloatTy())
      return getConstant(constant);
    if (!type->isArrayTy() || type->getArrayNumElements() > (1 << 20))
      return unknown;
    Type element = getType(type->getArrayElementType());
    if (!element.isInteger(8) && !element.isInteger(32))
      return unknown;
    auto *data = dyn_cast<llvm::ConstantDataArray>(constant);
    if (!data && !constant->isNullValue())
      return unknown;
    std::string bytes =
        data ? data->getRawDataValues().str()
             : std::string(type->getArrayNumElements() * getAllocSize(element),
                           0);
    return DenseArrayAttr::get(element, type->getArrayNumElements(),
                               ArrayRef(bytes.data(), bytes.size()));
  };
  Attribute tree = convert();
  return trees[metadata] = tree;
}

/// Calls `read` on each tuple with that name.
void ModuleReader::readNamed(StringRef name,
                             function_ref<void(const Tuple &)> read) {
  llvm::NamedMDNode *node = source.getNamedMetadata(name);
  if (!node)
    return;
  for (llvm::MDNode *tuple : node->operands()) {
    bool isMalformed = false;
    if (!hasFailed)
      read(Tuple(getTree(tuple, 0), isMalformed));
    if (isMalformed)
      fail("the metadata '" + name + "' is malformed [Meta.WellFormed]");
  }
}

void ModuleReader::readTarget() {
  bool isKnown = false;
  readNamed("dx.shaderModel", [&](const Tuple &model) {
    std::string profile = (model.text(0) + "_" + Twine(model.word(1)) + "_" +
                           Twine(model.word(2)))
                              .str();
    std::optional<Target> found = Target::fromProfile(profile);
    if (!found)
      return fail("the profile is " + profile +
                  ", but only shader models 6.0 to 6." +
                  Twine(Target::kNewestMinor) + " are known");
    target = *found;
    isKnown = true;
  });
  if (!isKnown)
    fail("the module has no metadata 'dx.shaderModel' [Meta.Required]");
  readNamed("dx.valver", [&](const Tuple &version) {
    // Version 0.0 says that the module was not validated.
    version.expect(version.word(0) <= 1);
    if (version.word(0) == 1)
      target.validatorMinor = version.word(1);
  });
  readNamed("dx.entryPoints", [&](const Tuple &record) {
    if (target.isLibrary() && !isa_and_nonnull<UnitAttr>(record.get(0)))
      return;
    Tuple tags = record.tuple(4);
    for (auto [tag, value] : tags.tags()) {
      if (tag == kFlagsTag)
        moduleFlags = tags.number(value);
      if (tag == kAutoSpaceTag)
        module->setAttr(kAutoSpaceAttrName,
                        builder.getI32IntegerAttr(tags.tuple(value).word(0)));
    }
  });
  target.native16BitTypes = moduleFlags & NativeLowPrecision;
  setTarget(module, target);
  for (auto [flag, name] : {std::pair(Unoptimized, kUnoptimizedAttrName),
                            {StrictMath, kStrictMathAttrName},
                            {AllBound, kAllBoundAttrName}})
    if (moduleFlags & flag)
      module->setAttr(name, builder.getUnitAttr());
  if ((moduleFlags & LowPrecision) && !target.native16BitTypes)
    module->setAttr(kMinPrecisionAttrName, builder.getUnitAttr());
}

//===- Resources ----------------------------------------------------------===//

/// The scalars in the first field of a resource's struct, up to a few.
static uint32_t countComponents(Type type) {
  constexpr uint64_t kMost = 4;
  std::optional<uint64_t> count = countMembers(type);
  if (!count)
    return 1;
  uint64_t total = 0;
  for (uint64_t index : llvm::seq(std::min(*count, kMost)))
    if (total < kMost)
      total += countComponents(getMemberType(type, index));
  return std::clamp<uint64_t>(total, 1, kMost);
}

void ModuleReader::readResource(const Tuple &record,
                                ResourceClass resourceClass) {
  // The variable may come with the type that it had before pointers were
  // opaque.
  Attribute variable = record.get(1);
  Type declared;
  if (isa_and_nonnull<ArrayAttr>(variable)) {
    if (auto type = record.tuple(1).get<TypeAttr>(1))
      declared = type.getValue();
    variable = record.tuple(1).get(0);
  }
  auto symbol = dyn_cast_if_present<FlatSymbolRefAttr>(variable);
  llvm::GlobalVariable *global =
      symbol ? source.getNamedGlobal(symbol.getValue()) : nullptr;

  std::string name = (global ? global->getName() : record.text(2)).str();
  auto isTaken = [&] {
    return name.empty() || symbols.lookup(name) || source.getNamedValue(name);
  };
  for (uint64_t number = record.word(0); !global && isTaken(); ++number)
    name = "tubs"[llvm::to_underlying(resourceClass)] + std::to_string(number);
  record.expect(!ops.contains(global));
  ResourceOp resource =
      decodeResource(record, resourceClass, name, builder, module.getLoc());
  symbols.insert(resource);
  if (global) {
    ops[global] = resource;
    resource.setVariableType(getType(global->getValueType()));
    declared = declared ? declared : *resource.getVariableType();
  }

  while (auto array = dyn_cast_if_present<ArrayType>(declared))
    declared = array.getElementType();
  if (Type first = declared ? getMemberType(declared, 0) : Type();
      first && resource.isTyped())
    resource.setComponents(countComponents(first));
  else if (resource.isTyped() && (moduleFlags & LoadsSeveralComponents))
    resource.setComponents(2);
  uint64_t number = llvm::to_underlying(resourceClass);
  resourceByID[{number, record.word(0)}] = resource;
  resourceByRegister[{number, resource.getSpace(), resource.getLowerBound()}] =
      resource;
}

void ModuleReader::readResources(const Tuple &classes) {
  for (auto [index, resourceClass] : llvm::enumerate(kResourceClasses)) {
    Tuple records = classes.tuple(index);
    for (size_t position : llvm::seq(records.size()))
      readResource(records.tuple(position), resourceClass);
  }
}

//===- Entries ------------------------------------------------------------===//

void ModuleReader::readEntry(const Tuple &record) {
  if (target.isLibrary() && isa_and_nonnull<UnitAttr>(record.get(0)))
    return;
  OperationState state(module.getLoc(), EntryOp::getOperationName());
  state.attributes = decodeEntry(record, target, builder.getContext());
  if (!target.isLibrary())
    readNamed("dx.viewIdState", [&](const Tuple &tuple) {
      if (auto words = tuple.get<DenseI32ArrayAttr>(0))
        state.attributes.set("viewIdState", words);
    });
  builder.create(state);
}

void ModuleReader::readPayloads(const Tuple &payloads) {
  payloads.expect(payloads.size() % 2 == 1 && payloads.word(0) == 0);
  for (size_t index = 1; index + 1 < payloads.size(); index += 2) {
    auto type = payloads.get<TypeAttr>(index);
    Tuple fields = payloads.tuple(index + 1);
    SmallVector<int32_t> access;
    for (size_t field : llvm::seq(fields.size()))
      access.push_back(fields.tuple(field).size() ? fields.tuple(field).word(1)
                                                  : 0);
    if (type)
      PayloadOp::create(builder, module.getLoc(), type,
                        builder.getDenseI32ArrayAttr(access));
  }
}

void ModuleReader::readMetadata() {
  readTarget();
  readNamed("dx.resources", [&](const Tuple &tuple) { readResources(tuple); });
  bool mayHaveUAVs = (moduleFlags & UsesResourceHeap) ||
                     llvm::any_of(module.getOps<ResourceOp>(),
                                  std::mem_fn(&ResourceOp::isUAV));
  if (target.minor >= 7 && mayHaveUAVs && !(moduleFlags & ResourcesDoNotAlias))
    module->setAttr(kMayAliasAttrName, builder.getUnitAttr());
  readNamed("dx.entryPoints", [&](const Tuple &tuple) { readEntry(tuple); });
  readNamed("dx.dxrPayloadAnnotations",
            [&](const Tuple &tuple) { readPayloads(tuple); });
}
