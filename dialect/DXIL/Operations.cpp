#include "dialect/DXIL/Operations.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::dxil;

constexpr unsigned kMinPrecisionValuesInRow = 4;

static unsigned getValuesInRow(Type type) {
  constexpr unsigned kRowBits = 128;
  return kRowBits / type.getIntOrFloatBitWidth();
}

/// A row is spelled as the type of one of its values.
static ParseResult parseRowTypes(OpAsmParser &parser,
                                 SmallVectorImpl<Type> &types) {
  Type type;
  unsigned count = 0;
  OptionalParseResult counted = parser.parseOptionalInteger(count);
  if ((counted.has_value() && (failed(*counted) || parser.parseKeyword("x"))) ||
      parser.parseType(type))
    return failure();
  if (count == kMinPrecisionValuesInRow) {
    types.assign(count, type);
    return success();
  }
  bool fillsRow = isScalarOf(type, AnyKind & ~KindI1);
  types.assign(fillsRow ? getValuesInRow(type) : 1, type);
  return success();
}

static void printRowTypes(OpAsmPrinter &printer, Operation * /*op*/,
                          TypeRange types) {
  if (types.size() != getValuesInRow(types.front()))
    printer << types.size() << " x ";
  printer << types.front();
}

LogicalResult CBufferLoadLegacyOp::verify() {
  if (getValues().empty() || !llvm::all_equal(getResultTypes()) ||
      (getNumResults() != getValuesInRow(getOverload()) &&
       (getNumResults() != kMinPrecisionValuesInRow ||
        !isScalarOf(getOverload(), KindI16 | KindF16))))
    return emitOpError("must yield 16 bytes of one type [Instr.Oload]");
  return success();
}

#define GET_OP_CLASSES
#include "dialect/DXIL/Operations.cpp.inc"

void DXILDialect::addDxOperations() {
  addOperations<
#define GET_OP_LIST
#include "dialect/DXIL/Operations.cpp.inc"
      >();
}
