// The builtins of OpenCL C, by its specification.

#include "lib/Prove/Effects/Kernels.h"
#include "lib/Prove/FloatTerms.h"
#include "llvm/Demangle/Demangle.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;
using LLVM::AtomicBinOp;

/// As C++ would write them.
static std::string getParameters(Operation *call) {
  std::string all = llvm::demangle(*cast<LLVM::CallOp>(call).getCallee());
  return all.substr(std::min(all.find('('), all.size()));
}

static bool isUnsigned(Call &call) {
  return StringRef(getParameters(call.op))
      .split(',')
      .first.contains("unsigned");
}

//===- Ids and sizes ------------------------------------------------------===//

/// Direct3D's limits keep this within 32 bits.
static Term getGlobalSize(Lane &x, unsigned axis) {
  return getGroupCount(x.call, axis) * getScene(x).getGroup().size[axis];
}

static Term getGlobalId(Lane &x, unsigned axis) {
  return getThreadId(getScene(x), x.call.thread->index, axis);
}

static Term getFlatId(Lane &x) {
  return getScene(x).getGroup().getFlatId(x.call.thread->index);
}

static void defineIds(Meanings &m) {
  auto define = [&](StringRef names, StringRef shape, const LaneMeaning &get) {
    m.defineBuiltin({names.str(), shape, Reach::Effects, byLane([=](Lane &x) {
                       return zeroResize(get(x), x.resultWidth());
                     })});
  };
  auto byAxis = [&](StringRef names, int64_t otherwise,
                    Term (*get)(Lane &, unsigned)) {
    define(names, "i:w", [=](Lane &x) {
      Term result = getScene(x).word(otherwise);
      for (int axis : llvm::seq(3))
        result = ite(x[0] == axis, get(x, axis), result);
      return result;
    });
  };
  byAxis("get_global_id", 0, getGlobalId);
  byAxis("get_global_size", 1, getGlobalSize);
  byAxis("get_global_offset", 0,
         [](Lane &x, unsigned) { return getScene(x).word(0); });
  byAxis("get_local_id", 0, [](Lane &x, unsigned axis) {
    return getScene(x).getGroup().ids[x.call.thread->index][axis];
  });
  byAxis(
      "get_local_size get_enqueued_local_size", 1,
      [](Lane &x, unsigned axis) { return getScene(x).getGroup().size[axis]; });
  byAxis("get_group_id", 0,
         [](Lane &x, unsigned axis) { return getGroupId(getScene(x), axis); });
  byAxis("get_num_groups", 1,
         [](Lane &x, unsigned axis) { return getGroupCount(x.call, axis); });
  define("get_local_linear_id", "i:", getFlatId);
  define("get_global_linear_id", "i:", [](Lane &x) {
    Term id = zeroResize(getGlobalId(x, 2), x.resultWidth());
    for (unsigned axis : {1, 0})
      id = zeroResize(getGlobalId(x, axis), widthOf(id)) +
           zeroResize(getGlobalSize(x, axis), widthOf(id)) * id;
    return id;
  });

  // A sub-group is a wave, and waves are filled in the order of the threads.
  auto getLanes = [](Lane &x) { return getScene(x).getWave().size; };
  auto getThreads = [](Lane &x) {
    return getScene(x).getGroup().countThreads();
  };
  define("get_sub_group_local_id",
         "w:", [](Lane &x) { return getLaneIndex(x); });
  define("get_max_sub_group_size", "w:", getLanes);
  define("get_sub_group_id", "w:", [=](Lane &x) {
    return x.terms.divide(getFlatId(x), getLanes(x));
  });
  define("get_sub_group_size", "w:", [=](Lane &x) {
    Term left = getThreads(x) - (getFlatId(x) & -getLanes(x));
    return ite(ult(left, getLanes(x)), left, getLanes(x));
  });
  define("get_num_sub_groups get_enqueued_num_sub_groups", "w:", [=](Lane &x) {
    return udiv(getThreads(x) + getLanes(x) - 1, getLanes(x));
  });
}

//===- Barriers and fences ------------------------------------------------===//

static CallMeaning fencing(bool waits) {
  return [=](Call &call) {
    enum : uint8_t { LocalFlag, GlobalFlag, ImageFlag };
    enum : uint8_t { WorkItem = 0, WorkGroup = 1, SubGroup = 4 };
    z3::context &context = call.terms.context;
    for (const Scalars &operand : call.operands)
      undefinedIf(call, operand[0].poison);
    const Term &flags = call.operands.front()[0].bits;
    const Term &scope = call.operands.back()[0].bits;
    Term isGlobal = isSet(flags, GlobalFlag) || isSet(flags, ImageFlag);
    Term isWide =
        context.bool_val(
            StringRef(getParameters(call.op)).ends_with("memory_scope)")) &&
        scope != WorkItem && scope != WorkGroup && scope != SubGroup;
    pass(call, {context.bool_val(waits), isSet(flags, LocalFlag), isGlobal,
                isGlobal && isWide});
    return Scalars();
  };
}

static void defineBarriers(Meanings &m) {
  constexpr StringLiteral kCalls = "_|1|2|3|_,_|1,2|2,0|2,1|2,2|2,4|3,1|3,2";
  m.defineBuiltin({"barrier work_group_barrier", ":w*", Reach::Effects,
                   fencing(/*waits=*/true), nullptr, kCalls});
  // The lanes of a wave need not wait for each other.
  m.defineBuiltin({"mem_fence read_mem_fence write_mem_fence "
                   "atomic_work_item_fence sub_group_barrier",
                   ":w*", Reach::Effects, fencing(/*waits=*/false), nullptr,
                   kCalls});
}

//===- Atomics and addresses ----------------------------------------------===//

static Place getPlace(Call &call, unsigned operand, Type type, Order order) {
  return Place::of(call, call.operands[operand][0], call.layout.storeSize(type),
                   order);
}

static Scalars compareAndTell(Call &call) {
  Type type = call.op->getOperand(2).getType();
  Place hope = getPlace(call, 1, type, Order::Plain);
  // It is the caller's own variable.
  undefinedIf(call, hope.address == toAddress(call.operands[0][0].bits));
  Scalar expected = load(call, hope, type)[0];
  Scalars outcome =
      exchange(call, call.operands[0][0], type, expected, call.operands[2][0]);
  when(call, !isSet(outcome[1].bits),
       [&] { store(call, hope, type, {outcome[0]}); });
  return {outcome[1]};
}

static void defineAtomics(Meanings &m) {
  auto define = [&](const Twine &names, StringRef shape,
                    const CallMeaning &meaning) {
    m.defineBuiltin({names.str(), shape, Reach::Effects, meaning});
  };
  auto inBothForms = [](const Twine &name) {
    return ("atomic_" + name + " atomic_" + name + "_explicit").str();
  };
  auto inAllForms = [&](StringRef name) {
    return ("atomic_" + name + " atom_" + name + " ").str() +
           inBothForms("fetch_" + name);
  };
  using enum AtomicBinOp;
  for (auto [name, kind] : {std::pair("and", _and), {"or", _or}, {"xor", _xor}})
    define(inAllForms(name), "k:pk*", updating(kind));
  for (auto [name, bySign, withoutSign, onFloats] :
       {std::tuple("add", add, add, fadd),
        {"sub", sub, sub, fsub},
        {"min", min, umin, fmin},
        {"max", max, umax, fmax}}) {
    define(inAllForms(name), "k:pk*", [=](Call &call) {
      return updating(isUnsigned(call) ? withoutSign : bySign)(call);
    });
    define(inAllForms(name), "f:pf*", updating(onFloats));
  }
  define("atomic_xchg atom_xchg " + inBothForms("exchange"), "n:pn*",
         updating(xchg));
  for (auto [names, kind] :
       {std::pair("atomic_inc atom_inc", add), {"atomic_dec atom_dec", sub}})
    define(names, "k:p", [=](Call &call) {
      Type type = call.resultTypes[0];
      return update(call, call.operands[0][0], type, kind,
                    {give(call.terms.context.bv_val(1, call.getWidth(type)))});
    });
  define("atomic_cmpxchg atom_cmpxchg", "k:pkk", compareAndSwap);
  define(inBothForms("compare_exchange_strong") + " " +
             inBothForms("compare_exchange_weak"),
         "b:ppn*", compareAndTell);

  define(inBothForms("load"), "n:p*", [](Call &call) {
    Type type = call.resultTypes[0];
    return load(call, getPlace(call, 0, type, Order::Atomic), type);
  });
  auto storing = [](Order order) {
    return [=](Call &call) {
      Type type = call.op->getOperand(1).getType();
      store(call, getPlace(call, 0, type, order), type, call.operands[1]);
      return Scalars();
    };
  };
  define(inBothForms("store"), ":pn*", storing(Order::Atomic));
  define("atomic_init", ":pn", storing(Order::Plain));
  // A flag is a word.
  auto swapFlag = [](Call &call, int64_t value) {
    return update(call, call.operands[0][0],
                  IntegerType::get(call.op->getContext(), 32), xchg,
                  {give(call.thread->scene.word(value))})[0];
  };
  define(inBothForms("flag_test_and_set"), "b:p*", [=](Call &call) {
    return Scalars{give(fromBool(swapFlag(call, 1).bits != 0))};
  });
  define(inBothForms("flag_clear"), ":p*", [=](Call &call) {
    swapFlag(call, 0);
    return Scalars();
  });
}

static void defineCasts(Meanings &m) {
  for (auto [name, space] : {std::pair("__to_global", Space::Device),
                             {"__to_local", Space::Shared},
                             {"__to_private", Space::Private}})
    m.defineBuiltin({name, "p:p", Reach::Places, byLane([=](Lane &x) {
                       Term address = zeroResize(x[0], x.resultWidth());
                       return ite(isInSpace(x[0], space), address,
                                  number(address, 0));
                     })});
}

//===- Sub-groups ---------------------------------------------------------===//

static void defineSubGroups(Meanings &m) {
  auto defineWhole = [&](const Twine &name, StringRef shape,
                         const CallMeaning &meaning) {
    m.defineBuiltin(
        {("sub_group_" + name + " sub_group_non_uniform_" + name).str(), shape,
         Reach::Wave, meaning});
  };
  auto define = [&](const Twine &name, StringRef shape,
                    const LaneMeaning &meaning) {
    defineWhole(name, shape, byLane([=](Lane &x) {
                  Term result = meaning(x);
                  return result.is_bool() ? zeroResize(fromBool(result), 32)
                                          : result;
                }));
  };
  define("all", "w:w", [](Lane &x) { return areAllTrue(x); });
  define("any", "w:w", [](Lane &x) { return countVotes(x) != 0; });
  define("all_equal", "w:n", areAllEqual);
  define("elect", "w:", isFirstLane);
  defineWhole("ballot", "q:w", ballot);

  auto fromLane = [&](StringRef name, Term (*getSource)(Lane &)) {
    define(name, "n:nw", [=](Lane &x) {
      return readLane(x, [&](unsigned thread) {
        return Term(getLaneIndex(x, thread) == getSource(x));
      });
    });
  };
  fromLane("broadcast", [](Lane &x) { return x[1]; });
  fromLane("shuffle", [](Lane &x) { return x[1]; });
  fromLane("shuffle_xor", [](Lane &x) { return Term(getLaneIndex(x) ^ x[1]); });
  fromLane("shuffle_up", [](Lane &x) { return Term(getLaneIndex(x) - x[1]); });
  fromLane("shuffle_down",
           [](Lane &x) { return Term(getLaneIndex(x) + x[1]); });
  define("broadcast_first", "n:n", readFirstLane);

  using enum Fold;
  for (auto [name, shape, bySign, withoutSign] :
       {std::tuple("add", "n:n", Sum, Sum),
        {"mul", "n:n", Product, Product},
        {"min", "n:n", Min, UMin},
        {"max", "n:n", Max, UMax},
        {"and", "k:k", And, And},
        {"or", "k:k", Or, Or},
        {"xor", "k:k", Xor, Xor}})
    define(Twine("reduce_") + name, shape, [=](Lane &x) {
      return foldWave(x, isUnsigned(x.call) ? withoutSign : bySign);
    });
  define("scan_exclusive_add", "n:n",
         [](Lane &x) { return foldPrefix(x, Sum); });
  define("scan_exclusive_mul", "n:n",
         [](Lane &x) { return foldPrefix(x, Product); });
  define("scan_inclusive_add", "k:k", [](Lane &x) {
    return foldWave(x, Sum, [&](unsigned thread) {
      return Term(ule(getLaneIndex(x, thread), getLaneIndex(x)));
    });
  });
  // Floats may be added in any order, and this is one.
  define("scan_inclusive_add", "f:f",
         [](Lane &x) { return addFloats(x.terms, foldPrefix(x, Sum), x[0]); });
}

//===- Whole groups -------------------------------------------------------===//

static Term broadcastInGroup(Lane &x) {
  waitForGroup(x);
  const Scene::Group &group = getScene(x).getGroup();
  auto isNamed = [&](unsigned thread) {
    Term all = x.terms.context.bool_val(true);
    for (unsigned axis : llvm::seq(3U)) {
      Term id = zeroResize(group.ids[thread][axis], 64);
      all = all &&
            id == (axis + 1 < x.operands.size() ? zeroResize(x[axis + 1], 64)
                                                : number(id, 0));
    }
    return all;
  };
  // All threads must name the same one, which must exist.
  for (unsigned operand : llvm::seq<unsigned>(1, x.operands.size()))
    undefinedIf(x.call, x.call.operands[operand][0].poison ||
                            x[operand] != getPeer(x, 0, operand).bits ||
                            uge(zeroResize(x[operand], 64),
                                zeroResize(group.size[operand - 1], 64)));
  return readLane(x, isNamed);
}

static void defineGroups(Meanings &m) {
  using enum AtomicBinOp;
  for (auto [name, kind] :
       {std::pair("work_group_all", _and), {"work_group_any", _or}})
    m.defineBuiltin(
        {name, "w:w", Reach::Group, byLane([=](Lane &x) {
           return reduceGroup(
               x, kind, x.call.resultTypes[0], [&](unsigned thread) {
                 const Scalar &own = getPeer(x, thread);
                 return Scalar{zeroResize(fromBool(own.bits != 0), 32),
                               own.poison};
               });
         })});
  auto define = [&](StringRef name, StringRef shape, AtomicBinOp bySign,
                    AtomicBinOp withoutSign) {
    m.defineBuiltin({("work_group_reduce_" + name).str(), shape, Reach::Group,
                     byLane([=](Lane &x) {
                       return reduceGroup(
                           x, isUnsigned(x.call) ? withoutSign : bySign,
                           x.call.resultTypes[0],
                           [&](unsigned thread) { return getPeer(x, thread); });
                     })});
  };
  define("add", "k:k", add, add);
  define("and", "k:k", _and, _and);
  define("or", "k:k", _or, _or);
  define("xor", "k:k", _xor, _xor);
  define("min", "k:k", min, umin);
  define("max", "k:k", max, umax);
  define("add", "f:f", fadd, fadd);
  define("min", "f:f", fmin, fmin);
  define("max", "f:f", fmax, fmax);
  for (StringRef shape : {"n:ni", "n:nii", "n:niii"})
    m.defineBuiltin({"work_group_broadcast", shape, Reach::Group,
                     byLane(broadcastInGroup)});
}

void prove::defineOpencl(Meanings &meanings) {
  defineIds(meanings);
  defineBarriers(meanings);
  defineAtomics(meanings);
  defineCasts(meanings);
  defineSubGroups(meanings);
  defineGroups(meanings);
}
