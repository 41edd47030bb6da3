#include "tools/dxil-rulegen/Signature.h"

using namespace mlir;
using namespace mlir::dxil;

using llvm::DagInit;
using llvm::DefInit;
using llvm::Record;

static unsigned getLanes(const Record &type) {
  if (type.isSubClassOf("Integral") || type.isSubClassOf("I") ||
      type.getName() == "AnySignlessInteger" || type.getName() == "AnyInteger")
    return Shape::Integer;
  if (type.isSubClassOf("Floating") || type.isSubClassOf("F") ||
      type.getName() == "AnyFloat" || type.getName() == "LLVM_AnyFloat")
    return Shape::Float;
  if (type.getName() == "LLVM_AnyPointer")
    return Shape::Pointer;
  if (!type.isSubClassOf("AnyTypeOf"))
    return Shape::Any;
  std::vector<const Record *> types = type.getValueAsListOfDefs("allowedTypes");
  if (type.isSubClassOf("LLVM_ScalarOrVectorOf"))
    types.resize(1);
  unsigned lanes = 0;
  for (const Record *allowed : types)
    lanes |= getLanes(*allowed);
  return lanes;
}

Shape Shape::of(const llvm::Init *declaration) {
  const auto *named = dyn_cast_or_null<DefInit>(declaration);
  if (!named)
    return {};
  const Record &record = *named->getDef();
  if (record.isSubClassOf("OpVariable"))
    return of(record.getValueInit("constraint"));
  if (record.isSubClassOf("Variadic"))
    return {Variadic, of(record.getValueInit("baseType")).lanes};
  if (record.isSubClassOf("TypeConstraint"))
    return {Value, getLanes(record), &record};
  if (record.isSubClassOf("AttrConstraint"))
    return {Attribute, Any, &record};
  if (record.isSubClassOf("ATypeThat")) {
    const Record *type = record.getValueAsDef("shape");
    return {Type, getLanes(*type), type};
  }
  if (record.isSubClassOf("ResultOf"))
    return {Value, getResultShape(*record.getValueAsDef("declaration")).lanes};
  return {llvm::StringSwitch<Kind>(record.getName())
              .Case("AnOp", Op)
              .Case("ANumber", Number)
              .Case("SomeValues", Values)
              .Case("Nothing", Nothing)
              .Default(Unknown)};
}

std::string Shape::describe() const {
  static constexpr StringLiteral kKinds[] = {
      "anything",     "a value",  "values", "values", "a type",
      "an attribute", "a number", "an op",  "nothing"};
  std::string text = kKinds[kind].str();
  if (lanes == Any)
    return text;
  StringRef joint = " of ";
  for (auto [lane, name] : {std::pair(Integer, "integers"),
                            {Float, "floats"},
                            {Pointer, "pointers"}})
    if (lanes & lane)
      text += (std::exchange(joint, " or ") + name).str();
  return text;
}

Shape dxil::getResultShape(const Record &op) {
  const DagInit *results = op.getValueAsDag("results");
  if (results->arg_empty())
    return {Shape::Op};
  return results->arg_size() == 1 ? Shape::of(results->getArg(0)) : Shape();
}

std::optional<Signature> Signature::of(const Record &record) {
  if (!record.isSubClassOf("Declared"))
    return std::nullopt;
  const DagInit *inputs = record.getValueAsDag("parameters");
  if (inputs->getOperator()->getAsString() != "ins")
    return std::nullopt;
  Signature signature{{}, Shape::of(record.getValueInit("gives"))};
  for (unsigned index : llvm::seq(inputs->getNumArgs())) {
    const Record *input = cast<DefInit>(inputs->getArg(index))->getDef();
    if (!input->isSubClassOf("OperandsOf")) {
      signature.parameters.push_back({inputs->getArgNameStr(index).str(),
                                      Shape::of(inputs->getArg(index))});
      continue;
    }
    const DagInit *arguments =
        input->getValueAsDef("declaration")->getValueAsDag("arguments");
    for (unsigned operand : llvm::seq(arguments->getNumArgs()))
      if (Shape shape = Shape::of(arguments->getArg(operand));
          shape.kind == Shape::Value || shape.kind == Shape::Variadic)
        signature.parameters.push_back(
            {arguments->getArgNameStr(operand).str(), shape});
  }
  return signature;
}
