#include "lib/Prove/Compare/Compare.h"

#include "dialect/DXIL/Target.h"
#include "lib/Prove/Compare/Attempt.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

StringRef prove::getVerdictName(Comparison::Verdict verdict) {
  constexpr StringLiteral kNames[] = {"proved", "bounded", "unknown",
                                      "refuted"};
  return kNames[verdict];
}

static bool isExported(FunctionOpInterface function) {
  if (auto selected = dyn_cast<FuncOp>(*function))
    return !selected.isInternal();
  auto plain = cast<LLVM::LLVMFuncOp>(*function);
  return plain.getLinkage() == LLVM::Linkage::External &&
         plain.getVisibility_() != LLVM::Visibility::Hidden;
}

/// A shader keeps only its entry.
SmallVector<FunctionOpInterface> prove::getComparedFunctions(ModuleOp before,
                                                             ModuleOp after) {
  bool isShader = hasTarget(after) && !getTarget(after).isLibrary();
  SymbolTable symbols(after);
  SmallVector<FunctionOpInterface> functions;
  for (auto function : before.getOps<FunctionOpInterface>())
    if (isa<FuncOp, LLVM::LLVMFuncOp>(*function) && !function.isExternal() &&
        isExported(function) &&
        (!isShader || symbols.lookup(function.getName())))
      functions.push_back(function);
  return functions;
}

/// Runs both programs to their ends on a few inputs that the bound cut short.
static std::optional<Comparison> tryLongRuns(FunctionOpInterface before,
                                             FunctionOpInterface after,
                                             ArrayRef<Assignment> samples,
                                             Budget &budget) {
  constexpr size_t kMostRuns = 8;
  int64_t half = budget.work / 2;
  for (const Assignment &inputs : samples.take_front(kMostRuns)) {
    Budget share{std::min(budget.work - half, half / 2), budget.steps / 16};
    budget -= share;
    Attempt attempt(before, after, share, inputs, /*bound=*/2);
    if (attempt.getFailure().empty())
      if (std::optional<Comparison> refutation = attempt.findCounterexample())
        return refutation;
    budget += share;
  }
  return std::nullopt;
}

Comparison prove::compare(FunctionOpInterface before, ModuleOp after,
                          Budget &budget, const Assignment &given) {
  constexpr unsigned kBounds[] = {40, 2};
  auto twin = dyn_cast_or_null<FunctionOpInterface>(
      SymbolTable::lookupSymbolIn(after, before.getName()));
  if (!twin)
    return {Comparison::Unknown, "the second module has no such function"};
  Comparison comparison;
  for (unsigned bound : kBounds) {
    // The smaller bound gets what the larger leaves, and at least a quarter.
    Budget rest = bound == kBounds[0]
                      ? Budget{budget.work / 4, budget.steps / 4}
                      : Budget{};
    budget -= rest;
    Attempt attempt(before, twin, budget, given, bound);
    std::optional<Comparison> outcome;
    if (!attempt.getFailure().empty())
      outcome = {Comparison::Unknown, attempt.getFailure().str()};
    if (!outcome)
      outcome = attempt.findCounterexample();
    if (!outcome && bound == kBounds[0])
      outcome = tryLongRuns(before, twin, attempt.getLongSamples(), budget);
    if (!outcome && !attempt.hasLoopsOver(kBounds[1]))
      budget += std::exchange(rest, {});
    comparison = outcome ? *outcome : attempt.solve();
    budget.work = std::max<int64_t>(budget.work, 0);
    budget += rest;
    if (comparison.verdict != Comparison::Unknown ||
        !attempt.hasLoopsOver(kBounds[1]))
      break;
  }
  return comparison;
}
