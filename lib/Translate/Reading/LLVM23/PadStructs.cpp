// One layout entry cannot align <4 x half> to 2 and <2 x float> to 4. The entry
// has the lesser alignment, and a struct that needs the greater one is replaced
// with a packed struct that spells out its padding.

#include "lib/Translate/Reading/LLVM23/Adapter.h"
#include "lib/Translate/Reading/Origin.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/GetElementPtrTypeIterator.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/TypeFinder.h"
#include "llvm/Transforms/Utils/ValueMapper.h"

using namespace mlir;
using namespace mlir::dxil;

namespace {

class StructPadder final : llvm::ValueMapTypeRemapper, llvm::ValueMaterializer {
public:
  explicit StructPadder(llvm::Module &module)
      : module(module), layout(module.getDataLayout()) {}

  LogicalResult run();

private:
  llvm::Type *remapType(llvm::Type *type) override;
  llvm::Value *materialize(llvm::Value *value) override;

  /// A mapper cannot be entered again from `materialize`, so make a new one.
  llvm::ValueMapper makeMapper() {
    return llvm::ValueMapper(
        values, llvm::RF_IgnoreMissingLocals | llvm::RF_NoModuleLevelChanges,
        this, this);
  }
  llvm::Constant *remapConstant(llvm::Value *constant) {
    return makeMapper().mapConstant(*cast<llvm::Constant>(constant));
  }

  llvm::Align trueAlignment(llvm::Type *type);
  llvm::Type *pad(llvm::StructType *type);
  unsigned remapIndex(llvm::Type *aggregate, unsigned index);
  SmallVector<unsigned> remapIndices(llvm::Type *aggregate,
                                     ArrayRef<unsigned> indices);
  SmallVector<llvm::Value *> remapIndices(llvm::GEPOperator &gep);
  void remapFieldAccess(llvm::Instruction &instruction);
  void remapSignature(llvm::Function &function);
  LogicalResult checkVectorSizes();

  llvm::Module &module;
  const llvm::DataLayout &layout;
  DenseMap<llvm::Type *, llvm::Type *> types;
  DenseMap<llvm::Type *, llvm::Align> alignments;
  /// For each padded struct, where its fields have gone.
  DenseMap<llvm::Type *, SmallVector<unsigned>> newIndices;
  llvm::ValueToValueMapTy values;
};

} // namespace

llvm::Align StructPadder::trueAlignment(llvm::Type *type) {
  if (type->isVectorTy() || type->isArrayTy())
    return trueAlignment(type->getContainedType(0));
  auto *fields = dyn_cast<llvm::StructType>(type);
  if (!fields || fields->isPacked())
    return layout.getABITypeAlign(type);
  if (auto known = alignments.find(type); known != alignments.end())
    return known->second;
  llvm::Align alignment = layout.getABITypeAlign(type);
  for (llvm::Type *field : fields->elements())
    alignment = std::max(alignment, trueAlignment(field));
  return alignments[type] = alignment;
}

llvm::Type *StructPadder::pad(llvm::StructType *type) {
  if (!type->isSized() || type->isScalableTy())
    return type;
  llvm::LLVMContext &context = type->getContext();
  SmallVector<llvm::Type *> fields;
  SmallVector<unsigned> indices;
  uint64_t size = 0;
  auto padTo = [&](llvm::Align alignment) {
    if (uint64_t gap = llvm::offsetToAlignment(size, alignment)) {
      fields.push_back(
          llvm::ArrayType::get(llvm::Type::getInt8Ty(context), gap));
      size += gap;
    }
  };
  const llvm::StructLayout *old = layout.getStructLayout(type);
  bool differs = false;
  for (auto [index, field] : llvm::enumerate(type->elements())) {
    padTo(type->isPacked() ? llvm::Align() : trueAlignment(field));
    indices.push_back(fields.size());
    fields.push_back(remapType(field));
    differs |= fields.back() != field || size != old->getElementOffset(index);
    size += layout.getTypeAllocSize(fields.back());
  }
  padTo(trueAlignment(type));
  if (!differs && size == layout.getTypeAllocSize(type))
    return type;

  newIndices[type] = indices;
  if (type->isLiteral())
    return llvm::StructType::get(context, fields, /*isPacked=*/true);
  std::string name = type->getName().str();
  type->setName("");
  return llvm::StructType::create(context, fields, name, /*isPacked=*/true);
}

llvm::Type *StructPadder::remapType(llvm::Type *type) {
  if (llvm::Type *known = types.lookup(type))
    return known;
  SmallVector<llvm::Type *> parts = llvm::map_to_vector(
      type->subtypes(), [&](llvm::Type *part) { return remapType(part); });
  llvm::Type *result = type;
  if (auto *fields = dyn_cast<llvm::StructType>(type))
    result = pad(fields);
  else if (type->isArrayTy())
    result = llvm::ArrayType::get(parts[0], type->getArrayNumElements());
  else if (type->isFunctionTy())
    result = llvm::FunctionType::get(parts[0], ArrayRef(parts).drop_front(),
                                     type->isFunctionVarArg());
  else if (auto *handle = dyn_cast<llvm::TargetExtType>(type))
    result = llvm::TargetExtType::get(type->getContext(), handle->getName(),
                                      parts, handle->int_params());
  types[result] = result;
  return types[type] = result;
}

unsigned StructPadder::remapIndex(llvm::Type *aggregate, unsigned index) {
  remapType(aggregate);
  auto padded = newIndices.find(aggregate);
  return padded == newIndices.end() ? index : padded->second[index];
}

SmallVector<unsigned> StructPadder::remapIndices(llvm::Type *aggregate,
                                                 ArrayRef<unsigned> indices) {
  SmallVector<unsigned> result;
  for (unsigned index : indices) {
    result.push_back(remapIndex(aggregate, index));
    aggregate = llvm::ExtractValueInst::getIndexedType(aggregate, index);
  }
  return result;
}

SmallVector<llvm::Value *> StructPadder::remapIndices(llvm::GEPOperator &gep) {
  SmallVector<llvm::Value *> result;
  for (auto step = llvm::gep_type_begin(gep), end = llvm::gep_type_end(gep);
       step != end; ++step) {
    llvm::Value *&index = result.emplace_back(step.getOperand());
    if (llvm::StructType *fields = step.getStructTypeOrNull())
      index = llvm::ConstantInt::get(
          index->getType(),
          remapIndex(
              fields,
              cast<llvm::Constant>(index)->getUniqueInteger().getZExtValue()));
  }
  return result;
}

/// Remaps the constants that number fields. The mapper does all the others.
llvm::Value *StructPadder::materialize(llvm::Value *value) {
  if (auto *old = dyn_cast<llvm::ConstantStruct>(value)) {
    auto *type = cast<llvm::StructType>(remapType(old->getType()));
    SmallVector<llvm::Constant *> fields;
    for (llvm::Type *field : type->elements())
      fields.push_back(llvm::UndefValue::get(field));
    for (unsigned index : llvm::seq(old->getNumOperands()))
      fields[remapIndex(old->getType(), index)] =
          remapConstant(old->getOperand(index));
    return llvm::ConstantStruct::get(type, fields);
  }
  auto *gep = dyn_cast<llvm::GEPOperator>(value);
  if (!gep || !isa<llvm::Constant>(value))
    return nullptr;
  SmallVector<llvm::Value *> indices = remapIndices(*gep);
  for (llvm::Value *&index : indices)
    index = remapConstant(index);
  return llvm::ConstantExpr::getGetElementPtr(
      remapType(gep->getSourceElementType()),
      remapConstant(gep->getPointerOperand()), indices, gep->getNoWrapFlags());
}

/// Renumbers the fields that `instruction` names, while types are still old.
void StructPadder::remapFieldAccess(llvm::Instruction &instruction) {
  if (auto *gep = dyn_cast<llvm::GEPOperator>(&instruction))
    for (auto [use, index] : llvm::zip(gep->indices(), remapIndices(*gep)))
      use.set(index);
  ArrayRef<unsigned> indices;
  if (auto *extract = dyn_cast<llvm::ExtractValueInst>(&instruction))
    indices = extract->getIndices();
  else if (auto *insert = dyn_cast<llvm::InsertValueInst>(&instruction))
    indices = insert->getIndices();
  else
    return;
  // These have no setter, and cannot be rebuilt until all types have changed.
  llvm::copy(remapIndices(instruction.getOperand(0)->getType(), indices),
             const_cast<unsigned *>(indices.data()));
}

void StructPadder::remapSignature(llvm::Function &function) {
  llvm::AttributeList attributes = function.getAttributes();
  for (unsigned index : attributes.indexes())
    for (llvm::Attribute attribute : attributes.getAttributes(index))
      if (attribute.isTypeAttribute())
        attributes = attributes.replaceAttributeTypeAtIndex(
            module.getContext(), index, attribute.getKindAsEnum(),
            remapType(attribute.getValueAsType()));
  function.setAttributes(attributes);

  auto *type = cast<llvm::FunctionType>(remapType(function.getFunctionType()));
  if (type == function.getFunctionType())
    return;
  std::string name = function.getName().str();
  function.setName("");
  llvm::Function *padded = llvm::Function::Create(
      type, function.getLinkage(), function.getAddressSpace(), name);
  module.getFunctionList().insert(function.getIterator(), padded);
  padded->copyAttributesFrom(&function);
  padded->copyMetadata(&function, /*Offset=*/0);
  padded->splice(padded->begin(), &function);
  for (auto [old, argument] : llvm::zip(function.args(), padded->args())) {
    old.mutateType(argument.getType());
    old.replaceAllUsesWith(&argument);
    argument.takeName(&old);
  }
  function.replaceAllUsesWith(padded);
  function.eraseFromParent();
  // An intrinsic's name spells its types.
  if (std::optional<llvm::Function *> renamed =
          llvm::Intrinsic::remangleIntrinsicFunction(padded)) {
    (*renamed)->copyMetadata(padded, /*Offset=*/0);
    padded->replaceAllUsesWith(*renamed);
    padded->eraseFromParent();
  }
}

/// A vector whose lanes are smaller than their alignment, such as one of `i1`,
/// can also get too small a size, which no padding of a struct mends.
LogicalResult StructPadder::checkVectorSizes() {
  for (llvm::Type *type : llvm::make_first_range(types)) {
    if (!isa<llvm::FixedVectorType>(type) ||
        llvm::isAligned(trueAlignment(type), layout.getTypeAllocSize(type)))
      continue;
    std::string name;
    llvm::raw_string_ostream(name) << *type;
    return errorAt(*module.global_objects().begin())
           << "the layout rule 've' is not supported for '" << name
           << "' in memory beside other vectors of as many bits";
  }
  return success();
}

LogicalResult StructPadder::run() {
  llvm::TypeFinder structs;
  structs.run(module, /*onlyNamed=*/false);
  for (llvm::StructType *type : structs)
    remapType(type);
  for (llvm::GlobalVariable &global : module.globals())
    remapType(global.getValueType());
  for (llvm::Function &function : module) {
    for (llvm::Instruction &instruction : llvm::instructions(function)) {
      if (auto *alloca = dyn_cast<llvm::AllocaInst>(&instruction))
        remapType(alloca->getAllocatedType());
      if (auto *gep = dyn_cast<llvm::GEPOperator>(&instruction))
        remapType(gep->getSourceElementType());
    }
  }
  if (failed(checkVectorSizes()))
    return failure();
  if (newIndices.empty())
    return success();

  for (llvm::Function &function : module)
    for (llvm::Instruction &instruction : llvm::instructions(function))
      remapFieldAccess(instruction);
  for (llvm::GlobalVariable &global : module.globals()) {
    bool isDeclaration = global.isDeclaration();
    global.replaceInitializer(remapConstant(
        isDeclaration ? llvm::PoisonValue::get(global.getValueType())
                      : global.getInitializer()));
    if (isDeclaration)
      global.setInitializer(nullptr);
  }
  for (llvm::GlobalAlias &alias : module.aliases())
    alias.setAliasee(remapConstant(alias.getAliasee()));
  llvm::ValueMapper mapper = makeMapper();
  for (llvm::Function &function : module) {
    for (llvm::Instruction &instruction : llvm::instructions(function)) {
      mapper.remapInstruction(instruction);
      mapper.remapDbgRecordRange(&module, instruction.getDbgRecordRange());
    }
  }
  values.clear();
  for (llvm::Function &function : llvm::make_early_inc_range(module))
    remapSignature(function);
  return success();
}

LogicalResult llvm23::padStructs(llvm::Module &module) {
  return StructPadder(module).run();
}
