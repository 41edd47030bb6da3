#include "lib/Engine/PdllSource.h"

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/MLIRContext.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/VirtualFileSystem.h"

using namespace mlir;
using namespace mlir::dxil;

namespace {

class Scanner {
public:
  Scanner(ArrayRef<std::string> includeDirs, raw_ostream &errors)
      : errors(errors) {
    sources.setIncludeDirs(includeDirs.vec());
    sources.setVirtualFileSystem(llvm::vfs::getRealFileSystem());
  }

  void scan(StringRef path, SMLoc includedAt);

  PdllNames names;
  bool hasFailed = false;

private:
  void checkLiteral(StringRef kind, StringRef literal);

  raw_ostream &errors;
  llvm::SourceMgr sources;
  llvm::StringSet<> seen;
  /// Like that of mlir-pdll, it knows only MLIR's builtin types and attributes.
  MLIRContext context{MLIRContext::Threading::DISABLED};
};

} // namespace

/// Takes a word, a string, a block of code or one character off `text`.
static StringRef takeToken(StringRef &text) {
  for (text = text.ltrim(); text.starts_with("//");)
    text = text.split('\n').second.ltrim();
  auto isWord = [](char c) { return llvm::isAlnum(c) || c == '_'; };
  size_t size = std::max<size_t>(text.take_while(isWord).size(), 1);
  if (text.starts_with("[{")) {
    size = std::min(text.find("}]"), text.size()) + 2;
  } else if (text.starts_with('"')) {
    while (size < text.size() && text[size] != '"')
      size += text[size] == '\\' ? 2 : 1;
    ++size;
  }
  StringRef token = text.take_front(size);
  text = text.drop_front(token.size());
  return token;
}

static std::string unquote(StringRef token) {
  if (token.starts_with("[{"))
    return token.drop_front(2).rtrim("}]").str();
  StringRef rest = token.drop_front();
  rest.consume_back("\"");
  std::string text;
  for (size_t at = 0; at < rest.size(); ++at) {
    uint8_t code = 0;
    if (rest[at] != '\\' || ++at == rest.size())
      text += rest[std::min(at, rest.size() - 1)];
    else if (llvm::isHexDigit(rest[at]) && ++at < rest.size() &&
             llvm::tryGetHexFromNibbles(rest[at - 1], rest[at], code))
      text += static_cast<char>(code);
    else if (at == rest.size())
      break;
    else
      text += rest[at] == 'n' ? '\n' : rest[at] == 't' ? '\t' : rest[at];
  }
  return text;
}

void Scanner::checkLiteral(StringRef kind, StringRef literal) {
  ScopedDiagnosticHandler silence(&context, [](Diagnostic &) {});
  std::string text = unquote(literal);
  if (kind == "type" ? static_cast<bool>(parseType(text, &context))
                     : static_cast<bool>(parseAttribute(text, &context)))
    return;
  hasFailed = true;
  sources.PrintMessage(
      errors, SMLoc::getFromPointer(literal.data()), llvm::SourceMgr::DK_Error,
      "'" + text + "' is none of MLIR's builtin " +
          (kind == "type" ? "types" : "attributes") +
          ", the only ones that PDLL can spell; patterns/Prelude.pdll has "
          "guards and builders for the rest");
}

void Scanner::scan(StringRef path, SMLoc includedAt) {
  std::string found;
  // mlir-pdll reports a file that is missing.
  unsigned file = sources.AddIncludeFile(path.str(), includedAt, found);
  if (!file || !seen.insert(found).second)
    return;
  StringRef text = sources.getMemoryBuffer(file)->getBuffer();
  StringRef before, last, function;
  for (StringRef token = takeToken(text); !token.empty();
       before = std::exchange(last, token), token = takeToken(text)) {
    bool isString = token.starts_with('"') || token.starts_with("[{");
    if (last == "Constraint" || last == "Rewrite")
      names.all.insert(function = token);
    else if (last == "let" || token == ":")
      names.all.insert(token == ":" ? last : token);
    else if (token.starts_with("[{") && last != "<")
      names.inCpp.insert(function);
    if (!isString)
      continue;
    if (last == "<" && (before == "type" || before == "attr"))
      checkLiteral(before, token);
    std::string included = unquote(token);
    if (before == "#" && last == "include" &&
        llvm::sys::path::extension(included) == ".pdll" &&
        llvm::sys::path::filename(included) != kPdllNativesFile)
      scan(included, SMLoc::getFromPointer(token.data()));
  }
}

FailureOr<PdllNames> dxil::scanPdll(StringRef path,
                                    ArrayRef<std::string> includeDirs,
                                    raw_ostream &errors) {
  Scanner scanner(includeDirs, errors);
  scanner.scan(path, SMLoc());
  if (scanner.hasFailed)
    return failure();
  return std::move(scanner.names);
}
