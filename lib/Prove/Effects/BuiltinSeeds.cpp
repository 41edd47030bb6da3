// A kernel for each builtin that has a meaning, made from its shape.

#include "lib/Prove/Meanings.h"
#include "lib/Prove/Seeds.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

namespace {
/// A type in MLIR, and its letters in a mangled name.
struct Spelling {
  StringRef type;
  StringRef mangled;
};
} // namespace

/// What the letters `i`, `k`, `f` and `n` of a shape may stand for.
static ArrayRef<Spelling> getSpellings(StringRef shape) {
  static constexpr Spelling kAll[] = {{"i32", "j"}, {"i64", "m"}, {"i8", "h"},
                                      {"i16", "t"}, {"i8", "c"},  {"i16", "s"},
                                      {"i32", "i"}, {"i64", "l"}, {"f16", "Dh"},
                                      {"f32", "f"}, {"f64", "d"}};
  ArrayRef<Spelling> all = kAll;
  if (shape.find_first_of("ns") != StringRef::npos)
    return all;
  if (shape.contains('f'))
    return all.take_back(3);
  return all.take_front(shape.contains('k') ? 8 : shape.contains('i') ? 4 : 1);
}

static std::string spell(char letter, const Spelling &common, bool isIndexed) {
  switch (letter) {
  case 'b':
    return "i1";
  case 'w':
    return "i32";
  case 'p':
    return "!llvm.ptr";
  case 'q':
    return "vector<4xi32>";
  case 's':
    return ("!llvm.struct<(" + common.type + ", i1)>").str();
  default:
    return letter == 'i' && isIndexed ? "i64" : common.type.str();
  }
}

/// `arguments` is as one of `Builtin::calls`.
static std::string makeCall(StringRef name, StringRef shape,
                            const Spelling &common, StringRef arguments) {
  auto [result, letters] = shape.rtrim('*').split(':');
  SmallVector<StringRef> given;
  arguments.split(given, ',', -1, /*KeepEmpty=*/false);
  given.resize(std::max(given.size(), letters.size()), "_");
  SmallVector<std::string> values, types, parameters;
  std::string constants;
  std::string mangled = ("_Z" + Twine(name.size()) + name).str();
  for (auto [index, argument] : llvm::enumerate(given)) {
    char letter = index < letters.size() ? letters[index] : 'w';
    const std::string &value =
        values.emplace_back("%x" + std::to_string(index));
    const std::string &type =
        types.emplace_back(spell(letter, common, shape.contains('n')));
    if (argument == "_")
      parameters.push_back(value + ": " + type);
    else
      constants +=
          (value + " = llvm.mlir.constant(" + argument + " : i32) : i32\n")
              .str();
    mangled += index >= letters.size() ? "12memory_scope"
               : letter == 'w'         ? "j"
               : letter == 'p'         ? "PV" + common.mangled.str()
                                       : common.mangled.str();
  }
  mangled += given.empty() ? "v" : "";
  std::string resultType =
      result.empty() ? "" : spell(result[0], common, false);
  std::string returns = result.empty() ? "" : " -> " + resultType;
  bool isIntrinsic = name.starts_with("llvm.");
  return llvm::formatv(
      "llvm.func @{0}({1}){2}\n"
      "llvm.func @seed({3}){2} attributes {{passthrough = [\"dx.kernel\", "
      "[\"hlsl.numthreads\", \"2,1,2\"], [\"hlsl.wavesize\", \"32\"]]} {{\n"
      "{4}{5}{6}({7}) : ({1}) -> ({8})\nllvm.return {9}\n}\n",
      isIntrinsic ? "unused" : mangled, llvm::join(types, ", "), returns,
      llvm::join(parameters, ", "), constants, result.empty() ? "" : "%r = ",
      isIntrinsic ? "llvm.call_intrinsic \"" + name.str() + '"'
                  : "llvm.call @" + mangled,
      llvm::join(values, ", "), resultType,
      result.empty() ? "" : "%r : " + resultType);
}

/// An intrinsic's name tells its sign.
static bool dependsOnSign(StringRef name) {
  return !name.starts_with("llvm.") &&
         (name.contains("_min") || name.contains("_max"));
}

std::vector<Seed> prove::makeBuiltinSeeds() {
  std::vector<Seed> seeds;
  for (const Builtin &builtin : Meanings::getBuiltins())
    for (StringRef name : llvm::split(builtin.names, ' '))
      for (const Spelling &common : getSpellings(builtin.shape))
        for (StringRef arguments : splitAtBars(builtin.calls))
          if (!builtin.shape.empty() &&
              (dependsOnSign(name) ||
               !StringRef("csil").contains(common.mangled)))
            seeds.push_back({"dxil-lower-builtins", common.type,
                             makeCall(name, builtin.shape, common, arguments),
                             "lib_6_3"});
  return seeds;
}
