#include "lib/Prelude/Tables.h"

#include "lib/Analysis/LocalArrays.h"
#include "lib/Prelude/Facts.h"

using namespace mlir;
using namespace mlir::dxil;

static const LocalArray *findArray(Value pointer) {
  const LocalArray *array = ask<LocalArrays>().find(pointer);
  noteUnmodelledIf(array != nullptr, "all the accesses to an array");
  return array;
}

bool dxil::isUnreadConstant(Value pointer) {
  const LocalArray *array = findArray(pointer);
  return array && array->isUnreadConstant;
}

bool dxil::isCopyOfConstant(Value pointer) {
  const LocalArray *array = findArray(pointer);
  return array && array->copied;
}

bool dxil::isTable(Value pointer) {
  const LocalArray *array = findArray(pointer);
  return array && array->table;
}

Value dxil::buildCopiedConstant(OpBuilder &builder, Location loc,
                                Value pointer) {
  return LLVM::AddressOfOp::create(builder, loc, findArray(pointer)->copied);
}

Value dxil::buildTable(OpBuilder &builder, Location loc, Value pointer) {
  LocalArray array = *findArray(pointer);
  auto &globals = ask<LocalArrays>().globals;
  LLVM::GlobalOp &global = globals[array.table];
  if (!global) {
    SymbolTable &symbols = ask<SymbolTable>();
    OpBuilder::InsertionGuard guard(builder);
    builder.setInsertionPoint(getScope(pointer));
    global = LLVM::GlobalOp::create(
        builder, loc,
        LLVM::LLVMArrayType::get(array.table.getElementType(),
                                 array.table.size()),
        /*isConstant=*/true, LLVM::Linkage::Internal,
        "table." + std::to_string(globals.size()), array.table,
        /*alignment=*/0, /*addrSpace=*/0);
    symbols.insert(global);
  }
  global.setAlignment(
      std::max(global.getAlignment(), array.alloca.getAlignment()));
  return LLVM::AddressOfOp::create(builder, loc, global);
}

Value dxil::buildSamePlaceIn(OpBuilder &builder, Location loc, Value pointer,
                             Value object) {
  auto step = pointer.getDefiningOp<LLVM::GEPOp>();
  if (!step)
    return object;
  return buildAgain(builder, loc, step, object,
                    buildSamePlaceIn(builder, loc, step.getBase(), object));
}
