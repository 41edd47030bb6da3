#include "lib/Compiler/Messages.h"

#include "lib/Engine/LazyPlaces.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace mlir::dxil;

static std::string without(const std::string &text, StringRef part) {
  SmallVector<StringRef> pieces;
  if (part.empty())
    return text;
  StringRef(text).split(pieces, part);
  return llvm::join(pieces, "");
}

MessageRestorer::MessageRestorer(MLIRContext *context,
                                 const std::string &structSuffix)
    : ScopedDiagnosticHandler(context) {
  setHandler([this, context, &structSuffix](Diagnostic &raw) {
    if (isPassingOn)
      return failure();
    Diagnostic restored(LazyPlaces::resolve(raw.getLocation()),
                        raw.getSeverity());
    restored << without(raw.str(), structSuffix);
    for (Diagnostic &note : raw.getNotes())
      restored.attachNote(LazyPlaces::resolve(note.getLocation()))
          << without(note.str(), structSuffix);
    llvm::SaveAndRestore passing(isPassingOn, true);
    context->getDiagEngine().emit(std::move(restored));
    return success();
  });
}
