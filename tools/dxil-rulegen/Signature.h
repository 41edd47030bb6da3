// What a guard or a builder takes and gives, by patterns/prelude/Signatures.td.

#ifndef DXIL_TOOLS_DXIL_RULEGEN_SIGNATURE_H
#define DXIL_TOOLS_DXIL_RULEGEN_SIGNATURE_H

#include "mlir/Support/LLVM.h"
#include "llvm/TableGen/Record.h"

namespace mlir::dxil {

/// What an argument is, as far as the records tell.
struct Shape {
  enum Kind : uint8_t {
    Unknown,
    Value,
    /// Several values, as one argument.
    Values,
    /// All the arguments that remain.
    Variadic,
    Type,
    Attribute,
    Number,
    Op,
    Nothing,
  };
  /// What the lanes of a value or a type may be.
  enum Lanes : uint8_t { Integer = 1, Float = 2, Pointer = 4, Any = 15 };

  Kind kind = Unknown;
  unsigned lanes = Any;
  /// What it must satisfy, if anything.
  const llvm::Record *constraint = nullptr;

  static Shape of(const llvm::Init *declaration);
  std::string describe() const;
};

struct Parameter {
  std::string name;
  Shape shape;
};

struct Signature {
  SmallVector<Parameter> parameters;
  Shape result;

  /// Nothing, if the record has none.
  static std::optional<Signature> of(const llvm::Record &record);
};

/// The first result of an ODS op, or the op itself if it has none.
Shape getResultShape(const llvm::Record &op);

/// Reports each use of a guard or a builder in a DRR rule that does not fit its
/// signature, and returns whether there was one.
bool reportMisuses(const llvm::Record &rule);

/// Writes the prelude's guards and builders as PDLL's declarations.
void writePdllDeclarations(const llvm::RecordKeeper &records, raw_ostream &os);
/// Writes the rows of the table in lib/Prelude/PdllNatives.cpp.
void writePdllNatives(const llvm::RecordKeeper &records, raw_ostream &os);

} // namespace mlir::dxil

#endif // DXIL_TOOLS_DXIL_RULEGEN_SIGNATURE_H
