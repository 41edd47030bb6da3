// The inputs and outputs of graphics stages, as cells of the one memory.

#include "lib/Prelude/Varyings.h"
#include "lib/Prove/Effects/Resource.h"
#include "lib/Prove/FloatTerms.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

/// A cell holds 32 bits, which a narrower value is converted from and to.
void prove::defineVaryings(Meanings &m) {
  auto getCell = [](Call &call, StringRef name, int64_t lane) {
    std::vector<Term> place = getRun(call, 0, 3);
    place.back() = (place.back() + number(place.back(), lane)).simplify();
    if (call.op->getNumResults() > 0)
      place.push_back(getWord(call, 3));
    return call.thread->scene.call(name, place);
  };
  m.define(
      "dx.load.input.row",
      [=](Call &call) {
        Scalars lanes;
        for (auto [lane, type] : llvm::enumerate(call.resultTypes)) {
          Term cell = getCell(call, "input", lane);
          lanes.push_back(give(type.isInteger(1) ? fromBool(cell != 0)
                               : type.isF16()
                                   ? convertFloat(call.terms, cell, 16)
                                   : zeroResize(cell, call.getWidth(type))));
        }
        return lanes;
      },
      Reach::Places);
  m.defineEffect("dx.store.output.row", [=](Call &call) {
    Type type = getElementTypeOrSelf(call.op->getOperand(3));
    bool isSigned = !type.isInteger(1) && isSignedElement(call.op);
    Type word = IntegerType::get(type.getContext(), 32);
    for (auto [lane, x] : llvm::enumerate(call.operands[3]))
      store(call,
            placeInResource(call, getCell(call, "output", lane) * 4, word),
            word,
            {{type.isF16() ? convertFloat(call.terms, x.bits, 32)
              : isSigned   ? signResize(x.bits, 32)
                           : zeroResize(x.bits, 32),
              x.poison}});
    return Scalars();
  });
  for (StringRef names :
       {"dx.coverage dxil.coverage", "dx.sample.index dxil.sample_index"})
    m.define(
        names,
        [=](Call &call) {
          return Scalars{give(call.thread->scene.call(names, {}))};
        },
        Reach::Places);
  m.defineEffect("dx.discard dxil.discard", [](Call &call) {
    Type flag = call.op->getOperand(0).getType();
    when(call, isSet(getWord(call, 0)), [&] {
      store(
          call,
          placeInResource(call, call.thread->scene.call("discarded", {}), flag),
          flag, call.operands[0]);
    });
    return Scalars();
  });
}
