#include "lib/Prove/Refinement.h"

#include "lib/Prove/Algebra.h"
#include "lib/Prove/Question.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;
using LLVM::FastmathFlags;

/// Such a flag changes no result by itself, but lets a later rewrite do so.
static std::optional<std::string> findAddedFlags(const Claim &claim) {
  FastmathFlags allowed = claim.getAllowedFlags();
  SmallVector<Operation *> all;
  for (Operation *op : claim.created)
    op->walk([&](Operation *inner) { all.push_back(inner); });
  for (Operation *op : all) {
    FastmathFlags added =
        getFastMath(op) & ~allowed & (kApproximating | FastmathFlags::nsz);
    if (added != FastmathFlags::none)
      return "  " + op->getName().getStringRef().str() + " gains the flags " +
             stringifyFastmathFlags(added) + "\n";
  }
  return std::nullopt;
}

static Verdict decideExactly(const Claim &claim, Layout &layout,
                             Context &scratch, unsigned effort) {
  constexpr unsigned kQuickSamples = 8;
  constexpr unsigned kThoroughSamples = 400;
  if (std::optional<std::string> flags = findAddedFlags(claim))
    return {Status::Refuted, *flags};
  if (claim.reach >= Reach::Effects && layout.get().isBigEndian())
    return {Status::Unjudged, "big-endian memory has no model"};
  Question question(claim, layout, scratch, Detail::Full);
  if (question.scene.lacksHandleType)
    return {Status::Unjudged, "the type of a handle is not known"};
  if (question.hasLongLoop())
    return question.test(2 * kQuickSamples)
        .value_or(
            Verdict{Status::Sampled, "its loop is too long for the solver"});
  auto proved = [&]() -> Verdict {
    // That is the very point of a rule that only erases.
    if (claim.reach > Reach::Values && !question.canBeDefined())
      return {.status =
                  claim.created.empty() ? Status::Proved : Status::Unjudged,
              .isEmpty = true};
    return {Status::Proved, question.describeBounds()};
  };
  if (question.fault.simplify().is_false())
    return proved();
  if (std::optional<Verdict> fault = question.test(kQuickSamples))
    return *fault;

  constexpr unsigned kGlance = 200000;
  SmallVector<APInt> unused;
  if (Question general(claim, layout, scratch, Detail::Full);
      general.forgetSharedTerms() &&
      general.solve(kGlance, unused) == z3::unsat)
    return proved();

  struct Attempt {
    Detail detail;
    unsigned effort;
    bool withOwnCircuits;
  };
  SmallVector<Attempt> attempts;
  // A claim about an inexact function is either easy or beyond proof.
  unsigned little = effort / (question.terms.isInexact ? 128 : 16);
  if (question.terms.hasCostlyTerms)
    attempts.push_back({Detail::Abstract, little, false});
  attempts.push_back({Detail::Full, little, false});
  // A fused product has only Z3's circuit, on which more effort is wasted.
  if (!question.terms.isInexact && !question.fusesProducts())
    attempts.push_back({Detail::Full, effort, true});

  for (const Attempt &attempt : attempts) {
    // The search depends on the order in which a context has seen its terms.
    Context context;
    SmallVector<APInt> values;
    z3::check_result result =
        Question(claim, layout, context, attempt.detail)
            .solve(attempt.effort, values, attempt.withOwnCircuits);
    if (result == z3::unsat)
      return proved();
    if (result != z3::sat)
      continue;
    if (std::optional<Verdict> fault = question.check(values))
      return *fault;
    // The results are close, but do differ.
    if (attempt.detail == Detail::Full)
      break;
  }
  if (std::optional<Verdict> fault = question.test(kThoroughSamples))
    return *fault;
  return {Status::Sampled, question.isInexact() ? "its meaning is inexact"
                                                : "the solver gave up"};
}

Verdict prove::decide(const Claim &claim, Layout &layout, Context &scratch,
                      unsigned effort) {
  // A dx.op call has no flags, and allows all that they do.
  if (!isRealIdentity(claim) ||
      (isa<LLVM::FastmathFlagsInterface>(claim.replaced) &&
       findAddedFlags(claim)))
    return decideExactly(claim, layout, scratch, effort);
  // A rule that looks at no operand is likely to be right for all floats.
  if (claim.context.empty() && claim.constants.empty())
    if (Verdict exact = decideExactly(claim, layout, scratch, effort / 8);
        exact.status == Status::Proved)
      return exact;
  return {Status::Proved, "fast floats as real numbers"};
}
