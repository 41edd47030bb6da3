// What one side of a claim does beside computing values, and when that is more
// than the other side allows.

#ifndef DXIL_LIB_PROVE_EFFECTS_EFFECTS_H
#define DXIL_LIB_PROVE_EFFECTS_EFFECTS_H

#include "lib/Prove/Effects/Scene.h"

namespace mlir::dxil::prove {

enum class Order : uint8_t { Plain, Volatile, Atomic };

struct Access {
  unsigned thread;
  /// How many barriers lie before it.
  unsigned phase;
  Term guard;
  Extent extent;
  bool writes;
  Order order;
};

/// What a barrier or a fence does, each where its term holds.
struct Barrier {
  /// From the bits of `dxil.barrier`'s mode.
  enum Mode : uint8_t { Wait = 1, Device = 2, BuffersInGroup = 4, Shared = 8 };
  static Barrier of(z3::context &context, unsigned mode);

  Term waits;
  Term ordersShared;
  Term ordersBuffersInGroup;
  Term ordersDevice;
};

struct Effects {
  Effects(Scene &scene, bool isOld);

  const bool isOld;
  History::Contents memory;
  std::vector<Access> accesses;
  /// What the first thread has passed, as one: up to its first wait, and from
  /// that on.
  Barrier early;
  Barrier late;
  /// By thread.
  std::vector<unsigned> phases;
  /// When a loop has more turns than were run.
  Term exceeded;
  /// The turns that were run, of all loops.
  unsigned turns = 0;
};

/// The thread that an op runs in.
struct Thread {
  Scene &scene;
  Effects &effects;
  /// For the old op, what the new ones did.
  const Effects *witness;
  unsigned index;
  /// When the op runs.
  Term guard;
  /// When it runs in each thread, and with what operands.
  ArrayRef<Term> guards;
  ArrayRef<std::vector<Scalars>> operands;
};

/// A way in which the new ops may do more than the old one allows.
struct Breach {
  Term happens;
  StringRef text;
};

/// `byte` is any address.
std::vector<Breach> findBreaches(Scene &scene, const Effects &before,
                                 const Effects &after, const Term &byte);

void pass(Call &call, const Barrier &barrier);
void undefinedIf(Call &call, const Term &condition);
/// Runs `body` only where `condition` holds.
void when(Call &call, const Term &condition, function_ref<void()> body);

} // namespace mlir::dxil::prove

#endif // DXIL_LIB_PROVE_EFFECTS_EFFECTS_H
