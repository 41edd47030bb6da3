#include "dialect/DXIL/Registers.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::signature;

/// A register holds arbitrary values, then system values, then those that the
/// rasterizer generates.
unsigned Registers::getRank(ElementAttr element) const {
  SystemValue value = element.getSystem();
  if (value == SystemValue::None)
    return 0;
  bool isGenerated =
      value == SystemValue::PrimitiveID || value == SystemValue::IsFrontFace;
  return isGenerated && point != MeshPrimitives ? 2 : 1;
}

std::optional<Conflict> Registers::findConflict(Cell left, Cell right) const {
  // The array that `other` is a row of would pull `fixed` into its indexing.
  auto outgrows = [](Cell other, Cell fixed) {
    auto goesOn = [](Cell cell) {
      return cell.row + 1 < cell.element.getRows();
    };
    return fixed.element.getSystem() != SystemValue::None &&
           !isDistance(fixed.element) &&
           ((other.row > 0 && fixed.row == 0) ||
            (goesOn(other) && !goesOn(fixed)));
  };
  if (outgrows(left, right) || outgrows(right, left))
    return Conflict{"puts a system value beside an array",
                    "Meta.SignatureIndexConflict"};
  if (left.element.getInterpolation() != right.element.getInterpolation())
    return Conflict{"shares a row with another interpolation",
                    "Meta.InterpModeInOneRow"};
  if (native16BitTypes &&
      isNarrow(left.element.getType()) != isNarrow(right.element.getType()))
    return Conflict{"shares a row with another width",
                    "Meta.SignatureDataWidth"};
  if (getRank(left.element) > getRank(right.element))
    return Conflict{"puts the values of its row in a wrong order",
                    "Meta.SignatureIllegalComponentOrder"};
  return std::nullopt;
}

std::optional<Conflict> Registers::findConflict(ElementAttr element,
                                                Corner at) const {
  int64_t end = int64_t{at.column} + element.getColumns();
  if (at.row < 0 || int64_t{at.row} + element.getRows() > kRows ||
      at.column < 0 || end > kColumns)
    return Conflict{"leaves the 32 rows of 4 columns",
                    "Meta.SignatureOutOfRange"};
  for (uint32_t row : llvm::seq(element.getRows()))
    for (int32_t column : llvm::seq(kColumns)) {
      Cell own{element, row};
      Cell other = cells[at.row + row][column];
      if (!other.element)
        continue;
      if (column >= at.column && column < end)
        return Conflict{"overlaps another", "Meta.SignatureOverlap"};
      if (std::optional<Conflict> conflict = column < at.column
                                                 ? findConflict(other, own)
                                                 : findConflict(own, other))
        return conflict;
    }
  return std::nullopt;
}

std::optional<Corner> Registers::findRoom(ElementAttr element) const {
  for (int32_t row : llvm::seq(kRows))
    for (int32_t column : llvm::seq(kColumns))
      if (!findConflict(element, {row, column}))
        return Corner{row, column};
  return std::nullopt;
}

void Registers::take(ElementAttr element, Corner at) {
  for (uint32_t row : llvm::seq(element.getRows()))
    for (uint32_t column : llvm::seq(element.getColumns()))
      cells[at.row + row][at.column + column] = {element, row};
}
