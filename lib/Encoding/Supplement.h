// Metadata for what a container says and today's LLVM IR has no place for, so
// that such IR can be read back. No container holds it.

#ifndef DXIL_LIB_ENCODING_SUPPLEMENT_H
#define DXIL_LIB_ENCODING_SUPPLEMENT_H

#include "lib/Analysis/ResourceTable.h"

namespace mlir::dxil {

/// A function, and for its result and each parameter null or what it points to.
/// With null for the function, a struct that only an operation's name mentions.
constexpr StringLiteral kPointeesName = "dxil.pointees";
/// A typed resource's class and ID, and the components of its element.
constexpr StringLiteral kComponentsName = "dxil.components";
/// A resource's class and ID, its `reflectedName` and its `members`; null for
/// either that is absent.
constexpr StringLiteral kMembersName = "dxil.members";
/// The bytes of a shader's root signature.
constexpr StringLiteral kRootSignatureName = "dxil.rootSignature";
/// The attributes of a `dxil.subobject`, in their order; null if absent.
constexpr StringLiteral kSubobjectsName = "dxil.subobjects";
/// The name and the bytes of a `dxil.part`.
constexpr StringLiteral kPartsName = "dxil.parts";

/// An empty tuple under kNoReflectionAttrName stands for that attribute.

/// Each name with an ArrayAttr of its tuples, as Metadata.h spells them.
SmallVector<NamedAttribute> getSupplement(ModuleOp module,
                                          const ResourceTable &resources);

} // namespace mlir::dxil

#endif // DXIL_LIB_ENCODING_SUPPLEMENT_H
