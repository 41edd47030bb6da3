// Pointers, and the ops that access memory through them.

#include "dialect/DX/Glue.h"
#include "dialect/DX/HandleType.h"
#include "lib/Analysis/MemoryObject.h"
#include "lib/Prove/Effects/Accesses.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

static Type getOperandType(Call &call, unsigned index) {
  return call.op->getOperand(index).getType();
}

//===- Pointers -----------------------------------------------------------===//

uint64_t prove::getObjectAlignment(Operation *op, Layout &layout) {
  if (auto local = dyn_cast<LLVM::AllocaOp>(op))
    return local.getAlignment().value_or(layout.alignment(local.getElemType()));
  auto global = SymbolTable::lookupNearestSymbolFrom<LLVM::GlobalOp>(
      op, cast<LLVM::AddressOfOp>(op).getGlobalNameAttr());
  if (!global || !getScalarTypes(global.getType()))
    return global ? global.getAlignment().value_or(1) : 1;
  return global.getAlignment().value_or(layout.alignment(global.getType()));
}

static Scalars pointTo(Call &call, const Term &any) {
  Term address = any & number(any, -getObjectAlignment(call.op, call.layout));
  return {{zeroResize(address, call.getWidth(call.resultTypes[0])),
           call.terms.context.bool_val(false)}};
}

/// It wraps, whatever its flags: the bounds of objects have no model.
static Term getElement(Lane &lane) {
  auto op = cast<LLVM::GEPOp>(lane.call.op);
  Layout &layout = lane.call.layout;
  Term address = lane[0];
  size_t next = 1;
  Type type;
  for (auto index : op.getIndices()) {
    auto constant = dyn_cast<IntegerAttr>(index);
    if (isa_and_nonnull<LLVM::LLVMStructType>(type)) {
      address =
          address + number(address, layout.offsetOf(type, constant.getInt()));
      type = getPartType(type, constant.getInt());
      continue;
    }
    uint64_t stride =
        type ? layout.offsetOf(type, 1) : layout.allocSize(op.getElemType());
    type = type ? getPartType(type, 0) : op.getElemType();
    Term count = constant ? number(address, constant.getInt())
                          : signResize(lane[next++], widthOf(address));
    address = address + count * number(address, stride);
  }
  return address;
}

static void definePointers(Meanings &m) {
  m.define(
      "llvm.mlir.addressof",
      [](Call &call) {
        Scene &scene = call.thread->scene;
        StringRef name = cast<LLVM::AddressOfOp>(call.op).getGlobalName();
        Scalars pointer = pointTo(call, scene.call("@" + name, {}));
        scene.globals.push_back(toAddress(pointer.front().bits));
        return pointer;
      },
      Reach::Places);
  m.define(
      "llvm.alloca",
      [](Call &call) {
        return pointTo(call, call.terms.unknown(kOffsetWidth));
      },
      Reach::Places);
  m.defineByLane("llvm.getelementptr", getElement, Reach::Places);
  m.defineByLane(
      "llvm.addrspacecast dx.opaque llvm.intr.threadlocal.address",
      [](Lane &x) { return zeroResize(x[0], x.resultWidth()); }, Reach::Places);
}

//===- Loads and stores ---------------------------------------------------===//

static Place getPlace(Call &call, unsigned pointer, Type type) {
  Operation *op = call.op;
  if (getScalarTypes(type)->empty())
    return {toAddress(call.operands[pointer][0].bits), 1, Order::Plain};
  auto given = op->getAttrOfType<IntegerAttr>("alignment");
  auto ordering = op->getAttrOfType<IntegerAttr>("ordering");
  uint64_t alignment = given ? given.getInt()
                       : isa<dx::HandleType, PointerType>(type)
                           ? 1
                           : call.layout.alignment(type);
  if (!ordering || ordering.getInt() == 0)
    return Place::of(call, call.operands[pointer][0], alignment,
                     isVolatile(op) ? Order::Volatile : Order::Plain);
  // One that is not aligned to its size is refused on import.
  return Place::of(call, call.operands[pointer][0],
                   std::max(alignment, call.layout.storeSize(type)),
                   Order::Atomic);
}

/// For `dx.read` and `dx.write`, whose array is that operand.
static Place getPlaceInArray(Call &call, unsigned array) {
  auto type = cast<LLVM::LLVMPointerType>(getOperandType(call, array));
  call.thread->scene.isPrivate |=
      type.getAddressSpace() != kGroupSharedAddressSpace;
  Place start = Place::of(call, call.operands[array][0], 4);
  const Scalar &offset = call.operands[array + 1][0];
  uint64_t alignment = call.getInteger("align");
  undefinedIf(call, offset.poison || (offset.bits &
                                      number(offset.bits, alignment - 1)) != 0);
  return {toAddress(start.address + offset.bits),
          std::min<uint64_t>(alignment, 4), Order::Plain};
}

static void defineAccesses(Meanings &m) {
  m.defineEffect("llvm.load dxil.load dx.load_handle", [](Call &call) {
    Type type = call.op->getResult(0).getType();
    return load(call, getPlace(call, 0, type), type);
  });
  m.defineEffect("llvm.store dxil.store dx.store_handle", [](Call &call) {
    Type type = getOperandType(call, 0);
    store(call, getPlace(call, 1, type), type, call.operands[0]);
    return Scalars();
  });
  m.defineEffect("dx.read", [](Call &call) {
    return load(call, getPlaceInArray(call, 0), call.resultTypes[0]);
  });
  m.defineEffect("dx.write", [](Call &call) {
    store(call, getPlaceInArray(call, 1), getOperandType(call, 0),
          call.operands[0]);
    return Scalars();
  });

  auto updateBy = [](Call &call, LLVM::AtomicBinOp kind) {
    return update(call, call.operands[0][0], getOperandType(call, 1), kind,
                  call.operands[1]);
  };
  m.defineEffect("llvm.atomicrmw dxil.atomicrmw", [=](Call &call) {
    return updateBy(call,
                    LLVM::AtomicBinOp(call.getInteger(
                        isa<LLVM::AtomicRMWOp>(call.op) ? "bin_op" : "kind")));
  });
  m.defineEffect("dx.interlocked.add", [=](Call &call) {
    return updateBy(call, LLVM::AtomicBinOp::add);
  });
  m.defineEffect("dx.interlocked.or", [=](Call &call) {
    return updateBy(call, LLVM::AtomicBinOp::_or);
  });
  m.defineEffect("llvm.cmpxchg dxil.cmpxchg", [](Call &call) {
    return exchange(call, call.operands[0][0], getOperandType(call, 1),
                    call.operands[1][0], call.operands[2][0]);
  });
}

//===- Lanes at their own addresses ---------------------------------------===//

namespace {
enum class Spread : uint8_t { InRow, Packed, ByPointers };
} // namespace

/// The operands are the value if it stores, the pointers, the mask, and for a
/// load what the other lanes hold.
static Scalars accessMasked(Call &call, Spread spread, bool stores) {
  Scalars lanes = stores ? call.operands[0] : call.operands[2];
  Type type = getPartType(getOperandType(call, stores ? 0 : 2), 0);
  auto given = call.op->getAttrOfType<IntegerAttr>("alignment");
  uint64_t alignment = given ? std::max<int64_t>(given.getInt(), 1)
                             : getOperandAlignment(call.op, stores);
  uint64_t size = call.layout.allocSize(type);
  const Scalars &pointers = call.operands[stores];
  Term offset = number(pointers[0].bits, 0);
  for (auto [index, bit] : llvm::enumerate(call.operands[stores + 1])) {
    undefinedIf(call, bit.poison);
    Term isOn = isSet(bit.bits);
    when(call, isOn, [&] {
      const Scalar &start = pointers[spread == Spread::ByPointers ? index : 0];
      Place place = Place::of(call, start, alignment);
      if (spread != Spread::ByPointers)
        place = Place::of(call, {start.bits + offset, start.poison},
                          llvm::MinAlign(alignment, size));
      if (stores)
        return store(call, place, type, {lanes[index]});
      lanes[index] = pick(isOn, load(call, place, type).front(), lanes[index]);
    });
    Term next = offset + number(offset, size);
    offset = spread == Spread::Packed ? Term(ite(isOn, next, offset)) : next;
  }
  return stores ? Scalars() : lanes;
}

/// The operands are the matrix if it stores, the pointer and the stride.
static Scalars accessMatrix(Call &call, bool stores) {
  Type type = getPartType(
      stores ? getOperandType(call, 0) : call.op->getResult(0).getType(), 0);
  auto column = VectorType::get(call.getInteger("rows"), type);
  const Scalar &stride = call.operands[stores + 1][0];
  Scalar pointer = call.operands[stores][0];
  undefinedIf(call, stride.poison);
  Scalars results;
  for (int64_t index : llvm::seq(call.getInteger("columns"))) {
    Place place = Place::of(call, pointer, call.layout.storeSize(type));
    if (stores)
      store(call, place, column,
            ArrayRef(call.operands[0])
                .slice(index * column.getNumElements(), column.getNumElements())
                .vec());
    else
      llvm::append_range(results, load(call, place, column));
    pointer.bits =
        pointer.bits + signResize(stride.bits, widthOf(pointer.bits)) *
                           number(pointer.bits, call.layout.allocSize(type));
  }
  return results;
}

static void defineSpreadAccesses(Meanings &m) {
  for (auto [loads, stores, spread] :
       {std::tuple("load", "store", Spread::InRow),
        std::tuple("expandload", "compressstore", Spread::Packed),
        std::tuple("gather", "scatter", Spread::ByPointers)})
    for (bool isStore : {false, true})
      m.defineEffect(
          std::string("llvm.intr.masked.") + (isStore ? stores : loads),
          [=](Call &call) { return accessMasked(call, spread, isStore); });
  m.defineEffect("llvm.intr.matrix.column.major.load",
                 [](Call &call) { return accessMatrix(call, false); });
  m.defineEffect("llvm.intr.matrix.column.major.store",
                 [](Call &call) { return accessMatrix(call, true); });
}

void prove::defineMemory(Meanings &meanings) {
  definePointers(meanings);
  defineAccesses(meanings);
  defineSpreadAccesses(meanings);
}
