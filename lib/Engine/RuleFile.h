// The table that the build generates from a file in patterns/.

#ifndef DXIL_LIB_ENGINE_RULEFILE_H
#define DXIL_LIB_ENGINE_RULEFILE_H

#include "lib/Engine/Rule.h"

namespace mlir::dxil {

enum class Language : uint8_t { Drr, Pdll, Cpp };

/// What any rule or step is known by.
struct RuleInfo {
  StringRef name;
  Language language;
  StringRef file;
  unsigned line;
  /// Another name that chooses it, with the others that have this alias.
  StringRef alias;
};

/// A DRR or PDLL rule. The pattern itself is made only when an op needs it.
struct PatternRule {
  RuleInfo info;
  /// The name of the op that it rewrites, or empty for any op.
  StringRef root;
  /// Of the rules for one op, those with a higher benefit are tried first.
  unsigned benefit;
  /// Adds the pattern. A rule loaded at run time has `pdlSource` instead.
  void (*populate)(RewritePatternSet &patterns);
  /// What `GuardInfo::getKey` gives for each of its guards, between tabs.
  StringRef guards;
  StringRef pdlSource;
};

struct RuleFile {
  ArrayRef<PatternRule> rules;
};

template <typename Pattern>
void addPattern(RewritePatternSet &patterns) {
  patterns.add<Pattern>(patterns.getContext());
}

} // namespace mlir::dxil

#endif // DXIL_LIB_ENGINE_RULEFILE_H
