#include "lib/Prelude/PdllNatives.h"

#include "lib/Prelude/Algebra.h"
#include "lib/Prelude/Builtins.h"
#include "lib/Prelude/Floats.h"
#include "lib/Prelude/Masks.h"
#include "lib/Prelude/Prelude.h"
#include "lib/Prelude/Selection.h"
#include "lib/Prelude/Tables.h"
#include "mlir/Dialect/PDL/IR/PDLOps.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::dxil;

namespace {

/// One call of a guard or a builder. Nothing has checked a rule that was loaded
/// at run time, so each argument may be of any kind.
struct Call {
  PatternRewriter &rewriter;
  PDLResultList &results;
  ArrayRef<PDLValue> arguments;
  /// What is wrong with an argument.
  StringRef unmet = {};

  Operation &getScope() const {
    return *rewriter.getInsertionBlock()->getParentOp();
  }
  Location getLoc() const { return getScope().getLoc(); }
  bool require(bool holds, StringRef what) {
    if (!holds)
      unmet = what;
    return holds;
  }

  bool read(unsigned index, SmallVector<Value> &values) {
    PDLValue argument = arguments[index];
    if (argument.isa<Value>())
      values.push_back(argument.cast<Value>());
    else if (argument.isa<ValueRange>())
      llvm::append_range(values, argument.cast<ValueRange>());
    return require(!llvm::is_contained(values, Value()), "it is given values");
  }
  bool read(unsigned index, Value &value) {
    SmallVector<Value> values;
    if (read(index, values) && values.size() == 1)
      value = values.front();
    return require(value != nullptr, "it is given one value");
  }
  bool read(unsigned index, Type &type) {
    type = arguments[index].dyn_cast<Type>();
    return require(type != nullptr, "it is given one type");
  }
  bool read(unsigned index, Operation *&op) {
    op = arguments[index].dyn_cast<Operation *>();
    return require(op, "it is given an op");
  }
  bool read(unsigned index, Attribute &attribute) {
    attribute = arguments[index].dyn_cast<Attribute>();
    return require(attribute != nullptr, "it is given an attribute");
  }
  bool read(unsigned index, int64_t &number) {
    auto integer =
        dyn_cast_or_null<IntegerAttr>(arguments[index].dyn_cast<Attribute>());
    std::optional<int64_t> known =
        integer ? integer.getValue().trySExtValue() : std::nullopt;
    number = known.value_or(0);
    return require(known.has_value(), "it is given an integer attribute");
  }

  void give(Value value) { results.push_back(value); }
  void give(Operation *op) { results.push_back(op); }
  void give(Type type) { results.push_back(type); }
  void give(Attribute attribute) { results.push_back(attribute); }
  void give(int64_t number) { give(rewriter.getI64IntegerAttr(number)); }
  void give(const SmallVector<Value> &values) {
    results.push_back(ValueRange(values));
  }
};

struct Native {
  StringLiteral name;
  StringLiteral declaration;
  /// Empty for a builder.
  StringLiteral summary;
  bool (*run)(Call &call);
};

constexpr Native kNatives[] = {
#include "lib/Prelude/PdllNatives.inc"
};

} // namespace

/// How PDLL declares the results of a call.
static StringRef spellResults(Operation *call) {
  if (call->getNumResults() != 1)
    return call->getNumResults() == 0 ? ");" : "several";
  return llvm::TypeSwitch<Type, StringRef>(call->getResult(0).getType())
      .Case([](pdl::ValueType) { return " Value;"; })
      .Case([](pdl::RangeType) { return " ValueRange;"; })
      .Case([](pdl::TypeType) { return " Type;"; })
      .Case([](pdl::AttributeType) { return " Attr;"; })
      .Default(StringRef(" Op;"));
}

/// Null also where a file has declared the name with other results.
static const Native *findNative(Operation *call, StringRef name, bool isGuard) {
  const Native *native = llvm::lower_bound(
      kNatives, name,
      [](const Native &native, StringRef name) { return native.name < name; });
  bool isFound = native != std::end(kNatives) && native->name == name &&
                 native->summary.empty() != isGuard &&
                 native->declaration.ends_with(spellResults(call));
  return isFound ? native : nullptr;
}

static void defineGuard(PDLPatternModule &module, const Native &native) {
  module.registerConstraintFunction(
      native.name, [&native](PatternRewriter &rewriter, PDLResultList &results,
                             ArrayRef<PDLValue> arguments) {
        // The interpreter may ask before it has seen that an operand or an
        // attribute is there.
        if (llvm::any_of(arguments, [](PDLValue value) { return !value; }))
          return failure();
        Repetition &repetition = RuleContext::get().repetition;
        Call call{rewriter, results, arguments};
        if (repetition.numAsked == repetition.verdicts.size())
          repetition.verdicts.push_back(native.run(call));
        return success(repetition.verdicts[repetition.numAsked++] ||
                       turnAway(native.summary, native.name));
      });
}

static void defineBuilder(PDLPatternModule &module, const Native &native) {
  module.registerRewriteFunction(
      native.name, [&native](PatternRewriter &rewriter, PDLResultList &results,
                             ArrayRef<PDLValue> arguments) {
        Call call{rewriter, results, arguments};
        if (native.run(call))
          return success();
        RuleContext::get().fault =
            ("calls " + native.name + ", which needs that " + call.unmet).str();
        return failure();
      });
}

void dxil::definePreludeNatives(PDLPatternModule &module) {
  module.getModule().walk([&](Operation *op) {
    if (auto call = dyn_cast<pdl::ApplyNativeConstraintOp>(op)) {
      if (const Native *native =
              findNative(op, call.getName(), /*isGuard=*/true))
        defineGuard(module, *native);
    } else if (auto call = dyn_cast<pdl::ApplyNativeRewriteOp>(op)) {
      if (const Native *native =
              findNative(op, call.getName(), /*isGuard=*/false))
        defineBuilder(module, *native);
    }
  });
}

std::string dxil::declarePreludeNatives(const llvm::StringSet<> &taken) {
  std::string text;
  for (const Native &native : kNatives)
    if (!taken.contains(native.name))
      text += (native.declaration + "\n").str();
  return text;
}
