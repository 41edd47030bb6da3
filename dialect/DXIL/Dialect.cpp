#include "dialect/DXIL/Dialect.h"

#include "dialect/DXIL/BytecodeVersion.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/DialectImplementation.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::dxil;

#include "dialect/DXIL/Dialect.cpp.inc"
#include "dialect/DXIL/Enums.cpp.inc"
#include "dialect/DXIL/Interfaces.cpp.inc"

#define GET_ATTRDEF_CLASSES
#include "dialect/DXIL/Attributes.cpp.inc"
#define GET_TYPEDEF_CLASSES
#include "dialect/DXIL/Types.cpp.inc"

void DXILDialect::initialize() {
  addAttributes<
#define GET_ATTRDEF_LIST
#include "dialect/DXIL/Attributes.cpp.inc"
      >();
  addTypes<
#define GET_TYPEDEF_LIST
#include "dialect/DXIL/Types.cpp.inc"
      >();
  addInstructions();
  addDxOperations();
  addInterfaces<VersionedBytecode<1>>();
}

static std::optional<int64_t> getWord(Attribute attr) {
  auto integer = dyn_cast<IntegerAttr>(attr);
  if (!integer || !integer.getType().isSignlessInteger(32))
    return std::nullopt;
  return integer.getInt();
}

LogicalResult DXILDialect::verifyOperationAttribute(Operation *op,
                                                    NamedAttribute attribute) {
  StringRef name = attribute.getName();
  Attribute value = attribute.getValue();
  auto expect = [&](bool holds, StringRef what) -> LogicalResult {
    if (holds)
      return success();
    return op->emitOpError() << "needs '" << name << "' to be " << what;
  };
  if (name == kPreciseAttrName)
    return expect(isa<UnitAttr>(value), "a unit [Meta.WellFormed]");
  if (name == kMayAliasAttrName)
    return expect(isa<UnitAttr>(value) && isa<ModuleOp>(op),
                  "a unit on a module");
  if (name == kTargetAttrName)
    return expect(isa<TargetAttr>(value) && isa<ModuleOp>(op),
                  "a #dxil.target on a module");
  if (name == kRootSignatureAttrName)
    return expect(isa<DenseI8ArrayAttr>(value), "an array of i8");
  if (name != kBranchHintAttrName && name != kUnrollAttrName)
    return op->emitOpError()
           << "has the unknown attribute '" << name << "' [Meta.Used]";

  if (op->getNumSuccessors() == 0)
    return expect(false, "on a branch [Meta.ControlFlowHintNotOnControlFlow]");
  std::optional<int64_t> word = getWord(value);
  if (name == kUnrollAttrName)
    return expect(word >= 0, "an i32 count [Meta.WellFormed]");
  return expect(word == 1 || word == 2,
                "the i32 1 or 2 [Meta.InvalidControlFlowHint]");
}
