// What the meanings of wave operations and of builtins are made of.

#ifndef DXIL_LIB_PROVE_EFFECTS_WAVES_H
#define DXIL_LIB_PROVE_EFFECTS_WAVES_H

#include "lib/Prove/Effects/Effects.h"

namespace mlir::dxil::prove {

enum class Fold : uint8_t { Sum, Product, Min, Max, UMin, UMax, And, Or, Xor };

/// Says, for each thread, whether it takes part.
using Members = function_ref<Term(unsigned thread)>;

inline Scene &getScene(Lane &x) { return x.call.thread->scene; }
/// This thread's place in its wave, or another's.
Term getLaneIndex(Lane &x, std::optional<unsigned> thread = {});
/// This lane of an operand, in another thread.
const Scalar &getPeer(Lane &x, unsigned thread, unsigned operand = 0);

/// Combines an operand over the active threads among `members`, in one order.
Term foldWave(Lane &x, Fold fold, Members members = nullptr,
              unsigned operand = 0);
/// The same over the lanes below this one.
Term foldPrefix(Lane &x, Fold fold);
/// In how many of those threads the operand is not zero, and whether in all.
Term countVotes(Lane &x, Members members = nullptr, unsigned operand = 0);
Term areAllTrue(Lane &x, Members members = nullptr, unsigned operand = 0);
Term areAllEqual(Lane &x);
Term isFirstLane(Lane &x);
/// An operand in the one member, or any value if there is none.
Term readLane(Lane &x, Members members, unsigned operand = 0);
Term readFirstLane(Lane &x);
/// A bit for each lane in which the operand is not zero, as four words.
Scalars ballot(Call &call);

Term getThreadId(Scene &scene, unsigned thread, unsigned axis);
Term getGroupId(Scene &scene, unsigned axis);

} // namespace mlir::dxil::prove

#endif // DXIL_LIB_PROVE_EFFECTS_WAVES_H
