// Turns ops into terms.

#ifndef DXIL_LIB_PROVE_EVALUATOR_H
#define DXIL_LIB_PROVE_EVALUATOR_H

#include "lib/Prove/Meanings.h"

#include <random>

namespace mlir::dxil::prove {

/// An edge case or a random value.
APInt sampleInteger(std::mt19937_64 &random, unsigned width);
APInt sampleFloat(std::mt19937_64 &random, unsigned width);

class Evaluator {
public:
  Evaluator(Terms &terms, Layout &layout) : terms(terms), layout(layout) {}

  /// Evaluates an op that has a meaning, and returns when it is undefined. An
  /// operand whose op has not been evaluated is an input. For the other
  /// arguments, see `Call`.
  Term evaluate(Operation *op, const Scalars *witness = nullptr,
                bool ignoresFlags = false);

  void takeUndefForZero() { undefIsZero = true; }

  /// The scalars of all `values`, whose types must have a model.
  Scalars get(ValueRange values);

  ArrayRef<Value> getInputs() const { return inputs; }

  /// Values for the unknowns, drawn from edge cases and at random. Only if
  /// `withPoison` is an input ever poison.
  SmallVector<APInt> sample(std::mt19937_64 &random, bool withPoison) const;

private:
  Terms &terms;
  Layout &layout;
  bool undefIsZero = false;
  DenseMap<Value, Scalars> known;
  SmallVector<Value> inputs;
  /// Indices of unknowns.
  DenseSet<size_t> floatUnknowns;
  DenseSet<size_t> poisonUnknowns;
};

} // namespace mlir::dxil::prove

#endif // DXIL_LIB_PROVE_EVALUATOR_H
