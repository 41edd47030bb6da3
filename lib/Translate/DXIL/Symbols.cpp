// Reads types, constants, globals and the signatures of functions.

#include "dialect/DXIL/Keywords.h"
#include "dialect/DXIL/Verifier.h"
#include "lib/Analysis/Constants.h"
#include "lib/Translate/DXIL/ModuleReader.h"
#include "lib/Translate/Reading/Limits.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"

using namespace mlir;
using namespace mlir::dxil;
using reader::ModuleReader;

void ModuleReader::fail(const Twine &message) {
  if (!std::exchange(hasFailed, true))
    emitError(module.getLoc(), message);
}

//===- Types and constants ------------------------------------------------===//

/// The verifier and the writers walk a type as a tree, which can be far larger
/// than the table of types that spells it.
ModuleReader::Extent ModuleReader::measure(llvm::Type *type, uint64_t depth) {
  if (auto known = extents.find(type); known != extents.end())
    return known->second;
  Extent extent;
  for (llvm::Type *partType : type->subtypes()) {
    if (hasFailed)
      break;
    Extent part =
        depth < kMaxTypeNesting ? measure(partType, depth + 1) : Extent();
    extent.nesting = std::max(extent.nesting, part.nesting + 1);
    extent.fields += part.fields + type->isStructTy();
    if (depth + extent.nesting > kMaxTypeNesting)
      fail("the nesting of a type is over the limit of " +
           Twine(kMaxTypeNesting));
    if (extent.fields > kMaxFieldsInType)
      fail("the number of fields in a type is over the limit of " +
           Twine(kMaxFieldsInType));
  }
  return extents[type] = extent;
}

Type ModuleReader::getType(llvm::Type *type) {
  if (Type known = types.lookup(type))
    return known;
  measure(type);
  if (hasFailed)
    return builder.getI32Type();
  auto convert = [&]() -> Type {
    if (type->isIntegerTy() && type->getIntegerBitWidth() <= 64)
      return builder.getIntegerType(type->getIntegerBitWidth());
    if (type->isHalfTy() || type->isFloatTy())
      return type->isHalfTy() ? builder.getF16Type() : builder.getF32Type();
    if (type->isDoubleTy())
      return builder.getF64Type();
    if (auto *vector = dyn_cast<llvm::FixedVectorType>(type))
      if (vector->getNumElements() <= kMaxLanes)
        return VectorType::get(vector->getNumElements(),
                               getType(vector->getElementType()));
    if (type->isArrayTy())
      return ArrayType::get(type->getArrayNumElements(),
                            getType(type->getArrayElementType()));
    auto *named = dyn_cast<llvm::StructType>(type);
    if (!named || named->isPacked() || named->isOpaque())
      return {};
    StringRef name = named->hasName() ? named->getName() : "";
    for (Type opaque : std::array<Type, 4>{
             builder.getType<HandleType>(), builder.getType<NodeHandleType>(),
             builder.getType<NodeRecordHandleType>(),
             builder.getType<HitObjectType>()})
      if (name == getOpaqueName(opaque))
        return opaque;
    return builder.getType<StructType>(
        name, llvm::map_to_vector(named->elements(), [&](llvm::Type *field) {
          return getType(field);
        }));
  };
  Type converted = convert();
  if (!converted) {
    std::string text;
    llvm::raw_string_ostream stream(text);
    type->print(stream, /*IsForDebug=*/false, /*NoDetails=*/true);
    fail("DXIL has no type " + StringRef(text).take_front(80) +
         " here [Types.Defined]");
    converted = builder.getI32Type();
  }
  return types[type] = converted;
}

Attribute ModuleReader::getConstant(llvm::Constant *constant) {
  Type type = getType(constant->getType());
  if (isa<llvm::UndefValue>(constant) || hasFailed)
    return builder.getUnitAttr();
  if (auto *integer = dyn_cast<llvm::ConstantInt>(constant);
      integer && type.isInteger())
    return builder.getIntegerAttr(type, integer->getValue());
  if (auto *real = dyn_cast<llvm::ConstantFP>(constant); real && type.isFloat())
    return builder.getFloatAttr(type, real->getValue());
  if (constant->isNullValue() && !isa<VectorType>(type))
    return builder.getAttr<LLVM::ZeroAttr>();
  if (!countMembers(type) || isa<llvm::ConstantExpr>(constant)) {
    fail("DXIL has no constant that is computed from an address");
    return builder.getUnitAttr();
  }

  SmallVector<Attribute> parts;
  SmallVector<Attribute> scalars;
  bool isDense = true;
  for (unsigned index : llvm::seq<unsigned>(*countMembers(type))) {
    Attribute part = getConstant(constant->getAggregateElement(index));
    parts.push_back(part);
    if (auto lanes = dyn_cast<DenseElementsAttr>(part))
      llvm::append_range(scalars, lanes.getValues<Attribute>());
    else
      scalars.push_back(part);
    isDense &= isa<TypedAttr>(part);
  }
  ShapedType shape = getDenseShape(type);
  return shape && isDense ? Attribute(DenseElementsAttr::get(shape, scalars))
                          : builder.getArrayAttr(parts);
}

//===- Globals ------------------------------------------------------------===//

void ModuleReader::readConstructors(llvm::GlobalVariable &list) {
  if (!list.hasInitializer())
    return;
  for (llvm::Value *value : list.getInitializer()->operand_values()) {
    llvm::Constant *function =
        cast<llvm::Constant>(value)->getAggregateElement(1);
    if (!isa_and_nonnull<llvm::Function>(function))
      return fail("'llvm.global_ctors' names no function");
    ConstructorOp::create(builder, module.getLoc(), function->getName());
  }
}

void ModuleReader::readGlobal(llvm::GlobalVariable &global) {
  if (global.getName() == "llvm.global_ctors")
    return readConstructors(global);
  // The validator asks that only an exported one be kept.
  global.removeDeadConstantUsers();
  if (global.use_empty() && (global.hasLocalLinkage() || !target.isLibrary()))
    return;
  Attribute value;
  if (global.hasInitializer() &&
      !isa<llvm::UndefValue>(global.getInitializer()))
    value = getConstant(global.getInitializer());
  auto op = GlobalOp::create(
      builder, module.getLoc(), global.getName(),
      PointerType::get(getType(global.getValueType()),
                       global.getAddressSpace()),
      global.isConstant(), value,
      global.getAlign() ? builder.getI64IntegerAttr(global.getAlign()->value())
                        : nullptr,
      /*debugInfo=*/nullptr, /*linkage=*/nullptr);
  if (!global.hasLocalLinkage())
    op.setLinkage(global.isDeclaration() ? Linkage::Imported
                                         : Linkage::Exported);
  ops[&global] = op;
  symbols.insert(op);
}

//===- Functions ----------------------------------------------------------===//

DictionaryAttr ModuleReader::getAttributes(llvm::AttributeSet attributes,
                                           Type type) {
  NamedAttrList list;
  for (llvm::Attribute attribute : attributes) {
    if (attribute.isStringAttribute())
      continue;
    std::string name = ("llvm." + llvm::Attribute::getNameFromAttrKind(
                                      attribute.getKindAsEnum()))
                           .str();
    if (attribute.hasAttribute(llvm::Attribute::Captures)) {
      if (llvm::capturesNothing(attribute.getCaptureInfo()))
        list.set("llvm.nocapture", builder.getUnitAttr());
    } else if (name == "llvm.returned") {
      // It only helps an optimizer.
    } else if (attribute.isIntAttribute()) {
      list.set(name, builder.getI64IntegerAttr(attribute.getValueAsInt()));
    } else if (attribute.isTypeAttribute()) {
      list.set(name, TypeAttr::get(getPointeeOrSelf(type)));
    } else {
      list.set(name, builder.getUnitAttr());
    }
  }
  return list.getDictionary(builder.getContext());
}

/// What the uses of a parameter say that it points to, or null.
static llvm::Type *inferPointee(llvm::Argument &parameter) {
  if (llvm::Type *passed = parameter.getPointeeInMemoryValueType())
    return passed;
  llvm::Type *accessed = nullptr;
  for (llvm::User *user : parameter.users()) {
    if (auto *address = dyn_cast<llvm::GetElementPtrInst>(user))
      return address->getSourceElementType();
    if (auto *access = dyn_cast<llvm::Instruction>(user); access && !accessed)
      accessed = access->getAccessType();
  }
  return accessed;
}

/// That of the result for position 0, and else that of a parameter.
Type ModuleReader::getPassedType(llvm::Function &function, unsigned position) {
  llvm::Type *type = function.getFunctionType()->getContainedType(position);
  if (!type->isPointerTy())
    return getType(type);
  if (Type stated = statedPointees.lookup({function.getName(), position}))
    return PointerType::get(stated, type->getPointerAddressSpace());
  llvm::Type *pointee = nullptr;
  if (auto known = pointees.find(&function); known != pointees.end())
    pointee = known->second[position];
  else if (position != 0)
    pointee = inferPointee(*function.getArg(position - 1));
  return PointerType::get(pointee ? getType(pointee) : builder.getI32Type(),
                          type->getPointerAddressSpace());
}

static SmallVector<std::string> getKeywords(llvm::Function &function,
                                            bool isLibrary) {
  SmallVector<std::string> keywords;
  if (function.getCallingConv() == llvm::CallingConv::Fast)
    keywords.emplace_back(kFastCall);
  if (function.onlyReadsMemory())
    keywords.emplace_back(function.doesNotAccessMemory() ? "readnone"
                                                         : "readonly");
  if (function.onlyAccessesArgMemory() && !function.doesNotAccessMemory())
    keywords.emplace_back("argmemonly");
  for (llvm::Attribute attribute : function.getAttributes().getFnAttrs()) {
    if (attribute.hasAttribute(llvm::Attribute::Memory))
      continue;
    if (!attribute.isStringAttribute())
      keywords.push_back(attribute.getAsString());
    else if (attribute.getValueAsString().empty())
      keywords.emplace_back(attribute.getKindAsString());
    else
      keywords.push_back(
          (attribute.getKindAsString() + "=" + attribute.getValueAsString())
              .str());
    // Older versions of `dxc` leave clang's settings on a library's functions.
    if (isLibrary && attribute.isStringAttribute() &&
        !isDXILKeyword(keywords.back()))
      keywords.pop_back();
  }
  return keywords;
}

void ModuleReader::readFunction(llvm::Function &function) {
  if (function.isVarArg())
    return fail("DXIL has no function with a variable number of arguments");
  llvm::AttributeList attributes = function.getAttributes();
  SmallVector<Type> results;
  SmallVector<Type> inputs;
  SmallVector<Attribute> lists;
  if (!function.getReturnType()->isVoidTy())
    results.push_back(getPassedType(function, 0));
  for (unsigned index : llvm::seq<unsigned>(function.arg_size())) {
    inputs.push_back(getPassedType(function, index + 1));
    lists.push_back(
        getAttributes(attributes.getParamAttrs(index), inputs.back()));
  }
  auto op = FuncOp::create(builder, module.getLoc(), function.getName(),
                           builder.getFunctionType(inputs, results),
                           /*sym_visibility=*/nullptr, /*keywords=*/nullptr,
                           /*arg_attrs=*/nullptr, /*res_attrs=*/nullptr);
  op.setAllArgAttrs(lists);
  if (!results.empty())
    op.setResultAttrs(0,
                      getAttributes(attributes.getRetAttrs(), results.front()));
  if (SmallVector<std::string> keywords =
          getKeywords(function, target.isLibrary());
      !keywords.empty())
    op.setKeywordsAttr(builder.getStrArrayAttr(
        SmallVector<StringRef>(keywords.begin(), keywords.end())));
  if (function.hasLocalLinkage() || function.isDeclaration())
    op.setPrivate();
  ops[&function] = op;
  symbols.insert(op);
}

//===- The module ---------------------------------------------------------===//

LogicalResult ModuleReader::run() {
  if (!source.alias_empty() || !source.ifunc_empty() ||
      !source.getModuleInlineAsm().empty())
    fail("DXIL has no aliases and no inline assembly");
  for (llvm::GlobalValue &symbol : source.global_values())
    if (!symbol.hasName())
      symbol.setName("unnamed");
  readMetadata();
  readSupplement();
  for (llvm::GlobalVariable &global : source.globals())
    if (!hasFailed && !ops.contains(&global))
      readGlobal(global);
  for (llvm::Function &function : source)
    if (!hasFailed && (!function.isDeclaration() ||
                       !(function.use_empty() || function.isIntrinsic() ||
                         function.getName().starts_with("dx.op."))))
      readFunction(function);
  for (llvm::Function &function : source)
    if (!hasFailed && !function.isDeclaration())
      readBody(function, cast<FuncOp>(ops.at(&function)), *this);
  // The module's flag overlooks the lanes of a vector.
  if (!target.native16BitTypes &&
      (types.contains(llvm::Type::getHalfTy(source.getContext())) ||
       types.contains(llvm::Type::getInt16Ty(source.getContext()))))
    module->setAttr(kMinPrecisionAttrName, builder.getUnitAttr());
  return failure(hasFailed);
}

bool dxil::isDXIL(const llvm::Module &module) {
  return module.getNamedMetadata("dx.entryPoints") &&
         module.getNamedMetadata("dx.shaderModel");
}

/// Validators 1.6 and 1.7 signed derivatives outside pixel shaders, but today's
/// refuses those in their formats.
static void raiseValidatorVersion(ModuleOp module) {
  Target target = getTarget(module);
  if (target.minor < 6 || target.validatorMinor >= 8 || target.isLibrary() ||
      target.stage == llvm::Triple::Pixel)
    return;
  WalkResult search = module.walk([](OperationInterface op) {
    return WalkResult(
        failure(op.getRecord().lanes == OperationRecord::Lanes::Derivative));
  });
  if (!search.wasInterrupted())
    return;
  emitWarning(module.getLoc(), "the shader takes derivatives outside a pixel "
                               "shader, so its validator version becomes 1.8");
  target.validatorMinor = 8;
  setTarget(module, target);
}

OwningOpRef<ModuleOp> dxil::readDXIL(llvm::Module &module, Location file,
                                     const Pointees &pointees) {
  file.getContext()->loadDialect<DXILDialect>();
  OwningOpRef<ModuleOp> result = ModuleOp::create(file);
  if (failed(ModuleReader(module, *result, pointees).run()))
    return nullptr;
  raiseValidatorVersion(*result);
  if (failed(verifyLegal(*result)))
    return nullptr;
  return result;
}
