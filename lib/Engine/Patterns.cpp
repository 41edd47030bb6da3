#include "lib/Engine/Patterns.h"

#include "lib/Engine/Candidate.h"
#include "lib/Engine/StagePass.h"

using namespace mlir;
using namespace mlir::dxil;

namespace {

/// Hands the root's inherited attribute to the ops that a rule makes.
struct Inheritance : RewriterBase::ForwardingListener {
  Inheritance(OpBuilder::Listener *next, StringRef name, Attribute value)
      : ForwardingListener(next), name(name), value(value) {}

  void notifyOperationInserted(Operation *op,
                               OpBuilder::InsertPoint previous) override {
    if (value && !op->hasTrait<OpTrait::ConstantLike>())
      op->setDiscardableAttr(name, value);
    ForwardingListener::notifyOperationInserted(op, previous);
  }

  StringRef name;
  Attribute value;
};

class RulePattern : public RewritePattern {
public:
  using AnyOp = MatchAnyOpTypeTag;

  template <typename Root>
  RulePattern(Root root, Candidate rule, const RuleBook &book,
              MLIRContext *context)
      : RewritePattern(root, rule.getBenefit(), context),
        candidate(std::move(rule)), inherited(book.inheritedAttribute) {
    candidate.share(context);
    setDebugName(candidate.getInfo().name);
  }

  LogicalResult matchAndRewrite(Operation *op,
                                PatternRewriter &outer) const override {
    auto module = op->getParentOfType<ModuleOp>();
    if (!module)
      return failure();
    RuleContext context(module);
    RuleContext::Scope scope(context);
    Inheritance inheritance(outer.getListener(), inherited,
                            op->getDiscardableAttr(inherited));
    RuleRewriter rewriter(getContext());
    rewriter.setListener(&inheritance);
    return success(candidate.takes(op) &&
                   succeeded(candidate.apply(op, rewriter)));
  }

private:
  mutable Candidate candidate;
  StringRef inherited;
};

} // namespace

void dxil::addPatterns(RewritePatternSet &patterns, const RuleGroup &group,
                       const RuleBook &book) {
  MLIRContext *context = patterns.getContext();
  DialectRegistry registry;
  requireDialects(book, registry);
  if (!registry.isSubsetOf(context->getDialectRegistry()))
    context->appendDialectRegistry(registry);
  for (StringRef dialect : registry.getDialectNames())
    context->getOrLoadDialect(dialect);

  auto add = [&](StringRef root, Candidate rule) {
    if (root.empty())
      patterns.add<RulePattern>(RulePattern::AnyOp(), std::move(rule), book,
                                context);
    else
      patterns.add<RulePattern>(root, std::move(rule), book, context);
  };
  for (const RuleUse &use : group.files)
    for (const PatternRule &rule : use.file->rules)
      add(rule.root, Candidate(rule, use, book));
  for (const NativeRule *rule : group.natives)
    add(rule->root, Candidate(*rule));
}
