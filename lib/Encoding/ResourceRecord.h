// The metadata of a resource and the words that annotate its handles, in both
// directions.

#ifndef DXIL_LIB_ENCODING_RESOURCERECORD_H
#define DXIL_LIB_ENCODING_RESOURCERECORD_H

#include "lib/Analysis/ShaderFlags.h"
#include "lib/Encoding/Reflection.h"

namespace mlir::dxil {

/// In the order of `dx.resources`.
constexpr ResourceClass kResourceClasses[] = {
    ResourceClass::SRV, ResourceClass::UAV, ResourceClass::CBuffer,
    ResourceClass::Sampler};

/// `reflection` is null but for the STAT part.
Attribute encodeResource(ResourceOp resource, const ResourceTable &resources,
                         const ShaderFlags &flags,
                         const Reflection *reflection);
/// Leaves the resource's variable to the caller.
ResourceOp decodeResource(const Tuple &record, ResourceClass resourceClass,
                          StringRef name, OpBuilder &builder, Location loc);

std::array<uint32_t, 2> encodeAnnotation(ResourcePropertiesAttr properties);
/// Null if the words have bits that mean nothing.
ResourcePropertiesAttr decodeAnnotation(std::array<uint32_t, 2> words,
                                        MLIRContext *context);

} // namespace mlir::dxil

#endif // DXIL_LIB_ENCODING_RESOURCERECORD_H
