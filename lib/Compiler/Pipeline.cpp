#include "lib/Compiler/Pipeline.h"

#include "lib/Engine/StagePass.h"
#include "lib/Legalize/Stages.h"
#include "lib/Translate/Export/Export.h"
#include "lib/Translate/Import.h"
#include "lib/Translate/Kernel/GpuModule.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassRegistry.h"
#include "mlir/Transforms/Passes.h"

using namespace mlir;
using namespace mlir::dxil;

void dxil::registerDialects(DialectRegistry &registry) {
  registerImport(registry);
  registerExport(registry);
  requireDialects(getRuleBook(), registry);
}

void dxil::addStages(OpPassManager &pipeline) {
  for (const Stage &stage : getRuleBook().stages)
    pipeline.addPass(createStagePass(stage, getRuleBook()));
}

namespace {

struct LegalizeOptions : PassPipelineOptions<LegalizeOptions> {
  Option<std::string> profile{*this, "profile",
                              llvm::cl::desc("Such as cs_6_2 or lib_6_3")};
  Option<bool> enable16BitTypes{*this, "enable-16bit-types",
                                llvm::cl::desc("Keep i16 and half")};
  Option<std::string> validatorVersion{*this, "validator-version",
                                       llvm::cl::desc("Such as 1.8")};
  Option<std::string> entry{*this, "entry",
                            llvm::cl::desc("The function that is the shader")};
  Option<std::string> inputs{*this, "inputs",
                             llvm::cl::desc("The semantics of its parameters")};
  Option<std::string> outputs{*this, "outputs",
                              llvm::cl::desc("The semantics of its result")};
  Option<bool> earlyDepthStencil{
      *this, "early-depth-stencil",
      llvm::cl::desc("Test depth and stencil before the pixel shader runs")};
  Option<std::string> kernel{*this, "kernel",
                             llvm::cl::desc("The kernel that is the shader")};
  Option<std::string> groupSize{*this, "group-size",
                                llvm::cl::desc("Such as 8,8,1")};
  ListOption<std::string> localSizes{
      *this, "local-size",
      llvm::cl::desc("The bytes of a 'local' argument, as 2:1024")};
  Option<unsigned> sharedSize{
      *this, "shared-size",
      llvm::cl::desc("The bytes of dynamic shared memory")};
  Option<unsigned> waveSize{
      *this, "wave-size",
      llvm::cl::desc("The size of wave that the kernel needs")};
  ListOption<std::string> libraries{
      *this, "link", llvm::cl::desc("Libraries of undefined functions")};
};

/// Does for a module that is already MLIR what import does for LLVM IR.
struct NormalizePass : PassWrapper<NormalizePass, OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(NormalizePass)

  explicit NormalizePass(ImportOptions options) : options(std::move(options)) {}

  StringRef getName() const override { return "dxil-normalize"; }

  void getDependentDialects(DialectRegistry &registry) const override {
    registerDialects(registry);
    registerGpuDialects(registry);
  }

  void runOnOperation() override {
    if (failed(normalizeModule(getOperation(), options)))
      signalPassFailure();
  }

  ImportOptions options;
};

} // namespace

static void addLegalization(OpPassManager &pipeline,
                            const LegalizeOptions &options) {
  pipeline.addPass(std::make_unique<NormalizePass>(ImportOptions{
      .profile = options.profile,
      .enable16BitTypes = options.enable16BitTypes,
      .validatorVersion = options.validatorVersion,
      .entry = {options.entry, options.inputs, options.outputs,
                options.earlyDepthStencil},
      .kernel = {options.kernel,
                 options.groupSize,
                 {options.localSizes.begin(), options.localSizes.end()},
                 options.sharedSize,
                 options.waveSize},
      .libraries = {options.libraries.begin(), options.libraries.end()}}));
  addStages(pipeline);
}

void dxil::registerPasses() {
  for (const Stage &stage : getRuleBook().stages)
    registerPass([&stage] { return createStagePass(stage, getRuleBook()); });
  PassPipelineRegistration<LegalizeOptions>(
      "dxil-legalize", "Normalize a module and legalize it for DXIL",
      addLegalization);
}

void dxil::registerToolPasses() {
  registerPasses();
  registerCanonicalizerPass();
  registerCSEPass();
  registerSymbolDCEPass();
}
