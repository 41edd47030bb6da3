#include "tools/dxil-opt/Batch.h"

#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/ThreadPool.h"

#include <atomic>
#include <mutex>

using namespace mlir;
using namespace mlir::dxil;

FailureOr<std::vector<Job>> dxil::planJobs(const CommandLine &options) {
  const Settings &settings = options.settings;
  auto refuse = [](const Twine &text) {
    return reportError(llvm::errs(), text);
  };
  bool printsBindings = settings.printBindings.has_value();
  std::string debugFile = settings.debugFile.value_or("");
  if (options.outputDir.empty()) {
    if (options.inputs.size() > 1)
      return refuse("several inputs need --output-dir");
    Job job{options.inputs.empty() ? "-" : options.inputs[0], options.output,
            settings.printBindings.value_or("")};
    if (job.bindings.empty() && printsBindings)
      job.bindings = "-";
    for (const std::string &other : {job.input, job.output})
      if (isSameFile(job.bindings, other))
        return refuse("--print-bindings would overwrite '" + other + "'");
    for (const std::string &other : {job.input, job.output})
      if (isSameFile(debugFile, other))
        return refuse("--debug-file would overwrite '" + other + "'");
    return std::vector<Job>{job};
  }
  if (!debugFile.empty() && !llvm::sys::path::is_separator(debugFile.back()))
    return refuse(
        "with --output-dir, --debug-file takes a folder, which ends in '/'");
  if (!settings.printBindings.value_or("").empty())
    return refuse("with --output-dir, --print-bindings names its own files");
  if (options.output.getNumOccurrences())
    return refuse("-o and --output-dir exclude each other");
  if (options.inputs.empty() || llvm::is_contained(options.inputs, "-"))
    return refuse("--output-dir needs input files to name its outputs after");

  std::vector<Job> jobs;
  llvm::StringMap<StringRef> writers;
  for (const std::string &input : options.inputs) {
    SmallString<256> output(options.outputDir);
    llvm::sys::path::append(output, llvm::sys::path::stem(input) +
                                        getExtension(settings.format));
    if (auto [writer, isNew] = writers.try_emplace(output, input); !isNew)
      return refuse("'" + writer->second + "' and '" + input +
                    "' would both be written to '" + output + "'");
    if (llvm::sys::fs::equivalent(input, output))
      return refuse("'" + input + "' would be overwritten by its own output");
    jobs.push_back({input, output.str().str()});
    llvm::sys::path::replace_extension(output, ".json");
    if (printsBindings)
      jobs.back().bindings = output.str();
  }
  if (std::error_code error =
          llvm::sys::fs::create_directories(options.outputDir))
    return refuse("cannot create '" + options.outputDir +
                  "': " + error.message());
  return jobs;
}

namespace {

/// Prints the messages of jobs in the order of the inputs, for any thread.
class Reporter {
public:
  explicit Reporter(ArrayRef<Job> jobs) : jobs(jobs), waiting(jobs.size()) {
    showProgress();
  }

  void report(size_t index, std::string messages) {
    std::scoped_lock lock(mutex);
    waiting[index] = std::move(messages);
    while (next < jobs.size() && waiting[next]) {
      llvm::errs() << (isOnTerminal ? "\r\x1b[K" : "")
                   << std::exchange(waiting[next++], std::nullopt).value_or("");
      showProgress();
    }
  }

private:
  void showProgress() const {
    if (isOnTerminal && next < jobs.size())
      llvm::errs() << '[' << next + 1 << '/' << jobs.size() << "] "
                   << llvm::sys::path::filename(jobs[next].input);
  }

  ArrayRef<Job> jobs;
  const bool isOnTerminal = llvm::errs().is_displayed();
  std::mutex mutex;
  std::vector<std::optional<std::string>> waiting;
  size_t next = 0;
};

} // namespace

/// The debug file comes first, so that no container names one that is missing.
static LogicalResult runOnFiles(Worker &worker, Job &job,
                                raw_ostream &messages) {
  auto file = readFile(job.input);
  if (!file)
    return reportError(messages, file.takeError());
  JobResult result;
  LogicalResult outcome = worker.run(std::move(*file), result, messages);
  job.firings = std::move(result.firings);
  auto write = [&](StringRef path, StringRef bytes) {
    return path.empty() ? success()
                        : reportError(messages, writeFile(path, bytes));
  };
  bool takesStandardOutput = job.bindings == "-" && job.output == "-";
  return failure(
      failed(outcome) || failed(write(result.debugPath, result.debugFile)) ||
      (!takesStandardOutput &&
       failed(reportError(messages, writeFile(job.output, result.output)))) ||
      failed(write(job.bindings, result.bindings)));
}

LogicalResult dxil::runJobs(MutableArrayRef<Job> jobs, const Session &session,
                            unsigned threads) {
  if (jobs.size() == 1) {
    auto worker = std::make_unique<Worker>(session);
    LogicalResult result = runOnFiles(*worker, jobs.front(), llvm::errs());
    // The end of the process frees it sooner.
    llvm::BuryPointer(std::move(worker));
    return result;
  }

  Reporter reporter(jobs);
  std::atomic<size_t> next = 0, failures = 0;
  auto work = [&] {
    Worker worker(session);
    for (size_t index = next++; index < jobs.size(); index = next++) {
      std::string messages;
      llvm::raw_string_ostream os(messages);
      failures += failed(runOnFiles(worker, jobs[index], os));
      reporter.report(index, std::move(messages));
    }
  };
  llvm::DefaultThreadPool pool(llvm::hardware_concurrency(threads));
  size_t workers = std::min<size_t>(pool.getMaxConcurrency(), jobs.size());
  for (size_t helper = 1; helper < workers; ++helper)
    pool.async(work);
  work();
  pool.wait();
  if (failures == 0)
    return success();
  return reportError(llvm::errs(), Twine(failures.load()) + " of " +
                                       Twine(jobs.size()) + " inputs failed");
}
