// The work on one input file.

#ifndef DXIL_TOOLS_DXIL_OPT_JOB_H
#define DXIL_TOOLS_DXIL_OPT_JOB_H

#include "lib/Engine/FiringLog.h"
#include "tools/dxil-opt/Options.h"

namespace mlir::dxil {

/// What all the jobs of a run share, and only read.
struct Session {
  const CommandLine &options;
  const DialectRegistry &registry;
  OutputFormat format = OutputFormat::Mlir;
  RunOptions runOptions;
  /// The stages to run before the passes on the command line.
  std::vector<const Stage *> stages;
};

struct Job {
  std::string input;
  std::string output;
  FiringCounts firings;
};

/// Each job has a context of its own, so its result depends on no other job.
LogicalResult runJob(Job &job, const Session &session, raw_ostream &messages);

/// Prints an error that has no place in an input.
LogicalResult reportError(raw_ostream &messages, const Twine &text);
LogicalResult reportError(raw_ostream &messages, llvm::Error error);

} // namespace mlir::dxil

#endif // DXIL_TOOLS_DXIL_OPT_JOB_H
