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
  FiringCounts firings;
};

/// Each job has a context of its own, so its result depends on no other job.
LogicalResult runJob(Job &job, const Session &session, raw_ostream &messages);

} // namespace mlir::dxil

#endif // DXIL_TOOLS_DXIL_OPT_JOB_H
