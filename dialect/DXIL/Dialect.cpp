#include "dialect/DXIL/Dialect.h"

#include "dialect/DXIL/BytecodeVersion.h"
#include "dialect/DXIL/Instructions.h"
#include "dialect/DXIL/Keywords.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/DialectImplementation.h"
#include "llvm/ADT/StringExtras.h"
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

namespace {
/// A struct is spelled once, under a name like its own.
struct Aliases : OpAsmDialectInterface {
  using OpAsmDialectInterface::getAlias;
  using OpAsmDialectInterface::OpAsmDialectInterface;

  AliasResult getAlias(Type type, raw_ostream &stream) const override {
    auto named = dyn_cast<StructType>(type);
    if (!named)
      return AliasResult::NoAlias;
    for (char letter : named.getStructName())
      stream << (llvm::isAlnum(letter) ? letter : '_');
    return AliasResult::FinalAlias;
  }
};
} // namespace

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
  addStageOperations();
  addInterfaces<VersionedBytecode<2>, Aliases>();
}

static std::optional<int64_t> getWord(Attribute attr) {
  auto integer = dyn_cast<IntegerAttr>(attr);
  if (!integer || !integer.getType().isSignlessInteger(32))
    return std::nullopt;
  return integer.getInt();
}

static bool fitsCall(Attribute value, Operation *op) {
  auto lists = dyn_cast<ArrayAttr>(value);
  if (!lists || lists.size() != 1 + op->getNumOperands())
    return false;
  SmallVector<Type> types{op->getNumResults() == 1 ? op->getResult(0).getType()
                                                   : Type()};
  llvm::append_range(types, op->getOperandTypes());
  return llvm::all_of(llvm::zip(lists, types), [](auto pair) {
    auto list = dyn_cast<DictionaryAttr>(std::get<0>(pair));
    Type type = std::get<1>(pair);
    return list && llvm::all_of(list, [&](NamedAttribute attribute) {
             return type && fitsParameter(attribute.getName(), type);
           });
  });
}

static bool isListOfSources(Attribute value) {
  auto isTexts = [](Attribute row) {
    auto texts = dyn_cast<ArrayAttr>(row);
    return texts && llvm::all_of(texts, llvm::IsaPred<StringAttr>);
  };
  auto lists = dyn_cast<DictionaryAttr>(value);
  return lists && llvm::all_of(lists, [&](NamedAttribute list) {
           auto rows = dyn_cast<ArrayAttr>(list.getValue());
           return list.getName().strref().starts_with("dx.source.") && rows &&
                  llvm::all_of(rows, isTexts);
         });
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
  if (name == kNonUniformAttrName)
    return expect(isa<UnitAttr>(value), "a unit");
  if (name == kForceCaseAttrName)
    return expect(isa<UnitAttr>(value) && isa<SwitchOp>(op),
                  "a unit on a switch [Meta.ForceCaseOnSwitch]");
  if (name == kAutoSpaceAttrName)
    return expect(getWord(value) && isa<ModuleOp>(op), "an i32 on a module");
  if (name == kCallAttrsAttrName)
    return expect(fitsCall(value, op), "an array with the attributes of the "
                                       "result and of each operand");
  if (llvm::is_contained({kMayAliasAttrName, kMinPrecisionAttrName,
                          kAllBoundAttrName, kUnoptimizedAttrName,
                          kStrictMathAttrName, kNoReflectionAttrName},
                         name))
    return expect(isa<UnitAttr>(value) && isa<ModuleOp>(op),
                  "a unit on a module");
  if (name == kSourcesAttrName)
    return expect(isListOfSources(value) && isa<ModuleOp>(op),
                  "a module's dictionary from 'dx.source.*' to arrays of "
                  "arrays of strings");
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
