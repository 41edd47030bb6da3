// Where the bytes that a load reads are at hand, without the load.

#ifndef DXIL_LIB_ANALYSIS_LOADEDBYTES_H
#define DXIL_LIB_ANALYSIS_LOADEDBYTES_H

#include "lib/Analysis/AvailableValues.h"
#include "lib/Analysis/Constants.h"

namespace mlir::dxil {

/// Bytes of a global whose value nothing can change.
struct ConstantBytes {
  const Initializer *initializer;
  uint64_t offset;
  /// Set if the bytes are exactly an address.
  const Initializer::Relocation *relocation;
};

/// It names only such sources as a load can be made of, by patterns/Coerce.td.
class LoadedBytes : public TrackingAnalysis {
public:
  explicit LoadedBytes(ModuleOp) {}

  /// The earlier op that covers the load's bytes, or null.
  const AvailableValue *findAvailable(LLVM::LoadOp load);
  std::optional<ConstantBytes> findConstant(LLVM::LoadOp load);

private:
  void notifyOperationErased(Operation *op) override;
  void notifyRoundBegin() override;

  bool isNonIntegral(Type type);
  bool canReadAs(Type loaded, uint64_t offset);
  bool canCoerce(Value stored, Type loaded, uint64_t offset);
  const Initializer *getDefinitiveInitializer(LLVM::GlobalOp global);
  std::optional<ConstantBytes> findConstant(Value pointer, uint64_t offset,
                                            Type loaded);
  bool accepts(const AvailableValue &value);

  Layout &layout = ask<Layout>();
  AddressAnalysis &addresses = ask<AddressAnalysis>();
  SymbolTable &symbols = ask<SymbolTable>();
  DenseMap<Operation *, std::unique_ptr<Initializer>> initializers;

  /// The function that was walked last, and what its walk found.
  Operation *function = nullptr;
  DenseMap<Operation *, AvailableValue> available;
  DenseMap<Operation *, SmallVector<Operation *, 1>> loadsOfSource;
  /// Whether a load has lost its source, and might find another.
  bool isStale = false;
};

/// The value that a store writes or a load reads.
Value getAccessedValue(Operation *op);

} // namespace mlir::dxil

#endif // DXIL_LIB_ANALYSIS_LOADEDBYTES_H
