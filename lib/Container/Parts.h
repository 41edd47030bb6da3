// The contents of a container's parts, and the digest that signs it.

#ifndef DXIL_LIB_CONTAINER_PARTS_H
#define DXIL_LIB_CONTAINER_PARTS_H

#include "lib/Analysis/ShaderFlags.h"
#include "lib/Analysis/SignatureUse.h"
#include "llvm/Support/EndianStream.h"

namespace mlir::dxil {

/// ISG1, OSG1 or PSG1: a signature, register by register.
void writeSignature(EntryOp entry, SignatureKind kind, const SignatureUse &use,
                    const Target &target, raw_ostream &stream);

/// The number by which those parts and PSV0 name an element's type.
uint32_t encodeComponentType(ComponentType type, const Target &target);

/// PSV0: what the runtime needs to check a shader against its pipeline.
void writePipelineState(EntryOp entry, const ResourceTable &resources,
                        const ShaderFlags &flags, const SignatureUse &use,
                        raw_ostream &stream);

/// RDAT: the same for a library, function by function.
void writeRuntimeData(ModuleOp module, const ResourceTable &resources,
                      const ShaderFlags &flags, raw_ostream &stream);

std::array<uint32_t, 4> computeDigest(StringRef bytes);

inline void writeWords(raw_ostream &stream, ArrayRef<uint32_t> words) {
  llvm::support::endian::write(stream, words, llvm::endianness::little);
}

/// A stage and shader model 6.`minor`, as one word.
inline uint32_t encodeProgramVersion(unsigned stage, unsigned minor) {
  return stage << 16 | 6 << 4 | minor;
}

/// The least and the greatest number of lanes, if the entry asks for any.
inline std::optional<std::pair<uint32_t, uint32_t>>
getWaveRange(EntryOp entry) {
  std::optional<ArrayRef<int32_t>> sizes = entry.getWaveSize();
  if (!sizes)
    return std::nullopt;
  // The greatest is 0 if the range is one size.
  return std::pair(sizes->front(), *llvm::max_element(sizes->take_front(2)));
}

inline uint32_t getGroupSharedBytes(GlobalOp global, const Target &target) {
  return global.isGroupShared() ? getAllocSize(global.getType().getPointee(),
                                               !target.native16BitTypes)
                                : 0;
}

} // namespace mlir::dxil

#endif // DXIL_LIB_CONTAINER_PARTS_H
