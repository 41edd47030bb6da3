#include "lib/Translate/Import/Checks.h"

#include "lib/Analysis/Kernel.h"
#include "lib/Translate/Reading/Chains.h"
#include "lib/Translate/Reading/Origin.h"
#include "mlir/Dialect/LLVMIR/LLVMAttrs.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/ModuleSlotTracker.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Transforms/Utils/GlobalStatus.h"

using namespace mlir;
using namespace mlir::dxil;

//===- LLVM's verifier ----------------------------------------------------===//

/// A printed instruction, less the origin and other metadata after it.
static StringRef withoutMetadata(StringRef line) {
  return line.split(", !").first.trim();
}

/// The verifier's report has no positions, but it quotes instructions.
static Location findQuoted(llvm::Module &module, StringRef quote,
                           Location file) {
  Location place = file;
  llvm::ModuleSlotTracker slots(&module);
  for (llvm::Function &function : module) {
    if (function.isDeclaration() || !llvm::verifyFunction(function))
      continue;
    if (place == file)
      place = getOrigin(function);
    for (llvm::Instruction &instruction : llvm::instructions(function)) {
      std::string text;
      llvm::raw_string_ostream stream(text);
      instruction.print(stream, slots);
      if (withoutMetadata(text) == quote)
        return getOrigin(instruction);
    }
  }
  return place;
}

template <typename Node>
static bool isNullOr(const llvm::Metadata *field) {
  return !field || isa<Node>(field);
}

/// The verifier trusts these fields, and LLVM crashes on one of another kind.
static bool hasMistypedField(const llvm::MDNode *node) {
  if (auto *scope = dyn_cast<llvm::DIScope>(node))
    return !isNullOr<llvm::DIFile>(scope->getRawFile());
  if (auto *place = dyn_cast<llvm::DILocation>(node))
    return !isNullOr<llvm::DILocation>(place->getRawInlinedAt());
  auto *global = dyn_cast<llvm::DIGlobalVariableExpression>(node);
  return global &&
         !(isNullOr<llvm::DIGlobalVariable>(global->getRawVariable()) &&
           isNullOr<llvm::DIExpression>(global->getRawExpression()));
}

static bool hasDebugInfo(llvm::Module &module) {
  return module.getNamedMetadata("llvm.dbg.cu") ||
         llvm::any_of(module.global_objects(), [](llvm::GlobalObject &symbol) {
           return symbol.hasMetadata(llvm::LLVMContext::MD_dbg);
         });
}

LogicalResult dxil::verifyInput(llvm::Module &module, Location file) {
  auto ignoreDebugInfo = [&] {
    emitWarning(file, "ignoring debug information that is not valid");
    llvm::StripDebugInfo(module);
  };
  if (hasDebugInfo(module) &&
      llvm::any_of(findMetadataNodes(module), hasMistypedField))
    ignoreDebugInfo();
  bool brokenDebugInfo = false;
  bool broken = llvm::verifyModule(module, /*OS=*/nullptr, &brokenDebugInfo);
  if (brokenDebugInfo)
    ignoreDebugInfo();
  if (!broken)
    return success();

  std::string report;
  llvm::raw_string_ostream stream(report);
  llvm::verifyModule(module, &stream);
  StringRef rest = report;
  while (rest.consume_front("PHI nodes cannot have token type!\n"))
    if (rest.starts_with("  "))
      rest = rest.split('\n').second;
  if (rest.empty())
    return success();

  auto [complaint, details] = rest.split('\n');
  StringRef quote = withoutMetadata(details.split('\n').first);
  InFlightDiagnostic error = emitError(findQuoted(module, quote, file))
                             << "invalid LLVM IR: " << complaint;
  if (!quote.empty())
    error << " (" << quote << ")";
  return error;
}

//===- Types --------------------------------------------------------------===//

namespace {

/// Looks for a kind of type in all that a module mentions.
class TypeSearch {
public:
  explicit TypeSearch(function_ref<bool(llvm::Type *)> isRefused)
      : isRefused(isRefused) {}

  /// Reports the first such type: "<complaint> '<type>'".
  LogicalResult refuse(llvm::Module &module, StringRef complaint) {
    auto report = [&](const llvm::Value &place, llvm::Type *type) {
      std::string name;
      llvm::raw_string_ostream(name) << *type;
      return errorAt(place) << complaint << " '" << name << "'";
    };
    for (llvm::Function &function : module)
      for (llvm::Instruction &instruction : llvm::instructions(function))
        if (llvm::Type *type = findIn(instruction))
          return report(instruction, type);
    for (llvm::GlobalObject &symbol : module.global_objects())
      if (llvm::Type *type = findIn(symbol.getValueType()))
        return report(symbol, type);
    return success();
  }

private:
  llvm::Type *findIn(llvm::Type *type) {
    if (!visited.insert(type).second)
      return nullptr;
    for (llvm::Type *part : type->subtypes())
      if (llvm::Type *found = findIn(part))
        return found;
    return isRefused(type) ? type : nullptr;
  }

  llvm::Type *findIn(llvm::Instruction &instruction) {
    for (llvm::Value *operand : instruction.operands())
      if (isa<llvm::Constant>(operand))
        if (llvm::Type *found = findIn(operand->getType()))
          return found;
    if (auto *alloca = dyn_cast<llvm::AllocaInst>(&instruction))
      return findIn(alloca->getAllocatedType());
    return findIn(instruction.getType());
  }

  function_ref<bool(llvm::Type *)> isRefused;
  llvm::SmallPtrSet<llvm::Type *, 32> visited;
};

} // namespace

//===- What the importer can represent ------------------------------------===//

static LogicalResult checkCallingConvention(const llvm::Value &place,
                                            unsigned convention) {
  if (LLVM::cconv::symbolizeCConv(convention))
    return success();
  return errorAt(place) << "calling convention " << convention
                        << " is not supported";
}

/// The llvm dialect has no metadata operands but in these few intrinsics.
static bool hasUnknownMetadataOperand(const llvm::CallBase &call) {
  namespace id = llvm::Intrinsic;
  return llvm::any_of(call.args(),
                      [](const llvm::Value *operand) {
                        return isa<llvm::MetadataAsValue>(operand);
                      }) &&
         !isa<llvm::DbgInfoIntrinsic, llvm::NoAliasScopeDeclInst>(call) &&
         !llvm::is_contained({id::experimental_constrained_fpext,
                              id::experimental_constrained_fptrunc},
                             call.getIntrinsicID());
}

static LogicalResult checkImportable(llvm::Instruction &instruction) {
  if (isa<llvm::AtomicRMWInst>(instruction) &&
      instruction.getType()->getScalarSizeInBits() > 64)
    return errorAt(instruction)
           << "an atomic update cannot have more than 64 bits";
  if (isa<llvm::CallBrInst, llvm::FuncletPadInst, llvm::CatchSwitchInst,
          llvm::CatchReturnInst, llvm::CleanupReturnInst>(instruction))
    return errorAt(instruction)
           << "'" << instruction.getOpcodeName() << "' is not supported";
  auto *call = dyn_cast<llvm::CallBase>(&instruction);
  if (!call)
    return success();
  if (hasUnknownMetadataOperand(*call))
    return errorAt(*call) << "'" << call->getCalledOperand()->getName()
                          << "' is not supported";
  // The importer would drop the bundle silently.
  if (call->hasOperandBundles() && !isa<llvm::AssumeInst>(call))
    return errorAt(*call) << "the operand bundle '"
                          << call->getOperandBundleAt(0).getTagName()
                          << "' is not supported";
  return checkCallingConvention(*call, call->getCallingConv());
}

LogicalResult dxil::checkImportable(llvm::Module &module) {
  for (llvm::Function &function : module) {
    if (failed(checkCallingConvention(function, function.getCallingConv())))
      return failure();
    for (llvm::Instruction &instruction : llvm::instructions(function))
      if (failed(::checkImportable(instruction)))
        return failure();
  }
  auto isRefused = [](llvm::Type *type) { return type->isPPC_FP128Ty(); };
  return TypeSearch(isRefused).refuse(module, "cannot import the type");
}

//===- What a shader can do -----------------------------------------------===//

/// Memory packs such lanes, but LLVM's expansion would step by whole elements.
static bool masksPackedLanes(llvm::Instruction &instruction) {
  namespace id = llvm::Intrinsic;
  auto *call = dyn_cast<llvm::IntrinsicInst>(&instruction);
  if (!call ||
      !llvm::is_contained({id::masked_load, id::masked_store,
                           id::masked_expandload, id::masked_compressstore},
                          call->getIntrinsicID()))
    return false;
  llvm::Value *vector =
      call->getType()->isVoidTy() ? call->getArgOperand(0) : call;
  llvm::Type *lane = vector->getType()->getScalarType();
  const llvm::DataLayout &layout = call->getDataLayout();
  return layout.getTypeSizeInBits(lane) != layout.getTypeAllocSizeInBits(lane);
}

static StringRef findForbiddenFeature(llvm::Instruction &instruction) {
  if (auto *call = dyn_cast<llvm::CallBase>(&instruction))
    if (call->isInlineAsm())
      return "inline assembly";
  if (isa<llvm::VAArgInst, llvm::VAStartInst>(instruction))
    return "variadic arguments";
  if (isa<llvm::ConstrainedFPIntrinsic>(instruction))
    return "rounding modes or float exceptions, which a constrained intrinsic "
           "needs";
  if (masksPackedLanes(instruction))
    return "masked access to lanes that are narrower than their elements in "
           "memory";
  if (isa<llvm::ResumeInst>(instruction))
    return "exceptions";
  return "";
}

LogicalResult dxil::checkBeforeInlining(llvm::Module &module) {
  for (llvm::Function &function : module)
    for (llvm::Instruction &instruction : llvm::instructions(function))
      if (isa<llvm::IndirectBrInst>(instruction) ||
          instruction.getParent()->hasAddressTaken())
        return errorAt(instruction) << "DXIL has no indirect branches";
  for (llvm::GlobalIFunc &ifunc : module.ifuncs())
    return errorAt(ifunc) << "DXIL has no indirect functions";
  return success();
}

/// Optimizers and rustc call these of their own accord, so rules lower them.
static bool comparesMemory(const llvm::Function &function) {
  ArrayRef<llvm::Type *> parameters = function.getFunctionType()->params();
  return llvm::is_contained({"bcmp", "memcmp"}, function.getName()) &&
         !function.isVarArg() && function.getReturnType()->isIntegerTy() &&
         parameters.size() == 3 && parameters[0]->isPointerTy() &&
         parameters[1]->isPointerTy() && parameters[2]->isIntegerTy();
}

/// Another library cannot stand in for a language's run-time library: it cannot
/// panic or throw, and it is not the C library.
static bool isLinkable(const llvm::Function &function) {
  if (function.doesNotReturn() || function.isVarArg() ||
      function.getName().starts_with("__cxa_"))
    return false;
  const llvm::Triple &triple = function.getParent()->getTargetTriple();
  llvm::LibFunc known{};
  return triple.isDXIL() || !llvm::TargetLibraryInfoImpl(triple).getLibFunc(
                                function.getName(), known);
}

static LogicalResult
checkCall(llvm::CallBase &call,
          function_ref<bool(const llvm::Function &)> mayBeUndefined) {
  if (isa<llvm::IntrinsicInst>(call))
    return success();
  auto *callee = dyn_cast<llvm::Function>(call.getCalledOperand());
  if (!callee)
    return errorAt(call) << "DXIL has no indirect calls, and the target of "
                            "this one is not a constant";
  if (callee->isDeclaration() && !mayBeUndefined(*callee))
    return errorAt(call) << "call of the undefined function '"
                         << llvm::demangle(callee->getName()) << "'";
  if (callee->getFunctionType() != call.getFunctionType())
    return errorAt(call) << "this call does not match the signature of '"
                         << llvm::demangle(callee->getName()) << "'";
  return success();
}

static LogicalResult checkAlloca(llvm::AllocaInst &alloca) {
  if (!isa<llvm::ConstantInt>(alloca.getArraySize()))
    return errorAt(alloca) << "DXIL has no variable-size allocas";
  if (!alloca.getParent()->isEntryBlock())
    return errorAt(alloca) << "DXIL has no variable-size stack, which an "
                              "alloca in a loop needs";
  return success();
}

/// An instruction that uses `symbol`, if one does so directly.
static const llvm::Value &findUse(const llvm::GlobalObject &symbol) {
  for (const llvm::User *user : symbol.users())
    if (isa<llvm::Instruction>(user))
      return *user;
  return symbol;
}

bool dxil::mayBeWritten(const llvm::GlobalVariable &global) {
  llvm::GlobalStatus status;
  return !global.isConstant() &&
         (llvm::GlobalStatus::analyzeGlobal(&global, status) ||
          status.StoredType != llvm::GlobalStatus::NotStored);
}

static LogicalResult checkVariable(const llvm::GlobalVariable &global) {
  auto refuse = [&](StringRef before, StringRef after) {
    return errorAt(findUse(global))
           << before << "'" << llvm::demangle(global.getName()) << "'" << after;
  };
  // Constant buffers and groupshared memory need no definition.
  if (global.isDeclaration())
    return global.getAddressSpace() == 0 &&
                   !global.getValueType()->isTargetExtTy()
               ? LogicalResult(refuse("use of the undefined variable ", ""))
               : success();
  if (global.isExternallyInitialized())
    return refuse("the host cannot fill the variable ",
                  " in DXIL; pass its values in a buffer");
  if (global.getAddressSpace() == kDeviceAddressSpace && mayBeWritten(global))
    return refuse("all threads share ",
                  " and may write it, but DXIL has no variables in device "
                  "memory; keep it in a buffer");
  return success();
}

static LogicalResult checkSymbols(llvm::Module &module) {
  for (llvm::Function &function : module)
    if (!function.isIntrinsic() && function.hasAddressTaken())
      return errorAt(findUse(function))
             << "DXIL has no function pointers, but the address of '"
             << llvm::demangle(function.getName()) << "' is taken";
  for (llvm::GlobalVariable &global : module.globals())
    if (failed(checkVariable(global)))
      return failure();
  return success();
}

LogicalResult dxil::checkAfterInlining(llvm::Module &module, bool isLibrary,
                                       bool keepUndefinedCalls) {
  llvm::SmallPtrSet<const llvm::Function *, 4> accepted;
  auto mayBeUndefined = [&](const llvm::Function &callee) {
    // The first that is not accepted ends the check.
    return keepUndefinedCalls || !accepted.insert(&callee).second ||
           comparesMemory(callee) || (isLibrary && isLinkable(callee));
  };
  for (llvm::Function &function : module) {
    for (llvm::Instruction &instruction : llvm::instructions(function)) {
      if (StringRef feature = findForbiddenFeature(instruction);
          !feature.empty())
        return errorAt(instruction) << "DXIL has no " << feature;
      if (auto *call = dyn_cast<llvm::CallBase>(&instruction))
        if (failed(checkCall(*call, mayBeUndefined)))
          return failure();
      if (auto *alloca = dyn_cast<llvm::AllocaInst>(&instruction))
        if (failed(checkAlloca(*alloca)))
          return failure();
    }
  }
  if (failed(checkSymbols(module)))
    return failure();
  auto isRefused = [](llvm::Type *type) {
    bool isLegalFloat =
        type->isHalfTy() || type->isFloatTy() || type->isDoubleTy();
    return (type->isFloatingPointTy() && !isLegalFloat) ||
           isa<llvm::ScalableVectorType>(type) || type->isX86_AMXTy();
  };
  return TypeSearch(isRefused).refuse(module, "DXIL has nothing like the type");
}
