// The loads and stores of resources, cut into pieces that DXIL can move and
// gathered into groups that can move together.

#ifndef DXIL_LIB_ANALYSIS_RESOURCEACCESS_H
#define DXIL_LIB_ANALYSIS_RESOURCEACCESS_H

#include "dialect/DX/HandleType.h"
#include "dialect/DXIL/Target.h"
#include "lib/Analysis/Address.h"

#include <deque>

namespace mlir::dxil {

/// A byte of a resource.
struct ResourcePlace {
  Value handle;
  /// An index or coordinates. Null in a byte-address or constant buffer.
  Value element;
  /// From the start of the element, or of the resource.
  Address address;
  /// A power of two that divides the address, by the access's own word.
  uint64_t alignment = 1;

  dx::HandleType getType() const {
    return cast<dx::HandleType>(handle.getType());
  }
};

struct Piece {
  /// As in the place's address, without its terms.
  int64_t offset;
  Type type;
  /// Less than the resource can move, so it needs shifts and masks.
  bool isPartial;
  /// What is read or written, once that has been built.
  Value value;
  Value isMapped;

  int64_t getSize() const { return type.getIntOrFloatBitWidth() / 8; }
};

struct ResourceAccess {
  /// A scalar of the value, or a vector whose lanes are no whole bytes.
  struct Scalar {
    Type type;
    SmallVector<Piece, 1> pieces;
  };

  Operation *op;
  ResourcePlace place;
  Type type;
  /// Null for a load.
  Value stored;
  SmallVector<Scalar, 1> scalars;
};

/// Pieces of one element that can all be moved where `anchor` is: at the first
/// of the loads, or at the last of the stores.
struct AccessGroup {
  ResourceAccess *anchor;
  SmallVector<Piece *> pieces;
};

/// Whether a value of this type is cut along its fields or lanes.
bool isCutIntoParts(Type type);

class ResourceAccesses {
public:
  explicit ResourceAccesses(ModuleOp module)
      : layout(module), addresses(layout), target(getTarget(module)) {}

  /// Adds a block's accesses. Fails, saying why, on one that DXIL cannot make.
  LogicalResult add(Block &block);

  Layout layout;
  std::deque<ResourceAccess> accesses;
  std::deque<AccessGroup> groups;
  SmallVector<std::pair<Operation *, ResourcePlace>> atomics;

private:
  std::optional<ResourcePlace> locate(Value pointer);
  std::optional<ResourceAccess> recognize(Operation *op);
  LogicalResult cut(ResourceAccess &access, Type type, int64_t offset);
  uint64_t getUnit(const ResourcePlace &place, int64_t offset, uint64_t size);

  AddressAnalysis addresses;
  Target target;
};

} // namespace mlir::dxil

#endif // DXIL_LIB_ANALYSIS_RESOURCEACCESS_H
