// apply-patterns FILE.mlir GROUP... gives each group of patterns, in turn, to
// MLIR's own greedy driver, and prints the module.

#include "lib/Compiler/Pipeline.h"
#include "lib/Legalize/Patterns.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "llvm/ADT/StringSwitch.h"

using namespace mlir;
using namespace mlir::dxil;

static auto *findGroup(StringRef name) {
  return llvm::StringSwitch<void (*)(RewritePatternSet &)>(name)
      .Case("definedness", populateDefinednessPatterns)
      .Case("forwarding", populateLoadForwardingPatterns)
      .Case("geometry", populateGeometryPatterns)
      .Case("handles", populateHandlePatterns)
      .Case("hints", populateHintPatterns)
      .Case("integers", populateIntegerPatterns)
      .Case("intrinsics", populateIntrinsicPatterns)
      .Case("prepare", populatePreparePatterns)
      .Case("rebuild", populateRebuildPatterns)
      .Case("simplify", populateSimplifyPatterns)
      .Case("vectors", populateVectorPatterns)
      .Default(nullptr);
}

int main(int argc, char **argv) {
  DialectRegistry registry;
  registerDialects(registry);
  MLIRContext context(registry);
  OwningOpRef<ModuleOp> module = parseSourceFile<ModuleOp>(argv[1], &context);
  if (!module)
    return EXIT_FAILURE;
  for (StringRef name : ArrayRef(argv, argc).drop_front(2)) {
    RewritePatternSet patterns(&context);
    findGroup(name)(patterns);
    if (failed(applyPatternsGreedily(*module, std::move(patterns))) ||
        failed(verify(*module)))
      return EXIT_FAILURE;
  }
  module->print(llvm::outs());
}
