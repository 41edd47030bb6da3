// The llvm.nvvm intrinsics, by the instructions of PTX that they stand for.

#include "lib/Prove/Effects/Kernels.h"
#include "lib/Prove/FloatTerms.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;
using LLVM::AtomicBinOp;

constexpr int kWarpLanes = 32;

static std::string inNvvm(const Twine &names) {
  std::string text = names.str();
  return llvm::join(llvm::map_range(llvm::split(text, ' '),
                                    [](StringRef name) {
                                      return ("llvm.nvvm." + name).str();
                                    }),
                    " ");
}

/// A wave of over 32 lanes is several warps, and a smaller one is a short warp.
static Term getLaneId(Lane &x, std::optional<unsigned> thread = {}) {
  return urem(getLaneIndex(x, thread), kWarpLanes);
}

static Term getWarpSize(Lane &x) {
  const Term &lanes = getScene(x).getWave().size;
  return ite(ult(lanes, kWarpLanes), lanes, number(lanes, kWarpLanes));
}

static Term isInWarp(Lane &x, unsigned thread) {
  return udiv(getLaneIndex(x, thread), kWarpLanes) ==
         udiv(getLaneIndex(x), kWarpLanes);
}

/// Whether the operand `mask` names a thread.
static auto membersBy(Lane &x, unsigned mask) {
  return [&x, mask](unsigned thread) {
    return Term(isInWarp(x, thread) &&
                isSet(lshr(x[mask], getLaneId(x, thread))));
  };
}

//===- Registers ----------------------------------------------------------===//

static void defineRegisters(Meanings &m) {
  auto define = [&](const Twine &name, const LaneMeaning &meaning) {
    m.defineBuiltin({inNvvm("read.ptx.sreg." + name), "w:", Reach::Effects,
                     byLane(meaning)});
  };
  for (unsigned axis : llvm::seq(3)) {
    std::string letter(1, "xyz"[axis]);
    define("tid." + letter, [=](Lane &x) {
      return getScene(x).getGroup().ids[x.call.thread->index][axis];
    });
    define("ntid." + letter,
           [=](Lane &x) { return getScene(x).getGroup().size[axis]; });
    define("ctaid." + letter,
           [=](Lane &x) { return getGroupId(getScene(x), axis); });
    define("nctaid." + letter,
           [=](Lane &x) { return getGroupCount(x.call, axis); });
  }
  define("laneid", [](Lane &x) { return getLaneId(x); });
  define("warpsize", getWarpSize);
  define("warpid", [](Lane &x) {
    return x.terms.divide(
        getScene(x).getGroup().getFlatId(x.call.thread->index), getWarpSize(x));
  });
  using enum LLVM::ICmpPredicate;
  for (auto [name, order] : {std::pair("eq", eq),
                             {"ge", uge},
                             {"gt", ugt},
                             {"le", ule},
                             {"lt", ult}})
    define(Twine("lanemask.") + name, [=](Lane &x) {
      Term mask = getScene(x).word(0);
      for (int lane : llvm::seq(kWarpLanes))
        mask =
            mask | ite(compareIntegers(order, number(mask, lane), getLaneId(x)),
                       number(mask, int64_t{1} << lane), number(mask, 0));
      return mask;
    });
}

//===- Barriers and memory ------------------------------------------------===//

static void defineBarriers(Meanings &m) {
  constexpr unsigned kInGroup = Barrier::Shared | Barrier::BuffersInGroup;
  auto define = [&](StringRef names, StringRef shape, unsigned mode) {
    m.defineBuiltin({inNvvm(names), shape, Reach::Effects, [=](Call &call) {
                       pass(call, Barrier::of(call.terms.context, mode));
                       return Scalars();
                     }});
  };
  define("barrier.cta.sync.all barrier.cta.sync.aligned.all", ":w",
         Barrier::Wait | kInGroup);
  define("membar.cta", ":", kInGroup);
  define("membar.gl membar.sys", ":", Barrier::Shared | Barrier::Device);
  // The lanes of a wave need not wait for each other.
  define("bar.warp.sync", ":w", kInGroup);

  for (auto [name, shape, kind] : {std::tuple("popc", "w:wb", AtomicBinOp::add),
                                   {"and", "b:wb", AtomicBinOp::_and},
                                   {"or", "b:wb", AtomicBinOp::_or}}) {
    std::string start = std::string("barrier.cta.red.") + name;
    m.defineBuiltin(
        {inNvvm(start + ".all " + start + ".aligned.all"), shape, Reach::Group,
         byLane([=](Lane &x) {
           pass(x.call, Barrier::of(x.terms.context, kInGroup));
           return reduceGroup(
               x, kind, x.call.resultTypes[0], [&](unsigned thread) {
                 const Scalar &vote = getPeer(x, thread, 1);
                 return Scalar{zeroResize(vote.bits, x.resultWidth()),
                               vote.poison};
               });
         })});
  }
}

static void defineAccesses(Meanings &m) {
  using enum AtomicBinOp;
  for (auto [name, shape, kind] : {std::tuple("add", "k:pk", add),
                                   {"add", "f:pf", fadd},
                                   {"and", "k:pk", _and},
                                   {"or", "k:pk", _or},
                                   {"xor", "k:pk", _xor},
                                   {"min", "k:pk", min},
                                   {"max", "k:pk", max},
                                   {"inc", "k:pk", uinc_wrap},
                                   {"dec", "k:pk", udec_wrap},
                                   {"exch", "k:pk", xchg}})
    m.defineBuiltin({inNvvm(Twine("atomic.") + name + ".gen"), shape,
                     Reach::Effects, updating(kind)});
  m.defineBuiltin(
      {inNvvm("atomic.cas.gen"), "k:pkk", Reach::Effects, compareAndSwap});
  for (auto [name, space] : {std::pair("global", Space::Device),
                             {"shared", Space::Shared},
                             {"local", Space::Private}})
    m.defineBuiltin({inNvvm(Twine("isspacep.") + name), "b:p", Reach::Places,
                     byLane([=](Lane &x) { return isInSpace(x[0], space); })});
}

//===- Warps --------------------------------------------------------------===//

/// The bits of the members for which `votes` holds.
static Term getWarpBits(Lane &x, Members members, Members votes) {
  Scene &scene = getScene(x);
  Term bits = scene.word(0);
  for (unsigned thread : llvm::seq(scene.countThreads()))
    bits = bits | ite(x.call.thread->guards[thread] && members(thread) &&
                          votes(thread),
                      shl(scene.word(1), getLaneId(x, thread)), scene.word(0));
  return bits;
}

/// The operands are the members, the value, a lane or a distance, and the mask
/// of the segments with the last lane of one.
static Term shuffle(Lane &x, StringRef mode) {
  Term lane = getLaneId(x);
  Term by = x[2] & 31;
  Term segment = lshr(x[3], 8) & 31;
  Term first = lane & segment;
  Term last = first | (x[3] & 31 & ~segment);
  Term source = mode == "up"     ? lane - by
                : mode == "down" ? lane + by
                : mode == "bfly" ? lane ^ by
                                 : first | (by & ~segment);
  Term isValid = mode == "up" ? source >= last : source <= last;
  Term value = readLane(
      x,
      [&](unsigned thread) {
        return Term(isInWarp(x, thread) &&
                    getLaneId(x, thread) == ite(isValid, source, lane));
      },
      1);
  return x.call.resultTypes.size() > 1 ? Term(concat(value, fromBool(isValid)))
                                       : value;
}

static void defineWarps(Meanings &m) {
  auto define = [&](const Twine &name, StringRef shape,
                    const LaneMeaning &meaning, StringRef calls = "") {
    m.defineBuiltin(
        {inNvvm(name), shape, Reach::Wave, byLane(meaning), nullptr, calls});
  };
  define("activemask", "w:", [](Lane &x) {
    auto inWarp = [&](unsigned thread) { return isInWarp(x, thread); };
    return getWarpBits(x, inWarp, inWarp);
  });
  // A vote of poison spoils the result, even in a thread that is no member.
  auto vote = [&](StringRef name, StringRef shape, const LaneMeaning &meaning) {
    define("vote." + name + ".sync", shape, [=](Lane &x) {
      countVotes(x, nullptr, 1);
      return meaning(x);
    });
  };
  auto getAyes = [](Lane &x) {
    return getWarpBits(x, membersBy(x, 0), [&](unsigned thread) {
      return isSet(getPeer(x, thread, 1).bits);
    });
  };
  vote("ballot", "w:wb", getAyes);
  vote("any", "b:wb", [=](Lane &x) { return getAyes(x) != 0; });
  vote("all", "b:wb",
       [](Lane &x) { return areAllTrue(x, membersBy(x, 0), 1); });
  vote("uni", "b:wb", [=](Lane &x) {
    return getAyes(x) == 0 || areAllTrue(x, membersBy(x, 0), 1);
  });
  for (StringRef mode : {"idx", "up", "down", "bfly"})
    for (StringRef shape : {"n:wnww", "s:wnww"})
      define("shfl.sync." + mode, shape,
             [=](Lane &x) { return shuffle(x, mode); });
  using enum Fold;
  for (auto [name, fold] : {std::pair("add", Sum),
                            {"min", Min},
                            {"max", Max},
                            {"umin", UMin},
                            {"umax", UMax},
                            {"and", And},
                            {"or", Or},
                            {"xor", Xor}})
    define(
        Twine("redux.sync.") + name, "w:ww",
        [=](Lane &x) { return foldWave(x, fold, membersBy(x, 1)); }, "_,-1");
}

//===- Arithmetic ---------------------------------------------------------===//

static void defineArithmetic(Meanings &m) {
  auto same = [&](StringRef names, StringRef shape, StringRef op) {
    m.defineBuiltinAs(inNvvm(names), shape, op);
  };
  same("sqrt.f sqrt.rn.f sqrt.rn.d sqrt.approx.f", "f:f", "llvm.intr.sqrt");
  same("rsqrt.approx.f rsqrt.approx.d", "f:f", "dx.rsqrt");
  same("ex2.approx.f32", "f:f", "llvm.intr.exp2");
  same("lg2.approx.f", "f:f", "llvm.intr.log2");
  same("sin.approx.f", "f:f", "llvm.intr.sin");
  same("cos.approx.f", "f:f", "llvm.intr.cos");
  same("fabs.f32 fabs.f64", "f:f", "llvm.intr.fabs");
  same("floor.f floor.d", "f:f", "llvm.intr.floor");
  same("ceil.f ceil.d", "f:f", "llvm.intr.ceil");
  same("trunc.f trunc.d", "f:f", "llvm.intr.trunc");
  same("saturate.f saturate.d", "f:f", "dx.saturate");
  same("add.rn.f add.rn.d", "f:ff", "llvm.fadd");
  same("mul.rn.f mul.rn.d", "f:ff", "llvm.fmul");
  same("div.approx.f div.rn.f div.rn.d", "f:ff", "llvm.fdiv");
  same("fmin.f fmin.d", "f:ff", "llvm.intr.minnum");
  same("fmax.f fmax.d", "f:ff", "llvm.intr.maxnum");
  same("fma.rn.f fma.rn.d", "f:fff", "llvm.intr.fma");

  auto define = [&](StringRef names, StringRef shape,
                    const LaneMeaning &meaning) {
    m.defineBuiltin({inNvvm(names), shape, Reach::Values, byLane(meaning)});
  };
  define("rcp.rn.f rcp.rn.d", "f:f",
         [](Lane &x) { return divideFloats(x.terms, literal(x[0], 1), x[0]); });
  for (auto [low, high, resize] :
       {std::tuple("mul24.i", "mulhi.s mulhi.i mulhi.ll", &signResize),
        {"mul24.ui", "mulhi.us mulhi.ui mulhi.ull", &zeroResize}}) {
    define(low, "w:ww", [=](Lane &x) {
      return x.terms.multiply(resize(zeroResize(x[0], 24), 32),
                              resize(zeroResize(x[1], 24), 32));
    });
    define(high, "k:kk", [=](Lane &x) {
      unsigned width = widthOf(x[0]);
      return x.terms.multiply(resize(x[0], 2 * width), resize(x[1], 2 * width))
          .extract(2 * width - 1, width);
    });
  }
}

void prove::defineNvvm(Meanings &meanings) {
  defineRegisters(meanings);
  defineBarriers(meanings);
  defineAccesses(meanings);
  defineWarps(meanings);
  defineArithmetic(meanings);
}
