// A claim as terms, for the solver or for a run on values.

#ifndef DXIL_LIB_PROVE_QUESTION_H
#define DXIL_LIB_PROVE_QUESTION_H

#include "lib/Prove/Evaluator.h"
#include "lib/Prove/Refinement.h"

namespace mlir::dxil::prove {

/// The flags that allow a result to be only near the exact one.
constexpr LLVM::FastmathFlags kApproximating =
    LLVM::FastmathFlags::reassoc | LLVM::FastmathFlags::arcp |
    LLVM::FastmathFlags::contract | LLVM::FastmathFlags::afn;

class Question {
public:
  Question(const Claim &claim, Layout &layout, z3::context &context,
           Detail detail);

  /// Makes unknowns of the costly terms that both sides share, if there are
  /// any. That makes the claim stronger, and often far easier.
  bool forgetSharedTerms();
  /// Whether the solver finds a fault within `effort`, and with what values.
  z3::check_result solve(unsigned effort, SmallVector<APInt> &values,
                         bool withOwnCircuits = false);
  /// The counterexample, if the claim fails for these values.
  std::optional<std::string> check(ArrayRef<APInt> values);
  std::optional<std::string> test(unsigned samples);

  bool fusesProducts() const;
  bool isInexact() const {
    return terms.isInexact ||
           bitEnumContainsAny(claim.getAllowedFlags(), kApproximating);
  }

  const Claim &claim;
  Terms terms;
  Evaluator evaluator;
  SmallVector<Type> types;
  Scalars before;
  Scalars after;
  Term undefinedBefore;
  Term undefinedAfter;
  /// Holds where the claim does not.
  Term fault;

private:
  bool isOutsideDomain(const z3::model &model, size_t lane);
  bool isCloseEnough(const z3::model &model);
  std::string describe(const z3::model &model);
};

} // namespace mlir::dxil::prove

#endif // DXIL_LIB_PROVE_QUESTION_H
