#include "lib/Translate/DXIL/BodyReader.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/InlineAsm.h"

using namespace mlir;
using namespace mlir::dxil;
using reader::BodyReader;

namespace {
#include "mlir/Dialect/LLVMIR/LLVMConversionEnumsFromLLVM.inc"
} // namespace

Operation *BodyReader::refuse(const Twine &complaint) {
  module.fail("in '" + function.getName() + "', " + complaint);
  return nullptr;
}

//===- Values -------------------------------------------------------------===//

Value BodyReader::getConstant(llvm::Constant *constant) {
  if (auto *address = dyn_cast<llvm::GEPOperator>(constant);
      address && isa<llvm::GlobalVariable>(address->getPointerOperand()))
    return readElementAddress(*address, constants);
  if (auto *global = dyn_cast<llvm::GlobalVariable>(constant)) {
    Operation *symbol = module.getSymbol(global);
    if (symbol)
      return AddressOfOp::create(
          constants, loc,
          PointerType::get(module.getType(global->getValueType()),
                           global->getAddressSpace()),
          SymbolTable::getSymbolName(symbol));
  }
  if (constant->getType()->isPointerTy()) {
    if (!isa<llvm::UndefValue>(constant))
      refuse("a constant pointer leads to no variable");
    return UndefOp::create(
        constants, loc,
        PointerType::get(builder.getI32Type(),
                         constant->getType()->getPointerAddressSpace()));
  }
  Type type = module.getType(constant->getType());
  Attribute value = module.getConstant(constant);
  if (isa<UnitAttr>(value))
    return UndefOp::create(constants, loc, type);
  if (auto typed = dyn_cast<TypedAttr>(value); typed && typed.getType() == type)
    return ConstantOp::create(constants, loc, typed);
  return AggregateOp::create(constants, loc, type, value);
}

Value BodyReader::getValue(llvm::Value *value) {
  if (Value known = values.lookup(value))
    return known;
  auto *constant = dyn_cast<llvm::Constant>(value);
  if (!constant) {
    refuse("an operation's struct is used other than by 'extractvalue' "
           "[Instr.DxilStructUser]");
    constant =
        llvm::UndefValue::get(llvm::Type::getInt32Ty(value->getContext()));
  }
  Value made = getConstant(constant);
  return values[value] = made;
}

/// LLVM has dropped the casts between pointers, and the GEPs that lead to a
/// first member.
Value BodyReader::getAs(llvm::Value *value, Type type, OpBuilder &at) {
  if (isa<llvm::UndefValue>(value) && isa<PointerType>(type))
    return UndefOp::create(constants, loc, type);
  Value given = getValue(value);
  if (given.getType() == type || !isa<PointerType>(given.getType()))
    return given;
  Type wanted = getPointeeOrSelf(type);
  Type member;
  size_t steps = 1;
  auto descend = [&](function_ref<bool(Type)> isFound) {
    member = getPointeeOrSelf(given.getType());
    for (steps = 1; !isFound(member) && getMemberType(member, 0); ++steps)
      member = getMemberType(member, 0);
    return isFound(member);
  };
  // A cast cannot change the size of the pointee.
  bool isFound = descend([&](Type next) { return next == wanted; }) ||
                 !countMembers(wanted) || descend([&](Type next) {
                   return getAllocSize(next) == getAllocSize(wanted);
                 });
  if (steps > 1 && isFound) {
    Value zero = getValue(
        llvm::ConstantInt::get(llvm::Type::getInt32Ty(value->getContext()), 0));
    given = GetElementPtrOp::create(
        at, loc,
        PointerType::get(member, cast<PointerType>(type).getAddressSpace()),
        given, SmallVector<Value>(steps, zero), /*inbounds=*/true);
  }
  return given.getType() == type ? given
                                 : BitcastOp::create(at, loc, type, given);
}

Value BodyReader::getAddress(llvm::Value *pointer, llvm::Type *pointee,
                             OpBuilder &at) {
  return getAs(pointer,
               PointerType::get(module.getType(pointee),
                                pointer->getType()->getPointerAddressSpace()),
               at);
}

Value BodyReader::readElementAddress(llvm::GEPOperator &address,
                                     OpBuilder &at) {
  Value base = getAddress(address.getPointerOperand(),
                          address.getSourceElementType(), at);
  SmallVector<Value> indices;
  for (llvm::Value *index : address.indices()) {
    // Addresses have 32 bits.
    if (auto *constant = dyn_cast<llvm::ConstantInt>(index))
      index = llvm::ConstantInt::get(index->getContext(),
                                     constant->getValue().sextOrTrunc(32));
    indices.push_back(getValue(index));
  }
  return GetElementPtrOp::create(
      at, loc,
      PointerType::get(module.getType(address.getResultElementType()),
                       address.getPointerAddressSpace()),
      base, indices, address.isInBounds());
}

//===- Instructions -------------------------------------------------------===//

/// The first edge to a block gives its arguments their types.
SmallVector<Value> BodyReader::readEdge(llvm::BasicBlock *from,
                                        llvm::BasicBlock *to) {
  SmallVector<Value> passed;
  for (llvm::PHINode &phi : to->phis()) {
    llvm::Value *incoming = phi.getIncomingValueForBlock(from);
    if (!values.contains(&phi)) {
      Type type = getValue(incoming).getType();
      values[&phi] = blocks.at(to)->addArgument(type, loc);
    }
    passed.push_back(getAs(incoming, values.at(&phi).getType(), builder));
  }
  return passed;
}

Operation *BodyReader::readTerminator(llvm::Instruction &instruction) {
  if (isa<llvm::UnreachableInst>(instruction))
    return UnreachableOp::create(builder, loc);
  if (auto *exit = dyn_cast<llvm::ReturnInst>(&instruction))
    return ReturnOp::create(builder, loc,
                            exit->getReturnValue()
                                ? getAs(exit->getReturnValue(),
                                        function.getResultTypes().front(),
                                        builder)
                                : Value());
  if (!isa<llvm::BranchInst, llvm::SwitchInst>(instruction))
    return nullptr;
  SmallVector<Block *> targets;
  SmallVector<SmallVector<Value>> passed;
  for (llvm::BasicBlock *next : llvm::successors(&instruction)) {
    targets.push_back(blocks.at(next));
    passed.push_back(readEdge(instruction.getParent(), next));
  }
  if (auto *table = dyn_cast<llvm::SwitchInst>(&instruction)) {
    Value value = getValue(table->getCondition());
    SmallVector<int64_t> cases;
    for (auto choice : table->cases())
      cases.push_back(
          choice.getCaseValue()->getValue().sextOrTrunc(64).getSExtValue());
    return SwitchOp::create(builder, loc, value, passed.front(),
                            SmallVector<ValueRange>(llvm::drop_begin(passed)),
                            cases, targets.front(),
                            ArrayRef(targets).drop_front());
  }
  if (targets.size() == 1)
    return BrOp::create(builder, loc, passed[0], targets[0]);
  return CondBrOp::create(
      builder, loc,
      getValue(cast<llvm::BranchInst>(instruction).getCondition()), passed[0],
      passed[1], targets[0], targets[1]);
}

Operation *BodyReader::readAccess(llvm::Instruction &instruction) {
  auto alignment = [&](llvm::Align align) {
    return builder.getI64IntegerAttr(align.value());
  };
  if (auto *alloca = dyn_cast<llvm::AllocaInst>(&instruction)) {
    if (alloca->isArrayAllocation())
      return refuse("an alloca has a count [Instr.Allowed]");
    return AllocaOp::create(
        builder, loc,
        PointerType::get(module.getType(alloca->getAllocatedType()),
                         alloca->getAddressSpace()),
        alignment(alloca->getAlign()));
  }
  if (auto *address = dyn_cast<llvm::GEPOperator>(&instruction))
    return readElementAddress(*address, builder).getDefiningOp();
  if (isa<llvm::LoadInst, llvm::StoreInst>(instruction) &&
      instruction.isAtomic())
    return refuse("a load or a store is atomic [Instr.Allowed]");
  if (auto *load = dyn_cast<llvm::LoadInst>(&instruction))
    return LoadOp::create(
        builder, loc, module.getType(load->getType()),
        getAddress(load->getPointerOperand(), load->getType(), builder),
        alignment(load->getAlign()), load->isVolatile());
  if (auto *store = dyn_cast<llvm::StoreInst>(&instruction)) {
    Value value = getValue(store->getValueOperand());
    return StoreOp::create(
        builder, loc, value,
        getAddress(store->getPointerOperand(), store->getAccessType(), builder),
        alignment(store->getAlign()), store->isVolatile());
  }
  if (!isa<llvm::AtomicRMWInst, llvm::AtomicCmpXchgInst>(instruction))
    return nullptr;
  Value value = getValue(instruction.getOperand(1));
  Value address = getAddress(instruction.getOperand(0),
                             instruction.getOperand(1)->getType(), builder);
  if (auto *update = dyn_cast<llvm::AtomicRMWInst>(&instruction))
    return AtomicRMWOp::create(
        builder, loc, value.getType(),
        convertAtomicBinOpFromLLVM(update->getOperation()), address, value);
  return CmpXchgOp::create(builder, loc, value.getType(), builder.getI1Type(),
                           address, value, getValue(instruction.getOperand(2)));
}

/// Such an op has the name of its instruction, its operands and its flags.
Operation *BodyReader::readComputation(llvm::Instruction &instruction) {
  if (!isa<llvm::BinaryOperator, llvm::CastInst, llvm::CmpInst,
           llvm::SelectInst, llvm::ExtractElementInst, llvm::InsertElementInst,
           llvm::ShuffleVectorInst>(instruction))
    return nullptr;
  OperationState state(loc, std::string("dxil.") + instruction.getOpcodeName());
  if (!state.name.isRegistered())
    return nullptr;
  for (llvm::Value *operand : instruction.operand_values())
    state.addOperands(getValue(operand));
  if (!instruction.getType()->isPointerTy()) {
    state.addTypes(module.getType(instruction.getType()));
  } else if (isa<llvm::SelectInst>(instruction)) {
    state.addTypes(state.operands[1].getType());
    state.operands[2] =
        getAs(instruction.getOperand(2), state.types.front(), builder);
  } else {
    state.addTypes(
        PointerType::get(getPointeeOrSelf(state.operands[0].getType()),
                         instruction.getType()->getPointerAddressSpace()));
  }

  auto flag = [&](StringRef name, bool isSet) {
    if (isSet)
      state.addAttribute(name, builder.getUnitAttr());
  };
  if (isa<llvm::OverflowingBinaryOperator>(instruction) &&
      instruction.isBinaryOp()) {
    flag("nuw", instruction.hasNoUnsignedWrap());
    flag("nsw", instruction.hasNoSignedWrap());
  }
  flag("exact",
       isa<llvm::PossiblyExactOperator>(instruction) && instruction.isExact());
  flag("fast", isa<llvm::BinaryOperator, llvm::FCmpInst>(instruction) &&
                   isa<llvm::FPMathOperator>(instruction) &&
                   instruction.isFast());
  if (auto *compare = dyn_cast<llvm::ICmpInst>(&instruction))
    state.addAttribute("predicate", builder.getAttr<LLVM::ICmpPredicateAttr>(
                                        convertICmpPredicateFromLLVM(
                                            compare->getPredicate())));
  if (auto *compare = dyn_cast<llvm::FCmpInst>(&instruction))
    state.addAttribute("predicate", builder.getAttr<LLVM::FCmpPredicateAttr>(
                                        convertFCmpPredicateFromLLVM(
                                            compare->getPredicate())));
  if (auto *shuffle = dyn_cast<llvm::ShuffleVectorInst>(&instruction))
    state.addAttribute("mask",
                       builder.getDenseI32ArrayAttr(shuffle->getShuffleMask()));
  return builder.create(state);
}

void BodyReader::readExtraction(llvm::ExtractValueInst &extraction) {
  Operation *op = structs.lookup(extraction.getAggregateOperand());
  if (!op || extraction.getNumIndices() != 1) {
    refuse("'extractvalue' takes apart no operation's result "
           "[Instr.ExtractValue]");
    return;
  }
  Value field = op->getResult(extraction.getIndices().front());
  if (extraction.use_empty() || !extracted.insert(field).second)
    field = ExtractValueOp::create(builder, loc, field);
  values[&extraction] = field;
}

/// The number after `name` in a tuple of metadata: 0 if there is none, and
/// nothing if the tuple does not have that name.
static std::optional<uint32_t> findHint(llvm::Metadata *metadata,
                                        StringRef name) {
  auto *tuple = dyn_cast_or_null<llvm::MDTuple>(metadata);
  if (!tuple)
    return std::nullopt;
  const llvm::MDOperand *found =
      llvm::find_if(tuple->operands(), [&](const llvm::MDOperand &field) {
        return field && field.equalsStr(name);
      });
  if (found == tuple->op_end())
    return std::nullopt;
  auto *number =
      found + 1 == tuple->op_end()
          ? nullptr
          : llvm::mdconst::dyn_extract_or_null<llvm::ConstantInt>(found[1]);
  return number ? number->getLimitedValue(INT32_MAX) : 0;
}

static void readAttachments(llvm::Instruction &instruction, Operation *op) {
  if (!instruction.hasMetadata())
    return;
  Builder builder(op);
  if (instruction.hasMetadata("dx.precise"))
    op->setDiscardableAttr(kPreciseAttrName, builder.getUnitAttr());
  if (instruction.hasMetadata("dx.nonuniform"))
    op->setDiscardableAttr(kNonUniformAttrName, builder.getUnitAttr());
  if (op->getNumSuccessors() == 0)
    return;
  if (llvm::MDNode *hints = instruction.getMetadata("dx.controlflow.hints"))
    for (llvm::Metadata *field : hints->operands()) {
      auto *hint = llvm::mdconst::dyn_extract_or_null<llvm::ConstantInt>(field);
      if (hint && hint->equalsInt(kForceCaseHint))
        op->setDiscardableAttr(kForceCaseAttrName, builder.getUnitAttr());
      else if (hint)
        op->setDiscardableAttr(
            kBranchHintAttrName,
            builder.getI32IntegerAttr(hint->getLimitedValue(INT32_MAX)));
    }
  if (llvm::MDNode *loop = instruction.getMetadata(llvm::LLVMContext::MD_loop))
    for (llvm::Metadata *hint : loop->operands()) {
      std::optional<uint32_t> count = findHint(hint, "llvm.loop.unroll.count");
      if (findHint(hint, "llvm.loop.unroll.full"))
        count = 0;
      if (findHint(hint, "llvm.loop.unroll.disable"))
        count = 1;
      if (count)
        op->setDiscardableAttr(kUnrollAttrName,
                               builder.getI32IntegerAttr(*count));
    }
}

void BodyReader::readInstruction(llvm::Instruction &instruction) {
  if (isa<llvm::PHINode>(instruction))
    return;
  if (auto *extraction = dyn_cast<llvm::ExtractValueInst>(&instruction))
    return readExtraction(*extraction);
  // Each user casts the pointer as it needs.
  if (isa<llvm::BitCastInst>(instruction) &&
      instruction.getType()->isPointerTy()) {
    Value pointer = getValue(instruction.getOperand(0));
    values[&instruction] = pointer;
    return;
  }
  Operation *op = nullptr;
  if (auto *call = dyn_cast<llvm::CallInst>(&instruction))
    op = readCall(*call);
  else if (instruction.isTerminator())
    op = readTerminator(instruction);
  else if (op = readAccess(instruction); !op)
    op = readComputation(instruction);
  if (!op) {
    refuse(Twine("DXIL has no instruction '") + instruction.getOpcodeName() +
           "' [Instr.Allowed]");
    return;
  }
  readAttachments(instruction, op);
  if (op->getNumResults() == 1)
    values[&instruction] = op->getResult(0);
  else if (op->getNumResults() > 1)
    structs[&instruction] = op;
}

void BodyReader::run(llvm::Function &source) {
  // In this order, each value comes before the instructions that use it.
  llvm::ReversePostOrderTraversal order(&source);
  Block *entry = function.addEntryBlock();
  for (llvm::BasicBlock *block : order)
    blocks[block] = nullptr;
  for (llvm::BasicBlock &block : source)
    if (blocks.contains(&block))
      blocks[&block] = block.isEntryBlock() ? entry : function.addBlock();
  for (auto [parameter, value] :
       llvm::zip(source.args(), entry->getArguments()))
    values[&parameter] = value;

  Block start;
  constants.setInsertionPointToEnd(&start);
  for (llvm::BasicBlock *block : order) {
    builder.setInsertionPointToEnd(blocks.at(block));
    for (llvm::Instruction &instruction : *block)
      if (!module.hasFailed)
        readInstruction(instruction);
  }
  entry->getOperations().splice(entry->begin(), start.getOperations());
}

void reader::readBody(llvm::Function &source, FuncOp function,
                      ModuleReader &module) {
  BodyReader(function, module).run(source);
}
