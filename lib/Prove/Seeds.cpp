#include "lib/Prove/Seeds.h"

#include "lib/Translate/Reading/LLVM23/Adapter.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/FormatVariadic.h"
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

SmallVector<StringRef> prove::splitAtBars(StringRef text) {
  SmallVector<StringRef> parts;
  text.split(parts, '|');
  return parts;
}

/// `type` with `lane` in place of its scalar.
static std::string withLanes(StringRef type, StringRef lane) {
  if (!type.starts_with('<'))
    return lane.str();
  return (type.rsplit(' ').first + " " + lane + ">").str();
}

/// `fill` gets the letter after each `$`, and may take more of the `rest`.
static std::string
fillHoles(StringRef text,
          function_ref<std::string(char kind, StringRef &rest)> fill) {
  std::string result;
  for (size_t hole = text.find('$'); hole != StringRef::npos;
       hole = text.find('$')) {
    result += text.take_front(hole);
    char kind = text[hole + 1];
    text = text.drop_front(hole + 2);
    result += fill(kind, text);
  }
  return result + text.str();
}

static std::string fillIn(StringRef text, StringRef name, StringRef type,
                          StringRef variant) {
  return fillHoles(text, [&](char kind, StringRef &rest) -> std::string {
    if (kind == '[') {
      StringRef lane;
      std::tie(lane, rest) = rest.split(']');
      return withLanes(type, fillIn(lane, name, type, variant));
    }
    if (kind == 'L')
      return (type.starts_with('<') ? type.rsplit(' ').second.drop_back()
                                    : type)
          .str();
    if (kind == 'H')
      return "%h = call " + fillIn(variant, name, type, "") +
             " @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, "
             "ptr null)";
    if (kind == 'V')
      return fillIn(variant, name, type, "");
    return (kind == 'T' ? type : name).str();
  });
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
  std::unique_ptr<llvm::Module> module = llvm::parseAssemblyString(
      llvm23::adaptText(text, context).text, error, context);
  return module && !llvm::verifyModule(*module);
}

std::vector<Seed> prove::instantiate(ArrayRef<Template> templates) {
  std::vector<Seed> seeds;
  for (const Template &form : templates) {
    std::string module = makeModule(form);
    // A template that does not mention the type is made once.
    static constexpr StringRef kPlainType = "i32";
    std::string parts =
        (form.result + form.body + form.variants + form.symbols).str();
    bool hasType = llvm::any_of(
        ArrayRef<StringRef>{"$T", "$[", "$L"},
        [&](StringRef hole) { return StringRef(parts).contains(hole); });
    SmallVector<StringRef> types(hasType ? getTypeClasses()
                                         : ArrayRef(kPlainType));
    if (!form.types.empty())
      types = splitAtBars(form.types);
    for (StringRef name : llvm::split(form.names, ' '))
      for (StringRef type : types)
        for (StringRef variant : splitAtBars(form.variants))
          if (std::string text =
                  dropUnusedArguments(fillIn(module, name, type, variant));
              isValid(text))
            seeds.push_back({name, type, std::move(text), form.profiles});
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

//===- Single ops ---------------------------------------------------------===//

static std::string fillInNumbers(StringRef text, StringRef type,
                                 StringRef variant) {
  SmallVector<StringRef> numbers = llvm::to_vector(llvm::split(variant, ' '));
  return fillHoles(text, [&](char kind, StringRef &rest) {
    if (kind == 'T')
      return type.str();
    StringRef number = numbers[kind - '0'];
    StringRef lane = rest.take_while(llvm::isAlnum);
    rest = rest.drop_front(lane.size());
    return lane.empty()    ? number.str()
           : number == "1" ? lane.str()
                           : ("vector<" + number + "x" + lane + ">").str();
  });
}

/// Its outputs are a signed and an unsigned element.
static std::string makeFunction(const PassTemplate &form, StringRef op,
                                StringRef type, StringRef variant) {
  auto fill = [&](StringRef text) {
    return fillInNumbers(text, type, variant);
  };
  SmallVector<StringRef> operands;
  form.operands.split(operands, '|', -1, /*KeepEmpty=*/false);
  SmallVector<std::string> values, types, parameters;
  std::string body;
  for (auto [index, operand] : llvm::enumerate(operands)) {
    const std::string &value =
        values.emplace_back("%x" + std::to_string(index));
    auto [own, number] = operand.split(' ');
    types.push_back(own == "%h"   ? fill(form.handle)
                    : own == "%s" ? R"(!llvm.target<"dx.Sampler", 0>)"
                                  : fill(own));
    if (own.starts_with("%"))
      body += llvm::formatv(
          "{0} = dx.resource.handlefrombinding %zero, %zero, %one, "
          "%zero, %null : (i32, i32, i32, i32, !llvm.ptr) -> {1}\n",
          value, types.back());
    else if (!number.empty())
      body += llvm::formatv("{0} = llvm.mlir.constant({1} : {2}) : {2}\n",
                            value, fill(number), own);
    else
      parameters.push_back(value + ": " + types.back());
  }
  std::string result = fill(form.result);
  constexpr char kFunction[] = R"(
llvm.func @seed({0}) {1} attributes {{dx.inputs = [
    #dxil.element<name = "A", indices = [0], type = float32, columns = 4>], dx.outputs = [
    #dxil.element<name = "A", indices = [0], type = sint16, columns = 1>,
    #dxil.element<name = "B", indices = [0], type = uint16, columns = 1>]} {{
  %zero = llvm.mlir.constant(0 : i32) : i32
  %one = llvm.mlir.constant(1 : i32) : i32
  %null = llvm.mlir.zero : !llvm.ptr
  {2} {3} "{4}"({5}) : ({6}) -> ({7})
  llvm.return {8}
})";
  return llvm::formatv(kFunction, llvm::join(parameters, ", "),
                       result.empty() ? "" : "-> " + result, body,
                       result.empty() ? "" : "%r =", op,
                       llvm::join(values, ", "), llvm::join(types, ", "),
                       result, result.empty() ? "" : "%r : " + result);
}

std::vector<Seed> prove::makePassSeeds() {
  std::vector<Seed> seeds;
  for (const PassTemplate &form : getPassSituations())
    for (StringRef op : llvm::split(form.ops, ' '))
      for (StringRef type : splitAtBars(form.types))
        for (StringRef variant : splitAtBars(form.variants))
          seeds.push_back({form.pass, type,
                           makeFunction(form, op, type, variant),
                           form.profiles});
  return seeds;
}
