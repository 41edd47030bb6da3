#include "lib/Analysis/Constants.h"
#include "lib/Legalize/Composites/Steps.h"
#include "lib/Legalize/Memory/Support.h"
#include "llvm/ADT/TypeSwitch.h"
#include "llvm/Analysis/VectorUtils.h"

using namespace mlir;
using namespace mlir::dxil;

constexpr int64_t kMaxNativeLanes = 1024;

bool dxil::isNativeVector(Type type, Operation *op) {
  auto vector = dyn_cast<VectorType>(type);
  return isFixedVector(type) && vector.getNumElements() >= 2 &&
         vector.getNumElements() <= kMaxNativeLanes &&
         isLegalScalar(vector.getElementType(), op) &&
         getTarget(op).hasNativeVectors();
}

static bool hasOnlyNativeVectors(Operation *op) {
  auto isFine = [&](Type type) {
    return !isa<VectorType>(type) || isNativeVector(type, op);
  };
  return llvm::all_of(op->getOperandTypes(), isFine) &&
         llvm::all_of(op->getResultTypes(), isFine);
}

//===- Ops that work lane by lane -----------------------------------------===//

static bool isBitwise(Operation *op) {
  return isa<LLVM::AndOp, LLVM::OrOp, LLVM::XOrOp, LLVM::SelectOp,
             LLVM::FreezeOp, LLVM::TruncOp, LLVM::ZExtOp, LLVM::SExtOp,
             LLVM::BitcastOp>(op);
}

static bool isArithmetic(Operation *op) {
  return isa<LLVM::AddOp, LLVM::SubOp, LLVM::MulOp, LLVM::UDivOp, LLVM::SDivOp,
             LLVM::URemOp, LLVM::SRemOp, LLVM::ShlOp, LLVM::LShrOp,
             LLVM::AShrOp, LLVM::ICmpOp, LLVM::FAddOp, LLVM::FSubOp,
             LLVM::FMulOp, LLVM::FDivOp, LLVM::FRemOp, LLVM::FNegOp,
             LLVM::FCmpOp, LLVM::FPExtOp, LLVM::FPTruncOp, LLVM::FPToSIOp,
             LLVM::FPToUIOp, LLVM::SIToFPOp, LLVM::UIToFPOp>(op);
}

static bool isLanewiseIntrinsic(Operation *op) {
  StringRef name = op->getName().getStringRef();
  llvm::Intrinsic::ID id = llvm::Intrinsic::not_intrinsic;
  if (auto call = dyn_cast<LLVM::CallIntrinsicOp>(op))
    id = llvm::Intrinsic::lookupIntrinsicID(call.getIntrin());
  else if (name.consume_front("llvm.intr."))
    id = llvm::Intrinsic::lookupIntrinsicID(("llvm." + name).str());
  return llvm::isTriviallyScalarizable(id, nullptr) ||
         isa<LLVM::PtrMaskOp, LLVM::LroundOp, LLVM::LlroundOp>(op);
}

/// The vector type of the result, or of its fields if it is a struct of them.
static VectorType getResultShape(Operation *op) {
  if (op->getNumResults() != 1)
    return {};
  Type type = op->getResult(0).getType();
  if (auto record = dyn_cast<LLVM::LLVMStructType>(type);
      record && !record.getBody().empty() &&
      !isa<LLVM::SelectOp, LLVM::FreezeOp>(op))
    type = record.getBody().front();
  return isFixedVector(type) ? cast<VectorType>(type) : VectorType();
}

static bool isLanewise(Operation *op, VectorType shape) {
  if (isa<LLVM::BitcastOp>(op))
    return getNumParts(op->getOperand(0).getType()) ==
           static_cast<uint64_t>(shape.getNumElements());
  return isBitwise(op) || isArithmetic(op) ||
         op->hasTrait<OpTrait::Elementwise>() ||
         isa<LLVM::GEPOp, LLVM::PtrToIntOp, LLVM::IntToPtrOp,
             LLVM::AddrSpaceCastOp>(op) ||
         isLanewiseIntrinsic(op);
}

static bool staysVector(Operation *op) {
  auto isBool = [](Type type) {
    return getElementTypeOrSelf(type).isInteger(1);
  };
  bool computesOnBools =
      isa<LLVM::ICmpOp>(op)
          ? isBool(op->getOperand(0).getType())
          : isBool(op->getResult(0).getType()) && !isa<LLVM::FCmpOp>(op);
  return (isBitwise(op) || (isArithmetic(op) && !computesOnBools)) &&
         hasOnlyNativeVectors(op);
}

static Type getLaneType(Type type) {
  auto record = dyn_cast<LLVM::LLVMStructType>(type);
  if (!record)
    return getElementTypeOrSelf(type);
  return LLVM::LLVMStructType::getLiteral(
      type.getContext(), llvm::map_to_vector(record.getBody(), getLaneType));
}

static LogicalResult split(Operation *op, PatternRewriter &rewriter) {
  VectorType shape = getResultShape(op);
  if (!shape || op->getNumOperands() == 0 || !isLanewise(op, shape) ||
      staysVector(op))
    return failure();
  Location loc = op->getLoc();
  Type type = op->getResult(0).getType();
  SmallVector<Value> lanes;
  for (int64_t lane : llvm::seq(shape.getNumElements())) {
    Operation *scalar = op->clone();
    for (OpOperand &operand : scalar->getOpOperands())
      if (isa<VectorType>(operand.get().getType()))
        operand.set(buildPart(rewriter, loc, operand.get(), lane));
    scalar->getResult(0).setType(getLaneType(type));
    lanes.push_back(rewriter.insert(scalar)->getResult(0));
  }
  if (isa<VectorType>(type)) {
    rewriter.replaceOp(op, buildLanes(rewriter, loc, lanes));
    return success();
  }
  SmallVector<Value> fields;
  for (uint64_t field : llvm::seq(*getNumParts(type)))
    fields.push_back(
        buildLanes(rewriter, loc, llvm::map_to_vector(lanes, [&](Value lane) {
                     return buildPart(rewriter, loc, lane, field);
                   })));
  rewriter.replaceOp(op, buildWhole(rewriter, loc, type, fields));
  return success();
}

constexpr NativeRule dxil::splitByLane{
    "SplitByLane", "", split,
    "op(a, b) => lanes(op(a[0], b[0]), op(a[1], b[1]), ...)"};

//===- Ops that move lanes ------------------------------------------------===//

static Value buildIsLane(OpBuilder &builder, Location loc, Value index,
                         int64_t lane) {
  return buildCompare(builder, loc, LLVM::ICmpPredicate::eq, index,
                      buildInt(builder, loc, index, lane));
}

/// The lanes that an index of that width can name.
static uint64_t getReachableLanes(Value index, uint64_t count) {
  return getWidth(index) >= 32
             ? count
             : std::min(count, uint64_t{1} << getWidth(index));
}

static Value extract(LLVM::ExtractElementOp op, OpBuilder &builder) {
  Location loc = op.getLoc();
  SmallVector<Value> lanes = buildParts(builder, loc, op.getVector());
  Value result = lanes.front();
  for (uint64_t lane : llvm::seq<uint64_t>(
           1, getReachableLanes(op.getPosition(), lanes.size())))
    result = LLVM::SelectOp::create(
        builder, loc, buildIsLane(builder, loc, op.getPosition(), lane),
        lanes[lane], result);
  return result;
}

static SmallVector<Value> insert(LLVM::InsertElementOp op, OpBuilder &builder) {
  Location loc = op.getLoc();
  SmallVector<Value> lanes = buildParts(builder, loc, op.getVector());
  if (std::optional<APInt> index = getConstantBits(op.getPosition())) {
    if (index->ult(lanes.size()))
      lanes[index->getZExtValue()] = op.getValue();
    return lanes;
  }
  for (uint64_t lane :
       llvm::seq(getReachableLanes(op.getPosition(), lanes.size())))
    lanes[lane] = LLVM::SelectOp::create(
        builder, loc, buildIsLane(builder, loc, op.getPosition(), lane),
        op.getValue(), lanes[lane]);
  return lanes;
}

static SmallVector<Value> shuffle(LLVM::ShuffleVectorOp op,
                                  OpBuilder &builder) {
  int64_t count = op.getV1().getType().getNumElements();
  return llvm::map_to_vector(op.getMask(), [&](int32_t lane) -> Value {
    if (lane < 0)
      return LLVM::PoisonOp::create(builder, op.getLoc(),
                                    getElementTypeOrSelf(op.getType()));
    return buildPart(builder, op.getLoc(),
                     lane < count ? op.getV1() : op.getV2(), lane % count);
  });
}

/// Each new lane gathers the old ones that it overlaps, so no integer is wider
/// than a lane. A scalar counts as one lane.
static SmallVector<Value> regroup(LLVM::BitcastOp op, OpBuilder &builder) {
  Location loc = op.getLoc();
  SmallVector<Value> from = isa<VectorType>(op.getArg().getType())
                                ? buildParts(builder, loc, op.getArg())
                                : SmallVector<Value>{op.getArg()};
  // The first lane holds the top bits on a big-endian target.
  bool isReversed = isBigEndian(op);
  if (isReversed)
    std::reverse(from.begin(), from.end());
  Type laneType = getElementTypeOrSelf(op.getType());
  int64_t oldWidth = getWidth(op.getArg()), newWidth = getWidth(laneType);
  SmallVector<Value> lanes;
  for (int64_t low = 0; low < oldWidth * static_cast<int64_t>(from.size());
       low += newWidth) {
    Value lane;
    for (int64_t old = low / oldWidth; old * oldWidth < low + newWidth; ++old) {
      int64_t place = old * oldWidth - low;
      Value part = buildCast(builder, loc, "llvm.bitcast", from[old],
                             getBitsType(from[old]));
      if (place < 0)
        part = LLVM::LShrOp::create(builder, loc, part,
                                    buildInt(builder, loc, part, -place));
      part = buildResize(builder, loc, part, getBitsType(laneType),
                         /*isSigned=*/false);
      if (place > 0)
        part = LLVM::ShlOp::create(builder, loc, part,
                                   buildInt(builder, loc, part, place));
      lane = lane ? LLVM::OrOp::create(builder, loc, lane, part) : part;
    }
    lanes.push_back(buildCast(builder, loc, "llvm.bitcast", lane, laneType));
  }
  if (isReversed)
    std::reverse(lanes.begin(), lanes.end());
  return lanes;
}

static SmallVector<Value> splice(LLVM::vector_insert op, OpBuilder &builder) {
  SmallVector<Value> lanes = buildParts(builder, op.getLoc(), op.getDstvec());
  llvm::copy(buildParts(builder, op.getLoc(), op.getSrcvec()),
             lanes.begin() + op.getPos());
  return lanes;
}

static SmallVector<Value> slice(LLVM::vector_extract op, OpBuilder &builder) {
  return llvm::map_to_vector(
      llvm::seq(*getNumParts(op.getType())), [&](uint64_t lane) {
        return buildPart(builder, op.getLoc(), op.getSrcvec(),
                         op.getPos() + lane);
      });
}

static bool movesLanes(Operation *op) {
  if (!isa<LLVM::BitcastOp, LLVM::ExtractElementOp, LLVM::InsertElementOp,
           LLVM::ShuffleVectorOp, LLVM::vector_insert, LLVM::vector_extract>(
          op) ||
      llvm::any_of(op->getOperandTypes(), isScalableVector) ||
      isScalableVector(op->getResult(0).getType()))
    return false;
  if (isa<LLVM::BitcastOp>(op))
    return getNumParts(op->getOperand(0).getType()) !=
           getNumParts(op->getResult(0).getType());
  if (isa<LLVM::ExtractElementOp>(op) && getConstantBits(op->getOperand(1)))
    return false;
  return isa<LLVM::vector_insert, LLVM::vector_extract>(op) ||
         !hasOnlyNativeVectors(op);
}

static LogicalResult move(Operation *op, PatternRewriter &rewriter) {
  if (!movesLanes(op))
    return failure();
  SmallVector<Value> lanes =
      llvm::TypeSwitch<Operation *, SmallVector<Value>>(op)
          .Case([&](LLVM::ExtractElementOp op) {
            return SmallVector<Value>{extract(op, rewriter)};
          })
          .Case([&](LLVM::InsertElementOp op) { return insert(op, rewriter); })
          .Case([&](LLVM::ShuffleVectorOp op) { return shuffle(op, rewriter); })
          .Case([&](LLVM::BitcastOp op) { return regroup(op, rewriter); })
          .Case([&](LLVM::vector_insert op) { return splice(op, rewriter); })
          .Case([&](LLVM::vector_extract op) { return slice(op, rewriter); });
  bool isVector = isa<VectorType>(op->getResult(0).getType());
  rewriter.replaceOp(op, isVector ? buildLanes(rewriter, op->getLoc(), lanes)
                                  : lanes.front());
  return success();
}

constexpr NativeRule dxil::moveLanes{"MoveLanes", "", move,
                                     "a shuffle, insertion, run-time index or "
                                     "bitcast => the lanes that it gives"};

static LogicalResult splitPointers(Operation *op, PatternRewriter &rewriter) {
  auto holdsPointers = [](Type type) {
    return isa<VectorType>(type) &&
           isa<LLVM::LLVMPointerType>(getElementTypeOrSelf(type));
  };
  return success(
      (llvm::any_of(op->getOperandTypes(), holdsPointers) ||
       llvm::any_of(op->getResultTypes(), holdsPointers)) &&
      (succeeded(split(op, rewriter)) || succeeded(move(op, rewriter))));
}

constexpr NativeRule dxil::splitPointerLanes{
    "SplitPointerLanes", "", splitPointers,
    "an op on a vector of pointers => its lanes"};

//===- Reductions ---------------------------------------------------------===//

static LogicalResult reduce(Operation *op, PatternRewriter &rewriter) {
  StringRef kind = op->getName().getStringRef();
  if (!kind.consume_front("llvm.intr.vector.reduce.") ||
      !isFixedVector(op->getOperands().back().getType()))
    return failure();
  std::string name =
      llvm::StringSwitch<std::string>(kind)
          .Cases({"smax", "smin", "umax", "umin"}, ("llvm.intr." + kind).str())
          .Cases({"fmax", "fmin"},
                 ("llvm.intr." + kind.drop_front() + "num").str())
          .Cases({"fmaximum", "fminimum"},
                 ("llvm.intr." + kind.drop_front()).str())
          .Default(("llvm." + kind).str());
  auto flags = op->getAttrOfType<LLVM::FastmathFlagsAttr>("fastmathFlags");
  SmallVector<Value> terms = op->getOperands().drop_back();
  terms.append(buildParts(rewriter, op->getLoc(), op->getOperands().back()));
  Value result = terms.front();
  for (Value term : llvm::drop_begin(terms))
    result = buildFastOp(rewriter, op->getLoc(), name, flags, {result, term});
  rewriter.replaceOp(op, result);
  return success();
}

constexpr NativeRule dxil::reduceLanes{
    "ReduceLanes", "", reduce, "reduce.op(v) => op(op(v[0], v[1]), ...)"};
