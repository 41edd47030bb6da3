#include "tools/c-interface/c.h"

#include "lib/Compiler/CommandLine.h"
#include "lib/Compiler/Job.h"
#include "tools/c-interface/Arguments.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/thread.h"

#include <csetjmp>
#include <mutex>

#if __has_include(<dlfcn.h>)
#include <dlfcn.h>
#endif

using namespace mlir;
using namespace mlir::dxil;

struct MlirDxilResult {
  std::string output;
  std::string diagnostics;
};

/// The prelude of rule files lies beside this library, not beside the program.
static void addPrelude([[maybe_unused]] Settings &settings) {
#if __has_include(<dlfcn.h>)
  Dl_info library;
  SmallString<256> path;
  if (!dladdr(reinterpret_cast<void *>(&addPrelude), &library) ||
      llvm::sys::fs::real_path(library.dli_fname, path))
    return;
  using llvm::sys::path::parent_path;
  std::string ours =
      (parent_path(parent_path(path)) + "/include/mlir-dxil").str();
  llvm::append_values(settings.includeDirs, ours, ours + "/patterns");
#endif
}

static LogicalResult compile(StringRef input, ArrayRef<const char *> arguments,
                             std::string &output, raw_ostream &messages) {
  Settings settings;
  if (failed(reportError(messages, parseArguments(arguments, settings))))
    return failure();
  if (!settings.ruleFiles.empty() || !settings.joiningRuleFiles.empty())
    addPrelude(settings);
  JobResult result;
  LogicalResult outcome =
      runJob(llvm::MemoryBuffer::getMemBufferCopy(input, "<input>"), settings,
             result, messages);
  if (settings.ruleStats)
    printFiringCounts(result.firings, messages);
  if (failed(outcome))
    return failure();
  if (settings.debugFile &&
      failed(
          reportError(messages, writeFile(result.debugPath, result.debugFile))))
    return failure();
  // The output stands for the tool's standard output.
  StringRef bindings =
      settings.printBindings ? *settings.printBindings : StringRef();
  if (!bindings.empty() && bindings != "-" &&
      failed(reportError(messages, writeFile(bindings, result.bindings))))
    return failure();
  bool takesOutput =
      settings.printBindings && (bindings.empty() || bindings == "-");
  output = std::move(takesOutput ? result.bindings : result.output);
  return success();
}

namespace {
/// Where a thread goes when LLVM would end the process. What the call had
/// allocated is lost.
struct Escape {
  std::jmp_buf place;
  std::string *diagnostics;
};
} // namespace

static thread_local Escape *escape = nullptr;

static void leaveCall(void *, const char *reason, bool) {
  if (!escape)
    return;
  *escape->diagnostics += "error: " + std::string(reason) + "\n";
  std::longjmp(escape->place, 1);
}

static void compileOrEscape(StringRef input, ArrayRef<const char *> arguments,
                            MlirDxilResult &result) {
  // The handlers are those of this library's own LLVM.
  static std::once_flag installed;
  std::call_once(installed, [] {
    llvm::install_fatal_error_handler(leaveCall);
    llvm::install_bad_alloc_error_handler(leaveCall);
  });
  Escape own{{}, &result.diagnostics};
  llvm::raw_string_ostream messages(result.diagnostics);
  escape = &own;
  if (setjmp(own.place) == 0)
    (void)compile(input, arguments, result.output, messages);
  escape = nullptr;
}

MlirDxilResult *mlirDxilCompile(const void *input, size_t size,
                                const char *const *arguments, size_t count) {
  // The limits on an input's nesting are made for a main thread's stack, and a
  // caller's thread or fiber may have far less.
  constexpr unsigned kStackBytes = 16 << 20;
  auto *result = new MlirDxilResult;
  if ((!input && size > 0) || (!arguments && count > 0)) {
    result->diagnostics = "error: the input or the list of arguments is null\n";
    return result;
  }
  llvm::thread(std::optional(kStackBytes), [&] {
    compileOrEscape({static_cast<const char *>(input), size},
                    {arguments, count}, *result);
  }).join();
  return result;
}

const void *mlirDxilGetOutput(const MlirDxilResult *result, size_t *size) {
  if (size)
    *size = result ? result->output.size() : 0;
  return result ? result->output.data() : nullptr;
}

const char *mlirDxilGetDiagnostics(const MlirDxilResult *result) {
  return result ? result->diagnostics.c_str() : "";
}

void mlirDxilRelease(MlirDxilResult *result) { delete result; }
