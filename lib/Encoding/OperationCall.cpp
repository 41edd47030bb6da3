#include "lib/Encoding/OperationCall.h"

#include "dialect/DXIL/Operations.h"
#include "lib/Encoding/ResourceRecord.h"
#include "mlir/IR/Builders.h"

using namespace mlir;
using namespace mlir::dxil;

static void printOverload(raw_ostream &stream, Type type) {
  type = getPointeeOrSelf(type);
  if (auto named = dyn_cast<StructType>(type)) {
    stream << named.getStructName();
    return;
  }
  if (isOpaque(type)) {
    stream << getOpaqueName(type);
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
  SmallString<32> name = {"dx.types.", resultStruct.rtrim('*')};
  llvm::raw_svector_ostream stream(name);
  if (resultStruct.ends_with(".") || resultStruct.ends_with("*"))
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

static CallArgument passProperties(ResourcePropertiesAttr properties) {
  Builder builder(properties.getContext());
  auto [basic, detail] = encodeAnnotation(properties);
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
  if (isa<AnnotateHandleOp, DescribeHandleOp>(op)) {
    arguments.append({pass(op->getOperand(0)),
                      passProperties(getPropertiesOf(op->getResult(0),
                                                     resources.getSymbols()))});
  } else if (isa<CreateHandleOp, CreateHandleForLibOp,
                 CreateHandleFromBindingOp>(op)) {
    passResource(*this, op, resources);
  } else {
    unsigned operand = 0;
    SmallVector<IntegerAttr, 2> fields;
    for (StringRef name : record.arguments) {
      if (name.empty())
        arguments.push_back(pass(op->getOperand(operand++)));
      else if (record.argumentStruct.empty())
        arguments.push_back(pass(op->getAttrOfType<IntegerAttr>(name)));
      else
        fields.push_back(op->getAttrOfType<IntegerAttr>(name));
    }
    if (!fields.empty())
      arguments.push_back(passStruct(record.argumentStruct, fields));
  }

  llvm::raw_svector_ostream stream(callee);
  stream << "dx.op." << record.className;
  if (Type overload = loaded ? arguments.back().type : op.getOverload())
    printOverload(stream << '.', overload);
}
