#include "lib/Engine/PdllOpNames.h"

#include "llvm/ADT/Twine.h"

using namespace mlir;
using namespace mlir::dxil;

/// Empty past the end.
static StringRef peek(ArrayRef<StringRef> tokens, size_t at = 0) {
  return at < tokens.size() ? tokens[at] : StringRef();
}

static StringRef take(ArrayRef<StringRef> &tokens) {
  return tokens.empty() ? StringRef() : tokens.consume_front();
}

static bool takeIf(ArrayRef<StringRef> &tokens, StringRef token) {
  return peek(tokens) == token && !take(tokens).empty();
}

/// Takes `<a.b>`, if that comes next.
static StringRef takeName(ArrayRef<StringRef> &tokens) {
  if (!takeIf(tokens, "<"))
    return {};
  ArrayRef<StringRef> parts =
      tokens.take_until([](StringRef token) { return token == ">"; });
  tokens = tokens.drop_front(parts.size());
  take(tokens);
  if (parts.empty())
    return {};
  return {parts.front().begin(),
          static_cast<size_t>(parts.back().end() - parts.front().begin())};
}

/// `owner` is the token after the keyword that starts a rule or a function.
static StringRef describe(StringRef owner) {
  return llvm::is_contained({"", "{", "(", "=", "with"}, owner) ? "this rule"
                                                                : owner;
}

StringRef PdllOpNames::getGiven(ArrayRef<StringRef> expression) const {
  StringRef first = take(expression);
  while (first == "(")
    first = take(expression);
  // A tuple's member is declared like a variable.
  while (takeIf(expression, "."))
    first = take(expression);
  return first == "op" ? takeName(expression) : given.lookup(first);
}

/// Takes one constraint or a list of them.
StringRef PdllOpNames::takeDemanded(ArrayRef<StringRef> &constraints) const {
  bool isList = takeIf(constraints, "[");
  StringRef found;
  do {
    StringRef constraint = take(constraints);
    StringRef name = constraint == "Op" ? takeName(constraints)
                                        : demanded.lookup(constraint);
    if (!name.empty())
      found = name;
  } while (isList && !constraints.empty() && !takeIf(constraints, "]"));
  return found;
}

void PdllOpNames::check(ArrayRef<StringRef> tokens, Refuse refuse) {
  StringRef owner;
  for (StringRef last; !tokens.empty();) {
    StringRef token = take(tokens);
    ArrayRef<StringRef> rest = tokens;
    if (token == "Pattern" || token == "Constraint" || token == "Rewrite") {
      owner = take(rest);
      if (takeIf(rest, "(") && !take(rest).empty() && takeIf(rest, ":"))
        demanded[owner] = takeDemanded(rest);
    } else if (token == "return" ||
               ((last == "-" || last == "=") && token == ">")) {
      StringRef name = last == "-" ? takeDemanded(rest) : getGiven(rest);
      if (!name.empty())
        given[owner] = name;
    } else if (last == "let" || peek(rest) == ":") {
      StringRef name = takeIf(rest, ":") ? takeDemanded(rest) : StringRef();
      bool hasValue = last == "let" && takeIf(rest, "=");
      StringRef value = hasValue ? getGiven(rest) : name;
      if (!name.empty() && value.empty())
        refuse(token, describe(owner) + " would not test that '" + token +
                          "' is '" + name +
                          "'; name the op where it is matched, as op<" + name +
                          ">");
      given[token] = name.empty() ? value : name;
    }
    last = token;
  }
}
