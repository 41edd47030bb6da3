// Constants, and the ops that move scalars or bits without computing.

#include "lib/Prove/Meanings.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

static Term truth(Call &call, bool value) {
  return call.terms.context.bool_val(value);
}

/// The results, each made by `make` from its index and width.
static Scalars fill(Call &call, function_ref<Scalar(size_t, unsigned)> make) {
  Scalars results;
  for (auto [index, type] : llvm::enumerate(call.resultTypes))
    results.push_back(make(index, call.getWidth(type)));
  return results;
}

//===- Constants ----------------------------------------------------------===//

static void collectBits(Attribute value, SmallVector<APInt> &scalars) {
  if (auto integer = dyn_cast<IntegerAttr>(value))
    scalars.push_back(integer.getValue());
  else if (auto real = dyn_cast<FloatAttr>(value))
    scalars.push_back(real.getValue().bitcastToAPInt());
  else if (auto string = dyn_cast<StringAttr>(value))
    for (uint8_t byte : string.getValue().bytes())
      scalars.emplace_back(8, byte);
  else if (auto array = dyn_cast<ArrayAttr>(value))
    for (Attribute part : array)
      collectBits(part, scalars);
  else if (auto elements = dyn_cast<DenseElementsAttr>(value))
    for (Attribute part : elements.getValues<Attribute>())
      collectBits(part, scalars);
}

static void defineConstants(Meanings &m) {
  m.define("llvm.mlir.constant dxil.constant", [](Call &call) {
    SmallVector<APInt> bits;
    collectBits(call.op->getAttr("value"), bits);
    bool isKnown = bits.size() == call.resultTypes.size();
    return fill(call, [&](size_t index, unsigned width) {
      return Scalar{
          isKnown ? makeBits(call.terms.context, bits[index].sextOrTrunc(width))
                  : call.terms.unknown(width),
          truth(call, false)};
    });
  });
  m.define("llvm.mlir.zero", [](Call &call) {
    return fill(call, [&](size_t, unsigned width) {
      return Scalar{call.terms.context.bv_val(0, width), truth(call, false)};
    });
  });

  for (bool isPoison : {false, true})
    m.define(isPoison ? "llvm.mlir.poison"
                      : "llvm.mlir.undef dxil.undef llvm.intr.is.constant",
             [=](Call &call) {
               return fill(call, [&](size_t index, unsigned) {
                 return Scalar{call.any(index), truth(call, isPoison)};
               });
             });
}

//===- Lanes and fields ---------------------------------------------------===//

size_t prove::countScalarsBefore(Type type, ArrayRef<int64_t> position) {
  size_t count = 0;
  for (int64_t index : position) {
    for (int64_t before = 0; before < index; ++before)
      count += getScalarTypes(getPartType(type, before))
                   .value_or(SmallVector<Type>())
                   .size();
    type = getPartType(type, index);
  }
  return count;
}

static Term isIndex(const Scalar &index, size_t lane) {
  Term wide = zeroResize(index.bits, std::max(widthOf(index.bits), 32U));
  return !index.poison && wide == number(wide, static_cast<int64_t>(lane));
}

static void defineMoves(Meanings &m) {
  m.define("llvm.select dxil.select", [](Call &call) {
    const Scalars &conditions = call.operands[0];
    return fill(call, [&](size_t index, unsigned) {
      const Scalar &condition = conditions[conditions.size() == 1 ? 0 : index];
      Scalar result = pick(isSet(condition.bits), call.operands[1][index],
                           call.operands[2][index]);
      return Scalar{result.bits, result.poison || condition.poison};
    });
  });
  m.define("llvm.freeze", [](Call &call) {
    return fill(call, [&](size_t index, unsigned) {
      const Scalar &x = call.operands[0][index];
      return Scalar{ite(x.poison, call.any(index), x.bits), truth(call, false)};
    });
  });
  m.define(
      "llvm.intr.expect llvm.intr.expect.with.probability llvm.intr.annotation "
      "llvm.intr.ptr.annotation llvm.intr.launder.invariant.group "
      "llvm.intr.strip.invariant.group dx.pointer_cast",
      [](Call &call) { return call.operands[0]; });
  m.define("dx.lanes dx.fields", [](Call &call) {
    Scalars results;
    for (const Scalars &operand : call.operands)
      llvm::append_range(results, operand);
    return results;
  });

  m.define("llvm.vector.reverse", [](Call &call) {
    return Scalars(call.operands[0].rbegin(), call.operands[0].rend());
  });
  m.define("llvm.intr.vector.extract", [](Call &call) {
    return fill(call, [&](size_t lane, unsigned) {
      return call.operands[0][call.getInteger("pos") + lane];
    });
  });
  m.define("llvm.intr.vector.insert", [](Call &call) {
    Scalars results = call.operands[0];
    llvm::copy(call.operands[1], results.begin() + call.getInteger("pos"));
    return results;
  });
  m.define("llvm.extractelement dxil.extractelement", [](Call &call) {
    Scalar result{call.operands[0][0].bits, truth(call, true)};
    for (auto [lane, scalar] : llvm::enumerate(call.operands[0]))
      result = pick(isIndex(call.operands[1][0], lane), scalar, result);
    return Scalars{result};
  });
  m.define("llvm.insertelement dxil.insertelement", [](Call &call) {
    const Scalar &index = call.operands[2][0];
    Term isInRange = truth(call, false);
    for (size_t lane = 0; lane < call.resultTypes.size(); ++lane)
      isInRange = isInRange || isIndex(index, lane);
    return fill(call, [&](size_t lane, unsigned) {
      Scalar result = pick(isIndex(index, lane), call.operands[1][0],
                           call.operands[0][lane]);
      return Scalar{result.bits, result.poison || !isInRange};
    });
  });
  m.define("llvm.shufflevector dxil.shufflevector", [](Call &call) {
    auto mask = call.op->getAttrOfType<DenseI32ArrayAttr>("mask");
    size_t count = call.operands[0].size();
    return fill(call, [&](size_t index, unsigned) {
      return mask[index] < 0
                 ? Scalar{call.any(index), truth(call, true)}
                 : call.operands[mask[index] / count][mask[index] % count];
    });
  });
  m.define("llvm.intr.matrix.transpose", [](Call &call) {
    size_t rows = call.getInteger("rows");
    size_t columns = call.getInteger("columns");
    // A matrix is stored column by column.
    return fill(call, [&](size_t index, unsigned) {
      return call.operands[0][index % columns * rows + index / columns];
    });
  });

  m.define("llvm.extractvalue", [](Call &call) {
    auto op = cast<LLVM::ExtractValueOp>(call.op);
    size_t first =
        countScalarsBefore(op.getContainer().getType(), op.getPosition());
    return fill(call, [&](size_t index, unsigned) {
      return call.operands[0][first + index];
    });
  });
  m.define("llvm.insertvalue", [](Call &call) {
    auto op = cast<LLVM::InsertValueOp>(call.op);
    size_t next = countScalarsBefore(op.getType(), op.getPosition());
    Scalars results = call.operands[0];
    for (const Scalar &scalar : call.operands[1])
      results[next++] = scalar;
    return results;
  });
}

//===- Bits in memory -----------------------------------------------------===//

/// What a load of the result would read, `offset` bits into memory that holds
/// `stored`. Counted from the end of a number that is first in memory, the bits
/// of all scalars follow each other.
static Scalars reinterpret(Call &call, const Scalars &stored, unsigned offset) {
  bool isBigEndian = call.layout.get().isBigEndian();
  Term all = stored.front().bits;
  for (const Scalar &next : llvm::drop_begin(stored))
    all = isBigEndian ? concat(all, next.bits) : concat(next.bits, all);
  unsigned step = widthOf(stored.front().bits);
  return fill(call, [&](size_t index, unsigned width) {
    unsigned begin = offset + index * width;
    if (begin + width > widthOf(all))
      return Scalar{call.any(index), truth(call, true)};
    Term poison = truth(call, false);
    for (unsigned part = begin / step; part * step < begin + width; ++part)
      poison = poison || stored[part].poison;
    unsigned low = isBigEndian ? widthOf(all) - begin - width : begin;
    return Scalar{all.extract(low + width - 1, low), poison};
  });
}

/// An integer that is not whole bytes is the low bits of those that it takes.
static unsigned getLeadingPadding(Call &call) {
  unsigned width = call.getWidth(call.op->getResult(0).getType());
  return call.layout.get().isBigEndian() ? llvm::alignTo(width, 8) - width : 0;
}

static void defineReinterpretations(Meanings &m) {
  m.define("llvm.bitcast dxil.bitcast",
           [](Call &call) { return reinterpret(call, call.operands[0], 0); });
  m.define("dx.coerce", [](Call &call) {
    if (call.op->getOperand(0).getType() == call.op->getResult(0).getType())
      return call.operands[0];
    return reinterpret(call, call.operands[0],
                       8 * call.getInteger("offset") + getLeadingPadding(call));
  });
  m.define("dx.repeat_byte", [](Call &call) {
    const Scalar &byte = call.operands[0][0];
    if (isAggregate(call.op->getResult(0).getType()))
      return fill(call, [&](size_t, unsigned width) {
        Term bytes = byte.bits;
        while (widthOf(bytes) < width)
          bytes = concat(byte.bits, bytes);
        return Scalar{zeroResize(bytes, width), byte.poison};
      });
    Scalars bytes(call.layout.storeSize(call.op->getResult(0).getType()), byte);
    return reinterpret(call, bytes, getLeadingPadding(call));
  });
}

void prove::defineShapes(Meanings &meanings) {
  defineConstants(meanings);
  defineMoves(meanings);
  defineReinterpretations(meanings);
}
