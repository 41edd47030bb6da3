#include "tools/dxil-rulegen/Signature.h"
#include "llvm/TableGen/Error.h"

using namespace mlir;
using namespace mlir::dxil;

using llvm::DagInit;
using llvm::DefInit;
using llvm::Record;

namespace {

class RuleChecker {
public:
  explicit RuleChecker(const Record &rule) : rule(rule) {}

  void bindSource(const DagInit &source);
  Shape check(const DagInit &call);

  bool hasFailed = false;

private:
  void report(const Record &callee, const Twine &fault);

  const Record &rule;
  llvm::StringMap<Shape> symbols;
};

} // namespace

static const Record &getOperator(const DagInit &dag) {
  return *cast<DefInit>(dag.getOperator())->getDef();
}

void RuleChecker::bindSource(const DagInit &source) {
  const Record &op = getOperator(source);
  if (!op.isSubClassOf("Op"))
    return;
  symbols[source.getNameStr()] = getResultShape(op);
  const DagInit *declared = op.getValueAsDag("arguments");
  for (unsigned index :
       llvm::seq(std::min(source.getNumArgs(), declared->getNumArgs()))) {
    Shape shape = Shape::of(declared->getArg(index));
    if (const auto *inner = dyn_cast<DagInit>(source.getArg(index)))
      bindSource(*inner);
    else
      shape.lanes &= Shape::of(source.getArg(index)).lanes;
    symbols[source.getArgNameStr(index)] = shape;
  }
}

static bool fits(Shape given, Shape wanted) {
  using enum Shape::Kind;
  if (given.kind == Unknown || wanted.kind == Unknown)
    return true;
  auto isOneOf = [&](std::initializer_list<Shape::Kind> kinds) {
    return llvm::is_contained(kinds, given.kind) &&
           (given.lanes & wanted.lanes) != 0;
  };
  switch (wanted.kind) {
  case Values:
  case Variadic:
    return isOneOf({Value, Values, Variadic});
  case Type:
    return isOneOf({Type, Value, Attribute});
  case Number:
    return isOneOf({Number, Attribute});
  case Op:
    return isOneOf({Op, Value});
  default:
    return isOneOf({wanted.kind});
  }
}

void RuleChecker::report(const Record &callee, const Twine &fault) {
  std::string name = callee.getName().str();
  if (callee.isAnonymous())
    name = callee.getDirectSuperClasses().back().first->getName().str() + "<>";
  llvm::PrintError(&rule, "in " + rule.getName() + ", " + name + " " + fault);
  hasFailed = true;
}

Shape RuleChecker::check(const DagInit &call) {
  SmallVector<Shape> given;
  for (unsigned index : llvm::seq(call.getNumArgs())) {
    const auto *inner = dyn_cast<DagInit>(call.getArg(index));
    given.push_back(inner ? check(*inner)
                          : symbols.lookup(call.getArgNameStr(index)));
    if (!inner && !call.getArgName(index))
      given.back() = {};
  }
  const Record &callee = getOperator(call);
  std::optional<Signature> signature = Signature::of(callee);
  if (!signature)
    return symbols[call.getNameStr()] = {};

  ArrayRef<Parameter> parameters = signature->parameters;
  bool isVariadic =
      !parameters.empty() && parameters.back().shape.kind == Shape::Variadic;
  if (given.size() < parameters.size() ||
      (given.size() > parameters.size() && !isVariadic)) {
    report(callee, "takes " + Twine(parameters.size()) + " arguments, not " +
                       Twine(given.size()));
    given.clear();
  }
  for (auto [index, shape] : llvm::enumerate(given)) {
    const Parameter &wanted =
        parameters[std::min(index, parameters.size() - 1)];
    if (!fits(shape, wanted.shape))
      report(callee, "takes " + wanted.shape.describe() + " as '" +
                         wanted.name + "', not " + shape.describe());
  }
  return symbols[call.getNameStr()] = signature->result;
}

bool dxil::reportMisuses(const Record &rule) {
  RuleChecker checker(rule);
  checker.bindSource(*rule.getValueAsDag("sourcePattern"));
  for (StringRef field : {"constraints", "resultPatterns"})
    for (const llvm::Init *call : *rule.getValueAsListInit(field))
      checker.check(*cast<DagInit>(call));
  return checker.hasFailed;
}
