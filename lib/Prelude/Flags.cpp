#include "lib/Prelude/Flags.h"

#include "dialect/DXIL/Dialect.h"
#include "lib/Prelude/Facts.h"

using namespace mlir;
using namespace mlir::dxil;

using Predicate = LLVM::ICmpPredicate;

bool dxil::hasNoSignedWrap(Value value) {
  if (auto selected = value.getDefiningOp<InstructionInterface>())
    return selected.getInstructionFlags().nsw;
  auto op = value.getDefiningOp<LLVM::IntegerOverflowFlagsInterface>();
  return op && op.hasNoSignedWrap();
}

bool dxil::hasNoUnsignedWrap(Value value) {
  if (auto selected = value.getDefiningOp<InstructionInterface>())
    return selected.getInstructionFlags().nuw;
  auto op = value.getDefiningOp<LLVM::IntegerOverflowFlagsInterface>();
  return op && op.hasNoUnsignedWrap();
}

bool dxil::areFastmathFlags(Attribute names) {
  auto text = dyn_cast<StringAttr>(names);
  return text && LLVM::symbolizeFastmathFlags(text);
}

bool dxil::hasFlags(OpLike op, StringAttr names) {
  return hasFlag(getFastmathFlagsOrNone(op),
                 *LLVM::symbolizeFastmathFlags(names));
}

LLVM::FastmathFlagsAttr dxil::getFastmathFlagsOrNone(OpLike op) {
  LLVM::FastmathFlagsAttr flags = getFastmathFlags(op);
  return flags ? flags : LLVM::FastmathFlagsAttr::get(op->getContext(), {});
}

LLVM::ICmpPredicate dxil::getUnsigned(Predicate predicate) {
  switch (predicate) {
  case Predicate::slt:
    return Predicate::ult;
  case Predicate::sle:
    return Predicate::ule;
  case Predicate::sgt:
    return Predicate::ugt;
  case Predicate::sge:
    return Predicate::uge;
  default:
    return predicate;
  }
}

bool dxil::isSigned(LLVM::ICmpPredicateAttr predicate) {
  return getUnsigned(predicate.getValue()) != predicate.getValue();
}

bool dxil::isEquality(LLVM::ICmpPredicateAttr predicate) {
  return predicate.getValue() == Predicate::eq || isNotEqual(predicate);
}

bool dxil::isUnsigned(LLVM::ICmpPredicateAttr predicate) {
  return !isSigned(predicate) && !isEquality(predicate);
}

bool dxil::namesPredicate(StringAttr name, Value operand) {
  return isa<FloatType>(getLaneType(operand))
             ? LLVM::symbolizeFCmpPredicate(name).has_value()
             : LLVM::symbolizeICmpPredicate(name).has_value();
}

Value dxil::buildNamedCompare(OpBuilder &builder, Location loc,
                              StringAttr predicate, Value lhs, Value rhs) {
  if (isa<FloatType>(getLaneType(lhs)))
    return buildCompare(builder, loc, *LLVM::symbolizeFCmpPredicate(predicate),
                        lhs, rhs);
  return buildCompare(builder, loc, *LLVM::symbolizeICmpPredicate(predicate),
                      lhs, rhs);
}

template <typename Enumeration>
static bool isCaseNamed(Attribute value, StringRef name) {
  auto known = dyn_cast<Enumeration>(value);
  return known && stringifyEnum(known.getValue()) == name;
}

bool dxil::isNamed(OpLike op, StringAttr attribute, StringAttr name) {
  Attribute value = op->getAttr(attribute);
  if (!value || isa<StringAttr>(value))
    return value == name;
  // These enumerations are plain integers, so the name tells them apart.
  StringRef role = attribute.getValue();
  if (role == "predicate")
    return op->getName().stripDialect() == "icmp"
               ? isCaseNamed<LLVM::ICmpPredicateAttr>(value, name)
               : isCaseNamed<LLVM::FCmpPredicateAttr>(value, name);
  if (role.ends_with("ordering"))
    return isCaseNamed<LLVM::AtomicOrderingAttr>(value, name);
  return (role == "bin_op" || role == "kind") &&
         isCaseNamed<LLVM::AtomicBinOpAttr>(value, name);
}

bool dxil::isUnused(Value value) {
  return noteIf(value.use_empty(), {Fact::Unused, value});
}

bool dxil::isIntrinsic(StringAttr callee, StringRef name) {
  StringRef rest = callee.getValue();
  return rest.consume_front(name) && (rest.empty() || rest.front() == '.');
}

bool dxil::callsIntrinsic(OpLike op, StringRef name) {
  auto call = dyn_cast<LLVM::CallIntrinsicOp>(*op);
  return call && isIntrinsic(call.getIntrinAttr(), name);
}

bool dxil::callsMarker(OpLike op) {
  return callsIntrinsic(op, "llvm.donothing") ||
         callsIntrinsic(op, "llvm.sideeffect") ||
         callsIntrinsic(op, "llvm.fake.use");
}
