// What a kernel's code needs besides the normalization of any shader.

#include "lib/Translate/Kernel/Kernel.h"
#include "lib/Translate/Normalization/Normalize.h"
#include "lib/Translate/Reading/Origin.h"
#include "llvm/Analysis/InstructionSimplify.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace mlir;
using namespace mlir::dxil;

static bool startsWithAny(StringRef name, ArrayRef<StringRef> prefixes) {
  return llvm::any_of(
      prefixes, [&](StringRef prefix) { return name.starts_with(prefix); });
}

//===- Panics -------------------------------------------------------------===//

static bool isPanic(const llvm::Function &function) {
  if (function.isDeclaration() &&
      llvm::is_contained({"__assertfail", "__assert_fail"}, function.getName()))
    return true;
  if (!function.doesNotReturn())
    return false;
  // Those of `ops` call a user's closure, which may do anything first.
  std::string name = llvm::demangle(function.getName());
  return startsWithAny(name, {"core::", "alloc::", "std::"}) &&
         !StringRef(name).contains("::ops::");
}

void dxil::endThreadsAtPanics(llvm::Module &module) {
  for (llvm::Function &function : module) {
    if (!isPanic(function))
      continue;
    llvm::MDNode *origin = function.getMetadata(kOriginKind);
    function.deleteBody();
    function.setMetadata(kOriginKind, origin);
    llvm::IRBuilder<> builder(
        llvm::BasicBlock::Create(module.getContext(), "", &function));
    builder.CreateIntrinsic(llvm::Intrinsic::trap, {});
    builder.CreateUnreachable();
  }
}

//===- Calls --------------------------------------------------------------===//

/// `barrier` for `_Z7barrierj`.
static std::string getPlainCallee(const llvm::Instruction &instruction) {
  auto *call = dyn_cast<llvm::CallBase>(&instruction);
  if (!call)
    return "";
  std::string name = llvm::demangle(call->getCalledOperand()->getName());
  return StringRef(name).split('(').first.str();
}

static StringRef findMissingFeature(StringRef callee) {
  if (llvm::is_contained({"printf", "vprintf", "puts", "putchar"}, callee))
    return "DXIL has no printf; write the values to a buffer";
  if (startsWithAny(callee,
                    {"read_image", "write_image", "get_image_",
                     "__translate_sampler", "llvm.nvvm.tex", "llvm.nvvm.tld4",
                     "llvm.nvvm.txq", "llvm.nvvm.suld", "llvm.nvvm.sust",
                     "llvm.nvvm.suq"}))
    return "a kernel cannot use images, textures or samplers; pass the texels "
           "in a buffer";
  if (callee == "get_work_dim")
    return "a dispatch has no number of dimensions for get_work_dim; pass it "
           "as an argument";
  return "";
}

static bool worksOnWarp(StringRef callee) {
  return callee.consume_front("llvm.nvvm.") &&
         startsWithAny(callee, {"shfl.", "vote.", "activemask", "bar.warp.",
                                "read.ptx.sreg.lane", "read.ptx.sreg.warpid"});
}

static LogicalResult checkCalls(const KernelEntry &entry) {
  bool mayWarn = !entry.hasWavesOf32;
  for (llvm::Instruction &instruction : llvm::instructions(entry.function)) {
    std::string callee = getPlainCallee(instruction);
    if (StringRef complaint = findMissingFeature(callee); !complaint.empty())
      return errorAt(instruction) << complaint;
    if (worksOnWarp(callee) && std::exchange(mayWarn, false))
      emitWarning(getSourceOrigin(instruction))
          << "this works on a warp of 32 threads, but the device's waves may "
             "be smaller; --wave-size=32 asks for that size";
  }
  return success();
}

//===- Shape --------------------------------------------------------------===//

/// A slice or a memref is an aggregate, which hides whose buffer its pointer
/// leads to.
static void forwardFields(llvm::Function &entry) {
  for (llvm::Instruction &instruction :
       llvm::make_early_inc_range(llvm::instructions(entry))) {
    if (!isa<llvm::ExtractValueInst>(instruction))
      continue;
    if (llvm::Value *field =
            llvm::simplifyInstruction(&instruction, entry.getDataLayout())) {
      instruction.replaceAllUsesWith(field);
      instruction.eraseFromParent();
    }
  }
}

/// Whether nothing can tell that a thread ran `instruction` just before it
/// ended.
static bool isUnseenAtEnd(const llvm::Instruction &instruction) {
  const llvm::Value *written = nullptr;
  if (const auto *store = dyn_cast<llvm::StoreInst>(&instruction))
    written = store->getPointerOperand();
  else if (const auto *transfer = dyn_cast<llvm::MemIntrinsic>(&instruction))
    written = transfer->getDest();
  if (written)
    return !instruction.isVolatile() &&
           isa<llvm::AllocaInst>(llvm::getUnderlyingObject(written));
  if (const auto *call = dyn_cast<llvm::IntrinsicInst>(&instruction))
    return call->getIntrinsicID() == llvm::Intrinsic::trap ||
           call->isAssumeLikeIntrinsic() || !call->mayHaveSideEffects();
  return !instruction.mayHaveSideEffects();
}

/// Leads all the ways of ending a thread to one block. What a panic prepared
/// for its message goes, and with it the pointers to Rust's formatters.
static void joinEnds(llvm::Function &entry) {
  SmallVector<llvm::BasicBlock *> pending;
  for (llvm::BasicBlock &block : entry)
    if (isa<llvm::ReturnInst, llvm::UnreachableInst>(block.getTerminator()))
      pending.push_back(&block);
  if (pending.size() < 2)
    return;
  auto *last = llvm::BasicBlock::Create(entry.getContext(), "", &entry);
  llvm::ReturnInst::Create(entry.getContext(), last);
  for (llvm::BasicBlock *block : pending) {
    llvm::Instruction *end = block->getTerminator();
    llvm::BranchInst::Create(last, end->getIterator())->copyMetadata(*end);
    end->eraseFromParent();
  }
  while (!pending.empty()) {
    llvm::BasicBlock *block = pending.pop_back_val();
    if (llvm::pred_empty(block) || block->getUniqueSuccessor() != last ||
        !llvm::all_of(*block, isUnseenAtEnd))
      continue;
    llvm::append_range(pending, llvm::predecessors(block));
    block->replaceAllUsesWith(last);
  }
  simplifyBody(entry);
  dropDeadSymbols(*entry.getParent());
}

LogicalResult dxil::finishKernel(KernelEntry entry,
                                 const KernelOptions &options,
                                 SymbolAttributes &attributes) {
  joinEnds(*entry.function);
  if (failed(checkCalls(entry)) ||
      failed(placeVariables(entry, options, attributes)))
    return failure();
  forwardFields(*entry.function);
  readArgumentsInPlace(*entry.function);
  untangleKernel(*entry.function);
  return success();
}
