#include "lib/Prove/Effects/Accesses.h"

#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

Term prove::toAddress(const Term &bits) {
  Term address = zeroResize(bits, kOffsetWidth).simplify();
  if (kindOf(address) != Z3_OP_BADD || !isLiteral(address.arg(0)))
    return address;
  Term rest = address.arg(1);
  for (unsigned index : llvm::seq(2U, address.num_args()))
    rest = rest + address.arg(index);
  return addOffsets(rest.simplify(), Term(address.arg(0)));
}

Place Place::of(Call &call, const Scalar &pointer, uint64_t alignment,
                Order order) {
  Term address = toAddress(pointer.bits);
  undefinedIf(call, pointer.poison);
  if (alignment > 1)
    undefinedIf(call, (address & number(address, alignment - 1)) != 0);
  // All objects lie in the first 4 GiB.
  if (call.thread->effects.isOld && widthOf(pointer.bits) > kOffsetWidth)
    undefinedIf(call,
                zeroResize(address, widthOf(pointer.bits)) != pointer.bits);
  return {address, alignment, order};
}

void prove::touch(Call &call, const Place &place, const Term &size, bool writes,
                  unsigned most) {
  Thread &thread = *call.thread;
  if (thread.effects.isOld)
    undefinedIf(call, ult(place.address + size, size));
  thread.effects.accesses.push_back({thread.index,
                                     thread.effects.phases[thread.index],
                                     thread.guard,
                                     {place.address, size, most},
                                     writes,
                                     place.order});
}

//===- Values as bytes ----------------------------------------------------===//

namespace {
/// Scalars whose bits follow each other in memory, from a whole byte on.
struct Cell {
  uint64_t offset;
  unsigned width;
  unsigned count;

  unsigned countBytes() const { return llvm::divideCeil(width * count, 8); }
};
} // namespace

static void collectCells(Call &call, Type type, uint64_t offset,
                         SmallVector<Cell> &cells) {
  std::optional<uint64_t> count = getNumParts(type);
  if (isa<VectorType>(type) && call.getWidth(getPartType(type, 0)) % 8 != 0)
    cells.push_back({offset, call.getWidth(getPartType(type, 0)),
                     static_cast<unsigned>(*count)});
  else if (count)
    for (uint64_t part : llvm::seq(*count))
      collectCells(call, getPartType(type, part),
                   offset + call.layout.offsetOf(type, part), cells);
  else if (!getScalarTypes(type)->empty())
    cells.push_back({offset, call.getWidth(type), 1});
}

static SmallVector<Cell> getCells(Call &call, Type type) {
  SmallVector<Cell> cells;
  collectCells(call, type, 0, cells);
  return cells;
}

static Term measure(Call &call, Type type) {
  SmallVector<Cell> cells = getCells(call, type);
  return call.thread->scene.word(
      cells.empty() ? 0 : cells.back().offset + cells.back().countBytes());
}

static Span getSpan(const Place &place, const Cell &cell) {
  Place own = place.advance(cell.offset);
  return {own.address, cell.countBytes(),
          static_cast<unsigned>(std::min<uint64_t>(own.alignment, 16))};
}

static Scalars read(Call &call, History::Contents memory, const Place &place,
                    Type type) {
  Scalars scalars;
  for (const Cell &cell : getCells(call, type)) {
    Bytes bytes = call.thread->scene.history.read(memory, getSpan(place, cell));
    Term poison = bytes.front().poison;
    for (const Byte &byte : bytes)
      poison = either(poison, byte.poison);
    Term bits = joinBytes(bytes);
    for (unsigned index : llvm::seq(cell.count))
      scalars.push_back({cell.width == widthOf(bits)
                             ? bits
                             : Term(bits.extract((index + 1) * cell.width - 1,
                                                 index * cell.width)),
                         poison});
  }
  return scalars;
}

//===- Loads and stores ---------------------------------------------------===//

/// Whether what a new op loads of the contested bytes is what the old op finds.
/// Otherwise, another thread may change them before the step that counts.
static bool isDecisive(const Thread &thread, const Place &place) {
  return !thread.scene.writesContested && place.order != Order::Plain &&
         thread.effects.accesses.empty();
}

Scalars prove::load(Call &call, const Place &place, Type type) {
  Thread &thread = *call.thread;
  Scalars scalars = read(call, thread.effects.memory, place, type);
  Extent extent{place.address, measure(call, type)};
  if (thread.scene.contested && !thread.effects.isOld &&
      !isDecisive(thread, place)) {
    Term isStale = extent.overlaps(*thread.scene.contested).simplify();
    for (Scalar &scalar : scalars)
      scalar.bits = choose(isStale, call.terms.unknown(widthOf(scalar.bits)),
                           scalar.bits);
  }
  touch(call, place, extent.size, /*writes=*/false);
  return scalars;
}

void prove::store(Call &call, const Place &place, Type type,
                  const Scalars &value) {
  Thread &thread = *call.thread;
  History &history = thread.scene.history;
  touch(call, place, measure(call, type), /*writes=*/true);
  History::Contents memory = thread.effects.memory;
  const Scalar *next = value.data();
  for (const Cell &cell : getCells(call, type)) {
    Scalar all = *next++;
    for (unsigned lane = 1; lane < cell.count; ++lane, ++next)
      all = {concat(next->bits, all.bits), either(all.poison, next->poison)};
    memory = history.write(
        memory, getSpan(place, cell),
        toBytes(zeroResize(all.bits, 8 * cell.countBytes()), all.poison));
  }
  thread.effects.memory =
      history.merge(thread.guard, memory, thread.effects.memory);
}

//===- Atomics ------------------------------------------------------------===//

Term prove::updateInteger(LLVM::AtomicBinOp kind, const Term &old,
                          const Term &operand) {
  using enum LLVM::AtomicBinOp;
  switch (kind) {
  case add:
    return old + operand;
  case sub:
    return old - operand;
  case _and:
    return old & operand;
  case nand:
    return ~(old & operand);
  case _or:
    return old | operand;
  case _xor:
    return old ^ operand;
  case max:
  case min:
  case umax:
  case umin:
    return pickInteger(old, operand, /*larger=*/kind == max || kind == umax,
                       /*isSigned=*/kind == max || kind == min);
  case uinc_wrap:
    return ite(uge(old, operand), number(old, 0), old + 1);
  case udec_wrap:
    return ite(old == 0 || ugt(old, operand), operand, old - 1);
  case usub_cond:
  case usub_sat:
    return ite(uge(old, operand), old - operand,
               kind == usub_cond ? old : number(old, 0));
  default:
    return operand;
  }
}

LLVM::AtomicBinOp prove::getUpdateOf(AtomicKind kind) {
  using enum LLVM::AtomicBinOp;
  // By DXIL's numbers.
  constexpr LLVM::AtomicBinOp kKinds[] = {add, _and, _or,  _xor, min,
                                          max, umin, umax, xchg};
  return kKinds[llvm::to_underlying(kind)];
}

/// The op that an update of floats applies, if it is one.
static StringRef getFloatOp(LLVM::AtomicBinOp kind) {
  using enum LLVM::AtomicBinOp;
  for (auto [own, name] : {std::pair(fadd, "llvm.fadd"),
                           {fsub, "llvm.fsub"},
                           {fmax, "llvm.intr.maxnum"},
                           {fmin, "llvm.intr.minnum"},
                           {fmaximum, "llvm.intr.maximum"},
                           {fminimum, "llvm.intr.minimum"}})
    if (own == kind)
      return name;
  return "";
}

Scalar prove::combine(Call &call, LLVM::AtomicBinOp kind, Type type,
                      const Scalar &old, const Scalar &operand,
                      const Scalar *witness) {
  if (kind == LLVM::AtomicBinOp::xchg)
    return operand;
  const Meaning *meaning = Meanings::find(getFloatOp(kind));
  if (!meaning)
    return {updateInteger(kind, old.bits, operand.bits),
            either(old.poison, operand.poison)};
  Scalars wanted = witness ? Scalars{*witness} : Scalars();
  Call plain{call.terms,
             call.layout,
             call.op,
             {{old}, {operand}},
             {type},
             witness ? &wanted : nullptr,
             /*ignoresFlags=*/true,
             call.undefined};
  return meaning->apply(plain).front();
}

static Place getAtomicPlace(Call &call, const Scalar &pointer, Type type) {
  uint64_t alignment = llvm::bit_ceil(*getNumber(measure(call, type)));
  if (auto given = call.op->getAttrOfType<IntegerAttr>("alignment"))
    alignment = std::max<uint64_t>(alignment, given.getInt());
  Place place = Place::of(call, pointer, alignment, Order::Atomic);
  touch(call, place, measure(call, type), /*writes=*/false);
  return place;
}

Scalars prove::update(Call &call, const Scalar &pointer, Type type,
                      LLVM::AtomicBinOp kind, const Scalars &operand) {
  Thread &thread = *call.thread;
  Place place = getAtomicPlace(call, pointer, type);
  Scalars old = read(call, thread.effects.memory, place, type);
  Scalars wanted;
  if (thread.witness &&
      llvm::is_contained({LLVM::AtomicBinOp::fmax, LLVM::AtomicBinOp::fmin},
                         kind))
    wanted = read(call, thread.witness->memory, place, type);
  Scalars results;
  for (size_t lane : llvm::seq(old.size()))
    results.push_back(combine(call, kind, getElementTypeOrSelf(type), old[lane],
                              operand[lane],
                              wanted.empty() ? nullptr : &wanted[lane]));
  store(call, place, type, results);
  return old;
}

Scalars prove::exchange(Call &call, const Scalar &pointer, Type type,
                        const Scalar &expected, const Scalar &value) {
  Place place = getAtomicPlace(call, pointer, type);
  Scalar old = read(call, call.thread->effects.memory, place, type).front();
  Term isEqual = old.bits == expected.bits;
  Term poison = either(old.poison, expected.poison);
  when(call, either(isEqual, poison), [&] {
    store(call, place, type, {{value.bits, either(value.poison, poison)}});
  });
  return {old, {fromBool(isEqual), poison}};
}
