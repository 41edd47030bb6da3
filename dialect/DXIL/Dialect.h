// The dxil dialect with its types, attributes and interfaces. Its ops are in
// Instructions.h, Operations.h and StageOperations.h.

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
constexpr unsigned kNodeRecordAddressSpace = 6;

/// On the module: a TargetAttr.
constexpr llvm::StringLiteral kTargetAttrName = "dxil.target";
/// On the module, a unit: two UAVs may be views of the same memory.
constexpr llvm::StringLiteral kMayAliasAttrName = "dxil.resources_may_alias";
/// On the module, units: `i16` and `f16` have at least 16 bits, not exactly;
/// the driver may take all resources to be bound; it should not optimize; and
/// it should not reorder float operations.
constexpr llvm::StringLiteral kMinPrecisionAttrName = "dxil.min_precision";
constexpr llvm::StringLiteral kAllBoundAttrName = "dxil.all_resources_bound";
constexpr llvm::StringLiteral kUnoptimizedAttrName = "dxil.unoptimized";
constexpr llvm::StringLiteral kStrictMathAttrName = "dxil.strict_math";
/// On the module, a unit: its container has no STAT part.
constexpr llvm::StringLiteral kNoReflectionAttrName = "dxil.no_reflection";
/// On the module, for a debugger: each `dx.source.*` metadata by its name, as
/// an array of arrays of strings.
constexpr llvm::StringLiteral kSourcesAttrName = "dxil.sources";
/// On a library, an i32: the space in which the linker binds resources.
constexpr llvm::StringLiteral kAutoSpaceAttrName = "dxil.auto_binding_space";
/// On a call or an operation, an array of dictionaries: the attributes of its
/// result, and then those of each operand.
constexpr llvm::StringLiteral kCallAttrsAttrName = "dxil.call_attrs";
/// On the address of a library's resource, a unit: the index is not uniform.
constexpr llvm::StringLiteral kNonUniformAttrName = "dxil.non_uniform";
/// On any op, a unit: no transformation may change its result.
constexpr llvm::StringLiteral kPreciseAttrName = "dxil.precise";
/// On a branch, an i32: 1 for `[branch]`, 2 for `[flatten]`.
constexpr llvm::StringLiteral kBranchHintAttrName = "dxil.branch_hint";
/// On a switch, a unit: `[forcecase]`, which DXIL spells as this hint.
constexpr int32_t kForceCaseHint = 5;
constexpr llvm::StringLiteral kForceCaseAttrName = "dxil.force_case";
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
/// A handle of any kind, or a hit object.
bool isOpaque(Type type);
/// The name of the struct that stands for such a type.
StringRef getOpaqueName(Type type);
/// A memory type, an opaque one, or a struct or an array of any of these.
bool isStorable(Type type);
bool isPointerToMemory(Type type);
bool isPointerToStruct(Type type);
/// Nothing for a type that has no fields, elements or lanes.
std::optional<uint64_t> countMembers(Type type);
/// The type of a field, an element or a lane; null if there is no such part.
Type getMemberType(Type type, std::optional<uint64_t> index);

/// `scalar`, or a vector of it if `shape` is a vector.
Type getWithShapeOf(Type shape, Type scalar);

Type getPointeeOrSelf(Type type);

/// Whether the cast with this `llvm::Instruction` opcode joins these types.
bool isValidCast(unsigned opcode, Type from, Type to);

/// The bytes that a storable type takes in DXIL's data layout, in which a
/// minimum-precision value takes a word.
uint64_t getAllocSize(Type type, bool isMinPrecision = false);
uint64_t getFieldOffset(StructType type, size_t index,
                        bool isMinPrecision = false);

/// Says why DXIL has no value or memory of this type, ending with the name of
/// the validator's rule. Empty if it has.
std::string explainIllegalType(Type type);

} // namespace mlir::dxil

#endif // DXIL_DIALECT_DXIL_DIALECT_H
