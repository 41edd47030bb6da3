#include "lib/Translate/Tokens.h"

#include <array>

using namespace mlir;
using namespace mlir::dxil;

namespace {

/// Every byte of the input is looked up, so this is a table.
class CharacterSet {
public:
  constexpr explicit CharacterSet(std::string_view characters) {
    for (unsigned char character : characters)
      members[character] = true;
  }

  /// The first position from `start` on whose character is not in the set.
  size_t skip(StringRef text, size_t start) const {
    while (start < text.size() && members[text.bytes_begin()[start]])
      ++start;
    return start;
  }

private:
  std::array<bool, 256> members{};
};

} // namespace

constexpr CharacterSet blanks(" \t\n\v\f\r");
constexpr CharacterSet wordCharacters("abcdefghijklmnopqrstuvwxyz"
                                      "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                      "0123456789._-+$");

void Tokens::skipBlanksAndComments() {
  while (true) {
    rest = rest.drop_front(blanks.skip(rest, 0));
    if (rest.empty() || (rest.front() != ';' && rest.front() != '/'))
      return;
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
    end = wordCharacters.skip(rest, end);
  StringRef token = rest.take_front(std::max<size_t>(end, 1));
  rest = rest.drop_front(token.size());
  return token;
}
