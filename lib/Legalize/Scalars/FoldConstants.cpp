#include "dialect/DX/Intrinsics.h"
#include "dialect/DXIL/Operations.h"
#include "lib/Analysis/Constants.h"
#include "lib/Legalize/Scalars/Steps.h"
#include "lib/Prelude/Parts.h"
#include "llvm/ADT/TypeSwitch.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"

using namespace mlir;
using namespace mlir::dxil;

using llvm::Constant;
using llvm::Instruction;

/// Null, unless the value is a number or a vector of them.
static Constant *toLLVM(Value value, Layout &layout) {
  auto convert = [&](Type type, const APInt &bits) -> Constant * {
    if (auto real = dyn_cast<FloatType>(type))
      return llvm::ConstantFP::get(layout.getContext(),
                                   APFloat(real.getFloatSemantics(), bits));
    return llvm::ConstantInt::get(layout.getContext(), bits);
  };
  if (std::optional<APInt> bits = getConstantBits(value))
    return convert(value.getType(), *bits);
  DenseElementsAttr lanes;
  if (!isFixedVector(value.getType()) ||
      !matchPattern(value, m_Constant(&lanes)))
    return nullptr;
  return llvm::ConstantVector::get(
      llvm::map_to_vector(lanes.getValues<Attribute>(), [&](Attribute lane) {
        return convert(getLaneType(value), getBits(lane, getWidth(value)));
      }));
}

/// What is poison or undefined gets some value, and never poison.
static Attribute fromLLVM(Constant *constant, Type type) {
  if (auto vector = dyn_cast<VectorType>(type)) {
    SmallVector<Attribute> lanes;
    for (unsigned lane : llvm::seq<unsigned>(vector.getNumElements()))
      lanes.push_back(fromLLVM(constant->getAggregateElement(lane),
                               vector.getElementType()));
    return llvm::is_contained(lanes, nullptr)
               ? nullptr
               : DenseElementsAttr::get(vector, lanes);
  }
  if (auto *integer = dyn_cast_or_null<llvm::ConstantInt>(constant))
    return getNumberAttr(type, integer->getValue());
  if (auto *real = dyn_cast_or_null<llvm::ConstantFP>(constant))
    return getNumberAttr(type, real->getValue().bitcastToAPInt());
  if (isa_and_nonnull<llvm::UndefValue>(constant))
    return getNumberAttr(type, APInt::getZero(getWidth(type)));
  return {};
}

/// LLVM's instruction for an op, or 0. A driver may round floats otherwise, so
/// their arithmetic stays.
static unsigned getOpcode(Operation *op) {
  return llvm::TypeSwitch<Operation *, unsigned>(op)
      .Case([](LLVM::AddOp) { return Instruction::Add; })
      .Case([](LLVM::SubOp) { return Instruction::Sub; })
      .Case([](LLVM::MulOp) { return Instruction::Mul; })
      .Case([](LLVM::UDivOp) { return Instruction::UDiv; })
      .Case([](LLVM::SDivOp) { return Instruction::SDiv; })
      .Case([](LLVM::URemOp) { return Instruction::URem; })
      .Case([](LLVM::SRemOp) { return Instruction::SRem; })
      .Case([](LLVM::AndOp) { return Instruction::And; })
      .Case([](LLVM::OrOp) { return Instruction::Or; })
      .Case([](LLVM::XOrOp) { return Instruction::Xor; })
      .Case([](LLVM::ShlOp) { return Instruction::Shl; })
      .Case([](LLVM::LShrOp) { return Instruction::LShr; })
      .Case([](LLVM::AShrOp) { return Instruction::AShr; })
      .Case([](LLVM::FNegOp) { return Instruction::FNeg; })
      .Case<LLVM::ZExtOp, dx::AnyExtOp>([](auto) { return Instruction::ZExt; })
      .Case<LLVM::TruncOp, dx::LowOp>([](auto) { return Instruction::Trunc; })
      .Case([](LLVM::SExtOp) { return Instruction::SExt; })
      .Case([](LLVM::FPExtOp) { return Instruction::FPExt; })
      .Case([](LLVM::FPTruncOp) { return Instruction::FPTrunc; })
      .Case([](LLVM::UIToFPOp) { return Instruction::UIToFP; })
      .Case([](LLVM::SIToFPOp) { return Instruction::SIToFP; })
      .Default(0U);
}

static Constant *foldInstruction(Operation *op, unsigned opcode,
                                 Layout &layout) {
  Constant *first = toLLVM(op->getOperand(0), layout);
  if (Instruction::isCast(opcode))
    return llvm::ConstantFoldCastOperand(
        opcode, first, layout.toLLVM(op->getResult(0).getType()), layout.get());
  if (Instruction::isUnaryOp(opcode))
    return llvm::ConstantFoldUnaryOpOperand(opcode, first, layout.get());
  return llvm::ConstantFoldBinaryOpOperands(
      opcode, first, toLLVM(op->getOperand(1), layout), layout.get());
}

/// The ops that are no instruction with a result of their operands' kind.
static std::optional<APInt> foldOther(Operation *op, const APInt &a,
                                      const APInt &b) {
  unsigned width = getWidth(op->getResult(0));
  return llvm::TypeSwitch<Operation *, std::optional<APInt>>(op)
      .Case([&](LLVM::ICmpOp compare) {
        // Only the order of the cases differs.
        using Predicate = llvm::CmpInst::Predicate;
        constexpr Predicate kPredicates[] = {
            Predicate::ICMP_EQ,  Predicate::ICMP_NE,  Predicate::ICMP_SLT,
            Predicate::ICMP_SLE, Predicate::ICMP_SGT, Predicate::ICMP_SGE,
            Predicate::ICMP_ULT, Predicate::ICMP_ULE, Predicate::ICMP_UGT,
            Predicate::ICMP_UGE};
        return APInt(
            1, llvm::ICmpInst::compare(
                   a, b,
                   kPredicates[llvm::to_underlying(compare.getPredicate())]));
      })
      .Case<LLVM::SMinOp, IMinOp>(
          [&](auto) { return llvm::APIntOps::smin(a, b); })
      .Case<LLVM::SMaxOp, IMaxOp>(
          [&](auto) { return llvm::APIntOps::smax(a, b); })
      .Case<LLVM::UMinOp, UMinOp>(
          [&](auto) { return llvm::APIntOps::umin(a, b); })
      .Case<LLVM::UMaxOp, UMaxOp>(
          [&](auto) { return llvm::APIntOps::umax(a, b); })
      .Case([&](LLVM::FAbsOp) { return a & APInt::getSignedMaxValue(width); })
      .Case([&](dx::MulHighOp) { return llvm::APIntOps::mulhu(a, b); })
      .Case([&](dx::PairOp) { return b.concat(a); })
      .Case([&](dx::HighOp) { return a.extractBits(width, width); })
      .Default(std::nullopt);
}

/// By way of one integer, which any lanes divide.
static Attribute foldBitcast(LLVM::BitcastOp op) {
  Type type = op.getType();
  if (isScalableVector(type) || !getLaneType(type).isIntOrFloat() ||
      !matchPattern(op.getArg(), m_Constant()))
    return {};
  Layout &layout = ask<Layout>();
  Constant *value = toLLVM(op.getArg(), layout);
  for (Type next :
       {Type(IntegerType::get(op.getContext(), layout.bitSize(type))), type})
    if (value)
      value = llvm::ConstantFoldCastOperand(Instruction::BitCast, value,
                                            layout.toLLVM(next), layout.get());
  return value ? fromLLVM(value, type) : nullptr;
}

/// Their rules run only after resources are bound, too late for a branch.
static Attribute foldTruth(Operation *op) {
  DenseIntElementsAttr lanes;
  if (!matchPattern(op->getOperand(0), m_Constant(&lanes)))
    return {};
  int64_t zeros = llvm::count_if(lanes, std::mem_fn(&APInt::isZero));
  return BoolAttr::get(op->getContext(),
                       isa<dx::AnyOp>(op) ? zeros < lanes.size() : zeros == 0);
}

static Attribute evaluate(Operation *op) {
  if (auto bitcast = dyn_cast<LLVM::BitcastOp>(op))
    return foldBitcast(bitcast);
  if (isa<dx::AnyOp, dx::AllOp>(op))
    return foldTruth(op);
  unsigned arity = op->getNumOperands();
  if (arity == 0 || arity > 2 || op->getNumResults() != 1)
    return {};
  Type type = op->getResult(0).getType();
  std::optional<APInt> a = getConstantBits(op->getOperand(0));
  std::optional<APInt> b =
      a ? getConstantBits(op->getOperand(arity - 1)) : std::nullopt;
  if (!b || !type.isIntOrFloat())
    return {};
  if (unsigned opcode = getOpcode(op))
    return fromLLVM(foldInstruction(op, opcode, ask<Layout>()), type);
  std::optional<APInt> result = foldOther(op, *a, *b);
  return result ? getNumberAttr(type, *result) : nullptr;
}

namespace {
/// For each function, how often its dead blocks went and more branches folded.
struct Sweeps : DenseMap<Operation *, unsigned> {
  static constexpr bool kReadsOnlyAttributes = true;
  explicit Sweeps(ModuleOp) {}
};
/// The functions counted since a block last went, which ends this analysis.
struct CountedFunctions : SmallPtrSet<Operation *, 4> {
  explicit CountedFunctions(ModuleOp) {}
};
} // namespace

/// Each link in a chain of conditions costs a walk over the whole function.
static bool mayFoldBranchIn(Operation *function) {
  constexpr unsigned kMaxSweeps = 32;
  bool isNew = ask<CountedFunctions>().insert(function).second;
  return (ask<Sweeps>()[function] += isNew) <= kMaxSweeps;
}

static LogicalResult foldBranch(BranchOpInterface op,
                                PatternRewriter &rewriter) {
  std::optional<APInt> known = getIntConstant(op->getOperand(0));
  if (!known || !mayFoldBranchIn(op->getParentOp()))
    return failure();
  unsigned taken = isa<LLVM::CondBrOp>(op) && known->isZero();
  if (auto table = dyn_cast<LLVM::SwitchOp>(*op);
      table && table.getCaseValues())
    for (auto [index, value] : llvm::enumerate(*table.getCaseValues()))
      taken = value == *known ? index + 1 : taken;
  rewriter.replaceOpWithNewOp<LLVM::BrOp>(
      op, op.getSuccessorOperands(taken).getForwardedOperands(),
      op->getSuccessor(taken));
  return success();
}

/// Once its other edges are gone, a block's arguments may be constants.
static LogicalResult foldArguments(LLVM::BrOp op, PatternRewriter &rewriter) {
  bool changed = false;
  if (op.getDest()->hasOneUse())
    for (auto [argument, value] :
         llvm::zip_equal(op.getDest()->getArguments(), op.getOperands()))
      if (!argument.use_empty() && value.getDefiningOp<LLVM::ConstantOp>()) {
        rewriter.replaceAllUsesWith(argument, value);
        changed = true;
      }
  return success(changed);
}

static LogicalResult fold(Operation *op, PatternRewriter &rewriter) {
  if (isa<LLVM::CondBrOp, LLVM::SwitchOp>(op))
    return foldBranch(cast<BranchOpInterface>(op), rewriter);
  if (auto jump = dyn_cast<LLVM::BrOp>(op))
    return foldArguments(jump, rewriter);
  Attribute value = evaluate(op);
  if (value)
    rewriter.replaceOpWithNewOp<LLVM::ConstantOp>(
        op, op->getResult(0).getType(), value);
  return success(value != nullptr);
}

bool dxil::mayStartWithConstant(Operation *op) {
  Operation *first =
      op->getNumOperands() > 0 ? op->getOperand(0).getDefiningOp() : nullptr;
  return first && first->getNumOperands() == 0;
}

static bool mayFold(Operation *op) {
  return mayStartWithConstant(op) || isa<LLVM::BrOp>(op);
}

constexpr NativeRule dxil::kFoldConstants{
    "FoldConstants", "", fold,
    "op(constants) => constant; a branch on a constant => a jump", mayFold};
