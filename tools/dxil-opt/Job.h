// The work on one input file.

#ifndef DXIL_TOOLS_DXIL_OPT_JOB_H
#define DXIL_TOOLS_DXIL_OPT_JOB_H

#include "lib/Engine/FiringLog.h"
#include "tools/dxil-opt/RuleSelection.h"

namespace mlir::dxil {

/// What all the jobs of a run share, and only read.
struct Session {
  const CommandLine &options;
  const DialectRegistry &registry;
  const RuleSelection &rules;
  OutputFormat format;
};

struct Job {
  std::string input;
  std::string output;
  /// Where the JSON of --print-bindings goes; empty for nowhere.
  std::string bindings;
  FiringCounts firings;
};

/// Runs one job after another. No result depends on an earlier job.
class Worker {
public:
  explicit Worker(const Session &session) : session(session) {}

  LogicalResult run(Job &job, raw_ostream &messages);

private:
  const Session &session;
  /// Serves several jobs, since loading the dialects is a seventh of one.
  std::unique_ptr<MLIRContext> sharedContext;
  unsigned jobsInContext = 0;
};

} // namespace mlir::dxil

#endif // DXIL_TOOLS_DXIL_OPT_JOB_H
