// The checks on an entry's signatures, and on the ops that reach into them.

#include "dialect/DXIL/StageOperations.h"
#include "dialect/DXIL/Verifier.h"
#include "mlir/IR/Matchers.h"
#include "llvm/ADT/StringSet.h"

using namespace mlir;
using namespace mlir::dxil;

constexpr int32_t kRows = 32;
constexpr int32_t kColumns = 4;
constexpr uint32_t kStreams = 4;
constexpr int32_t kTargets = 8;

//===- What a system value asks -------------------------------------------===//

namespace {

/// The signatures of all stages.
enum Place : uint16_t {
  VertexIn = 1 << 0,
  GeometryIn = 1 << 1,
  GeometryOut = 1 << 2,
  PixelIn = 1 << 3,
  PixelOut = 1 << 4,
  MeshVertices = 1 << 5,
  MeshPrimitives = 1 << 6,
  PatchConstants = 1 << 7,
  /// Any other between the vertex shader and the pixel shader.
  Between = 1 << 8,
  Passed = Between | GeometryIn | GeometryOut | PixelIn,
};

enum class Holds : uint8_t { Anything, Floats, Unsigned, Integer, Bool };

struct SystemRule {
  SystemValue value;
  /// Where it has a register, and where it has none.
  uint16_t packed;
  uint16_t unpacked;
  Holds holds;
  /// Zero for any number.
  uint32_t columns;
};

} // namespace

static const SystemRule *findRule(SystemValue value) {
  using enum SystemValue;
  static constexpr SystemRule kRules[] = {
      {None, static_cast<uint16_t>(~PixelOut), 0, Holds::Anything, 0},
      {VertexID, VertexIn, 0, Holds::Unsigned, 1},
      {InstanceID, VertexIn, 0, Holds::Unsigned, 1},
      {Position, Passed | MeshVertices, 0, Holds::Floats, 4},
      {RenderTargetArrayIndex, Passed | MeshPrimitives, 0, Holds::Unsigned, 1},
      {ViewportArrayIndex, Passed | MeshPrimitives, 0, Holds::Unsigned, 1},
      {ShadingRate, Passed | MeshPrimitives, 0, Holds::Unsigned, 1},
      {ClipDistance, Passed | MeshVertices, 0, Holds::Floats, 0},
      {CullDistance, Passed | MeshVertices, 0, Holds::Floats, 0},
      {PrimitiveID, GeometryOut | PixelIn | MeshPrimitives, GeometryIn,
       Holds::Unsigned, 1},
      {SampleIndex, 0, PixelIn, Holds::Unsigned, 1},
      {IsFrontFace, GeometryOut | PixelIn, 0, Holds::Integer, 1},
      {Coverage, 0, PixelOut, Holds::Unsigned, 1},
      {SystemValue::Target, PixelOut, 0, Holds::Anything, 0},
      {Depth, 0, PixelOut, Holds::Floats, 1},
      {DepthLessEqual, 0, PixelOut, Holds::Floats, 1},
      {DepthGreaterEqual, 0, PixelOut, Holds::Floats, 1},
      {StencilRef, 0, PixelOut, Holds::Unsigned, 1},
      {TessFactor, PatchConstants, 0, Holds::Floats, 0},
      {InsideTessFactor, PatchConstants, 0, Holds::Floats, 0},
      {Barycentrics, 0, PixelIn, Holds::Floats, 3},
      {CullPrimitive, 0, MeshPrimitives, Holds::Bool, 1},
  };
  const SystemRule *rule = llvm::find_if(
      kRules, [&](const SystemRule &row) { return row.value == value; });
  return rule == std::end(kRules) ? nullptr : rule;
}

static Place getPlace(ShaderKind stage, SignatureKind kind) {
  bool isInput = kind == SignatureKind::Inputs;
  if (stage == ShaderKind::Mesh)
    return kind == SignatureKind::Extras ? MeshPrimitives : MeshVertices;
  if (kind == SignatureKind::Extras)
    return PatchConstants;
  if (stage == ShaderKind::Pixel)
    return isInput ? PixelIn : PixelOut;
  if (stage == ShaderKind::Geometry)
    return isInput ? GeometryIn : GeometryOut;
  return stage == ShaderKind::Vertex && isInput ? VertexIn : Between;
}

static bool isFloat(ComponentType type) {
  return type >= ComponentType::F16 && type <= ComponentType::UNormF64;
}

static bool fits(ComponentType type, Holds holds) {
  using enum ComponentType;
  switch (holds) {
  case Holds::Floats:
    return isFloat(type);
  case Holds::Unsigned:
    return type == U32 || type == U16;
  case Holds::Integer:
    return type == U32 || type == I32;
  case Holds::Bool:
    return type == I1;
  default:
    return true;
  }
}

static bool isClipOrCull(ElementAttr element) {
  return element.getSystem() == SystemValue::ClipDistance ||
         element.getSystem() == SystemValue::CullDistance;
}

static bool isTessFactor(ElementAttr element) {
  return element.getSystem() == SystemValue::TessFactor ||
         element.getSystem() == SystemValue::InsideTessFactor;
}

static bool hasSystemName(ElementAttr element) {
  std::string expected = stringifyEnum(element.getSystem()).str();
  llvm::erase(expected, '_');
  return element.getName().equals_insensitive("sv_" + expected);
}

//===- One signature ------------------------------------------------------===//

namespace {

/// Stops at the first expectation that fails, and reports it.
class SignatureVerifier {
public:
  SignatureVerifier(EntryOp entry, SignatureKind kind)
      : entry(entry), place(getPlace(entry.getStage(), kind)) {}

  LogicalResult verify(ElementAttr next);

private:
  /// What the elements of one stream have taken.
  struct Taken {
    std::array<std::array<ElementAttr, kColumns>, kRows> cells{};
    llvm::StringSet<> semantics;
    DenseSet<SystemValue> systemValues;
    DenseSet<int32_t> clipRows;
  };

  bool expect(bool holds, const Twine &complaint, StringRef rule);
  void verifyAlone();
  void verifyIndices();
  void verifyCells(Taken &taken);

  EntryOp entry;
  Place place;
  ElementAttr element;
  std::array<Taken, kStreams> streams;
  bool hasFailed = false;
};

} // namespace

bool SignatureVerifier::expect(bool holds, const Twine &complaint,
                               StringRef rule) {
  if (!holds && !std::exchange(hasFailed, true))
    entry.emitOpError() << "has the element '" << element.getName()
                        << "', which " << complaint << " [" << rule << "]";
  return !hasFailed;
}

void SignatureVerifier::verifyAlone() {
  using enum ComponentType;
  constexpr size_t kLongestName = 64;
  ComponentType type = element.getType();
  expect(!element.getName().empty() &&
             element.getName().size() <= kLongestName &&
             !element.getName().contains('\0'),
         "needs a name of 1 to 64 letters", "Meta.SemanticLen");
  expect(!llvm::is_contained({I64, U64, F64, SNormF64, UNormF64}, type),
         "cannot have 64 bits", "Meta.SignatureCompType");
  expect(element.getRows() >= 1 && element.getRows() <= kRows &&
             element.getColumns() >= 1 && element.getColumns() <= kColumns,
         "needs 1 to 32 rows of 1 to 4 columns", "Meta.SignatureOutOfRange");
  expect(isFloat(type) || element.getInterpolation() <= Interpolation::Constant,
         "is an integer, and cannot be interpolated", "Meta.IntegerInterpMode");
  expect(element.getStream() < (place == GeometryOut ? kStreams : 1),
         "is in no stream of its stage", "Sm.StreamIndexRange");
  expect(element.getStream() == 0 ||
             entry.getOutputTopology() == Topology::PointList,
         "is in a second stream, which only points have",
         "Sm.MultiStreamMustBePoint");
  expect(element.getSystem() == SystemValue::None || hasSystemName(element),
         "is not named as its system value", "Meta.SemaKindMatchesName");
  const SystemRule *rule = findRule(element.getSystem());
  if (!expect(rule && ((rule->packed | rule->unpacked) & place),
              "cannot be in this signature", "Sm.Semantic"))
    return;
  if (rule->packed & place)
    expect(element.isPacked(), "needs a row and a column",
           "Meta.SemanticShouldBeAllocated");
  else
    expect(!element.isPacked(), "cannot have a row",
           "Meta.SemanticShouldNotBeAllocated");
  expect(fits(type, rule->holds) &&
             (!rule->columns || rule->columns == element.getColumns()),
         "does not have the type of its system value", "Meta.SemanticCompType");
}

void SignatureVerifier::verifyIndices() {
  int32_t first = element.getIndices()[0];
  switch (element.getSystem()) {
  case SystemValue::None:
    return;
  case SystemValue::Target:
    expect(element.getRows() == 1, "cannot have several rows",
           "Sm.NoPSOutputIdx");
    expect(first == element.getRow(), "must be in the row of its index",
           "Sm.PSTargetIndexMatchesRow");
    expect(element.getColumn() == 0, "must start in column 0",
           "Sm.PSTargetCol0");
    expect(first < kTargets, "needs an index up to 7", "Meta.SemanticIndexMax");
    return;
  default:
    expect(isClipOrCull(element) || first == 0 ||
               (first == 1 && element.getSystem() == SystemValue::Barycentrics),
           "cannot have that index", "Meta.SemanticIndexMax");
    expect(isClipOrCull(element) || isTessFactor(element) ||
               element.getRows() == 1,
           "cannot have several rows", "Meta.SystemValueRows");
  }
}

void SignatureVerifier::verifyCells(Taken &taken) {
  constexpr size_t kMostClipRows = 2;
  int64_t row = element.getRow();
  int64_t column = element.getColumn();
  if (!expect(column >= 0 && row + element.getRows() <= kRows &&
                  column + element.getColumns() <= kColumns,
              "leaves the 32 rows of 4 columns", "Meta.SignatureOutOfRange"))
    return;
  for (int64_t index : llvm::seq(row, row + element.getRows())) {
    for (ElementAttr other : taken.cells[index])
      expect(!other || other.getInterpolation() == element.getInterpolation(),
             "shares a row with another interpolation",
             "Meta.InterpModeInOneRow");
    for (ElementAttr &cell : MutableArrayRef(taken.cells[index])
                                 .slice(column, element.getColumns()))
      expect(!std::exchange(cell, element), "overlaps another",
             "Meta.SignatureOverlap");
    if (isClipOrCull(element))
      taken.clipRows.insert(index);
  }
  expect(taken.clipRows.size() <= kMostClipRows,
         "is in a third row of distances", "Meta.ClipCullMaxRows");
}

LogicalResult SignatureVerifier::verify(ElementAttr next) {
  using enum SystemValue;
  element = next;
  verifyAlone();
  if (hasFailed)
    return failure();
  verifyIndices();
  Taken &taken = streams[element.getStream()];
  for (int32_t index : element.getIndices().asArrayRef())
    expect(taken.semantics
               .insert(element.getName().lower() + " " + std::to_string(index))
               .second,
           "is there twice", "Meta.NoSemanticOverlap");
  if (llvm::is_contained({Depth, DepthLessEqual, DepthGreaterEqual},
                         element.getSystem()))
    expect(taken.systemValues.insert(Depth).second, "is a second depth",
           "Sm.PSMultipleDepthSemantic");
  if (element.isPacked())
    verifyCells(taken);
  return failure(hasFailed);
}

LogicalResult verifier::verifySignatures(EntryOp entry) {
  for (SignatureKind kind : kSignatureKinds) {
    SmallVector<ElementAttr> elements = entry.getSignature(kind);
    if (elements.empty())
      continue;
    SignatureVerifier signature(entry, kind);
    for (ElementAttr element : elements)
      if (failed(signature.verify(element)))
        return failure();
  }
  return success();
}

//===- Accesses -----------------------------------------------------------===//

static SignatureKind getAccessedSignature(Operation *op, ShaderKind stage) {
  if (isa<LoadPatchConstantOp, StorePatchConstantOp, StorePrimitiveOutputOp>(
          op))
    return SignatureKind::Extras;
  if (isa<StoreOutputOp, StoreVertexOutputOp>(op) ||
      (isa<LoadOutputControlPointOp>(op) && stage == ShaderKind::Hull))
    return SignatureKind::Outputs;
  return SignatureKind::Inputs;
}

bool verifier::accessesSignature(OperationInterface op) {
  ArrayRef<StringLiteral> arguments = op.getRecord().arguments;
  return !arguments.empty() && arguments.front() == "element";
}

LogicalResult verifier::verifyAccesses(EntryOp entry,
                                       ArrayRef<OperationInterface> accesses) {
  std::array<SmallVector<ElementAttr>, std::size(kSignatureKinds)> signatures;
  for (SignatureKind kind : kSignatureKinds)
    signatures[static_cast<size_t>(kind)] = entry.getSignature(kind);
  // For each output, a bit for each column that is stored.
  SmallVector<unsigned> stored(
      entry.getSignature(SignatureKind::Outputs).size());
  for (OperationInterface op : accesses) {
    SignatureKind kind = getAccessedSignature(op, entry.getStage());
    // A hull shader may pass its control points on as they are.
    if (isa<LoadOutputControlPointOp>(op) && stored.empty())
      kind = SignatureKind::Inputs;
    ArrayRef<ElementAttr> signature = signatures[static_cast<size_t>(kind)];
    auto get = [&](StringRef name) {
      return op->getAttrOfType<IntegerAttr>(name).getValue().getZExtValue();
    };
    if (get("element") >= signature.size())
      return op.emitOpError(
          "names no element of its signature [Instr.OpConstRange]");
    ElementAttr element = signature[get("element")];
    APInt row;
    if (get("column") >= element.getColumns() ||
        (matchPattern(op->getOperand(0), m_ConstantInt(&row)) &&
         row.uge(element.getRows())))
      return op.emitOpError() << "is outside the element '" << element.getName()
                              << "' [Instr.OperandRange]";
    if (isa<StoreOutputOp, StoreVertexOutputOp>(op))
      stored[get("element")] |= 1U << get("column");
  }
  if (entry.getStage() != ShaderKind::Vertex &&
      entry.getStage() != ShaderKind::Pixel)
    return success();
  for (auto [element, columns] :
       llvm::zip(entry.getSignature(SignatureKind::Outputs), stored))
    if (element.getSystem() != SystemValue::None &&
        element.getSystem() != SystemValue::Target &&
        columns != llvm::maskTrailingOnes<unsigned>(element.getColumns()))
      return entry.emitOpError()
             << "does not write all of '" << element.getName()
             << "' [Sm.UndefinedOutput]";
  return success();
}
