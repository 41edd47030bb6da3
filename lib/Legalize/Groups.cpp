#include "lib/Legalize/Groups.h"

#include "lib/Analysis/MemoryObject.h"
#include "lib/Engine/Patterns.h"
#include "lib/Legalize/Patterns.h"
#include "lib/Legalize/Scalars/Steps.h"
#include "lib/Legalize/Stages.h"
#include "patterns/Rules.h"

using namespace mlir;
using namespace mlir::dxil;

RuleGroup dxil::simplified(std::vector<RuleUse> files) {
  files.insert(files.begin(), {optionally(&rules::Simplify), &rules::CancelGlue,
                               &rules::TakePart});
  return {files, {&kFoldConstants}};
}

bool dxil::isCompositeInMemory(Operation *op) {
  MemoryAccess access = *MemoryAccess::of(op);
  return !access.type.isIntOrFloat() &&
         !isResourceRoot(
             ask<AddressAnalysis>().get(access.pointer->get()).root);
}

RuleGroup dxil::getSimplifyGroup() { return simplified({}); }

RuleGroup dxil::getHandleGroup() {
  return {{&rules::ForwardHandles, &rules::Handles}};
}

RuleGroup dxil::getLoadForwardingGroup() {
  // A pointer that is kept in memory between its steps becomes one long walk.
  return simplified({optionally(&rules::ForwardLoads), &rules::Coerce,
                     optionally(&rules::SumIndices)});
}

RuleGroup dxil::getHintGroup() {
  return {{&rules::DropHints, &rules::MatrixAccesses, &rules::CompareMemory}};
}

RuleGroup dxil::getGeometryGroup() {
  return {{&rules::ShaderVectors, &rules::Matrices}};
}

RuleGroup dxil::getVectorGroup() {
  return {{&rules::LaneIndex,
           &rules::TakePart,
           {&rules::SplitAccesses, isCompositeInMemory},
           &rules::SplitByField,
           &rules::SplitByLane,
           &rules::MoveLanes,
           &rules::ReduceLanes}};
}

RuleGroup dxil::getRebuildGroup() { return {{&rules::RebuildWhole}}; }

RuleGroup dxil::getIntrinsicGroup() {
  return simplified({&rules::MinMax, &rules::BitOperations, &rules::Overflow,
                     &rules::WideArithmetic, &rules::FloatBits,
                     &rules::DoubleWords, &rules::Rounding,
                     &rules::FloatArithmetic, &rules::Transcendentals,
                     &rules::ShaderMath, &rules::Threads, &rules::Waves,
                     &rules::WidenHalfOperation});
}

RuleGroup dxil::getIntegerGroup() {
  return simplified(
      {&rules::WidenIntegers, &rules::SplitIntegers, &rules::WidenHalf});
}

RuleGroup dxil::getDefinednessGroup() {
  return {{&rules::DefineValues, &rules::ClampBias}};
}

RuleGroup dxil::getPrepareGroup() {
  return {{&rules::Negate, &rules::TruncToBool, &rules::CastPointers}};
}

void dxil::populateSimplifyPatterns(RewritePatternSet &patterns) {
  addPatterns(patterns, getSimplifyGroup(), getRuleBook());
}

void dxil::populateHandlePatterns(RewritePatternSet &patterns) {
  addPatterns(patterns, getHandleGroup(), getRuleBook());
}

void dxil::populateLoadForwardingPatterns(RewritePatternSet &patterns) {
  addPatterns(patterns, getLoadForwardingGroup(), getRuleBook());
}

void dxil::populateHintPatterns(RewritePatternSet &patterns) {
  addPatterns(patterns, getHintGroup(), getRuleBook());
}

void dxil::populateGeometryPatterns(RewritePatternSet &patterns) {
  addPatterns(patterns, getGeometryGroup(), getRuleBook());
}

void dxil::populateVectorPatterns(RewritePatternSet &patterns) {
  addPatterns(patterns, getVectorGroup(), getRuleBook());
}

void dxil::populateRebuildPatterns(RewritePatternSet &patterns) {
  addPatterns(patterns, getRebuildGroup(), getRuleBook());
}

void dxil::populateIntrinsicPatterns(RewritePatternSet &patterns) {
  addPatterns(patterns, getIntrinsicGroup(), getRuleBook());
}

void dxil::populateIntegerPatterns(RewritePatternSet &patterns) {
  addPatterns(patterns, getIntegerGroup(), getRuleBook());
}

void dxil::populateDefinednessPatterns(RewritePatternSet &patterns) {
  addPatterns(patterns, getDefinednessGroup(), getRuleBook());
}

void dxil::populatePreparePatterns(RewritePatternSet &patterns) {
  addPatterns(patterns, getPrepareGroup(), getRuleBook());
}
