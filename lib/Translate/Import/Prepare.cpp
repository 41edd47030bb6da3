#include "lib/Translate/Import/Prepare.h"

#include "lib/Translate/Import/DebugRecords.h"
#include "lib/Translate/Reading/Origin.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace mlir;
using namespace mlir::dxil;

/// The llvm dialect allows a handle in memory only inside a struct.
static void wrapHandles(llvm::Module &module) {
  for (llvm::GlobalVariable &global : module.globals()) {
    llvm::Type *type = global.getValueType();
    if (!type->isTargetExtTy())
      continue;
    bool isDeclaration = global.isDeclaration();
    global.replaceInitializer(llvm::ConstantStruct::getAnon(
        isDeclaration ? llvm::PoisonValue::get(type)
                      : global.getInitializer()));
    if (isDeclaration)
      global.setInitializer(nullptr);
  }
  for (llvm::Function &function : module)
    for (llvm::Instruction &instruction : llvm::instructions(function))
      if (auto *alloca = dyn_cast<llvm::AllocaInst>(&instruction))
        if (alloca->getAllocatedType()->isTargetExtTy())
          alloca->setAllocatedType(
              llvm::StructType::get(alloca->getAllocatedType()));
}

/// An instruction that gives the same as a cast that the llvm dialect lacks, or
/// null. Those are `ptrtoaddr`, and a `bitcast` of a pointer to or from a lane.
static llvm::Instruction *respell(llvm::CastInst &cast) {
  llvm::Value *source = cast.getOperand(0);
  llvm::Type *type = cast.getType();
  if (isa<llvm::PtrToAddrInst>(cast))
    return new llvm::PtrToIntInst(source, type);
  if (!isa<llvm::BitCastInst>(cast) || !type->isPtrOrPtrVectorTy() ||
      type == source->getType())
    return nullptr;
  llvm::Value *lane =
      llvm::ConstantInt::get(llvm::Type::getInt32Ty(cast.getContext()), 0);
  if (type->isPointerTy())
    return llvm::ExtractElementInst::Create(source, lane);
  return llvm::InsertElementInst::Create(llvm::PoisonValue::get(type), source,
                                         lane);
}

static void replaceCasts(llvm::Function &function) {
  for (llvm::Instruction &old :
       llvm::make_early_inc_range(llvm::instructions(function))) {
    auto *cast = dyn_cast<llvm::CastInst>(&old);
    llvm::Instruction *twin = cast ? respell(*cast) : nullptr;
    if (!twin)
      continue;
    twin->insertBefore(old.getIterator());
    twin->copyMetadata(old);
    old.replaceAllUsesWith(twin);
    old.eraseFromParent();
  }
}

/// Whether this is a vector form of an intrinsic whose op is only for scalars.
static bool needsScalars(const llvm::IntrinsicInst &call) {
  namespace id = llvm::Intrinsic;
  return isa<llvm::FixedVectorType>(call.getType()) &&
         llvm::is_contained({id::annotation, id::expect,
                             id::expect_with_probability, id::ldexp,
                             id::llround},
                            call.getIntrinsicID());
}

static void splitVectorCalls(llvm::Function &function) {
  for (llvm::Instruction &old :
       llvm::make_early_inc_range(llvm::instructions(function))) {
    auto *call = dyn_cast<llvm::IntrinsicInst>(&old);
    if (!call || !needsScalars(*call))
      continue;
    llvm::IRBuilder<> builder(call);
    auto *type = cast<llvm::FixedVectorType>(call->getType());
    llvm::Value *result = llvm::PoisonValue::get(type);
    for (unsigned lane : llvm::seq(type->getNumElements())) {
      SmallVector<llvm::Value *> operands(call->args());
      for (llvm::Value *&operand : operands)
        if (operand->getType()->isVectorTy())
          operand = builder.CreateExtractElement(operand, lane);
      llvm::CallInst *scalar = builder.CreateIntrinsic(
          type->getElementType(), call->getIntrinsicID(), operands);
      scalar->copyIRFlags(call);
      scalar->copyMetadata(*call);
      result = builder.CreateInsertElement(result, scalar, lane);
    }
    call->replaceAllUsesWith(result);
    call->eraseFromParent();
  }
}

/// The llvm dialect takes assembly without `sideeffect` to touch no memory.
static void keepAssemblyThatWrites(llvm::Function &function) {
  for (llvm::Instruction &instruction : llvm::instructions(function)) {
    auto *call = dyn_cast<llvm::CallBase>(&instruction);
    if (!call || !call->isInlineAsm() || !call->mayWriteToMemory())
      continue;
    auto *old = cast<llvm::InlineAsm>(call->getCalledOperand());
    call->setCalledOperand(llvm::InlineAsm::get(
        old->getFunctionType(), old->getAsmString(), old->getConstraintString(),
        /*hasSideEffects=*/true, old->isAlignStack(), old->getDialect(),
        old->canThrow()));
  }
}

/// The op of a matrix product has no fast-math flags, so only this mark can
/// tell a strict one from a fast one.
static void markStrictMatrixProducts(llvm::Function &function) {
  if (function.getIntrinsicID() != llvm::Intrinsic::matrix_multiply ||
      !function.getReturnType()->isFPOrFPVectorTy())
    return;
  for (llvm::User *user : function.users()) {
    auto *call = cast<llvm::Instruction>(user);
    llvm::FastMathFlags flags = call->getFastMathFlags();
    flags.setAllowContract();
    if (!flags.isFast())
      call->setMetadata("dx.precise",
                        llvm::MDNode::get(function.getContext(), {}));
  }
}

void dxil::prepareForImporter(llvm::Module &module) {
  wrapHandles(module);
  llvm::for_each(module, replaceCasts);
  llvm::for_each(module, splitVectorCalls);
  llvm::for_each(module, recordArgumentOrigins);
  llvm::for_each(module, keepAssemblyThatWrites);
  llvm::for_each(module, markStrictMatrixProducts);
  prepareDebugRecords(module);
}
