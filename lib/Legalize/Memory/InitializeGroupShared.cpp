#include "lib/Analysis/Constants.h"
#include "lib/Legalize/Memory/Steps.h"
#include "lib/Legalize/Select/Entries.h"
#include "lib/Prelude/Pointers.h"

using namespace mlir;
using namespace mlir::dxil;

// A driver leaves groupshared memory as it finds it, whatever the initializer
// says. So the first thread of each group writes the value, and the rest wait.

namespace {

struct InitialValue {
  LLVM::GlobalOp shared;
  /// A constant with the same value, or null if that is all zeros.
  LLVM::GlobalOp pattern;
  uint64_t size;
};

} // namespace

static void buildWrite(const InitialValue &value, Location loc,
                       OpBuilder &builder) {
  Value shared = LLVM::AddressOfOp::create(builder, loc, value.shared);
  Value size = buildInt(builder, loc, builder.getI32Type(), value.size);
  if (value.pattern)
    LLVM::MemcpyOp::create(
        builder, loc, shared,
        LLVM::AddressOfOp::create(builder, loc, value.pattern), size,
        /*isVolatile=*/false);
  else
    LLVM::MemsetOp::create(builder, loc, shared,
                           buildZero(builder, loc, builder.getI8Type()), size,
                           /*isVolatile=*/false);
}

static void initializeAtStart(LLVM::LLVMFuncOp entry,
                              ArrayRef<InitialValue> values,
                              RewriterBase &rewriter) {
  Location loc = entry.getLoc();
  Block *start = &entry.getBody().front();
  Block *body = rewriter.splitBlock(start, start->begin());
  Block *write = rewriter.createBlock(body);
  for (const InitialValue &value : values)
    buildWrite(value, loc, rewriter);
  LLVM::BrOp::create(rewriter, loc, body);

  rewriter.setInsertionPointToEnd(start);
  Value thread = buildOp(rewriter, loc, "dx.flattened.thread.id.in.group",
                         rewriter.getI32Type(), {});
  Value isFirst = buildCompare(rewriter, loc, LLVM::ICmpPredicate::eq, thread,
                               buildZero(rewriter, loc, thread));
  LLVM::CondBrOp::create(rewriter, loc, isFirst, write, body);
  rewriter.setInsertionPointToStart(body);
  rewriter.create(
      OperationState(loc, "dx.group.memory.barrier.with.group.sync"));
}

/// Takes the initializer off `global`.
static InitialValue takeValue(LLVM::GlobalOp global,
                              const Initializer &initializer,
                              SymbolTable &symbols, RewriterBase &rewriter) {
  LLVM::GlobalOp pattern;
  if (!initializer.relocations.empty() ||
      initializer.bytes.find_first_not_of('\0') != std::string::npos) {
    rewriter.setInsertionPoint(global);
    pattern = cast<LLVM::GlobalOp>(rewriter.clone(*global));
    pattern.setSymName((global.getSymName() + ".initial").str());
    pattern.setAddrSpace(0);
    pattern.setConstant(true);
    pattern.removeDbgExprsAttr();
    symbols.insert(pattern);
  }
  rewriter.modifyOpInPlace(global, [&] {
    if (Block *block = global.getInitializerBlock())
      rewriter.eraseBlock(block);
    global.removeValueAttr();
    global.setLinkage(LLVM::Linkage::External);
  });
  return {global, pattern, initializer.bytes.size()};
}

static StepResult run(ModuleOp module, RewriterBase &rewriter) {
  llvm::MapVector<StringRef, SetVector<Operation *>> users;
  for (auto global : module.getOps<LLVM::GlobalOp>())
    if (global.getAddrSpace() == kGroupSharedAddressSpace &&
        (global.getValueOrNull() || global.getInitializerBlock()))
      users[global.getSymName()];
  if (users.empty())
    return StepResult::Unchanged;
  module.walk([&](LLVM::AddressOfOp address) {
    auto *found = users.find(address.getGlobalName());
    if (found == users.end())
      return;
    // An address in another global's initializer may reach any entry.
    auto user = address->getParentOfType<LLVM::LLVMFuncOp>();
    if (user && isEntry(user))
      found->second.insert(user);
    else if (!user)
      found->second.insert_range(llvm::make_filter_range(
          module.getOps<LLVM::LLVMFuncOp>(),
          [](LLVM::LLVMFuncOp function) { return isEntry(function); }));
  });

  Layout &layout = ask<Layout>();
  SymbolTable symbols(module);
  llvm::MapVector<Operation *, SmallVector<InitialValue>> needs;
  for (auto &[name, entries] : users) {
    auto global = symbols.lookup<LLVM::GlobalOp>(name);
    std::optional<Initializer> initializer = getInitializer(global, layout);
    if (entries.empty() || !initializer || !initializer->isDefined)
      continue;
    InitialValue value = takeValue(global, *initializer, symbols, rewriter);
    for (Operation *entry : entries)
      needs[entry].push_back(value);
  }
  for (auto &[entry, values] : needs)
    initializeAtStart(cast<LLVM::LLVMFuncOp>(entry), values, rewriter);
  return changedIf(!needs.empty());
}

constexpr Step dxil::kInitializeGroupShared{
    "InitializeGroupShared", run,
    "a groupshared initializer => stores and a barrier at the start of the "
    "shader"};
