// The dxil dialect with its types, attributes and interfaces. Its ops are in
// Instructions.h and Operations.h.

#ifndef DXIL_DIALECT_DXIL_DIALECT_H
#define DXIL_DIALECT_DXIL_DIALECT_H

#include "dialect/DXIL/Records.h"
#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/OpDefinition.h"
#include "llvm/TargetParser/Triple.h"

#include "dialect/DXIL/Dialect.h.inc"
#include "dialect/DXIL/Enums.h.inc"
#include "dialect/DXIL/Interfaces.h.inc"

#define GET_ATTRDEF_CLASSES
#include "dialect/DXIL/Attributes.h.inc"
#define GET_TYPEDEF_CLASSES
#include "dialect/DXIL/Types.h.inc"

namespace mlir::dxil {

constexpr unsigned kGroupSharedAddressSpace = 3;
constexpr unsigned kGenericAddressSpace = 4;

/// On the module: a TargetAttr.
constexpr llvm::StringLiteral kTargetAttrName = "dxil.target";
/// On the module, a unit: two UAVs may be views of the same memory.
constexpr llvm::StringLiteral kMayAliasAttrName = "dxil.resources_may_alias";
/// On any op, a unit: no transformation may change its result.
constexpr llvm::StringLiteral kPreciseAttrName = "dxil.precise";
/// On a branch, an i32: 1 for `[branch]`, 2 for `[flatten]`.
constexpr llvm::StringLiteral kBranchHintAttrName = "dxil.branch_hint";
/// On a loop's back edge, an i32: unroll so many times, or fully for 0.
constexpr llvm::StringLiteral kUnrollAttrName = "dxil.unroll";
/// On an entry's `llvm.func`, an array of i8: the RTS0 part.
constexpr llvm::StringLiteral kRootSignatureAttrName = "dxil.root_signature";

/// The result depends on which other threads execute the op, so it must not be
/// moved, copied or merged across control flow.
template <typename ConcreteOp>
class Convergent : public OpTrait::TraitBase<ConcreteOp, Convergent> {};

/// Sets of scalar types, as a record's overloads name them.
enum ScalarKinds : uint8_t {
  KindI1 = 1,
  KindI16 = 2,
  KindI32 = 4,
  KindI64 = 8,
  KindF16 = 16,
  KindF32 = 32,
  KindF64 = 64,
  AnyKind = 127,
};

bool isScalarOf(Type type, unsigned kinds);
bool isVectorOf(Type type, unsigned kinds);
inline bool isScalarOrVectorOf(Type type, unsigned kinds) {
  return isScalarOf(type, kinds) || isVectorOf(type, kinds);
}

/// A scalar, a vector, or an array of either.
bool isMemoryType(Type type);
bool isPointerToMemory(Type type);

/// `scalar`, or a vector of it if `shape` is a vector.
Type getWithShapeOf(Type shape, Type scalar);

Type getPointeeOrSelf(Type type);

/// Whether the cast with this `llvm::Instruction` opcode joins these types.
bool isValidCast(unsigned opcode, Type from, Type to);

/// The bytes that a memory type takes in DXIL's data layout.
uint64_t getAllocSize(Type type);

/// Says why DXIL has no value or memory of this type, ending with the name of
/// the validator's rule. Empty if it has.
std::string explainIllegalType(Type type);

} // namespace mlir::dxil

#endif // DXIL_DIALECT_DXIL_DIALECT_H
