#include "lib/Prove/Claim.h"

#include "dialect/DX/Glue.h"
#include "dialect/DX/Intrinsics.h"
#include "dialect/DX/Resources.h"
#include "dialect/DXIL/Instructions.h"
#include "lib/Prelude/Varyings.h"
#include "lib/Prove/Algebra.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;
using LLVM::FastmathFlags;

static const Meaning *findMeaning(Operation *op) {
  return Meanings::find(op, Reach::Group);
}

bool prove::isNumberConstant(Operation *op) {
  return isa_and_nonnull<LLVM::ConstantOp, ConstantOp>(op);
}

FastmathFlags Claim::getAllowedFlags() const {
  return ignoresFlags ? FastmathFlags::none : getFastMath(replaced);
}

bool Claim::isDefinitional() const {
  if (created.empty())
    return findMeaning(replaced) == Meanings::find("llvm.donothing");
  return created.size() == 1 &&
         findMeaning(created.front()) == findMeaning(replaced) &&
         llvm::equal(created.front()->getOperands(), replaced->getOperands()) &&
         llvm::equal(created.front()->getResults(), replacement);
}

bool prove::isDefinition(const Fact &fact) {
  return llvm::is_contained({Fact::PartOf, Fact::Resized, Fact::OnesOf,
                             Fact::GroupSize, Fact::WordPointer,
                             Fact::ByteInWord},
                            fact.kind);
}

bool prove::isAboutSetting(const Fact &fact) {
  return llvm::is_contained({Fact::GroupSize, Fact::Private, Fact::Unused,
                             Fact::StatusUnused, Fact::WaveSize, Fact::NoGroup},
                            fact.kind);
}

static bool isAboutBits(const Fact &fact) {
  return llvm::is_contained(
      {Fact::Differs, Fact::NotBelow, Fact::Odd, Fact::Positive,
       Fact::Negatable, Fact::SameNumber, Fact::OtherNumber, Fact::KeepsAllBits,
       Fact::KeepsNoBits, Fact::SpareSignBits, Fact::AtLeast, Fact::Complement,
       Fact::LowMask, Fact::MaskFrom},
      fact.kind);
}

const Fact *Claim::findDefinition(Operation *op) const {
  const Fact *found = llvm::find_if(facts, [&](const Fact &fact) {
    return isDefinition(fact) && fact.x.getDefiningOp() == op;
  });
  return found != facts.end() && !llvm::is_contained(context, op) ? found
                                                                  : nullptr;
}

//===- Keys ---------------------------------------------------------------===//

/// What the op's meaning reads outside the op.
static void describeSurroundings(raw_ostream &os, Operation *op,
                                 Layout &layout) {
  if (isa<LLVM::AddressOfOp>(op))
    os << getObjectAlignment(op, layout);
  if (isa<dx::StoreOutputRowOp>(op))
    os << isSignedElement(op);
  if (op->getNumResults() > 1)
    for (Value result : op->getResults())
      os << result.use_empty();
}

std::string Claim::getKey(Layout &layout) const {
  std::string key;
  llvm::raw_string_ostream os(key);
  os << layout.get().getStringRepresentation();
  DenseMap<Value, size_t> numbers;
  auto mention = [&](Value value) {
    auto [entry, isNew] = numbers.try_emplace(value, numbers.size());
    os << ' ' << entry->second;
    if (isNew && value)
      os << ':' << value.getType();
  };
  auto describeOne = [&](Operation *op) {
    os << '\n'
       << op->getName()
       << (op == replaced ? getAllowedFlags() : getFastMath(op))
       << allowsAlgebra(op);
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
    describeSurroundings(os, op, layout);
    llvm::for_each(op->getOperands(), mention);
    llvm::for_each(op->getResults(), mention);
    for (Region &body : op->getRegions())
      llvm::for_each(body.getArguments(), mention);
  };
  auto describe = [&](Operation *op) {
    if (findDefinition(op))
      mention(op->getResult(0));
    else
      op->walk<WalkOrder::PreOrder>(describeOne);
  };
  llvm::for_each(context, describe);
  os << "\nreplace";
  describe(replaced);
  llvm::for_each(created, describe);
  llvm::for_each(replacement, mention);
  os << "\nfor";
  llvm::for_each(constants, mention);
  for (const Fact &fact : facts) {
    os << '\n' << static_cast<int>(fact.kind) << ' ' << fact.n;
    mention(fact.x);
    mention(fact.y);
  }
  return key;
}

//===- Gathering ----------------------------------------------------------===//

ClaimBuilder::ClaimBuilder(const Firing &firing)
    : firing(firing), claim{{}, firing.replaced, {}, firing.replacement} {
  llvm::copy_if(firing.facts, std::back_inserter(claim.facts), isAboutSetting);
}

void ClaimBuilder::generalize(ArrayRef<Value> constants,
                              function_ref<bool(Operation *)> hides) {
  isHidden = hides;
  kept = constants;
  llvm::copy_if(firing.facts, std::back_inserter(claim.facts),
                [&](const Fact &fact) {
                  return isAboutBits(fact) ||
                         (isDefinition(fact) && !isAboutSetting(fact));
                });
}

void ClaimBuilder::findVisible(Operation *user, unsigned depth) {
  for (Value operand : user->getOperands()) {
    Operation *op = operand.getDefiningOp();
    if (!op || !Meanings::find(op, Reach::Places))
      continue;
    // The meaning of an access reads these from its operands.
    bool isPartOfUser = isa<dx::CastHandleOp>(op) ||
                        (isa<LLVM::UndefOp, LLVM::PoisonOp, UndefOp>(op) &&
                         !Meanings::find(user));
    if (!isPartOfUser && depth < (op->getNumOperands() ? 2 : 1))
      continue;
    auto [seen, isNew] = visible.try_emplace(op, depth);
    if (depth > 1 && (isNew || seen->second < depth))
      findVisible(op, (seen->second = depth) - 1);
  }
}

void ClaimBuilder::gather(Value value) {
  mentioned.insert(value);
  if (Operation *op = value.getDefiningOp())
    gather(op);
}

/// The operands of a new op, and of all in its body.
void ClaimBuilder::gatherInside(Operation *op) {
  op->walk([&](Operation *inner) { gathered.insert(inner); });
  op->walk([&](Operation *inner) {
    for (Value operand : inner->getOperands())
      gather(operand);
    if (const Meaning *meaning = findMeaning(inner))
      claim.reach = std::max(claim.reach, meaning->reach);
    else if (isa<dx::RepeatOp, dx::WhenOp, dx::WhileOp, dx::YieldOp>(inner))
      claim.reach = std::max(claim.reach, Reach::Places);
    else
      obstacle =
          ("it creates " + getMeaningName(inner) + ", which has no model")
              .str();
  });
}

void ClaimBuilder::gather(Operation *op) {
  if (!gathered.insert(op).second)
    return;
  if (firing.created.contains(op)) {
    const Fact *definition = claim.findDefinition(op);
    if (!definition)
      gatherInside(op);
    else if (definition->y)
      gather(definition->y);
    if (definition && definition->kind == Fact::GroupSize)
      claim.reach = std::max(claim.reach, Reach::Places);
    return claim.created.push_back(op);
  }
  const Meaning *meaning = Meanings::find(op, Reach::Places);
  if (!meaning)
    return;
  if (isHidden && isNumberConstant(op)) {
    if (!llvm::is_contained(kept, op->getResult(0)))
      return claim.constants.push_back(op->getResult(0));
  } else if (!visible.contains(op) || (isHidden && isHidden(op))) {
    isCutShort = true;
    return;
  }
  for (Value operand : op->getOperands())
    gather(operand);
  claim.reach = std::max(claim.reach, meaning->reach);
  claim.context.push_back(op);
}

LLVM::AtomicOrdering prove::getOrdering(Operation *op) {
  if (isa<AtomicRMWOp, CmpXchgOp>(op))
    return LLVM::AtomicOrdering::seq_cst;
  for (StringRef name : {"ordering", "success_ordering"})
    if (auto order = op->getAttrOfType<IntegerAttr>(name);
        order && !isa<LLVM::FenceOp>(op))
      return LLVM::AtomicOrdering(order.getInt());
  return LLVM::AtomicOrdering::not_atomic;
}

static bool movesNothing(Operation *op) {
  return isa<LLVM::LoadOp, LLVM::StoreOp>(op) &&
         getScalarTypes(op->getNumResults() > 0 ? op->getResult(0).getType()
                                                : op->getOperand(0).getType())
             ->empty();
}

static bool isWeak(Operation *op) {
  return isa<LLVM::AtomicCmpXchgOp>(op) && op->hasAttr("weak");
}

static bool promisesBounds(Operation *op) {
  auto element = dyn_cast<LLVM::GEPOp>(op);
  return element && element.getNoWrapFlags() != LLVM::GEPNoWrapFlags::none;
}

static bool mayWait(Operation *op) {
  return getMeaningName(op).contains("barrier");
}

/// Whether the rule has made a pointer that may lead into another kind of
/// memory.
static bool changesSpace(Value pointer, const Firing &firing) {
  Operation *op = pointer.getDefiningOp();
  auto type = dyn_cast<LLVM::LLVMPointerType>(pointer.getType());
  if (!type || !firing.created.contains(op))
    return false;
  return isa<LLVM::IntToPtrOp>(op) ||
         (isa<LLVM::AddrSpaceCastOp>(op) && type.getAddressSpace() != 0) ||
         llvm::any_of(op->getOperands(),
                      [&](Value from) { return changesSpace(from, firing); });
}

/// The meanings leave some things out, which a rule then must not change.
void ClaimBuilder::findObstacle() {
  Operation *old = claim.replaced;
  auto creates = [&](function_ref<bool(Operation *)> test) {
    return llvm::any_of(firing.created, test);
  };
  auto has = [](Reach reach) {
    return [=](Operation *op) {
      const Meaning *meaning = findMeaning(op);
      return meaning && meaning->reach == reach;
    };
  };
  bool isPrivate = llvm::any_of(
      claim.facts, [](const Fact &fact) { return fact.kind == Fact::Private; });
  for (const Fact &fact : firing.facts)
    if (fact.kind == Fact::Unmodelled)
      obstacle = ("it relies on " + fact.text).str();
  using enum LLVM::AtomicOrdering;
  if (getOrdering(old) > monotonic && !isPrivate &&
      !creates([&](Operation *op) {
        return isAtLeastOrStrongerThan(llvm::AtomicOrdering(getOrdering(op)),
                                       llvm::AtomicOrdering(getOrdering(old)));
      }))
    obstacle = "orderings have no model";
  if (isVolatile(old) && !movesNothing(old) && !creates([](Operation *op) {
        return isVolatile(op) || getOrdering(op) != not_atomic;
      }))
    obstacle = "volatile has no model";
  if (creates(isWeak) && !isWeak(old))
    obstacle = "a weak cmpxchg has no model";
  if (isa<LLVM::AllocaOp>(old) || creates(llvm::IsaPred<LLVM::AllocaOp>) ||
      (creates(promisesBounds) && !promisesBounds(old) &&
       !has(Reach::Effects)(old)))
    obstacle = "it relies on the bounds of an object";
  if (claim.reach == Reach::Wave &&
      (has(Reach::Effects)(old) || creates(has(Reach::Effects))))
    obstacle = "the memory of a whole wave has no model";
  if (claim.reach >= Reach::Wave && creates(llvm::IsaPred<dx::RepeatOp>))
    obstacle = "a loop of several threads has no model";
  if (creates([&](Operation *op) {
        return isa<dx::RepeatOp, dx::WhenOp>(op->getParentOp()) && mayWait(op);
      }))
    obstacle = "a barrier in a loop or a branch has no model";
  if (creates([&](Operation *op) {
        return has(Reach::Effects)(op) &&
               llvm::any_of(op->getOperands(), [&](Value operand) {
                 return changesSpace(operand, firing);
               });
      }))
    obstacle = "address spaces have no model";
}

Claim ClaimBuilder::build(unsigned depth) {
  claim.ignoresFlags = isCutShort = depth == 0;
  claim.reach = findMeaning(claim.replaced)->reach;
  findVisible(claim.replaced, depth);
  for (Value operand : claim.replaced->getOperands())
    gather(operand);
  // What has an effect counts in its order, even if nothing uses it.
  for (Operation *op : firing.created)
    if (!firing.created.contains(op->getParentOp()) &&
        !Meanings::find(op, Reach::Places) && !isMemoryEffectFree(op))
      gather(op);
  for (Value value : claim.replacement)
    gather(value);
  mentioned.insert_range(claim.replaced->getResults());
  llvm::erase_if(claim.facts, [&](const Fact &fact) {
    if (fact.kind == Fact::Private)
      return !llvm::is_contained(claim.replaced->getOperands(), fact.x);
    return fact.x && !mentioned.contains(fact.x);
  });
  findObstacle();
  return claim;
}
