// mlir-dxil in one call. Other projects include this as <mlir-dxil/Compiler.h>.

#ifndef DXIL_LIB_COMPILER_COMPILER_H
#define DXIL_LIB_COMPILER_COMPILER_H

#include <cstdint>
#include <string>
#include <vector>

namespace llvm {
class Module;
} // namespace llvm

namespace mlir::dxil {

struct CompileOptions {
  /// Such as "cs_6_2" or "lib_6_3". If empty, the triple gives the target.
  std::string profile;
  bool enable16BitTypes = false;
  /// Such as "1.8". If empty, the module gives it.
  std::string validatorVersion;
  /// The function that is the shader, if the module does not say.
  std::string entry;
  /// The semantics of a plain function's parameters and of its result, such as
  /// "SV_Position, TEXCOORD0".
  std::string inputs;
  std::string outputs;
  bool earlyDepthStencil = false;
  /// The GPU kernel that is the shader, if the module has several or marks
  /// none.
  std::string kernel;
  /// Such as "8,8,1", if the kernel does not say.
  std::string groupSize;
  /// For each argument in local memory: its index and its bytes, as "2:1024".
  std::vector<std::string> localSizes;
  /// The bytes of `extern __shared__` memory.
  unsigned sharedSize = 0;
  unsigned waveSize = 0;
  /// The paths of libraries that supply undefined functions.
  std::vector<std::string> libraries;
  bool stripReflection = false;
  bool embedDebug = false;
  /// Unless empty, asks for a file of debug information, which a debugger will
  /// seek by this name.
  std::string debugName;
};

struct CompileResult {
  /// A signed DXIL container, or nothing after an error.
  std::vector<uint8_t> container;
  /// Errors, warnings and notes, as a compiler prints them.
  std::string diagnostics;
  /// What the host must bind, as the JSON of `--print-bindings`.
  std::string bindings;
  /// What the caller should store under `debugName`.
  std::vector<uint8_t> debugFile;

  bool succeeded() const { return !container.empty(); }
};

/// Legalizes `module`, which is only read. This prints nothing, never exits,
/// and may be called from several threads at once.
CompileResult compile(const llvm::Module &module,
                      const CompileOptions &options = {});

} // namespace mlir::dxil

#endif // DXIL_LIB_COMPILER_COMPILER_H
