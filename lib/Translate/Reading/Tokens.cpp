#include "lib/Translate/Reading/Tokens.h"

#include <array>

using namespace mlir;
using namespace mlir::dxil;

/// Every byte of the input is looked up, so this is a table.
class dxil::CharacterSet {
public:
  constexpr explicit CharacterSet(std::string_view characters) {
    for (unsigned char character : characters)
      members[character] = true;
  }

  bool contains(char character) const {
    return members[static_cast<unsigned char>(character)];
  }

private:
  std::array<bool, 256> members{};
};

constexpr CharacterSet kBlanks(" \t\n\v\f\r");
constexpr CharacterSet kGapStarts(" \t\n\v\f\r;/");
constexpr CharacterSet kSigils("%@!#");
constexpr CharacterSet kHiders("\";/");
constexpr CharacterSet kBracketsAndHiders("()[]{}<>\";/");
constexpr CharacterSet kOutlineAndHiders("{}@\";/");
constexpr CharacterSet kWordCharacters("abcdefghijklmnopqrstuvwxyz"
                                       "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                       "0123456789._-+$");

/// Skips the comment at `at`, if there is one.
static const char *skipComment(const char *at, const char *end) {
  StringRef rest(at, end - at);
  if (rest.starts_with(';') || rest.starts_with("//"))
    return std::find_if(at, end,
                        [](char next) { return next == '\n' || next == '\r'; });
  if (rest.starts_with("/*"))
    return rest.substr(rest.find("*/", 2)).substr(2).begin();
  return at;
}

static const char *skipString(const char *quote, const char *end,
                              bool escapedQuotes) {
  const char *at = quote + 1;
  while (at != end && *at != '"')
    at += escapedQuotes && *at == '\\' && at + 1 != end ? 2 : 1;
  return at == end ? end : at + 1;
}

void Tokens::skipBlanksAndComments() {
  while (true) {
    while (position != end && kBlanks.contains(*position))
      ++position;
    const char *after = skipComment(position, end);
    if (after == position)
      return;
    position = after;
  }
}

StringRef Tokens::next() {
  // Nearly every token follows one space or none.
  position += position != end && *position == ' ';
  if (position != end && kGapStarts.contains(*position))
    skipBlanksAndComments();
  const char *begin = position;
  if (begin == end)
    return {end, 0};
  const char *at = begin + kSigils.contains(*begin);
  if (at != end && *at == '"')
    at = skipString(at, end, escapedQuotes);
  else
    while (at != end && kWordCharacters.contains(*at))
      ++at;
  position = std::max(at, begin + 1);
  return {begin, static_cast<size_t>(position - begin)};
}

void Tokens::skipTo(const CharacterSet &wanted) {
  const char *at = position;
  while (true) {
    at =
        std::find_if(at, end, [&](char next) { return wanted.contains(next); });
    if (at == end || !kHiders.contains(*at))
      break;
    at = *at == '"' ? skipString(at, end, escapedQuotes)
                    : std::max(skipComment(at, end), at + 1);
  }
  position = at;
}

const char *Tokens::nextBracket() {
  skipTo(kBracketsAndHiders);
  return position == end ? nullptr : position++;
}

StringRef Tokens::nextBraceOrGlobal() {
  skipTo(kOutlineAndHiders);
  return next();
}
