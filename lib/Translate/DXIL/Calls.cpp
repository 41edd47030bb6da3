// Reads calls. That of a `dx.op` function becomes the op whose record has its
// opcode, with each constant argument as the record says.

#include "dialect/DXIL/Operations.h"
#include "lib/Encoding/ResourceRecord.h"
#include "lib/Translate/DXIL/BodyReader.h"

using namespace mlir;
using namespace mlir::dxil;
using reader::BodyReader;

static const OperationRecord &getRecord(RegisteredOperationName name) {
  return name.getInterface<OperationInterface>()->getRecord();
}

static std::optional<RegisteredOperationName>
findOperation(uint64_t opcode, MLIRContext *context) {
  // Of two ops with one opcode, this is the one that names no resource.
  if (opcode == CreateHandleFromValueOp::getRecord().opcode)
    return RegisteredOperationName::lookup(
        CreateHandleFromValueOp::getOperationName(), context);
  for (RegisteredOperationName name : context->getRegisteredOperations())
    if (name.hasInterface<OperationInterface>() &&
        getRecord(name).opcode == opcode)
      return name;
  return std::nullopt;
}

/// A constant argument, or a field of one.
uint64_t BodyReader::getNumber(llvm::CallInst &call, unsigned argument,
                               std::optional<unsigned> field) {
  auto *constant = argument < call.arg_size()
                       ? dyn_cast<llvm::Constant>(call.getArgOperand(argument))
                       : nullptr;
  if (constant && field)
    constant = constant->getType()->isStructTy()
                   ? constant->getAggregateElement(*field)
                   : nullptr;
  if (auto *number = dyn_cast_or_null<llvm::ConstantInt>(constant))
    return number->getLimitedValue();
  refuse("argument " + Twine(argument) + " of '" +
         call.getCalledOperand()->getName() +
         "' must be a constant [Instr.OpConst]");
  return 0;
}

/// `arguments` are those of the call that are the op's operands.
void BodyReader::readCallAttributes(llvm::CallInst &call,
                                    ArrayRef<unsigned> arguments,
                                    Operation *op) {
  llvm::AttributeList attributes = call.getAttributes();
  SmallVector<Attribute> lists{module.getAttributes(
      attributes.getRetAttrs(), op->getNumResults() ? op->getResult(0).getType()
                                                    : builder.getNoneType())};
  for (auto [argument, operand] : llvm::zip(arguments, op->getOperands()))
    lists.push_back(module.getAttributes(attributes.getParamAttrs(argument),
                                         operand.getType()));
  if (llvm::any_of(lists, [](Attribute list) {
        return !cast<DictionaryAttr>(list).empty();
      }))
    op->setDiscardableAttr(kCallAttrsAttrName, builder.getArrayAttr(lists));
}

//===- Handles ------------------------------------------------------------===//

Operation *BodyReader::readCreation(llvm::CallInst &call, unsigned opcode) {
  bool isByID = opcode == CreateHandleOp::getRecord().opcode;
  unsigned index = isByID ? 3 : 2;
  bool isNonUniform = getNumber(call, index + 1);
  ResourceOp resource =
      isByID ? module.resourceByID[{getNumber(call, 1), getNumber(call, 2)}]
             : module.resourceByRegister[{getNumber(call, 1, 3),
                                          getNumber(call, 1, 2),
                                          getNumber(call, 1, 0)}];
  if (module.hasFailed || !resource ||
      (!isByID && getNumber(call, 1, 1) != resource.getUpperBound()))
    return refuse(
        "a handle names no resource of the module [Instr.OpConstRange]");
  Value slot = getValue(call.getArgOperand(index));
  if (isByID)
    return CreateHandleOp::create(builder, loc, resource.getSymName(), slot,
                                  isNonUniform);
  return CreateHandleFromBindingOp::create(builder, loc, resource.getSymName(),
                                           slot, isNonUniform);
}

Operation *BodyReader::readAnnotation(llvm::CallInst &call) {
  ResourcePropertiesAttr properties =
      decodeAnnotation({static_cast<uint32_t>(getNumber(call, 2, 0)),
                        static_cast<uint32_t>(getNumber(call, 2, 1))},
                       builder.getContext());
  if (module.hasFailed || !properties)
    return refuse("a handle has properties that DXIL does not define "
                  "[Instr.HandleNotFromCreateHandle]");
  Value handle = getValue(call.getArgOperand(1));
  ResourceOp resource = getResourceOf(handle, module.symbols);
  if (resource && properties.getKind() == resource.getKind() &&
      module.annotated.insert(resource).second) {
    if (properties.getAlignment() != 1)
      resource.setAlignment(properties.getAlignment());
    if (resource.isUAV() && resource.isMultisampled())
      resource.setSamples(properties.getSamples());
  }
  if (resource && getProperties(resource) == properties &&
      !isa_and_nonnull<AnnotateHandleOp, DescribeHandleOp>(
          handle.getDefiningOp()))
    return AnnotateHandleOp::create(builder, loc, handle,
                                    resource.getSymName());
  return DescribeHandleOp::create(builder, loc, handle, properties);
}

//===- Other operations ---------------------------------------------------===//

/// The function's name ends with that of the struct that a pointer leads to.
Type BodyReader::getOverloadedAddress(llvm::CallInst &call, llvm::Type *pointer,
                                      StringRef className) {
  StringRef name = call.getCalledOperand()->getName().split(className).second;
  llvm::Type *pointee =
      llvm::StructType::getTypeByName(call.getContext(), name.ltrim('.'));
  return PointerType::get(pointee ? module.getType(pointee)
                                  : builder.getF32Type(),
                          pointer->getPointerAddressSpace());
}

Operation *BodyReader::readOperation(llvm::CallInst &call) {
  uint64_t opcode = getNumber(call, 0);
  if (opcode == CreateHandleOp::getRecord().opcode ||
      opcode == CreateHandleFromBindingOp::getRecord().opcode)
    return readCreation(call, opcode);
  if (opcode == AnnotateHandleOp::getRecord().opcode)
    return readAnnotation(call);
  auto [known, isNew] = module.operations.try_emplace(opcode);
  if (isNew)
    known->second = findOperation(opcode, builder.getContext());
  if (!known->second)
    return refuse("DXIL has no operation " + Twine(opcode) +
                  " up to shader model 6." + Twine(Target::kNewestMinor) +
                  " [Instr.IllegalDXILOpCode]");
  const OperationRecord &record = getRecord(*known->second);
  bool hasStruct = !record.argumentStruct.empty();
  size_t count = hasStruct ? llvm::count(record.arguments, "") + 1
                           : record.arguments.size();
  if (call.arg_size() != count + 1)
    return refuse("'" + call.getCalledOperand()->getName() +
                  "' does not have the arguments of its opcode [Instr.Oload]");

  OperationState state(loc, *known->second);
  auto getType = [&](llvm::Type *type) {
    return type->isPointerTy()
               ? getOverloadedAddress(call, type, record.className)
               : module.getType(type);
  };
  SmallVector<unsigned> operands;
  unsigned field = 0;
  for (auto [index, name] : llvm::enumerate(record.arguments)) {
    unsigned argument = std::min<unsigned>(index + 1, count);
    llvm::Value *value = call.getArgOperand(argument);
    if (name.empty()) {
      state.addOperands(getAs(value, getType(value->getType()), builder));
      operands.push_back(argument);
    } else if (hasStruct) {
      state.addAttribute(
          name, builder.getI32IntegerAttr(getNumber(call, argument, field++)));
    } else if (getNumber(call, argument); !module.hasFailed) {
      state.addAttribute(name, module.getConstant(cast<llvm::Constant>(value)));
    }
  }
  if (!record.resultStruct.empty() && call.getType()->isStructTy())
    llvm::append_range(state.types,
                       llvm::map_range(call.getType()->subtypes(), getType));
  else if (!call.getType()->isVoidTy())
    state.addTypes(getType(call.getType()));
  Operation *op = builder.create(state);
  readCallAttributes(call, operands, op);
  return op;
}

Operation *BodyReader::readCall(llvm::CallInst &call) {
  llvm::Function *callee = call.getCalledFunction();
  if (!callee)
    return refuse("a call does not name its function [Instr.Allowed]");
  if (callee->isDeclaration() && callee->getName().starts_with("dx.op."))
    return readOperation(call);
  auto target = dyn_cast_if_present<FuncOp>(module.getSymbol(callee));
  if (!target)
    return refuse("DXIL has no function '" + callee->getName() +
                  "' [Decl.DxilNsReserved]");
  SmallVector<Value> arguments;
  for (auto [argument, type] :
       llvm::zip(call.args(), target.getArgumentTypes()))
    arguments.push_back(getAs(argument, type, builder));
  Operation *op = CallOp::create(builder, loc, target.getResultTypes(),
                                 target.getName(), arguments);
  readCallAttributes(call, llvm::to_vector(llvm::seq(call.arg_size())), op);
  return op;
}
