// What is known of a resource, and the checks that look at one alone.

#include "dialect/DXIL/Operations.h"
#include "dialect/DXIL/Verifier.h"
#include "mlir/IR/Builders.h"

using namespace mlir;
using namespace mlir::dxil;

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
  for (Operation *op = handle.getDefiningOp(); op;
       op = op->getOperand(0).getDefiningOp()) {
    auto address = dyn_cast<AddressOfOp>(op);
    if (auto name = address ? address.getGlobalAttr()
                            : op->getAttrOfType<FlatSymbolRefAttr>("resource"))
      return symbols.lookup<ResourceOp>(name.getAttr());
    if (!isa<DescribeHandleOp, CreateHandleFromValueOp, LoadOp, GetElementPtrOp,
             BitcastOp>(op))
      break;
  }
  return nullptr;
}

ResourcePropertiesAttr dxil::getProperties(ResourceOp resource) {
  bool isTyped = resource.isTyped();
  return ResourcePropertiesAttr::get(
      resource.getContext(), resource.getKind(), resource.isUAV(),
      isTyped ? resource.getComponentType() : std::nullopt,
      isTyped ? resource.getComponents() : 0, resource.getSamples(),
      resource.getSize(), std::max(resource.getAlignment(), 1U),
      resource.getFeedback(), resource.getComparison(), resource.getCounter(),
      resource.getGloballyCoherent(), resource.getReorderCoherent(),
      resource.getRasterizerOrdered());
}

ResourcePropertiesAttr dxil::getPropertiesOf(Value handle,
                                             const SymbolTable &symbols) {
  if (auto described = handle.getDefiningOp<DescribeHandleOp>())
    return described.getDescription();
  ResourceOp resource = getResourceOf(handle, symbols);
  return resource ? getProperties(resource) : nullptr;
}

static LogicalResult verifyTypedElement(ResourceOp resource) {
  std::optional<ComponentType> type = resource.getComponentType();
  if (type.has_value() != resource.isTyped() &&
      resource.getKind() <= ResourceKind::Sampler)
    return resource.emitOpError("needs a component type if and only if it is "
                                "typed [Sm.InvalidResourceCompType]");
  if (!type && (resource.getKind() == ResourceKind::TBuffer ||
                resource.getKind() == ResourceKind::AccelerationStructure))
    return resource.emitOpError("needs a component type, though nothing reads "
                                "it [Sm.InvalidResourceCompType]");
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

LogicalResult MemberAttr::verify(function_ref<InFlightDiagnostic()> emitError,
                                 StringRef, uint32_t,
                                 std::optional<ComponentType> type,
                                 uint32_t rows, uint32_t columns, bool rowMajor,
                                 DenseI32ArrayAttr extents,
                                 StringAttr structName, ArrayAttr members) {
  constexpr uint32_t kMostLanes = 1024;
  if (type ? structName || members : !structName || !members || columns > 0)
    return emitError() << "a member has a type, or a structName and members";
  if (members && !llvm::all_of(members, llvm::IsaPred<MemberAttr>))
    return emitError() << "a struct's members are #dxil.member attributes";
  if (rows > 0 ? rows > 4 || columns == 0 || columns > 4
               : rowMajor || columns > kMostLanes)
    return emitError() << "a matrix has 1 to 4 rows and columns, and a vector "
                          "has no rows and at most "
                       << kMostLanes << " columns";
  if (extents && llvm::any_of(extents.asArrayRef(),
                              [](int32_t extent) { return extent < 0; }))
    return emitError() << "an array's extent cannot be negative";
  return success();
}

/// Attributes share their parts, so a short text can spell a vast tree.
static bool fitsBudget(ArrayAttr members, int64_t &budget, unsigned depth) {
  if (!members)
    return true;
  budget -= members.size();
  return depth > 0 && budget >= 0 &&
         llvm::all_of(members.getAsRange<MemberAttr>(), [&](MemberAttr member) {
           return fitsBudget(member.getMembers(), budget, depth - 1);
         });
}

LogicalResult ResourceOp::verify() {
  constexpr int64_t kMostMembers = 1 << 20;
  constexpr unsigned kDeepestMember = 256;
  constexpr uint32_t kLargestStride = 2048;
  constexpr uint32_t kLargestConstantBuffer = 65536;
  ResourceKind kind = getKind();
  bool isStructured = kind == ResourceKind::StructuredBuffer;
  if ((kind == ResourceKind::CBuffer) !=
          (getResourceClass() == ResourceClass::CBuffer) ||
      (kind == ResourceKind::Sampler) !=
          (getResourceClass() == ResourceClass::Sampler))
    return emitOpError("has a kind of another class [Sm.InvalidResourceKind]");
  if (getCount() == 0 || (isBound() && getUpperBound() < getLowerBound()))
    return emitOpError("has no valid range of registers [Meta.ValueRange]");
  if (isUAV() && (kind == ResourceKind::TextureCube ||
                  kind == ResourceKind::TextureCubeArray))
    return emitOpError("is a writable cube [Sm.InvalidTextureKindOnUAV]");
  if (getCounter() && !(isUAV() && isStructured))
    return emitOpError("has a counter, but is no writable structured buffer "
                       "[Sm.CounterOnlyOnStructBuf]");
  if (getCounter() && (getGloballyCoherent() || getReorderCoherent()))
    return emitOpError("has a counter and is ")
           << (getGloballyCoherent() ? "globally coherent "
                                     : "reorder-coherent ")
           << "[Meta.CoherenceNotOnAppendConsume]";
  if (isStructured && getSize() > kLargestStride)
    return emitOpError() << "has elements of " << getSize() << " bytes, over "
                         << kLargestStride
                         << " [Meta.StructBufAlignmentOutOfBound]";
  if (kind == ResourceKind::CBuffer && getSize() > kLargestConstantBuffer)
    return emitOpError() << "has " << getSize() << " bytes, over "
                         << kLargestConstantBuffer << " [Sm.CBufferSize]";
  if (ArrayAttr members = getMembersAttr();
      members && kind != ResourceKind::CBuffer &&
      kind != ResourceKind::TBuffer && (!isStructured || members.size() != 1))
    return emitOpError("has members, so it must be a constant buffer, or a "
                       "structured buffer with one member");
  if (int64_t budget = kMostMembers;
      !fitsBudget(getMembersAttr(), budget, kDeepestMember))
    return emitOpError() << "has more than " << kMostMembers
                         << " members, or more than " << kDeepestMember
                         << " levels of them";
  if (failed(verifyTypedElement(*this)))
    return failure();
  return verifier::verifyName(*this, getSymName());
}
