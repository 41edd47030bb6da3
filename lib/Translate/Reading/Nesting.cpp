#include "lib/Translate/Reading/Nesting.h"

#include "lib/Translate/Reading/Limits.h"
#include "lib/Translate/Reading/Tokens.h"
#include "llvm/ADT/DenseMap.h"

using namespace mlir;
using namespace mlir::dxil;

const char *dxil::findDeepBracket(StringRef text, Format format) {
  Tokens tokens(text);
  if (format == Format::MLIR)
    tokens.allowEscapedQuotes();
  uint64_t depth = 0;
  while (const char *bracket = tokens.nextBracket()) {
    bool opens = llvm::is_contained({'(', '[', '{', '<'}, *bracket);
    if (opens && ++depth > kMaxBracketNesting)
      return bracket;
    // MLIR's arrow closes nothing.
    if (!opens && depth > 0 && (*bracket != '>' || bracket[-1] != '-'))
      --depth;
  }
  return nullptr;
}

/// Pairs of a named type and one that its definition names.
static SmallVector<std::pair<StringRef, StringRef>>
findHeldTypes(StringRef text) {
  SmallVector<std::pair<StringRef, StringRef>> held;
  Tokens tokens(text);
  for (StringRef name = tokens.next(); !name.empty(); name = tokens.next()) {
    Tokens rest = tokens;
    if (!name.starts_with('%') || rest.next() != "=" || rest.next() != "type")
      continue;
    size_t earlier = held.size();
    bool hasPointer = false;
    int depth = 0;
    StringRef token;
    do {
      token = rest.next();
      depth += llvm::is_contained({"{", "[", "<", "("}, token);
      depth -= llvm::is_contained({"}", "]", ">", ")"}, token);
      hasPointer |= token == "*";
      if (token.starts_with('%'))
        held.emplace_back(name, token);
    } while (depth > 0 && !token.empty());
    // An old, typed pointer names a type without holding it.
    if (hasPointer)
      held.truncate(earlier);
    tokens = rest;
  }
  return held;
}

const char *dxil::findDeepNamedType(StringRef text) {
  // Few files have enough definitions to be worth splitting into tokens.
  if (text.count("type") <= kMaxBracketNesting)
    return nullptr;
  DenseMap<StringRef, unsigned> numbers;
  auto number = [&](StringRef name) {
    return numbers.try_emplace(name, numbers.size()).first->second;
  };
  SmallVector<std::tuple<unsigned, unsigned, const char *>> links;
  for (auto [holder, held] : findHeldTypes(text))
    links.push_back({number(holder), number(held), holder.data()});
  // After n rounds, no chain of up to n links is counted short.
  std::vector<uint64_t> depths(numbers.size());
  for (uint64_t round = 0; round <= kMaxTypeNesting; ++round)
    for (auto [holder, held, place] : links) {
      depths[holder] = std::max(depths[holder], depths[held] + 1);
      if (depths[holder] > kMaxTypeNesting)
        return place;
    }
  return nullptr;
}
