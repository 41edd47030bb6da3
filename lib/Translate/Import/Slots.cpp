#include "lib/Translate/Import/Slots.h"

#include "dialect/DXIL/Registers.h"
#include "lib/Translate/Import/PointerUses.h"
#include "lib/Translate/Reading/Origin.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/PatternMatch.h"

using namespace mlir;
using namespace mlir::dxil;

static bool isBytes(llvm::Type *type) {
  return type->isArrayTy() && type->getArrayElementType()->isIntegerTy(8);
}

/// Unoptimized code reaches each field through the struct's type.
static llvm::Type *findStruct(llvm::Argument &pointer) {
  llvm::Type *type = nullptr;
  for (llvm::User *user : pointer.users()) {
    auto *gep = dyn_cast<llvm::GetElementPtrInst>(user);
    if (!gep || (type && type != gep->getSourceElementType()) ||
        gep->getNumIndices() < 2 ||
        !llvm::PatternMatch::match(gep->getOperand(1),
                                   llvm::PatternMatch::m_Zero()))
      return nullptr;
    type = gep->getSourceElementType();
  }
  return isa_and_nonnull<llvm::StructType>(type) ? type : nullptr;
}

/// Some calling conventions pass a small vector as one number.
static llvm::Type *findUsedType(llvm::Argument &argument) {
  llvm::Type *type = argument.getType();
  if (type->isVectorTy() || argument.use_empty())
    return type;
  llvm::Type *used = argument.user_back()->getType();
  bool isCastAlike = llvm::all_of(argument.users(), [&](llvm::User *user) {
    return isa<llvm::BitCastInst>(user) && user->getType() == used;
  });
  bool isPair = type->getPrimitiveSizeInBits() == 64 && used->isVectorTy();
  return isCastAlike && isPair ? used : type;
}

static llvm::Type *findReturnedType(llvm::Function &function) {
  llvm::Type *type = function.getReturnType();
  if (type->isVectorTy() || type->getPrimitiveSizeInBits() != 64)
    return type;
  for (llvm::BasicBlock &block : function)
    if (auto *exit = dyn_cast<llvm::ReturnInst>(block.getTerminator()))
      if (auto *cast = dyn_cast<llvm::BitCastInst>(exit->getReturnValue()))
        return cast->getSrcTy();
  return type;
}

static Slot makeSlot(llvm::Function &function, llvm::Argument *argument,
                     llvm::Type *type) {
  // The lanes of a vector of bools have no addresses.
  if (type && type->isVectorTy() && type->isIntOrIntVectorTy(1))
    type = type->getWithNewBitWidth(8);
  uint64_t size =
      type && type->isSized()
          ? function.getDataLayout().getTypeAllocSize(type).getKnownMinValue()
          : 0;
  return {argument, type, size};
}

static Slot findSlot(llvm::Argument &argument) {
  llvm::Function &function = *argument.getParent();
  if (!argument.getType()->isPointerTy())
    return makeSlot(function, &argument, findUsedType(argument));
  llvm::Type *type = argument.getPointeeInMemoryValueType();
  Slot slot = makeSlot(function, &argument, type ? type : findStruct(argument));
  if (!slot.type)
    slot.size = argument.getDereferenceableBytes();
  else if (isBytes(slot.type))
    slot.type = nullptr;
  return slot;
}

std::string dxil::describeSlot(const llvm::Argument *argument) {
  if (!argument || argument->hasStructRetAttr())
    return "the result";
  unsigned number =
      argument->getArgNo() + !argument->getParent()->hasStructRetAttr();
  return "parameter " + std::to_string(number) +
         (argument->hasName() ? " ('" + argument->getName().str() + "')" : "");
}

FailureOr<SmallVector<Slot>> dxil::findSlots(llvm::Function &function,
                                             SignatureKind kind) {
  bool wantsOutputs = kind == SignatureKind::Outputs;
  SmallVector<Slot> slots;
  if (wantsOutputs && !function.getReturnType()->isVoidTy())
    slots.push_back(makeSlot(function, nullptr, findReturnedType(function)));
  for (llvm::Argument &argument : function.args()) {
    bool isOutput = argument.hasStructRetAttr();
    if (argument.getType()->isPointerTy() && !isOutput &&
        !argument.hasByValAttr() &&
        !argument.hasAttribute(llvm::Attribute::DeadOnReturn)) {
      PointerUses uses(argument);
      if (uses.isRead && uses.isWritten)
        return errorAt(function)
               << describeSlot(&argument)
               << " is both read and written, so it is neither an input nor an "
                  "output; work on a copy of it";
      isOutput = uses.isWritten;
    }
    if (isOutput == wantsOutputs)
      slots.push_back(findSlot(argument));
  }
  return slots;
}

static void addScalars(std::deque<FreeScalar> &free,
                       const llvm::DataLayout &layout, size_t slot,
                       llvm::Type *type, uint64_t offset) {
  auto *vector = dyn_cast<llvm::FixedVectorType>(type);
  if (!type->isArrayTy() && (!vector || vector->getScalarSizeInBits() % 8))
    return free.push_back({{slot, offset, type}});
  llvm::Type *part = type->getContainedType(0);
  uint64_t stride = layout.getTypeAllocSize(part);
  for (uint64_t index : llvm::seq<uint64_t>(
           vector ? vector->getNumElements() : type->getArrayNumElements()))
    addScalars(free, layout, slot, part, offset + index * stride);
}

void dxil::addFields(std::deque<FreeScalar> &free, const llvm::Module &module,
                     size_t slot, llvm::Type *type, uint64_t offset) {
  const llvm::DataLayout &layout = module.getDataLayout();
  bool isPadding = isBytes(type) || (type->isTargetExtTy() &&
                                     type->getTargetExtName() == "dx.Padding");
  if (isPadding || layout.getTypeAllocSize(type) == 0)
    return;
  if (auto *record = dyn_cast<llvm::StructType>(type)) {
    for (auto [index, field] : llvm::enumerate(record->elements()))
      addFields(free, module, slot, field,
                offset +
                    layout.getStructLayout(record)->getElementOffset(index));
    return;
  }
  llvm::Type *row = type;
  auto isShortList = [](llvm::Type *array) {
    llvm::Type *item = array->getArrayElementType();
    return array->getArrayNumElements() <= signature::kColumns &&
           !item->isAggregateType() && !item->isVectorTy();
  };
  while (row->isArrayTy() && !isShortList(row))
    row = row->getArrayElementType();
  if (row->isStructTy()) {
    llvm::Type *item = type->getArrayElementType();
    for (uint64_t index : llvm::seq(type->getArrayNumElements()))
      addFields(free, module, slot, item,
                offset + index * layout.getTypeAllocSize(item));
    return;
  }
  size_t first = free.size();
  addScalars(free, layout, slot, type, offset);
  free.back().isSecondOfPair = type->isVectorTy() && free.size() - first == 2 &&
                               module.getTargetTriple().isX86();
  free[first].count = free.size() - first;
  free[first].columns =
      free[first].count / (layout.getTypeAllocSize(type).getFixedValue() /
                           layout.getTypeAllocSize(row).getFixedValue());
}
