#include "lib/Compiler/Output.h"

#include "lib/Container/Container.h"
#include "lib/Engine/UniqueName.h"
#include "lib/Translate/Export/Export.h"
#include "mlir/Bytecode/BytecodeWriter.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <filesystem>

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

std::optional<OutputFormat> dxil::getFormatOfName(StringRef name) {
  return llvm::StringSwitch<std::optional<OutputFormat>>(name)
      .Case("mlir", OutputFormat::Mlir)
      .Case("bytecode", OutputFormat::Bytecode)
      .Case("llvm", OutputFormat::Llvm)
      .Case("bitcode", OutputFormat::Bitcode)
      .Case("container", OutputFormat::Container)
      .Default(std::nullopt);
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

/// Where the links at `path` end. No file need be there yet.
static llvm::ErrorOr<std::string> followLinks(StringRef path) {
  constexpr unsigned kMaxLinks = 40;
  std::filesystem::path place = path.str();
  for (unsigned links = 0; links < kMaxLinks; ++links) {
    std::error_code isNoLink;
    std::filesystem::path next = std::filesystem::read_symlink(place, isNoLink);
    if (isNoLink)
      return place.string();
    place = place.parent_path() / next;
  }
  return std::errc::too_many_symbolic_link_levels;
}

static std::error_code inheritAccess(int descriptor,
                                     const fs::file_status &old) {
#ifdef LLVM_ON_UNIX
  // Only root may give a file away, but its owner may choose among groups.
  constexpr uint32_t kSameUser = ~0U;
  for (uint32_t user : {old.getUser(), kSameUser})
    if (!fs::changeFileOwnership(descriptor, user, old.getGroup()))
      break;
#endif
  return fs::setPermissions(descriptor, old.permissions());
}

static std::error_code writeAndRename(StringRef path, StringRef bytes) {
  llvm::ErrorOr<std::string> target = followLinks(path);
  if (!target)
    return target.getError();
  fs::file_status old;
  bool replaces = !fs::status(*target, old);
  if (replaces)
    if (std::error_code error = fs::access(*target, fs::AccessMode::Write))
      return error;

  SmallString<256> temporary;
  int descriptor = -1;
  auto open = [&] {
    return fs::openFileForWrite(
        temporary, descriptor, fs::CD_CreateNew, fs::OF_None,
        replaces ? fs::owner_write : fs::all_read | fs::all_write);
  };
  if (std::error_code error =
          createUnique(llvm::sys::path::parent_path(*target),
                       ".dxil-%%%%%%%%.tmp", temporary, open))
    return error;
  llvm::raw_fd_ostream os(descriptor, /*shouldClose=*/true);
  std::error_code error = writeAll(os, bytes);
  if (!error && replaces)
    error = inheritAccess(descriptor, old);
  if (!error)
    error = fs::rename(temporary, *target);
  if (error)
    llvm::consumeError(llvm::errorCodeToError(fs::remove(temporary)));
  return error;
}

bool dxil::isSameFile(StringRef first, StringRef second) {
  auto spell = [](StringRef path) {
    SmallString<256> whole(path);
    if (!llvm::sys::fs::make_absolute(whole))
      llvm::sys::path::remove_dots(whole);
    return whole;
  };
  return !first.empty() && !second.empty() && first != "-" &&
         (spell(first) == spell(second) ||
          llvm::sys::fs::equivalent(first, second));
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
