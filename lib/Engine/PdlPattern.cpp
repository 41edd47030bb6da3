#include "lib/Engine/PdlPattern.h"

using namespace mlir;
using namespace mlir::dxil;

/// A rewrite that is one native call is C++ in disguise, unless the call is a
/// `Build...`, which stands for one op or constant.
static Language getLanguage(pdl::RewriteOp rewrite) {
  Region &body = rewrite.getBodyRegion();
  auto calls = body.getOps<pdl::ApplyNativeRewriteOp>();
  bool isOneCall = body.getOps<pdl::OperationOp>().empty() &&
                   llvm::hasSingleElement(calls) &&
                   !(*calls.begin()).getName().starts_with("Build");
  return isOneCall ? Language::Cpp : Language::Pdll;
}

FailureOr<PatternRule> dxil::describePdlPattern(pdl::PatternOp pattern) {
  if (!pattern.getSymName())
    return emitError(pattern.getLoc(), "a rule needs a name");
  pdl::RewriteOp rewrite = pattern.getRewriter();
  PatternRule rule{{*pattern.getSymName(), getLanguage(rewrite)}};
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
  return rule;
}
