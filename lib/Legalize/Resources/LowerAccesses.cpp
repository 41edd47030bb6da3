// Turns the loads, stores and atomics on pointers into resources into the ops
// that name a handle, each moving as much as one DXIL operation can.

#include "dialect/DX/Resources.h"
#include "lib/Legalize/Resources/EmitAccesses.h"
#include "lib/Legalize/Resources/Steps.h"
#include "lib/Legalize/Resources/Support.h"

using namespace mlir;
using namespace mlir::dxil;

static LogicalResult checkAtomic(Operation *op, const ResourcePlace &place) {
  Value value = isa<LLVM::LoadOp>(op)
                    ? op->getResult(0)
                    : op->getOperand(isa<LLVM::StoreOp>(op) ? 0 : 1);
  Type type = value.getType();
  if (!type.isIntOrFloat() || (getWidth(type) != 32 && getWidth(type) != 64))
    return emitError(op->getLoc(),
                     "DXIL has no atomic operation on a resource for ")
           << type;
  Type element = place.getType().getContents();
  if (place.getType().isTyped() &&
      (!element.isIntOrFloat() || getWidth(element) != getWidth(type)))
    return emitError(op->getLoc(),
                     "an atomic operation needs a whole element of a typed "
                     "buffer or a texture, but that is ")
           << element;
  return success();
}

//===- Values and their pieces --------------------------------------------===//

using Scalars = MutableArrayRef<ResourceAccess::Scalar>;

/// Gives the pieces of the next scalars their parts of `value`.
static void split(OpBuilder &builder, Location loc, Value value,
                  Scalars &scalars) {
  if (isCutIntoParts(value.getType())) {
    for (Value part : buildParts(builder, loc, value))
      split(builder, loc, part, scalars);
    return;
  }
  MutableArrayRef<Piece> pieces = scalars.consume_front().pieces;
  if (pieces.empty())
    return;
  for (auto [piece, part] :
       llvm::zip_equal(pieces, buildSplit(builder, loc, value, pieces[0].type,
                                          pieces.size())))
    piece.value = part;
}

static Value join(OpBuilder &builder, Location loc, Type type,
                  Scalars &scalars) {
  SmallVector<Value> parts;
  if (isCutIntoParts(type)) {
    for (uint64_t index : llvm::seq(*getNumParts(type)))
      parts.push_back(join(builder, loc, getPartType(type, index), scalars));
    return buildWhole(builder, loc, type, parts);
  }
  for (const Piece &piece : scalars.consume_front().pieces)
    parts.push_back(piece.value);
  return parts.empty() ? LLVM::PoisonOp::create(builder, loc, type)
                       : buildJoined(builder, loc, type, parts);
}

static Value buildLoaded(OpBuilder &builder, ResourceAccess &access) {
  Location loc = access.op->getLoc();
  Scalars scalars = access.scalars;
  Value value = join(builder, loc, access.type, scalars);
  if (!isa<dx::LoadRawBufferOp>(access.op))
    return value;
  llvm::SetVector<Value> statuses;
  for (const ResourceAccess::Scalar &scalar : access.scalars)
    for (const Piece &piece : scalar.pieces)
      statuses.insert(piece.isMapped);
  Value isMapped = statuses.empty()
                       ? buildInt(builder, loc, builder.getI1Type(), 1)
                       : statuses.pop_back_val();
  for (Value status : statuses)
    isMapped = LLVM::AndOp::create(builder, loc, isMapped, status);
  return buildWhole(builder, loc, access.op->getResult(0).getType(),
                    {value, isMapped});
}

static StepResult run(ModuleOp module, RewriterBase &rewriter) {
  ResourceAccesses found(module);
  for (auto function : module.getOps<LLVM::LLVMFuncOp>())
    for (Block &block : function)
      if (failed(found.add(block)))
        return StepResult::Failed;
  for (auto &[op, place] : found.atomics)
    if (failed(checkAtomic(op, place)))
      return StepResult::Failed;

  for (ResourceAccess &access : found.accesses) {
    Scalars scalars = access.scalars;
    rewriter.setInsertionPoint(access.op);
    if (access.stored)
      split(rewriter, access.op->getLoc(), access.stored, scalars);
  }
  for (AccessGroup &group : found.groups)
    emitGroup(group, rewriter);
  // Places refer to what other accesses loaded, so those are replaced last.
  SmallVector<std::pair<Operation *, Value>> replacements;
  for (auto &[op, place] : found.atomics)
    replacements.emplace_back(op, emitAtomic(op, place, rewriter));
  for (ResourceAccess &access : found.accesses) {
    rewriter.setInsertionPoint(access.op);
    replacements.emplace_back(
        access.op, access.stored ? Value() : buildLoaded(rewriter, access));
  }
  for (auto [op, value] : replacements) {
    Value pointer = op->getOperand(isa<LLVM::StoreOp>(op) ? 1 : 0);
    if (value)
      rewriter.replaceOp(op, value);
    else
      rewriter.eraseOp(op);
    while (pointer && pointer.use_empty() &&
           isa<LLVM::LLVMPointerType>(pointer.getType())) {
      Operation *definition = pointer.getDefiningOp();
      pointer = getBasePointer(pointer);
      rewriter.eraseOp(definition);
    }
  }
  return changedIf(!replacements.empty());
}

const Step dxil::lowerResourceAccesses{
    "LowerResourceAccesses", run,
    "load(getpointer(h, i) + 4), load(getpointer(h, i) + 8) => "
    "load.rawbuffer(h, i, 4)"};
