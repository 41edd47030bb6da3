// A thread's numbers, barriers, and hints.

#include "lib/Prove/Effects/Waves.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

//===- Numbers and barriers -----------------------------------------------===//

Term prove::getThreadId(Scene &scene, unsigned thread, unsigned axis) {
  return scene.call("thread id", {scene.word(thread), scene.word(axis)});
}

Term prove::getGroupId(Scene &scene, unsigned axis) {
  return scene.call("group id", {scene.word(axis)});
}

static void defineNumbers(Meanings &m) {
  auto byAxis = [&](StringRef names, Term (*get)(Scene &, unsigned, unsigned)) {
    m.defineByLane(
        names,
        [=](Lane &x) {
          undefinedIf(x.call, x.poison || ugt(x[0], 2));
          auto along = [&](unsigned axis) {
            return get(getScene(x), x.call.thread->index, axis);
          };
          return ite(x[0] == 0, along(0), ite(x[0] == 1, along(1), along(2)));
        },
        Reach::Places);
  };
  byAxis("dx.thread.id dxil.thread_id", getThreadId);
  byAxis("dx.group.id dxil.group_id",
         [](Scene &scene, unsigned, unsigned axis) {
           return getGroupId(scene, axis);
         });
  byAxis("dx.thread.id.in.group dxil.thread_id_in_group",
         [](Scene &scene, unsigned thread, unsigned axis) {
           return scene.getGroup().ids[thread][axis];
         });
  m.defineByLane(
      "dx.flattened.thread.id.in.group dxil.flattened_thread_id_in_group",
      [](Lane &x) {
        return getScene(x).getGroup().getFlatId(x.call.thread->index);
      },
      Reach::Places);
  m.defineByLane(
      "dx.wave.getlaneindex dxil.wave_get_lane_index",
      [](Lane &x) { return getLaneIndex(x); }, Reach::Places);
  m.defineByLane(
      "dx.wave.get.lane.count dxil.wave_get_lane_count",
      [](Lane &x) { return getScene(x).getWave().size; }, Reach::Places);
}

static void defineBarriers(Meanings &m) {
  auto define = [&](const Twine &name,
                    const std::function<unsigned(Call &)> &getMode) {
    m.defineEffect(name.str(), [=](Call &call) {
      pass(call, Barrier::of(call.terms.context, getMode(call)));
      return Scalars();
    });
  };
  define("dxil.barrier", [](Call &call) { return call.getInteger("mode"); });
  for (auto [name, mode] :
       {std::pair<StringRef, unsigned>("group", Barrier::Shared),
        {"device", Barrier::Device},
        {"all", Barrier::Shared | Barrier::Device}}) {
    define("dx." + name + ".memory.barrier", [=](Call &) { return mode; });
    define("dx." + name + ".memory.barrier.with.group.sync",
           [=](Call &) { return mode | Barrier::Wait; });
  }
  define("llvm.fence", [](Call &call) {
    StringRef scope = cast<LLVM::FenceOp>(call.op).getSyncscope().value_or("");
    return scope == "singlethread" ? 0
           : scope == "workgroup"  ? Barrier::Shared | Barrier::BuffersInGroup
                                   : Barrier::Shared | Barrier::Device;
  });
}

/// They only add undefined behaviour, or advise an optimizer.
static void defineHints(Meanings &m) {
  m.defineEffect("llvm.intr.lifetime.end "
                 "llvm.intr.prefetch llvm.intr.var.annotation "
                 "llvm.intr.invariant.end llvm.donothing llvm.sideeffect "
                 "llvm.fake.use",
                 [](Call &) { return Scalars(); });
  m.defineEffect("llvm.intr.assume", [](Call &call) {
    const Scalar &condition = call.operands[0][0];
    undefinedIf(call, condition.poison || !isSet(condition.bits));
    return Scalars();
  });
}

void prove::defineThreads(Meanings &meanings) {
  defineNumbers(meanings);
  defineBarriers(meanings);
  defineHints(meanings);
}
