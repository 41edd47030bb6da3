#include "lib/Translate/Reading/Unreached.h"

#include "lib/Translate/Reading/Tokens.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::dxil;

namespace {

struct Function {
  StringRef name;
  /// From its keyword to its last token.
  StringRef text;
  /// The global names in it.
  SmallVector<StringRef, 0> named;
  SmallVector<StringRef, 2> attributeGroups;
  bool mayBeRoot = false;
  bool isReached = false;
};

class Outline {
public:
  explicit Outline(StringRef text) : tokens(text) {}

  /// Fails if a function could matter that nothing names.
  LogicalResult read();
  void markReached();

  std::vector<Function> functions;

private:
  LogicalResult readFunction(StringRef keyword);
  /// These read what follows the parameters, and return where that ends.
  const char *finishDeclaration(const char *end, Function &function);
  const char *finishDefinition(Function &function);
  void readAttributeGroup();
  /// Goes past the bracket that closes one just read. Null if none does.
  const char *skipBrackets(char open, char close, Function &function);
  StringRef getName(StringRef token);

  Tokens tokens;
  SmallVector<StringRef> namedOutside;
  DenseSet<StringRef> entryGroups;
  /// Whether some name could be spelled in a second way.
  bool hasEscapes = false;
};

} // namespace

static bool mayMarkEntry(StringRef token) {
  return token == "\"hlsl.shader\"" ||
         (token.starts_with('"') && token.contains('\\'));
}

static bool holdsDefinition(StringRef text) {
  // Few functions have the word at all, and are spared the tokens.
  Tokens tokens(text.contains("define") ? text : "");
  for (StringRef token = tokens.next(); !token.empty(); token = tokens.next())
    if (token == "define" && tokens.peek() != ":")
      return true;
  return false;
}

/// `#01` is `#1`.
static StringRef getGroupNumber(StringRef token) {
  return token.drop_front().ltrim('0');
}

StringRef Outline::getName(StringRef token) {
  StringRef name = token.drop_front();
  hasEscapes |= name.starts_with('"') && name.contains('\\');
  return name.trim('"');
}

const char *Outline::skipBrackets(char open, char close, Function &function) {
  for (unsigned depth = 1;;) {
    StringRef token = open == '{' ? tokens.nextBraceOrGlobal() : tokens.next();
    if (token.empty())
      return nullptr;
    if (token.front() == '@')
      function.named.push_back(getName(token));
    depth += token.front() == open;
    if (token.front() == close && --depth == 0)
      return token.end();
  }
}

const char *Outline::finishDeclaration(const char *end, Function &function) {
  while (tokens.peek().starts_with('#') ||
         tokens.peek().ends_with("unnamed_addr"))
    end = tokens.next().end();
  function.mayBeRoot |=
      !llvm::is_contained({"define", "declare", "attributes"}, tokens.peek());
  return end;
}

const char *Outline::finishDefinition(Function &function) {
  for (StringRef token = tokens.next(); token != "{"; token = tokens.next()) {
    // A brace after one of these need not start the body.
    if (llvm::is_contained({"", "prefix", "prologue", "personality", "!"},
                           token))
      return nullptr;
    if (token.front() == '@')
      function.named.push_back(getName(token));
    if (token.front() == '#')
      function.attributeGroups.push_back(getGroupNumber(token));
    function.mayBeRoot |= mayMarkEntry(token);
  }
  return skipBrackets('{', '}', function);
}

LogicalResult Outline::readFunction(StringRef keyword) {
  bool isDefinition = keyword == "define";
  Function function{.mayBeRoot = isDefinition};
  StringRef token = tokens.next();
  for (; !token.empty() && token.front() != '@'; token = tokens.next()) {
    // What a kernel's host binds depends on all the code of its module. A
    // convention may also be given by its number.
    if (token.ends_with("_kernel") || token.starts_with("cc"))
      return failure();
    if (llvm::is_contained({"hidden", "internal", "private", "linkonce",
                            "linkonce_odr", "available_externally"},
                           token))
      function.mayBeRoot = false;
  }
  if (token.empty() || tokens.next() != "(")
    return failure();
  function.name = getName(token);
  // The numbers of later functions may count on this one.
  function.mayBeRoot |= function.name.empty() || llvm::isDigit(token[1]);

  const char *end = skipBrackets('(', ')', function);
  if (end)
    end = isDefinition ? finishDefinition(function)
                       : finishDeclaration(end, function);
  if (!end)
    return failure();
  function.text = StringRef(keyword.begin(), end - keyword.begin());
  // If a brace is missing, the parser must see where.
  if (!function.mayBeRoot)
    function.mayBeRoot = holdsDefinition(function.text.substr(keyword.size()));
  functions.push_back(std::move(function));
  return success();
}

void Outline::readAttributeGroup() {
  StringRef number = tokens.next();
  for (StringRef token = number; !token.empty() && token != "}";
       token = tokens.next())
    if (mayMarkEntry(token))
      entryGroups.insert(getGroupNumber(number));
}

LogicalResult Outline::read() {
  for (StringRef token = tokens.next(); !token.empty(); token = tokens.next()) {
    // DXIL keeps all its functions, and the other marks kernels.
    if (token == "!dx.entryPoints" || token == "!nvvm.annotations")
      return failure();
    if (token.front() == '@')
      namedOutside.push_back(getName(token));
    else if (token == "attributes")
      readAttributeGroup();
    else if ((token == "define" || token == "declare") &&
             failed(readFunction(token)))
      return failure();
  }
  return failure(hasEscapes);
}

void Outline::markReached() {
  DenseMap<StringRef, Function *> byName;
  SmallVector<Function *> pending;
  auto reach = [&](Function *function) {
    if (function && !std::exchange(function->isReached, true))
      pending.push_back(function);
  };
  for (Function &function : functions) {
    auto [entry, isNew] = byName.try_emplace(function.name, &function);
    if (!isNew)
      reach(entry->second);
    if (!isNew || function.mayBeRoot ||
        llvm::any_of(function.attributeGroups, [&](StringRef number) {
          return entryGroups.contains(number);
        }))
      reach(&function);
  }
  for (StringRef name : namedOutside)
    reach(byName.lookup(name));
  while (!pending.empty())
    for (StringRef name : pending.pop_back_val()->named)
      reach(byName.lookup(name));
}

std::optional<std::string> dxil::cutUnreachedFunctions(StringRef text) {
  Outline outline(text);
  if (failed(outline.read()))
    return std::nullopt;
  outline.markReached();
  if (llvm::all_of(outline.functions, std::mem_fn(&Function::isReached)))
    return std::nullopt;
  std::string rest;
  rest.reserve(text.size());
  const char *copied = text.begin();
  for (const Function &function : outline.functions) {
    if (function.isReached)
      continue;
    StringRef cut = function.text;
    rest.append(copied, cut.begin());
    for (size_t end = cut.find('\n'); end != StringRef::npos;
         end = cut.find('\n')) {
      rest += '\n';
      cut = cut.drop_front(end + 1);
    }
    rest.append(cut.size(), ' ');
    copied = cut.end();
  }
  rest.append(copied, text.end());
  // That directive counts the uses in every function.
  if (StringRef(rest).contains("uselistorder"))
    return std::nullopt;
  return rest;
}
