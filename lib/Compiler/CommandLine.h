// What the command lines of the tools have in common.

#ifndef DXIL_LIB_COMPILER_COMMANDLINE_H
#define DXIL_LIB_COMPILER_COMMANDLINE_H

#include "lib/Compiler/Settings.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"

namespace mlir::dxil {

namespace cl = llvm::cl;

/// Puts flags on LLVM's command line, under one heading of --help.
class FlagGroup {
public:
  FlagGroup(StringRef heading, ArrayRef<Flag> flags);

  cl::OptionCategory category;

private:
  std::vector<std::unique_ptr<cl::Option>> options;
};

struct TargetFlags {
  explicit TargetFlags(ReadingTrial trial)
      : options{.trial = std::move(trial)} {}

  ImportOptions options;
  FlagGroup group{"Target", getTargetFlags(options)};
};

const char *getVersion();

/// Sets up --version and the report of a crash, and leaves the options that are
/// in none of the `shown` categories to --help-hidden.
void describeTool(StringRef tool, ArrayRef<const cl::OptionCategory *> shown);

/// `-` is standard input.
llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>> readFile(StringRef path);

/// Prints an error that has no place in an input.
LogicalResult reportError(raw_ostream &messages, const Twine &text);
LogicalResult reportError(raw_ostream &messages, llvm::Error error);

} // namespace mlir::dxil

#endif // DXIL_LIB_COMPILER_COMMANDLINE_H
