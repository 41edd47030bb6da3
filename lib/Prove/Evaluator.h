// Turns ops into terms, for each thread of a claim.

#ifndef DXIL_LIB_PROVE_EVALUATOR_H
#define DXIL_LIB_PROVE_EVALUATOR_H

#include "lib/Prove/Effects/Effects.h"

#include <random>

namespace mlir::dxil::prove {

/// An edge case or a random value.
APInt sampleInteger(std::mt19937_64 &random, unsigned width);
APInt sampleFloat(std::mt19937_64 &random, unsigned width);

/// What the replacement gave and did. For the use of it, see `Call`.
struct Witness {
  const Scalars *results = nullptr;
  const Effects *effects = nullptr;
  bool ignoresFlags = false;
};

class Evaluator {
public:
  Evaluator(Scene &scene, Layout &layout)
      : scene(scene), terms(scene.terms), layout(layout),
        known(scene.countThreads()), guards(scene.isActive) {}

  /// Evaluates a loop, a branch or an op that has a meaning, and returns when
  /// it is undefined. An operand whose op has not been evaluated is an input.
  Term evaluate(Operation *op, Effects &effects, const Witness &witness = {});

  void takeUndefForZero() { undefIsZero = true; }
  /// Makes an input that is never poison, and the same in all threads.
  void takeForConstant(Value value);
  void set(Value value, unsigned thread, const Scalars &scalars) {
    known[thread][value] = scalars;
  }

  /// The scalars of all `values`, whose types must have a model.
  Scalars get(ValueRange values, unsigned thread = 0);

  ArrayRef<Value> getInputs() const { return inputs; }

  /// Values for the unknowns, drawn from edge cases and at random. Only if
  /// `withPoison` is an input ever poison.
  SmallVector<APInt> sample(std::mt19937_64 &random, bool withPoison) const;

private:
  Scalars makeInput(Type type, bool mayBePoison);
  void setAll(ValueRange values, unsigned thread, ArrayRef<Scalar> scalars);
  Term evaluateMeaning(Operation *op, Effects &effects, const Witness &witness);
  Term evaluateBody(Operation *op, Effects &effects);
  bool canHold(const Term &condition);

  Scene &scene;
  Terms &terms;
  Layout &layout;
  bool undefIsZero = false;
  /// Each of these is by thread.
  std::vector<DenseMap<Value, Scalars>> known;
  std::vector<Term> guards;
  SmallVector<Value> inputs;
  /// Indices of unknowns.
  DenseSet<size_t> floatUnknowns;
  DenseSet<size_t> poisonUnknowns;
};

} // namespace mlir::dxil::prove

#endif // DXIL_LIB_PROVE_EVALUATOR_H
