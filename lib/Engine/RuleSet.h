// The rules of one group, looked up by op and instantiated on first use.

#ifndef DXIL_LIB_ENGINE_RULESET_H
#define DXIL_LIB_ENGINE_RULESET_H

#include "lib/Engine/Candidate.h"

namespace mlir::dxil {

class RuleSet {
public:
  /// The rules of `joined`, if any, are tried before those of the group.
  RuleSet(const RuleGroup &group, const RuleFile *joined, const RuleBook &book,
          const RunOptions &options);

  /// The enabled rules that may rewrite such an op, in the order to try them.
  MutableArrayRef<Candidate> lookup(OperationName name) {
    Recent &slot =
        recent[DenseMapInfo<OperationName>::getHashValue(name) % recent.size()];
    if (slot.name != name.getAsOpaquePointer())
      slot = {name.getAsOpaquePointer(), find(name)};
    return slot.candidates;
  }
  const RuleBook &getBook() const { return book; }
  const RunOptions &getOptions() const { return options; }

private:
  struct Recent {
    const void *name = nullptr;
    MutableArrayRef<Candidate> candidates;
  };

  MutableArrayRef<Candidate> find(OperationName name);
  std::vector<Candidate> collect(StringRef opName) const;

  /// The joined file, if any, and then those of the group.
  SmallVector<RuleUse> files;
  bool hasJoined;
  ArrayRef<const NativeRule *> natives;
  const RuleBook &book;
  const RunOptions &options;
  /// A short hash of each rule's root, which is far quicker to search.
  std::vector<uint8_t> rootHashes;
  DenseMap<OperationName, std::vector<Candidate>> candidates;
  /// Each group looks up each op several times, so this stands before the map.
  std::array<Recent, 128> recent;
};

} // namespace mlir::dxil

#endif // DXIL_LIB_ENGINE_RULESET_H
