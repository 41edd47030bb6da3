// The members of buffers as structs with `dx.typeAnnotations`, in both
// directions. Trees are spelled as in Metadata.h.

#ifndef DXIL_LIB_ENCODING_REFLECTION_H
#define DXIL_LIB_ENCODING_REFLECTION_H

#include "lib/Analysis/ConstantUse.h"
#include "lib/Analysis/ResourceTable.h"
#include "lib/Encoding/Tuple.h"
#include "llvm/ADT/MapVector.h"

namespace mlir::dxil {

class Reflection {
public:
  Reflection(ModuleOp module, const ResourceTable &resources);

  /// The type of the variable that reflection names for a resource.
  Type getDeclaredType(ResourceOp resource) const;
  /// The tuple of `dx.typeAnnotations`, or null if no resource has members.
  Attribute getAnnotations() const;

private:
  using IsRead = function_ref<bool(MemberAttr)>;

  Attribute annotate(MemberAttr field, bool isRead) const;
  Type addStruct(StringRef name, ArrayAttr members, IsRead isRead);

  MLIRContext *context;
  bool isMinPrecision;
  DenseMap<Operation *, Type> structOfResource;
  DenseMap<std::pair<Attribute, Attribute>, Type> nestedStructs;
  llvm::StringMap<Type> structsByName;
  llvm::MapVector<Type, Attribute> annotations;
};

/// Each struct's annotation, from the tuples of `dx.typeAnnotations`.
using Annotations = DenseMap<Type, Attribute>;
void decodeAnnotations(const Tuple &list, Annotations &annotations);

/// The `members` of a resource whose variable has the type `declared`. Null if
/// nothing is said of them. Fails if more is said than a MemberAttr can hold.
FailureOr<ArrayAttr> decodeMembers(ResourceOp resource, Type declared,
                                   const Annotations &annotations);

/// The same members as a tree that needs no struct types, and back.
Attribute encodeMemberTree(ArrayAttr members);
ArrayAttr decodeMemberTree(const Tuple &members, MLIRContext *context);

} // namespace mlir::dxil

#endif // DXIL_LIB_ENCODING_REFLECTION_H
