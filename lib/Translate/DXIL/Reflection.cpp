// Reads the names and the members of resources from a container's STAT part.

#include "lib/Encoding/Reflection.h"
#include "lib/Encoding/ResourceRecord.h"
#include "lib/Translate/DXIL/ModuleReader.h"

using namespace mlir;
using namespace mlir::dxil;
using reader::ModuleReader;

LogicalResult ModuleReader::readReflection() {
  Annotations annotations;
  readNamed("dx.typeAnnotations",
            [&](const Tuple &list) { decodeAnnotations(list, annotations); });
  std::map<std::pair<ResourceClass, uint64_t>, ResourceOp> resources;
  std::map<ResourceClass, uint64_t> counts;
  for (ResourceOp resource : module.getOps<ResourceOp>())
    resources[{resource.getResourceClass(),
               counts[resource.getResourceClass()]++}] = resource;

  SmallVector<std::tuple<ResourceOp, StringRef, ArrayAttr>> found;
  auto readRecord = [&](const Tuple &record, ResourceOp resource) {
    record.expect(resource && record.word(3) == resource.getSpace() &&
                  record.word(4) == resource.getLowerBound());
    auto declared = record.tuple(1).get<TypeAttr>(1);
    if (!resource || !declared)
      return;
    FailureOr<ArrayAttr> members =
        decodeMembers(resource, declared.getValue(), annotations);
    record.expect(succeeded(members));
    found.emplace_back(resource, record.text(2), members.value_or(nullptr));
  };
  readNamed("dx.resources", [&](const Tuple &classes) {
    for (auto [index, resourceClass] : llvm::enumerate(kResourceClasses)) {
      Tuple records = classes.tuple(index);
      for (size_t id : llvm::seq(records.size()))
        readRecord(records.tuple(id), resources[{resourceClass, id}]);
    }
  });
  if (hasFailed)
    return failure();
  for (auto [resource, name, members] : found) {
    if (name != resource.getShownName())
      resource.setReflectedName(name);
    resource.setMembersAttr(members);
  }
  return success();
}
