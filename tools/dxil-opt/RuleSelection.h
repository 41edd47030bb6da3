// Which rules and stages the command line asks for.

#ifndef DXIL_TOOLS_DXIL_OPT_RULESELECTION_H
#define DXIL_TOOLS_DXIL_OPT_RULESELECTION_H

#include "lib/Compiler/UserRules.h"
#include "tools/dxil-opt/Options.h"

namespace mlir::dxil {

class RuleSelection {
public:
  /// Prints what is wrong, if anything is.
  LogicalResult select(const CommandLine &options);

  /// The user's rules and the built-in ones, selected or not.
  std::vector<ListedRule> listAll() const { return listRules(allStages); }

  /// The stages to run before any passes that the command line names.
  ArrayRef<const Stage *> getStages() const { return stages; }
  const RunOptions &getRunOptions() const { return runOptions; }

private:
  /// The rules that `name` stands for, by the names that choose just them.
  llvm::Expected<std::vector<ListedRule>>
  expand(StringRef name, llvm::StringSet<> &names) const;
  llvm::Error filterRules(const CommandLine &options);

  UserRules userRules;
  /// The user's stages, then the built-in ones.
  std::vector<Stage> allStages;
  std::vector<const Stage *> stages;
  RunOptions runOptions;
};

} // namespace mlir::dxil

#endif // DXIL_TOOLS_DXIL_OPT_RULESELECTION_H
