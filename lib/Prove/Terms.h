// Z3 terms for scalars. Every scalar is a bit vector, a float too.

#ifndef DXIL_LIB_PROVE_TERMS_H
#define DXIL_LIB_PROVE_TERMS_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/APInt.h"
#include "llvm/ADT/StringRef.h"

#include <map>
#include <vector>
#include <z3++.h>

namespace mlir::dxil::prove {

/// In Z3 4.8.12 the move assignment of an `expr` leaks. This one copies.
struct Term : z3::expr {
  using z3::expr::expr;
  // NOLINTNEXTLINE(google-explicit-constructor)
  Term(const z3::expr &term) : z3::expr(term) {}
  Term(const Term &) = default;
  Term &operator=(const Term &) = default;
  ~Term() = default;
};

/// A Z3 context in which misuse ends the process, as nothing can be thrown.
struct Context : z3::context {
  Context();
};

/// For questions of bit vectors and floats, with `effort` of its own steps.
z3::solver makeSolver(z3::context &context, unsigned effort,
                      bool sharesGates = false);

inline Z3_decl_kind kindOf(const Term &term) { return term.decl().decl_kind(); }
inline unsigned widthOf(const Term &bits) { return bits.get_sort().bv_size(); }
Term makeBits(z3::context &context, const APInt &value);
/// `value`, sign-extended to the width of `like`.
Term number(const Term &like, int64_t value);
APInt toAPInt(const Term &numeral);
/// Extends or truncates.
Term zeroResize(const Term &bits, unsigned width);
Term signResize(const Term &bits, unsigned width);
Term fromBool(const Term &condition);
Term isSet(const Term &bits, unsigned position = 0);
inline Term isNegative(const Term &x) { return isSet(x, widthOf(x) - 1); }

/// Visits each of `roots` once, and the parts of a term wherever `visit`
/// returns true.
void walk(std::vector<Term> roots, function_ref<bool(const Term &)> visit);

/// The half, float or double that has these bits.
Term toReal(const Term &bits);
z3::sort getRealSort(z3::context &context, unsigned width);
double toDouble(const APInt &bits);
APInt fromDouble(double value, unsigned width);

/// How the operations that are costly to the solver appear in terms.
enum class Detail : uint8_t {
  Full,
  /// As unknown functions with a few true properties. What holds then holds in
  /// full, but a counterexample may be none.
  Abstract,
};

/// The unknowns of one question.
class Terms {
public:
  using HostFunction = double (*)(double, double);

  struct Application {
    std::string name;
    std::vector<Term> arguments;
    Term result;
    HostFunction host;
  };

  /// An abstract product is a sum of products of digits of `digitWidth` bits.
  Terms(z3::context &context, Detail detail, unsigned digitWidth = 32)
      : context(context), detail(detail), digitWidth(digitWidth),
        facts(context.bool_val(true)) {}

  Term unknown(unsigned width);
  /// What the machine is free to decide, but decides in one way throughout.
  Term machineChoice(StringRef name, unsigned width);

  /// The bits of a real. Which NaN arithmetic yields is up to the machine.
  Term toBits(const Term &real);

  Term multiply(const Term &a, const Term &b);
  Term divide(const Term &a, const Term &b);
  Term remainder(const Term &a, const Term &b);
  /// `result`, which is the arithmetic `name` on `reals`, in this detail.
  Term arithmetic(StringRef name, const std::vector<Term> &reals,
                  const Term &result);
  /// `bits`, which are those of the float nearest `integer`, in this detail.
  Term conversion(const Term &integer, const Term &bits);
  /// A function of one or two reals that the solver knows only by name.
  Term callHost(StringRef name, HostFunction function,
                const std::vector<Term> &reals);

  /// The application whose result is `unknown`, or null.
  const Application *findApplication(const Term &unknown) const;

  /// A model with these values for the unknowns, and the host's for its calls.
  z3::model makeModel(ArrayRef<APInt> values) const;

  z3::context &context;
  const Detail detail;
  const unsigned digitWidth;
  std::vector<Term> unknowns;
  /// What is known of the unknown functions.
  Term facts;
  /// Whether any term depends on the detail.
  bool hasCostlyTerms = false;
  /// Whether any operation is defined only up to a small error.
  bool isInexact = false;

private:
  Term apply(StringRef name, const std::vector<Term> &arguments, unsigned width,
             HostFunction host = nullptr);
  Term multiplyDigits(Term a, Term b);

  std::vector<Application> applications;
  std::map<std::pair<std::string, unsigned>, Term> machineChoices;
};

} // namespace mlir::dxil::prove

#endif // DXIL_LIB_PROVE_TERMS_H
