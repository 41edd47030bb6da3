// The groups of rules that serve both a stage and a `populate` function.

#ifndef DXIL_LIB_LEGALIZE_GROUPS_H
#define DXIL_LIB_LEGALIZE_GROUPS_H

#include "lib/Engine/Rule.h"

namespace mlir::dxil {

RuleGroup getSimplifyGroup();
RuleGroup getHandleGroup();
RuleGroup getLoadForwardingGroup();
RuleGroup getHintGroup();
RuleGroup getGeometryGroup();
RuleGroup getVectorGroup();
RuleGroup getRebuildGroup();
RuleGroup getIntrinsicGroup();
RuleGroup getIntegerGroup();
RuleGroup getDefinednessGroup();
RuleGroup getPrepareGroup();

/// The rules given, with those that tidy up after any rule.
RuleGroup simplified(std::vector<RuleUse> files);
/// Whether a load or a store is of no plain number, and not of a resource,
/// whose stage cuts it.
bool isCompositeInMemory(Operation *op);

} // namespace mlir::dxil

#endif // DXIL_LIB_LEGALIZE_GROUPS_H
