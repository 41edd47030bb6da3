// A reduction combines its lanes from the first to the last, with its own flags.

include "patterns/prelude/Parts.td"

class Row<string text, Op reduction, Op combine> {
  string name = text;
  Op from = reduction;
  Op to = combine;
}

// reduce.op(v) => op(op(v[0], v[1]), ...)
foreach row = [Row<"Add", LLVM_vector_reduce_add, LLVM_AddOp>,
               Row<"Mul", LLVM_vector_reduce_mul, LLVM_MulOp>,
               Row<"And", LLVM_vector_reduce_and, LLVM_AndOp>,
               Row<"Or", LLVM_vector_reduce_or, LLVM_OrOp>,
               Row<"XOr", LLVM_vector_reduce_xor, LLVM_XOrOp>,
               Row<"SMax", LLVM_vector_reduce_smax, LLVM_SMaxOp>,
               Row<"SMin", LLVM_vector_reduce_smin, LLVM_SMinOp>,
               Row<"UMax", LLVM_vector_reduce_umax, LLVM_UMaxOp>,
               Row<"UMin", LLVM_vector_reduce_umin, LLVM_UMinOp>,
               Row<"FMax", LLVM_vector_reduce_fmax, LLVM_MaxNumOp>,
               Row<"FMin", LLVM_vector_reduce_fmin, LLVM_MinNumOp>,
               Row<"FMaximum", LLVM_vector_reduce_fmaximum, LLVM_MaximumOp>,
               Row<"FMinimum", LLVM_vector_reduce_fminimum, LLVM_MinimumOp>] in
  def ReduceBy # row.name : Rule<(row.from:$r FixedVector:$v),
    (Reduce $v, (Like<row.to> $r, (SoFar (Part:$lane $v)), $lane))>;

// reduce.op(start, v) => op(op(start, v[0]), ...)
foreach row = [Row<"FAdd", LLVM_vector_reduce_fadd, LLVM_FAddOp>,
               Row<"FMul", LLVM_vector_reduce_fmul, LLVM_FMulOp>] in
  def ReduceBy # row.name : Rule<(row.from:$r $start, FixedVector:$v),
    (Fold $v, (Like<row.to> $r, (SoFar $start), (Part $v)))>;
