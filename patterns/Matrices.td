// A matrix is a vector of its columns, one after the other.

include "dialect/DX/Intrinsics.td"
include "patterns/ShaderPrelude.td"
include "patterns/prelude/Values.td"

// transpose(m)[c, r] => m[r, c]
def ExpandTranspose : Rule<(LLVM_MatrixTransposeOp $m, $rows, $columns),
  (Permute<"$1.getInt() * $2.getInt()", "i / $2.getInt() + i % $2.getInt() * $1.getInt()">
    $m, $rows, $columns)>;

// Each of these takes a matrix and the m, k and n of a product of an m by k and
// a k by n matrix.
class Take<string count, string source> : Permute<
  !subst("M", "$1.getInt()", !subst("K", "$2.getInt()", !subst("N", "$3.getInt()", count))),
  !subst("M", "$1.getInt()", !subst("K", "$2.getInt()", !subst("N", "$3.getInt()", source)))>;
def LastColumnInEachColumn : Take<"M * N", "M * (K - 1) + i % M">;
def LastRowInEachRow : Take<"M * N", "i / M * K + K - 1">;
def WithoutLastColumn : Take<"M * (K - 1)", "i">;
def WithoutLastRow : Take<"(K - 1) * N", "i + i / (K - 1)">;

defvar column = (LastColumnInEachColumn $a, $m, $k, $n);
defvar row = (LastRowInEachRow $b, $m, $k, $n);
defvar rest = (LLVM_MatrixMultiplyOp (WithoutLastColumn $a, $m, $k, $n),
                                     (WithoutLastRow $b, $m, $k, $n),
                                     $m, (OneLess $k), $n, (returnType $r));

multiclass Product<Type lane, dag multiply, Op multiplyAdd> {
  defvar product = (LLVM_MatrixMultiplyOp:$r $a, $b, $m, $k, $n);
  // multiply(column, row) => each lane of the column times each of the row
  def Expand # NAME # OuterProduct : Rule<product, !con(multiply, (? column, row)),
    [(HasLanesOf<lane> $r), (IsOne $k)]>;
  // multiply([a | column], [b / row]) => column * row + multiply(a, b)
  def Expand # NAME # MatrixProduct : Rule<product, (New<multiplyAdd> column, row, rest),
    [(HasLanesOf<lane> $r), (Not<IsOne> $k)]>;
}
defm Float : Product<AnyFloat, (Like<LLVM_FMulOp> $r), LLVM_FMulAddOp>;
defm Integer : Product<AnySignlessInteger, (Mul), DX_IMadOp>;
