#include "lib/Container/Bitcode/ModuleWriter.h"

#include "dialect/DXIL/Keywords.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Bitcode/LLVMBitCodes.h"
#include "llvm/Bitstream/BitstreamWriter.h"
#include "llvm/IR/CallingConv.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::bitcode;
using namespace llvm::bitc;

namespace {
enum LinkageCode : uint8_t { External = 0, Appending = 2, Internal = 3 };
} // namespace

//===- Symbols ------------------------------------------------------------===//

void ModuleWriter::name(ValueId value, StringRef name) {
  symbols[name] = value;
  names.add(VST_CODE_ENTRY, {{value, Field::Absolute}});
  names.appendText(name);
}

void ModuleWriter::addVariable(StringRef symbol, PointerType type,
                               bool isConstant, std::optional<ValueId> value,
                               unsigned linkage,
                               std::optional<uint64_t> alignment) {
  constexpr unsigned kHasExplicitType = 2;
  name({ValueId::Variable, static_cast<uint32_t>(variables.size())}, symbol);
  types.get(type);
  variables.add(MODULE_CODE_GLOBALVAR,
                {types.get(type.getPointee()),
                 isConstant | kHasExplicitType | type.getAddressSpace() << 2,
                 value ? Field(*value, Field::Optional) : Field(0), linkage,
                 encodeAlignment(alignment),
                 /*section=*/0});
}

ValueId ModuleWriter::addFunction(StringRef symbol, FunctionType type,
                                  bool isDefined, bool isInternal,
                                  unsigned attributeList) {
  // Alignment, section, visibility, collector, unnamed_addr, prologue, DLL
  // storage, comdat, prefix and personality.
  constexpr unsigned kUnusedFields = 10;
  ValueId id = {ValueId::Function, static_cast<uint32_t>(functions.size())};
  name(id, symbol);
  types.get(PointerType::get(type));
  functions.add(MODULE_CODE_FUNCTION,
                {types.get(type), getCallingConvention(symbol), !isDefined,
                 isInternal ? Internal : External, attributeList});
  for (unsigned field = 0; field < kUnusedFields; ++field)
    functions.append(0);
  return id;
}

unsigned ModuleWriter::getCallingConvention(StringRef name) const {
  auto function = resources.getSymbols().lookup<FuncOp>(name);
  ArrayAttr keywords = function ? function.getKeywordsAttr() : nullptr;
  return keywords && llvm::is_contained(keywords.getAsValueRange<StringAttr>(),
                                        kFastCall)
             ? llvm::CallingConv::Fast
             : llvm::CallingConv::C;
}

unsigned ModuleWriter::getCallAttributes(Attribute result,
                                         ArrayRef<Attribute> arguments) {
  Builder builder(result.getContext());
  return attributes.get({}, builder.getArrayAttr(result),
                        builder.getArrayAttr(arguments));
}

Callee ModuleWriter::getCallee(const OperationCall &call, StringRef attribute) {
  if (auto known = operations.find(call.callee); known != operations.end())
    return known->second;
  SmallVector<Type> inputs;
  for (const CallArgument &argument : call.arguments)
    inputs.push_back(argument.type);
  return declare(call.callee, inputs, call.resultType, attribute);
}

Callee ModuleWriter::getDebugIntrinsic(StringRef name,
                                       ArrayRef<Type> parameters) {
  return declare(name, parameters, /*result=*/nullptr, "readnone");
}

Callee ModuleWriter::declare(StringRef name, ArrayRef<Type> parameters,
                             Type result, StringRef attribute) {
  auto [entry, isNew] = operations.try_emplace(name);
  if (!isNew)
    return entry->second;
  auto type = FunctionType::get(parameters.front().getContext(), parameters,
                                result ? result : TypeRange());
  entry->second = {addFunction(name, type, /*isDefined=*/false,
                               /*isInternal=*/false,
                               attributes.get({"nounwind", attribute})),
                   types.get(type)};
  return entry->second;
}

void ModuleWriter::addConstructors(ModuleOp module) {
  constexpr int32_t kLastPriority = 65535;
  if (module.getOps<ConstructorOp>().empty())
    return;
  Builder builder(module);
  Type data = PointerType::get(builder.getI8Type());
  auto row = builder.getType<StructType>(
      "",
      ArrayRef<Type>{builder.getI32Type(),
                     PointerType::get(builder.getFunctionType({}, {})), data});
  SmallVector<ValueId> rows;
  for (ConstructorOp constructor : module.getOps<ConstructorOp>())
    rows.push_back(constants.getAggregate(
        row, {constants.get(builder.getI32IntegerAttr(kLastPriority)),
              getSymbol(constructor.getFunction()),
              constants.get(data, builder.getAttr<LLVM::ZeroAttr>())}));
  Type list = ArrayType::get(rows.size(), row);
  addVariable("llvm.global_ctors", PointerType::get(list), /*isConstant=*/false,
              constants.getAggregate(list, rows), Appending, std::nullopt);
}

void ModuleWriter::addVariables(ModuleOp module) {
  for (GlobalOp global : module.getOps<GlobalOp>()) {
    Linkage linkage = global.getLinkage().value_or(Linkage::Internal);
    std::optional<ValueId> value;
    if (linkage != Linkage::Imported)
      value =
          constants.get(global.getType().getPointee(), global.getValueAttr());
    addVariable(global.getSymName(), global.getType(), global.getConstant(),
                value, linkage == Linkage::Internal ? Internal : External,
                global.getAlignment());
  }
  if (resources.getTarget().isLibrary())
    for (ResourceOp resource : module.getOps<ResourceOp>())
      addVariable(resource.getSymName(),
                  PointerType::get(resources.getGlobalType(resource)),
                  /*isConstant=*/true, std::nullopt, External, /*alignment=*/4);
}

void ModuleWriter::addFunctions(ModuleOp module, bool withBodies) {
  for (FuncOp function : module.getOps<FuncOp>()) {
    SmallVector<StringRef> keywords;
    if (ArrayAttr given = function.getKeywordsAttr())
      llvm::append_range(keywords, given.getAsValueRange<StringAttr>());
    addFunction(function.getSymName(), function.getFunctionType(),
                withBodies && !function.isExternal(),
                withBodies && function.isInternal(),
                attributes.get(keywords, function.getResAttrsAttr(),
                               function.getArgAttrsAttr()));
  }
}

//===- Metadata -----------------------------------------------------------===//

std::pair<Type, ValueId> ModuleWriter::getValueForMetadata(Attribute leaf) {
  if (auto undefined = dyn_cast<TypeAttr>(leaf))
    return {undefined.getValue(), constants.get(undefined.getValue(), {})};
  if (auto number = dyn_cast<TypedAttr>(leaf))
    return {number.getType(), constants.get(number)};
  if (auto numbers = dyn_cast<DenseArrayAttr>(leaf)) {
    Type type = ArrayType::get(numbers.size(), numbers.getElementType());
    return {type, constants.get(type, numbers)};
  }
  StringRef symbol = cast<FlatSymbolRefAttr>(leaf).getValue();
  ValueId id = getSymbol(symbol);
  Operation *op = resources.getSymbols().lookup(symbol);
  if (auto function = dyn_cast<FuncOp>(op))
    return {PointerType::get(function.getFunctionType()), id};
  if (auto global = dyn_cast<GlobalOp>(op))
    return {global.getType(), id};
  Type held = resources.getGlobalType(cast<ResourceOp>(op));
  Type declared = ResourceTable::getDeclaredType(cast<ResourceOp>(op));
  return {PointerType::get(declared),
          held == declared ? id : constants.getCast(id, held, declared)};
}

SmallVector<Field> ModuleWriter::getOperands(ArrayAttr tuple) {
  SmallVector<Field> operands;
  for (Attribute operand : tuple)
    operands.emplace_back(isa<UnitAttr>(operand) ? 0
                                                 : getMetadata(operand) + 1);
  return operands;
}

unsigned ModuleWriter::getMetadata(Attribute tree) {
  if (auto known = metadataIds.find(tree); known != metadataIds.end())
    return known->second;
  if (auto tuple = dyn_cast<ArrayAttr>(tree)) {
    metadata.add(METADATA_NODE, getOperands(tuple));
  } else if (auto string = dyn_cast<StringAttr>(tree)) {
    metadata.add(METADATA_STRING_OLD);
    metadata.appendText(string.getValue());
  } else {
    auto [type, value] = getValueForMetadata(tree);
    metadata.add(METADATA_VALUE, {types.get(type), {value, Field::Absolute}});
  }
  return metadataIds[tree] = metadata.size() - 1;
}

void ModuleWriter::appendAttachment(const Attachment &attachment,
                                    Records &records) {
  auto [kind, isNew] = kindIds.try_emplace(attachment.kind, kindIds.size());
  if (isNew) {
    metadataKinds.add(METADATA_KIND, {kind->second});
    metadataKinds.appendText(attachment.kind);
  }
  records.append(kind->second);
  if (!attachment.refersToItself)
    return records.append(getMetadata(attachment.tuple));
  SmallVector<Field> operands = getOperands(attachment.tuple);
  operands.insert(operands.begin(), metadata.size() + 1);
  records.append(metadata.size());
  metadata.add(METADATA_DISTINCT_NODE, operands);
}

void ModuleWriter::beginNamed(StringRef name) {
  metadataNames.add(METADATA_NAME);
  metadataNames.appendText(name);
  metadataNames.add(METADATA_NAMED_NODE);
}

void ModuleWriter::addNamed(ArrayRef<NamedAttribute> lists) {
  for (NamedAttribute named : lists) {
    beginNamed(named.getName());
    for (Attribute tuple : cast<ArrayAttr>(named.getValue()))
      metadataNames.append(getMetadata(tuple));
  }
}

void ModuleWriter::addDebugInfo(ModuleOp module) {
  for (FuncOp function : module.getOps<FuncOp>())
    debugInfo->addFunction(function);
  for (GlobalOp global : module.getOps<GlobalOp>())
    debugInfo->addGlobal(global);
  SmallVector<ValueId> units = debugInfo->finish();
  if (!units.empty())
    beginNamed("llvm.dbg.cu");
  for (ValueId unit : units)
    metadataNames.append({unit, Field::Absolute});

  Builder builder(module);
  auto getFlag = [&](StringRef name, int32_t value) {
    constexpr int32_t kWarnOfConflict = 2;
    return builder.getArrayAttr({builder.getI32IntegerAttr(kWarnOfConflict),
                                 builder.getStringAttr(name),
                                 builder.getI32IntegerAttr(value)});
  };
  addNamed(
      NamedAttribute("llvm.module.flags",
                     builder.getArrayAttr({getFlag("Dwarf Version", 4),
                                           getFlag("Debug Info Version", 3)})));
  if (auto sources = module->getAttrOfType<DictionaryAttr>(kSourcesAttrName))
    addNamed(sources.getValue());
}

//===- The module ---------------------------------------------------------===//

ModuleWriter::ModuleWriter(ModuleOp module, const ResourceTable &resources,
                           const ShaderFlags &flags, Purpose purpose)
    : resources(resources) {
  if (purpose == Purpose::Reflection) {
    addFunctions(module, /*withBodies=*/false);
    addNamed(getReflectionMetadata(module, resources, flags));
    return;
  }
  if (purpose == Purpose::Debugging)
    debugInfo.emplace([this](Attribute leaf) { return getMetadata(leaf); });
  addVariables(module);
  addFunctions(module, /*withBodies=*/true);
  addConstructors(module);
  for (FuncOp function : module.getOps<FuncOp>())
    if (!function.isExternal())
      bodies.push_back(encodeBody(function, *this));
  if (debugInfo)
    addDebugInfo(module);
  addNamed(getNamedMetadata(module, resources, flags));
}

void ModuleWriter::addStatistics(const ModuleWriter &program,
                                 MLIRContext *context) {
  Builder builder(context);
  size_t instructions = 0;
  for (const FunctionBody &body : program.bodies)
    instructions += body.instructions.size();
  auto list = [&](ArrayRef<Attribute> tuple) {
    return builder.getArrayAttr({builder.getArrayAttr(tuple)});
  };
  addNamed({{"llvm.ident", list({builder.getStringAttr("mlir-dxil")})},
            {"dx.counters", list({builder.getStringAttr("insts"),
                                  builder.getI32IntegerAttr(instructions)})}});
}

/// The validator fails on any block that LLVM 3.7 does not know, so there is
/// no identification block and no string table.
std::string ModuleWriter::emit() const {
  constexpr uint32_t kMagic = 0xDEC04342;
  constexpr unsigned kVersionWithRelativeIds = 1;
  uint64_t symbolCount = variables.size() + functions.size();
  ArrayRef<uint32_t> ranks =
      debugInfo ? debugInfo->getRanks() : ArrayRef<uint32_t>();
  Numbering numbering = {{0, variables.size(), symbolCount,
                          symbolCount + constants.size(), metadata.size(),
                          metadata.size() + ranks.size()},
                         ranks};

  SmallString<0> bytes;
  llvm::BitstreamWriter stream(bytes);
  stream.Emit(kMagic, 32);
  stream.EnterSubblock(MODULE_BLOCK_ID, kAbbreviationWidth);
  stream.EmitRecord(MODULE_CODE_VERSION, std::array{kVersionWithRelativeIds});
  attributes.emit(stream);
  types.emit(stream);
  stream.EmitRecord(MODULE_CODE_TRIPLE,
                    llvm::arrayRefFromStringRef("dxil-ms-dx"));
  stream.EmitRecord(
      MODULE_CODE_DATALAYOUT,
      llvm::arrayRefFromStringRef(resources.getTarget().getDataLayout()));
  variables.emit(stream, numbering);
  functions.emit(stream, numbering);
  constants.getRecords().emitBlock(stream, CONSTANTS_BLOCK_ID, numbering);

  stream.EnterSubblock(METADATA_BLOCK_ID, kAbbreviationWidth);
  metadata.emit(stream, numbering);
  if (debugInfo)
    debugInfo->getRecords().emit(stream, numbering);
  metadataNames.emit(stream, numbering);
  stream.ExitBlock();
  metadataKinds.emitBlock(stream, METADATA_BLOCK_ID, numbering);
  names.emitBlock(stream, VALUE_SYMTAB_BLOCK_ID, numbering);

  for (const FunctionBody &body : bodies) {
    stream.EnterSubblock(FUNCTION_BLOCK_ID, kAbbreviationWidth);
    stream.EmitRecord(FUNC_CODE_DECLAREBLOCKS, std::array{body.blockCount});
    body.metadata.emitBlock(stream, METADATA_BLOCK_ID, numbering);
    body.instructions.emit(stream, numbering);
    body.attachments.emitBlock(stream, METADATA_ATTACHMENT_ID, numbering);
    stream.ExitBlock();
  }
  stream.ExitBlock();
  return bytes.str().str();
}
