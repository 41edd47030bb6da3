// Makes files and folders under names that are not yet taken.

#ifndef DXIL_LIB_ENGINE_UNIQUENAME_H
#define DXIL_LIB_ENGINE_UNIQUENAME_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace mlir::dxil {

/// Sets `path` to a name in `folder` that `create` succeeds on. Each `%` of
/// `model` is a random digit. LLVM's own functions also replace the folder's.
inline std::error_code createUnique(StringRef folder, const Twine &model,
                                    SmallVectorImpl<char> &path,
                                    function_ref<std::error_code()> create) {
  constexpr unsigned kMaxTries = 128;
  std::error_code error;
  for (unsigned tries = 0; tries < kMaxTries; ++tries) {
    SmallString<32> name;
    llvm::sys::fs::createUniquePath(model, name, /*MakeAbsolute=*/false);
    path.assign(folder.begin(), folder.end());
    llvm::sys::path::append(path, name);
    error = create();
    if (error != std::errc::file_exists)
      break;
  }
  return error;
}

} // namespace mlir::dxil

#endif // DXIL_LIB_ENGINE_UNIQUENAME_H
