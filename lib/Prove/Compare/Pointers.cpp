// Objects, and the ops that make and compare pointers into them.

#include "dialect/DX/Glue.h"
#include "dialect/DX/Resources.h"
#include "dialect/DXIL/Operations.h"
#include "dialect/DXIL/Target.h"
#include "lib/Analysis/Constants.h"
#include "lib/Prove/Compare/Machine.h"
#include "lib/Translate/Import/ShaderMetadata.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

Pointer Pointer::from(const Scalar &scalar) {
  const Term &bits = scalar.bits;
  if (kindOf(bits) == Z3_OP_CONCAT && bits.num_args() == 2 &&
      widthOf(bits.arg(1)) == kOffsetWidth)
    return {bits.arg(0), bits.arg(1), scalar.poison};
  return {bits.extract(widthOf(bits) - 1, kOffsetWidth).simplify(),
          bits.extract(kOffsetWidth - 1, 0).simplify(), scalar.poison};
}

//===- Objects ------------------------------------------------------------===//

unsigned Machine::addObject(Object object) {
  if (objects.size() + 1 == 1 << kObjectWidth) {
    fail("it has too many objects");
    return 0;
  }
  objects.push_back(std::move(object));
  return objects.size() - 1;
}

Pointer Machine::getStart(unsigned object) {
  return {world.context.bv_val(object, kObjectWidth),
          world.context.bv_val(0, kOffsetWidth), never};
}

Scalar Machine::pointTo(const std::string &memory) {
  auto [entry, isNew] = sharedObjects.try_emplace(memory);
  if (isNew)
    entry->second =
        addObject({world.getMemory(memory).start, std::nullopt, memory});
  return getStart(entry->second).toScalar();
}

Scalar Machine::pointInto(const std::string &memory, const Term &address) {
  // There is room on both sides, and the offset is aligned as the address is.
  Term low = simplifyAround(zeroResize(zeroResize(address, 16), kOffsetWidth),
                            address);
  Pointer pointer =
      Pointer::from(pointTo(memory)).advance(low).advance(1 << 30);
  Object &object = objects[sharedObjects[memory]];
  object.address = address - pointer.offset;
  object.isNull = equals(address, number(address, 0));
  world.getMemory(memory).origin = pointer.offset;
  return pointer.toScalar();
}

static uint64_t getSizeIn(Type type, Layout &layout) {
  return isa<DXILDialect>(type.getDialect()) ? getAllocSize(type)
                                             : layout.allocSize(type);
}

uint64_t Machine::getSize(Type type) { return getSizeIn(type, layout); }

static Type getContentType(Operation *global) {
  if (auto selected = dyn_cast<GlobalOp>(global))
    return selected.getType().getPointee();
  return cast<LLVM::GlobalOp>(global).getType();
}

static bool isGroupShared(Operation *global) {
  if (auto selected = dyn_cast_or_null<GlobalOp>(global))
    return selected.isGroupShared();
  auto plain = dyn_cast_or_null<LLVM::GlobalOp>(global);
  return plain && plain.getAddrSpace() == kGroupSharedAddressSpace;
}

static void writeValue(Attribute value, Type type, uint64_t offset,
                       Initializer &into) {
  if (auto elements = dyn_cast<DenseElementsAttr>(value)) {
    Type scalar = elements.getElementType();
    for (auto [index, element] :
         llvm::enumerate(elements.getValues<Attribute>()))
      writeValue(element, scalar, offset + index * getAllocSize(scalar), into);
  } else if (auto parts = dyn_cast<ArrayAttr>(value)) {
    auto record = dyn_cast<StructType>(type);
    for (auto [index, part] : llvm::enumerate(parts)) {
      Type own = getMemberType(type, index);
      writeValue(part, own,
                 offset + (record ? getFieldOffset(record, index)
                                  : index * getAllocSize(own)),
                 into);
    }
  } else if (isa<IntegerAttr, FloatAttr>(value)) {
    into.write(offset, getBits(value, type.getIntOrFloatBitWidth())
                           .zext(8 * getAllocSize(type)));
  }
}

static std::optional<Initializer> findInitializer(Operation *global,
                                                  Layout &layout) {
  auto selected = dyn_cast<GlobalOp>(global);
  if (!selected)
    return getInitializer(cast<LLVM::GlobalOp>(global), layout);
  Type type = getContentType(global);
  Initializer initializer{std::string(getAllocSize(type), 0)};
  if (Attribute value = selected.getValueAttr()) {
    initializer.isDefined = true;
    writeValue(value, type, 0, initializer);
  }
  return initializer;
}

Machine::Object Machine::describeGlobal(Operation *global) {
  constexpr uint64_t kLargestTable = 1 << 16;
  StringRef name = SymbolTable::getSymbolName(global);
  uint64_t size = getSize(getContentType(global));
  Object object{nullptr, size};
  std::optional<Initializer> initializer =
      size <= kLargestTable ? findInitializer(global, layout) : std::nullopt;
  bool isKnown = initializer.has_value();
  if (isGroupShared(global)) {
    // Its bytes are the same in both programs if it is still one array of about
    // its size. Thread 0 writes a shader's initial value, so the other threads
    // find what the first program says.
    Operation *twin = SymbolTable::lookupSymbolIn(options.other, name);
    Layout otherLayout(options.other);
    if (isGroupShared(twin) &&
        llvm::alignTo(size, 4) ==
            llvm::alignTo(getSizeIn(getContentType(twin), otherLayout), 4)) {
      object.memory = ("@" + name).str();
      bool isShader = hasTarget(module) && !getTarget(module).isLibrary();
      if (!options.isFirst && isShader && !(isKnown && initializer->isDefined))
        initializer = findInitializer(twin, otherLayout);
    } else if (options.isFirst || twin) {
      caveat = ("the groupshared '" + name + "' has another layout").str();
    }
  } else if (!isKnown) {
    fail("the initial value of '" + name + "' is not known, or too large");
  }
  if (!initializer || !initializer->isDefined) {
    object.start = object.memory.empty()
                       ? world.makeUndefinedMemory(options.isFirst)
                       : world.getMemory(object.memory).start;
    return object;
  }
  if (!initializer->relocations.empty())
    fail("the initial value of '" + name + "' holds an address");
  object.start = world.history.start([table = initializer->bytes,
                                      this](const Span &span) {
    world.spend(isLiteral(span.offset) ? 1 : 4 * table.size() / span.alignment);
    return readTable(table, span);
  });
  return object;
}

Pointer Machine::getGlobal(Operation *global) {
  if (!isa<GlobalOp, LLVM::GlobalOp>(global)) {
    fail("the address of a function or a resource has no model here");
    return getStart(0);
  }
  auto handle = global->getAttrOfType<FlatSymbolRefAttr>(kCbufferAttrName);
  auto offset = global->getAttrOfType<IntegerAttr>(kCbufferOffsetAttrName);
  if (!globals.contains(global)) {
    Object object = handle && offset
                        ? Object{.start = objects[0].start,
                                 .handle = symbols.lookup(handle.getAttr())}
                        : describeGlobal(global);
    globals[global] = addObject(object);
    if (!object.memory.empty())
      sharedObjects[object.memory] = globals[global];
  }
  return getStart(globals[global])
      .advance(handle && offset ? offset.getInt() : 0);
}

//===- Elements -----------------------------------------------------------===//

/// An offset that outgrows 32 bits is poison, unless pointers wrap there.
Pointer Machine::step(Pointer pointer, const Scalar &index, uint64_t stride,
                      bool mayWrap) {
  Term bytes =
      signResize(index.bits, kOffsetWidth) * number(pointer.offset, stride);
  pointer.poison = either(pointer.poison, index.poison);
  if (!mayWrap && stride > 0) {
    Term wide = signResize(index.bits, std::max(widthOf(index.bits), 64U));
    Term most = number(wide, INT32_MAX / stride);
    pointer.poison =
        either(pointer.poison,
               simplifyAround(wide > most || wide < -most - 1, index.bits));
  }
  return pointer.advance(simplifyAround(bytes, index.bits));
}

Scalars Machine::getElements(LLVM::GEPOp op) {
  if (isa<VectorType>(op.getType()))
    return {};
  bool mayWrap =
      layout.bitSize(op.getType()) == kOffsetWidth &&
      !bitEnumContainsAll(op.getNoWrapFlags(), LLVM::GEPNoWrapFlags::nusw);
  Pointer pointer = getPointer(op.getBase());
  Type type;
  for (auto index : op.getIndices()) {
    auto constant = dyn_cast<IntegerAttr>(index);
    if (isa_and_nonnull<LLVM::LLVMStructType>(type)) {
      pointer = pointer.advance(layout.offsetOf(type, constant.getInt()));
      type = getPartType(type, constant.getInt());
      continue;
    }
    uint64_t stride =
        type ? layout.offsetOf(type, 1) : getSize(op.getElemType());
    type = type ? getPartType(type, 0) : op.getElemType();
    pointer = step(
        pointer,
        constant ? Scalar{makeBits(world.context, constant.getValue()), never}
                 : getScalar(cast<Value>(index)),
        stride, mayWrap);
  }
  return {pointer.toScalar()};
}

Pointer Machine::getElement(GetElementPtrOp op) {
  Pointer pointer = getPointer(op.getBase());
  Type type;
  for (Value index : op.getIndices()) {
    if (auto record = dyn_cast_if_present<StructType>(type)) {
      uint64_t field = getNumber(getScalar(index).bits).value_or(0);
      pointer = pointer.advance(getFieldOffset(record, field));
      type = getMemberType(type, field);
      continue;
    }
    type = type ? getMemberType(type, 0)
                : getPointeeOrSelf(op.getBase().getType());
    pointer =
        step(pointer, getScalar(index), getAllocSize(type), !op.getInbounds());
  }
  return pointer;
}

//===- Addresses ----------------------------------------------------------===//

/// Where the first program's objects lie is its own choice.
Term Machine::getAddress(const Pointer &pointer) {
  constexpr uint64_t kSpacing = 1 << 12;
  Term base = number(pointer.offset, 0);
  forEachObject(pointer, base, [&](unsigned id, const Term &isChosen) {
    Object &object = objects[id];
    if (!object.address && id != 0) {
      Term place = number(base, nextAddress);
      nextAddress += llvm::alignTo(object.size.value_or(1 << 24) + 1, kSpacing);
      object.address = options.isFirst
                           ? world.prefer(place, world.makeChoice(kOffsetWidth))
                           : place;
    }
    if (id != 0)
      base = choose(isChosen, *object.address, base);
  });
  return addOffsets(base, pointer.offset);
}

Pointer Machine::findObject(const Term &address, const Term &poison) {
  Term low = zeroResize(address, kOffsetWidth);
  Pointer found{getStart(0).object, low,
                either(poison, simplifyAround(
                                   zeroResize(low, widthOf(address)) != address,
                                   address))};
  for (auto [id, object] : llvm::enumerate(objects)) {
    if (!object.address || !object.size)
      continue;
    Term offset = low - *object.address;
    Term isInside = ule(offset, number(low, *object.size));
    found.object = choose(isInside, getStart(id).object, found.object);
    found.offset = choose(isInside, offset, found.offset);
  }
  return found;
}

Scalar Machine::comparePointers(LLVM::ICmpOp op, const Scalar &a,
                                const Scalar &b) {
  Pointer first = Pointer::from(a);
  Pointer second = Pointer::from(b);
  auto compare = [&](const Term &x, const Term &y) {
    return simplifyAround(fromBool(compareIntegers(op.getPredicate(), x, y)),
                          {x, y});
  };
  // Offsets may be negative, as of a pointer that has run down past the start.
  Term middle = number(first.offset, 1 << 30);
  Term result = compare(addOffsets(first.offset, middle),
                        addOffsets(second.offset, middle));
  if (Term isSame = equals(first.object, second.object); !isSame.is_true())
    result =
        choose(isSame, result, compare(getAddress(first), getAddress(second)));
  return {result, either(a.poison, b.poison)};
}

bool Machine::executePointerOp(Operation *op) {
  auto give = [&](const Pointer &pointer) {
    setResults(op, pointer.toScalar());
    return true;
  };
  if (op->getNumResults() != 1)
    return false;
  Type type = op->getResult(0).getType();
  if (auto address = dyn_cast<LLVM::AddressOfOp>(op))
    return give(getGlobal(symbols.lookup(address.getGlobalName())));
  if (auto address = dyn_cast<AddressOfOp>(op))
    return give(getGlobal(symbols.lookup(address.getGlobal())));
  if (auto element = dyn_cast<GetElementPtrOp>(op))
    return give(getElement(element));
  if (auto elements = dyn_cast<LLVM::GEPOp>(op)) {
    setResults(op, getElements(elements));
    return true;
  }
  if (isa<LLVM::AllocaOp, AllocaOp>(op)) {
    auto plain = dyn_cast<LLVM::AllocaOp>(op);
    std::optional<uint64_t> count =
        plain ? getNumber(getScalar(plain.getArraySize()).bits) : 1;
    if (!count)
      return false;
    return give(getStart(
        addObject({world.makeUndefinedMemory(options.isFirst),
                   *count * getSize(plain ? plain.getElemType()
                                          : getPointeeOrSelf(type))})));
  }
  if (isa<LLVM::ICmpOp>(op) && isPointerLike(op->getOperand(0).getType())) {
    setResults(op, comparePointers(cast<LLVM::ICmpOp>(op),
                                   getScalar(op->getOperand(0)),
                                   getScalar(op->getOperand(1))));
    return true;
  }
  if (isa<LLVM::PtrToIntOp>(op) && type.isInteger()) {
    Pointer pointer = getPointer(op->getOperand(0));
    Term address = getAddress(pointer);
    setResults(
        op, Scalar{simplifyAround(zeroResize(address, getWidth(type)), address),
                   pointer.poison});
    return true;
  }
  if (!isPointerLike(type) || op->getNumOperands() == 0)
    return false;
  if (isa<LLVM::IntToPtrOp>(op) &&
      !isLiteral(getScalar(op->getOperand(0)).bits) &&
      (llvm::none_of(
           objects,
           [](const Object &object) { return object.address.has_value(); }) ||
       llvm::any_of(objects, [](const Object &object) {
         return object.address && !object.size;
       })))
    fail(
        "it makes a pointer of a number that need not be a variable's address");
  if (isa<LLVM::IntToPtrOp>(op))
    return give(findObject(getScalar(op->getOperand(0)).bits,
                           getScalar(op->getOperand(0)).poison));
  if (isa<LLVM::SelectOp, SelectOp>(op)) {
    const Scalar &condition = getScalar(op->getOperand(0));
    Scalar chosen = chooseScalar(
        type, equals(condition.bits, number(condition.bits, 1)),
        getScalar(op->getOperand(1)), getScalar(op->getOperand(2)));
    setResults(op,
               Scalar{chosen.bits, either(chosen.poison, condition.poison)});
    return true;
  }
  if (isa<LLVM::BitcastOp, LLVM::AddrSpaceCastOp, BitcastOp, AddrSpaceCastOp,
          dx::PointerCastOp, dx::OpaqueOp, dx::CastHandleOp,
          dx::GetBasePointerOp, AnnotateHandleOp, DescribeHandleOp>(op))
    return give(getPointer(op->getOperand(0)));
  return false;
}
