// The facts of an op's TableGen record, as C++ sees them.

#ifndef DXIL_DIALECT_DXIL_RECORDS_H
#define DXIL_DIALECT_DXIL_RECORDS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <cstdint>

namespace mlir::dxil {

struct InstructionRecord {
  /// One of `llvm::Instruction`'s opcodes.
  unsigned opcode;
  /// The bitcode record, a `FUNC_CODE_INST_*`.
  unsigned code;
  /// A `BINOP_*` or `CAST_*`, for the records that hold one.
  unsigned subcode;
};

struct InstructionFlags {
  bool nuw = false;
  bool nsw = false;
  bool exact = false;
  bool fast = false;
};

/// A bit for each shader stage, at DXIL's number for that stage.
using StageMask = uint16_t;
constexpr StageMask kAllStages = 0xFFFF;

/// `Extras` are patch constants, or a mesh shader's primitives.
enum class SignatureKind : uint8_t { Inputs, Outputs, Extras };
constexpr SignatureKind kSignatureKinds[] = {
    SignatureKind::Inputs, SignatureKind::Outputs, SignatureKind::Extras};

struct OperationRecord {
  enum class Lanes : uint8_t { Own, Wave, Derivative };

  unsigned opcode;
  /// The function is `dx.op.<className>.<overload>`.
  llvm::StringLiteral className;
  /// The function's attribute beside `nounwind`, if any.
  llvm::StringLiteral attribute;
  /// The struct `dx.types.<resultStruct>` holds the results, if not empty. The
  /// overload follows a final dot, and takes the place of a final star.
  llvm::StringLiteral resultStruct;
  /// For each argument after the opcode, the name of the attribute that holds
  /// it, or an empty name for the next operand.
  llvm::ArrayRef<llvm::StringLiteral> arguments;
  /// The x of the lowest shader model 6.x.
  unsigned minor;
  /// The same in a library, where the linker may translate the operation.
  unsigned linkedMinor;
  StageMask stages;
  /// Which lanes' values the operation sees.
  Lanes lanes;
  /// If not empty, the attributes are one last argument, a struct of this name.
  llvm::StringLiteral argumentStruct;
};

} // namespace mlir::dxil

#endif // DXIL_DIALECT_DXIL_RECORDS_H
