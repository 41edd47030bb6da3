// Carrying each instruction's line through import takes up to a third of a
// compilation, and only a message needs it. So an op's location may be just its
// number in the imported module, which is looked up when it is wanted.

#ifndef DXIL_LIB_ENGINE_LAZYPLACES_H
#define DXIL_LIB_ENGINE_LAZYPLACES_H

#include "mlir/IR/BuiltinOps.h"

#include <deque>

namespace mlir::dxil {

/// Must outlive every use of the locations that it gives.
class LazyPlaces {
public:
  /// Calls its argument with the same module, imported with its true places.
  using Importer = std::function<void(function_ref<void(ModuleOp)>)>;

  /// Gives each op and block argument in `module` a location of its own.
  LazyPlaces(ModuleOp module, Importer import);
  LazyPlaces(const LazyPlaces &) = delete;
  LazyPlaces &operator=(const LazyPlaces &) = delete;

  /// The place that a lazy location stands for, or any other location itself.
  static Location resolve(Location location);

  struct Slot {
    LazyPlaces *owner;
    Location place;
  };

private:
  void fillSlots();

  /// Null once it has run.
  Importer import;
  std::deque<Slot> slots;
};

} // namespace mlir::dxil

#endif // DXIL_LIB_ENGINE_LAZYPLACES_H
