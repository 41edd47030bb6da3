// The accesses that the meanings of ops are made of. An address counts modulo
// 2^32, and bytes are little-endian.

#ifndef DXIL_LIB_PROVE_EFFECTS_ACCESSES_H
#define DXIL_LIB_PROVE_EFFECTS_ACCESSES_H

#include "dialect/DXIL/Dialect.h"
#include "lib/Prove/Effects/Effects.h"

namespace mlir::dxil::prove {

struct Place {
  /// An access there is undefined unless `pointer` has that alignment.
  static Place of(Call &call, const Scalar &pointer, uint64_t alignment,
                  Order order = Order::Plain);
  Place advance(int64_t bytes) const {
    return {addOffsets(address, bytes), llvm::MinAlign(alignment, bytes),
            order};
  }

  Term address;
  uint64_t alignment;
  Order order;
};

/// The low 32 bits, in a form that shows a constant part.
Term toAddress(const Term &bits);

/// Notes an access, which the caller then makes. For `most`, see `Extent`.
void touch(Call &call, const Place &place, const Term &size, bool writes,
           unsigned most = 0);
Scalars load(Call &call, const Place &place, Type type);
void store(Call &call, const Place &place, Type type, const Scalars &value);

/// These are atomic, and give the old value. `kind` is `llvm.atomicrmw`'s.
Scalars update(Call &call, const Scalar &pointer, Type type,
               LLVM::AtomicBinOp kind, const Scalars &operand);
/// The last scalar tells whether it replaced the value.
Scalars exchange(Call &call, const Scalar &pointer, Type type,
                 const Scalar &expected, const Scalar &value);

LLVM::AtomicBinOp getUpdateOf(AtomicKind kind);
Term updateInteger(LLVM::AtomicBinOp kind, const Term &old,
                   const Term &operand);
/// What such an update makes of `old`, for one scalar. Where it has a choice,
/// it gives `witness` if it can.
Scalar combine(Call &call, LLVM::AtomicBinOp kind, Type type, const Scalar &old,
               const Scalar &operand, const Scalar *witness = nullptr);

} // namespace mlir::dxil::prove

#endif // DXIL_LIB_PROVE_EFFECTS_ACCESSES_H
