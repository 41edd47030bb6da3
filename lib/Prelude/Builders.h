// Makes ops and constants. Structural steps use these too.

#ifndef DXIL_LIB_PRELUDE_BUILDERS_H
#define DXIL_LIB_PRELUDE_BUILDERS_H

#include "dialect/DX/Glue.h"
#include "lib/Engine/RuleContext.h"
#include "lib/Prelude/Types.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/PatternMatch.h"

namespace mlir::dxil {

std::optional<APInt> getIntConstant(Value value);
bool isIntEqual(Value value, int64_t expected);

//===- Ops ----------------------------------------------------------------===//

Value buildOp(OpBuilder &builder, Location loc, StringRef name, TypeLike type,
              ArrayRef<Value> operands);
Value buildFastOp(OpBuilder &builder, Location loc, StringRef name,
                  LLVM::FastmathFlagsAttr flags, ArrayRef<Value> operands);
Value buildCast(OpBuilder &builder, Location loc, StringRef name, Value value,
                TypeLike type);
Value buildResize(OpBuilder &builder, Location loc, Value value, TypeLike type,
                  bool isSigned);
Value buildCompare(OpBuilder &builder, Location loc,
                   LLVM::ICmpPredicate predicate, Value lhs, Value rhs);
Value buildCompare(OpBuilder &builder, Location loc,
                   LLVM::FCmpPredicate predicate, Value lhs, Value rhs);
/// `predicate` is that of an `icmp` or an `fcmp`.
Value buildCompare(OpBuilder &builder, Location loc, Attribute predicate,
                   Value lhs, Value rhs);
Value buildNegation(OpBuilder &builder, Location loc, Value value);

/// A copy of `op` whose first operands are `operands`.
void redo(OpBuilder &builder, Location loc, OpLike op, const Values &operands);
Value buildAgain(OpBuilder &builder, Location loc, OpLike op, TypeLike result,
                 const Values &operands);

/// The flags of the op, or null.
inline LLVM::FastmathFlagsAttr getFastmathFlags(OpLike op) {
  return op->getAttrOfType<LLVM::FastmathFlagsAttr>("fastmathFlags");
}

//===- Constants ----------------------------------------------------------===//

Value buildInt(OpBuilder &builder, Location loc, TypeLike type, int64_t value);
Value buildInt(OpBuilder &builder, Location loc, TypeLike type,
               const APInt &value);
Value buildFloat(OpBuilder &builder, Location loc, TypeLike type, double value);
Value buildZero(OpBuilder &builder, Location loc, TypeLike type);
/// A constant of the type of `like`, from an integer or a float attribute.
Value buildConstant(OpBuilder &builder, Location loc, Value like,
                    Attribute value);

} // namespace mlir::dxil

#endif // DXIL_LIB_PRELUDE_BUILDERS_H
