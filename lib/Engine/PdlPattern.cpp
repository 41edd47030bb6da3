#include "lib/Engine/PdlPattern.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::dxil;

FailureOr<PatternRule> dxil::describePdlPattern(pdl::PatternOp pattern) {
  if (!pattern.getSymName())
    return emitError(pattern.getLoc(), "a rule needs a name");
  pdl::RewriteOp rewrite = pattern.getRewriter();
  PatternRule rule{{*pattern.getSymName(), Language::Pdll}};
  if (auto place = pattern.getLoc()->findInstanceOf<FileLineColLoc>()) {
    rule.info.file = place.getFilename();
    rule.info.line = place.getLine();
  }
  if (Value root = rewrite.getRoot())
    if (auto op = root.getDefiningOp<pdl::OperationOp>())
      rule.root = op.getOpName().value_or("");
  // As in DRR, the default is the number of ops matched.
  rule.benefit = pattern.getBenefit()
                     ? pattern.getBenefit()
                     : llvm::range_size(
                           pattern.getBodyRegion().getOps<pdl::OperationOp>());
  SetVector<StringRef> guards;
  pattern.walk([&](pdl::ApplyNativeConstraintOp call) {
    if (!call.getIsNegated())
      guards.insert(call.getName());
  });
  rule.guards = StringAttr::get(pattern.getContext(), llvm::join(guards, "\t"));
  return rule;
}
