// Loads, stores, transfers and atomics, as one thread sees them.

#include "lib/Prove/Effects/Accesses.h"
#include "dialect/DX/Glue.h"
#include "lib/Prove/Compare/Machine.h"

#include <set>

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

History::Contents &Machine::getContents(unsigned object) {
  state.memory.resize(std::max<size_t>(state.memory.size(), object + 1));
  if (!state.memory[object])
    state.memory[object] = objects[object].start;
  return state.memory[object];
}

Bytes Machine::readShared(const std::string &memory, const Span &span) {
  if (StringRef name = memory; name.consume_front("@"))
    getGlobal(symbols.lookup(name));
  pointTo(memory);
  return world.history.read(getContents(sharedObjects[memory]), span);
}

/// The numbers that a term of choices between numbers may be.
static bool collectNumbers(const Term &term, DenseSet<unsigned> &seen,
                           std::set<unsigned> &numbers) {
  if (!seen.insert(term.id()).second)
    return true;
  if (std::optional<uint64_t> number = getNumber(term))
    return numbers.insert(*number), true;
  return term.is_ite() && collectNumbers(term.arg(1), seen, numbers) &&
         collectNumbers(term.arg(2), seen, numbers);
}

/// Visits each object that `pointer` may lead into, with when it does. Unless
/// `size` is 0, so many bytes from there on must be inside the object.
void Machine::forEachObject(const Pointer &pointer, const Term &size,
                            function_ref<void(unsigned, const Term &)> visit) {
  DenseSet<unsigned> seen;
  std::set<unsigned> ids;
  if (!collectNumbers(pointer.object, seen, ids))
    for (unsigned id : llvm::seq<unsigned>(objects.size()))
      ids.insert(id);
  Term isAccess = negation(equals(size, number(size, 0)));
  Term isOutside = pointer.poison;
  for (unsigned id : ids) {
    Term isChosen = ids.size() == 1
                        ? negation(never)
                        : equals(pointer.object, getStart(id).object);
    if (id >= objects.size())
      continue;
    usesUnplacedBuffer |= objects[id].isUnplaced;
    Term end = number(size, objects[id].size.value_or(INT32_MAX));
    isOutside = either(
        isOutside,
        both(isChosen,
             simplifyAround(ugt(size, end) || ugt(pointer.offset, end - size),
                            {size, pointer.offset})));
    isOutside =
        either(isOutside, both(isChosen, objects[id].isNull.value_or(never)));
    visit(id, isChosen);
  }
  undefinedIf(both(isAccess, isOutside));
}

/// A variable of a constant buffer lies in whichever buffer its handle has now.
Pointer Machine::resolve(const Pointer &pointer) {
  Pointer resolved = pointer;
  forEachObject(pointer, number(pointer.offset, 0),
                [&](unsigned id, const Term &isChosen) {
                  if (Operation *global = objects[id].handle) {
                    Scalars handle = load(
                        getGlobal(global),
                        LLVM::LLVMPointerType::get(module.getContext()), 1);
                    resolved.object =
                        choose(isChosen, Pointer::from(handle.front()).object,
                               resolved.object);
                  }
                });
  return resolved;
}

/// No alignment beyond a word's matters to the bytes.
Span Machine::getSpan(const Pointer &pointer, unsigned size,
                      uint64_t alignment) {
  auto used = static_cast<unsigned>(
      std::min<uint64_t>({alignment, llvm::bit_floor(size), 4}));
  if (used > 1)
    undefinedIf(
        simplifyAround((pointer.offset & number(pointer.offset, used - 1)) != 0,
                       pointer.offset));
  return {pointer.offset, size, used};
}

/// Front ends claim more of a buffer than they mean, so this is for variables.
void Machine::checkAlignment(const Pointer &pointer, uint64_t alignment) {
  uint64_t id = getNumber(pointer.object).value_or(0);
  if (alignment > 4 && id < objects.size() && objects[id].size)
    undefinedIf(simplifyAround(
        (pointer.offset & number(pointer.offset, alignment - 1)) != 0,
        pointer.offset));
}

void Machine::noteWrite(unsigned object, const Term &isChosen,
                        const Span &span) {
  if (!objects[object].memory.empty())
    written.push_back(
        {objects[object].memory, both(getGuard(state.guard), isChosen), span});
}

//===- Loads and stores ---------------------------------------------------===//

Bytes Machine::encode(Type type, const Scalar &scalar) {
  if (!isPointerLike(type)) {
    Term bits = zeroResize(scalar.bits, llvm::alignTo(getWidth(type), 8));
    return toBytes(isLiteral(scalar.bits) ? Term(bits.simplify()) : bits,
                   scalar.poison);
  }
  Pointer pointer = Pointer::from(scalar);
  Bytes bytes = toBytes(pointer.offset, pointer.poison);
  Byte zero = toBytes(world.context.bv_val(0, 8), pointer.poison).front();
  bytes.resize(layout.storeSize(type), zero);
  for (Byte &byte : bytes)
    byte.object = pointer.object;
  return bytes;
}

Scalar Machine::decode(Type type, const Bytes &bytes) {
  Term poison = never;
  bool hasPointer = false;
  for (const Byte &byte : bytes) {
    poison = either(poison, byte.poison);
    hasPointer |= getNumber(byte.object) != 0U;
  }
  if (isPointerLike(type) && hasPointer)
    return Pointer{bytes.front().object,
                   joinBytes(ArrayRef(bytes).take_front(kOffsetWidth / 8)),
                   poison}
        .toScalar();
  Term bits = joinBytes(bytes);
  if (isPointerLike(type))
    return findObject(bits, poison).toScalar();
  if (hasPointer)
    fail("it reads a pointer's bytes as a number");
  return {simplifyAround(zeroResize(bits, getWidth(type)), bits), poison};
}

SmallVector<Leaf> Machine::getLeaves(Type type) {
  auto vector = dyn_cast<VectorType>(type);
  if (vector && layout.bitSize(vector.getElementType()) % 8 != 0)
    fail("a vector of bits in memory has no model here");
  flatten(type);
  return failure.empty() ? layout.leaves(type) : SmallVector<Leaf>();
}

Scalars Machine::load(const Pointer &pointer, Type type, uint64_t alignment) {
  Pointer start = resolve(pointer);
  checkAlignment(start, alignment);
  Scalars scalars;
  for (auto [offset, scalar] : getLeaves(type)) {
    Pointer place = start.advance(offset);
    Span span = getSpan(place, layout.storeSize(scalar),
                        llvm::MinAlign(alignment, offset));
    Bytes bytes;
    forEachObject(place, number(place.offset, span.size),
                  [&](unsigned id, const Term &isChosen) {
                    Bytes own = world.history.read(getContents(id), span);
                    bytes =
                        bytes.empty() ? own : chooseBytes(isChosen, own, bytes);
                  });
    scalars.push_back(bytes.empty() ? makeUndefined(scalar)
                                    : decode(scalar, bytes));
  }
  return scalars;
}

void Machine::store(const Pointer &pointer, Type type, const Scalars &value,
                    uint64_t alignment) {
  checkAlignment(pointer, alignment);
  for (auto [leaf, scalar] : llvm::zip(getLeaves(type), value)) {
    Pointer place = pointer.advance(leaf.offset);
    Bytes bytes = encode(leaf.type, scalar);
    Span span =
        getSpan(place, bytes.size(), llvm::MinAlign(alignment, leaf.offset));
    forEachObject(place, number(place.offset, span.size),
                  [&](unsigned id, const Term &isChosen) {
                    Contents &contents = getContents(id);
                    contents = world.history.merge(
                        isChosen, world.history.write(contents, span, bytes),
                        contents);
                    noteWrite(id, isChosen, span);
                  });
  }
}

//===- Transfers ----------------------------------------------------------===//

History::Reader Machine::readFrom(const Pointer &pointer, const Term &length) {
  std::vector<std::pair<Term, Contents>> origins;
  forEachObject(resolve(pointer), length,
                [&](unsigned id, const Term &isChosen) {
                  origins.emplace_back(isChosen, getContents(id));
                });
  return [this, origins, start = pointer.offset](const Span &span) {
    Span place{addOffsets(start, span.offset), span.size, 1};
    Bytes bytes;
    for (const auto &[isChosen, contents] : origins) {
      Bytes own = world.history.read(contents, place);
      bytes = bytes.empty() ? own : chooseBytes(isChosen, own, bytes);
    }
    return bytes.empty() ? world.history.read(objects[0].start, place) : bytes;
  };
}

void Machine::transfer(const Pointer &to, const Term &length,
                       const History::Reader &source) {
  forEachObject(to, length, [&](unsigned id, const Term &isChosen) {
    Contents &contents = getContents(id);
    contents = world.history.merge(
        isChosen, world.history.transfer(contents, to.offset, length, source),
        contents);
    if (objects[id].memory.empty())
      return;
    // Any byte of it may be the one that differs.
    Term position = world.terms.unknown(kOffsetWidth);
    noteWrite(id, both(isChosen, ult(position, length)),
              {addOffsets(to.offset, position), 1, 1});
  });
}

void Machine::transfer(Operation *op) {
  auto constant = op->getAttrOfType<IntegerAttr>("len");
  Term count = constant ? makeBits(world.context, constant.getValue())
                        : getDefined(op->getOperand(2));
  Term length = simplifyAround(zeroResize(count, kOffsetWidth), count);
  undefinedIf(
      simplifyAround(zeroResize(length, widthOf(count)) != count, count));
  Pointer to = getPointer(op->getOperand(0));
  Value source = op->getOperand(1);
  if (isa<LLVM::MemcpyOp, LLVM::MemcpyInlineOp>(op)) {
    Pointer from = getPointer(source);
    Term apart = to.offset - from.offset;
    undefinedIf(both(equals(to.object, from.object),
                     simplifyAround(apart != 0 && (ult(apart, length) ||
                                                   ult(-apart, length)),
                                    {to.offset, from.offset, length})));
  }
  if (isPointerLike(source.getType()))
    return transfer(to, length, readFrom(getPointer(source), length));
  transfer(to, length,
           [byte = encode(source.getType(), getScalar(source)).front()](
               const Span &span) { return Bytes(span.size, byte); });
}

Scalars Machine::pass(FunctionOpInterface function, unsigned index,
                      const Scalars &argument) {
  auto type = function.getArgAttrOfType<TypeAttr>(
      index, LLVM::LLVMDialect::getByValAttrName());
  if (!type)
    return argument;
  uint64_t size = getSize(type.getValue());
  Pointer copy = getStart(addObject({objects[0].start, size}));
  Term length = number(copy.offset, size);
  transfer(copy, length, readFrom(Pointer::from(argument.front()), length));
  return {copy.toScalar()};
}

//===- Atomics ------------------------------------------------------------===//

Scalar Machine::update(const Pointer &pointer, Value operand,
                       LLVM::AtomicBinOp kind) {
  Type type = operand.getType();
  Scalars old = load(pointer, type, getSize(type));
  if (!type.isInteger() || old.empty()) {
    fail("an atomic operation on a float or a pointer has no model here");
    return getScalar(operand);
  }
  const Scalar &a = old.front();
  const Scalar &b = getScalar(operand);
  Term result =
      simplifyAround(updateInteger(kind, a.bits, b.bits), {a.bits, b.bits});
  store(
      pointer, type,
      {{result, kind == LLVM::AtomicBinOp::xchg ? b.poison
                                                : either(a.poison, b.poison)}},
      getSize(type));
  return a;
}

/// The old value, and whether it was replaced.
Scalars Machine::exchange(const Pointer &pointer, Value expected, Value value) {
  Type type = value.getType();
  Scalars old =
      type.isInteger() ? load(pointer, type, getSize(type)) : Scalars();
  if (old.empty())
    return {};
  undefinedIf(old.front().poison);
  Term isEqual = equals(old.front().bits, getDefined(expected));
  store(pointer, type,
        {chooseScalar(type, isEqual, getScalar(value), old.front())},
        getSize(type));
  return {old.front(), give(choose(isEqual, world.context.bv_val(1, 1),
                                   world.context.bv_val(0, 1)))};
}

bool Machine::executeAccess(Operation *op) {
  auto getAlignment = [&] {
    auto given = op->getAttrOfType<IntegerAttr>("alignment");
    return given ? given.getInt() : isa<LoadOp, StoreOp>(op) ? 4 : 1;
  };
  auto operand = [&](unsigned index) { return op->getOperand(index); };
  if (isa<LLVM::LoadOp, LoadOp, dx::LoadHandleOp>(op)) {
    setResults(op, load(getPointer(operand(0)), op->getResult(0).getType(),
                        getAlignment()));
  } else if (isa<LLVM::StoreOp, StoreOp, dx::StoreHandleOp>(op)) {
    store(getPointer(operand(1)), operand(0).getType(), get(operand(0)),
          getAlignment());
  } else if (isa<LLVM::MemsetOp, LLVM::MemsetInlineOp, LLVM::MemcpyOp,
                 LLVM::MemcpyInlineOp, LLVM::MemmoveOp>(op)) {
    transfer(op);
  } else if (auto atomic = dyn_cast<LLVM::AtomicRMWOp>(op)) {
    setResults(op,
               update(getPointer(operand(0)), operand(1), atomic.getBinOp()));
  } else if (auto atomic = dyn_cast<AtomicRMWOp>(op)) {
    setResults(op,
               update(getPointer(operand(0)), operand(1), atomic.getKind()));
  } else if (isa<LLVM::AtomicCmpXchgOp, CmpXchgOp>(op)) {
    setResults(op, exchange(getPointer(operand(0)), operand(1), operand(2)));
  } else if (isa<LLVM::LifetimeStartOp, LLVM::LifetimeEndOp>(op)) {
    if (uint64_t id = getNumber(getPointer(operand(0)).object).value_or(0))
      getContents(id) = world.makeUndefinedMemory(options.isFirst);
  } else {
    return false;
  }
  return true;
}
