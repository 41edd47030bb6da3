#include "lib/Container/Container.h"

#include "dialect/DXIL/Verifier.h"
#include "lib/Container/Bitcode/ModuleWriter.h"
#include "lib/Container/Parts.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/BinaryFormat/DXContainer.h"
#include "llvm/Support/MD5.h"

using namespace mlir;
using namespace mlir::dxil;
using bitcode::ModuleWriter;
using bitcode::Purpose;

namespace {

class ContainerWriter {
public:
  void addPart(StringRef name, function_ref<void(raw_ostream &)> write);
  /// Pads the bytes to whole words.
  void addWords(StringRef name, DenseI8ArrayAttr bytes);
  void addProgram(StringRef name, StringRef bitcode, const Target &target);
  void addHash(StringRef program);
  void addDebugName(StringRef name);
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

void ContainerWriter::addProgram(StringRef name, StringRef bitcode,
                                 const Target &target) {
  addPart(name, [&](raw_ostream &stream) {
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

static llvm::MD5::MD5Result hashProgram(StringRef program) {
  return llvm::MD5::hash(llvm::arrayRefFromStringRef(program));
}

void ContainerWriter::addHash(StringRef program) {
  addPart("HASH", [&](raw_ostream &stream) {
    writeWords(stream, 0); // The hash does not cover any source.
    stream << llvm::toStringRef(hashProgram(program));
  });
}

void ContainerWriter::addDebugName(StringRef name) {
  addPart("ILDN", [&](raw_ostream &stream) {
    // No flags in the low half.
    writeWords(stream, name.size() << 16);
    stream << name;
    stream.write_zeros(4 - name.size() % 4);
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
  SignatureUse use(entry, /*withViewIdState=*/false);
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

/// Private data comes last, since it alone may be of any size.
static void addKeptParts(ContainerWriter &container, ModuleOp module,
                         const ContainerOptions &options) {
  PartOp privateData;
  for (PartOp part : module.getOps<PartOp>()) {
    if (part.getPartName() == "PRIV")
      privateData = part;
    else if (part.getPartName() != "STAT" || !options.stripReflection)
      container.addWords(part.getPartName(), part.getBytesAttr());
  }
  if (privateData)
    container.addPart("PRIV", [&](raw_ostream &stream) {
      ArrayRef<char> bytes = privateData.getBytesAttr().getRawData();
      stream.write(bytes.data(), bytes.size());
    });
}

static bool keepsPart(ModuleOp module, StringRef name) {
  return llvm::any_of(module.getOps<PartOp>(),
                      [&](PartOp part) { return part.getPartName() == name; });
}

static std::string encode(ModuleOp module, Purpose purpose) {
  ResourceTable resources(module);
  ShaderFlags flags(module, resources);
  return ModuleWriter(module, resources, flags, purpose).emit();
}

static LogicalResult checkDebugOptions(ModuleOp module,
                                       const ContainerOptions &options) {
  if (keepsPart(module, "ILDB") || keepsPart(module, "ILDN"))
    return emitError(module.getLoc(),
                     "the module has a debug part of its own, as a dxil.part");
  if (options.debugName.size() > UINT16_MAX)
    return emitError(module.getLoc(), "the debug file's name is too long");
  return options.debugModule ? verifyLegal(options.debugModule) : success();
}

/// The file of debug information is a container too, as it is inside a PDB.
static void addDebugParts(ContainerWriter &container, ModuleOp module,
                          StringRef program, StringRef reflection,
                          const ContainerOptions &options) {
  Target target = getTarget(module);
  std::string name = options.debugName.empty() ? getDefaultDebugName(program)
                                               : options.debugName;
  std::string bitcode = encode(
      options.debugModule ? options.debugModule : module, Purpose::Debugging);
  if (options.embedDebug)
    container.addProgram("ILDB", bitcode, target);
  container.addDebugName(name);
  if (!options.debugFile)
    return;
  ContainerWriter file;
  file.addProgram("ILDB", bitcode, target);
  file.addProgram("STAT", reflection, target);
  file.addDebugName(name);
  file.addHash(program);
  llvm::raw_string_ostream stream(*options.debugFile);
  file.emit(stream);
}

LogicalResult dxil::writeContainer(ModuleOp module, raw_ostream &stream,
                                   const ContainerOptions &options) {
  bool wantsDebugInfo = options.embedDebug || options.debugFile;
  if (failed(verifyLegal(module)) ||
      (wantsDebugInfo && failed(checkDebugOptions(module, options))))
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

  ModuleWriter programWriter(module, resources, flags, Purpose::Program);
  std::string program = programWriter.emit();
  bool reflects = !options.stripReflection &&
                  !module->hasAttr(kNoReflectionAttrName) &&
                  !keepsPart(module, "STAT");
  std::string reflection;
  if (reflects || options.debugFile) {
    ModuleWriter writer(module, resources, flags, Purpose::Reflection);
    writer.addStatistics(programWriter, module.getContext());
    reflection = writer.emit();
  }
  if (reflects)
    container.addProgram("STAT", reflection, target);
  if (wantsDebugInfo)
    addDebugParts(container, module, program, reflection, options);
  // Older validators refuse this part.
  if (target.validatorMinor >= 5)
    container.addHash(program);
  container.addProgram("DXIL", program, target);
  addKeptParts(container, module, options);
  container.emit(stream);
  return success();
}

LogicalResult dxil::writeContainer(ModuleOp module, raw_ostream &stream) {
  return writeContainer(module, stream, {});
}

std::string dxil::encodeProgram(ModuleOp module) {
  return encode(module, Purpose::Program);
}

std::string dxil::getDefaultDebugName(StringRef program) {
  return (hashProgram(program).digest() + ".pdb").str();
}

bool dxil::hasDebugInfo(ModuleOp module) {
  return module
      .walk([](Operation *op) {
        return bitcode::hasSourcePosition(op->getLoc())
                   ? WalkResult::interrupt()
                   : WalkResult::advance();
      })
      .wasInterrupted();
}
