#include "lib/Translate/Reading/Format.h"

#include "lib/Translate/Reading/Chains.h"
#include "lib/Translate/Reading/Limits.h"
#include "lib/Translate/Reading/Nesting.h"
#include "lib/Translate/Reading/Tokens.h"
#include "mlir/IR/Diagnostics.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/VirtualFileSystem.h"

using namespace mlir;
using namespace mlir::dxil;

static const llvm::MemoryBuffer &mainBuffer(const llvm::SourceMgr &sources) {
  return *sources.getMemoryBuffer(sources.getMainFileID());
}

Location dxil::locateInFile(const llvm::SourceMgr &sources,
                            MLIRContext *context, const char *at) {
  std::pair<unsigned, unsigned> position;
  if (at)
    position = sources.getLineAndColumn(llvm::SMLoc::getFromPointer(at));
  return FileLineColLoc::get(context, mainBuffer(sources).getBufferIdentifier(),
                             position.first, position.second);
}

static std::optional<Format> identifyBinary(StringRef bytes) {
  if (bytes.starts_with("BC\xC0\xDE") || bytes.starts_with("\xDE\xC0\x17\x0B"))
    return Format::LLVMBitcode;
  if (bytes.starts_with("ML\xEFR"))
    return Format::MLIR;
  if (bytes.starts_with("DXBC"))
    return Format::Container;
  return std::nullopt;
}

static bool hasUTF16Mark(StringRef bytes) {
  return llvm::hasUTF16ByteOrderMark({bytes.data(), bytes.size()});
}

void dxil::decodeText(llvm::SourceMgr &sources) {
  StringRef bytes = mainBuffer(sources).getBuffer();
  if (identifyBinary(bytes))
    return;
  std::string converted;
  bool isWide = hasUTF16Mark(bytes) &&
                llvm::convertUTF16ToUTF8String(
                    ArrayRef(bytes.data(), bytes.size()), converted);
  StringRef text = isWide ? StringRef(converted) : bytes;
  if (!text.consume_front("\xEF\xBB\xBF") && !isWide && !text.contains('\r'))
    return;

  std::string plain;
  plain.reserve(text.size());
  bool returnsEndLines = !text.contains('\n');
  for (char c : text) {
    while (c == '\n' && !plain.empty() && plain.back() == '\r')
      plain.pop_back();
    plain += c == '\r' && returnsEndLines ? '\n' : c;
  }
  llvm::SourceMgr decoded;
  decoded.setIncludeDirs(sources.getIncludeDirs());
  decoded.setVirtualFileSystem(sources.getVirtualFileSystem());
  decoded.AddNewSourceBuffer(
      llvm::MemoryBuffer::getMemBufferCopy(
          plain, mainBuffer(sources).getBufferIdentifier()),
      llvm::SMLoc());
  sources = std::move(decoded);
}

bool dxil::isEmpty(const llvm::SourceMgr &sources) {
  return Tokens(mainBuffer(sources).getBuffer()).next().empty();
}

/// Judges by the first three tokens.
static std::optional<Format> identifyText(StringRef text) {
  Tokens tokens(text);
  StringRef first = tokens.next();
  StringRef second = tokens.next();
  StringRef third = tokens.next();
  bool isDefinition = second == "=";
  if (llvm::is_contained(
          {"source_filename", "target", "define", "declare", "attributes"},
          first) ||
      (first == "module" && second == "asm"))
    return Format::LLVMText;
  if (isDefinition &&
      (first.starts_with('@') || first.starts_with('$') || third == "type" ||
       third == "distinct" || third == "!" || third.starts_with("!DI")))
    return Format::LLVMText;
  bool isOpName = first.contains('.') &&
                  (llvm::isAlpha(first.front()) || first.front() == '"');
  if (first == "module" || isOpName ||
      (isDefinition && StringRef("#!%").contains(first.front())))
    return Format::MLIR;
  // Only LLVM has such comments, and its parser can say what is wrong.
  if (text.ltrim().starts_with(';'))
    return Format::LLVMText;
  return std::nullopt;
}

std::optional<Format> dxil::guessFormat(const llvm::SourceMgr &sources) {
  StringRef bytes = mainBuffer(sources).getBuffer();
  std::optional<Format> binary = identifyBinary(bytes);
  return binary ? binary : identifyText(bytes);
}

/// Any IR starts with two ASCII characters, and UTF-16 pads each with a zero.
static bool startsLikeUTF16(StringRef bytes) {
  auto isCharacter = [&](size_t at) {
    return (llvm::isPrint(bytes[at]) || llvm::isSpace(bytes[at])) &&
           bytes[at ^ 1] == '\0';
  };
  return bytes.size() >= 4 && ((isCharacter(0) && isCharacter(2)) ||
                               (isCharacter(1) && isCharacter(3)));
}

static StringRef describeForeign(StringRef bytes, StringRef name) {
  if (bytes.starts_with("\x03\x02\x23\x07") ||
      bytes.starts_with("\x07\x23\x02\x03") || bytes.starts_with("; SPIR-V"))
    return "this is SPIR-V, not LLVM IR or MLIR";
  if (hasUTF16Mark(bytes))
    return "this is truncated or malformed UTF-16 text";
  if (startsLikeUTF16(bytes))
    return "this looks like UTF-16 without a byte order mark; save it as "
           "UTF-8, or with the mark";
  if (bytes.take_front(1024).contains('\0'))
    return "this is a binary file, but not LLVM bitcode or MLIR bytecode";
  if (Tokens(bytes).next().empty())
    return "the input is empty";
  if (identifyText(bytes))
    return "";
  if (!name.ends_with_insensitive(".hlsl") && bytes.contains("\xC2\xA0"))
    return "this is not LLVM IR or MLIR; it has no-break spaces (U+00A0), "
           "which neither allows between words";
  if (name.ends_with_insensitive(".hlsl") || bytes.contains("[numthreads") ||
      bytes.contains("SV_"))
    return "this looks like HLSL source; compile it to LLVM IR with clang "
           "first";
  return "this is not LLVM IR or MLIR";
}

FailureOr<Format> dxil::identifyFormat(const llvm::SourceMgr &sources,
                                       MLIRContext *context) {
  const llvm::MemoryBuffer &buffer = mainBuffer(sources);
  StringRef bytes = buffer.getBuffer();
  if (std::optional<Format> format = identifyBinary(bytes))
    return *format;
  StringRef complaint = describeForeign(bytes, buffer.getBufferIdentifier());
  std::optional<Format> format = identifyText(bytes);
  if (!complaint.empty() || !format)
    return emitError(locateInFile(sources, context), complaint);
  return *format;
}

LogicalResult dxil::checkNesting(const llvm::SourceMgr &sources, Format format,
                                 MLIRContext *context) {
  StringRef bytes = mainBuffer(sources).getBuffer();
  if (identifyBinary(bytes))
    return success();
  if (const char *bracket = findDeepBracket(bytes, format))
    return emitError(locateInFile(sources, context, bracket))
           << "the nesting of brackets is over the limit of "
           << kMaxBracketNesting;
  if (const char *name =
          format == Format::LLVMText ? findDeepNamedType(bytes) : nullptr)
    return emitError(locateInFile(sources, context, name))
           << "the nesting of a type is over the limit of " << kMaxTypeNesting;
  return checkChains(sources, format, context);
}
