// Has Z3 prove that our circuits compute what its own theory of floats defines.
// A circuit is built alike for every format, so small ones stand for the rest.

#include "lib/Prove/FloatCircuits.h"
#include "llvm/Support/raw_ostream.h"

using namespace mlir::dxil::prove;

static void compare(const char *name, const Term &real) {
  z3::context &context = real.ctx();
  Term expanded = expandFloatArithmetic(real);
  z3::solver solver(context, "QF_FPBV");
  solver.add(!Term(context, Z3_mk_eq(context, real, expanded)));
  llvm::outs() << name << ": "
               << (z3::eq(real, expanded)        ? "has no circuit"
                   : solver.check() == z3::unsat ? "equal"
                                                 : "DIFFERENT")
               << '\n';
}

int main() {
  Context context;
  Term nearest(context, Z3_mk_fpa_rne(context));
  z3::sort narrow = context.fpa_sort(3, 4), wide = context.fpa_sort(4, 6);
  auto unknown = [&](const char *name, const z3::sort &format) {
    Term bits = context.bv_const(name, format.fpa_ebits() + format.fpa_sbits());
    return Term(context, Z3_mk_fpa_to_fp_bv(context, bits, format));
  };
  auto convert = [&](const Term &real, const z3::sort &format) {
    return Term(context, Z3_mk_fpa_to_fp_float(context, nearest, real, format));
  };
  Term a = unknown("a", wide), b = unknown("b", wide);
  Term c = unknown("c", narrow), d = unknown("d", narrow);

  for (auto [name, make] :
       {std::pair("sum", &Z3_mk_fpa_add), std::pair("product", &Z3_mk_fpa_mul),
        std::pair("quotient", &Z3_mk_fpa_div)}) {
    auto apply = [&](const Term &x, const Term &y) {
      return Term(context, make(context, nearest, x, y));
    };
    compare(name, apply(a, b));
    compare(name, apply(a, -convert(c, wide)));
    compare(name, convert(apply(convert(c, wide), convert(d, wide)), narrow));
    compare(name, apply(apply(c, d), ite(c < d, c, d)));
  }
  compare("widening", convert(c, wide));
  compare("narrowing", convert(a, narrow));
  for (unsigned width : {4, 12})
    compare("integer",
            {context, Z3_mk_fpa_to_fp_unsigned(context, nearest,
                                               context.bv_const("n", width),
                                               context.fpa_sort(5, 6))});
}
