#include "lib/Legalize/Stages.h"

#include "dialect/DX/Dialect.h"
#include "dialect/DXIL/Dialect.h"
#include "dialect/DXIL/Target.h"
#include "lib/Legalize/Composites/Steps.h"
#include "lib/Legalize/ControlFlow/Steps.h"
#include "lib/Legalize/Memory/Steps.h"
#include "lib/Legalize/Natives.h"
#include "lib/Legalize/Resources/Steps.h"
#include "lib/Legalize/Scalars/Steps.h"
#include "lib/Legalize/Select/Steps.h"
#include "patterns/Rules.h"

using namespace mlir;
using namespace mlir::dxil;

static bool hasNativeVectors(ModuleOp module) {
  return getTarget(module).hasNativeVectors();
}

/// A module of dxil ops is legal already, and is not improved upon.
static bool isUnselected(ModuleOp module) {
  return !module.getOps<LLVM::LLVMFuncOp>().empty();
}

/// The rules given, with those that tidy up after any rule.
static RuleGroup simplified(std::vector<const RuleFile *> files,
                            std::vector<const NativeRule *> natives = {}) {
  files.insert(files.begin(), {&rules::Simplify, &rules::CancelGlue});
  natives.insert(natives.begin(), {&foldConstants, &takePart});
  return {files, natives};
}

static std::vector<Stage> makeStages() {
  std::vector<Phase> vectorPhases{
      &promoteVectorAllocas,
      &splitAccesses,
      &splitVectorArguments,
      &splitDebugValues,
      RuleGroup{
          {&rules::LaneIndex},
          {&takePart, &splitByField, &splitByLane, &moveLanes, &reduceLanes}},
      RuleGroup{{}, {&rebuildWhole}}};

  return {
      {"handles",
       "dxil-forward-handle-accesses",
       "Tie each use of a resource to its creation",
       {&shapeLoopExits, &forwardHandles, RuleGroup{{&rules::Handles}},
        &branchOnChosenResources, &removeHandleMemory}},

      {"forward",
       "dxil-forward-loads",
       "Replace loads whose bytes are in a register",
       {&forwardLoads, simplified({&rules::Coerce})}},

      {"accesses",
       "dxil-split-accesses",
       "Load and store scalars only",
       {RuleGroup{{&rules::DropHints, &rules::MatrixAccesses}},
        &splitAggregateArguments, &initializeGroupShared, &expandTransfers,
        &splitAccesses,
        simplified({&rules::Coerce}, {&splitByField, &splitPointerLanes})}},

      {"memory",
       "dxil-flatten-memory",
       "Make each object a flat array of one scalar",
       {&passAddresses, RuleGroup{{&rules::PointersToIntegers}},
        &resolveAddresses, &expandAtomics, &flattenObjects,
        RuleGroup{{&rules::WordAccess}}}},

      {"resources",
       "dxil-lower-resources",
       "Turn pointers into resources into operations",
       {&bindResources, checkHandlesBound, &lowerResourceAccesses,
        RuleGroup{{&rules::Buffers, &rules::Textures, &rules::ResourceAtomics}},
        checkResourcesLowered}},

      {"geometry",
       "dxil-expand-geometry",
       "Expand the functions that mix a vector's lanes",
       {RuleGroup{{&rules::ShaderVectors, &rules::Matrices}}}},

      {"vectors", "dxil-elim-vector",
       "Split vectors and aggregates into scalars", vectorPhases,
       [](ModuleOp module) { return !hasNativeVectors(module); }},

      {"native-vectors", "dxil-keep-native-vectors",
       "From shader model 6.9, split only what DXIL has no vector for",
       vectorPhases, hasNativeVectors},

      {"intrinsics",
       "dxil-expand-intrinsics",
       "Leave only intrinsics that DXIL has",
       {simplified({&rules::MinMax, &rules::BitOperations, &rules::Overflow,
                    &rules::WideArithmetic, &rules::FloatBits, &rules::Rounding,
                    &rules::FloatArithmetic, &rules::Transcendentals,
                    &rules::ShaderMath, &rules::Threads, &rules::Waves},
                   {&widenHalfOperation}),
        checkShaderIntrinsicsLowered}},

      {"integers",
       "dxil-legalize-integers",
       "Widen and split integers of illegal width",
       {&expandWideDivision, &legalizeIntegerArguments,
        simplified({&rules::WidenIntegers, &rules::SplitIntegers,
                    &rules::WidenHalf})}},

      {"cleanup",
       "dxil-cleanup",
       "Fold constants and share equal values",
       {&dropDeadValues, &shareEqualValues, simplified({&rules::NarrowLoads})},
       isUnselected},

      {"definedness",
       "dxil-define-values",
       "Remove freeze, poison, undef and unreachable",
       {&dropFreezes, &addExits, RuleGroup{{&rules::DefineValues}},
        &shareEqualValues},
       isUnselected},

      {"prepare",
       "dxil-prepare",
       "Type the pointers and drop new attributes",
       {&dropNewAttributes, RuleGroup{{&rules::Negate, &rules::TruncToBool}},
        &castPointers}},

      {"select",
       "dxil-select",
       "Turn llvm ops into dxil ops",
       {&selectSymbols,
        RuleGroup{
            {&rules::SelectValues, &rules::SelectMemory, &rules::SelectHandles},
            {&selectCall}},
        RuleGroup{{&rules::SelectDebugInfo}}, &eraseUnusedSymbols,
        checkSelected}},

      {"finalize",
       "dxil-finalize",
       "Share constants, and verify that the module is legal",
       {&shareConstants, checkLegal}},
  };
}

static void requireDialects(DialectRegistry &registry) {
  registry.insert<LLVM::LLVMDialect, dx::DXDialect, DXILDialect>();
}

const RuleBook &dxil::getRuleBook() {
  static const std::vector<Stage> stages = makeStages();
  static const RuleBook book{stages, requireDialects, definePreludeNatives,
                             preciseAttrName};
  return book;
}
