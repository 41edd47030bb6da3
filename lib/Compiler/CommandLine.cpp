#include "lib/Compiler/CommandLine.h"

#include "llvm/Config/llvm-config.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/WithColor.h"

#include <csignal>

using namespace mlir;
using namespace mlir::dxil;

/// An option that hands each of its values to `store`.
template <typename Kind, typename Store>
static std::unique_ptr<cl::Option> makeOption(const Flag &flag, Store store) {
  auto option =
      std::make_unique<Kind>(StringRef(flag.name), cl::desc(flag.help),
                             cl::value_desc(flag.valueName));
  option->setCallback(store);
  return option;
}

template <typename Value>
static std::unique_ptr<cl::Option> bindOption(const Flag &flag, Value *place) {
  return makeOption<cl::opt<Value>>(
      flag, [place](const Value &value) { *place = value; });
}

template <typename Value>
static std::unique_ptr<cl::Option> bindOption(const Flag &flag,
                                              std::optional<Value> *place) {
  return makeOption<cl::opt<Value>>(
      flag, [place](const Value &value) { *place = value; });
}

static std::unique_ptr<cl::Option> bindOption(const Flag &flag,
                                              std::vector<std::string> *place) {
  return makeOption<cl::list<std::string>>(
      flag, [place](const std::string &value) { place->push_back(value); });
}

FlagGroup::FlagGroup(StringRef heading, ArrayRef<Flag> flags)
    : category(heading) {
  for (const Flag &flag : flags) {
    cl::Option &option = *options.emplace_back(std::visit(
        [&](auto *place) { return bindOption(flag, place); }, flag.place));
    option.addCategory(category);
    if (flag.form == Flag::CommaSeparated)
      option.setMiscFlag(cl::CommaSeparated);
    if (flag.form == Flag::Prefix)
      option.setFormattingFlag(cl::Prefix);
    if (flag.form == Flag::ValueOptional)
      option.setValueExpectedFlag(cl::ValueOptional);
    if (flag.form == Flag::Hidden)
      option.setHiddenFlag(cl::Hidden);
  }
}

const char *dxil::getVersion() { return DXIL_VERSION; }

void dxil::describeTool(StringRef tool,
                        ArrayRef<const cl::OptionCategory *> shown) {
  for (auto &[name, option] : cl::getRegisteredOptions()) {
    bool isShown = name == "help" || name == "version" ||
                   llvm::is_contained(shown, option->Categories.front());
    if (!isShown && option->getOptionHiddenFlag() == cl::NotHidden)
      option->setHiddenFlag(cl::Hidden);
  }
  cl::SetVersionPrinter([tool](raw_ostream &os) {
    os << tool << " " DXIL_VERSION " (LLVM " LLVM_VERSION_STRING ")\n";
  });
  llvm::setBugReportMsg("This crash is a bug in mlir-dxil. Please report it, "
                        "with the input.\n");
#ifdef SIGXFSZ
  // A write past the limit on a file's size is no crash. It fails, like others.
  (void)std::signal(SIGXFSZ, SIG_IGN);
#endif
}

llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>>
dxil::readFile(StringRef path) {
  // Mapping a file costs more than reading it, as all of it is wanted.
  auto file = path == "-"
                  ? llvm::MemoryBuffer::getSTDIN()
                  : llvm::MemoryBuffer::getFile(path, /*IsText=*/false,
                                                /*RequiresNullTerminator=*/true,
                                                /*IsVolatile=*/true);
  if (!file)
    return llvm::createStringError("cannot read '" + path +
                                   "': " + file.getError().message());
  return std::move(*file);
}

LogicalResult dxil::reportError(raw_ostream &messages, const Twine &text) {
  llvm::WithColor::error(messages) << text << '\n';
  return failure();
}

LogicalResult dxil::reportError(raw_ostream &messages, llvm::Error error) {
  return error ? reportError(messages, toString(std::move(error))) : success();
}
