#include "lib/Engine/RuleContext.h"

using namespace mlir;
using namespace mlir::dxil;

void RuleContext::forgetAnalyses() {
  trackers.clear();
  llvm::erase_if(analyses, [&](const Entry &entry) {
    return entry.attributes != module->getRawDictionaryAttrs();
  });
}

void RuleContext::notifyRoundBegin() {
  for (TrackingAnalysis *tracker : trackers)
    tracker->notifyRoundBegin();
}

void RuleContext::notifyOperationReplaced(Operation *op, ValueRange values) {
  for (TrackingAnalysis *tracker : trackers)
    tracker->notifyOperationReplaced(op, values);
}

void RuleContext::notifyOperationErased(Operation *op) {
  for (TrackingAnalysis *tracker : trackers)
    tracker->notifyOperationErased(op);
}
