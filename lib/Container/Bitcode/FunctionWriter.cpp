// Encodes a function's body. Each op's record names its bitcode record; what
// is here is the layout of those records in LLVM 3.7.

#include "lib/Container/Bitcode/ModuleWriter.h"

#include "mlir/IR/Matchers.h"
#include "mlir/IR/RegionGraphTraits.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Bitcode/LLVMBitCodes.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::bitcode;
using namespace llvm::bitc;

namespace {

#include "mlir/Dialect/LLVMIR/LLVMConversionEnumsToLLVM.inc"

using Fields = SmallVector<Field, 16>;

constexpr unsigned kCallHasExplicitType = 1U << CALL_EXPLICIT_TYPE;
constexpr unsigned kAllocaHasExplicitType = 1U << 6;
constexpr unsigned kAcrossThreads = 1;

class FunctionWriter {
public:
  explicit FunctionWriter(ModuleWriter &module) : module(module) {}

  FunctionBody encode(FuncOp function);

private:
  ValueId getValue(Value value);
  ValueId getWord(MLIRContext *context, uint32_t number);
  unsigned getType(Type type) { return module.types.get(type); }

  /// Adds an instruction, and returns the ID that its value has, if it has one.
  ValueId add(unsigned code, ArrayRef<Field> fields, bool hasValue = true);
  void attach(ArrayRef<Attachment> attachments);
  /// Adds the instruction of `op`, and one to extract each of several results.
  void addFor(Operation *op, unsigned code, ArrayRef<Field> fields);

  unsigned getCallAttributes(Operation *op,
                             ArrayRef<CallArgument> arguments = {});
  void encodePhi(BlockArgument phi);
  Fields encodeAccess(Operation *op, unsigned code);
  Fields encodeBranch(Operation *op);
  Fields encodeInstruction(InstructionInterface op, InstructionRecord record);
  ValueId loadResource(const OperationCall &call);
  Fields encodeCall(OperationInterface op);
  void moveTo(Location location);
  template <typename DebugOp>
  void encodeVariable(DebugOp op);

  ModuleWriter &module;
  FunctionBody body;
  DenseMap<Value, ValueId> values;
  /// What each op with several results gives as a whole.
  DenseMap<Operation *, ValueId> structs;
  DenseMap<Block *, unsigned> blocks;
  /// The fields of phis, whose values may be defined further down.
  SmallVector<std::pair<size_t, Value>> phiInputs;
  /// Of the instructions that are being added.
  std::optional<SourcePosition> position;
  uint32_t valueCount = 0;
  uint32_t instructionCount = 0;
};

} // namespace

/// Whether the op gives a fixed element of a global array, and so is written as
/// a constant. That saves an instruction, which would also be out of bounds for
/// an unbounded array, whose type has no elements.
static bool isConstantElement(Operation *op) {
  auto address = dyn_cast_or_null<GetElementPtrOp>(op);
  return address && address.getBase().getDefiningOp<AddressOfOp>() &&
         isa<ArrayType>(getPointeeOrSelf(address.getBase().getType())) &&
         address.getIndices().size() == 2 &&
         matchPattern(address.getIndices()[0], m_Zero()) &&
         address.getIndices()[1].getDefiningOp<ConstantOp>();
}

/// Constants and addresses are entered when first used, so an unused one leaves
/// no trace.
ValueId FunctionWriter::getValue(Value value) {
  auto [entry, isNew] = values.try_emplace(value);
  if (!isNew)
    return entry->second;
  if (auto element = value.getDefiningOp<GetElementPtrOp>()) {
    auto array = element.getBase().getDefiningOp<AddressOfOp>();
    return entry->second = module.constants.getElementAddress(
               module.getSymbol(array.getGlobal()),
               cast<PointerType>(array.getType()),
               element.getIndices()[1].getDefiningOp<ConstantOp>().getValue());
  }
  if (auto address = value.getDefiningOp<AddressOfOp>())
    return entry->second = module.getSymbol(address.getGlobal());
  // An undef has no such attribute.
  return entry->second = module.constants.get(
             value.getType(), value.getDefiningOp()->getAttr("value"));
}

ValueId FunctionWriter::getWord(MLIRContext *context, uint32_t number) {
  return module.constants.get(Builder(context).getI32IntegerAttr(number));
}

ValueId FunctionWriter::add(unsigned code, ArrayRef<Field> fields,
                            bool hasValue) {
  ValueId id = {ValueId::Local, valueCount};
  body.instructions.add(code, fields, valueCount);
  if (position)
    body.instructions.add(
        FUNC_CODE_DEBUG_LOC,
        {position->line,
         position->column,
         {module.debugInfo->getNode(position->scope), Field::Optional},
         position->inlinedAt ? Field(*position->inlinedAt, Field::Optional)
                             : Field(0)});
  valueCount += hasValue;
  ++instructionCount;
  return id;
}

void FunctionWriter::attach(ArrayRef<Attachment> attachments) {
  if (!attachments.empty())
    body.attachments.add(METADATA_ATTACHMENT, {instructionCount - 1});
  for (const Attachment &attachment : attachments)
    module.appendAttachment(attachment, body.attachments);
}

void FunctionWriter::addFor(Operation *op, unsigned code,
                            ArrayRef<Field> fields) {
  ValueId id = add(code, fields, op->getNumResults() > 0);
  attach(getAttachments(op));
  if (op->getNumResults() == 1)
    values[op->getResult(0)] = id;
  if (op->getNumResults() < 2)
    return;
  structs[op] = id;
  for (OpResult result : op->getResults())
    if (!llvm::all_of(result.getUsers(),
                      llvm::IsaPred<ExtractValueOp, DbgValueOp>))
      values[result] =
          add(FUNC_CODE_INST_EXTRACTVAL, {id, result.getResultNumber()});
}

unsigned FunctionWriter::getCallAttributes(Operation *op,
                                           ArrayRef<CallArgument> arguments) {
  auto lists = op->getAttrOfType<ArrayAttr>(kCallAttrsAttrName);
  if (!lists)
    return 0;
  ArrayRef<Attribute> ofOperands = lists.getValue().drop_front();
  if (isa<CallOp>(op))
    return module.getCallAttributes(lists[0], ofOperands);
  return module.getCallAttributes(
      lists[0],
      llvm::map_to_vector(arguments, [&](const CallArgument &argument) {
        return argument.value ? ofOperands.consume_front()
                              : DictionaryAttr::get(op->getContext());
      }));
}

void FunctionWriter::encodePhi(BlockArgument phi) {
  // The order of a block's uses depends on its history, so it must not show.
  SmallVector<std::pair<unsigned, Value>, 4> inputs;
  for (BlockOperand &edge : phi.getOwner()->getUses()) {
    auto branch = cast<BranchOpInterface>(edge.getOwner());
    inputs.emplace_back(blocks.at(branch->getBlock()),
                        branch.getSuccessorOperands(
                            edge.getOperandNumber())[phi.getArgNumber()]);
  }
  llvm::sort(inputs, llvm::less_first());
  Fields fields = {getType(phi.getType())};
  for (auto [block, value] : inputs) {
    phiInputs.emplace_back(body.instructions.getNextPosition() + fields.size(),
                           value);
    fields.append({0, block});
  }
  moveTo(phi.getLoc());
  values[phi] = add(FUNC_CODE_INST_PHI, fields);
}

Fields FunctionWriter::encodeAccess(Operation *op, unsigned code) {
  auto operand = [&](unsigned index) {
    return getValue(op->getOperand(index));
  };
  switch (code) {
  case FUNC_CODE_INST_ALLOCA: {
    auto alloca = cast<AllocaOp>(op);
    return {getType(getPointeeOrSelf(alloca.getType())),
            getType(IntegerType::get(op->getContext(), 32)),
            {getWord(op->getContext(), 1), Field::Absolute},
            encodeAlignment(alloca.getAlignment()) | kAllocaHasExplicitType};
  }
  case FUNC_CODE_INST_GEP: {
    auto address = cast<GetElementPtrOp>(op);
    Fields fields = {address.getInbounds(),
                     getType(getPointeeOrSelf(address.getBase().getType()))};
    for (Value part : op->getOperands())
      fields.emplace_back(getValue(part));
    return fields;
  }
  case FUNC_CODE_INST_LOAD: {
    auto load = cast<LoadOp>(op);
    return {operand(0), getType(load.getType()),
            encodeAlignment(load.getAlignment()), load.getIsVolatile()};
  }
  case FUNC_CODE_INST_STORE: {
    auto store = cast<StoreOp>(op);
    return {operand(1), operand(0), encodeAlignment(store.getAlignment()),
            store.getIsVolatile()};
  }
  case FUNC_CODE_INST_ATOMICRMW_OLD:
    return {operand(0),
            operand(1),
            static_cast<uint64_t>(cast<AtomicRMWOp>(op).getKind()),
            /*volatile=*/0,
            ORDERING_SEQCST,
            kAcrossThreads};
  default:
    return {operand(0),      operand(1),     operand(2),      /*volatile=*/0,
            ORDERING_SEQCST, kAcrossThreads, ORDERING_SEQCST, /*weak=*/0};
  }
}

Fields FunctionWriter::encodeBranch(Operation *op) {
  auto successor = [&](unsigned index) {
    return blocks.at(op->getSuccessor(index));
  };
  if (isa<BrOp>(op))
    return {successor(0)};
  Value condition = op->getOperand(0);
  if (isa<CondBrOp>(op))
    return {successor(0), successor(1), getValue(condition)};
  Type type = condition.getType();
  Fields fields = {getType(type), getValue(condition), successor(0)};
  for (auto [index, number] :
       llvm::enumerate(cast<SwitchOp>(op).getCaseValues())) {
    APInt value = APInt(64, number).trunc(type.getIntOrFloatBitWidth());
    fields.append(
        {{module.constants.get(IntegerAttr::get(type, value)), Field::Absolute},
         successor(index + 1)});
  }
  return fields;
}

static void appendFlags(Fields &fields, InstructionFlags flags) {
  constexpr unsigned kFast =
      UnsafeAlgebra | NoNaNs | NoInfs | NoSignedZeros | AllowReciprocal;
  unsigned bits = flags.nuw << OBO_NO_UNSIGNED_WRAP |
                  flags.nsw << OBO_NO_SIGNED_WRAP | flags.exact << PEO_EXACT |
                  (flags.fast ? kFast : 0);
  if (bits != 0)
    fields.emplace_back(bits);
}

Fields FunctionWriter::encodeInstruction(InstructionInterface op,
                                         InstructionRecord record) {
  if (op->getNumSuccessors() > 0)
    return encodeBranch(op);
  if (isa<AllocaOp, GetElementPtrOp, LoadOp, StoreOp, AtomicRMWOp, CmpXchgOp>(
          *op))
    return encodeAccess(op, record.code);

  if (auto again = dyn_cast<ExtractValueOp>(*op)) {
    auto field = cast<OpResult>(again.getField());
    return {structs.at(field.getOwner()), field.getResultNumber()};
  }

  Fields fields;
  if (auto call = dyn_cast<CallOp>(*op))
    fields = {getCallAttributes(op),
              kCallHasExplicitType |
                  module.getCallingConvention(call.getCallee()) << CALL_CCONV,
              getType(FunctionType::get(op.getContext(), op->getOperandTypes(),
                                        op->getResultTypes())),
              module.getSymbol(call.getCallee())};
  for (Value operand : op->getOperands())
    fields.emplace_back(getValue(operand));

  switch (record.code) {
  case FUNC_CODE_INST_CAST:
    fields.append({getType(op->getResult(0).getType()), record.subcode});
    break;
  case FUNC_CODE_INST_BINOP:
    fields.emplace_back(record.subcode);
    break;
  case FUNC_CODE_INST_CMP2:
    fields.emplace_back(
        isa<ICmpOp>(*op)
            ? convertICmpPredicateToLLVM(cast<ICmpOp>(*op).getPredicate())
            : convertFCmpPredicateToLLVM(cast<FCmpOp>(*op).getPredicate()));
    break;
  case FUNC_CODE_INST_VSELECT:
    // The condition comes last.
    std::rotate(fields.begin(), fields.begin() + 1, fields.end());
    break;
  case FUNC_CODE_INST_SHUFFLEVEC: {
    Builder builder(op);
    ArrayRef<int32_t> mask = cast<ShuffleVectorOp>(*op).getMask();
    fields.emplace_back(module.constants.get(
        VectorType::get(mask.size(), builder.getI32Type()),
        builder.getArrayAttr(llvm::map_to_vector(mask, [&](int32_t lane) {
          return lane < 0 ? Attribute(builder.getUnitAttr())
                          : builder.getI32IntegerAttr(lane);
        }))));
    break;
  }
  default:
    break;
  }
  appendFlags(fields, op.getInstructionFlags());
  return fields;
}

ValueId FunctionWriter::loadResource(const OperationCall &call) {
  ResourceOp resource = call.loaded;
  MLIRContext *context = resource.getContext();
  ValueId address = module.getSymbol(resource.getSymName());
  if (call.loadedIndex) {
    auto array = cast<ArrayType>(module.resources.getGlobalType(resource));
    // The array may be unbounded.
    if (auto index = call.loadedIndex.getDefiningOp<ConstantOp>()) {
      address = module.constants.getElementAddress(
          address, PointerType::get(array), index.getValue());
    } else {
      address = add(FUNC_CODE_INST_GEP,
                    {/*inbounds=*/0, getType(array), address,
                     getWord(context, 0), getValue(call.loadedIndex)});
      if (call.isNonUniform)
        attach(getNonUniformAttachment(context));
    }
  }
  return add(FUNC_CODE_INST_LOAD, {address, getType(call.arguments.back().type),
                                   encodeAlignment(4), /*volatile=*/0});
}

Fields FunctionWriter::encodeCall(OperationInterface op) {
  OperationCall call(op, module.resources);
  Callee callee = module.getCallee(call, op.getRecord().attribute);
  Fields fields = {getCallAttributes(op, call.arguments), kCallHasExplicitType,
                   callee.type, callee.id};
  for (const CallArgument &argument : call.arguments) {
    if (argument.value)
      fields.emplace_back(getValue(argument.value));
    else if (argument.constant)
      fields.emplace_back(
          module.constants.get(argument.type, argument.constant));
    else
      fields.emplace_back(loadResource(call));
  }
  return fields;
}

void FunctionWriter::moveTo(Location location) {
  if (module.debugInfo)
    position = module.debugInfo->getPosition(location);
}

/// A value that cannot be said is undef, so that the variable's last one does
/// not seem to last.
template <typename DebugOp>
void FunctionWriter::encodeVariable(DebugOp op) {
  constexpr bool kIsAddress = std::is_same_v<DebugOp, DbgDeclareOp>;
  if (!position)
    return;
  Value value = op.getValue();
  bool exists =
      values.contains(value) || isConstantElement(value.getDefiningOp()) ||
      isa_and_nonnull<ConstantOp, UndefOp, AddressOfOp>(value.getDefiningOp());
  std::optional<ValueId> expression =
      exists ? module.debugInfo->getExpression(op.getExpression(), kIsAddress)
             : std::nullopt;
  if (kIsAddress && !expression)
    return;
  ValueId operand = {ValueId::LocalMetadata,
                     static_cast<uint32_t>(body.metadata.size())};
  body.metadata.add(METADATA_VALUE,
                    {getType(value.getType()),
                     {expression ? getValue(value)
                                 : module.constants.get(value.getType(), {}),
                      Field::Absolute}});

  Builder builder(op);
  Type metadata = builder.getNoneType();
  Callee callee =
      kIsAddress ? module.getDebugIntrinsic("llvm.dbg.declare",
                                            {metadata, metadata, metadata})
                 : module.getDebugIntrinsic(
                       "llvm.dbg.value",
                       {metadata, builder.getI64Type(), metadata, metadata});
  Fields fields = {/*attributes=*/0, kCallHasExplicitType, callee.type,
                   callee.id, operand};
  if (!kIsAddress)
    fields.emplace_back(module.constants.get(builder.getI64IntegerAttr(0)));
  fields.append({module.debugInfo->getNode(op.getVariable()),
                 expression ? *expression
                            : module.debugInfo->getPiece(op.getExpression())});
  add(FUNC_CODE_INST_CALL, fields, /*hasValue=*/false);
}

FunctionBody FunctionWriter::encode(FuncOp function) {
  // In this order, only a phi can use a value before its definition.
  llvm::ReversePostOrderTraversal order(&function.front());
  for (Block *block : order)
    blocks.try_emplace(block, blocks.size());
  body.blockCount = blocks.size();
  for (Value argument : function.getArguments())
    values[argument] = {ValueId::Local, valueCount++};

  for (Block *block : order) {
    if (!block->isEntryBlock())
      for (BlockArgument phi : block->getArguments())
        encodePhi(phi);
    for (Operation &op : *block) {
      moveTo(op.getLoc());
      if (isConstantElement(&op))
        continue;
      if (auto instruction = dyn_cast<InstructionInterface>(op)) {
        InstructionRecord record = instruction.getRecord();
        addFor(&op, record.code, encodeInstruction(instruction, record));
      } else if (auto operation = dyn_cast<OperationInterface>(op)) {
        addFor(&op, FUNC_CODE_INST_CALL, encodeCall(operation));
      } else if (auto variable = dyn_cast<DbgValueOp>(op)) {
        encodeVariable(variable);
      } else if (auto variable = dyn_cast<DbgDeclareOp>(op)) {
        encodeVariable(variable);
      }
    }
  }
  for (auto [field, value] : phiInputs)
    body.instructions.patch(field, {getValue(value), Field::SignedRelative});
  return std::move(body);
}

FunctionBody bitcode::encodeBody(FuncOp function, ModuleWriter &module) {
  return FunctionWriter(module).encode(function);
}
