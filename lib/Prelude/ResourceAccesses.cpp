#include "lib/Prelude/ResourceAccesses.h"

#include "dialect/DX/Resources.h"
#include "dialect/DXIL/Instructions.h"
#include "lib/Analysis/ResourceRuns.h"
#include "lib/Prelude/Facts.h"

using namespace mlir;
using namespace mlir::dxil;

bool dxil::hasAccessForm(OpLike op, ResourceAccess::Form form) {
  std::optional<ResourceAccess> access = ResourceAccess::of(op);
  return access && access->form == form;
}

bool dxil::isCutIntoTwoWords(OpLike op) {
  std::optional<ResourceAccess> access = ResourceAccess::of(op);
  return access && access->numPieces == 2 && access->piece.isInteger(32);
}

bool dxil::isVolatileElementLoad(OpLike op) {
  auto load = dyn_cast<LLVM::LoadOp>(*op);
  std::optional<ResourceAccess> access =
      load && load.getVolatile_() ? ResourceAccess::of(op) : std::nullopt;
  return access && !access->isAtomic() &&
         access->place.getType().isWritable() &&
         !hasAtomicWords(access->place.getType());
}

Type dxil::getCutType(OpLike op) {
  ResourceAccess access = *ResourceAccess::of(op);
  return access.numPieces == 1
             ? access.piece
             : VectorType::get(access.numPieces, access.piece);
}

//===- Loads with a status ------------------------------------------------===//

bool dxil::isStatusUsed(Value loaded) {
  bool isUsed = llvm::any_of(loaded.getUsers(), [](Operation *user) {
    auto field = dyn_cast<LLVM::ExtractValueOp>(user);
    return !field || field.getPosition().front() != 0;
  });
  return !noteIf(!isUsed, {Fact::StatusUnused, loaded});
}

bool dxil::isOneRawOperation(OpLike op) {
  auto load = dyn_cast<dx::LoadRawBufferOp>(*op);
  if (!load)
    return false;
  Type type = dx::getLoadedType(load.getType());
  Type lane = getLaneType(type);
  if (!lane.isIntOrFloat() || lane.isBF16() || getWidth(lane) % 8 != 0 ||
      dx::getNumLanes(type) > kLanesPerOperation)
    return false;
  ResourcePlace place = ResourcePlace::ofRawLoad(load);
  uint64_t size = getWidth(lane) / 8;
  return place.getUnit(0, size) == size && size >= place.getLeastUnit();
}

bool dxil::hasNeedlessOffset(OpLike op) {
  return isa<dx::LoadRawBufferOp, dx::StoreRawBufferOp>(*op) &&
         !cast<dx::HandleType>(op->getOperand(0).getType()).isStructured() &&
         !op->getOperand(2).getDefiningOp<UndefOp>();
}

Type dxil::getWithStatus(TypeLike type) {
  MLIRContext *context = type.getContext();
  return LLVM::LLVMStructType::getLiteral(
      context, {Type(type), IntegerType::get(context, 1)});
}

//===- Runs ---------------------------------------------------------------===//

static ResourceRuns::Member find(Operation *piece) {
  return ask<ResourceRuns>().find(piece);
}

bool dxil::startsRun(OpLike load) {
  ResourceRun *run = isa<LLVM::LoadOp>(*load) ? find(load).run : nullptr;
  return run && !run->shared && run->getFirst() == load;
}

bool dxil::followsInRun(OpLike load) {
  ResourceRun *run = find(load).run;
  return noteUnmodelledIf(run && run->shared, "an earlier access");
}

bool dxil::endsRun(OpLike store) {
  ResourceRun *run = isa<LLVM::StoreOp>(*store) ? find(store).run : nullptr;
  noteUnmodelledIf(run && run->members.size() > 1, "an earlier access");
  return run && run->members.back() == store;
}

bool dxil::hasKnownLanes(OpLike store) {
  std::optional<ResourceAccess> access = ResourceAccess::of(store);
  if (!access || !access->place.getType().isTyped())
    return false;
  const Address &address = access->place.address;
  Value pointer = access->pointer->get();
  return address.terms.empty() && address.offset >= 0 &&
         getPlaceInElement(pointer) < countParts(getElementLanes(pointer));
}

Type dxil::getRunType(OpLike piece) {
  VectorType type = find(piece).run->type;
  Value pointer = MemoryAccess::of(piece)->pointer->get();
  if (!isInResource(pointer, &dx::HandleType::isTyped))
    return type;
  return type.clone(getLaneType(getElementLanes(pointer)));
}

int64_t dxil::getPlaceInRun(OpLike piece) { return find(piece).lane; }

Value dxil::buildRunStart(OpBuilder &builder, Location loc, OpLike piece) {
  MemoryAccess access = *MemoryAccess::of(piece);
  return buildOffsetPointer(builder, loc, access.pointer->get(),
                            -getPlaceInRun(piece) * getWidth(access.type) / 8);
}

Value dxil::shareWithRun(OpLike load, Value loaded) {
  ask<ResourceRuns>().share(*find(load).run, loaded);
  return loaded;
}

Value dxil::getSharedWithRun(OpLike load) { return find(load).run->shared; }

SmallVector<Value> dxil::buildRunValues(OpBuilder &builder, Location loc,
                                        OpLike store) {
  Type type = getRunType(store);
  SmallVector<Value> values(countParts(type));
  for (Operation *member : find(store).run->members)
    values[find(member).lane] = buildCast(
        builder, loc, "llvm.bitcast", member->getOperand(0), getLaneType(type));
  return values;
}

void dxil::eraseRestOfRun(RewriterBase &rewriter, Location, OpLike store) {
  for (Operation *member : llvm::to_vector(find(store).run->members))
    if (member != store)
      rewriter.eraseOp(member);
}
