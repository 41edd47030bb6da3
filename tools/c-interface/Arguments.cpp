#include "tools/c-interface/Arguments.h"

#include "lib/Compiler/Pipeline.h"
#include "mlir/Pass/PassRegistry.h"
#include "llvm/ADT/StringExtras.h"

#include <mutex>

using namespace mlir;
using namespace mlir::dxil;

namespace {

class Parser {
public:
  Parser(ArrayRef<const char *> arguments, Settings &settings)
      : rest(arguments), settings(settings),
        flags(getTargetFlags(settings.target)) {
    for (auto getFlags : {getOutputFlags, getRuleFlags, getTestingFlags})
      llvm::copy(getFlags(settings), std::back_inserter(flags));
  }

  llvm::Error run();

private:
  llvm::Error parseNext();
  llvm::Error parsePass(StringRef name, std::optional<StringRef> value);
  llvm::Error takeValue(StringRef name, std::optional<StringRef> &value);
  llvm::Error set(const Flag &flag, std::optional<StringRef> value);

  ArrayRef<const char *> rest;
  Settings &settings;
  std::vector<Flag> flags;
  /// The passes that were named one by one, or else a whole pipeline.
  SmallVector<std::string> passes;
  std::optional<std::string> pipeline;
};

} // namespace

static llvm::Error refuse(const Twine &text) {
  return llvm::createStringError(text);
}

llvm::Error Parser::takeValue(StringRef name, std::optional<StringRef> &value) {
  if (!value && rest.empty())
    return refuse("--" + name + " needs a value");
  if (!value)
    value = rest.consume_front();
  return llvm::Error::success();
}

llvm::Error Parser::set(const Flag &flag, std::optional<StringRef> value) {
  auto setSwitch = [&](auto *place) -> llvm::Error {
    StringRef text = value.value_or("");
    bool isOn = llvm::is_contained({"", "1", "true", "True", "TRUE"}, text);
    if (!isOn && !llvm::is_contained({"0", "false", "False", "FALSE"}, text))
      return refuse("--" + flag.name + " takes true or false, not '" + text +
                    "'");
    *place = isOn;
    return llvm::Error::success();
  };
  if (auto *const *place = std::get_if<bool *>(&flag.place))
    return setSwitch(*place);
  if (auto *const *place = std::get_if<std::optional<bool> *>(&flag.place))
    return setSwitch(*place);
  if (flag.form != Flag::ValueOptional)
    if (llvm::Error error = takeValue(flag.name, value))
      return error;
  StringRef text = value.value_or("");
  if (auto *const *number = std::get_if<unsigned *>(&flag.place)) {
    if (text.getAsInteger(0, **number))
      return refuse("--" + flag.name + " takes a number, not '" + text + "'");
  } else if (auto *const *list =
                 std::get_if<std::vector<std::string> *>(&flag.place)) {
    for (StringRef item :
         llvm::split(text, flag.form == Flag::CommaSeparated ? ',' : '\0'))
      (*list)->push_back(item.str());
  } else if (auto *const *string = std::get_if<std::string *>(&flag.place)) {
    **string = text;
  } else {
    *std::get<std::optional<std::string> *>(flag.place) = text.str();
  }
  return llvm::Error::success();
}

llvm::Error Parser::parsePass(StringRef name, std::optional<StringRef> value) {
  static std::once_flag registered;
  std::call_once(registered, registerToolPasses);
  if (name == "pass-pipeline" || name == "p") {
    if (llvm::Error error = takeValue(name, value))
      return error;
    pipeline = value->str();
  } else if (PassInfo::lookup(name) || PassPipelineInfo::lookup(name)) {
    passes.push_back(name.str());
  } else {
    return refuse("unknown argument '--" + name +
                  "'; a call takes dxil-opt's arguments, but for those that "
                  "name its inputs and outputs, list something, or are MLIR's "
                  "or LLVM's own");
  }
  // LLVM would print its complaint about one to the host's standard error.
  if (value && (!pipeline || pipeline != *value || value->contains('{')))
    return refuse("a call cannot give options to a pass");
  return llvm::Error::success();
}

llvm::Error Parser::parseNext() {
  StringRef argument = rest.consume_front();
  StringRef text = argument;
  if (!text.consume_front("--") && !text.consume_front("-"))
    return refuse("'" + argument +
                  "' is no flag; a call reads only the bytes "
                  "that it is given");
  auto [name, after] = text.split('=');
  std::optional<StringRef> value;
  if (name != text)
    value = after;
  for (const Flag &flag : flags)
    if (flag.name == name)
      return set(flag, value);
  for (const Flag &flag : flags)
    if (flag.form == Flag::Prefix && text.consume_front(flag.name))
      return set(flag, text);
  return parsePass(name, value);
}

llvm::Error Parser::run() {
  if (llvm::is_contained(rest, nullptr))
    return refuse("an argument is null");
  while (!rest.empty())
    if (llvm::Error error = parseNext())
      return error;
  if (pipeline && !passes.empty())
    return refuse("--pass-pipeline and the flags of passes exclude each other");
  if (!passes.empty())
    settings.addPasses = [text = llvm::join(passes, ",")](
                             OpPassManager &manager, raw_ostream &errors) {
      return parsePassPipeline(text, manager, errors);
    };
  if (pipeline)
    settings.addPasses = [text = *pipeline](OpPassManager &manager,
                                            raw_ostream &errors) {
      FailureOr<OpPassManager> parsed = parsePassPipeline(text, errors);
      if (succeeded(parsed))
        manager = std::move(*parsed);
      return LogicalResult(parsed);
    };
  return settings.chooseFormat("", OutputFormat::Container);
}

llvm::Error dxil::parseArguments(ArrayRef<const char *> arguments,
                                 Settings &settings) {
  settings.legalize = true;
  return Parser(arguments, settings).run();
}
