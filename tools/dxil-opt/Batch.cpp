#include "tools/dxil-opt/Batch.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/ThreadPool.h"

using namespace mlir;
using namespace mlir::dxil;

FailureOr<std::vector<Job>> dxil::planJobs(const Session &session) {
  const CommandLine &options = session.options;
  auto refuse = [](const Twine &text) {
    return reportError(llvm::errs(), text);
  };
  if (options.outputDir.empty()) {
    if (options.inputs.size() > 1)
      return refuse("several inputs need --output-dir");
    return std::vector<Job>{
        {options.inputs.empty() ? "-" : options.inputs[0], options.output}};
  }
  if (options.output.getNumOccurrences())
    return refuse("-o and --output-dir exclude each other");
  if (options.inputs.empty() || llvm::is_contained(options.inputs, "-"))
    return refuse("--output-dir needs input files to name its outputs after");

  std::vector<Job> jobs;
  llvm::StringMap<StringRef> writers;
  for (const std::string &input : options.inputs) {
    SmallString<256> output(options.outputDir);
    llvm::sys::path::append(output, llvm::sys::path::stem(input) +
                                        getExtension(session.format));
    if (auto [writer, isNew] = writers.try_emplace(output, input); !isNew)
      return refuse("'" + writer->second + "' and '" + input +
                    "' would both be written to '" + output + "'");
    if (llvm::sys::fs::equivalent(input, output))
      return refuse("'" + input + "' would be overwritten by its own output");
    jobs.push_back({input, output.str().str()});
  }
  if (std::error_code error =
          llvm::sys::fs::create_directories(options.outputDir))
    return refuse("cannot create '" + options.outputDir +
                  "': " + error.message());
  return jobs;
}

namespace {

struct Outcome {
  bool succeeded;
  std::string messages;
};

} // namespace

static Outcome runQuietly(Job &job, const Session &session) {
  std::string messages;
  llvm::raw_string_ostream os(messages);
  bool result = succeeded(runJob(job, session, os));
  return {result, std::move(messages)};
}

LogicalResult dxil::runJobs(MutableArrayRef<Job> jobs, const Session &session) {
  raw_ostream &errs = llvm::errs();
  if (jobs.size() == 1)
    return runJob(jobs.front(), session, errs);

  llvm::DefaultThreadPool pool(
      llvm::hardware_concurrency(session.options.jobs));
  std::vector<std::shared_future<Outcome>> outcomes;
  for (Job &job : jobs)
    outcomes.push_back(pool.async([&] { return runQuietly(job, session); }));

  size_t failures = 0;
  bool showProgress = errs.is_displayed();
  for (auto [index, future] : llvm::enumerate(outcomes)) {
    if (showProgress)
      errs << '[' << index + 1 << '/' << jobs.size() << "] "
           << llvm::sys::path::filename(jobs[index].input);
    const Outcome &outcome = future.get();
    errs << (showProgress ? "\r\x1b[K" : "") << outcome.messages;
    failures += !outcome.succeeded;
  }
  if (failures == 0)
    return success();
  return reportError(errs, Twine(failures) + " of " + Twine(jobs.size()) +
                               " inputs failed");
}
