// What ops compute. An llvm op, its dxil twin and a dx op that mean the same
// share one entry.

#ifndef DXIL_LIB_PROVE_MEANINGS_H
#define DXIL_LIB_PROVE_MEANINGS_H

#include "lib/Analysis/Layout.h"
#include "lib/Prove/Terms.h"
#include "mlir/Dialect/LLVMIR/LLVMAttrs.h"
#include "mlir/IR/Operation.h"

#include <functional>

namespace mlir::dxil::prove {

struct Scalar {
  Term bits;
  Term poison;
};
/// The scalars of a value, or of all results of an op, in order.
using Scalars = std::vector<Scalar>;

/// The types of the scalars of `types`; none if one has no model or if there
/// are very many.
std::optional<SmallVector<Type>> getScalarTypes(TypeRange types);
/// Equality, but all NaNs are alike.
Term areAlike(Type type, const Term &a, const Term &b);
LLVM::FastmathFlags getFastMath(Operation *op);

/// One op with its operands.
struct Call {
  Terms &terms;
  Layout &layout;
  Operation *op;
  std::vector<Scalars> operands;
  SmallVector<Type> resultTypes;
  /// For the op that a rule replaces: the results of its replacement. Where the
  /// op may yield several values, it yields that one if it can.
  const Scalars *witness;
  /// Whether to take it as having no flags.
  bool ignoresFlags;
  /// When the op has undefined behaviour.
  Term undefined;
  /// Unless 0, the bits of a pointer, which is then more than its address.
  unsigned pointerWidth = 0;

  unsigned getWidth(Type type) const {
    return pointerWidth && isa<LLVM::LLVMPointerType>(type)
               ? pointerWidth
               : layout.bitSize(type);
  }
  /// Any value, for the result scalar `index`.
  Term any(size_t index);
  Term either(size_t index, const Term &a, const Term &b);
  int64_t getInteger(StringRef attribute) const;
};

/// One lane of an op that works lane by lane.
struct Lane {
  Call &call;
  Terms &terms;
  size_t index;
  size_t count;
  std::vector<Term> operands;
  /// When the result is poison. It starts as "any operand is".
  Term poison;

  const Term &operator[](size_t operand) const { return operands[operand]; }
  Term real(size_t operand) const { return toReal(operands[operand]); }
  /// An op with several results, or a struct of them, has several fields.
  unsigned resultWidth(size_t field = 0) const {
    return call.getWidth(call.resultTypes[field * count]);
  }
  Term any(size_t field = 0) { return call.any(field * count + index); }
  Term either(const Term &a, const Term &b) { return call.either(index, a, b); }
  void poisonIf(const Term &condition) { poison = poison || condition; }
  /// Out of its range an llvm op yields poison, and a dxil op some value.
  Term unless(const Term &outOfRange, const Term &result);
  /// Whether the op has the flag nuw, nsw, exact, disjoint or nneg.
  bool has(StringRef flag) const;
};

/// Gives a bit vector, a real or a Boolean; fields are concatenated in order.
using LaneMeaning = std::function<Term(Lane &)>;
using Meaning = std::function<Scalars(Call &)>;

class Meanings {
public:
  /// Null if the op is not a computation on values that has been modelled.
  static const Meaning *find(Operation *op);
  /// By the name of an op, or of an intrinsic that has none.
  static const Meaning *find(StringRef name);
  static std::vector<std::string> getNames();

  /// `names` is separated by blanks.
  void define(StringRef names, const Meaning &meaning);
  void defineByLane(StringRef names, const LaneMeaning &meaning);

private:
  Meanings();
  static const Meanings &get();

  /// Names that are defined together lead to one meaning.
  llvm::StringMap<std::shared_ptr<const Meaning>> table;
};

/// The results of the meaning `name`, under the op's fast-math flags.
Scalars applyMeaning(Call &call, StringRef name);

/// The name that an op's meaning is found by.
StringRef getMeaningName(Operation *op);

void defineIntegers(Meanings &meanings);
void defineFloats(Meanings &meanings);
void defineConversions(Meanings &meanings);
void defineTranscendentals(Meanings &meanings);
void defineShapes(Meanings &meanings);
void defineReductions(Meanings &meanings);

Term compareIntegers(LLVM::ICmpPredicate how, const Term &a, const Term &b);
Term pickInteger(const Term &a, const Term &b, bool larger, bool isSigned);

} // namespace mlir::dxil::prove

#endif // DXIL_LIB_PROVE_MEANINGS_H
