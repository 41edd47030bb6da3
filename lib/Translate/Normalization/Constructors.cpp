// A shader has no loader. An entry runs the constructors of globals itself. An
// exported function, which may be called many times, runs the part that binds
// resources, and the rest if it needs that and its thread has not run it yet.

#include "lib/Translate/Import/PlainEntry.h"
#include "lib/Translate/Normalization/Normalize.h"
#include "lib/Translate/Reading/Origin.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

#include <map>

using namespace mlir;
using namespace mlir::dxil;

/// Erases the list `name`, and returns its functions by rising priority.
static SmallVector<llvm::Function *> takeList(llvm::Module &module,
                                              StringRef name) {
  llvm::GlobalVariable *list = module.getNamedGlobal(name);
  if (!list || !list->hasInitializer())
    return {};
  std::multimap<uint64_t, llvm::Function *> entries;
  for (llvm::Value *operand : list->getInitializer()->operands()) {
    auto *entry = cast<llvm::Constant>(operand);
    auto *priority =
        dyn_cast<llvm::ConstantInt>(entry->getAggregateElement(0U));
    auto *function = dyn_cast<llvm::Function>(entry->getAggregateElement(1U));
    if (priority && function)
      entries.emplace(priority->getZExtValue(), function);
  }
  list->eraseFromParent();
  return llvm::to_vector(llvm::make_second_range(entries));
}

static void callBefore(llvm::Instruction &next,
                       ArrayRef<llvm::Function *> functions) {
  llvm::IRBuilder<> builder(&next);
  if (llvm::DISubprogram *scope = next.getFunction()->getSubprogram())
    builder.SetCurrentDebugLocation(
        llvm::DILocation::get(next.getContext(), 0, 0, scope));
  for (llvm::Function *function : functions)
    builder.CreateCall(llvm::FunctionType::get(builder.getVoidTy(), false),
                       function);
}

static void callAtStart(llvm::Function &root,
                        ArrayRef<llvm::Function *> functions) {
  callBefore(*root.getEntryBlock().getFirstNonPHIOrDbgOrAlloca(), functions);
}

static void callAtEnd(llvm::Function &root,
                      ArrayRef<llvm::Function *> functions) {
  for (llvm::BasicBlock &block : root)
    if (isa<llvm::ReturnInst>(block.getTerminator()))
      callBefore(*block.getTerminator(), functions);
}

static llvm::GlobalVariable *findGlobal(llvm::Value *pointer) {
  return dyn_cast<llvm::GlobalVariable>(
      llvm::getUnderlyingObject(pointer, /*MaxLookup=*/0));
}

static bool holdsHandle(llvm::Type *type) {
  return type->isTargetExtTy() || llvm::any_of(type->subtypes(), holdsHandle);
}

namespace {

/// The constructors, less every effect but the binding of resources.
struct Binder {
  llvm::Function *function;
  /// The globals that the removed part initializes.
  llvm::SmallPtrSet<llvm::GlobalVariable *, 8> uninitialized;
};

} // namespace

static FailureOr<Binder> makeBinder(llvm::Function &user,
                                    ArrayRef<llvm::Function *> constructors) {
  llvm::LLVMContext &context = user.getContext();
  Binder binder;
  binder.function = llvm::Function::Create(
      llvm::FunctionType::get(llvm::Type::getVoidTy(context), false),
      llvm::GlobalValue::InternalLinkage, "bind.resources", user.getParent());
  binder.function->setMetadata(kOriginKind, user.getMetadata(kOriginKind));
  callBefore(
      *llvm::ReturnInst::Create(
          context, llvm::BasicBlock::Create(context, "", binder.function)),
      constructors);
  if (failed(inlineCalls(binder.function)))
    return failure();
  // The calls above have no scope for the inlined locations to nest in.
  llvm::stripDebugInfo(*binder.function);

  for (llvm::Instruction &instruction :
       llvm::make_early_inc_range(llvm::instructions(*binder.function))) {
    if (!instruction.mayWriteToMemory())
      continue;
    auto *store = dyn_cast<llvm::StoreInst>(&instruction);
    if (store && holdsHandle(store->getValueOperand()->getType()))
      continue;
    if (auto *call = dyn_cast<llvm::CallBase>(&instruction))
      if (call->getType()->isTargetExtTy())
        continue;
    bool copiesHandles = false;
    for (llvm::Value *operand : instruction.operands()) {
      if (!operand->getType()->isPointerTy())
        continue;
      llvm::GlobalVariable *global = findGlobal(operand);
      if (global && holdsHandle(global->getValueType()))
        copiesHandles = true;
      else if (global && !global->isConstant() && !global->isDeclaration())
        binder.uninitialized.insert(global);
    }
    if (copiesHandles)
      continue;
    if (!instruction.use_empty())
      instruction.replaceAllUsesWith(
          llvm::PoisonValue::get(instruction.getType()));
    instruction.eraseFromParent();
  }
  return binder;
}

/// A variable that tells whether the thread has run the constructors.
static llvm::GlobalVariable *makeFlag(llvm::Function &user) {
  llvm::Type *type = llvm::Type::getInt32Ty(user.getContext());
  auto *flag = new llvm::GlobalVariable(
      *user.getParent(), type, /*isConstant=*/false,
      llvm::GlobalValue::InternalLinkage, llvm::Constant::getNullValue(type),
      "constructed");
  flag->setMetadata(kOriginKind, user.getMetadata(kOriginKind));
  return flag;
}

static void setFlag(llvm::GlobalVariable &flag, llvm::Instruction &next) {
  llvm::IRBuilder<> builder(&next);
  builder.CreateStore(builder.getInt32(1), &flag);
  next.getFunction()->removeFnAttr(llvm::Attribute::Memory);
}

static void constructOnce(llvm::Function &function,
                          ArrayRef<llvm::Function *> constructors,
                          llvm::GlobalVariable &flag) {
  llvm::IRBuilder<> builder(
      &*function.getEntryBlock().getFirstNonPHIOrDbgOrAlloca());
  llvm::Value *isFirst =
      builder.CreateIsNull(builder.CreateLoad(flag.getValueType(), &flag));
  llvm::Instruction *end = llvm::SplitBlockAndInsertIfThen(
      isFirst, builder.GetInsertPoint(), /*Unreachable=*/false);
  setFlag(flag, *end);
  callBefore(*end, constructors);
}

namespace {

/// The parts of the constructors that a function depends on.
struct Needs {
  bool handles = false;
  bool values = false;
};

} // namespace

static Needs findNeeds(llvm::Function &function, const Binder &binder) {
  Needs needs;
  for (llvm::Instruction &instruction : llvm::instructions(function)) {
    for (llvm::Value *operand : instruction.operands()) {
      llvm::GlobalVariable *global =
          isa<llvm::Constant>(operand) ? findGlobal(operand) : nullptr;
      if (!global)
        continue;
      // An initializer that holds an address may lead to any variable.
      needs.values |=
          binder.uninitialized.contains(global) ||
          (!binder.uninitialized.empty() && global->hasInitializer() &&
           global->getInitializer()->needsRelocation());
      // The members of constant buffers are declarations.
      needs.handles |=
          global->isDeclaration() || holdsHandle(global->getValueType());
    }
  }
  return needs;
}

LogicalResult dxil::callConstructors(llvm::Module &module,
                                     ArrayRef<llvm::Function *> roots) {
  SmallVector<llvm::Function *> constructors =
      takeList(module, "llvm.global_ctors");
  SmallVector<llvm::Function *> destructors =
      takeList(module, "llvm.global_dtors");
  if (constructors.empty() && destructors.empty())
    return success();
  std::reverse(destructors.begin(), destructors.end());

  // In HLSL, which has this metadata, clang puts the calls in the entries.
  bool entriesHaveCalls =
      module.getNamedMetadata("dx.valver") &&
      llvm::any_of(constructors, [](llvm::Function *constructor) {
        return constructor->getName().starts_with("_GLOBAL__sub_I_");
      });
  FailureOr<Binder> binder;
  llvm::GlobalVariable *flag = nullptr;
  for (llvm::Function *root : roots) {
    if (isEntry(*root))
      continue;
    if (failed(binder))
      binder = makeBinder(*root, constructors);
    if (failed(binder))
      return failure();
    Needs needs = findNeeds(*root, *binder);
    if (needs.values) {
      flag = flag ? flag : makeFlag(*root);
      constructOnce(*root, constructors, *flag);
    }
    if (needs.handles)
      callAtStart(*root, binder->function);
  }
  for (llvm::Function *root : roots) {
    if (!isEntry(*root))
      continue;
    if (!entriesHaveCalls || root->hasFnAttribute(kPlainEntryKeyword)) {
      callAtStart(*root, constructors);
      callAtEnd(*root, destructors);
    }
    // By way of another library, it may call an export.
    if (flag)
      setFlag(*flag, *root->getEntryBlock().getFirstNonPHIOrDbgOrAlloca());
  }
  return inlineCalls(roots);
}
