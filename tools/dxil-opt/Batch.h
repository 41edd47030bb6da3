// Many inputs in one call.

#ifndef DXIL_TOOLS_DXIL_OPT_BATCH_H
#define DXIL_TOOLS_DXIL_OPT_BATCH_H

#include "tools/dxil-opt/Job.h"

namespace mlir::dxil {

/// A job for each input, with its output's name.
FailureOr<std::vector<Job>> planJobs(const Session &session);

/// Runs every job, whichever fail. Messages come in the order of the inputs.
LogicalResult runJobs(MutableArrayRef<Job> jobs, const Session &session);

} // namespace mlir::dxil

#endif // DXIL_TOOLS_DXIL_OPT_BATCH_H
