#include "lib/Engine/RuleSet.h"

using namespace mlir;
using namespace mlir::dxil;

std::vector<Candidate> RuleSet::collect(StringRef opName) const {
  auto applies = [&](StringRef root) {
    // Names share their beginning, so the end tells them apart soonest.
    return root.empty() || (root.size() == opName.size() &&
                            root.back() == opName.back() && root == opName);
  };
  constexpr size_t kUsualCandidates = 8;
  std::vector<Candidate> found;
  size_t numJoined = 0;
  auto add = [&](Candidate candidate) {
    if (!options.isEnabled(candidate.getInfo()))
      return;
    found.reserve(kUsualCandidates);
    auto place = llvm::partition_point(
        llvm::drop_begin(found, numJoined), [&](const Candidate &other) {
          return other.getBenefit() >= candidate.getBenefit();
        });
    found.insert(place, std::move(candidate));
  };
  auto addFile = [&](const RuleUse &use) {
    for (const PatternRule &rule : use.file->rules)
      if (applies(rule.root))
        add(Candidate(rule, use, book));
  };
  if (joined)
    addFile(joined);
  numJoined = found.size();
  llvm::for_each(group.files, addFile);
  for (const NativeRule *rule : group.natives)
    if (applies(rule->root))
      add(Candidate(*rule));
  return found;
}
