// The rules of --rules, which run before the built-in stages, and those of
// --rules-at, which join one.

#ifndef DXIL_LIB_COMPILER_USERRULES_H
#define DXIL_LIB_COMPILER_USERRULES_H

#include "lib/Engine/LoadedRules.h"

#include <map>

namespace mlir::dxil {

class UserRules {
public:
  /// Adds the rules of a .pdll file. What it includes is sought beside it, in
  /// `includeDirs`, and among the .td and .pdll files of this package and MLIR.
  LogicalResult load(StringRef path, ArrayRef<std::string> includeDirs,
                     raw_ostream &errors);
  /// The same for `STAGE:FILE.pdll`.
  LogicalResult loadAt(StringRef stageAndPath,
                       ArrayRef<std::string> includeDirs, raw_ostream &errors);

  const Stage &getStage() const { return rules.getStage(); }
  /// The rules that join a stage, by its name. Each is a stage of that name
  /// too.
  const std::map<StringRef, LoadedRules> &getJoined() const { return joined; }

private:
  LoadedRules rules{"user", "dxil-user-rules"};
  std::map<StringRef, LoadedRules> joined;
};

} // namespace mlir::dxil

#endif // DXIL_LIB_COMPILER_USERRULES_H
