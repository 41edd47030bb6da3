// One rule in any language, ready to be applied.

#ifndef DXIL_LIB_ENGINE_CANDIDATE_H
#define DXIL_LIB_ENGINE_CANDIDATE_H

#include "lib/Engine/RuleBook.h"

namespace mlir::dxil {

/// The rewriter that rules are given. It lets a rule take several turns.
class RuleRewriter final : public PatternRewriter {
public:
  explicit RuleRewriter(MLIRContext *context) : PatternRewriter(context) {}

  void replaceOp(Operation *op, ValueRange values) override;
  void eraseOp(Operation *op) override;
  using PatternRewriter::replaceOp;
  /// A builder that fails has left a fault in the context, to be reported.
  bool canRecoverFromRewriteFailure() const override { return true; }
};

/// It serves one context, and one thread unless it was shared.
class Candidate {
public:
  explicit Candidate(const NativeRule &rule);
  Candidate(const PatternRule &rule, const RuleUse &use, const RuleBook &book);

  const RuleInfo &getInfo() const { return info; }
  unsigned getBenefit() const { return pattern ? pattern->benefit : 1; }
  bool isPattern() const { return pattern != nullptr; }
  /// No test has seen a rule that was loaded at run time.
  bool isUntested() const { return pattern && !pattern->populate; }
  bool isOptional() const { return optional; }
  bool takes(Operation *op) const { return !filter || filter(op); }
  bool sharesFilterWith(const Candidate &other) const {
    return filter == other.filter;
  }

  /// Lets several threads apply the rule at once.
  void share(MLIRContext *context);
  /// Takes all of the rule's turns. This thread must have a `RuleContext`.
  LogicalResult apply(Operation *op, RuleRewriter &rewriter);

  using Matcher =
      llvm::unique_function<LogicalResult(Operation *, PatternRewriter &)>;

private:
  RuleInfo info;
  const PatternRule *pattern = nullptr;
  const RuleBook *book = nullptr;
  bool (*filter)(Operation *) = nullptr;
  bool optional = false;
  Matcher matcher;
};

} // namespace mlir::dxil

#endif // DXIL_LIB_ENGINE_CANDIDATE_H
