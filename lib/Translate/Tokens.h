// Splits the text of LLVM IR or MLIR just finely enough to tell strings and
// comments from the rest. It accepts anything; the parsers judge.

#ifndef DXIL_LIB_TRANSLATE_TOKENS_H
#define DXIL_LIB_TRANSLATE_TOKENS_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/StringRef.h"

namespace mlir::dxil {

class Tokens {
public:
  explicit Tokens(StringRef text) : rest(text) {}

  /// A word, number, name or string with its sigil, or one other character.
  /// It points into the text, and is empty at the end.
  StringRef next();
  StringRef peek() const { return Tokens(*this).next(); }

  /// In MLIR a backslash may escape a quote. LLVM writes \22.
  void allowEscapedQuotes() { escapedQuotes = true; }

private:
  void skipBlanksAndComments();
  size_t endOfString(size_t openingQuote) const;

  StringRef rest;
  bool escapedQuotes = false;
};

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_TOKENS_H
