#include "lib/Encoding/OperationCall.h"

#include "dialect/DXIL/Operations.h"
#include "mlir/IR/Builders.h"

using namespace mlir;
using namespace mlir::dxil;

static void printOverload(raw_ostream &stream, Type type) {
  if (auto named = dyn_cast<StructType>(type)) {
    stream << named.getStructName();
    return;
  }
  if (isa<HandleType>(type)) {
    stream << "dx.types.Handle";
    return;
  }
  if (auto vector = dyn_cast<VectorType>(type)) {
    stream << 'v' << vector.getNumElements();
    type = vector.getElementType();
  }
  stream << (type.isInteger() ? 'i' : 'f') << type.getIntOrFloatBitWidth();
}

static Type getResultType(OperationInterface op) {
  StringRef resultStruct = op.getRecord().resultStruct;
  if (resultStruct.empty())
    return op->getNumResults() == 0 ? Type() : op->getResult(0).getType();
  SmallString<32> name = {"dx.types.", resultStruct};
  llvm::raw_svector_ostream stream(name);
  if (resultStruct.ends_with("."))
    printOverload(stream, op.getOverload());
  // A row of native 16-bit values is twice as long as one of minimum precision.
  if (op->getNumResults() == 8)
    stream << ".8";
  return StructType::get(op.getContext(), name,
                         SmallVector<Type, 8>(op->getResultTypes()));
}

static CallArgument pass(Value value) { return {value.getType(), value, {}}; }

static CallArgument pass(IntegerAttr number) {
  return {number.getType(), {}, number};
}

static CallArgument passStruct(StringRef name, ArrayRef<IntegerAttr> fields) {
  MLIRContext *context = fields.front().getContext();
  SmallVector<Type> types;
  for (IntegerAttr field : fields)
    types.push_back(field.getType());
  return {StructType::get(context, name, types),
          {},
          ArrayAttr::get(context, SmallVector<Attribute>(fields))};
}

static CallArgument passBinding(ResourceOp resource, Builder &builder) {
  return passStruct("dx.types.ResBind",
                    {resource.getLowerBoundAttr(),
                     builder.getI32IntegerAttr(resource.getUpperBound()),
                     resource.getSpaceAttr(), resource.getResourceClassAttr()});
}

static CallArgument passProperties(ResourceOp resource, Builder &builder) {
  uint32_t alignment = std::max(resource.getAlignment(), 1U);
  uint32_t basic = static_cast<uint32_t>(resource.getKind()) |
                   std::min(llvm::Log2_32(alignment), 15U) << 8 |
                   resource.isUAV() << 12 |
                   resource.getRasterizerOrdered() << 13 |
                   resource.getGloballyCoherent() << 14 |
                   (resource.getComparison() || resource.getCounter()) << 15;
  uint32_t detail = resource.getSize();
  if (std::optional<ComponentType> type = resource.getComponentType())
    detail = static_cast<uint32_t>(*type) | resource.getComponents() << 8 |
             (resource.getSamples() & 0xFF) << 16;
  return passStruct(
      "dx.types.ResourceProperties",
      {builder.getI32IntegerAttr(basic), builder.getI32IntegerAttr(detail)});
}

/// Spells out the resource symbol of an op that makes a handle.
static void passResource(OperationCall &call, Operation *op,
                         const ResourceTable &resources) {
  Builder builder(op->getContext());
  ResourceOp resource = getResourceOf(op->getResult(0), resources.getSymbols());
  Value operand = op->getOperand(0);
  if (isa<AnnotateHandleOp>(op)) {
    call.arguments.append({pass(operand), passProperties(resource, builder)});
    return;
  }
  call.isNonUniform = op->hasAttr("nonUniform");
  if (isa<CreateHandleForLibOp>(op)) {
    call.loaded = resource;
    Type type = resources.getGlobalType(resource);
    if (auto array = dyn_cast<ArrayType>(type)) {
      call.loadedIndex = operand;
      type = array.getElementType();
    }
    call.arguments.push_back({type, {}, {}});
    return;
  }
  if (isa<CreateHandleOp>(op))
    call.arguments.append(
        {pass(resource.getResourceClassAttr()),
         pass(builder.getI32IntegerAttr(resources.getID(resource)))});
  else
    call.arguments.push_back(passBinding(resource, builder));
  call.arguments.append(
      {pass(operand),
       pass(IntegerAttr(builder.getBoolAttr(call.isNonUniform)))});
}

OperationCall::OperationCall(OperationInterface op,
                             const ResourceTable &resources)
    : resultType(getResultType(op)) {
  const OperationRecord &record = op.getRecord();
  arguments.push_back(
      pass(Builder(op.getContext()).getI32IntegerAttr(record.opcode)));
  if (isa_and_nonnull<HandleType>(resultType)) {
    passResource(*this, op, resources);
  } else {
    unsigned operand = 0;
    for (StringRef name : record.arguments)
      arguments.push_back(name.empty()
                              ? pass(op->getOperand(operand++))
                              : pass(op->getAttrOfType<IntegerAttr>(name)));
  }

  llvm::raw_svector_ostream stream(callee);
  stream << "dx.op." << record.className;
  if (Type overload = loaded ? arguments.back().type : op.getOverload())
    printOverload(stream << '.', overload);
}
