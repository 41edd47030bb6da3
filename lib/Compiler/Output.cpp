#include "lib/Compiler/Output.h"

#include "lib/Container/Container.h"
#include "lib/Translate/Export/Export.h"
#include "mlir/Bytecode/BytecodeWriter.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace mlir;
using namespace mlir::dxil;
namespace fs = llvm::sys::fs;

static constexpr StringLiteral kExtensions[] = {".mlir", ".ll", ".bc", ".dxil",
                                                ".mlirbc"};

StringRef dxil::getExtension(OutputFormat format) {
  return kExtensions[static_cast<unsigned>(format)];
}

std::optional<OutputFormat> dxil::getFormatOfPath(StringRef path) {
  for (auto [index, extension] : llvm::enumerate(kExtensions))
    if (path.ends_with_insensitive(extension))
      return static_cast<OutputFormat>(index);
  return std::nullopt;
}

LogicalResult dxil::writeModule(ModuleOp module, OutputFormat format,
                                raw_ostream &os) {
  if (format == OutputFormat::Container)
    return writeContainer(module, os);
  if (format == OutputFormat::Bytecode)
    return writeBytecodeToFile(module, os);
  if (format == OutputFormat::Mlir) {
    module.print(os);
    os << '\n';
    return success();
  }
  llvm::LLVMContext context;
  std::unique_ptr<llvm::Module> exported = exportModule(module, context);
  if (!exported)
    return failure();
  if (format == OutputFormat::Bitcode)
    llvm::WriteBitcodeToFile(*exported, os);
  else
    exported->print(os, /*AAW=*/nullptr);
  return success();
}

static std::error_code writeAll(llvm::raw_fd_ostream &os, StringRef bytes) {
  os << bytes;
  os.flush();
  std::error_code error = os.error();
  os.clear_error();
  return error;
}

static std::error_code writeInPlace(StringRef path, StringRef bytes) {
  std::error_code error;
  llvm::raw_fd_ostream os(path, error);
  return error ? error : writeAll(os, bytes);
}

static std::error_code writeAndRename(StringRef path, StringRef bytes) {
  SmallString<256> target;
  if (fs::real_path(path, target))
    target = path;
  else if (std::error_code error = fs::access(target, fs::AccessMode::Write))
    return error;
  SmallString<256> temporary = llvm::sys::path::parent_path(target);
  llvm::sys::path::append(temporary, ".dxil-%%%%%%%%.tmp");
  int descriptor = -1;
  if (std::error_code error =
          fs::createUniqueFile(temporary.str().str(), descriptor, temporary))
    return error;
  llvm::raw_fd_ostream os(descriptor, /*shouldClose=*/true);
  std::error_code error = writeAll(os, bytes);
  if (!error)
    error = fs::rename(temporary, target);
  if (error)
    llvm::consumeError(llvm::errorCodeToError(fs::remove(temporary)));
  return error;
}

llvm::Error dxil::writeFile(StringRef path, StringRef bytes) {
  // A device or a pipe must not be replaced by a file.
  bool isStream = path == "-" || path.starts_with("/dev/") ||
                  (fs::exists(path) && !fs::is_regular_file(path));
  if (std::error_code error =
          isStream ? writeInPlace(path, bytes) : writeAndRename(path, bytes))
    return llvm::createStringError("cannot write '" + path +
                                   "': " + error.message());
  return llvm::Error::success();
}
