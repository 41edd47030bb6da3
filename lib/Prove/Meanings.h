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

inline Scalar give(const Term &bits) {
  return {bits, bits.ctx().bool_val(false)};
}
inline Scalar pick(const Term &condition, const Scalar &a, const Scalar &b) {
  return {ite(condition, a.bits, b.bits), ite(condition, a.poison, b.poison)};
}

/// How much an op's meaning needs beside its operands. Each takes in the last.
enum class Reach : uint8_t {
  Values,
  /// Where objects lie, and which thread this is.
  Places,
  /// It accesses memory or orders accesses.
  Effects,
  /// The operands of the other threads of a wave.
  Wave,
  /// Those of all threads of a group.
  Group,
};

/// A pointer or a handle.
bool isPointerLike(Type type);
/// Its bits, of which a handle has 32.
unsigned getScalarWidth(Type type, Layout &layout);
bool isVolatile(Operation *access);
/// For an `alloca` or an `addressof`.
uint64_t getObjectAlignment(Operation *op, Layout &layout);

/// The types of the scalars of `types`; none if one has no model or if there
/// are very many.
std::optional<SmallVector<Type>> getScalarTypes(TypeRange types);
/// How many scalars come before the part of `type` at `position`.
size_t countScalarsBefore(Type type, ArrayRef<int64_t> position);
/// Equality, but all NaNs are alike.
Term areAlike(Type type, const Term &a, const Term &b);
LLVM::FastmathFlags getFastMath(Operation *op);

struct Thread;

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
  /// Null for a meaning that needs only values.
  Thread *thread = nullptr;

  unsigned getWidth(Type type) const {
    return pointerWidth && isPointerLike(type) ? pointerWidth
                                               : getScalarWidth(type, layout);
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
using CallMeaning = std::function<Scalars(Call &)>;
CallMeaning byLane(const LaneMeaning &meaning);

struct Meaning {
  CallMeaning apply;
  Reach reach = Reach::Values;
  /// If given, the ops that it is for.
  bool (*accepts)(Operation *) = nullptr;
};

/// A function or an intrinsic that has no op, in one shape.
struct Builtin {
  /// Separated by blanks. Those of functions are not mangled.
  std::string names;
  /// As rules write it, or empty for any.
  StringRef shape;
  Reach reach;
  CallMeaning apply;
  bool (*accepts)(Operation *) = nullptr;
  /// Between bars, the arguments of calls to prove it on, if some must be
  /// constants. `_` is any value, and one more than the shape has is a scope.
  StringRef calls = "";
};

class Meanings {
public:
  /// Null unless the op has a meaning of no more than that reach.
  static const Meaning *find(Operation *op, Reach most = Reach::Values);
  /// By the name of an op, or of an intrinsic that has none.
  static const Meaning *find(StringRef name);
  static ArrayRef<Builtin> getBuiltins() { return get().builtins; }

  /// `names` is separated by blanks.
  void define(StringRef names, const CallMeaning &meaning,
              Reach reach = Reach::Values,
              bool (*accepts)(Operation *) = nullptr);
  void defineByLane(StringRef names, const LaneMeaning &meaning,
                    Reach reach = Reach::Values) {
    define(names, byLane(meaning), reach);
  }
  void defineEffect(StringRef names, const CallMeaning &meaning) {
    define(names, meaning, Reach::Effects);
  }
  void defineBuiltin(const Builtin &builtin);
  /// With the very meaning that `op` has.
  void defineBuiltinAs(const std::string &names, StringRef shape, StringRef op);

private:
  using Shared = std::shared_ptr<const Meaning>;

  Meanings();
  static const Meanings &get();
  void addBuiltin(const Builtin &builtin, const Shared &meaning);
  const Meaning *findBuiltin(Operation *op) const;

  /// Names that are defined together lead to one meaning.
  llvm::StringMap<Shared> table;
  std::vector<Builtin> builtins;
  /// By name, each shape with its meaning.
  llvm::StringMap<std::vector<std::pair<StringRef, Shared>>> shapes;
};

/// The results of `meaning`, under the op's fast-math flags.
Scalars applyMeaning(Call &call, const Meaning &meaning);

/// The name that an op's meaning is found by.
StringRef getMeaningName(Operation *op);

void defineIntegers(Meanings &meanings);
void defineFloats(Meanings &meanings);
void defineConversions(Meanings &meanings);
void defineTranscendentals(Meanings &meanings);
void defineShapes(Meanings &meanings);
void defineReductions(Meanings &meanings);
void defineMemory(Meanings &meanings);
void defineTransfers(Meanings &meanings);
void defineBuffers(Meanings &meanings);
void defineTextures(Meanings &meanings);
void defineVaryings(Meanings &meanings);
void defineWaves(Meanings &meanings);
void defineThreads(Meanings &meanings);
void defineOpencl(Meanings &meanings);
void defineNvvm(Meanings &meanings);

Term compareIntegers(LLVM::ICmpPredicate how, const Term &a, const Term &b);
/// In just enough bits.
Term countOnes(const Term &x);
Term pickInteger(const Term &a, const Term &b, bool larger, bool isSigned);

} // namespace mlir::dxil::prove

#endif // DXIL_LIB_PROVE_MEANINGS_H
