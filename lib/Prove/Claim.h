// What one firing of a rule asserts: that the new ops refine the old one.

#ifndef DXIL_LIB_PROVE_CLAIM_H
#define DXIL_LIB_PROVE_CLAIM_H

#include "lib/Prelude/Facts.h"
#include "lib/Prove/Meanings.h"
#include "llvm/ADT/SetVector.h"

namespace mlir::dxil::prove {

/// A rule is about to replace an op, or to erase it.
struct Firing {
  Operation *replaced;
  ValueRange replacement;
  const llvm::SetVector<Operation *> &created;
  ArrayRef<Fact> facts;
};

/// All ops have meanings, and follow those that they use. Any other value that
/// they use is an input.
struct Claim {
  /// What both sides may use.
  SmallVector<Operation *> context;
  Operation *replaced;
  SmallVector<Operation *> created;
  SmallVector<Value> replacement;
  /// Claims more: that the op is refined even without nsw, exact and the like.
  bool ignoresFlags = false;
  Reach reach = Reach::Values;
  /// The inputs that stand for any constant.
  SmallVector<Value> constants;
  /// What is assumed.
  SmallVector<Fact> facts;

  LLVM::FastmathFlags getAllowedFlags() const;
  /// Whether it says no more than that two ops of one meaning agree, or that an
  /// op without effect can go.
  bool isDefinitional() const;
  /// The fact that stands in for a new op, if one does.
  const Fact *findDefinition(Operation *op) const;
  /// Text that two claims share only if they are the same question.
  std::string getKey(Layout &layout) const;
};

/// Gathers the ops of a claim.
class ClaimBuilder {
public:
  explicit ClaimBuilder(const Firing &firing);

  /// Claims it for every constant but those that are `kept`, with what the
  /// guards and builders have found as the assumption. The result of an op that
  /// `isHidden` becomes an input.
  void generalize(ArrayRef<Value> kept,
                  function_ref<bool(Operation *)> isHidden);
  /// Sees flags and constants if `depth` is at least 1, and `depth - 1` levels
  /// of other ops.
  Claim build(unsigned depth);

  /// Why the claim means nothing, if it does not.
  std::string obstacle;
  /// Whether a greater depth would show more.
  bool isCutShort = false;

private:
  void findVisible(Operation *user, unsigned depth);
  void gather(Value value);
  void gather(Operation *op);
  void gatherInside(Operation *op);
  void findObstacle();

  const Firing &firing;
  Claim claim;
  /// Null unless the claim is general.
  function_ref<bool(Operation *)> isHidden;
  ArrayRef<Value> kept;
  DenseMap<Operation *, unsigned> visible;
  DenseSet<Operation *> gathered;
  DenseSet<Value> mentioned;
};

/// Whether it states the value that a builder has made.
bool isDefinition(const Fact &fact);
/// Whether it tells where the op is, and not what its operands are.
bool isAboutSetting(const Fact &fact);

bool isNumberConstant(Operation *op);
/// That of an access, or else `not_atomic`.
LLVM::AtomicOrdering getOrdering(Operation *op);

} // namespace mlir::dxil::prove

#endif // DXIL_LIB_PROVE_CLAIM_H
