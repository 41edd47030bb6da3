// A double is taken apart into words, and put together, without a 64-bit integer,
// which a device with doubles may lack.

include "dialect/DXIL/Operations.td"
include "patterns/prelude/Floats.td"

// trunc(bits x) => the low word of x
def TakeLowWord : Rule<(LLVM_TruncOp:$r (LLVM_BitcastOp F64:$x)), (LowWord $x), [(Is<I32> $r)]>;
// trunc(bits x >> 32) => the high word of x
def TakeHighWord : Rule<(LLVM_TruncOp:$r (LLVM_LShrOp (LLVM_BitcastOp F64:$x), $n, $_)), (TopWord $x),
  [(Is<I32> $r), (Equals<32> $n)]>;

defvar low = (LLVM_ZExtOp I32:$low, $_);
defvar high = (LLVM_ShlOp (LLVM_ZExtOp I32:$high, $_), $n, $_);
class Join<dag first, dag second> : Rule<(LLVM_BitcastOp:$r (LLVM_OrOp first, second, $_)),
  (NewAs<DXIL_MakeDoubleOp> $r, $low, $high), [(Is<F64> $r), (Equals<32> $n)]>;
// bitcast(zext low | zext high << 32) => MakeDouble(low, high)
def JoinLowAndHighWord : Join<low, high>;
// bitcast(zext high << 32 | zext low) => MakeDouble(low, high)
def JoinHighAndLowWord : Join<high, low>;

// MakeDouble(constants) => bitcast(pair(constants)), which folds
def JoinConstantWords : Rule<(DXIL_MakeDoubleOp:$r $low, $high), (Bitcast (Pair $low, $high), $r),
  [(IsConstant $low), (IsConstant $high)]>;
