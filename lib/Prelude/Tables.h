// Guards and builders on local arrays that hold only constants.

#ifndef DXIL_LIB_PRELUDE_TABLES_H
#define DXIL_LIB_PRELUDE_TABLES_H

#include "lib/Prelude/Builders.h"

namespace mlir::dxil {

// Each takes any pointer into the array.
bool isUnreadConstant(Value pointer);
bool isCopyOfConstant(Value pointer);
bool isTable(Value pointer);
Value buildCopiedConstant(OpBuilder &builder, Location loc, Value pointer);
/// Equal tables share one global.
Value buildTable(OpBuilder &builder, Location loc, Value pointer);

/// Takes the steps that lead to `pointer` from the start of `object` instead.
Value buildSamePlaceIn(OpBuilder &builder, Location loc, Value pointer,
                       Value object);

} // namespace mlir::dxil

#endif // DXIL_LIB_PRELUDE_TABLES_H
