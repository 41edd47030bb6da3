#include "lib/Engine/PdllSource.h"

#include "lib/Engine/PdllOpNames.h"
#include "mlir/AsmParser/AsmParser.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/MLIRContext.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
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

  /// Returns the name of the file's copy, or none if there is no such file.
  std::string scan(StringRef path, SMLoc includedAt);

  PdllSource source;
  bool hasFailed = false;
  bool hasMark = false;

private:
  StringRef addText(const llvm::MemoryBuffer &file, SMLoc includedAt);
  void noteNames(ArrayRef<StringRef> tokens);
  void checkLiteral(StringRef kind, StringRef literal);
  void refuse(StringRef token, const Twine &why);

  raw_ostream &errors;
  llvm::SourceMgr sources;
  llvm::StringMap<std::string> copyNames;
  PdllOpNames opNames;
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
  while (!rest.empty()) {
    bool isEscaped = rest.size() > 1 && rest.consume_front("\\");
    uint8_t code = 0;
    if (isEscaped && rest.size() > 1 &&
        llvm::tryGetHexFromNibbles(rest[0], rest[1], code)) {
      text += static_cast<char>(code);
      rest = rest.drop_front(2);
      continue;
    }
    if (isEscaped && (rest[0] == 'n' || rest[0] == 't'))
      text += rest[0] == 'n' ? '\n' : '\t';
    else
      text += rest[0];
    rest = rest.drop_front();
  }
  return text;
}

void Scanner::refuse(StringRef token, const Twine &why) {
  hasFailed = true;
  sources.PrintMessage(errors, SMLoc::getFromPointer(token.begin()),
                       llvm::SourceMgr::DK_Error, why);
}

void Scanner::checkLiteral(StringRef kind, StringRef literal) {
  ScopedDiagnosticHandler silence(&context, [](Diagnostic &) {});
  std::string text = unquote(literal);
  if (kind == "type" ? static_cast<bool>(parseType(text, &context))
                     : static_cast<bool>(parseAttribute(text, &context)))
    return;
  refuse(literal,
         "'" + text + "' is none of MLIR's builtin " +
             (kind == "type" ? "types" : "attributes") +
             ", the only ones that PDLL can spell; patterns/Prelude.pdll has "
             "guards and builders for the rest");
}

StringRef Scanner::addText(const llvm::MemoryBuffer &file, SMLoc includedAt) {
  StringRef text = file.getBuffer();
  ArrayRef bytes(text.data(), text.size());
  std::string converted;
  bool isWide = llvm::hasUTF16ByteOrderMark(bytes);
  bool isMalformed =
      isWide && !llvm::convertUTF16ToUTF8String(bytes, converted);
  if (isWide)
    text = converted;
  hasMark |= text.consume_front("\xEF\xBB\xBF") || isWide;
  unsigned id = sources.AddNewSourceBuffer(
      llvm::MemoryBuffer::getMemBufferCopy(text, file.getBufferIdentifier()),
      includedAt);
  text = sources.getMemoryBuffer(id)->getBuffer();
  if (isMalformed)
    refuse(text, "this is truncated or malformed UTF-16 text");
  return text;
}

void Scanner::noteNames(ArrayRef<StringRef> tokens) {
  PdllNames &names = source.names;
  StringRef function;
  for (auto [last, token] : llvm::zip(tokens, tokens.drop_front())) {
    if (last == "Constraint" || last == "Rewrite")
      names.all.insert(function = token);
    else if (last == "let" || token == ":")
      names.all.insert(token == ":" ? last : token);
    else if (token.starts_with("[{") && last != "<")
      names.inCpp.insert(function);
  }
}

std::string Scanner::scan(StringRef path, SMLoc includedAt) {
  std::string found;
  // mlir-pdll reports a file that is missing.
  auto file = sources.OpenIncludeFile(path.str(), found);
  if (!file)
    return {};
  size_t index = source.copies.size();
  std::string name = ".dxil-copy-" + std::to_string(index) + ".pdll";
  if (auto [known, isNew] = copyNames.try_emplace(found, name); !isNew)
    return known->second;
  source.copies.push_back({found, name, ""});

  StringRef text = addText(**file, includedAt);
  SmallVector<StringRef> tokens;
  for (StringRef rest = text; tokens.empty() || !tokens.back().empty();)
    tokens.push_back(takeToken(rest));
  std::string copy;
  const char *copied = text.begin();
  for (size_t at = 2; at < tokens.size(); ++at) {
    auto [before, last, token] =
        std::tuple(tokens[at - 2], tokens[at - 1], tokens[at]);
    if (!token.starts_with('"') && !token.starts_with("[{"))
      continue;
    if (last == "<" && (before == "type" || before == "attr"))
      checkLiteral(before, token);
    std::string included = unquote(token);
    if (before != "#" || last != "include" ||
        llvm::sys::path::extension(included) != ".pdll" ||
        llvm::sys::path::filename(included) == kPdllNativesFile)
      continue;
    if (std::string other =
            scan(included, SMLoc::getFromPointer(token.begin()));
        !other.empty())
      copy.append(std::exchange(copied, token.end()), token.begin())
          .append('"' + other + '"');
  }
  source.copies[index].text = copy.append(copied, text.end());
  noteNames(tokens);
  opNames.check(tokens,
                [&](StringRef token, const Twine &why) { refuse(token, why); });
  return name;
}

FailureOr<PdllSource> dxil::scanPdll(StringRef path,
                                     ArrayRef<std::string> includeDirs,
                                     raw_ostream &errors) {
  Scanner scanner(includeDirs, errors);
  scanner.scan(path, SMLoc());
  if (scanner.hasFailed)
    return failure();
  if (!scanner.hasMark)
    scanner.source.copies.clear();
  return std::move(scanner.source);
}
