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

LogicalResult llvm23::adaptModule(llvm::Module &module,
                                  const AdaptedText &adapted) {
  releaseStaticLocals(module);
  if (!adapted.vectorsAlignAsElements)
    return success();
  // Padding recurses over types.
  return failed(checkLimits(module)) ? failure() : padStructs(module);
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
