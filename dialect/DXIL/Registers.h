// The registers of a signature, and which elements may share one.

#ifndef DXIL_DIALECT_DXIL_REGISTERS_H
#define DXIL_DIALECT_DXIL_REGISTERS_H

#include "dialect/DXIL/SystemValues.h"

#include <array>

namespace mlir::dxil::signature {

constexpr int32_t kRows = 32;
constexpr int32_t kColumns = 4;
constexpr int32_t kDistanceRows = 2;

struct Corner {
  int32_t row;
  int32_t column;
};

struct Conflict {
  StringRef complaint;
  /// The validator's name for it.
  StringRef rule;
};

class Registers {
public:
  /// Only native 16-bit types are narrower than the others.
  Registers(Point point, bool native16BitTypes)
      : point(point), native16BitTypes(native16BitTypes) {}

  /// Why `element` cannot start there, wherever it says that it does.
  std::optional<Conflict> findConflict(ElementAttr element, Corner at) const;
  /// The lowest row, and there the lowest column, without a conflict.
  std::optional<Corner> findRoom(ElementAttr element) const;
  /// There must be no conflict.
  void take(ElementAttr element, Corner at);

private:
  struct Cell {
    ElementAttr element;
    /// Which row of the element this is.
    uint32_t row = 0;
  };

  std::optional<Conflict> findConflict(Cell left, Cell right) const;
  unsigned getRank(ElementAttr element) const;

  Point point;
  bool native16BitTypes;
  std::array<std::array<Cell, kColumns>, kRows> cells{};
};

} // namespace mlir::dxil::signature

#endif // DXIL_DIALECT_DXIL_REGISTERS_H
