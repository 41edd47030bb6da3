#include "lib/Translate/Reading/Probe.h"

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/Errno.h"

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

FailureOr<std::string> dxil::probe(function_ref<std::string()> read,
                                   size_t inputBytes) {
  constexpr size_t kSharedBytes = 4096;
  void *shared = mmap(nullptr, kSharedBytes, PROT_READ | PROT_WRITE,
                      MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (shared == MAP_FAILED)
    return std::string();
  llvm::scope_exit unmap([&] { munmap(shared, kSharedBytes); });
  auto *complaint = static_cast<char *>(shared);

  pid_t child = fork();
  if (child == 0) {
    confine(inputBytes);
    read().copy(complaint, kSharedBytes);
    _exit(0);
  }
  int status = 0;
  if (child < 0 ||
      llvm::sys::RetryAfterSignal(-1, waitpid, child, &status, 0) < 0)
    return std::string();
  // An idle child waits for a lock that another thread held at the fork.
  bool wasIdle = WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM;
  if (status != 0 && !wasIdle)
    return failure();
  return std::string(complaint,
                     std::find(complaint, complaint + kSharedBytes, 0));
}
