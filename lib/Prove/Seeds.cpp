#include "lib/Prove/Seeds.h"

#include "lib/Translate/Reading/LLVM23/Adapter.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/SourceMgr.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

ArrayRef<StringRef> prove::getTypeClasses() {
  static constexpr StringRef kTypes[] = {
      "i1",          "i5",           "i8",
      "i16",         "i32",          "i48",
      "i64",         "i65",          "i128",
      "half",        "float",        "double",
      "fp128",       "ptr",          "<2 x i1>",
      "<3 x i8>",    "<2 x i32>",    "<2 x half>",
      "<3 x float>", "<2 x double>", "{ i8, float }",
      "[2 x i32]"};
  return kTypes;
}

/// `type` with `lane` in place of its scalar.
static std::string withLanes(StringRef type, StringRef lane) {
  if (!type.starts_with('<'))
    return lane.str();
  return (type.rsplit(' ').first + " " + lane + ">").str();
}

static std::string fillIn(StringRef text, StringRef name, StringRef type,
                          StringRef variant) {
  std::string result;
  for (size_t hole = text.find('$'); hole != StringRef::npos;
       hole = text.find('$')) {
    result += text.take_front(hole);
    char kind = text[hole + 1];
    text = text.drop_front(hole + 2);
    if (kind == '[') {
      auto [lane, rest] = text.split(']');
      result += withLanes(type, fillIn(lane, name, type, variant));
      text = rest;
    } else if (kind == 'L') {
      result +=
          type.starts_with('<') ? type.rsplit(' ').second.drop_back() : type;
    } else if (kind == 'V') {
      result += fillIn(variant, name, type, "");
    } else {
      result += kind == 'T' ? type : name;
    }
  }
  return result + text.str();
}

static std::string makeModule(const Template &form) {
  StringRef value = form.result == "void" ? "" : " %r";
  return (form.symbols + "\ndefine " + form.result +
          " @seed($T %a,\n$T %b,\n$T %c,\ni1 %p,\ni32 %i) {\nentry:\n" +
          form.body + "\nret " + form.result + value + "\n}\n")
      .str();
}

/// Removes the arguments that the body does not use.
static std::string dropUnusedArguments(std::string text) {
  size_t begin = text.find("@seed(") + strlen("@seed(");
  size_t end = text.find(") {\nentry:");
  StringRef body = StringRef(text).substr(end);
  SmallVector<StringRef> kept;
  for (StringRef argument :
       llvm::split(StringRef(text).slice(begin, end), ",\n")) {
    StringRef name = argument.take_back(2);
    for (size_t at = body.find(name); at != StringRef::npos;
         at = body.find(name, at + 1)) {
      if (!llvm::isAlnum(body[at + name.size()])) {
        kept.push_back(argument);
        break;
      }
    }
  }
  return text.replace(begin, end - begin, llvm::join(kept, ", "));
}

static bool isValid(StringRef text) {
  llvm::LLVMContext context;
  llvm::SMDiagnostic error;
  std::unique_ptr<llvm::Module> module =
      llvm::parseAssemblyString(llvm23::adaptText(text).text, error, context);
  return module && !llvm::verifyModule(*module);
}

std::vector<Seed> prove::instantiate(ArrayRef<Template> templates) {
  std::vector<Seed> seeds;
  for (const Template &form : templates) {
    std::string module = makeModule(form);
    SmallVector<StringRef> variants;
    form.variants.split(variants, '|');
    // A template that does not mention the type is made once.
    static constexpr StringRef kPlainType = "i32";
    std::string parts =
        (form.result + form.body + form.variants + form.symbols).str();
    bool hasType = llvm::any_of(
        ArrayRef<StringRef>{"$T", "$[", "$L"},
        [&](StringRef hole) { return StringRef(parts).contains(hole); });
    for (StringRef name : llvm::split(form.names, ' '))
      for (StringRef type : hasType ? getTypeClasses() : ArrayRef(kPlainType))
        for (StringRef variant : variants)
          if (std::string text =
                  dropUnusedArguments(fillIn(module, name, type, variant));
              isValid(text))
            seeds.push_back({name, type, std::move(text)});
  }
  return seeds;
}

std::vector<Seed> prove::makeDialectSeeds() {
  std::vector<Seed> seeds;
  for (const Template &form : getDialectSituations()) {
    std::string module =
        ("llvm.func @seed(%a: $V, %b: $V) -> " + form.result + " {\n" +
         form.body + "\nllvm.return %r : " + form.result + "\n}\n")
            .str();
    for (StringRef pass : llvm::split(form.names, ' '))
      for (StringRef type : llvm::split(form.variants, '|'))
        seeds.push_back({pass, type, fillIn(module, pass, type, type)});
  }
  return seeds;
}
