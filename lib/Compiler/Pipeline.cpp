#include "lib/Compiler/Pipeline.h"

#include "lib/Engine/StagePass.h"
#include "lib/Legalize/Stages.h"
#include "lib/Translate/Import.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassRegistry.h"

using namespace mlir;
using namespace mlir::dxil;

void dxil::registerDialects(DialectRegistry &registry) {
  registerImport(registry);
  requireDialects(getRuleBook(), registry);
}

void dxil::addStages(OpPassManager &pipeline) {
  for (const Stage &stage : getRuleBook().stages)
    pipeline.addPass(createStagePass(stage, getRuleBook()));
}

void dxil::registerPasses() {
  for (const Stage &stage : getRuleBook().stages)
    registerPass([&stage] { return createStagePass(stage, getRuleBook()); });
  PassPipelineRegistration<>("dxil-legalize", "Legalize a module for DXIL",
                             addStages);
}
