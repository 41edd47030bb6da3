// Buffers and textures, as parts of the one memory. A handle is a number, of
// which a buffer's address is a multiple.

#ifndef DXIL_LIB_PROVE_EFFECTS_RESOURCE_H
#define DXIL_LIB_PROVE_EFFECTS_RESOURCE_H

#include "dialect/DX/HandleType.h"
#include "lib/Prove/Effects/Accesses.h"

namespace mlir::dxil::prove {

/// The resource that an op's first operand names.
struct Resource {
  explicit Resource(Call &call);

  Term getElement(const Term &index) const;
  /// By all the numbers that a `dx` op gives: an index and perhaps an offset,
  /// or coordinates.
  Term locate(std::vector<Term> place) const;
  Term getTexel(std::vector<Term> coordinates, const Term &level) const;
  /// That of an operation, which may have numbers that it does not use.
  Term locateSelected(unsigned first, unsigned count) const;

  /// The lanes that an element has room for.
  unsigned fit(Type lane, unsigned count) const;
  /// Gives as many lanes as `call` has results, and perhaps a status.
  Scalars fetch(const Term &address, unsigned count, bool hasStatus) const;
  Scalars put(const Term &address, Type lane, ArrayRef<Scalar> lanes) const;
  /// For a `dx` op whose last operand is the value.
  Scalars putLast(const Term &address) const;
  /// For an operation with four values from `first` on, and a mask.
  Scalars putMasked(const Term &address, unsigned first) const;
  Scalar getStatus(const Term &address, uint64_t size) const;

  Call &call;
  Scene &scene;
  Term handle;
  /// Null for a `dxil` handle whose type no op of the claim tells.
  dx::HandleType type;
};

// The operands of these ops must not be poison.
Term getWord(Call &call, unsigned operand);
/// The first `count` lanes of an operand. A scalar stands for each.
std::vector<Term> getLanes(Call &call, unsigned operand,
                           std::optional<size_t> count = {});
/// `count` operands from `first` on.
std::vector<Term> getRun(Call &call, unsigned first, unsigned count);
/// An undefined argument is one that the op is to do without.
bool isOmitted(Call &call, unsigned operand);

/// A value is aligned to its largest scalar, up to a word.
Place placeInResource(Call &call, const Term &address, Type type);

/// The handle of the resource at a register.
Term getBoundResource(Scene &scene, unsigned resourceClass, const Term &space,
                      const Term &slot);
inline Term getBufferStart(const Term &handle) { return handle * 256; }

} // namespace mlir::dxil::prove

#endif // DXIL_LIB_PROVE_EFFECTS_RESOURCE_H
