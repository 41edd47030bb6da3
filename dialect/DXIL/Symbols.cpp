// The syntax of the module-level ops, and the checks that look at one alone.

#include "dialect/DXIL/Instructions.h"
#include "dialect/DXIL/Keywords.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/FunctionImplementation.h"

using namespace mlir;
using namespace mlir::dxil;

static LogicalResult verifyName(Operation *op, StringRef name) {
  // DXC itself emits this one, to keep a wave operation in its loop.
  if (isa<GlobalOp>(op) && name == "dx.break.cond")
    return success();
  if (name.starts_with("dx.") || name.starts_with("llvm."))
    return op->emitOpError()
           << "has the reserved name '" << name << "' [Decl.DxilNsReserved]";
  return success();
}

//===- Functions ----------------------------------------------------------===//

ParseResult FuncOp::parse(OpAsmParser &parser, OperationState &state) {
  auto buildType = [](Builder &builder, ArrayRef<Type> inputs,
                      ArrayRef<Type> results, auto /*variadic*/,
                      std::string & /*error*/) {
    return builder.getFunctionType(inputs, results);
  };
  return function_interface_impl::parseFunctionOp(
      parser, state, /*allowVariadic=*/false,
      getFunctionTypeAttrName(state.name), buildType,
      getArgAttrsAttrName(state.name), getResAttrsAttrName(state.name));
}

void FuncOp::print(OpAsmPrinter &printer) {
  function_interface_impl::printFunctionOp(
      printer, *this, /*isVariadic=*/false, getFunctionTypeAttrName(),
      getArgAttrsAttrName(), getResAttrsAttrName());
}

static LogicalResult verifySignatureType(FuncOp function, Type type,
                                         ArrayRef<NamedAttribute> attributes) {
  if (isa<HandleType>(type))
    return function.emitOpError("passes a handle [Decl.ResourceInFnSig]");
  if (isa<ArrayType>(type))
    return function.emitOpError("passes an array by value [Types.Defined]");
  if (std::string why = explainIllegalType(type); !why.empty())
    return function.emitOpError() << "passes " << type << ", but " << why;
  for (NamedAttribute attribute : attributes)
    if (!fitsParameter(attribute.getName(), type))
      return function.emitOpError()
             << "cannot pass " << type << " as " << attribute.getName()
             << " [Bitcode.Valid]";
  return success();
}

static LogicalResult verifyKeywords(FuncOp function) {
  constexpr std::pair<StringLiteral, StringLiteral> kOpposites[] = {
      {"alwaysinline", "noinline"},
      {"optnone", "minsize"},
      {"optnone", "optsize"},
      {"readnone", "readonly"}};
  auto keywords = function.getKeywordsAttr().getAsValueRange<StringAttr>();
  auto has = [&](StringRef name) { return llvm::is_contained(keywords, name); };
  for (StringRef keyword : keywords)
    if (!getFunctionAttributeKind(keyword) && !isDXILKeyword(keyword))
      return function.emitOpError() << "has the attribute '" << keyword
                                    << "', which DXIL lacks [Decl.FnAttribute]";
  for (auto [first, second] : kOpposites)
    if (has(first) && has(second))
      return function.emitOpError() << "is both '" << first << "' and '"
                                    << second << "' [Bitcode.Valid]";
  if (has("optnone") && !has("noinline"))
    return function.emitOpError("is 'optnone' without 'noinline' "
                                "[Bitcode.Valid]");
  return success();
}

static LogicalResult verifyResultPointer(FuncOp function) {
  bool isAllowed = function.getNumResults() == 0;
  for (unsigned index : llvm::seq(function.getNumArguments()))
    if (function.getArgAttr(index, "llvm.sret") &&
        (!std::exchange(isAllowed, false) || index > 1))
      return function.emitOpError(
          "can have 'sret' only in place of a result, on its first or its "
          "second parameter [Bitcode.Valid]");
  return success();
}

LogicalResult FuncOp::verify() {
  if (getNumResults() > 1)
    return emitOpError("has several results [Bitcode.Valid]");
  for (auto [index, type] : llvm::enumerate(getArgumentTypes()))
    if (failed(verifySignatureType(
            *this, type, function_interface_impl::getArgAttrs(*this, index))))
      return failure();
  for (Type type : getResultTypes())
    if (failed(verifySignatureType(*this, type, getResultAttrs(0))))
      return failure();
  if (failed(verifyResultPointer(*this)) ||
      (getKeywords() && failed(verifyKeywords(*this))))
    return failure();
  return verifyName(*this, getSymName());
}

//===- Globals ------------------------------------------------------------===//

static bool isInitializerFor(Attribute value, Type type) {
  if (isa<IntegerAttr, FloatAttr>(value))
    return cast<TypedAttr>(value).getType() == type;
  auto dense = dyn_cast<DenseIntOrFPElementsAttr>(value);
  auto array = dyn_cast<ArrayType>(type);
  if (!dense || !array)
    return dense && dense.getType() == type;
  SmallVector<int64_t, 2> shape = {static_cast<int64_t>(array.getSize())};
  if (auto vector = dyn_cast<VectorType>(array.getElementType()))
    shape.push_back(vector.getNumElements());
  return dense.getType().getShape() == ArrayRef(shape) &&
         dense.getElementType() == getElementTypeOrSelf(array.getElementType());
}

LogicalResult GlobalOp::verify() {
  if (std::string why = explainIllegalType(getType()); !why.empty())
    return emitOpError() << "has type " << getType() << ", but " << why;
  if (getType().getAddressSpace() != 0 && !isGroupShared())
    return emitOpError("must be in address space 0 or 3 "
                       "[Decl.NotUsedExternal]");
  if (getValue() && !isInitializerFor(*getValue(), getType().getPointee()))
    return emitOpError("has a value of another type [Bitcode.Valid]");
  return verifyName(*this, getSymName());
}

//===- Resources ----------------------------------------------------------===//

void ResourceOp::build(OpBuilder &builder, OperationState &state,
                       StringRef name, ResourceClass resourceClass,
                       ResourceKind kind, uint32_t space, uint32_t lowerBound,
                       uint32_t count) {
  MLIRContext *context = builder.getContext();
  Properties &properties = state.getOrAddProperties<Properties>();
  properties.sym_name = builder.getStringAttr(name);
  properties.resourceClass = ResourceClassAttr::get(context, resourceClass);
  properties.kind = ResourceKindAttr::get(context, kind);
  properties.space = builder.getI32IntegerAttr(space);
  properties.lowerBound = builder.getI32IntegerAttr(lowerBound);
  properties.count = builder.getI32IntegerAttr(count);
}

ResourceOp dxil::getResourceOf(Value handle, const SymbolTable &symbols) {
  Operation *creation = handle.getDefiningOp();
  auto name = creation ? creation->getAttrOfType<FlatSymbolRefAttr>("resource")
                       : nullptr;
  return name ? symbols.lookup<ResourceOp>(name.getAttr()) : nullptr;
}

static LogicalResult verifyTypedElement(ResourceOp resource) {
  std::optional<ComponentType> type = resource.getComponentType();
  if (type.has_value() != resource.isTyped())
    return resource.emitOpError("needs a component type if and only if it is "
                                "typed [Sm.InvalidResourceCompType]");
  bool isWide = type == ComponentType::I64 || type == ComponentType::U64 ||
                type == ComponentType::F64;
  if (resource.getComponents() == 0 ||
      resource.getComponents() > (isWide ? 2 : 4))
    return resource.emitOpError("needs an element of 1 to 4 components within "
                                "16 bytes [Meta.TextureType]");
  if (resource.getSamples() != 0 && !resource.isMultisampled())
    return resource.emitOpError("is not multisampled "
                                "[Sm.SampleCountOnlyOn2DMS]");
  return success();
}

LogicalResult ResourceOp::verify() {
  constexpr uint32_t kLargestStride = 2048;
  constexpr uint32_t kLargestConstantBuffer = 65536;
  ResourceKind kind = getKind();
  bool isStructured = kind == ResourceKind::StructuredBuffer;
  if ((kind == ResourceKind::CBuffer) !=
          (getResourceClass() == ResourceClass::CBuffer) ||
      (kind == ResourceKind::Sampler) !=
          (getResourceClass() == ResourceClass::Sampler))
    return emitOpError("has a kind of another class [Sm.InvalidResourceKind]");
  if (getCount() == 0 || getUpperBound() < getLowerBound())
    return emitOpError("has no valid range of registers [Meta.ValueRange]");
  if (isUAV() && (kind == ResourceKind::TextureCube ||
                  kind == ResourceKind::TextureCubeArray))
    return emitOpError("is a writable cube [Sm.InvalidTextureKindOnUAV]");
  if (getCounter() && !(isUAV() && isStructured))
    return emitOpError("has a counter, but is no writable structured buffer "
                       "[Sm.CounterOnlyOnStructBuf]");
  if (getCounter() && getGloballyCoherent())
    return emitOpError("has a counter and is globally coherent "
                       "[Meta.CoherenceNotOnAppendConsume]");
  if (isStructured && getSize() > kLargestStride)
    return emitOpError() << "has elements of " << getSize() << " bytes, over "
                         << kLargestStride
                         << " [Meta.StructBufAlignmentOutOfBound]";
  if (kind == ResourceKind::CBuffer && getSize() > kLargestConstantBuffer)
    return emitOpError() << "has " << getSize() << " bytes, over "
                         << kLargestConstantBuffer << " [Sm.CBufferSize]";
  if (failed(verifyTypedElement(*this)))
    return failure();
  return verifyName(*this, getSymName());
}

//===- Entries ------------------------------------------------------------===//

static LogicalResult verifyWaveSize(EntryOp entry, ArrayRef<int32_t> sizes) {
  if (sizes.size() != 1 && sizes.size() != 3)
    return entry.emitOpError("needs 1 or 3 wave sizes "
                             "[Sm.WaveSizeRangeExpectsThreeParams]");
  bool hasPreferred = sizes.size() == 3 && sizes[2] != 0;
  for (int32_t size : sizes.take_front(hasPreferred ? 3 : 2))
    if (size < 4 || size > 128 || !llvm::isPowerOf2_32(size))
      return entry.emitOpError() << "has wave size " << size
                                 << ", which is no power of two from 4 to 128 "
                                    "[Sm.WaveSizeValue]";
  if (sizes.size() == 3 && sizes[1] <= sizes[0])
    return entry.emitOpError("needs its greatest wave size above its least "
                             "[Sm.WaveSizeMaxGreaterThanMin]");
  if (hasPreferred && (sizes[2] < sizes[0] || sizes[2] > sizes[1]))
    return entry.emitOpError("prefers a wave size outside its range "
                             "[Sm.WaveSizePreferredInRange]");
  return success();
}

LogicalResult EntryOp::verify() {
  if (getStage() != ShaderKind::Compute) {
    if (getWaveSize())
      return emitOpError("has a wave size, but is no compute shader "
                         "[Sm.WaveSizeOnComputeOrNode]");
    if (getThreads())
      return emitOpError("has threads, but is no compute shader "
                         "[Meta.WellFormed]");
    return success();
  }
  if (!getThreads() || getThreads()->size() != 3)
    return emitOpError("needs a number of threads along X, Y and Z "
                       "[Sm.ThreadGroupChannelRange]");
  constexpr int32_t kMostThreads = 1024;
  constexpr std::array<int32_t, 3> kLimits = {kMostThreads, kMostThreads, 64};
  int32_t total = 1;
  for (auto [axis, count, limit] : llvm::zip("XYZ", *getThreads(), kLimits)) {
    if (count < 1 || count > limit)
      return emitOpError() << "has " << count << " threads along " << axis
                           << ", outside 1 to " << limit
                           << " [Sm.ThreadGroupChannelRange]";
    total *= count;
  }
  if (total > kMostThreads)
    return emitOpError() << "has " << total << " threads in a group, over "
                         << kMostThreads << " [Sm.MaxTheadGroup]";
  if (std::optional<ArrayRef<int32_t>> sizes = getWaveSize())
    return verifyWaveSize(*this, *sizes);
  return success();
}
