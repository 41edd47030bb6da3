// The instructions' syntax, and the checks that look at one op alone.

#include "dialect/DXIL/Instructions.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/SmallSet.h"
#include "llvm/Bitcode/LLVMBitCodes.h"
#include "llvm/IR/Instruction.h"

using namespace mlir;
using namespace mlir::dxil;

Operation *DXILDialect::materializeConstant(OpBuilder &builder, Attribute value,
                                            Type type, Location loc) {
  auto typed = dyn_cast<TypedAttr>(value);
  if (!typed || typed.getType() != type)
    return nullptr;
  return ConstantOp::create(builder, loc, typed);
}

OpFoldResult ConstantOp::fold(FoldAdaptor /*adaptor*/) { return getValue(); }

LogicalResult ConstantOp::verify() {
  if (!isa<IntegerAttr, FloatAttr, DenseIntOrFPElementsAttr>(getValue()))
    return emitOpError("needs a number or a dense vector [Bitcode.Valid]");
  return success();
}

LogicalResult SelectOp::verify() {
  Type condition = getCondition().getType();
  if (isa<VectorType>(condition) &&
      condition != getWithShapeOf(getType(), getElementTypeOrSelf(condition)))
    return emitOpError("needs a condition for each lane [Bitcode.Valid]");
  return success();
}

LogicalResult ShuffleVectorOp::verify() {
  VectorType source = getFirst().getType();
  if (getType() != VectorType::get(getMask().size(), source.getElementType()))
    return emitOpError("must yield a lane for each index [Bitcode.Valid]");
  for (int32_t lane : getMask())
    if (lane < -1 || lane >= 2 * source.getNumElements())
      return emitOpError() << "has no lane " << lane << " [Bitcode.Valid]";
  return success();
}

LogicalResult ExtractValueOp::verify() {
  Operation *source = getField().getDefiningOp();
  if (!source || source->getNumResults() < 2)
    return emitOpError("needs one of an op's several results "
                       "[Instr.ExtractValue]");
  return success();
}

static unsigned getAddressSpace(Value address) {
  return cast<PointerType>(address.getType()).getAddressSpace();
}

LogicalResult AllocaOp::verify() {
  if (getAddressSpace(getResult()) != 0)
    return emitOpError("must be in address space 0 [Bitcode.Valid]");
  return success();
}

LogicalResult GetElementPtrOp::verify() {
  if (getIndices().empty())
    return emitOpError("needs an index [Bitcode.Valid]");
  Type type = getPointeeOrSelf(getBase().getType());
  for (Value index : getIndices().drop_front()) {
    APInt constant;
    Type member =
        getMemberType(type, matchPattern(index, m_ConstantInt(&constant))
                                ? std::optional(constant.getZExtValue())
                                : std::nullopt);
    if (!member)
      return emitOpError() << "indexes into " << type << " [Bitcode.Valid]";
    type = member;
  }
  Type expected = PointerType::get(type, getAddressSpace(getBase()));
  if (getType() != expected)
    return emitOpError() << "must yield " << expected << " [Bitcode.Valid]";
  return success();
}

void LoadOp::getEffects(
    SmallVectorImpl<MemoryEffects::EffectInstance> &effects) {
  effects.emplace_back(MemoryEffects::Read::get(), &getAddressMutable());
  if (getIsVolatile())
    effects.emplace_back(MemoryEffects::Write::get());
}

static LogicalResult verifyAtomicAddress(Operation *op, Value address) {
  if (getAddressSpace(address) != kGroupSharedAddressSpace &&
      getAddressSpace(address) != kNodeRecordAddressSpace)
    return op->emitOpError("needs groupshared memory or a node's record "
                           "[Instr.AtomicOpNonGroupsharedOrRecord]");
  return success();
}

LogicalResult AtomicRMWOp::verify() {
  using LLVM::AtomicBinOp;
  if (getKind() == AtomicBinOp::sub || getKind() == AtomicBinOp::nand ||
      getKind() > AtomicBinOp::umin)
    return emitOpError() << "cannot be '" << stringifyEnum(getKind())
                         << "' in DXIL [Instr.Allowed]";
  return verifyAtomicAddress(*this, getAddress());
}

LogicalResult CmpXchgOp::verify() {
  return verifyAtomicAddress(*this, getAddress());
}

LogicalResult ReturnOp::verify() {
  auto function = cast<FuncOp>((*this)->getParentOp());
  if (!llvm::equal((*this)->getOperandTypes(), function.getResultTypes()))
    return emitOpError("must return the function's type [Bitcode.Valid]");
  return success();
}

SuccessorOperands BrOp::getSuccessorOperands(unsigned /*index*/) {
  return SuccessorOperands(getDestOperandsMutable());
}

SuccessorOperands CondBrOp::getSuccessorOperands(unsigned index) {
  return SuccessorOperands(index == 0 ? getTrueOperandsMutable()
                                      : getFalseOperandsMutable());
}

SuccessorOperands SwitchOp::getSuccessorOperands(unsigned index) {
  return SuccessorOperands(index == 0 ? getDefaultOperandsMutable()
                                      : getCaseOperandsMutable()[index - 1]);
}

LogicalResult SwitchOp::verify() {
  if (getCaseValues().size() != getCaseDests().size())
    return emitOpError("needs a value for each case [Bitcode.Valid]");
  unsigned width = getValue().getType().getIntOrFloatBitWidth();
  llvm::SmallSet<int64_t, 16> seen;
  for (int64_t value : getCaseValues())
    if (!seen.insert(llvm::SignExtend64(value, width)).second)
      return emitOpError() << "has case " << value << " twice [Bitcode.Valid]";
  return success();
}

/// Parses `[1: ^block(%value : type), ...]`.
static ParseResult parseCases(
    OpAsmParser &parser, DenseI64ArrayAttr &values,
    SmallVectorImpl<Block *> &blocks,
    SmallVectorImpl<SmallVector<OpAsmParser::UnresolvedOperand>> &operands,
    SmallVectorImpl<SmallVector<Type>> &types) {
  SmallVector<int64_t> numbers;
  auto parseCase = [&]() -> ParseResult {
    operands.emplace_back();
    types.emplace_back();
    if (parser.parseInteger(numbers.emplace_back()) || parser.parseColon() ||
        parser.parseSuccessor(blocks.emplace_back()))
      return failure();
    if (failed(parser.parseOptionalLParen()))
      return success();
    return failure(parser.parseOperandList(operands.back()) ||
                   parser.parseColonTypeList(types.back()) ||
                   parser.parseRParen());
  };
  if (parser.parseCommaSeparatedList(AsmParser::Delimiter::Square, parseCase))
    return failure();
  values = parser.getBuilder().getDenseI64ArrayAttr(numbers);
  return success();
}

static void printCases(OpAsmPrinter &printer, SwitchOp /*op*/,
                       DenseI64ArrayAttr values, SuccessorRange blocks,
                       OperandRangeRange operands,
                       const TypeRangeRange & /*types*/) {
  printer << '[';
  for (auto [index, block] : llvm::enumerate(blocks)) {
    printer << (index == 0 ? "" : ",");
    printer.printNewline();
    printer << "  " << values[index] << ": ";
    printer.printSuccessorAndUseList(block, operands[index]);
  }
  printer.printNewline();
  printer << ']';
}

static ParseResult parseIndexType(OpAsmParser &parser, Type &type) {
  type = parser.getBuilder().getI32Type();
  return failure(succeeded(parser.parseOptionalColon()) &&
                 parser.parseType(type));
}

static void printIndexType(OpAsmPrinter &printer, Operation * /*op*/,
                           Type type) {
  if (!type.isInteger(32))
    printer << " : " << type;
}

#define GET_OP_CLASSES
#include "dialect/DXIL/Instructions.cpp.inc"

void DXILDialect::addInstructions() {
  addOperations<
#define GET_OP_LIST
#include "dialect/DXIL/Instructions.cpp.inc"
      >();
}
