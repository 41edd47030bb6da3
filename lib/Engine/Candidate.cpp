#include "lib/Engine/Candidate.h"

#include "mlir/Parser/Parser.h"
#include "mlir/Rewrite/PatternApplicator.h"

using namespace mlir;
using namespace mlir::dxil;

void RuleRewriter::replaceOp(Operation *op, ValueRange values) {
  if (!RuleContext::get().repetition.goesOn)
    PatternRewriter::replaceOp(op, values);
}

void RuleRewriter::eraseOp(Operation *op) {
  if (!RuleContext::get().repetition.goesOn)
    PatternRewriter::eraseOp(op);
}

/// Each PDL rule gets an interpreter of its own. So it has a name, and a run
/// compiles only the rules that meet their op.
static Candidate::Matcher compilePdl(RewritePatternSet patterns,
                                     bool isShared) {
  auto frozen = std::make_unique<FrozenRewritePatternSet>(std::move(patterns));
  auto makeInterpreter = [&patterns = *frozen] {
    auto interpreter = std::make_unique<PatternApplicator>(patterns);
    interpreter->applyDefaultCostModel();
    return interpreter;
  };
  // An interpreter has state, which threads cannot share.
  auto own = isShared ? nullptr : makeInterpreter();
  return [frozen = std::move(frozen), own = std::move(own),
          makeInterpreter](Operation *op, PatternRewriter &rewriter) {
    return own ? own->matchAndRewrite(op, rewriter)
               : makeInterpreter()->matchAndRewrite(op, rewriter);
  };
}

static Candidate::Matcher instantiate(const PatternRule &rule,
                                      const RuleBook &book,
                                      MLIRContext *context, bool isShared) {
  RewritePatternSet patterns(context);
  if (rule.populate)
    rule.populate(patterns);
  else
    patterns.add(
        PDLPatternModule(parseSourceString<ModuleOp>(rule.pdlSource, context)));
  if (patterns.getNativePatterns().empty()) {
    book.defineNatives(patterns.getPDLPatterns());
    return compilePdl(std::move(patterns), isShared);
  }
  return [pattern = std::move(patterns.getNativePatterns().front())](
             Operation *op, PatternRewriter &rewriter) {
    return pattern->matchAndRewrite(op, rewriter);
  };
}

Candidate::Candidate(const NativeRule &rule)
    : info(describe(rule)), filter(rule.takes), matcher(rule.apply) {}

Candidate::Candidate(const PatternRule &rule, const RuleUse &use,
                     const RuleBook &book)
    : info(describe(rule, use)), pattern(&rule), book(&book), filter(use.takes),
      optional(use.isOptional) {}

void Candidate::share(MLIRContext *context) {
  if (pattern)
    matcher = instantiate(*pattern, *book, context, /*isShared=*/true);
}

LogicalResult Candidate::apply(Operation *op, RuleRewriter &rewriter) {
  if (!matcher)
    matcher =
        instantiate(*pattern, *book, op->getContext(), /*isShared=*/false);
  Repetition &repetition = RuleContext::get().repetition;
  for (;; ++repetition.turn) {
    rewriter.setInsertionPoint(op);
    LogicalResult result = matcher(op, rewriter);
    if (failed(result) || !std::exchange(repetition.goesOn, false)) {
      repetition.reset();
      return result;
    }
    repetition.soFar = std::exchange(repetition.passedOn, {});
    repetition.numAsked = 0;
  }
}
