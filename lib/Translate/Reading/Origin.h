// Where in the input an LLVM value comes from. The location rides on the value
// as metadata, so that it follows the value through inlining.

#ifndef DXIL_LIB_TRANSLATE_READING_ORIGIN_H
#define DXIL_LIB_TRANSLATE_READING_ORIGIN_H

#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/Location.h"
#include "llvm/IR/Module.h"

namespace mlir::dxil {

/// The metadata kind that holds the origin of an instruction or a symbol.
constexpr StringLiteral kOriginKind = "dxil.origin";
/// The kind, on a terminator, that holds those of its block's arguments.
constexpr StringLiteral kArgumentOriginsKind = "dxil.argument_origins";

/// Metadata that points to objects of this process.
llvm::MDNode *encodeAddresses(llvm::LLVMContext &context,
                              ArrayRef<const void *> addresses);
void *decodeAddress(const llvm::MDNode *node, unsigned index = 0);

llvm::MDNode *encodeLocations(llvm::LLVMContext &context,
                              ArrayRef<Location> locations);
Location decodeLocation(const llvm::MDNode *node, unsigned index = 0);

/// Gives every symbol and instruction the origin that `locate` finds, under
/// the value's name if it has one.
void recordOrigins(llvm::Module &module,
                   function_ref<Location(const llvm::Value &)> locate,
                   bool ofInstructions = true);

/// Gives a symbol of another module one origin, for all its code too.
void recordOrigin(llvm::GlobalObject &symbol, Location origin);

/// The origin of a symbol or an instruction. What LLVM's passes created has
/// that of its function.
Location getOrigin(const llvm::Value &value);
/// The origin, led by the source position if debug information has one.
Location getSourceOrigin(const llvm::Value &value);
InFlightDiagnostic errorAt(const llvm::Value &value);

/// Lets the import hook locate block arguments, since it never sees a phi.
void recordArgumentOrigins(llvm::Function &function);

/// `origin` with `source` in front of its position, and its name outermost.
Location withSource(Location origin, Location source);
Location withoutName(Location location);

/// Removes debug information. Source positions live on in the origins.
void stripDebugInfo(llvm::Module &module);
/// Removes only what it says of local variables and labels.
void stripVariables(llvm::Module &module);

} // namespace mlir::dxil

#endif // DXIL_LIB_TRANSLATE_READING_ORIGIN_H
