// Splits the text of LLVM IR or MLIR just finely enough to tell strings and
// comments from the rest. It accepts anything; the parsers judge.

#ifndef DXIL_LIB_TRANSLATE_READING_TOKENS_H
#define DXIL_LIB_TRANSLATE_READING_TOKENS_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/StringRef.h"

namespace mlir::dxil {

class CharacterSet;

class Tokens {
public:
  explicit Tokens(StringRef text) : position(text.begin()), end(text.end()) {}

  /// A word, number, name or string with its sigil, or one other character.
  /// It points into the text, and is empty at the end.
  StringRef next();
  StringRef peek() const { return Tokens(*this).next(); }
  /// Skips to the next bracket and takes it. Null at the end.
  const char *nextBracket();
  /// The same for a brace or a name with `@`. Empty at the end.
  StringRef nextBraceOrGlobal();

  /// In MLIR a backslash may escape a quote. LLVM writes \22.
  void allowEscapedQuotes() { escapedQuotes = true; }

private:
  LLVM_ATTRIBUTE_NOINLINE void skipBlanksAndComments();
  /// Goes to the next of `wanted` outside strings and comments. The set must
  /// also have the characters that start those.
  void skipTo(const CharacterSet &wanted);

  const char *position;
  const char *end;
  bool escapedQuotes = false;
};

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_READING_TOKENS_H
