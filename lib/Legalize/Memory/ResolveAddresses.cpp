#include "dialect/DX/Resources.h"
#include "lib/Analysis/AddressFlow.h"
#include "lib/Analysis/Binding.h"
#include "lib/Analysis/Constants.h"
#include "lib/Legalize/Changes.h"
#include "lib/Legalize/Memory/Steps.h"
#include "lib/Prelude/Pointers.h"

using namespace mlir;
using namespace mlir::dxil;

// An access through a made-up address becomes an access to the object whose
// range holds it, by a branch if there are several that it might be.

namespace {

class Resolver {
public:
  Resolver(ModuleOp module, RewriterBase &rewriter)
      : module(module), rewriter(rewriter), addresses(layout), symbols(module),
        map(layout, symbols) {}

  StepResult run();

private:
  bool relocate(LLVM::GlobalOp global);
  Value buildAddress(Value pointer, Location loc);
  void resolve(const MemoryAccess &access, Value address,
               ArrayRef<Placement> candidates);

  ModuleOp module;
  RewriterBase &rewriter;
  Layout &layout = ask<Layout>();
  AddressAnalysis addresses;
  SymbolTable symbols;
  AddressMap map;
};

} // namespace

/// Turns an initializer that holds addresses into plain bytes.
bool Resolver::relocate(LLVM::GlobalOp global) {
  if (global.getInitializerRegion().getOps<LLVM::AddressOfOp>().empty())
    return false;
  std::optional<Initializer> initializer = getInitializer(global, layout);
  if (!initializer)
    return false;
  for (auto [offset, size, symbol, addend] : initializer->relocations)
    initializer->write(
        offset,
        APInt(64, map.exposeIn(global, symbol) + addend).zextOrTrunc(8 * size));
  rewriter.modifyOpInPlace(global, [&] {
    rewriter.eraseBlock(global.getInitializerBlock());
    global.setGlobalType(LLVM::LLVMArrayType::get(rewriter.getI8Type(),
                                                  initializer->bytes.size()));
    global.setValueAttr(rewriter.getStringAttr(initializer->bytes));
  });
  return true;
}

Value Resolver::buildAddress(Value pointer, Location loc) {
  Address address = addresses.get(pointer);
  Type type = getAddressType(pointer);
  if (auto cast = address.root.getDefiningOp<LLVM::IntToPtrOp>()) {
    Value base =
        buildResize(rewriter, loc, cast.getArg(), type, /*isSigned=*/false);
    return LLVM::AddOp::create(rewriter, loc, base,
                               buildOffset(rewriter, loc, type, address));
  }
  if (auto buffer = address.root.getDefiningOp<dx::GetPointerOp>())
    address.terms.push_back({buffer.getCoordinate(), 1});
  address.offset += map.exposeRoot(address.root).value_or(0);
  return buildOffset(rewriter, loc, type, address);
}

void Resolver::resolve(const MemoryAccess &access, Value address,
                       ArrayRef<Placement> candidates) {
  Operation *op = access.op;
  Location loc = op->getLoc();
  if (candidates.empty())
    return eraseUndefinedAccess(op, rewriter);

  rewriter.setInsertionPoint(op);
  Type word = rewriter.getI32Type();
  Value low = buildResize(rewriter, loc, address, word, /*isSigned=*/false);
  auto buildPointer = [&](const Placement &range) -> Value {
    if (isBuffer(range.object))
      return dx::GetPointerOp::create(
          rewriter, loc, access.pointer->get().getType(),
          cloneCreation(rewriter, range.object.local.getDefiningOp()), low);
    Value offset = LLVM::AddOp::create(
        rewriter, loc, low, buildInt(rewriter, loc, low, -range.base));
    return buildBytePointer(rewriter, loc,
                            range.object.buildPointer(rewriter, loc), offset);
  };
  auto buildAccess = [&](const Placement &range) {
    Value pointer = buildPointer(range);
    Operation *copy = rewriter.clone(*op);
    copy->setOperand(access.pointer->getOperandNumber(), pointer);
    return copy->getResults();
  };
  if (candidates.size() == 1)
    return rewriter.replaceOp(op, buildAccess(candidates.front()));

  Block *test = op->getBlock();
  Block *after = rewriter.splitBlock(test, op->getIterator());
  after->addArguments(op->getResultTypes(),
                      SmallVector<Location>(op->getNumResults(), loc));
  for (const Placement &range : llvm::reverse(candidates.drop_front())) {
    Block *hit = rewriter.createBlock(after);
    LLVM::BrOp::create(rewriter, loc, buildAccess(range), after);
    Block *miss = rewriter.createBlock(after);
    rewriter.setInsertionPointToEnd(test);
    Value tested = isBuffer(range.object) ? address : low;
    Value isHit = buildCompare(rewriter, loc, LLVM::ICmpPredicate::uge, tested,
                               buildInt(rewriter, loc, tested, range.first));
    LLVM::CondBrOp::create(rewriter, loc, isHit, hit, miss);
    test = miss;
  }
  rewriter.setInsertionPointToEnd(test);
  LLVM::BrOp::create(rewriter, loc, buildAccess(candidates.front()), after);
  rewriter.replaceOp(op, after->getArguments());
}

static bool isMadeUp(Value root) {
  return isa_and_nonnull<LLVM::IntToPtrOp, LLVM::ZeroOp, LLVM::PoisonOp,
                         LLVM::UndefOp>(root.getDefiningOp());
}

StepResult Resolver::run() {
  bool changed = false;
  for (auto global : module.getOps<LLVM::GlobalOp>())
    changed |= relocate(global);

  SmallVector<Operation *> taken =
      collectBackwards(module, llvm::IsaPred<LLVM::PtrToIntOp>);
  for (Operation *op : taken) {
    Value root = addresses.get(op->getOperand(0)).root;
    if (!isa<LLVM::LLVMPointerType>(root.getType()) ||
        !(isMadeUp(root) ? !isResourceRoot(root)
                         : map.exposeRoot(root).has_value())) {
      InFlightDiagnostic error = emitError(
          op->getLoc(), "DXIL has no address for this pointer, so it cannot be "
                        "compared, kept in memory or cast to an integer");
      if (ask<Kernel>().exists)
        error << "; a kernel needs 64-bit pointers for that";
      return StepResult::Failed;
    }
  }
  AddressFlow flow(module, map, addresses, symbols);
  if (Operation *misuse = flow.findMisuseOfParameter()) {
    emitError(
        misuse->getLoc(),
        "DXIL has no address for a pointer parameter, so it cannot be stored, "
        "computed with or compared with another; pass an index or a length");
    return StepResult::Failed;
  }

  // Everything is worked out and built before anything is erased.
  SmallVector<std::pair<Operation *, Value>> casts;
  for (Operation *op : taken) {
    rewriter.setInsertionPoint(op);
    Value address = buildAddress(op->getOperand(0), op->getLoc());
    casts.push_back({op, buildResize(rewriter, op->getLoc(), address,
                                     op->getResult(0), /*isSigned=*/false)});
  }
  if (std::optional<uint64_t> size = map.findExhaustedZone()) {
    emitError(module.getLoc(), "the objects whose address is taken need over ")
        << (*size >> 20) << " MiB";
    return StepResult::Failed;
  }

  struct Indirect {
    Operation *op;
    /// Holds the address in its operand, and so follows later replacements.
    Operation *address;
    SmallVector<Placement> candidates;
  };
  SmallVector<Indirect> indirect;
  for (Operation *op : collectBackwards(module, [&](Operation *op) {
         std::optional<MemoryAccess> access = MemoryAccess::of(op);
         return access && isMadeUp(addresses.get(access->pointer->get()).root);
       })) {
    MemoryAccess access = *MemoryAccess::of(op);
    Value pointer = access.pointer->get();
    SmallVector<Placement> candidates = flow.getCandidates(access);
    if (flow.mayComeFromOutside(pointer)) {
      emitError(
          op->getLoc(),
          ask<Kernel>().exists
              ? "this pointer comes from a buffer or a by-value argument, "
                "but the host has no addresses to put there; pass it as "
                "an argument of its own, or keep an index"
              : "this address may come from outside the module, and DXIL "
                "can only access objects that it can name");
      return StepResult::Failed;
    }
    rewriter.setInsertionPoint(op);
    indirect.push_back(
        {op,
         LLVM::IntToPtrOp::create(rewriter, op->getLoc(), pointer.getType(),
                                  buildAddress(pointer, op->getLoc())),
         candidates});
  }
  for (auto [op, value] : casts)
    rewriter.replaceOp(op, value);
  for (const Indirect &access : indirect)
    resolve(*MemoryAccess::of(access.op), access.address->getOperand(0),
            access.candidates);
  return changedIf(changed || !casts.empty() || !indirect.empty());
}

static StepResult run(ModuleOp module, RewriterBase &rewriter) {
  if (!containsOp<LLVM::PtrToIntOp, LLVM::LoadOp, LLVM::StoreOp,
                  LLVM::AtomicRMWOp, LLVM::AtomicCmpXchgOp>(module))
    return StepResult::Unchanged;
  return Resolver(module, rewriter).run();
}

constexpr Step dxil::kResolveAddresses{
    "ResolveAddresses", run,
    "an access through an address => one to each object that may be there"};
