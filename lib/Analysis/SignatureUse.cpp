#include "lib/Analysis/SignatureUse.h"

using namespace mlir;
using namespace mlir::dxil;

SignatureUse::SignatureUse(EntryOp entry, const SymbolTable & /*symbols*/) {
  for (SignatureKind kind : kSignatureKinds)
    masks[static_cast<size_t>(kind)].resize(entry.getSignature(kind).size());
  if (std::optional<ArrayRef<int32_t>> state = entry.getViewIdState())
    viewIdState.assign(*state);
}
