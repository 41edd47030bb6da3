// listen-to-steps FILE... legalizes each file in several ways, and compares
// what each step tells its listener with what it does. It prints each step that
// changed something, and fails if one kept a change to itself.

#include "lib/Compiler/Pipeline.h"
#include "lib/Engine/StagePass.h"
#include "lib/Legalize/Stages.h"
#include "lib/Translate/Import.h"
#include "llvm/Support/SourceMgr.h"

#include <set>

using namespace mlir;
using namespace mlir::dxil;

namespace {

struct Auditor : RuleObserver {
  using State = std::vector<const void *>;

  static State getState(Operation *op) {
    State state{op->getAttrDictionary().getAsOpaquePointer()};
    for (Value operand : op->getOperands())
      state.push_back(operand.getAsOpaquePointer());
    for (Type type : op->getResultTypes())
      state.push_back(type.getAsOpaquePointer());
    llvm::append_range(state, op->getSuccessors());
    return state;
  }

  void notifyRuleBegin(const RuleInfo &, Operation *root) override {
    module = dyn_cast<ModuleOp>(root);
    if (module)
      module->walk([&](Operation *op) { unheard[op] = getState(op); });
  }
  void notifyOperationInserted(Operation *op, OpBuilder::InsertPoint) override {
    notifyOperationModified(op);
  }
  void notifyOperationModified(Operation *op) override {
    if (module)
      heard.insert(op);
  }
  void notifyOperationErased(Operation *op) override {
    unheard.erase(op);
    heard.erase(op);
  }

  void notifyRuleEnd(const RuleInfo &step, bool fired) override {
    if (!module)
      return;
    if (fired)
      steps.insert(step.name);
    module->walk([&](Operation *op) {
      if (!heard.contains(op) && unheard.lookup(op) != getState(op))
        faults.insert((step.name + " made or changed an " +
                       op->getName().getStringRef() + " unheard")
                          .str());
      unheard.erase(op);
    });
    if (!unheard.empty())
      faults.insert((step.name + " erased an op unheard").str());
    unheard.clear();
    heard.clear();
    module = nullptr;
  }

  /// Null unless a step is at work.
  ModuleOp module;
  DenseMap<Operation *, State> unheard;
  DenseSet<Operation *> heard;
  std::set<StringRef> steps;
  std::set<std::string> faults;
};

} // namespace

/// An input that is refused has still been through some steps.
static void legalize(StringRef path, bool normalize, StringRef firstStage,
                     Auditor &auditor) {
  DialectRegistry registry;
  registerDialects(registry);
  MLIRContext context(registry, MLIRContext::Threading::DISABLED);
  context.loadAllAvailableDialects();
  ScopedDiagnosticHandler silence(&context, [](Diagnostic &) {});
  llvm::SourceMgr sources;
  sources.AddNewSourceBuffer(std::move(*llvm::MemoryBuffer::getFile(path)), {});
  OwningOpRef<ModuleOp> module = importFile(
      sources, &context, {.profile = "lib_6_6", .normalize = normalize});
  for (const Stage &stage : getRuleBook().stages.drop_until(
           [&](const Stage &stage) { return stage.name == firstStage; }))
    if (!module ||
        failed(runStage(*module, stage, getRuleBook(), {.observer = &auditor})))
      return;
}

int main(int argc, char **argv) {
  Auditor auditor;
  for (StringRef path : ArrayRef(argv, argc).drop_front()) {
    legalize(path, /*normalize=*/true, "handles", auditor);
    // Some steps have work only where no earlier one has done it.
    for (StringRef first : {"handles", "vectors", "select"})
      legalize(path, /*normalize=*/false, first, auditor);
  }
  for (StringRef step : auditor.steps)
    llvm::outs() << step << '\n';
  for (const std::string &fault : auditor.faults)
    llvm::errs() << fault << '\n';
  return auditor.faults.empty() ? EXIT_SUCCESS : EXIT_FAILURE;
}
