#include "lib/Legalize/Natives.h"

#include "lib/Legalize/RuleSupport.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::dxil;

using Arguments = ArrayRef<PDLValue>;

static Value valueAt(Arguments arguments, unsigned index) {
  return arguments[index].cast<Value>();
}

static Operation *getOwner(Value value) {
  return value.getParentRegion()->getParentOp();
}

static bool equals(Value value, Attribute expected) {
  if (auto integer = dyn_cast<IntegerAttr>(expected)) {
    std::optional<int64_t> number = integer.getValue().trySExtValue();
    return number && isIntEqual(value, *number);
  }
  APFloat constant(0.0);
  auto real = dyn_cast<FloatAttr>(expected);
  return real && matchPattern(value, m_ConstantFloat(&constant)) &&
         constant.isExactlyValue(real.getValueAsDouble());
}

static bool hasOverflowFlag(Value value, LLVM::IntegerOverflowFlags flag) {
  auto op = value.getDefiningOp<LLVM::IntegerOverflowFlagsInterface>();
  return op && bitEnumContainsAll(op.getOverflowFlags(), flag);
}

/// A value that does not suit the type gives a constant that the verifier
/// rejects, because a rewrite cannot fail half-way.
static Value buildConstant(OpBuilder &builder, Value like, Attribute value) {
  Location loc = like.getLoc();
  Type scalar = getElementTypeOrSelf(like);
  auto integer = dyn_cast<IntegerAttr>(value);
  if (integer && isa<IntegerType>(scalar))
    return buildInt(builder, loc, like,
                    integer.getValue().sextOrTrunc(getWidth(like)));
  auto real = dyn_cast<FloatAttr>(value);
  if (real && isa<FloatType>(scalar))
    return buildFloat(builder, loc, like, real.getValueAsDouble());
  return LLVM::ConstantOp::create(builder, loc, like.getType(), value);
}

static void defineGuards(PDLPatternModule &module) {
  auto guard = [&](StringRef name, bool (*test)(Value, Arguments)) {
    module.registerConstraintFunction(
        name, [test](PatternRewriter &, PDLResultList &, Arguments arguments) {
          return success(test(valueAt(arguments, 0), arguments));
        });
  };
  guard("IsLegal", [](Value x, Arguments) {
    return isLegalScalar(x.getType(), getOwner(x));
  });
  guard("IsLegalInt", [](Value x, Arguments) {
    return isLegalArithmetic(x.getType(), getOwner(x));
  });
  guard("IsNarrow",
        [](Value x, Arguments) { return isNarrow(x.getType(), getOwner(x)); });
  guard("IsWide", [](Value x, Arguments) { return isWide(x.getType()); });
  guard("SameType", [](Value x, Arguments arguments) {
    return x.getType() == valueAt(arguments, 1).getType();
  });
  guard("HasOneUse", [](Value x, Arguments) { return x.hasOneUse(); });
  guard("IsConstant",
        [](Value x, Arguments) { return matchPattern(x, m_Constant()); });
  guard("Equals", [](Value x, Arguments arguments) {
    return equals(x, arguments[1].cast<Attribute>());
  });
  guard("HasNoSignedWrap", [](Value x, Arguments) {
    return hasOverflowFlag(x, LLVM::IntegerOverflowFlags::nsw);
  });
  guard("HasNoUnsignedWrap", [](Value x, Arguments) {
    return hasOverflowFlag(x, LLVM::IntegerOverflowFlags::nuw);
  });
  guard("FromShaderModel", [](Value x, Arguments arguments) {
    auto minor = dyn_cast<IntegerAttr>(arguments[1].cast<Attribute>());
    return minor && minor.getValue().ule(getTarget(getOwner(x)).minor);
  });
}

void dxil::definePreludeNatives(PDLPatternModule &module) {
  defineGuards(module);
  module.registerRewriteFunction(
      "BuildConstant",
      [](PatternRewriter &rewriter, Value like, Attribute value) {
        return buildConstant(rewriter, like, value);
      });
  module.registerRewriteFunction(
      "TypeOf", [](PatternRewriter &, Value x) { return x.getType(); });
}
