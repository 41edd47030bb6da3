// Brings LLVM IR, and modules in the llvm dialect, to the form that the stages
// start from. Errors are reported as diagnostics.

#ifndef DXIL_LIB_TRANSLATE_IMPORT_H
#define DXIL_LIB_TRANSLATE_IMPORT_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"
#include "llvm/Support/MemoryBufferRef.h"

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace llvm {
class Module;
class SourceMgr;
} // namespace llvm

namespace mlir::dxil {

/// Which function is the shader. A plain one needs its semantics.
struct EntryOptions {
  bool isEmpty() const {
    return name.empty() && inputs.empty() && outputs.empty() &&
           !earlyDepthStencil;
  }

  std::string name;
  /// Such as "SV_Position, nointerpolation uint MATERIAL".
  std::string inputs;
  std::string outputs;
  bool earlyDepthStencil = false;
};

/// Which GPU kernel becomes the compute shader, and the sizes that it leaves to
/// the host.
struct KernelOptions {
  bool isEmpty() const {
    return name.empty() && groupSize.empty() && localSizes.empty() &&
           sharedSize == 0 && waveSize == 0;
  }

  std::string name;
  /// Such as "8,8,1".
  std::string groupSize;
  /// For each argument in local memory: its index and its bytes, as "2:1024".
  std::vector<std::string> localSizes;
  /// The bytes of `extern __shared__` memory.
  unsigned sharedSize = 0;
  unsigned waveSize = 0;
};

/// Runs `read` where the crash that corrupt `bytes` can cause does no harm,
/// such as in another process. Returns the complaint of `read`, or one of its
/// own about `subject`, such as "the bitcode". Empty if there is none.
using ReadingTrial =
    std::function<std::string(StringRef subject, llvm::MemoryBufferRef bytes,
                              function_ref<std::string()> read)>;

struct ImportOptions {
  /// Such as "cs_6_2" or "lib_6_3". If empty, the triple gives the target.
  std::string profile;
  bool enable16BitTypes = false;
  /// Such as "1.8". If empty, `dx.valver` or else the shader model gives it.
  std::string validatorVersion;
  /// Demands a target, inlines every call, promotes allocas, and refuses what
  /// no shader can do. Off for a pass that runs alone.
  bool normalize = true;
  /// Keeps nothing of the debug information but source positions for errors.
  bool stripDebugInfo = false;
  /// Off, the instructions of LLVM IR lose their names and positions, which
  /// saves much time.
  bool locateInstructions = true;
  /// Has no effect: a library must not fork. Give a `trial` instead.
  bool probeBinaries = false;
  /// Runs LLVM's verifier once more, on what normalization leaves.
  bool verifyNormalized = false;
  /// Lets calls of undefined functions through, for a user's rules to lower.
  bool keepUndefinedCalls = false;
  EntryOptions entry;
  KernelOptions kernel;
  /// The files that supply undefined functions, in order.
  std::vector<std::string> libraries;
  /// Keeps the source positions of the debug information, but no variables.
  bool stripVariables = false;
  /// Without one, binary inputs and libraries are trusted.
  ReadingTrial trial;
  /// Ends the name of each struct of LLVM IR, such as ".7". It keeps them apart
  /// from those that other modules have left in the context.
  std::string structSuffix;
};

/// Registers the dialects that import creates ops of, with their import hooks,
/// and the export hooks that `normalizeModule` needs.
void registerImport(DialectRegistry &registry);

/// Reads the main buffer, which is LLVM IR or MLIR, as text or in binary, or a
/// container. DXIL gives `dxil` ops. Text that is not plain UTF-8 is decoded in
/// `sources`, for diagnostics to quote.
OwningOpRef<ModuleOp> importFile(llvm::SourceMgr &sources, MLIRContext *context,
                                 const ImportOptions &options);

OwningOpRef<ModuleOp> importModule(std::unique_ptr<llvm::Module> module,
                                   MLIRContext *context,
                                   const ImportOptions &options);

/// Normalizes a module in the llvm dialect, by export and import. Does nothing
/// to one that is normalized already or made of dxil ops.
LogicalResult normalizeModule(ModuleOp module, const ImportOptions &options);

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_IMPORT_H
