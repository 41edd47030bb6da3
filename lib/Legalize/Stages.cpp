#include "lib/Legalize/Stages.h"

#include "dialect/DX/Dialect.h"
#include "dialect/DXIL/Dialect.h"
#include "dialect/DXIL/Target.h"
#include "lib/Analysis/Kernel.h"
#include "lib/Analysis/ResourceAccess.h"
#include "lib/Analysis/ResourceFlow.h"
#include "lib/Legalize/Carriers/Steps.h"
#include "lib/Legalize/ControlFlow/Steps.h"
#include "lib/Legalize/Groups.h"
#include "lib/Legalize/Memory/Steps.h"
#include "lib/Legalize/Resources/Steps.h"
#include "lib/Legalize/Scalars/Steps.h"
#include "lib/Legalize/Select/Steps.h"
#include "lib/Prelude/PdllNatives.h"
#include "lib/Prelude/ResourcePointers.h"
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

static bool hasPointerLanes(Operation *op) {
  auto isPointers = [](Type type) {
    auto vector = dyn_cast<VectorType>(type);
    return vector && isa<LLVM::LLVMPointerType>(vector.getElementType());
  };
  return llvm::any_of(op->getResultTypes(), isPointers) ||
         llvm::any_of(op->getOperandTypes(), isPointers);
}

static bool isCompositeInResource(Operation *op) {
  if (MemoryAccess::of(op)->type.isIntOrFloat())
    return false;
  std::optional<ResourceAccess> access = ResourceAccess::of(op);
  return access && (access->form == ResourceAccess::Composite ||
                    access->form == ResourceAccess::OfNoNumber);
}

static bool isOutsideResources(Operation *op) {
  return !isInResource(MemoryAccess::of(op)->pointer->get());
}

static bool isOrderedInMemory(Operation *op) {
  return MemoryAccess::of(op)->isOrdered() && isOutsideResources(op);
}

static bool isOrderedInResource(Operation *op) {
  return MemoryAccess::of(op)->isOrdered() && !isOutsideResources(op);
}

/// False for most accesses to flattened memory, which spares them an analysis.
static bool mayBeInResource(Operation *op) {
  if (!isa<LLVM::LoadOp, LLVM::StoreOp>(op))
    return true;
  Value pointer = op->getOperands().back();
  if (auto element = pointer.getDefiningOp<LLVM::GEPOp>())
    pointer = element.getBase();
  auto global = pointer.getDefiningOp<LLVM::AddressOfOp>();
  return global ? global.getType().getAddressSpace() == kCBufferSpace
                : !pointer.getDefiningOp<LLVM::AllocaOp>();
}

static RuleUse onResources(const RuleFile &file) {
  return {&file, mayBeInResource};
}

/// Most ops have none, and are spared a dozen rules.
static bool hasConstantOrNegatedOperand(Operation *op) {
  return llvm::any_of(op->getOperands(), [](Value operand) {
    return isa_and_nonnull<LLVM::ConstantOp, LLVM::FNegOp>(
        operand.getDefiningOp());
  });
}

static RuleGroup getShorteningGroup() {
  RuleGroup group = simplified(
      {optionally(&rules::NarrowLoads),
       optionally({&rules::FastIdentities, hasConstantOrNegatedOperand}),
       optionally(&rules::RegroupProducts), optionally(&rules::LocalTables)});
  group.natives.push_back(&kFoldFastFloats);
  return group;
}

static std::vector<Stage> makeStages() {
  std::vector<Phase> vectorPhases{&kPromoteVectorAllocas, &kCarryVectors,
                                  &kCarryVectorsForDebuggers, getVectorGroup(),
                                  getRebuildGroup()};

  return {
      {"builtins",
       "dxil-lower-builtins",
       "Turn a kernel's builtins into those of a shader",
       {RuleGroup{{&rules::OpenclBuiltins, &rules::NvvmBuiltins}},
        checkBuiltinsLowered},
       Kernel::isIn},

      {"handles",
       "dxil-forward-handle-accesses",
       "Tie each use of a resource to its creation",
       {&kShapeLoopExits,
        // An address in a slot hides what any function stores there.
        RuleGroup{{optionally(&rules::SumIndices),
                   {&rules::ForwardHandles,
                    [](Operation *op) { return !isHandleRead(op); }}}},
        getHandleGroup(), checkHandlesStored, &kBranchOnChosenResources,
        &kRemoveHandleMemory}},

      {"forward",
       "dxil-forward-loads",
       "Replace loads whose bytes are in a register",
       {&kDropWatchedLoads, getLoadForwardingGroup()}},

      {"accesses",
       "dxil-split-accesses",
       "Load and store scalars only",
       {getHintGroup(), RuleGroup{{optionally(&rules::CopiedConstants)}},
        &kCarryAggregates, &kInitializeGroupShared,
        simplified(
            {&rules::ExpandTransfers,
             &rules::PatternFill,
             &rules::MaskedAccesses,
             optionally(&rules::CopyWords),
             {&rules::SplitAccesses, isCompositeInMemory},
             &rules::Coerce,
             &rules::SplitByField,
             // The memory stage must see each pointer by itself.
             {&rules::SplitByLane, hasPointerLanes, "SplitPointerLanes"},
             {&rules::MoveLanes, hasPointerLanes, "SplitPointerLanes"}})}},

      {"memory",
       "dxil-flatten-memory",
       "Make each object a flat array of one scalar",
       {&kDropWatchedLoads, &kCarryPointers,
        RuleGroup{{&rules::PointersToIntegers}}, &kResolveAddresses,
        RuleGroup{{{&rules::Orderings, isOrderedInMemory},
                   {&rules::ExpandAtomics, isOrderedInMemory}}},
        &kFlattenObjects,
        RuleGroup{{&rules::WordAccess,
                   {&rules::PartOfAtomicWord, isOutsideResources}}}}},

      {"resources",
       "dxil-lower-resources",
       "Turn accesses to resources, inputs and outputs into operations",
       {&kBindResources, checkHandlesBound,
        RuleGroup{
            {{&rules::Orderings, isOrderedInResource, "LowerResourceAccesses"},
             {&rules::ExpandAtomics, isOrderedInResource},
             {&rules::PartOfAtomicWord, isOrderedInResource},
             onResources(rules::StepToElement),
             onResources(rules::WholeElements),
             onResources(rules::CutResourceAccesses),
             {&rules::SplitAccesses, isCompositeInResource,
              "LowerResourceAccesses"}}},
        &kDropWatchedLoads,
        RuleGroup{{onResources(rules::WholeElements),
                   onResources(rules::LowerResourceAccesses),
                   onResources(rules::Buffers), onResources(rules::Textures),
                   onResources(rules::ResourceAtomics),
                   &rules::InputsAndOutputs}},
        checkResourcesLowered}},

      {"strictness",
       "dxil-keep-floats-strict",
       "Keep float ops without fast-math flags exact",
       // Later rules make ops without flags even of a fast op.
       {RuleGroup{
           {&rules::FloatSigns, &rules::ExactRemainder, &rules::MarkPrecise}}}},

      {"geometry",
       "dxil-expand-geometry",
       "Expand the functions that mix a vector's lanes",
       {getGeometryGroup()}},

      {"vectors", "dxil-elim-vector",
       "Split vectors and aggregates into scalars", vectorPhases,
       [](ModuleOp module) { return !hasNativeVectors(module); }},

      {"native-vectors", "dxil-keep-native-vectors",
       "From shader model 6.9, split only what DXIL has no vector for",
       vectorPhases, hasNativeVectors},

      {"intrinsics",
       "dxil-expand-intrinsics",
       "Leave only intrinsics that DXIL has",
       {getIntrinsicGroup(), checkShaderIntrinsicsLowered}},

      {"integers",
       "dxil-legalize-integers",
       "Widen and split integers of illegal width",
       {RuleGroup{{&rules::ExpandWideDivision}}, &kCarryIntegers,
        getIntegerGroup()}},

      {"cleanup",
       "dxil-cleanup",
       "Fold constants, share equal values and shorten the code",
       {&kDropDeadValues, &kShareEqualValues, getShorteningGroup(),
        &kDropWatchedValues},
       isUnselected},

      // No other rule sees into these operations, so they come late.
      {"fields",
       "dxil-use-bit-fields",
       "Replace shifts and masks with one operation on a field",
       {RuleGroup{{optionally(&rules::BitFields)}, {&kFoldConstants}},
        &kDropWatchedValues},
       isUnselected},

      {"definedness",
       "dxil-define-values",
       "Remove freeze, poison, undef and unreachable",
       {&kDropFreezes, &kAddExits, getDefinednessGroup(), &kDropWatchedLoads,
        &kShareEqualValues},
       isUnselected},

      {"prepare",
       "dxil-prepare",
       "Type the pointers and drop new attributes",
       {&kDropNewAttributes, getPrepareGroup()}},

      {"select",
       "dxil-select",
       "Turn llvm ops into dxil ops",
       {&kSelectSymbols,
        RuleGroup{
            {&rules::SelectValues, &rules::SelectMemory, &rules::SelectHandles},
            {&kSelectCall}},
        RuleGroup{{&rules::SelectDebugInfo}}, &kDropUnusedSymbols,
        checkSelected}},

      {"finalize",
       "dxil-finalize",
       "Share constants, and verify that the module is legal",
       {/*for a user's rules*/ RuleGroup{}, &kShareConstants, checkLegal}},
  };
}

static void requireDialects(DialectRegistry &registry) {
  registry.insert<LLVM::LLVMDialect, dx::DXDialect, DXILDialect>();
  registerDebugEffects(registry);
}

const RuleBook &dxil::getRuleBook() {
  static const std::vector<Stage> stages = makeStages();
  static const RuleBook book{
      stages,           requireDialects,       definePreludeNatives,
      kPreciseAttrName, declarePreludeNatives, &kMakeBlocks};
  return book;
}

Stage dxil::getRegionStage() { return {"any", "", "", {&kMakeBlocks}}; }
