#include "lib/Prove/Refinement.h"

#include "lib/Prove/Question.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;
using LLVM::FastmathFlags;

FastmathFlags Claim::getAllowedFlags() const {
  return ignoresFlags ? FastmathFlags::none : getFastMath(replaced);
}

bool Claim::isDefinitional() const {
  return created.size() == 1 &&
         Meanings::find(created.front()) == Meanings::find(replaced) &&
         llvm::equal(created.front()->getOperands(), replaced->getOperands()) &&
         llvm::equal(created.front()->getResults(), replacement);
}

std::string Claim::getKey(Layout &layout) const {
  std::string key;
  llvm::raw_string_ostream os(key);
  os << layout.get().isBigEndian() << layout.get().getPointerSize();
  DenseMap<Value, size_t> numbers;
  auto mention = [&](Value value) {
    auto [entry, isNew] = numbers.try_emplace(value, numbers.size());
    os << ' ' << entry->second;
    if (isNew)
      os << ':' << value.getType();
  };
  auto describe = [&](Operation *op) {
    os << '\n'
       << op->getName()
       << (op == replaced ? getAllowedFlags() : getFastMath(op));
    NamedAttrList properties(
        cast_or_null<DictionaryAttr>(op->getPropertiesAsAttribute()));
    properties.erase("fastmathFlags");
    bool hasOnlyFlags =
        isa<LLVM::IntegerOverflowFlagsInterface, LLVM::ExactFlagInterface,
            LLVM::DisjointFlagInterface, LLVM::NonNegFlagInterface>(op);
    if (ignoresFlags && op == replaced && hasOnlyFlags)
      os << '*';
    else
      os << properties.getDictionary(op->getContext());
    llvm::for_each(op->getOperands(), mention);
    llvm::for_each(op->getResults(), mention);
  };
  llvm::for_each(context, describe);
  os << "\nreplace";
  describe(replaced);
  llvm::for_each(created, describe);
  llvm::for_each(replacement, mention);
  return key;
}

/// Such a flag changes no result by itself, but lets a later rewrite do so.
static std::optional<std::string> findAddedFlags(const Claim &claim) {
  FastmathFlags allowed = claim.getAllowedFlags();
  for (Operation *op : claim.created) {
    FastmathFlags added =
        getFastMath(op) & ~allowed & (kApproximating | FastmathFlags::nsz);
    if (added != FastmathFlags::none)
      return "  " + op->getName().getStringRef().str() + " gains the flags " +
             stringifyFastmathFlags(added) + "\n";
  }
  return std::nullopt;
}

Verdict prove::decide(const Claim &claim, Layout &layout, Context &scratch,
                      unsigned effort) {
  constexpr unsigned kQuickSamples = 8;
  constexpr unsigned kThoroughSamples = 400;
  if (std::optional<std::string> flags = findAddedFlags(claim))
    return {Status::Refuted, *flags};
  Question question(claim, layout, scratch, Detail::Full);
  if (question.fault.simplify().is_false())
    return {Status::Proved, ""};
  if (std::optional<std::string> fault = question.test(kQuickSamples))
    return {Status::Refuted, *fault};

  constexpr unsigned kGlance = 200000;
  SmallVector<APInt> unused;
  if (Question general(claim, layout, scratch, Detail::Full);
      general.forgetSharedTerms() &&
      general.solve(kGlance, unused) == z3::unsat)
    return {Status::Proved, ""};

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
      return {Status::Proved, ""};
    if (result != z3::sat)
      continue;
    if (std::optional<std::string> fault = question.check(values))
      return {Status::Refuted, *fault};
    // The results are close, but do differ.
    if (attempt.detail == Detail::Full)
      break;
  }
  if (std::optional<std::string> fault = question.test(kThoroughSamples))
    return {Status::Refuted, *fault};
  return {Status::Sampled, question.isInexact() ? "its meaning is inexact"
                                                : "the solver gave up"};
}
