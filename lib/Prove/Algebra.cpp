#include "lib/Prove/Algebra.h"

#include "dialect/DXIL/Operations.h"
#include "mlir/IR/Matchers.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

bool prove::allowsAlgebra(Operation *op) {
  using enum LLVM::FastmathFlags;
  return !op->hasAttr(kPreciseAttrName) &&
         (isa<FMadOp, Dot2Op, Dot3Op, Dot4Op>(op) ||
          bitEnumContainsAll(getFastMath(op), reassoc | nnan | ninf | nsz));
}

namespace {

/// The lanes of a vector never mix in these ops, so one number stands for all.
class Polynomials {
public:
  /// Fails for an op that is no sum of products.
  LogicalResult add(Operation *op);
  z3::expr get(Value value);
  /// Adds `value` and all that its polynomial is made of.
  void collectParts(Value value, DenseSet<Value> &parts) const;

private:
  std::optional<z3::expr> compute(Operation *op);
  z3::expr getExactly(const APFloat &number);

  z3::context context;
  DenseMap<Value, std::optional<z3::expr>> values;
  DenseSet<Operation *> expanded;
};

} // namespace

z3::expr Polynomials::get(Value value) {
  std::optional<z3::expr> &known = values[value];
  if (!known)
    known = context.real_const(("x" + Twine(values.size())).str().c_str());
  return *known;
}

z3::expr Polynomials::getExactly(const APFloat &number) {
  // Every binary fraction is a decimal one, of fewer digits than this.
  constexpr unsigned kAllDigits = 1 << 15;
  SmallString<32> digits;
  number.toString(digits, kAllDigits, kAllDigits);
  return context.real_val(digits.c_str());
}

std::optional<z3::expr> Polynomials::compute(Operation *op) {
  auto x = [&](unsigned index) { return get(op->getOperand(index)); };
  if (APFloat number(0.0); matchPattern(op, m_ConstantFloat(&number)))
    return number.isFinite() ? std::optional(getExactly(number)) : std::nullopt;
  if (isa<LLVM::FNegOp>(op))
    return -x(0);
  if (isa<LLVM::FAddOp>(op))
    return x(0) + x(1);
  if (isa<LLVM::FSubOp>(op))
    return x(0) - x(1);
  if (isa<LLVM::FMulOp>(op))
    return x(0) * x(1);
  if (isa<FMadOp>(op))
    return x(0) * x(1) + x(2);
  if (!isa<Dot2Op, Dot3Op, Dot4Op>(op))
    return std::nullopt;
  unsigned lanes = op->getNumOperands() / 2;
  z3::expr sum = context.real_val(0);
  for (unsigned lane : llvm::seq(lanes))
    sum = sum + x(lane) * x(lanes + lane);
  return sum;
}

LogicalResult Polynomials::add(Operation *op) {
  std::optional<z3::expr> value = compute(op);
  if (!value)
    return failure();
  values[op->getResult(0)] = value;
  expanded.insert(op);
  return success();
}

void Polynomials::collectParts(Value value, DenseSet<Value> &parts) const {
  if (parts.insert(value).second && expanded.contains(value.getDefiningOp()))
    for (Value operand : value.getDefiningOp()->getOperands())
      collectParts(operand, parts);
}

bool prove::isRealIdentity(const Claim &claim) {
  if (!allowsAlgebra(claim.replaced) || claim.replacement.size() != 1)
    return false;
  Polynomials polynomials;
  for (Operation *op : claim.context)
    if (allowsAlgebra(op) || isNumberConstant(op))
      (void)polynomials.add(op);
  for (Operation *op :
       llvm::concat<Operation *const>(claim.created, ArrayRef(claim.replaced)))
    if (failed(polynomials.add(op)))
      return false;
  // Any other value may be poison or a NaN, even if it cancels out.
  DenseSet<Value> oldParts, newParts;
  polynomials.collectParts(claim.replaced->getResult(0), oldParts);
  polynomials.collectParts(claim.replacement.front(), newParts);
  if (!llvm::all_of(newParts, [&](Value part) {
        return oldParts.contains(part) ||
               llvm::is_contained(claim.created, part.getDefiningOp());
      }))
    return false;
  z3::expr before = polynomials.get(claim.replaced->getResult(0));
  z3::params sumOfMonomials(before.ctx());
  sumOfMonomials.set("som", true);
  z3::expr difference = (before - polynomials.get(claim.replacement.front()))
                            .simplify(sumOfMonomials);
  return (difference == 0).simplify().is_true();
}
