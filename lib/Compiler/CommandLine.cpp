#include "lib/Compiler/CommandLine.h"

#include "llvm/Config/llvm-config.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/WithColor.h"

#include <csignal>

using namespace mlir;
using namespace mlir::dxil;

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
  // A write past the limit on a file's size is no crash. It fails, like others.
  (void)std::signal(SIGXFSZ, SIG_IGN);
}

llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>>
dxil::readFile(StringRef path) {
  auto file = llvm::MemoryBuffer::getFileOrSTDIN(path);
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
