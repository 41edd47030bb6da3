// Compiles one file from four threads with small stacks, and prints the output,
// or the diagnostics if there is none.
// usage: embed input [arguments...]

#include <mlir-dxil/c.h>

#include <pthread.h>
#include <stdio.h>
#include <string.h>

enum { kThreads = 4, kRounds = 3, kStackBytes = 1 << 17 };

static char input[1 << 22];
static size_t inputSize;
static const char *const *arguments;
static size_t argumentCount;

static void *compile(void *unused) {
  (void)unused;
  return mlirDxilCompile(input, inputSize, arguments, argumentCount);
}

static int isSame(const MlirDxilResult *first, const MlirDxilResult *second) {
  size_t size, otherSize;
  const void *bytes = mlirDxilGetOutput(first, &size);
  const void *otherBytes = mlirDxilGetOutput(second, &otherSize);
  return size == otherSize && memcmp(bytes, otherBytes, size) == 0 &&
         strcmp(mlirDxilGetDiagnostics(first),
                mlirDxilGetDiagnostics(second)) == 0;
}

int main(int argc, char **argv) {
  FILE *file = argc >= 2 ? fopen(argv[1], "rb") : NULL;
  if (!file)
    return 2;
  inputSize = fread(input, 1, sizeof input, file);
  fclose(file);
  arguments = (const char *const *)argv + 2;
  argumentCount = (size_t)argc - 2;

  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, kStackBytes);
  MlirDxilResult *first = NULL;
  for (int round = 0; round < kRounds; ++round) {
    pthread_t threads[kThreads];
    for (int index = 0; index < kThreads; ++index)
      if (pthread_create(&threads[index], &attributes, compile, NULL) != 0)
        return 2;
    for (int index = 0; index < kThreads; ++index) {
      void *result;
      pthread_join(threads[index], &result);
      if (!first)
        first = result;
      else if (isSame(first, result))
        mlirDxilRelease(result);
      else
        return 3;
    }
  }

  size_t size;
  const void *output = mlirDxilGetOutput(first, &size);
  fwrite(output, 1, size, stdout);
  if (size == 0)
    printf("%sThe call returned.\n", mlirDxilGetDiagnostics(first));
  mlirDxilRelease(first);
  return size == 0;
}
