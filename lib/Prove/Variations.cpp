#include "lib/Prove/Variations.h"

#include "lib/Analysis/Constants.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/IR/Verifier.h"
#include "llvm/ADT/SetVector.h"

#include <cmath>

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

/// All values of a narrow integer. Of any other number, the edges, and powers
/// of two with their neighbours.
static SmallVector<APInt> getOtherBits(Type scalar, const APInt &own) {
  unsigned width = own.getBitWidth();
  llvm::SetVector<APInt> values;
  auto add = [&](const APInt &value) {
    values.insert_range(ArrayRef{value - 1, value, value + 1});
  };
  add(own);
  if (isa<FloatType>(scalar)) {
    for (double size :
         {0.0, 0.5, 1.0, 2.0, 3.0, 10.0, double{INFINITY}, double{NAN}})
      values.insert_range(
          ArrayRef{fromDouble(size, width), fromDouble(-size, width)});
  } else if (width <= 8) {
    for (uint64_t value : llvm::seq(1U << width))
      values.insert(APInt(width, value));
  } else {
    for (unsigned bit :
         {0U, 1U, 2U, 3U, 4U, 5U, 6U, 7U, 8U, width / 2, width - 1})
      add(APInt::getOneBitSet(width, bit));
    add(-own);
    add(APInt::getAllOnes(width) - 1);
  }
  values.remove(own);
  return SmallVector<APInt>(values.getArrayRef());
}

/// Other values for the attribute `name` of `op`.
static SmallVector<Attribute> getVariations(Operation *op, StringRef &name) {
  SmallVector<Attribute> others;
  name = "predicate";
  if (isa<LLVM::ICmpOp, LLVM::FCmpOp>(op))
    for (int64_t predicate :
         llvm::seq<int64_t>(1 + (isa<LLVM::ICmpOp>(op)
                                     ? LLVM::getMaxEnumValForICmpPredicate()
                                     : LLVM::getMaxEnumValForFCmpPredicate())))
      others.push_back(Builder(op).getI64IntegerAttr(predicate));
  auto constant = dyn_cast<LLVM::ConstantOp>(op);
  if (!constant || !Meanings::find(op))
    return others;
  name = "value";
  Attribute value = constant.getValue();
  auto lanes = dyn_cast<DenseElementsAttr>(value);
  Type scalar = getElementTypeOrSelf(constant.getType());
  if (!scalar.isIntOrFloat() || (!lanes && !isa<IntegerAttr, FloatAttr>(value)))
    return others;
  SmallVector<Attribute> parts = {value};
  if (lanes)
    parts = llvm::to_vector(lanes.getValues<Attribute>());
  for (const APInt &bits : getOtherBits(
           scalar, getBits(parts.back(), scalar.getIntOrFloatBitWidth()))) {
    Attribute number = parts.back() = getNumberAttr(scalar, bits);
    if (lanes)
      others.append({DenseElementsAttr::get(lanes.getType(), number),
                     DenseElementsAttr::get(lanes.getType(), parts)});
    else
      others.push_back(number);
  }
  return others;
}

/// A copy of the module in which only `function` has a body.
static OwningOpRef<ModuleOp> isolate(LLVM::LLVMFuncOp function,
                                     IRMapping &copies) {
  auto module = function->getParentOfType<ModuleOp>();
  OwningOpRef<ModuleOp> copy = module.cloneWithoutRegions();
  copy->getBodyRegion().emplaceBlock();
  for (Operation &op : module.getOps()) {
    bool isOther = &op != function && isa<LLVM::LLVMFuncOp>(op);
    copy->push_back(isOther ? op.cloneWithoutRegions() : op.clone(copies));
    if (isOther)
      cast<LLVM::LLVMFuncOp>(copy->getBody()->back())
          .setLinkage(LLVM::Linkage::External);
  }
  return copy;
}

void prove::tryVariations(ModuleOp module, const Stage &stage, Prover &prover) {
  // All the variations together copy no more.
  constexpr int64_t kMostOps = 4000000;
  ScopedDiagnosticHandler silence(module.getContext(), [](Diagnostic &) {});
  auto functions = llvm::to_vector(module.getOps<LLVM::LLVMFuncOp>());
  for (LLVM::LLVMFuncOp function : functions) {
    auto ops =
        llvm::to_vector(llvm::make_pointer_range(function.getBody().getOps()));
    int64_t left = kMostOps / functions.size() /
                   (ops.size() + module.getBody()->getOperations().size());
    auto tryOne = [&](Operation *op, StringRef name, Attribute value,
                      OpOperand *use) {
      if (left-- <= 0)
        return;
      IRMapping copies;
      OwningOpRef<ModuleOp> copy = isolate(function, copies);
      Operation *changed = copies.lookup(op);
      // Equal constants are one op, but each use may have its own.
      if (use) {
        changed = OpBuilder(changed).clone(*changed);
        copies.lookup(use->getOwner())
            ->setOperand(use->getOperandNumber(), changed->getResult(0));
      }
      changed->setAttr(name, value);
      if (succeeded(verify(*copy)))
        (void)prover.run(*copy, stage, /*noteRefusals=*/false);
    };
    for (Operation *op : ops) {
      StringRef name;
      for (Attribute value : getVariations(op, name)) {
        tryOne(op, name, value, nullptr);
        if (isa<LLVM::ConstantOp>(op) && !op->hasOneUse())
          for (OpOperand &use : op->getUses())
            tryOne(op, name, value, &use);
      }
    }
  }
}
