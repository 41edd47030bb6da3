// What the type of a buffer's handle tells reflection of its contents.

#ifndef DXIL_LIB_ANALYSIS_MEMBERS_H
#define DXIL_LIB_ANALYSIS_MEMBERS_H

#include "dialect/DXIL/Instructions.h"
#include "lib/Analysis/Layout.h"

namespace mlir::dxil {

/// On the creation of a constant buffer's handle: a dictionary from the name of
/// each variable to its offset.
constexpr StringLiteral kVariablesAttrName = "dx.variables";
/// The name of a structured buffer's one member.
constexpr StringLiteral kElementName = "$Element";

/// The `members` of a constant or a structured buffer that holds `contents`.
/// `variables` may be null, and so is the result if reflection cannot say it.
ArrayAttr describeMembers(ResourceOp resource, Type contents,
                          DictionaryAttr variables, Layout &layout);

/// A struct's name without what compilers add: prefixes, and the number that
/// sets it apart from others, which depends on what else its context holds.
StringRef getSourceName(StringRef name);

/// The type that stands for `member` in reflection. `getStruct` gives that of a
/// member that is a struct.
Type getStorageType(MemberAttr member,
                    function_ref<Type(MemberAttr)> getStruct);

/// The bytes from a member's start to its end in a constant buffer, where each
/// element of an array starts a row.
uint64_t getSizeInRows(MemberAttr member, bool isMinPrecision);

} // namespace mlir::dxil

#endif // DXIL_LIB_ANALYSIS_MEMBERS_H
