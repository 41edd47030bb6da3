// The rules of one group, looked up by op and instantiated on first use.

#ifndef DXIL_LIB_ENGINE_RULESET_H
#define DXIL_LIB_ENGINE_RULESET_H

#include "lib/Engine/RuleBook.h"
#include "llvm/ADT/SmallVectorExtras.h"

namespace mlir::dxil {

/// One rule in any language. It serves one context and one thread.
class Candidate {
public:
  Candidate(const NativeRule &rule, const RuleInfo &info);
  Candidate(const PatternRule &rule, const RuleBook &book);

  const RuleInfo &getInfo() const { return info; }
  unsigned getBenefit() const { return pattern ? pattern->benefit : 1; }
  bool isPattern() const { return pattern != nullptr; }
  /// No test has seen a rule that was loaded at run time.
  bool isUntested() const { return pattern && !pattern->populate; }

  LogicalResult apply(Operation *op, PatternRewriter &rewriter);

  using Matcher =
      llvm::unique_function<LogicalResult(Operation *, PatternRewriter &)>;

private:
  RuleInfo info;
  const PatternRule *pattern = nullptr;
  const RuleBook *book = nullptr;
  Matcher matcher;
};

class RuleSet {
public:
  RuleSet(const RuleGroup &group, const RuleBook &book,
          const RunOptions &options)
      : group(group), book(book), options(options),
        nativeInfos(
            llvm::map_to_vector(group.natives, [](const NativeRule *rule) {
              return describe(*rule);
            })) {}

  /// The enabled rules that may rewrite such an op, in the order to try them.
  MutableArrayRef<Candidate> lookup(OperationName name);
  const RuleBook &getBook() const { return book; }
  const RunOptions &getOptions() const { return options; }

private:
  std::vector<Candidate> collect(StringRef opName) const;

  const RuleGroup &group;
  const RuleBook &book;
  const RunOptions &options;
  SmallVector<RuleInfo> nativeInfos;
  DenseMap<OperationName, std::vector<Candidate>> candidates;
};

} // namespace mlir::dxil

#endif // DXIL_LIB_ENGINE_RULESET_H
