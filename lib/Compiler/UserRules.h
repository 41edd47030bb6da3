// The rules of --rules, which run before the built-in stages.

#ifndef DXIL_LIB_COMPILER_USERRULES_H
#define DXIL_LIB_COMPILER_USERRULES_H

#include "lib/Engine/LoadedRules.h"

namespace mlir::dxil {

class UserRules {
public:
  /// Adds the rules of a .pdll file. What it includes is sought beside it, in
  /// `includeDirs`, and among the .td and .pdll files of this package and MLIR.
  LogicalResult load(StringRef path, ArrayRef<std::string> includeDirs,
                     raw_ostream &errors);

  const Stage &getStage() const { return rules.getStage(); }

private:
  LoadedRules rules{"user", "dxil-user-rules"};
};

} // namespace mlir::dxil

#endif // DXIL_LIB_COMPILER_USERRULES_H
