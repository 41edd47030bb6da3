#include "lib/Translate/Import/Semantics.h"

#include "dialect/DXIL/Registers.h"
#include "lib/Analysis/DeclaredSignature.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace mlir;
using namespace mlir::dxil;

static bool parseType(StringRef word, Semantic &semantic) {
  using enum ComponentType;
  if (word.back() >= '1' && word.back() <= '4') {
    semantic.columns = word.back() - '0';
    word = word.drop_back();
  }
  semantic.type = llvm::StringSwitch<std::optional<ComponentType>>(word)
                      .Case("float", F32)
                      .Cases({"half", "float16_t"}, F16)
                      .Case("int", I32)
                      .Case("uint", U32)
                      .Case("int16_t", I16)
                      .Case("uint16_t", U16)
                      .Case("bool", I1)
                      .Default(std::nullopt);
  return semantic.type.has_value();
}

static bool isModifier(StringRef word) {
  return llvm::is_contained(
      {"linear", "centroid", "sample", "noperspective", "nointerpolation"},
      word);
}

static std::optional<Interpolation> combine(ArrayRef<StringRef> modifiers) {
  using enum Interpolation;
  auto has = [&](StringRef word) {
    return llvm::is_contained(modifiers, word);
  };
  if (modifiers.empty())
    return None;
  if (has("nointerpolation"))
    return modifiers.size() == 1 ? std::optional(Constant) : std::nullopt;
  bool isOnScreen = has("noperspective");
  if (has("sample"))
    return isOnScreen ? NoperspectiveSample : Sample;
  if (has("centroid"))
    return isOnScreen ? NoperspectiveCentroid : Centroid;
  return isOnScreen ? Noperspective : Linear;
}

static bool parseName(StringRef word, Semantic &semantic) {
  constexpr int32_t kMostIndex = INT32_MAX - signature::kRows;
  semantic.name = word.rtrim("0123456789");
  StringRef digits = word.drop_front(semantic.name.size());
  return !semantic.name.empty() && !llvm::isDigit(word.front()) &&
         llvm::all_of(word,
                      [](char c) { return llvm::isAlnum(c) || c == '_'; }) &&
         (digits.empty() || (!digits.getAsInteger(10, semantic.index) &&
                             semantic.index <= kMostIndex));
}

static FailureOr<Semantic> parseSemantic(StringRef text, Location loc) {
  auto refuse = [&](const Twine &complaint) {
    return emitError(loc) << "the semantic '" << text << "' " << complaint;
  };
  Semantic semantic{.text = text};
  auto [declaration, offset] = text.split('@');
  if (text.contains('@') &&
      offset.trim().getAsInteger(10, semantic.offset.emplace()))
    return refuse("needs a number of bytes after '@'");
  auto [head, extent] = declaration.rtrim().split('[');
  bool isArray = declaration.contains('[');
  if (isArray && (!extent.consume_back("]") ||
                  extent.trim().getAsInteger(10, semantic.rows) ||
                  semantic.rows < 1 || semantic.rows > signature::kRows))
    return refuse("needs from 1 to 32 rows between '[' and ']'");

  SmallVector<StringRef> words;
  llvm::SplitString(head, words);
  if (Semantic unused; words.empty() || isModifier(words.back()) ||
                       parseType(words.back(), unused) ||
                       !parseName(words.pop_back_val(), semantic))
    return refuse("needs a name, such as TEXCOORD0");
  if (!words.empty() && parseType(words.back(), semantic))
    words.pop_back();
  for (StringRef word : words)
    if (!isModifier(word))
      return refuse("has '" + word +
                    "' where an interpolation, such as centroid, or a type, "
                    "such as float2, may stand; commas separate semantics");
  if (isArray && !semantic.type)
    return refuse("needs a type for its rows");
  std::optional<Interpolation> mode = combine(words);
  if (!mode)
    return refuse("asks both for an interpolation and for none");
  semantic.interpolation = *mode;
  return semantic;
}

FailureOr<SmallVector<Semantic>> dxil::parseSemantics(StringRef list,
                                                      Location loc) {
  SmallVector<Semantic> semantics;
  if (list.trim().empty())
    return semantics;
  if (list.count(',') >= kMostElements)
    return emitError(loc) << "a signature cannot have over " << kMostElements
                          << " semantics";
  for (StringRef text : llvm::split(list, ',')) {
    FailureOr<Semantic> semantic = parseSemantic(text.trim(), loc);
    if (failed(semantic))
      return failure();
    semantics.push_back(*semantic);
  }
  return semantics;
}
