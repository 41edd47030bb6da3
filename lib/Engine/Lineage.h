// Finds rules that fire in a cycle.

#ifndef DXIL_LIB_ENGINE_LINEAGE_H
#define DXIL_LIB_ENGINE_LINEAGE_H

#include "lib/Engine/RuleFile.h"

namespace mlir::dxil {

/// Remembers which firing made or last rewrote each op. A cycle shows as a line
/// of descent that grows without end, however large the function is.
class Lineage {
public:
  /// A cycle is still there after so many more firings, which most runs never
  /// reach. So these need no record.
  void overlook(unsigned count) { firingsToOverlook += count; }

  /// Credits `op` to the firing that is recorded next.
  void credit(Operation *op) {
    if (firingsToOverlook == 0)
      origins[op] = firings.size();
  }

  /// Returns the firing that `op` was credited to.
  unsigned forget(Operation *op) {
    auto entry = origins.find(op);
    if (entry == origins.end())
      return 0;
    unsigned origin = entry->second;
    origins.erase(entry);
    return origin;
  }

  /// Returns the length of the new firing's line of descent.
  unsigned record(const RuleInfo &rule, unsigned parent) {
    if (firingsToOverlook > 0) {
      --firingsToOverlook;
      return 0;
    }
    firings.push_back({&rule, parent, firings[parent].depth + 1});
    return firings.back().depth;
  }

  /// The rules that led to the last firing, in the order of their last turn.
  SmallVector<const RuleInfo *> getRecentRules() const {
    SmallVector<const RuleInfo *> rules;
    Firing firing = firings.back();
    for (unsigned i = 0; i < 64 && firing.rule; ++i) {
      if (llvm::none_of(rules, [&](const RuleInfo *rule) {
            return rule->name == firing.rule->name;
          }))
        rules.insert(rules.begin(), firing.rule);
      firing = firings[firing.parent];
    }
    return rules;
  }

private:
  struct Firing {
    const RuleInfo *rule;
    unsigned parent;
    unsigned depth;
  };

  /// The first entry stands for the input.
  std::vector<Firing> firings{Firing{}};
  DenseMap<Operation *, unsigned> origins;
  unsigned firingsToOverlook = 0;
};

} // namespace mlir::dxil

#endif // DXIL_LIB_ENGINE_LINEAGE_H
