// Mends what LLVM 22 parses but would misread.

#include "llvm/IR/Module.h"
#include "lib/Translate/Reading/LLVM23/Adapter.h"
#include "lib/Translate/Reading/Limits.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/IntrinsicsDirectX.h"

using namespace mlir;
using namespace mlir::dxil;

/// 23 lists a static local among its function's retained nodes, for which 22
/// drops all debug information. The variable's own `!dbg` describes it too.
static void releaseStaticLocals(llvm::Module &module) {
  auto isStatic = [](const llvm::MDOperand &node) {
    return isa_and_nonnull<llvm::DIGlobalVariableExpression>(node.get());
  };
  if (!module.getNamedMetadata("llvm.dbg.cu"))
    return;
  SmallVector<llvm::MDNode *> pending;
  DenseSet<llvm::MDNode *> seen;
  auto reach = [&](llvm::Metadata *metadata) {
    auto *node = dyn_cast_or_null<llvm::MDNode>(metadata);
    if (node && seen.insert(node).second)
      pending.push_back(node);
  };
  // LLVM's DebugInfoFinder cannot be used before the verifier has run.
  for (llvm::MDNode *unit : module.getNamedMetadata("llvm.dbg.cu")->operands())
    reach(unit);
  for (llvm::GlobalObject &symbol : module.global_objects())
    reach(symbol.getMetadata(llvm::LLVMContext::MD_dbg));
  for (llvm::Function &function : module) {
    for (llvm::Instruction &instruction : llvm::instructions(function)) {
      reach(instruction.getDebugLoc().getAsMDNode());
      for (llvm::DbgRecord &record : instruction.getDbgRecordRange())
        reach(record.getDebugLoc().getAsMDNode());
    }
  }
  while (!pending.empty()) {
    llvm::MDNode *node = pending.pop_back_val();
    llvm::for_each(node->operands(), reach);
    auto *function = dyn_cast<llvm::DISubprogram>(node);
    auto *retained = dyn_cast_or_null<llvm::MDTuple>(
        function ? function->getRawRetainedNodes() : nullptr);
    if (!retained || !function->isDistinct() ||
        llvm::none_of(retained->operands(), isStatic))
      continue;
    SmallVector<llvm::Metadata *> kept;
    llvm::copy_if(retained->operands(), std::back_inserter(kept),
                  std::not_fn(isStatic));
    function->replaceRetainedNodes(
        llvm::MDTuple::get(module.getContext(), kept));
  }
}

void llvm23::declareIntrinsics(llvm::Module &module,
                               const AdaptedText &adapted) {
  for (const std::string &name : adapted.undeclared)
    module.getOrInsertFunction(name,
                               llvm::Type::getVoidTy(module.getContext()));
}

/// Replaces a declaration that was made up by one for each type of its calls.
static void declareAsCalled(llvm::Function &standIn) {
  std::string name = standIn.getName().str();
  standIn.setName("");
  DenseMap<llvm::FunctionType *, llvm::Function *> overloads;
  for (llvm::Use &use : llvm::make_early_inc_range(standIn.uses())) {
    auto *call = dyn_cast<llvm::CallBase>(use.getUser());
    if (!call || !call->isCallee(&use))
      continue;
    // The suffix reads as a type, so it is no part of the op's name.
    std::string suffix =
        overloads.empty() ? "" : ".i" + std::to_string(overloads.size());
    llvm::Function *&overload = overloads[call->getFunctionType()];
    if (!overload) {
      overload = llvm::Function::Create(call->getFunctionType(),
                                        llvm::Function::ExternalLinkage,
                                        name + suffix, standIn.getParent());
      overload->setConvergent();
    }
    use.set(overload);
  }
  if (standIn.use_empty())
    standIn.eraseFromParent();
  else
    standIn.setName(name);
}

LogicalResult llvm23::adaptModule(llvm::Module &module,
                                  const AdaptedText &adapted) {
  for (const std::string &name : adapted.undeclared)
    declareAsCalled(*module.getFunction(name));
  releaseStaticLocals(module);
  if (!adapted.vectorsAlignAsElements)
    return success();
  // Padding recurses over types.
  return failed(checkLimits(module)) ? failure() : padStructs(module);
}

bool llvm23::needsHiding(StringRef name) {
  // In 22, getpointer is not overloaded on its index, and `all` is overloaded.
  // Inputs and outputs lose an operand after 23.
  return name.consume_front("llvm.dx.") &&
         ((name.starts_with("resource.getpointer.") && name.ends_with("i32")) ||
          name.starts_with("all.memory.") || name.starts_with("load.input") ||
          name.starts_with("store.output"));
}

void llvm23::hideIntrinsicNames(llvm::Module &module) {
  for (llvm::Function &function : module)
    if (StringRef name = function.getName(); needsHiding(name))
      function.setName((kHiddenPrefix + name.split("dx.").second).str());
}

void llvm23::restoreIntrinsicNames(llvm::Module &module) {
  for (llvm::Function &function : module)
    if (StringRef rest = function.getName(); rest.consume_front(kHiddenPrefix))
      function.setName(("llvm.dx." + rest).str());
}

void llvm23::adaptUnboundedArrays(llvm::Module &module) {
  constexpr unsigned kSizeOperand = 2;
  for (llvm::Function &function : module) {
    llvm::Intrinsic::ID id = function.getIntrinsicID();
    if (id != llvm::Intrinsic::dx_resource_handlefrombinding &&
        id != llvm::Intrinsic::dx_resource_handlefromimplicitbinding)
      continue;
    for (llvm::User *call : function.users())
      if (auto *size =
              dyn_cast<llvm::ConstantInt>(call->getOperand(kSizeOperand)))
        if (size->isZero())
          call->setOperand(kSizeOperand,
                           llvm::Constant::getAllOnesValue(size->getType()));
  }
}
