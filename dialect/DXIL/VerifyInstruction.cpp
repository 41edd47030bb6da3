// The checks on an op that depend on the target or on its operands' origins.

#include "dialect/DXIL/Barriers.h"
#include "dialect/DXIL/Operations.h"
#include "dialect/DXIL/Verifier.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::verifier;

/// The scalar or vector that a value is, or that it points to elements of.
static Type getContentType(Type type) {
  type = getPointeeOrSelf(type);
  auto array = dyn_cast<ArrayType>(type);
  return array ? array.getElementType() : type;
}

static LogicalResult verifyType(Operation *op, Type type,
                                const Context &context) {
  const Target &target = context.target;
  Type content = getContentType(type);
  if (auto vector = dyn_cast<VectorType>(content)) {
    if (!target.isLibrary() &&
        (!target.hasNativeVectors() || vector.getNumElements() < 2))
      return op->emitOpError()
             << "uses " << vector << ", but vectors need two lanes and shader "
             << "model 6.9, or a library [Types.NoVector]";
    content = vector.getElementType();
  }
  // The validator would take it as minimum precision, of no certain width.
  if (!target.native16BitTypes && !context.isMinPrecision &&
      isScalarOf(content, KindI16 | KindF16))
    return op->emitOpError()
           << "uses " << content << " without native 16-bit types";
  return success();
}

static bool mayBeUndef(OpOperand &use) {
  Operation *op = use.getOwner();
  unsigned position = use.getOperandNumber();
  if (isa<StoreOp, InsertElementOp>(op))
    return position == 0;
  if (isa<ShuffleVectorOp>(op))
    return position == 1;
  if (isa<CondBrOp, SwitchOp>(op))
    return position != 0;
  return isa<BrOp, CallOp>(op) || !isa<InstructionInterface>(op);
}

/// The op that an address is computed from, or null for an argument.
static Operation *findRoot(Value address) {
  Operation *op = address.getDefiningOp();
  while (isa_and_nonnull<GetElementPtrOp, BitcastOp>(op))
    op = op->getOperand(0).getDefiningOp();
  return op;
}

static LogicalResult verifyBounds(GetElementPtrOp op) {
  Type type = getPointeeOrSelf(op.getBase().getType());
  // An unbounded array of resources has no elements.
  if (countMembers(type) == 0)
    return success();
  uint64_t size = getAllocSize(type);
  int64_t offset = 0;
  for (auto [level, index] : llvm::enumerate(op.getIndices())) {
    APInt constant;
    if (!matchPattern(index, m_ConstantInt(&constant)))
      return success();
    auto named = level > 0 ? dyn_cast<StructType>(type) : nullptr;
    if (level > 0)
      type = getMemberType(type, constant.getZExtValue());
    offset += named ? getFieldOffset(named, constant.getZExtValue())
                    : constant.getSExtValue() * getAllocSize(type);
  }
  // The validator looks at where the element ends, so one before the first
  // passes.
  if (offset + getAllocSize(type) > size)
    return op.emitOpError() << "addresses byte " << offset << " of " << size
                            << " [Instr.InBoundsAccess]";
  return success();
}

static LogicalResult verifyBitcast(BitcastOp op, const Target &target) {
  Type from = op.getValue().getType();
  if (isa<PointerType>(from) &&
      getAllocSize(getPointeeOrSelf(from)) !=
          getAllocSize(getPointeeOrSelf(op.getType())))
    return op.emitOpError("changes the size of the pointee [Instr.PtrBitCast]");
  if (!target.native16BitTypes && (getContentType(from).isInteger(1) ||
                                   getContentType(op.getType()).isInteger(1)))
    return op.emitOpError("casts an i1 [Instr.MinPrecisonBitCast]");
  return success();
}

static LogicalResult verifyGenericCast(AddrSpaceCastOp op) {
  for (Type type : {op.getValue().getType(), op.getType()})
    if (cast<PointerType>(type).getAddressSpace() == kGenericAddressSpace)
      return success();
  return op.emitOpError("has neither side in address space 4 "
                        "[Instr.NoGenericPtrAddrSpaceCast]");
}

static LogicalResult verifyAtomic(Operation *op, const Context &context) {
  if (op->getResult(0).getType().isInteger(64) && context.target.minor < 6)
    return op->emitOpError("needs shader model 6.6 for 64 bits "
                           "[Sm.OpcodeInInvalidFunction]");
  auto root = dyn_cast_if_present<AddressOfOp>(findRoot(op->getOperand(0)));
  auto global =
      root ? context.symbols.lookup<GlobalOp>(root.getGlobal()) : nullptr;
  if (global && global.getConstant())
    return op->emitOpError("updates a constant [Instr.AtomicConst]");
  return success();
}

static LogicalResult verifyDivisor(Operation *op, StringRef rule) {
  Value divisor = op->getOperand(1);
  if (divisor.getType().isInteger() && matchPattern(divisor, m_Zero()))
    return op->emitOpError() << "divides by zero [" << rule << "]";
  return success();
}

static LogicalResult verifyFinite(Operation *op, StringRef rule) {
  FloatAttr constant;
  if (matchPattern(op->getOperand(0), m_Constant(&constant)) &&
      constant.getValue().isInfinity())
    return op->emitOpError() << "is given infinity [" << rule << "]";
  return success();
}

static LogicalResult verifyBarrier(BarrierOp op) {
  constexpr uint32_t kDeviceUAVs = 2;
  constexpr uint32_t kGroupUAVs = 4;
  constexpr uint32_t kGroupShared = 8;
  uint32_t mode = op.getMode();
  if ((mode & kDeviceUAVs) && (mode & kGroupUAVs))
    return op.emitOpError("orders UAVs for both the device and the group "
                          "[Instr.BarrierModeUselessUGroup]");
  if (!(mode & (kDeviceUAVs | kGroupUAVs | kGroupShared)))
    return op.emitOpError("orders no memory [Instr.BarrierModeNoMemory]");
  return success();
}

static LogicalResult verifyAvailable(OperationInterface op, unsigned stage,
                                     const Target &target) {
  const OperationRecord &record = op.getRecord();
  if (target.minor < record.minor)
    return op.emitOpError()
           << "needs shader model 6." << record.minor << ", but the target is "
           << target.getProfile() << " [Sm.Opcode]";
  if (!(record.stages & 1U << stage))
    return op.emitOpError()
           << "is not available in "
           << (target.isLibrary() && stage == target.getStageNumber()
                   ? "a function that is no entry"
                   : "this stage")
           << " [Sm.Opcode]";
  if (BarrierNeeds barrier = getBarrierNeeds(op);
      barrier.hasUnknownFlags || barrier.minor > target.minor)
    return op.emitOpError() << "has a flag that " << target.getProfile()
                            << " lacks [Instr.BarrierFlagInvalid]";
  auto vector = dyn_cast_if_present<VectorType>(op.getOverload());
  if (vector && (!target.hasNativeVectors() || vector.getNumElements() < 2))
    return op.emitOpError("needs two lanes and shader model 6.9 for a vector "
                          "[Instr.Oload]");
  if (record.className == "isSpecialFloat" && target.minor < 9 &&
      op.getOverload().isF16())
    return op.emitOpError("needs shader model 6.9 for f16 [Sm.IsSpecialFloat]");
  return success();
}

static LogicalResult verifyOwnRules(Operation *op, const Context &context) {
  return TypeSwitch<Operation *, LogicalResult>(op)
      .Case(verifyBounds)
      .Case(verifyGenericCast)
      .Case(verifyBarrier)
      .Case([&](BitcastOp cast) { return verifyBitcast(cast, context.target); })
      .Case<AtomicRMWOp, CmpXchgOp, AtomicBinOpOp, AtomicCompareExchangeOp>(
          [&](auto) { return verifyAtomic(op, context); })
      .Case([&](SDivOp) { return verifyDivisor(op, "Instr.NoIDivByZero"); })
      .Case([&](UDivOp) { return verifyDivisor(op, "Instr.NoUDivByZero"); })
      .Case([&](LogOp) { return verifyFinite(op, "Instr.NoIndefiniteLog"); })
      .Case([&](AsinOp) { return verifyFinite(op, "Instr.NoIndefiniteAsin"); })
      .Case([&](AcosOp) { return verifyFinite(op, "Instr.NoIndefiniteAcos"); })
      .Case<DerivCoarseXOp, DerivCoarseYOp, DerivFineXOp, DerivFineYOp>(
          [&](auto) { return verifyFinite(op, "Instr.NoIndefiniteDsxy"); })
      .Default(success());
}

LogicalResult verifier::verifyInstruction(Operation *op, unsigned stage,
                                          Context &context) {
  if (!isa_and_nonnull<DXILDialect>(op->getDialect()))
    return op->emitOpError("is no instruction of DXIL [Instr.Allowed]");
  auto operation = dyn_cast<OperationInterface>(op);
  if (!operation && !isa<InstructionInterface>(op))
    return success();

  for (OpOperand &use : op->getOpOperands()) {
    if (failed(verifyType(op, use.get().getType(), context)))
      return failure();
    if (isUndef(use.get()) && !mayBeUndef(use))
      return op->emitOpError("reads undef [Instr.NoReadingUninitialized]");
  }
  for (Value result : op->getResults()) {
    if (failed(verifyType(op, result.getType(), context)))
      return failure();
    auto pointer = dyn_cast<PointerType>(result.getType());
    if (pointer && pointer.getAddressSpace() == kGroupSharedAddressSpace &&
        !isa_and_nonnull<AddressOfOp>(findRoot(result)))
      return op->emitOpError("yields a groupshared pointer that is not rooted "
                             "in a global [Instr.FailToResloveTGSMPointer]");
  }
  if (operation && (failed(verifyAvailable(operation, stage, context.target)) ||
                    failed(verifyResourceUse(operation, context))))
    return failure();
  return verifyOwnRules(op, context);
}
