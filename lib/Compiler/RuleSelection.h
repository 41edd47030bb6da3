// Which rules and stages the command line asks for.

#ifndef DXIL_LIB_COMPILER_RULESELECTION_H
#define DXIL_LIB_COMPILER_RULESELECTION_H

#include "lib/Compiler/Settings.h"
#include "lib/Compiler/UserRules.h"

namespace mlir::dxil {

class RuleSelection {
public:
  LogicalResult select(const Settings &options, raw_ostream &errors);

  /// The user's rules and the built-in ones, selected or not.
  std::vector<ListedRule> listAll() { return listRules(getAllStages()); }

  /// The stages to run before any passes that the command line names.
  ArrayRef<const Stage *> getStages() const { return stages; }
  const RunOptions &getRunOptions() const { return runOptions; }

private:
  /// The user's stages, then the built-in ones.
  ArrayRef<Stage> getAllStages();
  /// The rules that `name` stands for, by the names that choose just them.
  llvm::Expected<std::vector<ListedRule>> expand(StringRef name,
                                                 llvm::StringSet<> &names);
  llvm::Error filterRules(const Settings &options);

  UserRules userRules;
  std::vector<Stage> allStages;
  std::vector<const Stage *> stages;
  RunOptions runOptions;
};

} // namespace mlir::dxil

#endif // DXIL_LIB_COMPILER_RULESELECTION_H
