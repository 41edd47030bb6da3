#include "lib/Translate/Normalization/Normalize.h"

#include "dialect/DXIL/Dialect.h"
#include "dialect/DXIL/Target.h"
#include "lib/Translate/Import/Checks.h"
#include "lib/Translate/Reading/Origin.h"
#include "llvm/ADT/SCCIterator.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PassInstrumentation.h"
#include "llvm/Transforms/IPO/GlobalDCE.h"
#include "llvm/Transforms/Scalar/SROA.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace mlir;
using namespace mlir::dxil;

//===- LLVM's passes ------------------------------------------------------===//

namespace {

/// Just what the passes below need. A PassBuilder would link in all of LLVM.
struct Analyses : llvm::FunctionAnalysisManager {
  Analyses() {
    add<llvm::AssumptionAnalysis, llvm::DominatorTreeAnalysis,
        llvm::PassInstrumentationAnalysis, llvm::TargetIRAnalysis>();
  }

  template <typename... Analysis>
  void add() {
    (registerPass([] { return Analysis(); }), ...);
  }
};

} // namespace

/// An alloca that runs at most once can as well be in the entry block, which is
/// where SROA looks.
static void hoistAllocas(llvm::Function &function) {
  llvm::BasicBlock &entry = function.getEntryBlock();
  for (auto blocks = llvm::scc_begin(&function); !blocks.isAtEnd(); ++blocks) {
    if (blocks.hasCycle() || blocks->front() == &entry)
      continue;
    for (llvm::Instruction &instruction :
         llvm::make_early_inc_range(*blocks->front()))
      if (auto *alloca = dyn_cast<llvm::AllocaInst>(&instruction))
        if (isa<llvm::ConstantInt>(alloca->getArraySize()))
          alloca->moveBefore(entry.begin());
  }
}

static void promoteAllocas(llvm::Function &function) {
  llvm::removeUnreachableBlocks(function);
  hoistAllocas(function);
  if (llvm::none_of(function.getEntryBlock(), llvm::IsaPred<llvm::AllocaInst>))
    return;
  Analyses analyses;
  llvm::SROAPass(llvm::SROAOptions::ModifyCFG).run(function, analyses);
}

void dxil::simplifyBody(llvm::Function &function) {
  promoteAllocas(function);
  // Dead code may be all that kept an alloca in memory.
  if (foldConstantBranches(function))
    promoteAllocas(function);
}

void dxil::dropDeadSymbols(llvm::Module &module) {
  llvm::ModuleAnalysisManager unused;
  llvm::GlobalDCEPass().run(module, unused);
}

/// Only after inlining is it known which variables nothing writes. Each round
/// may remove the last store to another.
static void dropDeadCode(llvm::Module &module,
                         ArrayRef<llvm::Function *> roots) {
  constexpr unsigned kMaxRounds = 8;
  dropDeadSymbols(module);
  for (unsigned round = 0; round < kMaxRounds; ++round) {
    UnwrittenGlobals unwritten = findUnwrittenGlobals(module);
    if (unwritten.empty())
      return;
    bool changed = false;
    for (llvm::Function *root : roots)
      if (foldConstantBranches(*root, unwritten)) {
        simplifyBody(*root);
        changed = true;
      }
    if (!changed)
      return;
    dropDeadSymbols(module);
  }
}

//===- Symbols ------------------------------------------------------------===//

bool dxil::isEntry(const llvm::Function &function) {
  return function.hasFnAttribute("hlsl.shader") && !function.isDeclaration();
}

/// Clang hides the HLSL functions that are not marked `export`.
bool dxil::isExported(const llvm::GlobalValue &symbol) {
  return !symbol.isDeclaration() && !symbol.isDiscardableIfUnused() &&
         !symbol.hasHiddenVisibility();
}

/// Makes a function named as `alias` that calls `target`.
static void defineForwarder(llvm::GlobalAlias &alias, llvm::Function &target) {
  llvm::Function *forwarder = llvm::Function::Create(
      target.getFunctionType(), alias.getLinkage(), "", alias.getParent());
  forwarder->takeName(&alias);
  forwarder->setAttributes(target.getAttributes());
  forwarder->setMetadata(kOriginKind, target.getMetadata(kOriginKind));
  llvm::IRBuilder<> builder(
      llvm::BasicBlock::Create(alias.getContext(), "", forwarder));
  llvm::CallInst *call = builder.CreateCall(
      &target, llvm::to_vector_of<llvm::Value *>(
                   llvm::make_pointer_range(forwarder->args())));
  builder.CreateRet(call->getType()->isVoidTy() ? nullptr : call);
}

/// rustc merges equal functions, and exports all but one as aliases.
static void resolveAliases(llvm::Module &module) {
  for (llvm::GlobalAlias &alias :
       llvm::make_early_inc_range(module.aliases())) {
    auto *target = dyn_cast<llvm::Function>(alias.getAliasee());
    if (target && isExported(alias) && !isEntry(*target))
      defineForwarder(alias, *target);
    alias.replaceAllUsesWith(alias.getAliasee());
    alias.eraseFromParent();
  }
}

static FailureOr<SmallVector<llvm::Function *>>
findRoots(llvm::Module &module, bool isLibrary, Location file) {
  SmallVector<llvm::Function *> roots;
  for (llvm::Function &function : module)
    if (isEntry(function) || (isLibrary && isExported(function)))
      roots.push_back(&function);
  if (roots.empty() && isLibrary)
    return emitError(file, "the library has no entry point and exports no "
                           "function");
  if (roots.empty())
    return emitError(file, "the shader has no entry point: no function has the "
                           "attribute \"hlsl.shader\"; a library needs a "
                           "profile such as --profile=lib_6_3");
  if (roots.size() > 1 && !isLibrary) {
    InFlightDiagnostic error =
        errorAt(*roots[1]) << "only a library can have several entry points";
    error.attachNote(getOrigin(*roots[0])) << "the first one is here";
    return error;
  }
  return roots;
}

/// Nothing is linked to a shader later, so only the roots need be visible.
static void internalize(llvm::Module &module,
                        ArrayRef<llvm::Function *> roots) {
  for (StringRef list :
       {"llvm.used", "llvm.compiler.used", "llvm.global.annotations"})
    if (llvm::GlobalVariable *global = module.getNamedGlobal(list))
      if (global->use_empty())
        global->eraseFromParent();
  for (llvm::GlobalObject &symbol : module.global_objects()) {
    symbol.setComdat(nullptr);
    symbol.setSection("");
    symbol.setThreadLocal(false);
    if (!symbol.isDeclaration() && !symbol.hasAppendingLinkage())
      symbol.setLinkage(llvm::GlobalValue::InternalLinkage);
  }
  module.getComdatSymbolTable().clear();
  for (llvm::Function *root : roots) {
    root->setLinkage(llvm::GlobalValue::ExternalLinkage);
    root->setDSOLocal(false);
    root->removeFnAttr(llvm::Attribute::OptimizeNone);
    root->removeFnAttr(llvm::Attribute::NoInline);
  }
}

//===- Function bodies ----------------------------------------------------===//

/// Throwing takes a call of an undefined function, which is refused, so no
/// handler is ever reached.
static void dropExceptionHandlers(llvm::Function &function) {
  if (!function.hasPersonalityFn())
    return;
  for (llvm::BasicBlock &block : function)
    if (auto *invoke = dyn_cast<llvm::InvokeInst>(block.getTerminator()))
      llvm::changeToCall(invoke);
  llvm::removeUnreachableBlocks(function);
  function.setPersonalityFn(nullptr);
}

static void eraseCallsOf(llvm::Function &function) {
  for (llvm::User *user : llvm::make_early_inc_range(function.users())) {
    auto *call = cast<llvm::Instruction>(user);
    if (!call->use_empty())
      call->replaceAllUsesWith(llvm::PoisonValue::get(call->getType()));
    call->eraseFromParent();
  }
}

static void eraseIntrinsics(llvm::Module &module,
                            ArrayRef<llvm::Intrinsic::ID> ids) {
  for (llvm::Function &function : module)
    if (llvm::is_contained(ids, function.getIntrinsicID()))
      eraseCallsOf(function);
}

/// Restates the one property of a loop that DXIL has, for the import hook.
static void keepUnrollHint(llvm::Instruction &latch) {
  llvm::MDNode *loop = latch.getMetadata(llvm::LLVMContext::MD_loop);
  if (!loop || loop->getNumOperands() == 0)
    return;
  llvm::IRBuilder<> builder(&latch);
  auto restate = [&](llvm::Metadata *count) {
    latch.setMetadata(kUnrollAttrName,
                      llvm::MDNode::get(latch.getContext(), count));
  };
  for (llvm::Metadata *operand : llvm::drop_begin(loop->operands())) {
    auto *hint = dyn_cast_or_null<llvm::MDTuple>(operand);
    if (!hint || hint->getNumOperands() == 0 || !hint->getOperand(0))
      continue;
    const llvm::MDOperand &name = hint->getOperand(0);
    if (name.equalsStr("llvm.loop.unroll.count"))
      restate(hint->operands().back());
    else if (name.equalsStr("llvm.loop.unroll.full"))
      restate(llvm::ConstantAsMetadata::get(builder.getInt32(0)));
    else if (name.equalsStr("llvm.loop.unroll.disable"))
      restate(llvm::ConstantAsMetadata::get(builder.getInt32(1)));
  }
}

/// No stage reads the optimizer's hints, and the inliner would spend time on
/// copying alias scopes.
static void dropHints(llvm::Module &module) {
  eraseIntrinsics(module, llvm::Intrinsic::experimental_noalias_scope_decl);
  SmallVector<unsigned> kept;
  for (StringRef kind :
       {kOriginKind.data(), kUnrollAttrName.data(), "dx.precise",
        "dx.controlflow.hints", "hlsl.controlflow.hint"})
    kept.push_back(module.getContext().getMDKindID(kind));
  for (llvm::Function &function : module) {
    for (llvm::Instruction &instruction : llvm::instructions(function)) {
      keepUnrollHint(instruction);
      instruction.dropUnknownNonDebugMetadata(kept);
      auto *call = dyn_cast<llvm::CallInst>(&instruction);
      if (!call || isa<llvm::IntrinsicInst>(call))
        continue;
      call->setTailCallKind(llvm::CallInst::TCK_None);
      for (unsigned index : llvm::seq(call->arg_size()))
        call->removeParamAttr(index, llvm::Attribute::NoAlias);
    }
    if (function.hasLocalLinkage())
      for (llvm::Argument &argument : function.args())
        argument.removeAttr(llvm::Attribute::NoAlias);
  }
}

/// Leaves only the named metadata that is exported again.
static void dropNamedMetadata(llvm::Module &module) {
  for (llvm::NamedMDNode &node :
       llvm::make_early_inc_range(module.named_metadata()))
    if (node.getName() != "llvm.ident" && node.getName() != "llvm.dbg.cu")
      module.eraseNamedMetadata(&node);
}

LogicalResult dxil::normalize(llvm::Module &module, const Target &target,
                              Location file) {
  if (module.getDataLayout().isBigEndian())
    return emitError(file, "DXIL is little-endian, but the data layout of this "
                           "module is big-endian");
  if (!module.getModuleInlineAsm().empty())
    return emitError(file, "DXIL has no inline assembly");

  resolveAliases(module);
  FailureOr<SmallVector<llvm::Function *>> roots =
      findRoots(module, target.isLibrary(), file);
  if (failed(roots))
    return failure();
  internalize(module, *roots);
  for (llvm::Function &function : module)
    dropExceptionHandlers(function);
  dropDeadSymbols(module);
  if (failed(checkBeforeInlining(module)))
    return failure();

  dropHints(module);
  // Promoting first shrinks unoptimized code before it is copied.
  for (llvm::Function &function : module)
    if (!function.isDeclaration())
      simplifyBody(function);
  if (failed(inlineCalls(*roots)) || failed(callConstructors(module, *roots)))
    return failure();

  // The stack never changes: the check below refuses allocas that change it.
  eraseIntrinsics(module,
                  {llvm::Intrinsic::stackrestore, llvm::Intrinsic::stacksave});
  dropNamedMetadata(module);
  dropDeadCode(module, *roots);
  if (target.minor < 7)
    for (llvm::Function *root : *roots)
      unrollOffsetLoops(*root);
  for (llvm::Function *root : *roots)
    if (makeReducible(*root) || isRepeatedBySwitch(*root))
      untangle(*root);
  return success();
}
