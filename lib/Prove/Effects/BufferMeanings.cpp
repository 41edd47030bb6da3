// Handles, the ops on buffers, and atomics on any resource.

#include "dialect/DX/Resources.h"
#include "dialect/DXIL/Operations.h"
#include "lib/Prove/Effects/Resource.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

//===- Handles and pointers -----------------------------------------------===//

static void defineHandles(Meanings &m) {
  m.define(
      "dx.resource.casthandle",
      [](Call &call) {
        Scalars handle = call.operands[0];
        if (isa<dx::HandleType>(call.op->getResult(0).getType()))
          call.thread->scene.handleTypes[handle[0].bits.id()] =
              call.op->getResult(0).getType();
        return handle;
      },
      Reach::Places,
      [](Operation *op) {
        return isPointerLike(op->getOperand(0).getType()) &&
               isPointerLike(op->getResult(0).getType());
      });
  m.define(
      "dx.resource.handlefrombinding",
      [](Call &call) {
        auto type = cast<dx::HandleType>(call.resultTypes[0]);
        return Scalars{give(getBoundResource(
            call.thread->scene, llvm::to_underlying(type.getClass()),
            getWord(call, 0), getWord(call, 1) + getWord(call, 3)))};
      },
      Reach::Places);
  m.define(
      "dx.resource.nonuniformindex",
      [](Call &call) { return call.operands[0]; }, Reach::Places);
  m.define(
      "dx.resource.getpointer dx.resource.getbasepointer",
      [](Call &call) {
        Resource resource(call);
        Term address = resource.locate(
            call.operands.size() > 1 ? getLanes(call, 1)
                                     : std::vector{resource.scene.word(0)});
        return Scalars{
            give(zeroResize(address, call.getWidth(call.resultTypes[0])))};
      },
      Reach::Places);
}

//===- Buffers ------------------------------------------------------------===//

static Term locateRaw(Call &call, const Resource &resource) {
  return resource.locate(getRun(call, 1, isOmitted(call, 2) ? 1 : 2));
}

static void defineAccesses(Meanings &m) {
  m.defineEffect("dx.resource.load.rawbuffer", [](Call &call) {
    Resource resource(call);
    Type type = dx::getLoadedType(call.op->getResult(0).getType());
    Term address = locateRaw(call, resource);
    Scalars results = load(call, placeInResource(call, address, type), type);
    results.push_back(resource.getStatus(address, call.layout.storeSize(type)));
    return results;
  });
  m.defineEffect("dx.resource.store.rawbuffer", [](Call &call) {
    Type type = call.op->getOperand(3).getType();
    store(call, placeInResource(call, locateRaw(call, Resource(call)), type),
          type, call.operands[3]);
    return Scalars();
  });
  m.defineEffect("dx.resource.load.typedbuffer", [](Call &call) {
    Resource resource(call);
    return resource.fetch(resource.getElement(getWord(call, 1)),
                          call.resultTypes.size() - 1, /*hasStatus=*/true);
  });
  m.defineEffect("dx.resource.store.typedbuffer", [](Call &call) {
    Resource resource(call);
    return resource.putLast(resource.getElement(getWord(call, 1)));
  });
  m.defineEffect("dxil.raw_buffer_load dxil.buffer_load", [](Call &call) {
    Resource resource(call);
    Term address = resource.locateSelected(1, 2);
    // Without a mask, it reads the components up to the last that is used.
    unsigned count = 4;
    while (count > 1 && !(call.op->hasAttr("mask")
                              ? call.getInteger("mask") >> (count - 1) & 1
                              : !call.op->getResult(count - 1).use_empty()))
      --count;
    if (call.op->hasAttr("alignment"))
      Place::of(call, give(address),
                std::min<int64_t>(call.getInteger("alignment"), 4));
    return resource.fetch(address, count, /*hasStatus=*/true);
  });
  m.defineEffect("dxil.raw_buffer_store dxil.buffer_store", [](Call &call) {
    Resource resource(call);
    return resource.putMasked(resource.locateSelected(1, 2), 3);
  });
  m.defineByLane(
      "dxil.check_access_fully_mapped", [](Lane &x) { return x[0] != 0; },
      Reach::Places);
  m.defineEffect("dx.resource.load.cbufferrow.2 dx.resource.load.cbufferrow.4 "
                 "dx.resource.load.cbufferrow.8 dxil.cbuffer_load_legacy",
                 [](Call &call) {
                   Resource resource(call);
                   return resource.fetch(
                       resource.getElement(getWord(call, 1) * 16),
                       call.resultTypes.size(), /*hasStatus=*/false);
                 });

  // It gives the lower of the counter's two values.
  auto count = [](Call &call, const Term &step) {
    Resource resource(call);
    Term address = resource.scene.call("counter", {resource.handle}) * 4;
    Scalar old =
        update(call, give(address), call.resultTypes[0], LLVM::AtomicBinOp::add,
               {give(signResize(step, 32))})[0];
    return Scalars{give(ite(step < 0, old.bits - 1, old.bits))};
  };
  m.defineEffect("dx.resource.updatecounter",
                 [=](Call &call) { return count(call, getWord(call, 1)); });
  m.defineEffect("dxil.buffer_update_counter", [=](Call &call) {
    return count(call, call.terms.context.bv_val(call.getInteger("step"), 8));
  });
}

//===- Atomics ------------------------------------------------------------===//

static Scalars updateAt(Call &call, const Term &address,
                        LLVM::AtomicBinOp kind) {
  return update(call, give(address), call.resultTypes[0], kind,
                call.operands.back());
}

static Scalars exchangeAt(Call &call, const Term &address) {
  return {exchange(call, give(address), call.resultTypes[0],
                   call.operands.end()[-2][0], call.operands.back()[0])[0]};
}

static void defineAtomics(Meanings &m) {
  m.defineEffect("dx.atomic_update", [](Call &call) {
    return updateAt(call, Resource(call).locate(getLanes(call, 1)),
                    LLVM::AtomicBinOp(call.getInteger("kind")));
  });
  m.defineEffect("dx.atomic_compare_exchange", [](Call &call) {
    return exchangeAt(call, Resource(call).locate(getLanes(call, 1)));
  });
  m.defineEffect("dxil.atomic_bin_op", [](Call &call) {
    return updateAt(call, Resource(call).locateSelected(1, 3),
                    getUpdateOf(cast<AtomicBinOpOp>(call.op).getKind()));
  });
  m.defineEffect("dxil.atomic_compare_exchange", [](Call &call) {
    return exchangeAt(call, Resource(call).locateSelected(1, 3));
  });
}

void prove::defineBuffers(Meanings &meanings) {
  defineHandles(meanings);
  defineAccesses(meanings);
  defineAtomics(meanings);
}
