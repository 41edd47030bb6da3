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

/// As in a counterexample, such as "f32 0.5".
void printValue(raw_ostream &os, Type type, const APInt &bits);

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
  std::optional<Verdict> check(ArrayRef<APInt> values);
  std::optional<Verdict> test(unsigned samples);
  /// False if anything would refine the old op.
  bool canBeDefined();
  /// What a proof is limited to, if anything.
  std::string describeBounds() const;
  bool hasLongLoop() const { return newEffects.turns > kFewTurns; }

  bool fusesProducts() const;
  bool isInexact() const {
    return terms.isInexact ||
           bitEnumContainsAny(claim.getAllowedFlags(), kApproximating);
  }

  const Claim &claim;
  Terms terms;
  Scene scene;
  Evaluator evaluator;
  Effects oldEffects;
  Effects newEffects;
  SmallVector<Type> types;
  Scalars before;
  Scalars after;
  Term undefinedBefore;
  Term undefinedAfter;
  /// Holds where the claim does not.
  Term fault;

private:
  static constexpr unsigned kFewTurns = 32;

  void rehearse();
  void forgetUnused();
  void findFault();
  Term getExceeded() const {
    return either(oldEffects.exceeded, newEffects.exceeded);
  }
  const Breach *findBreach(const z3::model &model) const;
  bool isOutsideDomain(const z3::model &model, size_t lane);
  bool isCloseEnough(const z3::model &model);
  std::string describe(const z3::model &model);

  /// The address at which memory is compared.
  std::optional<Term> byte;
  std::vector<Breach> breaches;
};

} // namespace mlir::dxil::prove

#endif // DXIL_LIB_PROVE_QUESTION_H
