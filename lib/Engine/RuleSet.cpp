#include "lib/Engine/RuleSet.h"

#include "lib/Engine/Refusals.h"
#include "mlir/Dialect/PDL/IR/PDLOps.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Rewrite/PatternApplicator.h"

using namespace mlir;
using namespace mlir::dxil;

/// PDL's interpreter says nothing of a failed match, so its guards speak for
/// themselves, in the words that DRR uses.
static void makeGuardsReport(PDLPatternModule &from, PDLPatternModule &to) {
  from.getModule().walk([&](pdl::ApplyNativeConstraintOp call) {
    StringRef name = call.getName();
    std::string reason =
        ("entities" + Refusals::kGuardMarker + name + "'").str();
    PDLConstraintFunction reporting =
        [reason, guard = from.getConstraintFunctions().lookup(name)](
            PatternRewriter &rewriter, PDLResultList &results,
            ArrayRef<PDLValue> arguments) -> LogicalResult {
      // The interpreter may ask before it has seen that an attribute is there.
      if (llvm::any_of(arguments, [](PDLValue value) { return !value; }))
        return failure();
      if (succeeded(guard(rewriter, results, arguments)))
        return success();
      return rewriter.notifyMatchFailure(
          rewriter.getUnknownLoc(),
          [&](Diagnostic &diagnostic) { diagnostic << reason; });
    };
    to.registerConstraintFunction(name, std::move(reporting));
  });
}

/// Each PDL rule gets an interpreter of its own. So it has a name, and a run
/// compiles only the rules that meet their op.
static Candidate::Matcher compilePdl(PDLPatternModule &module,
                                     const RuleBook &book) {
  book.defineNatives(module);
  RewritePatternSet patterns(module.getContext());
  makeGuardsReport(module, patterns.getPDLPatterns());
  // What is registered first stays.
  patterns.add(std::move(module));
  auto frozen = std::make_unique<FrozenRewritePatternSet>(std::move(patterns));
  auto applicator = std::make_unique<PatternApplicator>(*frozen);
  applicator->applyDefaultCostModel();
  return [frozen = std::move(frozen), applicator = std::move(applicator)](
             Operation *op, PatternRewriter &rewriter) {
    return applicator->matchAndRewrite(op, rewriter);
  };
}

static Candidate::Matcher instantiate(const PatternRule &rule,
                                      const RuleBook &book,
                                      MLIRContext *context) {
  RewritePatternSet patterns(context);
  if (rule.populate)
    rule.populate(patterns);
  else
    patterns.add(
        PDLPatternModule(parseSourceString<ModuleOp>(rule.pdlSource, context)));
  if (patterns.getNativePatterns().empty())
    return compilePdl(patterns.getPDLPatterns(), book);
  return [pattern = std::move(patterns.getNativePatterns().front())](
             Operation *op, PatternRewriter &rewriter) {
    return pattern->matchAndRewrite(op, rewriter);
  };
}

Candidate::Candidate(const NativeRule &rule, const RuleInfo &info)
    : info(info), matcher(rule.apply) {}

Candidate::Candidate(const PatternRule &rule, const RuleBook &book)
    : info(rule.info), pattern(&rule), book(&book) {}

LogicalResult Candidate::apply(Operation *op, PatternRewriter &rewriter) {
  if (!matcher)
    matcher = instantiate(*pattern, *book, op->getContext());
  rewriter.setInsertionPoint(op);
  return matcher(op, rewriter);
}

std::vector<Candidate> RuleSet::collect(StringRef opName) const {
  auto applies = [&](StringRef root, StringRef name) {
    // Names share their beginning, so the end tells them apart soonest.
    return (root.empty() || (root.back() == opName.back() && root == opName)) &&
           options.isEnabled(name);
  };
  constexpr size_t kUsualCandidates = 8;
  std::vector<Candidate> found;
  auto add = [&](Candidate candidate) {
    found.reserve(kUsualCandidates);
    auto place = llvm::partition_point(found, [&](const Candidate &other) {
      return other.getBenefit() >= candidate.getBenefit();
    });
    found.insert(place, std::move(candidate));
  };
  for (const RuleFile *file : group.files)
    for (const PatternRule &rule : file->rules)
      if (applies(rule.root, rule.info.name))
        add(Candidate(rule, book));
  for (auto [rule, info] : llvm::zip_equal(group.natives, nativeInfos))
    if (applies(rule->root, rule->name))
      add(Candidate(*rule, info));
  return found;
}

MutableArrayRef<Candidate> RuleSet::lookup(OperationName name) {
  auto [entry, isNew] = candidates.try_emplace(name);
  if (isNew)
    entry->second = collect(name.getStringRef());
  return entry->second;
}
