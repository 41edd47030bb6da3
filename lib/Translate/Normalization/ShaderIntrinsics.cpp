// The values of HLSL's simple functions on constants, which LLVM's folder
// lacks.

#include "lib/Translate/Normalization/Normalize.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/IR/ConstantFold.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/IntrinsicsDirectX.h"

using namespace llvm;

namespace {

/// LLVM's folder on operands that may be unknown, which is null.
struct Folder {
  const DataLayout &layout;

  Constant *apply(unsigned opcode, Constant *a, Constant *b) const {
    return a && b ? ConstantFoldBinaryOpOperands(opcode, a, b, layout)
                  : nullptr;
  }

  Constant *compare(CmpInst::Predicate order, Constant *a, Constant *b) const {
    return a && b ? ConstantFoldCompareInstOperands(order, a, b, layout)
                  : nullptr;
  }

  static Constant *choose(Constant *condition, Constant *a, Constant *b) {
    return condition && a && b ? ConstantFoldSelectInstruction(condition, a, b)
                               : nullptr;
  }

  Constant *reduce(unsigned opcode, Constant *lanes) const {
    if (!lanes || !isa<FixedVectorType>(lanes->getType()))
      return lanes;
    Constant *result = lanes->getAggregateElement(0U);
    for (unsigned lane :
         seq(1U, cast<FixedVectorType>(lanes->getType())->getNumElements()))
      result = apply(opcode, result, lanes->getAggregateElement(lane));
    return result;
  }

  Constant *isNonzero(Constant *x) const {
    return compare(x->getType()->isFPOrFPVectorTy() ? CmpInst::FCMP_UNE
                                                    : CmpInst::ICMP_NE,
                   x, Constant::getNullValue(x->getType()));
  }

  Constant *clamp(CmpInst::Predicate less, Constant *x, Constant *low,
                  Constant *high) const {
    x = choose(compare(less, low, x), x, low);
    return choose(compare(less, high, x), high, x);
  }

  Constant *sign(Constant *x, Type *type) const {
    CmpInst::Predicate less = x->getType()->isFPOrFPVectorTy()
                                  ? CmpInst::FCMP_OLT
                                  : CmpInst::ICMP_SLT;
    Constant *zero = Constant::getNullValue(x->getType());
    return choose(compare(less, x, zero), Constant::getAllOnesValue(type),
                  choose(compare(less, zero, x), ConstantInt::get(type, 1),
                         Constant::getNullValue(type)));
  }

  Constant *call(Intrinsic::ID id, Type *type, ArrayRef<Constant *> x) const;
};

} // namespace

Constant *Folder::call(Intrinsic::ID id, Type *type,
                       ArrayRef<Constant *> x) const {
  switch (id) {
  case Intrinsic::dx_any:
    return reduce(Instruction::Or, isNonzero(x[0]));
  case Intrinsic::dx_all:
    return reduce(Instruction::And, isNonzero(x[0]));
  case Intrinsic::dx_sdot:
  case Intrinsic::dx_udot:
    return reduce(Instruction::Add, apply(Instruction::Mul, x[0], x[1]));
  case Intrinsic::dx_fdot:
    return reduce(Instruction::FAdd, apply(Instruction::FMul, x[0], x[1]));
  case Intrinsic::dx_imad:
  case Intrinsic::dx_umad:
    return apply(Instruction::Add, apply(Instruction::Mul, x[0], x[1]), x[2]);
  case Intrinsic::dx_sclamp:
    return clamp(CmpInst::ICMP_SLT, x[0], x[1], x[2]);
  case Intrinsic::dx_uclamp:
    return clamp(CmpInst::ICMP_ULT, x[0], x[1], x[2]);
  case Intrinsic::dx_nclamp:
    // A lower bound that is NaN bounds nothing.
    return clamp(CmpInst::FCMP_OLT, x[0],
                 choose(compare(CmpInst::FCMP_UNO, x[1], x[1]), x[0], x[1]),
                 x[2]);
  case Intrinsic::dx_saturate:
    return clamp(CmpInst::FCMP_OLT, x[0], ConstantFP::getZero(type),
                 ConstantFP::get(type, 1.0));
  case Intrinsic::dx_isnan:
    return compare(CmpInst::FCMP_UNO, x[0], x[0]);
  case Intrinsic::dx_isinf:
    return apply(
        Instruction::Or,
        compare(CmpInst::FCMP_OEQ, x[0],
                ConstantFP::getInfinity(x[0]->getType())),
        compare(CmpInst::FCMP_OEQ, x[0],
                ConstantFP::getInfinity(x[0]->getType(), /*Negative=*/true)));
  case Intrinsic::dx_sign:
    return sign(x[0], type);
  case Intrinsic::dx_step:
    return choose(compare(CmpInst::FCMP_OLT, x[1], x[0]),
                  ConstantFP::getZero(type), ConstantFP::get(type, 1.0));
  case Intrinsic::dx_lerp:
    return apply(
        Instruction::FAdd, x[0],
        apply(Instruction::FMul, x[2], apply(Instruction::FSub, x[1], x[0])));
  default:
    return nullptr;
  }
}

Constant *mlir::dxil::foldShaderIntrinsic(Function &intrinsic,
                                          ArrayRef<Constant *> operands) {
  // An intrinsic of LLVM 23 may pass for another one of LLVM 22.
  SmallVector<llvm::Type *> overloads;
  if (!Intrinsic::getIntrinsicSignature(&intrinsic, overloads))
    return nullptr;
  return Folder{intrinsic.getDataLayout()}.call(
      intrinsic.getIntrinsicID(), intrinsic.getReturnType(), operands);
}
