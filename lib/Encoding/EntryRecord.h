// The metadata of an entry, in both directions.

#ifndef DXIL_LIB_ENCODING_ENTRYRECORD_H
#define DXIL_LIB_ENCODING_ENTRYRECORD_H

#include "dialect/DXIL/Target.h"
#include "lib/Analysis/SignatureUse.h"
#include "lib/Encoding/Tuple.h"

namespace mlir::dxil {

/// The tags that belong to the module, though an entry's record has them.
enum ModuleTag : uint8_t { kFlagsTag = 0, kAutoSpaceTag = 5 };
constexpr uint64_t kEarlyDepthStencilFlag = 1 << 3;

Attribute encodeSignatures(EntryOp entry, const SignatureUse &use,
                           const Target &target);
/// Appends tags and their values.
void encodeProperties(EntryOp entry, const Target &target,
                      SmallVectorImpl<Attribute> &properties);

/// The attributes of a `dxil.entry`, from its record in `dx.entryPoints`.
NamedAttrList decodeEntry(const Tuple &record, const Target &target,
                          MLIRContext *context);

} // namespace mlir::dxil

#endif // DXIL_LIB_ENCODING_ENTRYRECORD_H
