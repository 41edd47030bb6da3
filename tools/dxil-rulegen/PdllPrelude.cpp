#include "mlir/TableGen/Format.h"
#include "mlir/TableGen/Predicate.h"
#include "tools/dxil-rulegen/Signature.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/TableGen/Error.h"

#include <map>

using namespace mlir;
using namespace mlir::dxil;

using llvm::Record;

namespace {

struct Native {
  const Record *record;
  Signature signature;

  bool isGuard() const { return record->isSubClassOf("Noted"); }
};

} // namespace

/// By the names that they have in PDLL.
static std::map<StringRef, Native>
findNatives(const llvm::RecordKeeper &records) {
  std::map<StringRef, Native> natives;
  for (const Record *record : records.getAllDerivedDefinitions("Declared")) {
    std::optional<Signature> signature = Signature::of(*record);
    if (record->isAnonymous() || !signature)
      continue;
    StringRef name = record->getValueAsString("pdllName");
    natives[name.empty() ? record->getName() : name] = {record, *signature};
  }
  return natives;
}

/// How PDLL and C++ spell the type of such an argument.
static std::pair<StringRef, StringRef> spell(Shape::Kind kind) {
  switch (kind) {
  case Shape::Values:
  case Shape::Variadic:
    return {"ValueRange", "SmallVector<Value>"};
  case Shape::Type:
    return {"Type", "Type"};
  case Shape::Attribute:
    return {"Attr", "Attribute"};
  case Shape::Number:
    return {"Attr", "int64_t"};
  case Shape::Op:
    return {"Op", "Operation *"};
  default:
    return {"Value", "Value"};
  }
}

static std::string declare(StringRef name, const Native &native) {
  SmallVector<std::string> parameters;
  for (const Parameter &parameter : native.signature.parameters) {
    // These are keywords.
    bool isTaken = llvm::is_contained({"op", "type", "attr"}, parameter.name);
    parameters.push_back(parameter.name + (isTaken ? "_: " : ": ") +
                         spell(parameter.shape.kind).first.str());
  }
  std::string text = (native.isGuard() ? "Constraint " : "Rewrite ") +
                     name.str() + "(" + llvm::join(parameters, ", ") + ")";
  if (Shape::Kind result = native.signature.result.kind;
      result != Shape::Nothing)
    text += " -> " + spell(result).first.str();
  return text + ";";
}

void dxil::writePdllDeclarations(const llvm::RecordKeeper &records,
                                 raw_ostream &os) {
  os << "// Generated from Prelude.td, ShaderPrelude.td and prelude/.\n\n";
  for (const auto &[name, native] : findNatives(records)) {
    os << declare(name, native);
    if (native.isGuard())
      os << " // " << native.record->getValueAsString("summary");
    os << '\n';
  }
}

static std::string quote(StringRef text) {
  return ("R\"_(" + text + ")_\"").str();
}

/// C++ with DRR's placeholders, on the arguments of a `Call`.
static std::string fillIn(StringRef code, ArrayRef<std::string> arguments,
                          StringRef self = "") {
  tblgen::FmtContext context;
  context.withBuilder("call.rewriter")
      .withSelf(self)
      .addSubst("_loc", "call.getLoc()")
      .addSubst("_op", "call.getScope()");
  return tblgen::tgfmt(code, &context, arguments).str();
}

static std::string getCondition(const Record &owner, StringRef field) {
  return tblgen::Pred(owner.getValueAsDef(field)).getCondition();
}

static void require(StringRef condition, const Twine &what, raw_ostream &os) {
  os << "  if (!call.require(static_cast<bool>(" << condition << "), "
     << quote(what.str()) << ")) return false;\n";
}

/// Reads and checks an argument, and gives the C++ that stands for it.
static std::string readArgument(unsigned index, const Parameter &parameter,
                                raw_ostream &os) {
  const Shape &shape = parameter.shape;
  std::string name = "a" + std::to_string(index);
  os << "  " << spell(shape.kind).second << ' ' << name << "{};\n"
     << "  if (!call.read(" << index << ", " << name << ")) return false;\n";
  if (!shape.constraint)
    return name;
  require(fillIn(getCondition(*shape.constraint, "predicate"), {},
                 shape.kind == Shape::Value ? name + ".getType()" : name),
          "'" + parameter.name + "' is " +
              shape.constraint->getValueAsString("summary"),
          os);
  if (shape.kind != Shape::Attribute)
    return name;
  return "::llvm::cast<" +
         shape.constraint->getValueAsString("storageType").trim().str() + ">(" +
         name + ")";
}

void dxil::writePdllNatives(const llvm::RecordKeeper &records,
                            raw_ostream &os) {
  for (const auto &[name, native] : findNatives(records)) {
    const Record &record = *native.record;
    const auto &[parameters, result] = native.signature;
    os << "{\"" << name << "\", " << quote(declare(name, native)) << ", "
       << quote(native.isGuard() ? record.getValueAsString("summary") : "")
       << ", [](Call &call) {\n";
    require("call.arguments.size() == " + std::to_string(parameters.size()),
            "it is called as the prelude declares it", os);
    SmallVector<std::string> arguments;
    for (auto [index, parameter] : llvm::enumerate(parameters))
      arguments.push_back(readArgument(index, parameter, os));
    for (const Record *guard : record.getValueAsListOfDefs("needs"))
      require(fillIn(getCondition(*guard, "holds"), arguments),
              guard->getValueAsString("summary"), os);
    if (native.isGuard()) {
      os << "  return static_cast<bool>("
         << fillIn(getCondition(record, "holds"), arguments) << ");\n}},\n";
      continue;
    }
    std::string call = fillIn(record.getValueAsString("expression"), arguments);
    if (result.kind != Shape::Nothing)
      call = "call.give(static_cast<" + spell(result.kind).second.str() + ">(" +
             call + "))";
    os << "  " << call << ";\n  return true;\n}},\n";
  }
}
