// Many inputs in one call.

#ifndef DXIL_TOOLS_DXIL_OPT_BATCH_H
#define DXIL_TOOLS_DXIL_OPT_BATCH_H

#include "lib/Compiler/Job.h"
#include "tools/dxil-opt/Options.h"

namespace mlir::dxil {

/// The files of one input.
struct Job {
  std::string input;
  std::string output;
  /// Where the JSON of --print-bindings goes; empty for nowhere.
  std::string bindings;
  FiringCounts firings;
};

/// A job for each input, with its output's name.
FailureOr<std::vector<Job>> planJobs(const CommandLine &options);

/// Runs every job, whichever fail. Messages come in the order of the inputs.
LogicalResult runJobs(MutableArrayRef<Job> jobs, const Session &session,
                      unsigned threads);

} // namespace mlir::dxil

#endif // DXIL_TOOLS_DXIL_OPT_BATCH_H
