#include "lib/Prove/Probes.h"

#include "dialect/DX/Resources.h"
#include "lib/Prelude/Floats.h"
#include "lib/Prove/Algebra.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

//===- Operands -----------------------------------------------------------===//

using Maker = Value (*)(OpBuilder &, Location, Type);

static Value makeUnknown(OpBuilder &builder, Location loc, Type type) {
  return UnrealizedConversionCastOp::create(builder, loc, type, ValueRange())
      .getResult(0);
}

template <typename Op>
static Value makeEmpty(OpBuilder &builder, Location loc, Type type) {
  return Op::create(builder, loc, type);
}

/// A constant that is not zero.
static Value makeOther(OpBuilder &builder, Location loc, Type type) {
  auto pointer = dyn_cast<LLVM::LLVMPointerType>(type);
  if (!pointer)
    return isa<FloatType>(getElementTypeOrSelf(type))
               ? buildFloat(builder, loc, type, 3.0)
               : buildInt(builder, loc, type, -1);
  auto module = builder.getBlock()->getParentOp()->getParentOfType<ModuleOp>();
  OpBuilder unplaced(builder.getContext());
  auto global = LLVM::GlobalOp::create(
      unplaced, loc, builder.getI64Type(), /*isConstant=*/false,
      LLVM::Linkage::External, "other", Attribute(), /*alignment=*/0,
      pointer.getAddressSpace());
  SymbolTable(module).insert(global);
  return LLVM::AddressOfOp::create(builder, loc, global);
}

static void addOperandProbes(const Claim &claim, OpOperand &use,
                             bool isRepeated, std::vector<Probe> &probes) {
  Type type = use.get().getType();
  auto add = [&, index = use.getOperandNumber()](Maker make) {
    probes.push_back({use.getOwner(), [=](Operation *op) {
                        OpBuilder builder(op);
                        op->setOperand(index,
                                       make(builder, op->getLoc(), type));
                      }});
  };
  Operation *source = use.get().getDefiningOp();
  bool isSeen = llvm::is_contained(claim.context, source) ||
                llvm::is_contained(claim.constants, use.get());
  // The stages have checked that each handle is bound.
  if (isa_and_nonnull<dx::CastHandleOp>(source) ||
      isa<dx::CastHandleOp>(use.getOwner()) || (!isSeen && !isRepeated))
    return;
  add(makeUnknown);
  bool isEmpty =
      isa_and_nonnull<LLVM::ZeroOp, LLVM::UndefOp, LLVM::PoisonOp>(source);
  if (isEmpty && !isa<LLVM::ZeroOp>(source))
    add(makeEmpty<LLVM::ZeroOp>);
  if ((isEmpty || (isRepeated && isNumberConstant(source))) &&
      (getElementTypeOrSelf(type).isIntOrFloat() ||
       isa<LLVM::LLVMPointerType>(type)))
    add(makeOther);
}

//===- Flags --------------------------------------------------------------===//

static void addFlagProbes(Operation *op, std::vector<Probe> &probes) {
  // Flags are the bits of a number.
  auto vary = [&](unsigned own, unsigned all,
                  void (*set)(Operation *, unsigned)) {
    llvm::SmallSetVector<unsigned, 8> others;
    others.insert(0);
    others.insert(all);
    for (unsigned bit = 1; bit <= own; bit *= 2)
      others.insert(own & ~bit);
    others.remove(own);
    for (unsigned flags : others)
      probes.push_back({op, [=](Operation *copy) { set(copy, flags); }});
  };
  if (isa<LLVM::FastmathFlagsInterface>(op))
    vary(llvm::to_underlying(getFastMath(op)),
         llvm::to_underlying(LLVM::FastmathFlags::fast),
         [](Operation *copy, unsigned flags) {
           copy->setAttr("fastmathFlags",
                         LLVM::FastmathFlagsAttr::get(
                             copy->getContext(), LLVM::FastmathFlags(flags)));
         });
  if (allowsAlgebra(op))
    probes.push_back(
        {op, [](Operation *copy) { markPrecise(copy->getResult(0)); }});
  if (auto wrapping = dyn_cast<LLVM::IntegerOverflowFlagsInterface>(op))
    vary(llvm::to_underlying(wrapping.getOverflowFlags()), 3,
         [](Operation *copy, unsigned flags) {
           cast<LLVM::IntegerOverflowFlagsInterface>(copy).setOverflowFlags(
               LLVM::IntegerOverflowFlags(flags));
         });
  StringRef name = isa<LLVM::ExactFlagInterface>(op)      ? "isExact"
                   : isa<LLVM::DisjointFlagInterface>(op) ? "isDisjoint"
                   : isa<LLVM::NonNegFlagInterface>(op)   ? "nonNeg"
                                                          : "";
  if (!name.empty())
    probes.push_back({op, [=](Operation *copy) {
                        if (copy->hasAttr(name))
                          copy->removeAttr(name);
                        else
                          copy->setAttr(name,
                                        UnitAttr::get(copy->getContext()));
                      }});
}

//===- Accesses -----------------------------------------------------------===//

/// A plain access may as well be volatile or atomic, and an atomic one
/// stronger.
static void addAccessProbes(Operation *op, Layout &layout,
                            std::vector<Probe> &probes) {
  Builder builder(op);
  auto add = [&](SmallVector<NamedAttribute, 2> attributes) {
    probes.push_back({op, [=](Operation *copy) {
                        for (NamedAttribute attribute : attributes)
                          copy->setAttr(attribute.getName(),
                                        attribute.getValue());
                      }});
  };
  auto order = [&](LLVM::AtomicOrdering ordering) {
    return builder.getNamedAttr(
        isa<LLVM::AtomicCmpXchgOp>(op) ? "success_ordering" : "ordering",
        LLVM::AtomicOrderingAttr::get(op->getContext(), ordering));
  };
  if (isa<LLVM::MemsetOp, LLVM::MemcpyOp, LLVM::MemmoveOp>(op) &&
      !isVolatile(op))
    add({builder.getNamedAttr("isVolatile", builder.getBoolAttr(true))});
  if (!isa<LLVM::LoadOp, LLVM::StoreOp, LLVM::AtomicRMWOp,
           LLVM::AtomicCmpXchgOp>(op))
    return;
  if (!isVolatile(op))
    add({builder.getNamedAttr("volatile_", builder.getUnitAttr())});
  if (getOrdering(op) != LLVM::AtomicOrdering::not_atomic)
    return add({order(LLVM::AtomicOrdering::seq_cst)});
  Type type = isa<LLVM::LoadOp>(op) ? op->getResult(0).getType()
                                    : op->getOperand(0).getType();
  if (!type.isIntOrFloat() && !isa<LLVM::LLVMPointerType>(type))
    return;
  if (uint64_t bits = layout.bitSize(type);
      llvm::is_contained({8, 16, 32, 64}, bits))
    add({order(LLVM::AtomicOrdering::monotonic),
         builder.getNamedAttr("alignment",
                              builder.getI64IntegerAttr(bits / 8))});
}

std::vector<Probe> prove::findProbes(const Claim &claim, bool variesFlags,
                                     Layout &layout) {
  std::vector<Probe> probes;
  DenseSet<Value> used;
  for (Operation *op : llvm::concat<Operation *const>(
           claim.context, ArrayRef(claim.replaced))) {
    for (OpOperand &use : op->getOpOperands())
      addOperandProbes(claim, use, !used.insert(use.get()).second, probes);
    if (variesFlags)
      addFlagProbes(op, probes);
  }
  addAccessProbes(claim.replaced, layout, probes);
  return probes;
}
