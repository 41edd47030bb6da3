// How a value of a type that goes away is carried, as parts joined by glue.

#ifndef DXIL_LIB_LEGALIZE_CARRIERS_CARRIERS_H
#define DXIL_LIB_LEGALIZE_CARRIERS_CARRIERS_H

#include "lib/Prelude/Pointers.h"

namespace mlir::dxil {

/// Picks the types that go away. Their parts are carried in turn, if they are
/// picked too.
using Picks = function_ref<bool(Type)>;

/// What the bits that a wider integer adds must hold.
enum class Extension : uint8_t { Any, Zeros, Sign };

/// The types that carry `types`, in order.
SmallVector<Type> getCarriers(TypeRange types, Picks picks);
void takeApart(OpBuilder &builder, Location loc, Value value, Picks picks,
               SmallVectorImpl<Value> &parts,
               Extension extension = Extension::Any);
/// Takes the parts that it needs off the front of `parts`.
Value putTogether(OpBuilder &builder, Location loc, Type type, Picks picks,
                  ValueRange &parts);
/// Where each carrier of `type` starts in its value in memory, in bits.
SmallVector<uint64_t> getCarrierOffsets(Type type, Picks picks);
/// The one value that glue has made `value` of, or null.
Value getSoleCarrier(Value value);

// Each of these returns whether anything changed.
bool carryBlockArguments(ModuleOp module, RewriterBase &rewriter, Picks picks);
/// Also the calls and returns. A function returns the first part of its result,
/// and stores each other part through a pointer that follows its parameters.
bool carrySignatures(ModuleOp module, RewriterBase &rewriter, Picks picks);
bool carrySwitches(ModuleOp module, RewriterBase &rewriter, Picks picks);
bool carryDebugValues(ModuleOp module, RewriterBase &rewriter, Picks picks);

} // namespace mlir::dxil

#endif // DXIL_LIB_LEGALIZE_CARRIERS_CARRIERS_H
