#include "lib/Engine/LazyPlaces.h"

using namespace mlir;
using namespace mlir::dxil;

MLIR_DECLARE_EXPLICIT_SELF_OWNING_TYPE_ID(LazyPlaces::Slot *)
MLIR_DEFINE_EXPLICIT_SELF_OWNING_TYPE_ID(LazyPlaces::Slot *)

/// Visits what has a location, in an order that the import decides.
template <typename Visitor>
static void forEachLocated(ModuleOp module, Visitor visit) {
  module.getBody()->walk([&](Operation *op) {
    visit(*op);
    for (Region &region : op->getRegions())
      for (Block &block : region)
        for (BlockArgument argument : block.getArguments())
          visit(argument);
  });
}

/// For the kinds of location that import gives.
static Location copyInto(MLIRContext *context, Location location) {
  if (auto place = dyn_cast<FileLineColLoc>(location))
    return FileLineColLoc::get(context, place.getFilename().getValue(),
                               place.getLine(), place.getColumn());
  if (auto named = dyn_cast<NameLoc>(location))
    return NameLoc::get(StringAttr::get(context, named.getName().getValue()),
                        copyInto(context, named.getChildLoc()));
  SmallVector<Location> parts;
  if (auto fused = dyn_cast<FusedLoc>(location))
    for (Location part : fused.getLocations())
      parts.push_back(copyInto(context, part));
  return FusedLoc::get(context, parts);
}

LazyPlaces::LazyPlaces(ModuleOp module, Importer import)
    : import(std::move(import)) {
  Location file = module.getLoc();
  forEachLocated(module, [&](auto &located) {
    located.setLoc(OpaqueLoc::get(&slots.emplace_back(this, file), file));
  });
}

void LazyPlaces::fillSlots() {
  std::exchange(import, nullptr)([&](ModuleOp located) {
    SmallVector<Location> places;
    forEachLocated(located,
                   [&](auto &twin) { places.push_back(twin.getLoc()); });
    // The file alone is a better place than a wrong line.
    if (places.size() != slots.size())
      return;
    for (auto [slot, place] : llvm::zip_equal(slots, places))
      slot.place = copyInto(slot.place.getContext(), place);
  });
}

Location LazyPlaces::resolve(Location location) {
  auto lazy = location->findInstanceOf<OpaqueLoc>();
  Slot *slot =
      lazy ? OpaqueLoc::getUnderlyingLocationOrNull<Slot *>(lazy) : nullptr;
  if (!slot)
    return location;
  if (slot->owner->import)
    slot->owner->fillSlots();
  return slot->place;
}
