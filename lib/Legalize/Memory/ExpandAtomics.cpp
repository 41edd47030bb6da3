#include "lib/Legalize/ControlFlow.h"
#include "lib/Legalize/Memory/Steps.h"
#include "lib/Legalize/Memory/Support.h"

using namespace mlir;
using namespace mlir::dxil;

// DXIL has atomic instructions for groupshared memory only, and only some.

using LLVM::AtomicBinOp;
using Predicate = LLVM::ICmpPredicate;

/// The op that an update is, if it is just one.
static StringRef getPlainOp(AtomicBinOp kind) {
  static constexpr std::pair<AtomicBinOp, llvm::StringLiteral> kOps[] = {
      {AtomicBinOp::add, "llvm.add"},
      {AtomicBinOp::sub, "llvm.sub"},
      {AtomicBinOp::_and, "llvm.and"},
      {AtomicBinOp::_or, "llvm.or"},
      {AtomicBinOp::_xor, "llvm.xor"},
      {AtomicBinOp::max, "llvm.intr.smax"},
      {AtomicBinOp::min, "llvm.intr.smin"},
      {AtomicBinOp::umax, "llvm.intr.umax"},
      {AtomicBinOp::umin, "llvm.intr.umin"},
      {AtomicBinOp::fadd, "llvm.fadd"},
      {AtomicBinOp::fsub, "llvm.fsub"},
      {AtomicBinOp::fmax, "llvm.intr.maxnum"},
      {AtomicBinOp::fmin, "llvm.intr.minnum"},
      {AtomicBinOp::fmaximum, "llvm.intr.maximum"},
      {AtomicBinOp::fminimum, "llvm.intr.minimum"},
      {AtomicBinOp::usub_sat, "llvm.intr.usub.sat"}};
  for (auto [known, name] : kOps)
    if (known == kind)
      return name;
  return {};
}

static Value buildUpdate(OpBuilder &builder, LLVM::AtomicRMWOp op, Value old) {
  Location loc = op.getLoc();
  Value value = op.getVal();
  auto apply = [&](StringRef name, Value a, Value b) {
    return buildOp(builder, loc, name, a, {a, b});
  };
  auto constant = [&](int64_t number) {
    return buildInt(builder, loc, old, number);
  };
  auto select = [&](Value condition, Value a, Value b) -> Value {
    return LLVM::SelectOp::create(builder, loc, condition, a, b);
  };
  if (StringRef name = getPlainOp(op.getBinOp()); !name.empty())
    return apply(name, old, value);
  if (op.getBinOp() == AtomicBinOp::xchg)
    return value;
  if (op.getBinOp() == AtomicBinOp::nand) {
    Value both = apply("llvm.and", old, value);
    return apply("llvm.xor", both, constant(-1));
  }
  if (op.getBinOp() == AtomicBinOp::udec_wrap) {
    // Zero wraps to the greatest number, which is above any limit.
    Value lower = apply("llvm.sub", old, constant(1));
    return select(buildCompare(builder, loc, Predicate::ult, lower, value),
                  lower, value);
  }
  Value reached = buildCompare(builder, loc, Predicate::uge, old, value);
  if (op.getBinOp() == AtomicBinOp::usub_cond)
    return select(reached, apply("llvm.sub", old, value), old);
  Value higher = apply("llvm.add", old, constant(1));
  return select(reached, constant(0), higher);
}

/// No other thread sees the memory, so a load and a store do.
static Value buildPrivateUpdate(const MemoryAccess &access,
                                RewriterBase &rewriter) {
  Location loc = access.op->getLoc();
  Value pointer = access.pointer->get();
  Value old = LLVM::LoadOp::create(rewriter, loc, access.type, pointer,
                                   access.alignment);
  Value updated, result = old;
  if (auto exchange = dyn_cast<LLVM::AtomicCmpXchgOp>(access.op)) {
    Value matches =
        buildCompare(rewriter, loc, Predicate::eq, old, exchange.getCmp());
    updated =
        LLVM::SelectOp::create(rewriter, loc, matches, exchange.getVal(), old);
    result = buildWhole(rewriter, loc, exchange.getType(), {old, matches});
  } else {
    updated = buildUpdate(rewriter, cast<LLVM::AtomicRMWOp>(access.op), old);
  }
  LLVM::StoreOp::create(rewriter, loc, updated, pointer, access.alignment);
  return result;
}

static Value buildSharedUpdate(LLVM::AtomicRMWOp op, RewriterBase &rewriter) {
  constexpr auto kOrder = LLVM::AtomicOrdering::seq_cst;
  Location loc = op.getLoc();
  Type bits = getBitsType(op.getType());
  unsigned alignment = getWidth(bits) / 8;
  auto bitcast = [&](Value value, Type type) {
    return buildCast(rewriter, loc, "llvm.bitcast", value, type);
  };
  if (op.getBinOp() == AtomicBinOp::sub || op.getBinOp() == AtomicBinOp::xchg) {
    Value value = bitcast(op.getVal(), bits);
    bool subtracts = op.getBinOp() == AtomicBinOp::sub;
    if (subtracts)
      value = LLVM::SubOp::create(rewriter, loc, buildZero(rewriter, loc, bits),
                                  value);
    return bitcast(LLVM::AtomicRMWOp::create(
                       rewriter, loc,
                       subtracts ? AtomicBinOp::add : AtomicBinOp::xchg,
                       op.getPtr(), value, kOrder, "", alignment),
                   op.getType());
  }
  auto attempt = [&](SmallVectorImpl<Value> &carried) {
    Value expected = carried[0];
    Value updated = bitcast(
        buildUpdate(rewriter, op, bitcast(expected, op.getType())), bits);
    Value outcome =
        LLVM::AtomicCmpXchgOp::create(rewriter, loc, op.getPtr(), expected,
                                      updated, kOrder, kOrder, "", alignment);
    carried[0] = buildPart(rewriter, loc, outcome, 0);
    return buildCompare(rewriter, loc, Predicate::ne, carried[0], expected);
  };
  Value guess =
      LLVM::LoadOp::create(rewriter, loc, bits, op.getPtr(), alignment);
  return bitcast(buildLoop(rewriter, loc, guess, attempt).front(),
                 op.getType());
}

static bool isNative(Operation *op) {
  auto update = dyn_cast<LLVM::AtomicRMWOp>(op);
  return !update ||
         (update.getType().isInteger() &&
          llvm::is_contained(
              {AtomicBinOp::xchg, AtomicBinOp::add, AtomicBinOp::_and,
               AtomicBinOp::_or, AtomicBinOp::_xor, AtomicBinOp::max,
               AtomicBinOp::min, AtomicBinOp::umax, AtomicBinOp::umin},
              update.getBinOp()));
}

static StepResult run(ModuleOp module, RewriterBase &rewriter) {
  SmallVector<Operation *> ops = collectBackwards(
      module, llvm::IsaPred<LLVM::AtomicRMWOp, LLVM::AtomicCmpXchgOp>);
  bool changed = false;
  for (Operation *op : ops) {
    MemoryAccess access = *MemoryAccess::of(op);
    Value root = access.pointer->get();
    while (Value base = getBasePointer(root))
      root = base;
    if (isResourceRoot(root) || !access.type.isIntOrFloat() ||
        (isGroupShared(root) && (isNative(op) || !hasAtomicWidth(access.type))))
      continue;
    rewriter.setInsertionPoint(op);
    rewriter.replaceOp(
        op, isGroupShared(root)
                ? buildSharedUpdate(cast<LLVM::AtomicRMWOp>(op), rewriter)
                : buildPrivateUpdate(access, rewriter));
    changed = true;
  }
  return changedIf(changed);
}

constexpr Step dxil::expandAtomics{"ExpandAtomics", run,
                                   "an atomic update that DXIL lacks => a load "
                                   "and a store, or a loop of cmpxchg"};
