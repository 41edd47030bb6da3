// The rules of one group, looked up by op and instantiated on first use.

#ifndef DXIL_LIB_ENGINE_RULESET_H
#define DXIL_LIB_ENGINE_RULESET_H

#include "lib/Engine/Candidate.h"

namespace mlir::dxil {

class RuleSet {
public:
  /// The rules of `joined`, if any, are tried before those of the group.
  RuleSet(const RuleGroup &group, const RuleFile *joined, const RuleBook &book,
          const RunOptions &options)
      : group(group), joined(joined), book(book), options(options) {}

  /// The enabled rules that may rewrite such an op, in the order to try them.
  MutableArrayRef<Candidate> lookup(OperationName name) {
    auto entry = candidates.find(name);
    if (entry == candidates.end())
      entry = candidates.try_emplace(name, collect(name.getStringRef())).first;
    return entry->second;
  }
  const RuleBook &getBook() const { return book; }
  const RunOptions &getOptions() const { return options; }

private:
  std::vector<Candidate> collect(StringRef opName) const;

  const RuleGroup &group;
  const RuleFile *joined;
  const RuleBook &book;
  const RunOptions &options;
  DenseMap<OperationName, std::vector<Candidate>> candidates;
};

} // namespace mlir::dxil

#endif // DXIL_LIB_ENGINE_RULESET_H
