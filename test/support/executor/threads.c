// Runs a shader's threads as coroutines. It resumes the thread that the standard
// input names, and writes that thread's next call to the standard output.

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ucontext.h>
#include <unistd.h>

enum { kMaxThreads = 4096, kStackBytes = 1 << 20, kSecondsForAStep = 60 };

// The ported shader defines these two. The list ends with a null address.
void host_entry(void);
extern const struct Global { void *address; uint64_t size; } host_private_globals[];

// The arguments of a call, and then its results.
uint64_t host_words[2048];

static struct Thread { ucontext_t context; char *stack, *globals; } threads[kMaxThreads], *running;
static struct { int32_t site, words; } request;
static ucontext_t scheduler;

void host_call(int32_t site, int32_t words) {
  request.site = site;
  request.words = words;
  swapcontext(&running->context, &scheduler);
}

static void runThread(void) {
  host_entry();
  host_call(-1, 0);
}

static char *saveGlobals(char *copy) {
  size_t size = 1;
  for (const struct Global *global = host_private_globals; global->address; ++global)
    size += global->size;
  char *next = copy = realloc(copy, size);
  for (const struct Global *global = host_private_globals; global->address; next += global++->size)
    memcpy(next, global->address, global->size);
  return copy;
}

static void restoreGlobals(const char *copy) {
  for (const struct Global *global = host_private_globals; global->address; copy += global++->size)
    memcpy(global->address, copy, global->size);
}

static void start(struct Thread *thread) {
  thread->stack = realloc(thread->stack, kStackBytes);
  getcontext(&thread->context);
  thread->context.uc_stack.ss_sp = thread->stack;
  thread->context.uc_stack.ss_size = kStackBytes;
  makecontext(&thread->context, runThread, 0);
}

int main(void) {
  const char *initialGlobals = saveGlobals(NULL);
  struct { int32_t thread, starts, words; } order;
  while (fread(&order, sizeof order, 1, stdin)) {
    fread(host_words, sizeof *host_words, order.words, stdin);
    running = &threads[order.thread];
    if (order.starts)
      start(running);
    restoreGlobals(order.starts ? initialGlobals : running->globals);
    alarm(kSecondsForAStep);
    swapcontext(&scheduler, &running->context);
    running->globals = saveGlobals(running->globals);
    fwrite(&request, sizeof request, 1, stdout);
    fwrite(host_words, sizeof *host_words, request.words, stdout);
    fflush(stdout);
  }
  return 0;
}
