#include "lib/Analysis/Packing.h"

#include "dialect/DXIL/Registers.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::signature;

static ElementAttr moveTo(ElementAttr element, Corner at) {
  return ElementAttr::get(
      element.getContext(), element.getName(), element.getIndices(),
      element.getType(), element.getColumns(), at.row, at.column,
      element.getSystem(), element.getInterpolation(), element.getStream());
}

static Interpolation chooseInterpolation(ElementAttr element, Point point) {
  using enum Interpolation;
  if (point == VertexIn || point == PixelOut)
    return None;
  Interpolation mode = element.getInterpolation();
  if (mode == None)
    mode = isFloat(element.getType()) ? Linear : Constant;
  if (element.getSystem() != SystemValue::Position)
    return mode;
  // A position is on the screen already.
  return mode == Linear     ? Noperspective
         : mode == Centroid ? NoperspectiveCentroid
         : mode == Sample   ? NoperspectiveSample
                            : mode;
}

namespace {

class Packer {
public:
  Packer(Point point, bool native16BitTypes)
      : point(point), registers(point, native16BitTypes),
        distances(point, native16BitTypes) {}

  void keep(ElementAttr element);
  std::optional<Corner> place(ElementAttr element);

private:
  std::optional<Corner> placeDistance(ElementAttr element);
  bool reserveRows(ElementAttr element, int32_t count);

  Point point;
  Registers registers;
  /// Clip and cull distances are packed by themselves, in rows of their own.
  Registers distances;
  SmallVector<int32_t, kDistanceRows> rowsOfDistances;
  int32_t firstUnusedRow = 0;
};

} // namespace

void Packer::keep(ElementAttr element) {
  Corner at{element.getRow(), element.getColumn()};
  // The verifier reports a conflict.
  if (registers.findConflict(element, at))
    return;
  registers.take(element, at);
  firstUnusedRow =
      std::max<int32_t>(firstUnusedRow, at.row + element.getRows());
}

bool Packer::reserveRows(ElementAttr element, int32_t count) {
  MLIRContext *context = element.getContext();
  auto whole = ElementAttr::get(
      context, element.getName(),
      DenseI32ArrayAttr::get(context, SmallVector<int32_t>(count)),
      element.getType(), kColumns, -1, -1, element.getSystem(),
      element.getInterpolation(), element.getStream());
  std::optional<Corner> at = registers.findRoom(whole);
  if (!at)
    return false;
  registers.take(whole, *at);
  llvm::append_range(rowsOfDistances, llvm::seq(at->row, at->row + count));
  return true;
}

std::optional<Corner> Packer::placeDistance(ElementAttr element) {
  std::optional<Corner> at = distances.findRoom(element);
  if (!at)
    return std::nullopt;
  int32_t end = at->row + element.getRows();
  int32_t missing = end - static_cast<int32_t>(rowsOfDistances.size());
  if (end > kDistanceRows || (missing > 0 && !reserveRows(element, missing)))
    return std::nullopt;
  if (element.getRows() > 1 && rowsOfDistances[1] != rowsOfDistances[0] + 1)
    return std::nullopt;
  distances.take(element, *at);
  return Corner{rowsOfDistances[at->row], at->column};
}

std::optional<Corner> Packer::place(ElementAttr element) {
  if (isDistance(element))
    return placeDistance(element);
  if (point == PixelOut)
    return Corner{element.getIndices()[0], 0};
  std::optional<Corner> at = point == VertexIn ? Corner{firstUnusedRow, 0}
                                               : registers.findRoom(element);
  if (!at || registers.findConflict(element, *at))
    return std::nullopt;
  keep(moveTo(element, *at));
  return at;
}

/// The elements that DXIL lists, of which some may still lack a place.
static SmallVector<ElementAttr> list(ArrayRef<ElementAttr> declared,
                                     SignatureKind kind, Point point,
                                     const Target &target) {
  SmallVector<ElementAttr> listed;
  for (ElementAttr element : declared) {
    uint32_t count = countListed(element, kind);
    for (uint32_t part : llvm::seq(count)) {
      ArrayRef<int32_t> indices = element.getIndices();
      listed.push_back(ElementAttr::get(
          element.getContext(), element.getName(),
          DenseI32ArrayAttr::get(element.getContext(),
                                 count > 1 ? indices.slice(part, 1) : indices),
          getListedType(element, target), element.getColumns(),
          element.isPacked() ? element.getRow() + part : -1,
          element.isPacked() ? element.getColumn() : -1, element.getSystem(),
          chooseInterpolation(element, point), element.getStream()));
    }
  }
  return listed;
}

FailureOr<SmallVector<ElementAttr>>
dxil::packSignature(ArrayRef<ElementAttr> declared, ShaderKind stage,
                    SignatureKind kind, const Target &target, Location loc) {
  Point point = getPoint(stage, kind);
  SmallVector<ElementAttr> listed = list(declared, kind, point, target);
  Packer packer(point, target.native16BitTypes);
  for (ElementAttr element : listed)
    if (element.isPacked())
      packer.keep(element);
  for (ElementAttr &element : listed) {
    const SystemRule *rule = findRule(element.getSystem());
    if (element.isPacked() || element.getRows() == 0 || !rule ||
        !(rule->packed & point))
      continue;
    std::optional<Corner> at = packer.place(element);
    if (!at)
      return emitError(loc)
             << "no room is left for the "
             << (kind == SignatureKind::Inputs ? "input '" : "output '")
             << element.getName() << element.getIndices()[0] << "': "
             << (isDistance(element)
                     ? "clip and cull distances have two registers, which an "
                       "array needs side by side"
                     : "a signature has 32 registers of 4 components");
    element = moveTo(element, *at);
  }
  return listed;
}
