#include "lib/Prove/Effects/Effects.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

Barrier Barrier::of(z3::context &context, unsigned mode) {
  auto has = [&](Mode bit) { return context.bool_val((mode & bit) != 0); };
  return {has(Wait), has(Shared), has(BuffersInGroup), has(Device)};
}

Effects::Effects(Scene &scene, bool isOld)
    : isOld(isOld), memory(scene.memory),
      early(Barrier::of(scene.terms.context, 0)), late(early),
      phases(scene.countThreads()), exceeded(early.waits) {}

void prove::undefinedIf(Call &call, const Term &condition) {
  call.undefined = either(call.undefined, both(call.thread->guard, condition));
}

void prove::when(Call &call, const Term &condition, function_ref<void()> body) {
  llvm::SaveAndRestore guard(call.thread->guard,
                             both(call.thread->guard, condition));
  body();
}

void prove::pass(Call &call, const Barrier &barrier) {
  Thread &thread = *call.thread;
  if (barrier.waits.is_true() && barrier.ordersShared.is_true() &&
      z3::eq(thread.guard, thread.scene.isActive[thread.index]))
    ++thread.effects.phases[thread.index];
  if (thread.index != 0)
    return;
  Effects &effects = thread.effects;
  bool isEarly = effects.early.waits.is_false();
  bool isLate = !isEarly || !barrier.waits.is_false();
  auto add = [&](Term Barrier::*part, const Term &more) {
    if (isEarly)
      effects.early.*part =
          either(effects.early.*part, both(thread.guard, more));
    if (isLate)
      effects.late.*part = either(effects.late.*part, both(thread.guard, more));
  };
  add(&Barrier::waits, barrier.waits);
  add(&Barrier::ordersShared, barrier.ordersShared);
  add(&Barrier::ordersBuffersInGroup,
      either(barrier.ordersBuffersInGroup, barrier.ordersDevice));
  add(&Barrier::ordersDevice, barrier.ordersDevice);
}

//===- Breaches -----------------------------------------------------------===//

/// When one of the accesses happens for which `test` holds.
static Term anyAccess(const Effects &effects,
                      function_ref<Term(const Access &)> test) {
  Term any = effects.exceeded.ctx().bool_val(false);
  for (const Access &access : effects.accesses)
    any = either(any, both(access.guard, test(access)));
  return any;
}

/// The threads of a group exchange values through a global of the rule's own.
static void findGroupBreaches(Scene &scene, const Effects &after,
                              std::vector<Breach> &breaches) {
  auto truth = [&](bool value) { return scene.terms.context.bool_val(value); };
  breaches.push_back(
      {anyAccess(after,
                 [&](const Access &access) {
                   return truth(
                       llvm::none_of(scene.globals, [&](const Term &global) {
                         return z3::eq(global, access.extent.start);
                       }));
                 }),
       "it accesses memory that is not its own"});
  // After the last barrier, the next use of that global may have begun.
  breaches.push_back(
      {anyAccess(after,
                 [&](const Access &a) {
                   if (a.phase == after.phases[a.thread])
                     return Term(truth(true));
                   return anyAccess(after, [&](const Access &b) {
                     bool areAtomic =
                         a.order == Order::Atomic && b.order == Order::Atomic;
                     return both(truth(a.thread != b.thread && a.writes &&
                                       a.phase == b.phase && !areAtomic),
                                 a.extent.overlaps(b.extent));
                   });
                 }),
       "two threads race, with no barrier between their accesses"});
}

/// An atomic op must stay one step that no other thread can come between.
static Term isTorn(Scene &scene, const Effects &after) {
  Term torn = scene.terms.context.bool_val(false);
  Term hasWritten = torn;
  for (const Access &access : after.accesses) {
    if (!access.writes)
      continue;
    Term happens = both(access.guard, access.extent.overlaps(*scene.contested));
    torn =
        either(torn, access.order == Order::Plain ? happens
                                                  : both(happens, hasWritten));
    hasWritten = either(hasWritten, happens);
  }
  return torn;
}

static void findMemoryBreaches(Scene &scene, const Effects &before,
                               const Effects &after, const Term &byte,
                               std::vector<Breach> &breaches) {
  auto truth = [&](bool value) { return scene.terms.context.bool_val(value); };
  if (before.memory != after.memory) {
    Byte old = scene.history.read(before.memory, {byte, 1, 1}).front();
    Byte now = scene.history.read(after.memory, {byte, 1, 1}).front();
    breaches.push_back(
        {both(negation(old.poison),
              either(now.poison,
                     negation(equals(old.getBits(), now.getBits())))),
         "it leaves another value in the byte at"});
  }
  breaches.push_back(
      {anyAccess(after,
                 [&](const Access &own) {
                   return own.extent.size != 0 &&
                          !anyAccess(before, [&](const Access &old) {
                            bool mayWrite =
                                old.writes || old.order == Order::Atomic;
                            return both(truth(mayWrite || !own.writes),
                                        own.extent.overlaps(old.extent));
                          });
                 }),
       "it accesses memory that the old op leaves alone"});
  breaches.push_back({anyAccess(after,
                                [&](const Access &a) {
                                  return anyAccess(after, [&](const Access &b) {
                                    auto isSeen = [](const Access &one) {
                                      return one.writes &&
                                             one.order == Order::Volatile;
                                    };
                                    return &a < &b && isSeen(a) && isSeen(b)
                                               ? a.extent.overlaps(b.extent)
                                               : Term(truth(false));
                                  });
                                }),
                      "it makes a volatile write twice"});
  if (scene.isPrivate)
    return;
  if (scene.contested)
    breaches.push_back(
        {isTorn(scene, after), "another thread can come between its steps"});
  auto isWritten = [&](const Effects &effects, bool countsAtomics) {
    return anyAccess(effects, [&](const Access &access) {
      return both(truth(access.writes &&
                        (countsAtomics || access.order != Order::Atomic)),
                  access.extent.contains(byte));
    });
  };
  if (!scene.hasWholeElements)
    breaches.push_back(
        {both(isWritten(after, /*countsAtomics=*/false),
              negation(isWritten(before, /*countsAtomics=*/true))),
         "it can undo another thread's write to the byte at"});
}

std::vector<Breach> prove::findBreaches(Scene &scene, const Effects &before,
                                        const Effects &after,
                                        const Term &byte) {
  auto lacks = [&](Term Barrier::*part) {
    return either(both(before.early.*part, negation(after.early.*part)),
                  both(before.late.*part, negation(after.late.*part)));
  };
  std::vector<Breach> breaches = {
      {negation(equals(before.early.waits, after.early.waits)),
       "only one of the two waits for the group"},
      {either(lacks(&Barrier::ordersDevice),
              either(lacks(&Barrier::ordersBuffersInGroup),
                     both(scene.terms.context.bool_val(scene.hasGroups),
                          lacks(&Barrier::ordersShared)))),
       "it orders less memory"}};
  if (scene.reach == Reach::Group)
    findGroupBreaches(scene, after, breaches);
  else
    findMemoryBreaches(scene, before, after, byte, breaches);
  return breaches;
}
