// The checks on an entry's signatures, and on the ops that reach into them.

#include "dialect/DXIL/Registers.h"
#include "dialect/DXIL/StageOperations.h"
#include "dialect/DXIL/Verifier.h"
#include "mlir/IR/Matchers.h"
#include "llvm/ADT/StringSet.h"

#include <map>

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::signature;

constexpr uint32_t kStreams = 4;
constexpr int32_t kTargets = 8;

//===- One signature ------------------------------------------------------===//

namespace {

/// Stops at the first expectation that fails, and reports it.
class SignatureVerifier {
public:
  SignatureVerifier(EntryOp entry, SignatureKind kind)
      : entry(entry), target(getTarget(entry)),
        point(getPoint(entry.getStage(), kind)) {}

  LogicalResult verify(ElementAttr next);

private:
  /// What the elements of one stream have taken.
  struct Taken {
    Registers registers;
    llvm::StringSet<> semantics;
    DenseSet<SystemValue> systemValues;
    DenseSet<int32_t> clipRows;
    DenseSet<unsigned> perspectives;
  };

  bool expect(bool holds, const Twine &complaint, StringRef rule);
  void verifyAlone();
  void verifyIndices();
  void verifyCells(Taken &taken);
  void verifyBarycentrics(Taken &taken);

  EntryOp entry;
  Target target;
  Point point;
  ElementAttr element;
  std::map<uint32_t, Taken> streams;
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
  expect(!(point & (VertexIn | PixelOut | PatchConstants)) ||
             element.getInterpolation() == Interpolation::None,
         "cannot have an interpolation there", "Sm.NoInterpMode");
  expect(element.getStream() < (point == GeometryOut ? kStreams : 1),
         "is in no stream of its stage", "Sm.StreamIndexRange");
  expect(element.getStream() == 0 ||
             entry.getOutputTopology() == Topology::PointList,
         "is in a second stream, which only points have",
         "Sm.MultiStreamMustBePoint");
  expect(element.getSystem() == SystemValue::None ||
             findSystemValue(element.getName()) == element.getSystem(),
         "is not named as its system value", "Meta.SemaKindMatchesName");
  const SystemRule *rule = findRule(element.getSystem());
  if (!expect(rule && ((rule->packed | rule->unpacked) & point) &&
                  target.minor >= rule->minor,
              "cannot be in this signature of this shader model",
              "Sm.Semantic"))
    return;
  if (rule->packed & point)
    expect(element.isPacked(), "needs a row and a column",
           "Meta.SemanticShouldBeAllocated");
  else
    expect(!element.isPacked(), "cannot have a row",
           "Meta.SemanticShouldNotBeAllocated");
  expect(rule->fits(type, element.getColumns()),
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
    expect(isDistance(element) || first == 0 ||
               (first == 1 && element.getSystem() == SystemValue::Barycentrics),
           "cannot have that index", "Meta.SemanticIndexMax");
    expect(isDistance(element) || isTessFactor(element) ||
               element.getRows() == 1,
           "cannot have several rows", "Meta.SystemValueRows");
  }
}

void SignatureVerifier::verifyCells(Taken &taken) {
  Corner at{element.getRow(), element.getColumn()};
  if (std::optional<Conflict> conflict =
          taken.registers.findConflict(element, at)) {
    expect(false, conflict->complaint, conflict->rule);
    return;
  }
  taken.registers.take(element, at);
  if (isDistance(element))
    taken.clipRows.insert_range(
        llvm::seq<int32_t>(at.row, at.row + element.getRows()));
  expect(taken.clipRows.size() <= kDistanceRows,
         "is in a third row of distances", "Meta.ClipCullMaxRows");
}

void SignatureVerifier::verifyBarycentrics(Taken &taken) {
  using enum Interpolation;
  Interpolation mode = element.getInterpolation();
  expect(mode > Constant, "must be interpolated",
         "Meta.BarycentricsInterpolation");
  bool isOnScreen = llvm::is_contained(
      {Noperspective, NoperspectiveCentroid, NoperspectiveSample}, mode);
  expect(taken.perspectives.insert(isOnScreen).second,
         "has the perspective of the other",
         "Meta.BarycentricsTwoPerspectives");
}

LogicalResult SignatureVerifier::verify(ElementAttr next) {
  using enum SystemValue;
  element = next;
  verifyAlone();
  if (hasFailed)
    return failure();
  verifyIndices();
  Taken &taken = streams
                     .try_emplace(element.getStream(),
                                  Taken{{point, target.native16BitTypes}})
                     .first->second;
  for (int32_t index : element.getIndices().asArrayRef())
    expect(taken.semantics
               .insert(element.getName().lower() + " " + std::to_string(index))
               .second,
           "is there twice", "Meta.NoSemanticOverlap");
  if (llvm::is_contained({Depth, DepthLessEqual, DepthGreaterEqual},
                         element.getSystem()))
    expect(taken.systemValues.insert(Depth).second, "is a second depth",
           "Sm.PSMultipleDepthSemantic");
  if (element.getSystem() == Barycentrics)
    verifyBarycentrics(taken);
  if (element.isPacked())
    verifyCells(taken);
  return failure(hasFailed);
}

/// A depth that only moves one way is compared with the position's, which must
/// then lie inside the primitive.
static LogicalResult verifyConservativeDepth(EntryOp entry) {
  using enum Interpolation;
  auto isConservative = [](ElementAttr output) {
    return output.getSystem() == SystemValue::DepthLessEqual ||
           output.getSystem() == SystemValue::DepthGreaterEqual;
  };
  auto isAtCenter = [](ElementAttr input) {
    return input.getSystem() == SystemValue::Position &&
           !llvm::is_contained({None, NoperspectiveCentroid},
                               input.getInterpolation());
  };
  SmallVector<ElementAttr> inputs = entry.getSignature(SignatureKind::Inputs);
  if (llvm::none_of(entry.getSignature(SignatureKind::Outputs),
                    isConservative) ||
      llvm::none_of(inputs, isAtCenter) ||
      llvm::any_of(inputs, differsBySample))
    return success();
  return entry.emitOpError(
      "writes a conservative depth, so its SV_Position must be 'centroid' or "
      "'sample' [Sm.PSConsistentInterp]");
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
  return verifyConservativeDepth(entry);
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
    if (isa<EvalSnappedOp, EvalSampleIndexOp, EvalCentroidOp>(op)) {
      if (element.getInterpolation() <= Interpolation::Constant)
        return op.emitOpError(
            "needs an interpolated input [Instr.EvalInterpolationMode]");
      if (element.getSystem() == SystemValue::Position)
        return op.emitOpError(
            "cannot evaluate a position [Instr.CannotPullPosition]");
    }
    if (isa<AttributeAtVertexOp>(op) &&
        element.getInterpolation() != Interpolation::Constant)
      return op.emitOpError("needs an input that is not interpolated "
                            "[Instr.AttributeAtVertexNoInterpolation]");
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

LogicalResult verifier::verifyPixelQueries(EntryOp entry,
                                           ArrayRef<OperationInterface> ops) {
  if (llvm::any_of(ops, llvm::IsaPred<CoverageOp>) &&
      llvm::any_of(ops, llvm::IsaPred<InnerCoverageOp>))
    return entry.emitOpError("reads both SV_Coverage and SV_InnerCoverage "
                             "[Sm.PSCoverageAndInnerCoverage]");
  if (llvm::none_of(ops, llvm::IsaPred<ViewIDOp>))
    return success();
  Registers registers(PixelIn, getTarget(entry).native16BitTypes);
  for (ElementAttr element : entry.getSignature(SignatureKind::Inputs))
    if (element.isPacked())
      registers.take(element, {element.getRow(), element.getColumn()});
  // The runtime passes the view ID as it does a primitive's.
  MLIRContext *context = entry.getContext();
  if (registers.findRoom(ElementAttr::get(
          context, "", DenseI32ArrayAttr::get(context, {0}), ComponentType::U32,
          /*columns=*/1, /*row=*/-1, /*column=*/-1, SystemValue::PrimitiveID,
          Interpolation::Constant, /*stream=*/0)))
    return success();
  return entry.emitOpError(
      "leaves no room for the view ID among its inputs [Sm.ViewIDNeedsSlot]");
}
