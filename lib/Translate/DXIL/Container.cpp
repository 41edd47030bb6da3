// Takes a container apart, and reads the bitcode of LLVM 3.7 in it.

#include "dialect/DXIL/Verifier.h"
#include "lib/Translate/DXIL/ModuleReader.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/BinaryFormat/DXContainer.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/Endian.h"

using namespace mlir;
using namespace mlir::dxil;

using Parts = llvm::MapVector<StringRef, StringRef>;

static uint32_t getWord(StringRef bytes, uint64_t offset) {
  return llvm::support::endian::read32le(bytes.data() + offset);
}

/// LLVM's `DXContainer` would also parse the parts that are computed anew, and
/// refuses a PSV0 that is newer than it is.
static FailureOr<Parts> splitParts(StringRef bytes, Location file) {
  using llvm::dxbc::Header;
  constexpr uint64_t kPartHeader = sizeof(llvm::dxbc::PartHeader);
  if (bytes.size() < sizeof(Header) ||
      bytes.size() < getWord(bytes, offsetof(Header, FileSize)))
    return emitError(file, "the container is truncated");
  uint64_t count = getWord(bytes, offsetof(Header, PartCount));
  uint64_t end = sizeof(Header) + 4 * count;
  if (end > bytes.size())
    return emitError(file, "the container is corrupt: it lists too many parts");
  Parts parts;
  for (uint64_t index : llvm::seq(count)) {
    uint64_t start = getWord(bytes, sizeof(Header) + 4 * index);
    bool fits = start >= end && start + kPartHeader <= bytes.size();
    end = start + kPartHeader + (fits ? getWord(bytes, start + 4) : 0);
    if (!fits || end > bytes.size())
      return emitError(file) << "the container is corrupt: part " << index
                             << " is not inside it, after the one before";
    if (!parts
             .try_emplace(bytes.substr(start, 4),
                          bytes.slice(start + kPartHeader, end))
             .second)
      return emitError(file, "the container is corrupt: it has a part twice");
  }
  return parts;
}

static FailureOr<StringRef> findBitcode(StringRef program, Location file) {
  using llvm::dxbc::BitcodeHeader;
  using llvm::dxbc::ProgramHeader;
  if (program.size() < sizeof(ProgramHeader))
    return emitError(file,
                     "the container is corrupt: its DXIL part is too short");
  uint32_t major = getWord(program, 0) >> 4 & 15;
  uint32_t minor = getWord(program, 0) & 15;
  if (major != 6 || minor > Target::kNewestMinor)
    return emitError(file) << "the container is for shader model " << major
                           << '.' << minor << ", but only 6.0 to 6."
                           << Target::kNewestMinor << " are known";
  StringRef rest = program.drop_front(offsetof(ProgramHeader, Bitcode));
  uint64_t start = getWord(rest, offsetof(BitcodeHeader, Offset));
  uint64_t size = getWord(rest, offsetof(BitcodeHeader, Size));
  if (start + size > rest.size())
    return emitError(
        file, "the container is corrupt: its bitcode is not inside its part");
  return rest.substr(start, size);
}

/// Today's reader makes pointers opaque, but tells these what they pointed to.
static llvm::ParserCallbacks makeCallbacks(Pointees &pointees) {
  // It refuses the layout that aligns i8 to 32 bits.
  llvm::ParserCallbacks callbacks([](StringRef, StringRef) {
    return Target{.native16BitTypes = true}.getDataLayout().str();
  });
  callbacks.ValueType = [&](llvm::Value *value, unsigned id,
                            const llvm::GetTypeByIDTy &getType,
                            const llvm::GetContainedTypeIDTy &getPart) {
    auto *function = dyn_cast<llvm::Function>(value);
    if (!function)
      return;
    SmallVector<llvm::Type *> &list = pointees[function];
    list.clear();
    for (auto [index, type] :
         llvm::enumerate(function->getFunctionType()->subtypes()))
      list.push_back(type->isPointerTy()
                         ? getType(getPart(getPart(id, index), 0))
                         : nullptr);
  };
  // A resource's variable is cast to its declared type, or is an undef of that.
  callbacks.MDType = [](llvm::Metadata **metadata, unsigned id,
                        const llvm::GetTypeByIDTy &getType,
                        const llvm::GetContainedTypeIDTy &getPart) {
    llvm::Type *type = getType(id);
    llvm::Type *pointee =
        type && type->isPointerTy() ? getType(getPart(id, 0)) : nullptr;
    if (pointee && (pointee->isStructTy() || pointee->isArrayTy()))
      *metadata = llvm::MDTuple::get(
          type->getContext(), {*metadata, llvm::ConstantAsMetadata::get(
                                              llvm::UndefValue::get(pointee))});
  };
  return callbacks;
}

/// Stops short of the step that ends the process if a module is broken.
static llvm::Expected<std::unique_ptr<llvm::Module>>
loadBitcode(StringRef bitcode, llvm::LLVMContext &context, Pointees &pointees) {
  // LLVM would print its own warning on the debug information of LLVM 3.7.
  context.setDiagnosticHandlerCallBack(
      [](const llvm::DiagnosticInfo *, void *) {});
  llvm::Expected<std::unique_ptr<llvm::Module>> module =
      llvm::getLazyBitcodeModule(llvm::MemoryBufferRef(bitcode, ""), context,
                                 /*ShouldLazyLoadMetadata=*/false,
                                 /*IsImporting=*/false,
                                 makeCallbacks(pointees));
  if (!module)
    return module;
  for (llvm::Function &function : **module)
    if (llvm::Error error = function.materialize())
      return error;
  return module;
}

/// In DXIL a vector aligns as its lanes. Where an access names no alignment,
/// LLVM's reader has given it the whole vector's.
template <typename Access>
static void restoreAlignment(llvm::Instruction &instruction) {
  auto *access = dyn_cast<Access>(&instruction);
  llvm::Type *type = access ? llvm::getLoadStoreType(access) : nullptr;
  if (!type || !type->isVectorTy())
    return;
  const llvm::DataLayout &layout = instruction.getDataLayout();
  if (access->getAlign() == layout.getABITypeAlign(type))
    access->setAlignment(std::min(
        access->getAlign(), layout.getABITypeAlign(type->getScalarType())));
}

/// Whether the layouts of structs are described here, and not in a part.
static bool hasReflection(const llvm::Module &module) {
  const llvm::NamedMDNode *lists =
      module.getNamedMetadata("dx.typeAnnotations");
  return lists && llvm::any_of(lists->operands(), [](const llvm::MDNode *list) {
           auto *tag =
               list->getNumOperands() > 1
                   ? llvm::mdconst::dyn_extract_or_null<llvm::ConstantInt>(
                         list->getOperand(0))
                   : nullptr;
           return tag && tag->isZero();
         });
}

/// Leaves what LLVM's verifier should judge: not the hints that are dropped,
/// whose forms have changed since LLVM 3.7.
static void dropHints(llvm::Module &module) {
  llvm::StripDebugInfo(module);
  SmallVector<unsigned> kept;
  for (StringRef kind :
       {"dx.precise", "dx.nonuniform", "dx.controlflow.hints", "llvm.loop"})
    kept.push_back(module.getContext().getMDKindID(kind));
  for (llvm::Function &function : module)
    for (llvm::BasicBlock &block : function)
      for (llvm::Instruction &instruction : llvm::make_early_inc_range(block)) {
        instruction.dropUnknownNonDebugMetadata(kept);
        restoreAlignment<llvm::LoadInst>(instruction);
        restoreAlignment<llvm::StoreInst>(instruction);
        if (instruction.isLifetimeStartOrEnd() && instruction.use_empty())
          instruction.eraseFromParent();
      }
  for (llvm::Function &function : llvm::make_early_inc_range(module))
    if (function.isIntrinsic() && function.use_empty())
      function.eraseFromParent();
}

/// Fails in silence, since the shader is whole without it.
static LogicalResult addReflection(StringRef part, ModuleOp module) {
  ScopedDiagnosticHandler silence(module.getContext(), [](Diagnostic &) {});
  FailureOr<StringRef> bitcode = findBitcode(part, module.getLoc());
  if (failed(bitcode))
    return failure();
  llvm::LLVMContext context;
  Pointees pointees;
  std::optional<std::unique_ptr<llvm::Module>> source =
      llvm::expectedToOptional(loadBitcode(*bitcode, context, pointees));
  return source
             ? reader::ModuleReader(**source, module, pointees).readReflection()
             : failure();
}

static LogicalResult addParts(const Parts &parts, bool hasReflection,
                              ModuleOp module) {
  OpBuilder builder = OpBuilder::atBlockEnd(module.getBody());
  auto getBytes = [&](StringRef part) {
    return builder.getDenseI8ArrayAttr(
        {reinterpret_cast<const int8_t *>(part.data()), part.size()});
  };
  SmallVector<StringRef> stale;
  bool keepsReflection = parts.contains("STAT") &&
                         succeeded(addReflection(parts.lookup("STAT"), module));
  if (!keepsReflection)
    module->setAttr(kNoReflectionAttrName, builder.getUnitAttr());
  for (auto [name, part] : parts) {
    if (name == "STAT" && keepsReflection)
      continue;
    if (llvm::is_contained({"STAT", "ILDB", "ILDN", "SRCI", "PDBI"}, name))
      stale.push_back(name);
    else if (name == "RTS0" && !getTarget(module).isLibrary())
      (*module.getOps<EntryOp>().begin()).setRootSignatureAttr(getBytes(part));
    else if (name == "RDAT" && failed(reader::readSubobjects(part, module)))
      return failure();
    else if (!isComputedPart(name))
      PartOp::create(builder, module.getLoc(), builder.getStringAttr(name),
                     getBytes(part));
  }
  if (hasReflection && !parts.contains("STAT") &&
      !getTarget(module).isLibrary())
    stale.push_back("the type annotations in DXIL");
  if (!stale.empty())
    emitWarning(module.getLoc())
        << "the container's reflection and debug parts describe its old "
           "bitcode, and are dropped: "
        << llvm::join(stale, ", ");
  return verifyLegal(module);
}

OwningOpRef<ModuleOp> dxil::readContainer(StringRef bytes, Location file) {
  FailureOr<Parts> parts = splitParts(bytes, file);
  if (failed(parts))
    return nullptr;
  if (!parts->contains("DXIL")) {
    emitError(file, parts->contains("SHEX") || parts->contains("SHDR")
                        ? "this is DXBC, of shader model 5 or earlier, not DXIL"
                        : "the container has no DXIL part");
    return nullptr;
  }
  FailureOr<StringRef> bitcode = findBitcode(parts->lookup("DXIL"), file);
  if (failed(bitcode))
    return nullptr;
  llvm::LLVMContext context;
  Pointees pointees;
  llvm::Expected<std::unique_ptr<llvm::Module>> source =
      loadBitcode(*bitcode, context, pointees);
  std::string fault;
  llvm::raw_string_ostream stream(fault);
  if (source) {
    dropHints(**source);
    llvm::verifyModule(**source, &stream);
  } else {
    fault = toString(source.takeError());
  }
  if (!fault.empty()) {
    emitError(file) << "the container's bitcode is corrupt: "
                    << StringRef(fault).split('\n').first;
    return nullptr;
  }
  OwningOpRef<ModuleOp> module = readDXIL(**source, file, pointees);
  return module && succeeded(addParts(*parts, hasReflection(**source), *module))
             ? std::move(module)
             : nullptr;
}
