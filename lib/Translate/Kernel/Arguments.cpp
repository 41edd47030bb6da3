// Gives each argument of a kernel its buffer, its groupshared memory or its
// place in the constant buffer.

#include "dialect/DXIL/Dialect.h"
#include "lib/Analysis/Kernel.h"
#include "lib/Translate/Kernel/Kernel.h"
#include "lib/Translate/Reading/Origin.h"
#include "mlir/IR/Builders.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsDirectX.h"

using namespace mlir;
using namespace mlir::dxil;

/// LLVM 22 does not know this intrinsic of LLVM 23.
constexpr StringLiteral kBasePointer = "llvm.dx.resource.getbasepointer.p0";

//===- Resources ----------------------------------------------------------===//

static llvm::Value *buildHandle(llvm::IRBuilder<> &builder, llvm::Type *type,
                                unsigned slot, StringRef name) {
  llvm::GlobalVariable *label = builder.CreateGlobalString(name, "label");
  label->setMetadata(
      kOriginKind,
      builder.GetInsertBlock()->getParent()->getMetadata(kOriginKind));
  return builder.CreateIntrinsic(
      type, llvm::Intrinsic::dx_resource_handlefrombinding,
      {builder.getInt32(kArgumentSpace), builder.getInt32(slot),
       /*size=*/builder.getInt32(1), /*index=*/builder.getInt32(0), label});
}

llvm::Value *dxil::buildNextBuffer(KernelEntry &entry,
                                   llvm::IRBuilder<> &builder,
                                   llvm::Type *pointer, StringRef name) {
  llvm::Type *type =
      llvm::TargetExtType::get(builder.getContext(), "dx.RawBuffer",
                               builder.getInt8Ty(), {/*isWritable=*/1, 0});
  return builder.CreateIntrinsic(
      pointer, llvm::Intrinsic::dx_resource_getpointer,
      {buildHandle(builder, type, entry.numBuffers++, name),
       builder.getInt32(0)});
}

//===- Places -------------------------------------------------------------===//

namespace {

struct Place {
  enum Kind : uint8_t { InBuffer, InLocalMemory, ByValue };

  Kind kind;
  std::string name;
  /// What is passed by value.
  llvm::Type *type = nullptr;
  llvm::Align alignment;
  uint64_t offset = 0;
  uint64_t size = 0;
};

} // namespace

/// OpenCL's metadata has a string for each argument.
static StringRef readArgumentInfo(const llvm::Argument &argument,
                                  StringRef kind) {
  llvm::MDNode *list = argument.getParent()->getMetadata(kind);
  if (!list || argument.getArgNo() >= list->getNumOperands())
    return "";
  auto *text =
      dyn_cast_or_null<llvm::MDString>(list->getOperand(argument.getArgNo()));
  return text ? text->getString() : "";
}

static InFlightDiagnostic refuse(const llvm::Argument &argument) {
  return errorAt(*argument.getParent())
         << "argument " << argument.getArgNo() << " ";
}

/// A scalar or a vector aligns to its size, whatever the data layout says.
static llvm::Align getAlignment(const llvm::Argument &argument,
                                llvm::Type *type) {
  const llvm::Module &module = *argument.getParent()->getParent();
  const llvm::DataLayout &layout = module.getDataLayout();
  llvm::Align alignment = layout.getABITypeAlign(type);
  if (!type->isAggregateType())
    return std::max(alignment, llvm::Align(llvm::PowerOf2Ceil(
                                   layout.getTypeStoreSize(type))));
  // On a processor, the attribute tells of the stack and not of the type.
  const llvm::Triple &triple = module.getTargetTriple();
  bool isGPU = triple.isNVPTX() || triple.isSPIROrSPIRV();
  return isGPU && argument.getType()->isPointerTy()
             ? argument.getParamAlign().value_or(alignment)
             : alignment;
}

static FailureOr<Place> classify(const llvm::Argument &argument) {
  std::string name = readArgumentInfo(argument, "kernel_arg_name").str();
  if (name.empty())
    name = argument.hasName() ? argument.getName().str()
                              : "arg" + std::to_string(argument.getArgNo());
  llvm::Type *type = argument.getType();
  StringRef spelled = readArgumentInfo(argument, "kernel_arg_base_type");
  if (type->isTargetExtTy() || spelled == "sampler_t" ||
      (spelled.starts_with("image") && spelled.ends_with("_t")))
    return refuse(argument) << "is an image, a sampler or another opaque "
                               "object; a kernel can take only buffers and "
                               "values";
  if (llvm::Type *copied = argument.getPointeeInMemoryValueType())
    type = copied;
  else if (type->isPointerTy())
    return Place{type->getPointerAddressSpace() == kGroupSharedAddressSpace
                     ? Place::InLocalMemory
                     : Place::InBuffer,
                 name};
  if (!type->isSized() || type->isScalableTy())
    return refuse(argument) << "has no fixed size";
  llvm::Align alignment = getAlignment(argument, type);
  uint64_t size = argument.getParent()->getDataLayout().getTypeAllocSize(type);
  return Place{Place::ByValue, name,         type,
               alignment,      /*offset=*/0, llvm::alignTo(size, alignment)};
}

static LogicalResult readLocalSizes(const llvm::Function &kernel,
                                    ArrayRef<std::string> options,
                                    MutableArrayRef<Place> places) {
  for (StringRef option : options) {
    auto [which, bytes] = option.rsplit(':');
    size_t index = 0;
    if (which.getAsInteger(10, index))
      index = llvm::find_if(places,
                            [&](Place &place) { return place.name == which; }) -
              places.begin();
    uint64_t size = 0;
    if (bytes.getAsInteger(10, size) || size == 0)
      return errorAt(kernel) << "--local-size takes an argument and its bytes, "
                                "such as 2:1024, not '"
                             << option << "'";
    if (index >= places.size() || places[index].kind != Place::InLocalMemory)
      return errorAt(kernel) << "--local-size names '" << which
                             << "', which is no argument in local memory";
    if (std::exchange(places[index].size, size))
      return errorAt(kernel) << "--local-size names '" << which << "' twice";
  }
  for (auto [argument, place] : llvm::zip_equal(kernel.args(), places))
    if (place.kind == Place::InLocalMemory && place.size == 0)
      return refuse(argument) << "points to local memory; give its size with "
                                 "--local-size="
                              << argument.getArgNo() << ":BYTES";
  return success();
}

static Attribute describe(const Place &place, unsigned buffer,
                          MLIRContext *context) {
  Builder builder(context);
  NamedAttrList list;
  constexpr StringLiteral kKinds[] = {"buffer", "local", "value"};
  list.set("name", builder.getStringAttr(place.name));
  list.set("kind", builder.getStringAttr(kKinds[place.kind]));
  if (place.kind == Place::InBuffer)
    list.set("register", builder.getI64IntegerAttr(buffer));
  else
    list.set("size", builder.getI64IntegerAttr(place.size));
  if (place.kind == Place::ByValue)
    list.set("offset", builder.getI64IntegerAttr(place.offset));
  return list.getDictionary(context);
}

//===- Values -------------------------------------------------------------===//

/// A field for each argument that is passed by value, so that reflection shows
/// its type.
static llvm::Type *getConstantsType(ArrayRef<Place> places, uint64_t bytes,
                                    const llvm::Module &module) {
  llvm::LLVMContext &context = module.getContext();
  SmallVector<llvm::Type *> fields;
  uint64_t end = 0;
  auto padTo = [&](uint64_t offset) {
    if (offset > end)
      fields.push_back(llvm::TargetExtType::get(
          context, "dx.Padding", {}, {static_cast<unsigned>(offset - end)}));
  };
  for (const Place &place : places) {
    if (place.kind != Place::ByValue)
      continue;
    padTo(place.offset);
    fields.push_back(place.type);
    end = place.offset + module.getDataLayout().getTypeAllocSize(place.type);
  }
  padTo(llvm::alignTo(bytes, 4));
  return llvm::StructType::get(context, fields, /*isPacked=*/true);
}

static llvm::Value *buildConstantBuffer(llvm::IRBuilder<> &builder,
                                        llvm::Type *contents) {
  llvm::Value *handle = buildHandle(
      builder,
      llvm::TargetExtType::get(builder.getContext(), "dx.CBuffer", contents),
      /*slot=*/0, "Arguments");
  llvm::CallInst *pointer = builder.CreateCall(
      builder.GetInsertBlock()->getModule()->getOrInsertFunction(
          kBasePointer, builder.getPtrTy(), handle->getType()),
      handle);
  pointer->setDoesNotAccessMemory();
  return pointer;
}

static llvm::Value *buildByValue(llvm::IRBuilder<> &builder,
                                 llvm::Argument &argument, const Place &place,
                                 llvm::Value *constants) {
  llvm::Value *address = builder.CreateConstInBoundsGEP1_32(
      builder.getInt8Ty(), constants, place.offset);
  if (place.type->isIntegerTy(1))
    return builder.CreateIsNotNull(
        builder.CreateLoad(builder.getInt8Ty(), address));
  if (!argument.hasPointeeInMemoryValueAttr())
    return builder.CreateAlignedLoad(place.type, address, place.alignment);
  llvm::AllocaInst *copy = builder.CreateAlloca(place.type);
  copy->setAlignment(
      std::max(place.alignment, argument.getParamAlign().valueOrOne()));
  builder.CreateMemCpy(
      copy, copy->getAlign(), address, place.alignment,
      argument.getParent()->getDataLayout().getTypeAllocSize(place.type));
  return builder.CreateAddrSpaceCast(copy, argument.getType());
}

FailureOr<SmallVector<llvm::Value *>>
dxil::buildArguments(llvm::Function &kernel, const KernelOptions &options,
                     KernelEntry &entry, llvm::IRBuilder<> &builder,
                     SymbolAttributes &attributes) {
  constexpr uint64_t kMaxConstantBytes = 1 << 16;
  SmallVector<Place, 0> places;
  uint64_t bytes = 0;
  for (llvm::Argument &argument : kernel.args()) {
    FailureOr<Place> place = classify(argument);
    if (failed(place))
      return failure();
    if (place->kind == Place::ByValue) {
      place->offset = llvm::alignTo(bytes, place->alignment);
      bytes = place->offset + place->size;
    }
    if (bytes > kMaxConstantBytes)
      return refuse(argument) << "does not fit in the " << kMaxConstantBytes
                              << " bytes of a constant buffer";
    places.push_back(*place);
  }
  if (failed(readLocalSizes(kernel, options.localSizes, places)))
    return failure();

  MLIRContext *context = getOrigin(kernel).getContext();
  llvm::Value *constants = buildConstantBuffer(
      builder, getConstantsType(places, bytes, *kernel.getParent()));
  SmallVector<llvm::Value *> values;
  SmallVector<Attribute> described;
  for (auto [argument, place] : llvm::zip_equal(kernel.args(), places)) {
    described.push_back(describe(place, entry.numBuffers, context));
    if (place.kind == Place::ByValue) {
      values.push_back(buildByValue(builder, argument, place, constants));
    } else if (place.kind == Place::InBuffer) {
      values.push_back(
          buildNextBuffer(entry, builder, argument.getType(), place.name));
    } else {
      FailureOr<llvm::GlobalVariable *> memory = makeSharedMemory(
          kernel, place.size, place.name + ".local", "--local-size");
      if (failed(memory))
        return failure();
      values.push_back(*memory);
    }
  }
  attributes[entry.function->getName()].set(kArgumentsAttrName,
                                            ArrayAttr::get(context, described));
  return values;
}

//===- Copies -------------------------------------------------------------===//

static bool isPlainRead(llvm::Use &use) {
  if (auto *load = dyn_cast<llvm::LoadInst>(use.getUser()))
    return load->isSimple();
  auto *transfer = dyn_cast<llvm::MemTransferInst>(use.getUser());
  return transfer && &use == &transfer->getRawSourceUse();
}

/// The ops that go with `copy`, if all else only reads its destination.
static SmallVector<llvm::Instruction *> findWriters(llvm::MemCpyInst &copy) {
  SmallVector<llvm::Instruction *> writers;
  SmallVector<llvm::Value *> pointers{copy.getRawDest()};
  while (!pointers.empty()) {
    for (llvm::Use &use : pointers.pop_back_val()->uses()) {
      auto *user = cast<llvm::Instruction>(use.getUser());
      if (isa<llvm::GetElementPtrInst, llvm::AddrSpaceCastInst>(user))
        pointers.push_back(user);
      else if (user == &copy || user->isLifetimeStartOrEnd())
        writers.push_back(user);
      else if (!isPlainRead(use))
        return {};
    }
  }
  return writers;
}

void dxil::readArgumentsInPlace(llvm::Function &entry) {
  // Each call that takes the struct by value has left another copy.
  SmallVector<llvm::WeakVH> copies;
  for (llvm::BasicBlock &block : entry)
    for (llvm::Instruction &instruction : block)
      if (isa<llvm::MemCpyInst>(instruction))
        copies.emplace_back(&instruction);
  for (llvm::Value *value : copies) {
    auto *copy = cast_or_null<llvm::MemCpyInst>(value);
    auto *memory =
        copy ? dyn_cast<llvm::AllocaInst>(copy->getRawDest()) : nullptr;
    if (!memory || copy->isVolatile())
      continue;
    int64_t offset = 0;
    auto *base =
        dyn_cast<llvm::CallInst>(llvm::GetPointerBaseWithConstantOffset(
            copy->getRawSource(), offset, entry.getDataLayout()));
    if (!base || base->getCalledOperand()->getName() != kBasePointer ||
        base->getType() != memory->getType() ||
        !isAligned(memory->getAlign(), offset))
      continue;
    SmallVector<llvm::Instruction *> writers = findWriters(*copy);
    if (writers.empty())
      continue;
    for (llvm::Instruction *writer : writers)
      writer->eraseFromParent();
    llvm::IRBuilder<> builder(base->getNextNode());
    memory->replaceAllUsesWith(
        builder.CreateConstGEP1_64(builder.getInt8Ty(), base, offset));
    memory->eraseFromParent();
  }
}
