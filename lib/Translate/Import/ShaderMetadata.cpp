#include "lib/Translate/Import/ShaderMetadata.h"

#include "dialect/DXIL/Dialect.h"
#include "lib/Translate/Reading/Origin.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/Builders.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Frontend/HLSL/RootSignatureMetadata.h"
#include "llvm/IR/Constants.h"

using namespace mlir;
using namespace mlir::dxil;

static std::optional<uint64_t> readInteger(llvm::Metadata *metadata) {
  if (auto *integer =
          llvm::mdconst::dyn_extract_or_null<llvm::ConstantInt>(metadata))
    return integer->getLimitedValue();
  return std::nullopt;
}

static llvm::Metadata *writeInteger(llvm::LLVMContext &context,
                                    uint32_t value) {
  return llvm::ConstantAsMetadata::get(
      llvm::ConstantInt::get(llvm::Type::getInt32Ty(context), value));
}

//===- The target ---------------------------------------------------------===//

static LogicalResult parseProfile(StringRef profile, Target &target,
                                  Location file) {
  std::optional<Target> parsed = Target::fromProfile(profile);
  if (!parsed)
    return emitError(file)
           << "unknown profile '" << profile
           << "'; expected one such as cs_6_2 or lib_6_3, up to shader model 6."
           << Target::kNewestMinor;
  target = *parsed;
  return success();
}

static LogicalResult parseTriple(const llvm::Triple &triple, Target &target,
                                 Location file) {
  StringRef advice = "; name the target with a profile such as "
                     "--profile=cs_6_2 or --profile=lib_6_3";
  if (triple.empty())
    return emitError(file) << "the module has no target triple" << advice;
  llvm::VersionTuple model = triple.getOSVersion();
  if (!triple.isDXIL() || !triple.isShaderModelOS() ||
      !triple.isShaderStageEnvironment() || model.getMajor() != 6)
    return emitError(file) << "the triple '" << triple.str()
                           << "' names no stage of shader model 6" << advice;
  target.stage = triple.getEnvironment();
  target.minor = model.getMinor().value_or(0);
  return success();
}

static LogicalResult readValidatorVersion(const llvm::Module &module,
                                          StringRef option, Target &target,
                                          Location file) {
  target.validatorMinor = target.minor;
  if (!option.empty()) {
    if (!option.starts_with("1.") ||
        option.substr(2).getAsInteger(10, target.validatorMinor) ||
        target.validatorMinor > Target::kNewestValidatorMinor)
      return emitError(file)
             << "unknown validator version '" << option
             << "'; expected 1.0 to 1." << Target::kNewestValidatorMinor;
    if (target.validatorMinor < target.minor)
      return emitError(file)
             << "validator " << option << " is too old for shader model 6."
             << target.minor;
    return success();
  }
  llvm::NamedMDNode *list = module.getNamedMetadata("dx.valver");
  if (!list || list->getNumOperands() == 0)
    return success();
  llvm::MDNode *version = list->getOperand(0);
  std::optional<uint64_t> minor;
  if (version->getNumOperands() == 2)
    minor = readInteger(version->getOperand(1));
  if (!minor || *minor > Target::kNewestValidatorMinor ||
      readInteger(version->getOperand(0)).value_or(2) > 1)
    return emitError(file) << "dx.valver is not a version from 1.0 to 1."
                           << Target::kNewestValidatorMinor;
  // Clang writes 1.8 by default, even for a shader model that 1.8 lacks.
  target.validatorMinor = std::max<unsigned>(*minor, target.minor);
  return success();
}

bool dxil::namesTarget(const llvm::Module &module,
                       const ImportOptions &options) {
  const llvm::Triple &triple = module.getTargetTriple();
  return !options.profile.empty() ||
         (triple.isDXIL() && triple.isShaderStageEnvironment());
}

FailureOr<Target> dxil::readTarget(const llvm::Module &module,
                                   const ImportOptions &options,
                                   Location file) {
  Target target;
  if (failed(options.profile.empty()
                 ? parseTriple(module.getTargetTriple(), target, file)
                 : parseProfile(options.profile, target, file)))
    return failure();
  if (target.minor > Target::kNewestMinor)
    return emitError(file) << "shader model 6." << target.minor
                           << " is not supported; the latest is 6."
                           << Target::kNewestMinor;
  if (options.normalize && target.isLibrary() && target.minor < 3)
    return emitError(file, "a library needs shader model 6.3 or later");
  if (failed(
          readValidatorVersion(module, options.validatorVersion, target, file)))
    return failure();
  target.native16BitTypes =
      options.enable16BitTypes ||
      readInteger(module.getModuleFlag("dx.nativelowprec")).value_or(0) != 0;
  if (target.native16BitTypes && target.minor < 2)
    return emitError(file,
                     "native 16-bit types need shader model 6.2 or later");
  return target;
}

static void writeTarget(const Target &target, llvm::Module &module) {
  llvm::LLVMContext &context = module.getContext();
  if (!module.getNamedMetadata("dx.valver"))
    module.getOrInsertNamedMetadata("dx.valver")
        ->addOperand(llvm::MDNode::get(
            context, {writeInteger(context, 1),
                      writeInteger(context, target.validatorMinor)}));
  if (target.native16BitTypes && !module.getModuleFlag("dx.nativelowprec"))
    module.addModuleFlag(llvm::Module::Error, "dx.nativelowprec", 1);
}

//===- Constant buffers ---------------------------------------------------===//

/// The offsets of the fields that are not padding, if `handle` is the global of
/// a constant buffer. LLVM's own reader of `hlsl.cbs` trusts its input.
static std::optional<SmallVector<uint64_t>>
getMemberOffsets(const llvm::GlobalVariable *handle) {
  auto *type =
      handle ? dyn_cast<llvm::TargetExtType>(handle->getValueType()) : nullptr;
  if (!type || type->getName() != "dx.CBuffer" ||
      type->getNumTypeParameters() != 1)
    return std::nullopt;
  auto *members = dyn_cast<llvm::StructType>(type->getTypeParameter(0));
  if (!members || !members->isSized() || members->isScalableTy())
    return std::nullopt;
  const llvm::StructLayout *layout =
      handle->getDataLayout().getStructLayout(members);
  SmallVector<uint64_t> offsets;
  for (auto [index, field] : llvm::enumerate(members->elements()))
    if (!field->isTargetExtTy() || field->getTargetExtName() != "dx.Padding")
      offsets.push_back(layout->getElementOffset(index));
  return offsets;
}

LogicalResult dxil::readConstantBuffers(llvm::Module &module, Location file,
                                        SymbolAttributes &attributes) {
  llvm::NamedMDNode *buffers = module.getNamedMetadata("hlsl.cbs");
  if (!buffers)
    return success();
  Builder builder(file.getContext());
  for (llvm::MDNode *buffer : buffers->operands()) {
    // The optimizer leaves null in place of a global that it removed.
    auto globalAt = [&](unsigned index) {
      return llvm::mdconst::dyn_extract_or_null<llvm::GlobalVariable>(
          buffer->getOperand(index));
    };
    if (buffer->getNumOperands() == 0 || !buffer->getOperand(0))
      continue;
    llvm::GlobalVariable *handle = globalAt(0);
    std::optional<SmallVector<uint64_t>> offsets = getMemberOffsets(handle);
    if (!offsets || offsets->size() + 1 < buffer->getNumOperands())
      return emitError(handle ? getOrigin(*handle) : file,
                       "hlsl.cbs must list the global of a dx.CBuffer handle, "
                       "then one global for each of its members");
    for (unsigned index : llvm::seq(1U, buffer->getNumOperands())) {
      llvm::GlobalVariable *member = globalAt(index);
      if (!member)
        continue;
      NamedAttrList &list = attributes[member->getName()];
      list.set(kCbufferAttrName,
               FlatSymbolRefAttr::get(file.getContext(), handle->getName()));
      list.set(kCbufferOffsetAttrName,
               builder.getI32IntegerAttr(
                   static_cast<int32_t>((*offsets)[index - 1])));
    }
  }
  module.eraseNamedMetadata(buffers);
  return success();
}

static void writeConstantBuffers(ModuleOp source, llvm::Module &module) {
  llvm::MapVector<llvm::GlobalVariable *, DenseMap<uint64_t, llvm::Metadata *>>
      buffers;
  for (auto member : source.getOps<LLVM::GlobalOp>()) {
    auto handle = member->getAttrOfType<FlatSymbolRefAttr>(kCbufferAttrName);
    auto offset = member->getAttrOfType<IntegerAttr>(kCbufferOffsetAttrName);
    if (handle && offset)
      buffers[module.getNamedGlobal(handle.getValue())]
             [offset.getValue().getLimitedValue(UINT32_MAX)] =
                 llvm::ConstantAsMetadata::get(
                     module.getNamedGlobal(member.getSymName()));
  }
  for (auto &[handle, members] : buffers) {
    std::optional<SmallVector<uint64_t>> offsets = getMemberOffsets(handle);
    if (!offsets)
      continue;
    SmallVector<llvm::Metadata *> list{llvm::ConstantAsMetadata::get(handle)};
    for (uint64_t offset : *offsets)
      list.push_back(members.lookup(offset));
    module.getOrInsertNamedMetadata("hlsl.cbs")
        ->addOperand(llvm::MDNode::get(module.getContext(), list));
  }
}

//===- Sources ------------------------------------------------------------===//

Attribute dxil::readSources(const llvm::Module &module, MLIRContext *context) {
  Builder builder(context);
  NamedAttrList lists;
  for (const llvm::NamedMDNode &list : module.named_metadata()) {
    if (!list.getName().starts_with("dx.source."))
      continue;
    SmallVector<Attribute> rows;
    for (const llvm::MDNode *row : list.operands()) {
      SmallVector<StringRef> texts;
      for (llvm::Metadata *field : row->operands())
        if (auto *text = dyn_cast_or_null<llvm::MDString>(field))
          texts.push_back(text->getString());
      rows.push_back(builder.getStrArrayAttr(texts));
    }
    lists.append(list.getName(), builder.getArrayAttr(rows));
  }
  return lists.empty() ? nullptr : lists.getDictionary(context);
}

//===- Root signatures ----------------------------------------------------===//

/// A list of tables of ranges is as deep as a root signature gets.
constexpr unsigned kRootSignatureDepth = 3;

/// The same tree as an attribute, or null if it has more than strings and
/// 32-bit numbers. LLVM's parser crashes on some such trees.
static Attribute readTree(llvm::Metadata *metadata, Builder &builder,
                          unsigned depth) {
  if (auto *string = dyn_cast_or_null<llvm::MDString>(metadata))
    return builder.getStringAttr(string->getString());
  if (std::optional<uint64_t> integer = readInteger(metadata))
    return builder.getI32IntegerAttr(static_cast<int32_t>(*integer));
  if (auto *real =
          llvm::mdconst::dyn_extract_or_null<llvm::ConstantFP>(metadata))
    return real->getType()->isFloatTy()
               ? builder.getFloatAttr(builder.getF32Type(), real->getValue())
               : Attribute();
  auto *node = dyn_cast_or_null<llvm::MDNode>(metadata);
  if (!node || depth == kRootSignatureDepth ||
      (depth > 0 && node->getNumOperands() < 2))
    return {};
  SmallVector<Attribute> parts;
  for (llvm::Metadata *operand : node->operands())
    if (!parts.emplace_back(readTree(operand, builder, depth + 1)))
      return {};
  return builder.getArrayAttr(parts);
}

static llvm::Metadata *writeTree(Attribute tree, llvm::LLVMContext &context) {
  if (auto string = dyn_cast<StringAttr>(tree))
    return llvm::MDString::get(context, string);
  if (auto integer = dyn_cast<IntegerAttr>(tree))
    return writeInteger(context, integer.getValue().getLimitedValue());
  if (auto real = dyn_cast<FloatAttr>(tree))
    return llvm::ConstantAsMetadata::get(
        llvm::ConstantFP::get(context, real.getValue()));
  SmallVector<llvm::Metadata *> parts;
  if (auto array = dyn_cast<ArrayAttr>(tree))
    for (Attribute part : array)
      parts.push_back(writeTree(part, context));
  return llvm::MDNode::get(context, parts);
}

static FailureOr<DenseI8ArrayAttr>
serializeRootSignature(llvm::MDNode *elements, uint32_t version,
                       Location entry) {
  llvm::Expected<llvm::mcdxbc::RootSignatureDesc> description =
      llvm::hlsl::rootsig::MetadataParser(elements).ParseRootSignature(version);
  if (!description)
    return emitError(entry)
           << "invalid root signature: " << toString(description.takeError());
  description->RootParameterOffset = description->computeRootParametersOffset();
  SmallString<256> bytes;
  llvm::raw_svector_ostream stream(bytes);
  description->write(stream);
  return DenseI8ArrayAttr::get(entry.getContext(),
                               llvm::to_vector_of<int8_t>(bytes));
}

LogicalResult dxil::readRootSignatures(llvm::Module &module, Location file,
                                       bool keepElements,
                                       SymbolAttributes &attributes) {
  llvm::NamedMDNode *signatures = module.getNamedMetadata("dx.rootsignatures");
  if (!signatures)
    return success();
  Builder builder(file.getContext());
  for (llvm::MDNode *signature : signatures->operands()) {
    StringRef shape = "invalid root signature: expected a function, a list of "
                      "elements and a version";
    if (signature->getNumOperands() != 3)
      return emitError(file, shape);
    if (!signature->getOperand(0))
      continue;
    auto *entry =
        llvm::mdconst::dyn_extract<llvm::Function>(signature->getOperand(0));
    auto *elements = dyn_cast_or_null<llvm::MDNode>(signature->getOperand(1));
    std::optional<uint64_t> version = readInteger(signature->getOperand(2));
    Attribute tree = readTree(elements, builder, /*depth=*/0);
    if (!entry || !tree || !version)
      return emitError(entry ? getOrigin(*entry) : file, shape);
    FailureOr<DenseI8ArrayAttr> bytes =
        serializeRootSignature(elements, *version, getOrigin(*entry));
    if (failed(bytes))
      return failure();
    NamedAttrList &list = attributes[entry->getName()];
    list.set(kRootSignatureAttrName, *bytes);
    if (keepElements)
      list.set(kRootElementsAttrName,
               builder.getArrayAttr(
                   {tree, readTree(signature->getOperand(2), builder, 0)}));
  }
  module.eraseNamedMetadata(signatures);
  return success();
}

static void writeRootSignatures(ModuleOp source, llvm::Module &module) {
  for (auto entry : source.getOps<LLVM::LLVMFuncOp>()) {
    auto parts = entry->getAttrOfType<ArrayAttr>(kRootElementsAttrName);
    if (!parts)
      continue;
    SmallVector<llvm::Metadata *> signature{
        llvm::ConstantAsMetadata::get(module.getFunction(entry.getName()))};
    for (Attribute part : parts)
      signature.push_back(writeTree(part, module.getContext()));
    module.getOrInsertNamedMetadata("dx.rootsignatures")
        ->addOperand(llvm::MDNode::get(module.getContext(), signature));
  }
}

void dxil::writeShaderMetadata(ModuleOp source, llvm::Module &module) {
  // A legalized module has DXIL's own triple, and its own metadata.
  if (hasTarget(source) && module.getTargetTriple().isShaderModelOS())
    writeTarget(getTarget(source), module);
  writeConstantBuffers(source, module);
  writeRootSignatures(source, module);
}
