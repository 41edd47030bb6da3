// The work on one input, from its bytes to those of its outputs.

#ifndef DXIL_LIB_COMPILER_JOB_H
#define DXIL_LIB_COMPILER_JOB_H

#include "lib/Compiler/Workshop.h"
#include "lib/Engine/FiringLog.h"
#include "llvm/Support/MemoryBuffer.h"

namespace mlir::dxil {

struct JobResult {
  std::string output;
  /// The JSON of --print-bindings.
  std::string bindings;
  /// What --debug-file asks for, and the path that it should have.
  std::string debugFile;
  std::string debugPath;
  /// These are counted after a failure too.
  FiringCounts firings;
};

/// Runs one job after another. No result depends on an earlier job.
class Worker {
public:
  explicit Worker(const Session &session) : session(session) {}

  LogicalResult run(std::unique_ptr<llvm::MemoryBuffer> input,
                    JobResult &result, raw_ostream &messages);

private:
  const Session &session;
  Workshop workshop;
};

/// A session of one job.
LogicalResult runJob(std::unique_ptr<llvm::MemoryBuffer> input,
                     const Settings &options, JobResult &result,
                     raw_ostream &messages);

} // namespace mlir::dxil

#endif // DXIL_LIB_COMPILER_JOB_H
