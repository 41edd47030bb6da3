// What dxil-opt's flags ask of a compilation, as plain values.

#ifndef DXIL_LIB_COMPILER_SETTINGS_H
#define DXIL_LIB_COMPILER_SETTINGS_H

#include "lib/Compiler/Output.h"
#include "lib/Translate/Import.h"
#include "mlir/Pass/PassManager.h"

#include <variant>

namespace mlir {
class DefaultTimingManager;
} // namespace mlir

namespace mlir::dxil {

struct Settings {
  /// Sets `format`, from the flags or else from the extension of `outputPath`.
  /// Fails for flags that contradict each other.
  llvm::Error chooseFormat(StringRef outputPath, OutputFormat fallback);
  bool wantsDebugInfo() const { return embedDebug || debugFile; }
  /// Whether at most the built-in stages run, and nothing is wanted of them but
  /// a container without debug information, and diagnostics.
  bool isPlainCompilation() const;

  bool legalize = false;
  ImportOptions target;
  std::optional<std::string> emit;
  bool emitBytecode = false;
  OutputFormat format = OutputFormat::Mlir;
  /// A file, or an empty name for the default.
  std::optional<std::string> printBindings;
  bool stripReflection = false;
  bool embedDebug = false;
  /// A file, or a folder if it ends in a separator.
  std::optional<std::string> debugFile;

  std::vector<std::string> ruleFiles;
  std::vector<std::string> joiningRuleFiles;
  std::vector<std::string> includeDirs;
  std::vector<std::string> disabledRules;
  std::string onlyRule;
  bool traceRules = false;
  bool ruleStats = false;

  bool splitInputFile = false;
  bool verifyDiagnostics = false;
  std::optional<bool> verifyEach;
  bool allowUnregisteredDialects = false;
  std::string recordDir;

  /// Adds the passes that follow the stages. Null if there are none.
  std::function<LogicalResult(OpPassManager &, raw_ostream &errors)> addPasses;
  /// These two apply MLIR's own flags, which only a tool has.
  LogicalResult (*configurePasses)(PassManager &) = nullptr;
  void (*configureTimers)(DefaultTimingManager &) = nullptr;
  /// Whether those flags print the IR or statistics.
  bool isWatched = false;
};

/// A flag and where its value goes, for the tools and the C interface alike.
struct Flag {
  enum Form : uint8_t {
    Plain,
    /// Its values may be joined by commas.
    CommaSeparated,
    /// Its value may follow the name directly, as in `-Ifolder`.
    Prefix,
    /// It has a value only after `=`.
    ValueOptional,
    Hidden,
  };

  StringLiteral name;
  std::variant<bool *, std::optional<bool> *, unsigned *, std::string *,
               std::optional<std::string> *, std::vector<std::string> *>
      place;
  StringLiteral valueName;
  StringLiteral help;
  Form form = Plain;
};

std::vector<Flag> getTargetFlags(ImportOptions &options);
std::vector<Flag> getOutputFlags(Settings &settings);
std::vector<Flag> getRuleFlags(Settings &settings);
std::vector<Flag> getTestingFlags(Settings &settings);

} // namespace mlir::dxil

#endif // DXIL_LIB_COMPILER_SETTINGS_H
