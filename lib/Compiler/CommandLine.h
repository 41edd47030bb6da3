// What the command lines of the tools have in common.

#ifndef DXIL_LIB_COMPILER_COMMANDLINE_H
#define DXIL_LIB_COMPILER_COMMANDLINE_H

#include "lib/Translate/Import.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"

namespace mlir::dxil {

namespace cl = llvm::cl;

struct TargetFlags {
  ImportOptions getImportOptions() const {
    return {.profile = profile,
            .enable16BitTypes = enable16BitTypes,
            .validatorVersion = validatorVersion,
            .probeBinaries = true,
            .entry = {entry, inputs, outputs, earlyDepthStencil},
            .kernel = {kernel,
                       groupSize,
                       {localSizes.begin(), localSizes.end()},
                       sharedSize,
                       waveSize},
            .libraries = {libraries.begin(), libraries.end()}};
  }

  cl::OptionCategory category{"Target"};
  cl::opt<std::string> profile{
      "profile", cl::value_desc("name"),
      cl::desc("Such as cs_6_2 or lib_6_3 (default: from the triple)"),
      cl::cat(category)};
  cl::opt<bool> enable16BitTypes{
      "enable-16bit-types", cl::desc("Keep i16 and half"), cl::cat(category)};
  cl::opt<std::string> validatorVersion{
      "validator-version", cl::value_desc("1.n"),
      cl::desc("Write for this version of the validator"), cl::cat(category)};
  cl::opt<std::string> entry{"entry", cl::value_desc("name"),
                             cl::desc("The function that is the shader"),
                             cl::cat(category)};
  cl::opt<std::string> inputs{
      "inputs", cl::value_desc("semantics"),
      cl::desc("Of its parameters, such as 'SV_Position, TEXCOORD0'"),
      cl::cat(category)};
  cl::opt<std::string> outputs{"outputs", cl::value_desc("semantics"),
                               cl::desc("Of its result, such as SV_Target0"),
                               cl::cat(category)};
  cl::opt<bool> earlyDepthStencil{
      "early-depth-stencil",
      cl::desc("Test depth and stencil before the pixel shader runs"),
      cl::cat(category)};
  cl::opt<std::string> kernel{
      "kernel", cl::value_desc("name"),
      cl::desc("The OpenCL, CUDA, Rust or MLIR kernel that is the shader"),
      cl::cat(category)};
  cl::opt<std::string> groupSize{"group-size", cl::value_desc("x,y,z"),
                                 cl::desc("The threads of a kernel's group"),
                                 cl::cat(category)};
  cl::list<std::string> localSizes{
      "local-size", cl::value_desc("argument:bytes"), cl::CommaSeparated,
      cl::desc("The memory that a kernel's 'local' argument points to"),
      cl::cat(category)};
  cl::opt<unsigned> sharedSize{
      "shared-size", cl::value_desc("bytes"),
      cl::desc("A kernel's 'extern __shared__' memory"), cl::cat(category)};
  cl::opt<unsigned> waveSize{"wave-size", cl::value_desc("lanes"),
                             cl::desc("The size of wave that a kernel needs"),
                             cl::cat(category)};
  cl::list<std::string> libraries{
      "link", cl::value_desc("file.bc"),
      cl::desc("Take undefined functions from a library, such as libclc"),
      cl::cat(category)};
};

const char *getVersion();

/// Sets up --version and the report of a crash, and leaves the options that are
/// in none of the `shown` categories to --help-hidden.
void describeTool(StringRef tool, ArrayRef<const cl::OptionCategory *> shown);

/// `-` is standard input.
llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>> readFile(StringRef path);

/// Prints an error that has no place in an input.
LogicalResult reportError(raw_ostream &messages, const Twine &text);
LogicalResult reportError(raw_ostream &messages, llvm::Error error);

} // namespace mlir::dxil

#endif // DXIL_LIB_COMPILER_COMMANDLINE_H
