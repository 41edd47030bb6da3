#include "dialect/DXIL/Operations.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/OpImplementation.h"

using namespace mlir;
using namespace mlir::dxil;

static unsigned getValuesInRow(Type type) {
  constexpr unsigned kRowBits = 128;
  return kRowBits / type.getIntOrFloatBitWidth();
}

/// A row is spelled as the type of one of its values.
static ParseResult parseRowTypes(OpAsmParser &parser,
                                 SmallVectorImpl<Type> &types) {
  Type type;
  if (parser.parseType(type))
    return failure();
  bool fillsRow = isScalarOf(type, AnyKind & ~KindI1);
  types.assign(fillsRow ? getValuesInRow(type) : 1, type);
  return success();
}

static void printRowTypes(OpAsmPrinter &printer, Operation * /*op*/,
                          TypeRange types) {
  printer << types.front();
}

LogicalResult CBufferLoadLegacyOp::verify() {
  if (getValues().empty() || !llvm::all_equal(getResultTypes()) ||
      getNumResults() != getValuesInRow(getOverload()))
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
