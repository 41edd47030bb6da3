#include "lib/Container/Container.h"

#include "dialect/DXIL/Verifier.h"
#include "lib/Container/Bitcode/ModuleWriter.h"
#include "lib/Container/Parts.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/BinaryFormat/DXContainer.h"
#include "llvm/Support/MD5.h"

using namespace mlir;
using namespace mlir::dxil;

namespace {

class ContainerWriter {
public:
  void addPart(StringRef name, function_ref<void(raw_ostream &)> write);
  /// Pads the bytes to whole words.
  void addWords(StringRef name, DenseI8ArrayAttr bytes);
  void emit(raw_ostream &stream) const;

private:
  /// The parts with their headers, and where each starts among them.
  SmallString<0> parts;
  SmallVector<uint32_t> offsets;
};

} // namespace

void ContainerWriter::addPart(StringRef name,
                              function_ref<void(raw_ostream &)> write) {
  offsets.push_back(parts.size());
  llvm::raw_svector_ostream stream(parts);
  stream << name;
  writeWords(stream, 0); // The size, which is known below.
  size_t start = parts.size();
  write(stream);
  llvm::support::endian::write32le(&parts[start - 4], parts.size() - start);
}

void ContainerWriter::addWords(StringRef name, DenseI8ArrayAttr bytes) {
  addPart(name, [&](raw_ostream &stream) {
    stream.write(bytes.getRawData().data(), bytes.size());
    stream.write_zeros(llvm::offsetToAlignment(bytes.size(), llvm::Align(4)));
  });
}

void ContainerWriter::emit(raw_ostream &stream) const {
  constexpr uint32_t kVersion = 1;
  auto count = static_cast<uint32_t>(offsets.size());
  uint32_t first = sizeof(llvm::dxbc::Header) + 4 * count;
  SmallString<0> signedBytes;
  llvm::raw_svector_ostream body(signedBytes);
  writeWords(body,
             {kVersion, static_cast<uint32_t>(first + parts.size()), count});
  for (uint32_t offset : offsets)
    writeWords(body, first + offset);
  body << parts;

  stream << "DXBC";
  writeWords(stream, computeDigest(signedBytes));
  stream << signedBytes;
}

static void addShaderParts(ContainerWriter &container, EntryOp entry,
                           const ResourceTable &resources,
                           const ShaderFlags &flags) {
  SignatureUse use(entry, resources.getSymbols());
  for (auto [name, kind] : {std::pair("ISG1", SignatureKind::Inputs),
                            {"OSG1", SignatureKind::Outputs},
                            {"PSG1", SignatureKind::Extras}})
    if (kind != SignatureKind::Extras || !entry.getSignature(kind).empty())
      container.addPart(name, [&](raw_ostream &stream) {
        writeSignature(entry, kind, use, resources.getTarget(), stream);
      });
  container.addPart("PSV0", [&](raw_ostream &stream) {
    writePipelineState(entry, resources, flags, use, stream);
  });
  if (DenseI8ArrayAttr bytes = entry.getRootSignatureAttr())
    container.addWords("RTS0", bytes);
}

static void addProgram(ContainerWriter &container, StringRef bitcode,
                       const Target &target) {
  // Older validators refuse this part.
  if (target.validatorMinor >= 5)
    container.addPart("HASH", [&](raw_ostream &stream) {
      writeWords(stream, 0); // The hash does not cover any source.
      stream << llvm::toStringRef(
          llvm::MD5::hash(llvm::arrayRefFromStringRef(bitcode)));
    });
  container.addPart("DXIL", [&](raw_ostream &stream) {
    auto size = static_cast<uint32_t>(bitcode.size());
    uint32_t words = (sizeof(llvm::dxbc::ProgramHeader) + size) / 4;
    writeWords(
        stream,
        {encodeProgramVersion(target.getStageNumber(), target.minor), words});
    stream << "DXIL";
    writeWords(stream, {1 << 8 | target.minor,
                        sizeof(llvm::dxbc::BitcodeHeader), size});
    stream << bitcode;
  });
}

/// Private data comes last, since it alone may be of any size.
static void addKeptParts(ContainerWriter &container, ModuleOp module) {
  PartOp privateData;
  for (PartOp part : module.getOps<PartOp>()) {
    if (part.getPartName() == "PRIV")
      privateData = part;
    else
      container.addWords(part.getPartName(), part.getBytesAttr());
  }
  if (privateData)
    container.addPart("PRIV", [&](raw_ostream &stream) {
      ArrayRef<char> bytes = privateData.getBytesAttr().getRawData();
      stream.write(bytes.data(), bytes.size());
    });
}

LogicalResult dxil::writeContainer(ModuleOp module, raw_ostream &stream) {
  if (failed(verifyLegal(module)))
    return failure();
  ResourceTable resources(module);
  ShaderFlags flags(module, resources);
  const Target &target = resources.getTarget();

  ContainerWriter container;
  container.addPart("SFI0", [&](raw_ostream &part) {
    uint64_t features = ShaderFlags::toFeatures(flags.getModuleFlags());
    writeWords(part, {llvm::Lo_32(features), llvm::Hi_32(features)});
  });
  if (target.isLibrary())
    container.addPart("RDAT", [&](raw_ostream &part) {
      writeRuntimeData(module, resources, flags, part);
    });
  else
    addShaderParts(container, *module.getOps<EntryOp>().begin(), resources,
                   flags);
  SmallString<0> bitcode;
  bitcode::ModuleWriter(module, resources, flags).emit(bitcode);
  addProgram(container, bitcode, target);
  addKeptParts(container, module);
  container.emit(stream);
  return success();
}
