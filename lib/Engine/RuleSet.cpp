#include "lib/Engine/RuleSet.h"

using namespace mlir;
using namespace mlir::dxil;

/// Names share their beginning, so the end tells them apart. Zero is for any
/// op.
static uint8_t hashRoot(StringRef name) {
  if (name.size() < 2)
    return name.size();
  return (name.size() * 37 + name.back() * 11 + name.end()[-2]) % 255 + 1;
}

RuleSet::RuleSet(const RuleGroup &group, const RuleFile *joined,
                 const RuleBook &book, const RunOptions &options)
    : hasJoined(joined), natives(group.natives), book(book), options(options) {
  if (joined)
    files.emplace_back(joined);
  llvm::append_range(files, group.files);
  for (const RuleUse &use : files)
    for (const PatternRule &rule : use.file->rules)
      rootHashes.push_back(hashRoot(rule.root));
}

MutableArrayRef<Candidate> RuleSet::find(OperationName name) {
  auto [entry, isNew] = candidates.try_emplace(name);
  if (isNew)
    entry->second = collect(name.getStringRef());
  return entry->second;
}

std::vector<Candidate> RuleSet::collect(StringRef opName) const {
  auto applies = [&](StringRef root) { return root.empty() || root == opName; };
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
  uint8_t wanted = hashRoot(opName);
  const uint8_t *hash = rootHashes.data();
  for (const RuleUse &use : files) {
    for (const PatternRule &rule : use.file->rules)
      if (uint8_t own = *hash++;
          (own == wanted || own == 0) && applies(rule.root))
        add(Candidate(rule, use, book));
    if (hasJoined && &use == files.begin())
      numJoined = found.size();
  }
  for (const NativeRule *rule : natives)
    if (applies(rule->root))
      add(Candidate(*rule));
  return found;
}
