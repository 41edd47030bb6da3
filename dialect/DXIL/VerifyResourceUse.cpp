// The checks that an operation suits the resource behind its handle.

#include "dialect/DXIL/Operations.h"
#include "dialect/DXIL/Verifier.h"
#include "mlir/IR/Matchers.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::verifier;

static std::optional<int64_t> getConstant(Value value) {
  APInt constant;
  if (!matchPattern(value, m_ConstantInt(&constant)))
    return std::nullopt;
  return constant.getSExtValue();
}

namespace {

struct Shape {
  unsigned dimensions;
  bool isArray;
  bool isCube;
};

/// Stops at the first expectation that fails, and reports it.
class ResourceUse {
public:
  ResourceUse(Operation *op, ResourceOp resource, Context &context)
      : op(op), resource(resource), kind(resource.getKind()), context(context),
        target(context.target) {}

  LogicalResult verify();

private:
  void expect(bool holds, const Twine &complaint, StringRef rule);
  Shape getShape() const;
  ResourceOp getSampler() const {
    return getResourceOf(op->getOperand(1), context.symbols);
  }

  void verifyCreation();
  void verifyAnnotation();
  void verifyBufferAccess(bool isRaw, bool isStore);
  void verifyMask(ValueRange values, unsigned mask);
  void verifyCoordinates(ValueRange coordinates, unsigned needed);
  void verifyOffsets(ValueRange offsets);
  void verifyTextureLoad();
  void verifyTextureStore(unsigned mask);
  void verifySampled(bool compares);
  void verifySample(bool compares);
  void verifyGather(bool compares);
  void verifyLevelOfDetail();
  void verifyDimensions(GetDimensionsOp query);
  void verifyRow(CBufferLoadLegacyOp load);
  void verifyCounter(BufferUpdateCounterOp update);

  Operation *op;
  ResourceOp resource;
  ResourceKind kind;
  Context &context;
  const Target &target;
  bool hasFailed = false;
};

} // namespace

void ResourceUse::expect(bool holds, const Twine &complaint, StringRef rule) {
  if (holds || std::exchange(hasFailed, true))
    return;
  op->emitOpError() << "on the " << stringifyEnum(resource.getResourceClass())
                    << " '" << getAnyName(resource) << "' " << complaint << " ["
                    << rule << "]";
}

Shape ResourceUse::getShape() const {
  using enum ResourceKind;
  bool isCube = kind == TextureCube || kind == TextureCubeArray;
  bool isLine = kind == Texture1D || kind == Texture1DArray;
  unsigned dimensions = isLine ? 1 : 2 + (isCube || kind == Texture3D);
  return {dimensions, kind >= Texture1DArray && kind <= TextureCubeArray,
          isCube};
}

void ResourceUse::verifyCreation() {
  bool isForLibrary = isa<CreateHandleForLibOp>(op);
  expect(isForLibrary == target.isLibrary() &&
             (!isa<CreateHandleOp>(op) || target.minor < 6),
         "is not how " + target.getProfile() + " creates handles",
         "Sm.OpcodeInInvalidFunction");
  Value index = op->getOperand(0);
  expect(!isUndef(index), "has no index", "Instr.NoReadingUninitialized");
  std::optional<int64_t> constant = getConstant(index);
  if (!constant)
    return expect(resource.getCount() != 1 ||
                      isa<CreateHandleFromBindingOp>(op),
                  "needs a constant index", "Instr.OpConstRange");
  uint32_t place = *constant + (isForLibrary ? resource.getLowerBound() : 0);
  expect(place >= resource.getLowerBound() && place <= resource.getUpperBound(),
         "names register " + Twine(place) + ", outside its range",
         "Instr.OpConstRange");
}

void ResourceUse::verifyAnnotation() {
  Value handle = op->getOperand(0);
  expect(getResourceOf(handle, context.symbols) == resource &&
             !handle.getDefiningOp<AnnotateHandleOp>(),
         "needs a new handle to that resource",
         "Instr.HandleNotFromCreateHandle");
}

void ResourceUse::verifyBufferAccess(bool isRaw, bool isStore) {
  expect(!isStore || resource.isUAV(), "cannot write",
         "Instr.ResourceClassForUAVStore");
  bool isStructured = kind == ResourceKind::StructuredBuffer;
  expect(isStructured || kind == ResourceKind::RawBuffer ||
             (!isRaw && (kind == ResourceKind::TypedBuffer ||
                         kind == ResourceKind::TBuffer)),
         "needs another kind of buffer",
         "Instr.ResourceKindForBufferLoadStore");
  bool hasOffset = !isUndef(op->getOperand(2));
  expect(hasOffset || !isStructured, "needs an offset",
         "Instr.CoordinateCountForStructBuf");
  expect(!hasOffset || isStructured, "takes no offset",
         "Instr.CoordinateCountForRawTypedBuf");
  Type overload = cast<OperationInterface>(op).getOverload();
  expect(target.minor >= 3 || !isScalarOf(overload, KindI64 | KindF64),
         "needs shader model 6.3 for 64 bits", "Sm.64bitRawBufferLoadStore");
}

void ResourceUse::verifyMask(ValueRange values, unsigned mask) {
  constexpr unsigned kAllLanes = 15;
  unsigned defined = 0;
  for (auto [lane, value] : llvm::enumerate(values))
    defined |= !isUndef(value) << lane;
  expect(!resource.isTyped() || mask == kAllLanes, "must write all four lanes",
         "Instr.WriteMaskForTypedUAVStore");
  expect(llvm::isMask_32(mask) && mask <= kAllLanes, "has a gap in its mask",
         "Instr.WriteMaskGapForUAV");
  expect(!(mask & ~defined), "stores undef", "Instr.UndefinedValueForUAVStore");
  expect(mask == defined, "has a value outside its mask",
         "Instr.WriteMaskMatchValueForUAVStore");
}

void ResourceUse::verifyCoordinates(ValueRange coordinates, unsigned needed) {
  expect(llvm::none_of(coordinates.take_front(needed), isUndef),
         "needs " + Twine(needed) + " coordinates",
         "Instr.ResourceCoordinateMiss");
  expect(llvm::all_of(coordinates.drop_front(needed), isUndef),
         "takes only " + Twine(needed) + " coordinates",
         "Instr.ResourceCoordinateTooMany");
}

void ResourceUse::verifyOffsets(ValueRange offsets) {
  if (llvm::all_of(offsets, isUndef))
    return;
  Shape shape = getShape();
  unsigned needed = shape.isCube ? 0 : shape.dimensions;
  ValueRange given = offsets.take_front(needed);
  expect(llvm::none_of(given, isUndef), "needs " + Twine(needed) + " offsets",
         "Instr.ResourceOffsetMiss");
  expect(llvm::all_of(offsets.drop_front(given.size()), isUndef),
         "takes only " + Twine(needed) + " offsets",
         "Instr.ResourceOffsetTooMany");
  if (target.minor >= 7 || isa<TextureGatherOp, TextureGatherCmpOp>(op))
    return;
  for (Value offset : given)
    expect(llvm::isInt<4>(getConstant(offset).value_or(INT32_MAX)),
           "needs constant offsets from -8 to 7 below shader model 6.7",
           "Instr.TextureOffset");
}

void ResourceUse::verifyTextureLoad() {
  expect(resource.isTexture() && !getShape().isCube,
         "needs a texture that is no cube", "Instr.ResourceKindForTextureLoad");
  bool hasLevel = !isUndef(op->getOperand(1));
  ValueRange offsets = op->getOperands().slice(5, 3);
  if (resource.isMultisampled())
    expect(hasLevel, "needs a sample", "Instr.SampleIndexForLoad2DMS");
  else
    expect(!hasLevel || !resource.isUAV(), "takes no mip level",
           "Instr.MipOnUAVLoad");
  expect(!resource.isUAV() || llvm::all_of(offsets, isUndef),
         "takes no offsets", "Instr.OffsetOnUAVLoad");
  verifyOffsets(offsets);
}

void ResourceUse::verifyTextureStore(unsigned mask) {
  expect(resource.isUAV(), "cannot write", "Instr.ResourceClassForUAVStore");
  expect(resource.isTexture(), "needs a texture",
         "Instr.ResourceKindForTextureStore");
  verifyMask(op->getOperands().slice(4, 4), mask);
}

void ResourceUse::verifySampled(bool compares) {
  ResourceOp sampler = getSampler();
  expect(sampler.getKind() == ResourceKind::Sampler &&
             sampler.getComparison() == compares,
         compares ? "needs a comparison sampler" : "needs a plain sampler",
         compares ? "Instr.SamplerModeForSampleC"
                  : "Instr.SamplerModeForSample");
  expect(resource.getResourceClass() == ResourceClass::SRV,
         "needs a read-only texture", "Instr.ResourceClassForSamplerGather");
}

void ResourceUse::verifySample(bool compares) {
  using enum ComponentType;
  verifySampled(compares);
  expect(resource.isTexture() && !resource.isMultisampled() &&
             (!compares || kind != ResourceKind::Texture3D),
         "needs another kind of texture",
         compares ? "Instr.ResourceKindForSampleC"
                  : "Instr.ResourceKindForSample");
  ComponentType type = resource.getComponentType().value_or(F64);
  expect(llvm::is_contained({F16, F32, SNormF16, UNormF16, SNormF32, UNormF32},
                            type) ||
             (type <= U32 && !compares && target.minor >= 7),
         "needs floats, or from shader model 6.7 on integers",
         "Instr.SampleCompType");
  Shape shape = getShape();
  verifyCoordinates(op->getOperands().slice(2, 4),
                    shape.dimensions + shape.isArray);
  verifyOffsets(op->getOperands().slice(6, 3));
  FloatAttr bias;
  auto biased = dyn_cast<SampleBiasOp>(op);
  if (biased && matchPattern(biased.getBias(), m_Constant(&bias)))
    expect(bias.getValue().isNaN() || (bias.getValueAsDouble() >= -16 &&
                                       bias.getValueAsDouble() <= 15.99F),
           "needs a bias from -16 to 15.99", "Instr.ImmBiasForSampleB");
}

void ResourceUse::verifyGather(bool compares) {
  verifySampled(compares);
  Shape shape = getShape();
  expect(resource.isTexture() && !resource.isMultisampled() &&
             (shape.isCube || shape.dimensions == 2),
         "needs a 2D texture or a cube", "Instr.ResourceKindForGather");
  verifyCoordinates(op->getOperands().slice(2, 4),
                    shape.dimensions + shape.isArray);
  verifyOffsets(op->getOperands().slice(6, 2));
}

void ResourceUse::verifyLevelOfDetail() {
  ResourceOp sampler = getSampler();
  expect(sampler.getKind() == ResourceKind::Sampler &&
             (!sampler.getComparison() || target.minor >= 8),
         "needs a plain sampler below shader model 6.8",
         "Instr.SamplerModeForLOD");
  expect(resource.getResourceClass() == ResourceClass::SRV,
         "needs a read-only texture", "Instr.ResourceClassForSamplerGather");
  expect(resource.isTexture() && !resource.isMultisampled(),
         "needs another kind of texture", "Instr.ResourceKindForCalcLOD");
  verifyCoordinates(op->getOperands().slice(2, 3), getShape().dimensions);
}

void ResourceUse::verifyDimensions(GetDimensionsOp query) {
  if (resource.getFeedback())
    return;
  expect(kind < ResourceKind::CBuffer, "needs a buffer or a texture",
         "Instr.ResourceKindForGetDim");
  ValueRange undefined = op->getResults().drop_front();
  if (resource.isTexture()) {
    Shape shape = getShape();
    unsigned sizes = shape.dimensions - shape.isCube + shape.isArray;
    undefined = op->getResults().drop_back().drop_front(sizes);
  } else {
    expect(isUndef(query.getMipLevel()), "takes no mip level",
           "Instr.MipLevelForGetDimension");
  }
  expect(llvm::all_of(undefined, [](Value size) { return size.use_empty(); }),
         "has a result in use that the resource lacks",
         "Instr.UndefResultForGetDimension");
}

void ResourceUse::verifyRow(CBufferLoadLegacyOp load) {
  constexpr int64_t kRowBytes = 16;
  expect(kind == ResourceKind::CBuffer, "needs a constant buffer",
         "Instr.CBufferClassForCBufferHandle");
  int64_t row = getConstant(load.getRow()).value_or(0);
  expect(row >= 0, "reads before the start", "Instr.CBufferOutOfBound");
  expect(resource.getSize() == 0 || row * kRowBytes < resource.getSize(),
         "reads past the end", "Instr.CBufferOutOfBound");
}

void ResourceUse::verifyCounter(BufferUpdateCounterOp update) {
  expect(resource.getCounter(), "needs a counter",
         "Instr.BufferUpdateCounterOnResHasCounter");
  expect(std::abs(update.getStepAttr().getInt()) == 1, "must step by 1 or -1",
         "Instr.OpConstRange");
  Operation *other =
      context.counterSteps.try_emplace(resource, op).first->second;
  expect(cast<BufferUpdateCounterOp>(other).getStep() == update.getStep() ||
             target.isLibrary(),
         "must not count both up and down", "Instr.OnlyOneAllocConsume");
}

LogicalResult ResourceUse::verify() {
  auto values = [&] { return op->getOperands().take_back(4); };
  TypeSwitch<Operation *>(op)
      .Case<CreateHandleOp, CreateHandleFromBindingOp, CreateHandleForLibOp>(
          [&](auto) { verifyCreation(); })
      .Case([&](AnnotateHandleOp) { verifyAnnotation(); })
      .Case([&](BufferLoadOp) {
        verifyBufferAccess(/*isRaw=*/false, /*isStore=*/false);
      })
      .Case<RawBufferLoadOp, RawBufferVectorLoadOp>(
          [&](auto) { verifyBufferAccess(/*isRaw=*/true, /*isStore=*/false); })
      .Case<BufferStoreOp, RawBufferStoreOp>([&](auto store) {
        verifyBufferAccess(isa<RawBufferStoreOp>(op), /*isStore=*/true);
        verifyMask(values(), store.getMask());
      })
      .Case([&](RawBufferVectorStoreOp store) {
        verifyBufferAccess(/*isRaw=*/true, /*isStore=*/true);
        verifyMask(store.getValue(), 1);
      })
      .Case([&](TextureLoadOp) { verifyTextureLoad(); })
      .Case<TextureStoreOp, TextureStoreSampleOp>(
          [&](auto store) { verifyTextureStore(store.getMask()); })
      .Case<SampleOp, SampleBiasOp, SampleLevelOp, SampleGradOp>(
          [&](auto) { verifySample(/*compares=*/false); })
      .Case<SampleCmpOp, SampleCmpLevelZeroOp, SampleCmpLevelOp,
            SampleCmpGradOp, SampleCmpBiasOp>(
          [&](auto) { verifySample(/*compares=*/true); })
      .Case<TextureGatherOp, TextureGatherCmpOp, TextureGatherRawOp>(
          [&](auto) { verifyGather(isa<TextureGatherCmpOp>(op)); })
      .Case([&](CalculateLODOp) { verifyLevelOfDetail(); })
      .Case([&](GetDimensionsOp query) { verifyDimensions(query); })
      .Case([&](CBufferLoadLegacyOp load) { verifyRow(load); })
      .Case([&](BufferUpdateCounterOp update) { verifyCounter(update); })
      .Case<AtomicBinOpOp, AtomicCompareExchangeOp>([&](auto) {
        expect(resource.isUAV(), "cannot write", "Instr.AtomicIntrinNonUAV");
      });
  return failure(hasFailed);
}

static LogicalResult verifyStatus(CheckAccessFullyMappedOp check) {
  auto load = check.getStatus().getDefiningOp<OperationInterface>();
  if (!load || load.getRecord().resultStruct != "ResRet." ||
      load->getResults().back() != check.getStatus())
    return check.emitOpError("needs the status of a load "
                             "[Instr.CheckAccessFullyMapped]");
  return success();
}

LogicalResult verifier::verifyResourceUse(OperationInterface op,
                                          Context &context) {
  if (auto check = dyn_cast<CheckAccessFullyMappedOp>(*op))
    return verifyStatus(check);
  if (isa<DescribeHandleOp, CreateHandleFromHeapOp>(op))
    return success();
  if (isa<CreateHandleFromValueOp>(op))
    return context.target.isLibrary()
               ? success()
               : op.emitOpError("needs a library [Sm.OpcodeInInvalidFunction]");
  ResourceOp resource;
  if (op->getNumResults() == 1 && isa<HandleType>(op->getResult(0).getType())) {
    resource = getResourceOf(op->getResult(0), context.symbols);
    if (!resource)
      return op.emitOpError("must name a resource [Instr.OpConstRange]");
    return ResourceUse(op, resource, context).verify();
  }
  bool isDeclared = true;
  for (Value handle : llvm::reverse(op->getOperands())) {
    if (!isa<HandleType>(handle.getType()))
      continue;
    Operation *source = handle.getDefiningOp();
    if (context.target.minor >= 6
            ? !isa_and_nonnull<AnnotateHandleOp, DescribeHandleOp>(source)
            : !isa_and_nonnull<OperationInterface>(source))
      return op.emitOpError("needs a handle to a resource, annotated from "
                            "shader model 6.6 on "
                            "[Instr.HandleNotFromCreateHandle]");
    resource = getResourceOf(handle, context.symbols);
    isDeclared &= resource && !isa<DescribeHandleOp>(source);
  }
  return resource && isDeclared ? ResourceUse(op, resource, context).verify()
                                : success();
}
