// Makers of terms that fold what they can at a glance. Z3's simplifier walks a
// whole term, which would take time in the square of a program's length.

#ifndef DXIL_LIB_PROVE_LOGIC_H
#define DXIL_LIB_PROVE_LOGIC_H

#include "lib/Prove/Terms.h"

namespace mlir::dxil::prove {

inline bool isLiteral(const Term &term) {
  return term.is_true() || term.is_false() ||
         (term.is_bv() && term.is_numeral());
}

inline std::optional<uint64_t> getNumber(const Term &term) {
  uint64_t value = 0;
  if (term.is_numeral() && Z3_get_numeral_uint64(term.ctx(), term, &value))
    return value;
  return std::nullopt;
}

/// Simplifies `term` as far as that needs no look into the `atoms`.
inline Term simplifyAround(Term term, ArrayRef<Term> atoms) {
  z3::context &context = term.ctx();
  z3::expr_vector hidden(context);
  z3::expr_vector standIns(context);
  for (const Term &atom : atoms) {
    if (atom.num_args() == 0)
      continue;
    hidden.push_back(atom);
    standIns.push_back(
        context.constant(context.int_symbol(atom.id()), atom.get_sort()));
  }
  if (hidden.empty())
    return term.simplify();
  return term.substitute(hidden, standIns)
      .simplify()
      .substitute(standIns, hidden);
}

inline Term negation(const Term &x) {
  if (isLiteral(x))
    return x.ctx().bool_val(x.is_false());
  return x.is_not() ? x.arg(0) : !x;
}

inline Term both(const Term &a, const Term &b) {
  if (a.is_true() || b.is_false() || z3::eq(a, b))
    return b;
  return b.is_true() || a.is_false() ? a : Term(a && b);
}

inline Term either(const Term &a, const Term &b) {
  if (a.is_false() || b.is_true() || z3::eq(a, b))
    return b;
  if (b.is_false() || a.is_true())
    return a;
  return z3::eq(a, negation(b)) ? a.ctx().bool_val(true) : a || b;
}

inline Term choose(const Term &condition, const Term &a, const Term &b) {
  if (condition.is_true() || z3::eq(a, b))
    return a;
  return condition.is_false() ? b : Term(ite(condition, a, b));
}

inline Term equals(const Term &a, const Term &b) {
  if (z3::eq(a, b) || (isLiteral(a) && isLiteral(b)))
    return a.ctx().bool_val(z3::eq(a, b));
  return a == b;
}

/// An offset as a term and a number, whose sum it is. The term may be 0.
inline std::pair<Term, uint32_t> splitOffset(const Term &offset) {
  if (std::optional<uint64_t> whole = getNumber(offset))
    return {number(offset, 0), *whole};
  if (kindOf(offset) == Z3_OP_BADD && offset.num_args() == 2)
    if (std::optional<uint64_t> part = getNumber(offset.arg(0)))
      return {offset.arg(1), *part};
  return {offset, 0};
}

/// The sum of two offsets, in the form that `splitOffset` sees through.
inline Term addOffsets(const Term &a, const Term &b) {
  auto [first, firstNumber] = splitOffset(a);
  auto [second, secondNumber] = splitOffset(b);
  Term sum = number(a, static_cast<uint32_t>(firstNumber + secondNumber));
  if (isLiteral(first) && isLiteral(second))
    return sum;
  Term rest = isLiteral(first)    ? second
              : isLiteral(second) ? first
                                  : Term(first + second);
  return getNumber(sum) == 0U ? rest : Term(sum + rest);
}

inline Term addOffsets(const Term &a, int64_t b) {
  return b == 0 ? a : addOffsets(a, number(a, b));
}

/// How far `a` lies after `b`, if that is plain to see.
inline std::optional<int32_t> getDistance(const Term &a, const Term &b) {
  auto [first, firstNumber] = splitOffset(a);
  auto [second, secondNumber] = splitOffset(b);
  if (!z3::eq(first, second))
    return std::nullopt;
  return static_cast<int32_t>(firstNumber - secondNumber);
}

} // namespace mlir::dxil::prove

#endif // DXIL_LIB_PROVE_LOGIC_H
