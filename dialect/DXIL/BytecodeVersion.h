// Stamps a dialect's version on MLIR bytecode, and refuses a newer one.

#ifndef DXIL_DIALECT_DXIL_BYTECODEVERSION_H
#define DXIL_DIALECT_DXIL_BYTECODEVERSION_H

#include "mlir/Bytecode/BytecodeImplementation.h"

namespace mlir::dxil {

struct StoredVersion : DialectVersion {
  explicit StoredVersion(uint64_t number) : number(number) {}
  uint64_t number;
};

/// Raise `Current` when an op changes its operands or attributes, and convert
/// the older form in `upgradeFromVersion`.
template <uint64_t Current>
struct VersionedBytecode : BytecodeDialectInterface {
  explicit VersionedBytecode(Dialect *dialect)
      : BytecodeDialectInterface(dialect) {}

  void writeVersion(DialectBytecodeWriter &writer) const override {
    writer.writeVarInt(Current);
  }

  std::unique_ptr<DialectVersion>
  readVersion(DialectBytecodeReader &reader) const override {
    uint64_t version = 0;
    if (failed(reader.readVarInt(version)))
      return nullptr;
    if (version > Current) {
      reader.emitError() << "the bytecode has version " << version << " of the "
                         << getDialect()->getNamespace()
                         << " dialect, but the newest known is " << Current;
      return nullptr;
    }
    return std::make_unique<StoredVersion>(version);
  }
};

} // namespace mlir::dxil

#endif // DXIL_DIALECT_DXIL_BYTECODEVERSION_H
