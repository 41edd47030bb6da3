// What both sides of a claim find when they start: memory, the other threads,
// and whatever else lies outside the program.

#ifndef DXIL_LIB_PROVE_EFFECTS_SCENE_H
#define DXIL_LIB_PROVE_EFFECTS_SCENE_H

#include "lib/Prove/Meanings.h"
#include "lib/Prove/Memory.h"

namespace mlir::dxil::prove {

/// Bytes of the one memory that all pointers and handles lead into.
struct Extent {
  Term overlaps(const Extent &other) const;
  Term contains(const Term &byte) const;

  Term start;
  Term size;
  /// A size that is no number is at most this.
  unsigned most = 0;
};

class Scene {
public:
  /// The threads of a claim about a wave or a group. Any but the first may be
  /// absent. Only the first is watched, as any of them could be the first.
  static constexpr unsigned kThreads = 4;

  struct Wave {
    Term size;
    std::vector<Term> lanes;
  };
  struct Group {
    Term countThreads() const { return size[0] * size[1] * size[2]; }
    const Term &getFlatId(unsigned thread) const { return flatIds[thread]; }

    std::vector<Term> size;
    /// By thread and axis.
    std::vector<std::vector<Term>> ids;
    std::vector<Term> flatIds;
  };

  /// Values for some terms.
  using Case = std::vector<std::pair<Term, Term>>;

  Scene(Terms &terms, Reach reach);
  Scene(const Scene &) = delete;
  Scene &operator=(const Scene &) = delete;

  unsigned countThreads() const { return isActive.size(); }
  void assume(const Term &premise) { premises = both(premises, premise); }
  Term word(int64_t value) const {
    return terms.context.bv_val(value, kOffsetWidth);
  }
  /// A function of which nothing is known. All calls of one name have arguments
  /// of the same widths.
  Term call(const Twine &name, const std::vector<Term> &arguments,
            unsigned width = kOffsetWidth);

  const Wave &getWave();
  const Group &getGroup();
  /// Makes the threads one quad, in which thread `t` has the lane of the first
  /// with the bits of `t` flipped.
  void assumeQuad();

  /// Takes `count` to be at most `mostElements`, which have `mostBytes`.
  void boundLength(const Term &count, unsigned mostElements,
                   unsigned mostBytes);
  /// `goal` as one case for each such count, size of a wave or order of a
  /// group's threads. In each it is plain to see what happens, and at which of
  /// the `addresses`.
  Term splitIntoCases(const Term &goal, ArrayRef<Term> addresses);

  Terms &terms;
  const Reach reach;
  std::vector<Term> isActive;
  Term premises;
  History history;
  History::Contents memory;

  /// What the old op accesses atomically, while other threads may change it.
  std::optional<Extent> contested;
  bool writesContested = false;
  /// Whether no other thread writes the memory.
  bool isPrivate = false;
  /// Whether it is a typed resource, which only moves whole elements.
  bool hasWholeElements = false;
  bool hasGroups = true;
  /// Unless 0, the most bytes that a run-time length is taken to be.
  unsigned longestLength = 0;
  /// Whether an op needed the type of a handle that no op of the claim tells.
  bool lacksHandleType = false;
  /// The addresses of the globals that were named.
  std::vector<Term> globals;
  /// The `dx` type of each handle, by the number of its term.
  DenseMap<unsigned, Type> handleTypes;

private:
  struct Application {
    std::vector<Term> arguments;
    Term result;
  };

  std::vector<Case> getOrders() const;

  std::vector<Case> cases;
  std::optional<Wave> wave;
  std::optional<Group> group;
  std::map<std::string, std::vector<Application>> functions;
};

} // namespace mlir::dxil::prove

#endif // DXIL_LIB_PROVE_EFFECTS_SCENE_H
