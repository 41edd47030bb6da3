#include "lib/Prove/Effects/Kernels.h"

#include "lib/Analysis/Kernel.h"
#include "lib/Prove/Effects/Resource.h"
#include "lib/Prove/FloatTerms.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;
using LLVM::AtomicBinOp;

Term prove::getGroupCount(Call &call, unsigned axis) {
  Scene &scene = call.thread->scene;
  Term start = getBufferStart(getBoundResource(
      scene, llvm::to_underlying(llvm::dxil::ResourceClass::CBuffer),
      scene.word(kGroupCountSpace), scene.word(0)));
  return load(call, Place::of(call, give(start), 4).advance(4 * axis),
              IntegerType::get(call.op->getContext(), 32))[0]
      .bits;
}

Term prove::isInSpace(const Term &address, Space space) {
  Term isPrivate = ult(address, number(address, kFirstSharedAddress));
  Term isDevice = uge(address, number(address, kFirstDeviceAddress));
  return space == Space::Private  ? isPrivate
         : space == Space::Device ? isDevice
                                  : Term(!isPrivate && !isDevice);
}

CallMeaning prove::updating(AtomicBinOp kind) {
  return [=](Call &call) {
    return update(call, call.operands[0][0], call.resultTypes[0], kind,
                  call.operands[1]);
  };
}

Scalars prove::compareAndSwap(Call &call) {
  return {exchange(call, call.operands[0][0], call.resultTypes[0],
                   call.operands[1][0], call.operands[2][0])[0]};
}

void prove::waitForGroup(Lane &x) {
  pass(x.call, Barrier::of(x.terms.context, Barrier::Wait));
}

/// Any order will do. This one starts from the thread that has the id 0.
Term prove::reduceGroup(Lane &x, AtomicBinOp kind, Type type,
                        function_ref<Scalar(unsigned)> value) {
  waitForGroup(x);
  Scene &scene = getScene(x);
  auto isFirst = [&](unsigned thread) {
    return scene.isActive[thread] && scene.getGroup().getFlatId(thread) == 0;
  };
  Scalar all = value(0);
  for (unsigned thread : llvm::seq(1U, scene.countThreads()))
    all = pick(isFirst(thread), value(thread), all);
  Term isZeroOfOne = x.terms.context.bool_val(false);
  for (unsigned thread : llvm::seq(scene.countThreads())) {
    all = pick(scene.isActive[thread] && !isFirst(thread),
               combine(x.call, kind, type, all, value(thread)), all);
    if (kind == AtomicBinOp::fmin || kind == AtomicBinOp::fmax)
      isZeroOfOne = isZeroOfOne ||
                    (scene.isActive[thread] && value(thread).bits == x.any());
  }
  x.poisonIf(all.poison);
  // Of zeros with both signs, either is the least.
  return isZeroOfOne.is_false()
             ? all.bits
             : Term(ite(isZeroOfOne && isZeroFloat(all.bits) &&
                            isZeroFloat(x.any()),
                        x.any(), all.bits));
}
