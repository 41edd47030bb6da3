// Rewrites LLVM 23's syntax, token by token.

#include "lib/Translate/Reading/LLVM23/Adapter.h"
#include "lib/Translate/Reading/Limits.h"
#include "lib/Translate/Reading/Tokens.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/Intrinsics.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/Support/Error.h"

#include <map>

using namespace mlir;
using namespace mlir::dxil;
using llvm::APFloat;

//===- Float literals -----------------------------------------------------===//

static const llvm::fltSemantics *getSemantics(StringRef type) {
  return llvm::StringSwitch<const llvm::fltSemantics *>(type)
      .Case("half", &APFloat::IEEEhalf())
      .Case("bfloat", &APFloat::BFloat())
      .Case("float", &APFloat::IEEEsingle())
      .Case("double", &APFloat::IEEEdouble())
      .Default(nullptr);
}

/// LLVM 22 spells a float as the double of the same value.
static uint64_t widenToDouble(APFloat value) {
  uint64_t bits = value.bitcastToAPInt().getZExtValue();
  // A conversion would make a signaling NaN quiet.
  if (value.isNaN())
    return (bits >> 31) << 63 | uint64_t{0x7FF} << 52 | (bits & 0x7FFFFF) << 29;
  return llvm::bit_cast<uint64_t>(value.convertToDouble());
}

static std::string spell(const APFloat &value) {
  const llvm::fltSemantics *type = &value.getSemantics();
  uint64_t bits = value.bitcastToAPInt().getZExtValue();
  if (type == &APFloat::IEEEhalf())
    return "0xH" + llvm::utohexstr(bits, /*LowerCase=*/false, 4);
  if (type == &APFloat::BFloat())
    return "0xR" + llvm::utohexstr(bits, /*LowerCase=*/false, 4);
  if (type == &APFloat::IEEEsingle())
    bits = widenToDouble(value);
  return "0x" + llvm::utohexstr(bits, /*LowerCase=*/false, 16);
}

/// Reads the "(0x1F)" after `token`, and extends the token over it.
static std::optional<APInt> readPayload(StringRef &token, Tokens &tokens) {
  Tokens rest = tokens;
  uint64_t payload = 0;
  if (rest.next() != "(" || rest.next().getAsInteger(0, payload))
    return std::nullopt;
  StringRef last = rest.next();
  if (last != ")")
    return std::nullopt;
  token = StringRef(token.begin(), last.end() - token.begin());
  tokens = rest;
  return APInt(64, payload);
}

/// The value of `token`, if it is a literal other than LLVM 22's bit patterns.
static std::optional<APFloat> readFloat(StringRef &token, Tokens &tokens,
                                        const llvm::fltSemantics &type) {
  if (token.starts_with("f0x")) {
    unsigned width = APFloat::getSizeInBits(type);
    uint64_t bits = 0;
    if (token.size() != 3 + width / 4 || token.substr(3).getAsInteger(16, bits))
      return std::nullopt;
    return APFloat(type, APInt(width, bits));
  }
  bool isNegative = token.starts_with('-');
  bool isSigned = isNegative || token.starts_with('+');
  StringRef body = token.substr(isSigned);
  if (isSigned && body == "inf")
    return APFloat::getInf(type, isNegative);
  if (isSigned && body == "qnan")
    return APFloat::getQNaN(type, isNegative);
  if (isSigned && (body == "nan" || body == "snan")) {
    std::optional<APInt> payload = readPayload(token, tokens);
    if (!payload)
      return std::nullopt;
    return body == "nan" ? APFloat::getQNaN(type, isNegative, &*payload)
                         : APFloat::getSNaN(type, isNegative, &*payload);
  }
  if (body.empty() || !llvm::isDigit(body.front()) || !body.contains('.') ||
      tokens.peek() == ":")
    return std::nullopt;
  APFloat value(type);
  llvm::Expected<APFloat::opStatus> status =
      value.convertFromString(token, APFloat::rmNearestTiesToEven);
  if (!status) {
    consumeError(status.takeError());
    return std::nullopt;
  }
  if (*status & APFloat::opOverflow)
    return std::nullopt;
  return value;
}

//===- The adapter --------------------------------------------------------===//

namespace {

class TextAdapter {
public:
  TextAdapter(StringRef text, llvm::LLVMContext &context)
      : text(text), context(context), tokens(text) {}
  llvm23::AdaptedText run();

private:
  void adapt(StringRef token);
  void adaptGlobalName(StringRef token);
  void adaptLiteral(StringRef token);
  void adaptDenormalModes(StringRef keyword);
  void dropFastMathFlags();
  void dropParenthesized();
  void noteVector();
  std::optional<std::string> adaptLayout();

  /// Edits must come in the order of the text.
  void replace(StringRef old, const Twine &replacement) {
    edits.emplace_back(old, replacement.str());
    edits.back().second.append(old.count('\n'), '\n');
  }

  StringRef text;
  llvm::LLVMContext &context;
  Tokens tokens;
  SmallVector<std::pair<StringRef, std::string>> edits;
  /// A literal always follows its type, with no other float type in between.
  const llvm::fltSemantics *floatType = nullptr;
  DenseMap<std::pair<StringRef, const llvm::fltSemantics *>, std::string>
      decimals;
  /// Whether the next global name is that of a function's declaration.
  bool isDeclaring = false;
  /// Whether each `llvm.dx` name is declared.
  llvm::MapVector<StringRef, bool> intrinsics;
  /// The index of the edit of the layout string.
  std::optional<size_t> layoutEdit;
  /// The lane count and element of each vector type.
  DenseSet<std::pair<StringRef, StringRef>> vectors;
  /// Spares hashing the same type over and over.
  std::pair<StringRef, StringRef> lastVector;
};

} // namespace

static std::string getParsedName(StringRef name) {
  return llvm23::needsHiding(name)
             ? (llvm23::kHiddenPrefix + name.split("dx.").second).str()
             : name.str();
}

void TextAdapter::adaptGlobalName(StringRef token) {
  StringRef name = token.trim("@\"");
  bool isDeclared = std::exchange(isDeclaring, false);
  if (!name.starts_with("llvm.dx."))
    return;
  intrinsics[name] |= isDeclared || tokens.peek() != "(";
  if (llvm23::needsHiding(name))
    replace(name, getParsedName(name));
}

/// Reads `output|input`, or one mode for both, as LLVM 22 spells it.
static std::optional<std::string> readDenormalMode(Tokens &tokens) {
  auto readKind = [&] {
    return llvm::StringSwitch<StringRef>(tokens.next())
        .Case("ieee", "ieee")
        .Case("dynamic", "dynamic")
        .Case("positivezero", "positive-zero")
        .Case("preservesign", "preserve-sign")
        .Default("");
  };
  StringRef output = readKind();
  StringRef input = output;
  if (tokens.peek() == "|") {
    tokens.next();
    input = readKind();
  }
  if (output.empty() || input.empty())
    return std::nullopt;
  return (output + "," + input).str();
}

/// `denormal_fpenv(mode, float: mode)`, where either part may be left out.
void TextAdapter::adaptDenormalModes(StringRef keyword) {
  Tokens rest = tokens;
  StringRef last = rest.next();
  if (last != "(")
    return;
  std::string attributes;
  do {
    bool isOfFloat = rest.peek() == "float";
    if (isOfFloat && (rest.next().empty() || rest.next() != ":"))
      return;
    std::optional<std::string> mode = readDenormalMode(rest);
    if (!mode)
      return;
    attributes +=
        isOfFloat ? " \"denormal-fp-math-f32\"" : " \"denormal-fp-math\"";
    attributes += "=\"" + *mode + '"';
    last = rest.next();
  } while (last == ",");
  if (last != ")")
    return;
  replace(StringRef(keyword.begin(), last.end() - keyword.begin()), attributes);
  tokens = rest;
}

void TextAdapter::dropFastMathFlags() {
  constexpr StringLiteral kFlags[] = {"fast", "nnan",     "ninf", "nsz",
                                      "arcp", "contract", "afn",  "reassoc"};
  while (tokens.peek() == "nneg" || llvm::is_contained(kFlags, tokens.peek()))
    if (StringRef flag = tokens.next(); flag != "nneg")
      replace(flag, std::string(flag.size(), ' '));
}

void TextAdapter::dropParenthesized() {
  if (tokens.peek() != "(")
    return;
  StringRef token;
  do {
    token = tokens.next();
    replace(token, "");
  } while (!token.empty() && token != ")");
}

void TextAdapter::noteVector() {
  Tokens rest = tokens;
  StringRef lanes = rest.next();
  if (rest.next() != "x")
    return;
  std::pair vector(lanes, rest.next());
  if (std::exchange(lastVector, vector) != vector)
    vectors.insert(vector);
}

void TextAdapter::adaptLiteral(StringRef token) {
  // Decimals are slow to convert, and the same few recur.
  bool isDecimal = token.size() > 2 && (token[1] == '.' || token[2] == '.');
  if (auto known =
          isDecimal ? decimals.find({token, floatType}) : decimals.end();
      known != decimals.end() && tokens.peek() != ":")
    return replace(token, known->second);
  if (std::optional<APFloat> value = readFloat(token, tokens, *floatType)) {
    replace(token, spell(*value));
    if (isDecimal)
      decimals[{token, floatType}] = edits.back().second;
  }
}

void TextAdapter::adapt(StringRef token) {
  if (token.starts_with('@'))
    return adaptGlobalName(token);
  if (token == "<")
    return noteVector();
  // Most tokens are names, integer types and punctuation.
  char first = token.front();
  if (first == 'i' || (!llvm::isAlnum(first) && first != '-' && first != '+'))
    return;
  if (token == "sitofp" || token == "uitofp")
    return dropFastMathFlags();
  if (token == "declare" || token == "define")
    isDeclaring = tokens.peek() != ":";
  if (token == "denormal_fpenv")
    return adaptDenormalModes(token);
  if (token == "datalayout" && tokens.next() == "=" && !layoutEdit) {
    layoutEdit = edits.size();
    StringRef layout = tokens.next();
    return replace(layout, layout);
  }
  if (token == "target_mem" && tokens.peek() == ":") {
    Tokens rest = tokens;
    rest.next();
    return replace(token, "target_mem0: " + rest.next() + ", target_mem1");
  }
  // Hints that only the optimizer needs, in forms that 22 lacks.
  if ((token == "dead_on_return" || token == "nooutline") &&
      tokens.peek() != ":") {
    replace(token, "");
    return dropParenthesized();
  }
  if (const llvm::fltSemantics *type = getSemantics(token)) {
    if (tokens.peek() != ":")
      floatType = type;
  } else if (token == "fp128" || token == "x86_fp80" || token == "ppc_fp128") {
    floatType = nullptr;
  } else if (floatType) {
    adaptLiteral(token);
  }
}

/// The size and alignment, in bits, of the scalar type spelled `type`.
static std::optional<std::pair<uint64_t, uint64_t>>
measureScalar(StringRef type, const llvm::DataLayout &layout,
              llvm::LLVMContext &context) {
  llvm::Type *scalar = nullptr;
  unsigned width = 0;
  if (const llvm::fltSemantics *semantics = getSemantics(type))
    scalar = llvm::Type::getFloatingPointTy(context, *semantics);
  else if (type == "ptr")
    scalar = llvm::PointerType::getUnqual(context);
  else if (type.consume_front("i") && !type.getAsInteger(10, width) &&
           width > 0 && width <= kMaxIntegerWidth)
    scalar = llvm::Type::getIntNTy(context, width);
  else
    return std::nullopt;
  return std::pair(layout.getTypeSizeInBits(scalar).getFixedValue(),
                   layout.getABITypeAlign(scalar).value() * 8);
}

/// The layout with an entry for each size of vector in place of `ve`, if it
/// has that. Where vectors share a size the least alignment wins, since padding
/// can make up for that.
std::optional<std::string> TextAdapter::adaptLayout() {
  if (!layoutEdit)
    return std::nullopt;
  SmallVector<StringRef> entries;
  edits[*layoutEdit].first.trim('"').split(entries, '-');
  if (!llvm::is_contained(entries, "ve"))
    return std::nullopt;
  llvm::erase_if(entries,
                 [](StringRef entry) { return entry.starts_with('v'); });
  std::string result = llvm::join(entries, "-");
  llvm::Expected<llvm::DataLayout> layout = llvm::DataLayout::parse(result);
  if (!layout) {
    consumeError(layout.takeError()); // The parser will report it.
    return result;
  }
  std::map<uint64_t, uint64_t> alignments;
  for (auto [count, element] : vectors) {
    auto scalar = measureScalar(element, *layout, context);
    unsigned lanes = 0;
    if (!scalar || count.getAsInteger(10, lanes) || lanes == 0 ||
        lanes > kMaxLanes)
      continue;
    auto [size, alignment] = *scalar;
    uint64_t &least =
        alignments.try_emplace(lanes * size, alignment).first->second;
    least = std::min(least, alignment);
  }
  for (auto [size, alignment] : alignments)
    result += ("-v" + Twine(size) + ":" + Twine(alignment)).str();
  return result;
}

llvm23::AdaptedText TextAdapter::run() {
  for (StringRef token = tokens.next(); !token.empty(); token = tokens.next())
    adapt(token);
  llvm23::AdaptedText result;
  if (std::optional<std::string> layout = adaptLayout()) {
    edits[*layoutEdit].second = '"' + *layout + '"';
    result.vectorsAlignAsElements = true;
  }
  for (auto [name, isDeclared] : intrinsics)
    if (!isDeclared && llvm::Intrinsic::lookupIntrinsicID(getParsedName(
                           name)) == llvm::Intrinsic::not_intrinsic)
      result.undeclared.push_back(getParsedName(name));
  size_t size = text.size();
  for (auto &[old, replacement] : edits)
    size += replacement.size();
  result.text.reserve(size);
  const char *copied = text.begin();
  for (auto &[old, replacement] : edits) {
    result.text.append(copied, old.begin()).append(replacement);
    copied = old.end();
  }
  result.text.append(copied, text.end());
  return result;
}

llvm23::AdaptedText llvm23::adaptText(StringRef text,
                                      llvm::LLVMContext &context) {
  return TextAdapter(text, context).run();
}
