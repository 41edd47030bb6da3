#include "lib/Translate/Tokens.h"

#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::dxil;

static bool isWordCharacter(char c) {
  return llvm::isAlnum(c) || c == '.' || c == '_' || c == '-' || c == '+' ||
         c == '$';
}

void Tokens::skipBlanksAndComments() {
  while (true) {
    rest = rest.drop_while(llvm::isSpace);
    if (rest.starts_with(';') || rest.starts_with("//"))
      rest = rest.substr(rest.find('\n'));
    else if (rest.starts_with("/*"))
      rest = rest.substr(rest.find("*/", 2)).substr(2);
    else
      return;
  }
}

size_t Tokens::endOfString(size_t openingQuote) const {
  size_t end = openingQuote + 1;
  while (end < rest.size() && rest[end] != '"')
    end += escapedQuotes && rest[end] == '\\' ? 2 : 1;
  return end + 1;
}

StringRef Tokens::next() {
  skipBlanksAndComments();
  if (rest.empty())
    return rest;
  char first = rest.front();
  size_t end = first == '%' || first == '@' || first == '!' || first == '#';
  if (end < rest.size() && rest[end] == '"')
    end = endOfString(end);
  else
    while (end < rest.size() && isWordCharacter(rest[end]))
      ++end;
  StringRef token = rest.take_front(std::max<size_t>(end, 1));
  rest = rest.drop_front(token.size());
  return token;
}
