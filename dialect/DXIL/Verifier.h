// The checks that need the target or the whole module. MLIR's verifier runs
// them on any module that has a `dxil.func`, after each op has passed its own.

#ifndef DXIL_DIALECT_DXIL_VERIFIER_H
#define DXIL_DIALECT_DXIL_VERIFIER_H

#include "dialect/DXIL/Instructions.h"
#include "dialect/DXIL/Target.h"

namespace mlir::dxil {

/// MLIR's verifier, for a module that must hold nothing but `dxil` ops.
LogicalResult verifyLegal(ModuleOp module);

namespace verifier {

struct Context {
  Target target;
  const SymbolTable &symbols;
  bool isMinPrecision = false;
  /// For each counter, an op that steps it.
  DenseMap<Operation *, Operation *> counterSteps{0};
};

LogicalResult verifyName(Operation *op, StringRef name);
LogicalResult verifyModule(ModuleOp module, const SymbolTable &symbols);
LogicalResult verifyControlFlow(FuncOp function);
/// Any op in a function that runs in the stage with DXIL's number `stage`.
LogicalResult verifyInstruction(Operation *op, unsigned stage,
                                Context &context);
LogicalResult verifyResourceUse(OperationInterface op, Context &context);
LogicalResult verifyRootSignature(EntryOp entry, ArrayRef<ResourceOp> used);
LogicalResult verifyStage(EntryOp entry);
/// The x of the first shader model 6.x that has the stage.
unsigned getLowestMinor(ShaderKind stage);
LogicalResult verifySignatures(EntryOp entry);
bool accessesSignature(OperationInterface op);
/// Of all such ops that the entry reaches.
LogicalResult verifyAccesses(EntryOp entry,
                             ArrayRef<OperationInterface> accesses);
/// Of all ops that a pixel shader reaches and that not every stage has.
LogicalResult verifyPixelQueries(EntryOp entry,
                                 ArrayRef<OperationInterface> ops);

/// One block of each outermost loop that no branch leaves.
SmallVector<Block *> findEndlessLoops(Region &body);

/// For an error. `dxc` strips the name that tools show.
inline StringRef getAnyName(ResourceOp resource) {
  return resource.getShownName().empty() ? resource.getSymName()
                                         : resource.getShownName();
}

inline bool isUndef(Value value) { return value.getDefiningOp<UndefOp>(); }

/// Whether an instruction, and not just debug information, uses the address.
inline bool isReallyUsed(AddressOfOp address) {
  return !llvm::all_of(address->getUsers(),
                       llvm::IsaPred<DbgValueOp, DbgDeclareOp>);
}

} // namespace verifier
} // namespace mlir::dxil

#endif // DXIL_DIALECT_DXIL_VERIFIER_H
