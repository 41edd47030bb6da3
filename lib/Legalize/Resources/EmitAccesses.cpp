#include "lib/Legalize/Resources/EmitAccesses.h"

#include "dialect/DX/Resources.h"
#include "lib/Legalize/Memory/Support.h"
#include "lib/Legalize/Resources/Support.h"

using namespace mlir;
using namespace mlir::dxil;

constexpr int64_t kWordSize = 4;
constexpr int64_t kRowSize = 16;
constexpr size_t kMaxLanes = 4;

namespace {
/// Builds the ops for one access, or for the group that it anchors.
class Emitter {
public:
  Emitter(Operation *op, const ResourcePlace &place, RewriterBase &rewriter)
      : place(place), type(place.getType()), loc(op->getLoc()),
        rewriter(rewriter) {
    rewriter.setInsertionPoint(op);
  }

  void load(ArrayRef<Piece *> pieces);
  void store(ArrayRef<Piece *> pieces);
  Value atomic(Operation *op);

private:
  Value constant(int64_t value) {
    return buildInt(rewriter, loc, rewriter.getI32Type(), value);
  }
  Value bitcast(Value value, TypeLike to) {
    return buildCast(rewriter, loc, "llvm.bitcast", value, to);
  }
  Value getIndex(int64_t offset, int64_t unit);
  Value getShift(const Piece &piece, Type whole);
  Value takePart(Value whole, const Piece &piece);
  std::pair<Value, Value> placePart(const Piece &piece, Type whole);

  Value getWordOffset(const Piece &piece);
  std::pair<Value, Value> getRawPlace(Value offset);
  Value getAtomicPlace(Value offset);
  void loadRaw(ArrayRef<Piece *> run);
  void storeRaw(ArrayRef<Piece *> run);
  void loadConstants(ArrayRef<Piece *> pieces);
  Value loadTexel();
  void storeTexel(ArrayRef<Piece *> pieces);

  const ResourcePlace &place;
  dx::HandleType type;
  Location loc;
  RewriterBase &rewriter;
};
} // namespace

/// The address at `offset` in units of a power of two, rounded down.
Value Emitter::getIndex(int64_t offset, int64_t unit) {
  Address address{{}, offset, place.address.terms};
  if (address.period() % unit == 0)
    return buildOffset(rewriter, loc, rewriter.getI32Type(), address, unit);
  return LLVM::LShrOp::create(
      rewriter, loc, buildOffset(rewriter, loc, rewriter.getI32Type(), address),
      constant(llvm::Log2_64(unit)));
}

//===- Parts of a word or of a lane ---------------------------------------===//

Value Emitter::getShift(const Piece &piece, Type whole) {
  Value byte = LLVM::AndOp::create(rewriter, loc, getIndex(piece.offset, 1),
                                   constant(getWidth(whole) / 8 - 1));
  return buildResize(rewriter, loc,
                     LLVM::ShlOp::create(rewriter, loc, byte, constant(3)),
                     whole, /*isSigned=*/false);
}

Value Emitter::takePart(Value whole, const Piece &piece) {
  if (!piece.isPartial)
    return bitcast(whole, piece.type);
  Type bits = getBitsType(whole);
  Value shifted = LLVM::LShrOp::create(rewriter, loc, bitcast(whole, bits),
                                       getShift(piece, bits));
  return LLVM::TruncOp::create(rewriter, loc, piece.type, shifted);
}

/// The bits of `whole` that the piece leaves alone, and the piece in its place.
std::pair<Value, Value> Emitter::placePart(const Piece &piece, Type whole) {
  Value shift = getShift(piece, whole);
  Value ones =
      buildInt(rewriter, loc, whole, llvm::maxUIntN(getWidth(piece.type)));
  Value mask = LLVM::ShlOp::create(rewriter, loc, ones, shift);
  Value wide = LLVM::ZExtOp::create(rewriter, loc, whole, piece.value);
  return {LLVM::XOrOp::create(rewriter, loc, mask,
                              buildInt(rewriter, loc, whole, -1)),
          LLVM::ShlOp::create(rewriter, loc, wide, shift)};
}

//===- Structured and byte-address buffers --------------------------------===//

/// Calls `emit` for each run of up to four adjacent pieces of one size. A run
/// of loads may have an offset twice.
static void forEachRun(ArrayRef<Piece *> pieces,
                       function_ref<void(ArrayRef<Piece *>)> emit) {
  SmallVector<Piece *> run;
  for (Piece *piece : pieces) {
    if (!run.empty()) {
      Piece *last = run.back();
      int64_t size = last->getSize();
      bool joins = !piece->isPartial && !last->isPartial &&
                   piece->getSize() == size &&
                   (piece->offset == last->offset ||
                    piece->offset == last->offset + size) &&
                   std::cmp_less((piece->offset - run.front()->offset) / size,
                                 kMaxLanes);
      if (!joins) {
        emit(run);
        run.clear();
      }
    }
    run.push_back(piece);
  }
  if (!run.empty())
    emit(run);
}

static Type getLaneType(ArrayRef<Piece *> run) {
  Type type = run.front()->type;
  bool agree =
      llvm::all_of(run, [&](Piece *piece) { return piece->type == type; });
  return agree ? type : getBitsType(type);
}

Value Emitter::getWordOffset(const Piece &piece) {
  Value offset = getIndex(piece.offset, 1);
  return piece.isPartial
             ? LLVM::AndOp::create(rewriter, loc, offset, constant(-kWordSize))
             : offset;
}

std::pair<Value, Value> Emitter::getRawPlace(Value offset) {
  if (type.isStructured())
    return {bitcast(place.element, offset), offset};
  return {offset, buildUnused(rewriter, loc, offset)};
}

Value Emitter::getAtomicPlace(Value offset) {
  if (!type.isStructured())
    return offset;
  return buildLanes(rewriter, loc, {bitcast(place.element, offset), offset});
}

void Emitter::loadRaw(ArrayRef<Piece *> run) {
  const Piece &first = *run.front();
  auto getPosition = [&](Piece *piece) {
    return (piece->offset - first.offset) / first.getSize();
  };
  Type lane = first.isPartial ? rewriter.getI32Type() : getLaneType(run);
  Type result = LLVM::LLVMStructType::getLiteral(
      rewriter.getContext(),
      {VectorType::get(getPosition(run.back()) + 1, lane),
       rewriter.getI1Type()});
  auto [index, offset] = getRawPlace(getWordOffset(first));
  SmallVector<Value> fields =
      buildParts(rewriter, loc,
                 dx::LoadRawBufferOp::create(rewriter, loc, result,
                                             place.handle, index, offset));
  for (Piece *piece : run) {
    piece->value = takePart(
        buildPart(rewriter, loc, fields[0], getPosition(piece)), *piece);
    piece->isMapped = fields[1];
  }
}

void Emitter::storeRaw(ArrayRef<Piece *> run) {
  const Piece &first = *run.front();
  Value offset = getWordOffset(first);
  if (first.isPartial) {
    // The word's other bytes may be another thread's.
    Value word = getAtomicPlace(offset);
    auto [kept, placed] = placePart(first, rewriter.getI32Type());
    dx::AtomicUpdateOp::create(rewriter, loc, place.handle, word, kept,
                               LLVM::AtomicBinOp::_and);
    dx::AtomicUpdateOp::create(rewriter, loc, place.handle, word, placed,
                               LLVM::AtomicBinOp::_or);
    return;
  }
  Type lane = getLaneType(run);
  SmallVector<Value> lanes;
  for (Piece *piece : run)
    lanes.push_back(bitcast(piece->value, lane));
  auto [index, inside] = getRawPlace(offset);
  dx::StoreRawBufferOp::create(rewriter, loc, place.handle, index, inside,
                               buildLanes(rewriter, loc, lanes));
}

//===- Constant buffers ---------------------------------------------------===//

void Emitter::loadConstants(ArrayRef<Piece *> pieces) {
  bool hasKnownLanes = place.address.period() % kRowSize == 0;
  DenseMap<std::pair<int64_t, Type>, Value> rows;
  for (Piece *piece : pieces) {
    Type lane = piece->isPartial ? rewriter.getI32Type() : piece->type;
    int64_t size = getWidth(lane) / 8;
    int64_t count = kRowSize / size;
    Value &row =
        rows[{hasKnownLanes ? piece->offset & -kRowSize : piece->offset, lane}];
    if (!row)
      row = buildOp(rewriter, loc,
                    ("dx.resource.load.cbufferrow." + Twine(count)).str(),
                    LLVM::LLVMStructType::getLiteral(
                        rewriter.getContext(), SmallVector<Type>(count, lane)),
                    {place.handle, getIndex(piece->offset, kRowSize)});
    Value value;
    if (hasKnownLanes) {
      value = buildPart(rewriter, loc, row,
                        (piece->offset & (kRowSize - 1)) / size);
    } else {
      Value index = LLVM::AndOp::create(
          rewriter, loc, getIndex(piece->offset, size), constant(count - 1));
      value = LLVM::ExtractElementOp::create(
          rewriter, loc,
          buildLanes(rewriter, loc, buildParts(rewriter, loc, row)), index);
    }
    piece->value = takePart(value, *piece);
  }
}

//===- Typed buffers and textures -----------------------------------------===//

/// These move only whole elements. This is always a vector, if of one lane.
static VectorType getTexelType(dx::HandleType type) {
  return VectorType::get(dx::getNumLanes(type.getContents()),
                         getElementTypeOrSelf(type.getContents()));
}

Value Emitter::loadTexel() {
  Type texel = getTexelType(type);
  if (type.isTexture())
    return dx::LoadLevelOp::create(rewriter, loc, texel, place.handle,
                                   place.element, constant(0), constant(0));
  Type result = LLVM::LLVMStructType::getLiteral(rewriter.getContext(),
                                                 {texel, rewriter.getI1Type()});
  Value index = bitcast(place.element, rewriter.getI32Type());
  return buildPart(
      rewriter, loc,
      dx::LoadTypedBufferOp::create(rewriter, loc, result, place.handle, index),
      0);
}

void Emitter::storeTexel(ArrayRef<Piece *> pieces) {
  VectorType texelType = getTexelType(type);
  Type lane = texelType.getElementType();
  int64_t size = getWidth(lane) / 8;
  auto isWholeLane = [&](Piece *piece) {
    return !piece->isPartial && piece->offset >= 0 &&
           piece->offset < size * texelType.getNumElements();
  };
  bool isCovered =
      place.address.terms.empty() &&
      llvm::count_if(pieces, isWholeLane) == texelType.getNumElements();
  Value texel = isCovered ? buildZero(rewriter, loc, texelType) : loadTexel();
  for (Piece *piece : pieces) {
    Value index = getIndex(piece->offset, size);
    Value value = piece->value;
    if (piece->isPartial) {
      auto [kept, placed] = placePart(*piece, getBitsType(lane));
      Value old = bitcast(
          LLVM::ExtractElementOp::create(rewriter, loc, texel, index), kept);
      value = LLVM::OrOp::create(
          rewriter, loc, LLVM::AndOp::create(rewriter, loc, old, kept), placed);
    }
    texel = LLVM::InsertElementOp::create(rewriter, loc, texel,
                                          bitcast(value, lane), index);
  }
  if (type.isTexture())
    dx::StoreTexelOp::create(rewriter, loc, place.handle, place.element, texel);
  else
    dx::StoreTypedBufferOp::create(
        rewriter, loc, place.handle,
        bitcast(place.element, rewriter.getI32Type()), texel);
}

//===- Any resource -------------------------------------------------------===//

void Emitter::load(ArrayRef<Piece *> pieces) {
  if (type.isCBuffer())
    return loadConstants(pieces);
  if (type.isRaw())
    return forEachRun(pieces, [&](ArrayRef<Piece *> run) { loadRaw(run); });
  Value texel = loadTexel();
  for (Piece *piece : pieces)
    piece->value = takePart(
        LLVM::ExtractElementOp::create(
            rewriter, loc, texel, getIndex(piece->offset, getWidth(texel) / 8)),
        *piece);
}

void Emitter::store(ArrayRef<Piece *> pieces) {
  if (type.isRaw())
    return forEachRun(pieces, [&](ArrayRef<Piece *> run) { storeRaw(run); });
  storeTexel(pieces);
}

/// DXIL's atomics order nothing else, so a stronger ordering takes a fence.
Value Emitter::atomic(Operation *op) {
  using enum LLVM::AtomicOrdering;
  auto exchange = dyn_cast<LLVM::AtomicCmpXchgOp>(op);
  auto isOrdered = [&](LLVM::AtomicOrdering side) {
    return llvm::any_of(
        ArrayRef<StringRef>{"ordering", "success_ordering", "failure_ordering"},
        [&](StringRef name) {
          auto ordering = op->getAttrOfType<LLVM::AtomicOrderingAttr>(name);
          return ordering && llvm::is_contained({side, acq_rel, seq_cst},
                                                ordering.getValue());
        });
  };
  if (isOrdered(release))
    LLVM::FenceOp::create(rewriter, loc, release);
  Value where = type.isRaw() ? getAtomicPlace(getIndex(place.address.offset, 1))
                             : place.element;
  auto update = [&](Value value, LLVM::AtomicBinOp kind) -> Value {
    return dx::AtomicUpdateOp::create(rewriter, loc, place.handle, where, value,
                                      kind);
  };
  Value result;
  if (exchange) {
    Value old = dx::AtomicCompareExchangeOp::create(rewriter, loc, place.handle,
                                                    where, exchange.getCmp(),
                                                    exchange.getVal());
    Value isEqual = buildCompare(rewriter, loc, LLVM::ICmpPredicate::eq, old,
                                 exchange.getCmp());
    result = buildWhole(rewriter, loc, exchange.getType(), {old, isEqual});
  } else if (auto rmw = dyn_cast<LLVM::AtomicRMWOp>(op)) {
    result = update(rmw.getVal(), rmw.getBinOp());
  } else if (auto load = dyn_cast<LLVM::LoadOp>(op)) {
    Value zero = buildZero(rewriter, loc, getBitsType(load.getType()));
    result = bitcast(update(zero, LLVM::AtomicBinOp::_or), load.getType());
  } else {
    update(op->getOperand(0), LLVM::AtomicBinOp::xchg);
  }
  if (isOrdered(acquire))
    LLVM::FenceOp::create(rewriter, loc, acquire);
  return result;
}

void dxil::emitGroup(AccessGroup &group, RewriterBase &rewriter) {
  llvm::sort(group.pieces, [](Piece *first, Piece *second) {
    return std::pair(first->getSize(), first->offset) <
           std::pair(second->getSize(), second->offset);
  });
  Emitter emitter(group.anchor->op, group.anchor->place, rewriter);
  if (group.anchor->stored)
    emitter.store(group.pieces);
  else
    emitter.load(group.pieces);
}

Value dxil::emitAtomic(Operation *op, const ResourcePlace &place,
                       RewriterBase &rewriter) {
  return Emitter(op, place, rewriter).atomic(op);
}
