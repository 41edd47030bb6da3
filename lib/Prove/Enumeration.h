// Where a proof needs the value of an attribute or of a constant that has few
// values, the rules are run again with each of them.

#ifndef DXIL_LIB_PROVE_ENUMERATION_H
#define DXIL_LIB_PROVE_ENUMERATION_H

#include "lib/Engine/Rule.h"
#include "lib/Prove/Probes.h"

namespace mlir::dxil::prove {

/// An op, and the ways to set some of its attributes. A null one is removed.
struct Axis {
  using Setting = SmallVector<std::pair<StringRef, Attribute>, 2>;

  Operation *op;
  std::vector<Setting> settings;
};

/// All the values that the guards allow a constant, if they are few. With
/// `orNarrow`, also all those of up to 8 bits.
std::optional<Axis> findConstantAxis(Value constant, ArrayRef<Fact> facts,
                                     bool orNarrow);
/// Adds an axis for each attribute of `op` that a meaning may read. Gives the
/// name of one that has too many values, if there is one.
StringRef addAttributeAxes(Operation *op, bool triesAllFlags, Layout &layout,
                           std::vector<Axis> &axes);

/// A copy of a module from just before a firing, and how to vary it.
class Enumeration {
public:
  /// Nothing if that would be too much work, or if the firing cannot be undone.
  static std::optional<Enumeration> plan(const Firing &firing, StringRef rule,
                                         const Stage &stage,
                                         std::vector<Axis> axes,
                                         std::vector<Probe> probes = {});
  /// Text that two enumerations share if they try the same.
  static std::string getKey(const Claim &claim, StringRef rule,
                            ArrayRef<Axis> axes, Layout &layout);

  /// For each combination of settings, or else for each probe: a module, the op
  /// that the rule replaced, and a stage that rewrites nothing else until
  /// `root` is set to null.
  void forEachCase(function_ref<void(ModuleOp, Operation *&root, const Stage &)>
                       visit) const;

  /// Whether its cases have all those of `others`, in the copy with that root.
  bool covers(ArrayRef<Axis> others, Operation *copyOfRoot) const;

  StringRef rule;

private:
  OwningOpRef<ModuleOp> module;
  Operation *root;
  RuleGroup group;
  std::vector<Axis> axes;
  std::vector<Probe> probes;
};

} // namespace mlir::dxil::prove

#endif // DXIL_LIB_PROVE_ENUMERATION_H
