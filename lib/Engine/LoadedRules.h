// PDLL rules that are given at run time.

#ifndef DXIL_LIB_ENGINE_LOADEDRULES_H
#define DXIL_LIB_ENGINE_LOADEDRULES_H

#include "lib/Engine/RuleBook.h"
#include "llvm/Support/StringSaver.h"

namespace mlir::dxil {

/// MLIR ships no library that reads PDLL, only this program.
struct PdllCompiler {
  std::string program;
  std::vector<std::string> includeDirs;
};

/// They form a stage of their own, or join one. The rules belong to no context,
/// so threads share it.
class LoadedRules {
public:
  LoadedRules(StringLiteral name, StringLiteral pass);
  LoadedRules(const LoadedRules &) = delete;
  LoadedRules &operator=(const LoadedRules &) = delete;

  /// Adds the rules of a .pdll file, which may use the ops and the natives of
  /// `book`. Faults are printed to `errors`.
  LogicalResult load(StringRef path, const PdllCompiler &compiler,
                     const RuleBook &book, raw_ostream &errors);

  const Stage &getStage() const { return stage; }
  const RuleFile &getFile() const { return file; }

private:
  llvm::BumpPtrAllocator allocator;
  llvm::StringSaver strings{allocator};
  std::vector<PatternRule> rules;
  RuleFile file;
  Stage stage;
};

} // namespace mlir::dxil

#endif // DXIL_LIB_ENGINE_LOADEDRULES_H
