#include "lib/Engine/Refusals.h"

#include "lib/Engine/LazyPlaces.h"
#include "llvm/ADT/StringSet.h"

#include <thread>

using namespace mlir;
using namespace mlir::dxil;

void Refusals::addNotes(Diagnostic &error, ModuleOp module) const {
  constexpr unsigned kMaxNotes = 5;
  Location loc = LazyPlaces::resolve(error.getLocation());
  DenseSet<OperationName> present;
  module.walk([&](Operation *op) {
    if (LazyPlaces::resolve(op->getLoc()) == loc)
      present.insert(op->getName());
  });
  llvm::StringSet<> noted;
  for (const Entry &entry : entries) {
    if (LazyPlaces::resolve(entry.loc) != loc || !present.contains(entry.op) ||
        noted.size() == kMaxNotes || !noted.insert(entry.rule).second)
      continue;
    Diagnostic &note = error.attachNote() << "rule " << entry.rule;
    if (!entry.reason.empty()) {
      note << " does not apply: " << entry.reason;
      continue;
    }
    note << " was turned away by its guard '" << entry.guard.getKey() << "'";
    if (!entry.guard.name.empty() && !entry.guard.summary.empty())
      note << ": " << entry.guard.summary;
  }
}

RefusalNoter::RefusalNoter(ModuleOp module, const Refusals &refusals)
    : engine(module.getContext()->getDiagEngine()) {
  handler = engine.registerHandler(
      [this, module, &refusals,
       thread = std::this_thread::get_id()](Diagnostic &diagnostic) {
        if (diagnostic.getSeverity() != DiagnosticSeverity::Error ||
            std::this_thread::get_id() != thread)
          return failure();
        // Each explanation walks the module, and nobody reads past the first
        // few.
        if (errors.size() < 8)
          refusals.addNotes(diagnostic, module);
        errors.push_back(std::move(diagnostic));
        return success();
      });
}

RefusalNoter::~RefusalNoter() {
  engine.eraseHandler(handler);
  for (Diagnostic &error : errors)
    engine.emit(std::move(error));
}
