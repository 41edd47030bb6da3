#include "dialect/DXIL/StageOperations.h"

#include "dialect/DXIL/Loading.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/OpImplementation.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace mlir::dxil;

#define GET_OP_CLASSES
#include "dialect/DXIL/StageOperations.cpp.inc"

/// A context passes no arguments to the dialect that it constructs.
static thread_local bool isLeavingOut = false;

template <typename... Ops>
static void registerOnce(Dialect &dialect) {
  auto isKnown = [&](TypeID op) {
    return RegisteredOperationName::lookup(op, dialect.getContext())
        .has_value();
  };
  ((isKnown(TypeID::get<Ops>())
        ? void()
        : RegisteredOperationName::insert<Ops>(dialect)),
   ...);
}

static void registerStageOperations(Dialect &dialect) {
  registerOnce<
#define GET_OP_LIST
#include "dialect/DXIL/StageOperations.cpp.inc"
      >(dialect);
}

void DXILDialect::addStageOperations() {
  if (!isLeavingOut)
    registerStageOperations(*this);
}

void dxil::loadWithoutStageOperations(MLIRContext *context) {
  llvm::SaveAndRestore leaving(isLeavingOut, true);
  // Rules make these of a vertex or pixel shader's intrinsics.
  registerOnce<CoverageOp, LoadInputOp, SampleIndexOp, StoreOutputOp>(
      *context->getOrLoadDialect<DXILDialect>());
}

void dxil::completeDialect(MLIRContext *context) {
  if (auto *dialect = context->getLoadedDialect<DXILDialect>())
    registerStageOperations(*dialect);
}
