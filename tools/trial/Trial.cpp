#include "tools/trial/Trial.h"

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/Errno.h"

#ifdef LLVM_ON_UNIX

#include <csignal>
#include <fcntl.h>
#include <fstream>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace mlir;

constexpr rlim_t kMebibyte = 1 << 20;

static void limit(decltype(RLIMIT_AS) resource, rlim_t amount) {
  rlimit bounds{amount, amount};
  setrlimit(resource, &bounds);
}

static void confine(size_t inputBytes) {
  int nowhere = open("/dev/null", O_WRONLY);
  dup2(nowhere, STDOUT_FILENO);
  dup2(nowhere, STDERR_FILENO);
  // LLVM's handlers would take seconds to print a stack trace.
  for (int signal :
       {SIGABRT, SIGALRM, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP, SIGXCPU})
    (void)std::signal(signal, SIG_DFL);
  limit(RLIMIT_CORE, 0);

  unsigned seconds = 3 + inputBytes / kMebibyte;
  limit(RLIMIT_CPU, seconds);
  // Long enough for a child that spins to reach its limit on a busy machine.
  alarm(20 * seconds);
  rlim_t pages = 0;
  if (std::ifstream("/proc/self/statm") >> pages)
    limit(RLIMIT_AS,
          pages * sysconf(_SC_PAGESIZE) + 512 * kMebibyte + 256 * inputBytes);
}

namespace {
/// The memory that the child shares. Its exit status would be lost if the
/// process ignores SIGCHLD.
struct Report {
  bool isComplete;
  std::array<char, 4000> complaint;
};
} // namespace

std::string dxil::tryInChild(StringRef subject, llvm::MemoryBufferRef bytes,
                             function_ref<std::string()> read) {
  constexpr unsigned kAttempts = 3;
  auto giveUp = [&](const std::string &why) {
    return subject.str() + " cannot be tried in a process of its own: " + why;
  };
  void *shared = mmap(nullptr, sizeof(Report), PROT_READ | PROT_WRITE,
                      MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (shared == MAP_FAILED)
    return giveUp(llvm::sys::StrError());
  llvm::scope_exit unmap([&] { munmap(shared, sizeof(Report)); });
  auto &report = *static_cast<Report *>(shared);

  for (unsigned attempt = 0; attempt < kAttempts; ++attempt) {
    pid_t child = fork();
    if (child < 0)
      return giveUp(llvm::sys::StrError());
    if (child == 0) {
      confine(bytes.getBufferSize());
      read().copy(report.complaint.data(), report.complaint.size() - 1);
      report.isComplete = true;
      _exit(0);
    }
    int status = 0;
    llvm::sys::RetryAfterSignal(-1, waitpid, child, &status, 0);
    if (report.isComplete)
      return report.complaint.data();
    // An idle child waits for a lock that another thread held at the fork.
    if (!WIFSIGNALED(status) || WTERMSIG(status) != SIGALRM)
      return subject.str() + " is corrupt";
  }
  return giveUp("the process does not end");
}

#else

std::string mlir::dxil::tryInChild(StringRef, llvm::MemoryBufferRef,
                                   function_ref<std::string()>) {
  return "";
}

#endif // LLVM_ON_UNIX
