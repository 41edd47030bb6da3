#include "lib/Legalize/Stages.h"

#include "dialect/DX/Dialect.h"
#include "dialect/DXIL/Dialect.h"
#include "lib/Legalize/Natives.h"
#include "patterns/Rules.h"

using namespace mlir;
using namespace mlir::dxil;

static std::vector<Stage> makeStages() {
  return {
      {"handles",
       "dxil-forward-handle-accesses",
       "Tie each use of a resource to its creation",
       {}},

      {"forward",
       "dxil-forward-loads",
       "Replace loads whose bytes are in a register",
       {}},

      {"accesses", "dxil-split-accesses", "Load and store scalars only", {}},

      {"memory",
       "dxil-flatten-memory",
       "Make each object a flat array of one scalar",
       {}},

      {"resources",
       "dxil-lower-resources",
       "Turn pointers into resources into operations",
       {}},

      {"vectors",
       "dxil-elim-vector",
       "Split vectors and aggregates into scalars",
       {}},

      {"intrinsics",
       "dxil-expand-intrinsics",
       "Leave only intrinsics that DXIL has",
       {}},

      {"integers",
       "dxil-legalize-integers",
       "Widen and split integers of illegal width",
       {}},

      {"cleanup", "dxil-cleanup", "Fold constants and share equal values", {}},

      {"definedness",
       "dxil-define-values",
       "Remove freeze, poison, undef and unreachable",
       {}},

      {"prepare",
       "dxil-prepare",
       "Type the pointers and drop new attributes",
       {}},

      {"select", "dxil-select", "Turn llvm ops into dxil ops", {}},

      {"finalize",
       "dxil-finalize",
       "Add entry points and flags, and verify",
       {}},
  };
}

static void requireDialects(DialectRegistry &registry) {
  registry.insert<LLVM::LLVMDialect, dx::DXDialect, DXILDialect>();
}

const RuleBook &dxil::getRuleBook() {
  static const std::vector<Stage> stages = makeStages();
  static const RuleBook book{stages, requireDialects, definePreludeNatives};
  return book;
}
