// A matrix in memory is its columns, `stride` elements apart.

include "patterns/ShaderPrelude.td"
include "patterns/prelude/Values.td"

// (Column type, rows) is the type of one column, and (Element type, p, i) is &p[i].
class Resized<string count> : Build<
  "::mlir::Type(::mlir::VectorType::get(" # count # ", ::mlir::getElementTypeOrSelf($0)))">;
def Column : Resized<"$1.getInt()">;
def OtherColumns : Resized<"::mlir::dx::getNumLanes($0.getType()) - $1.getInt()">;
def Element : Build<"::mlir::LLVM::GEPOp::create($_builder, $_loc, $1.getType(), "
                  # "::mlir::getElementTypeOrSelf($0), $1, ::mlir::ValueRange($2)).getResult()">;

// A column is aligned only as its elements are.
class Access<string op, string first, string last = ""> : Build<
  "::mlir::LLVM::" # op # "::create($_builder, $_loc, " # first # ", $1, "
  # "::llvm::MinAlign(::llvm::divideCeil(getWidth($0), 8), 8), $2.getValue().isOne())" # last>;
def LoadColumn : Access<"LoadOp", "TypeLike($0)", ".getResult()">;
def StoreColumn : Access<"StoreOp", "$0"> {
  let numReturns = 0;
}
def Concatenate : Build<"buildConcatenated($_builder, $_loc, $0, $1)">;
def FirstColumn : Permute<"$1.getInt()", "i">;
def AfterFirstColumn
    : Permute<"::mlir::dx::getNumLanes($0.getType()) - $1.getInt()", "i + $1.getInt()">;

defvar load = (LLVM_MatrixColumnMajorLoadOp:$r $p, $stride, $isVolatile, $rows, $columns);
// matrix.load(p, stride) => load p, for one column
def LoadLastColumn : Rule<load, (LoadColumn $r, $p, $isVolatile), [(IsOne $columns)]>;
// matrix.load(p, stride) => [load p | matrix.load(p + stride, stride)]
def LoadFirstColumn : Rule<load,
  (Concatenate (LoadColumn (Column $r, $rows), $p, $isVolatile),
    (LLVM_MatrixColumnMajorLoadOp (Element $r, $p, $stride), $stride, $isVolatile, $rows,
                                  (OneLess $columns), (returnType (OtherColumns $r, $rows)))),
  [(Not<IsOne> $columns)]>;

defvar store = (LLVM_MatrixColumnMajorStoreOp $m, $p, $stride, $isVolatile, $rows, $columns);
// matrix.store(m, p, stride) => store m, p, for one column
def StoreLastColumn : Rule<store, (StoreColumn $m, $p, $isVolatile), [(IsOne $columns)]>;
// matrix.store([column | m], p, stride) => store column, p; matrix.store(m, p + stride, stride)
def StoreFirstColumn : Pattern<store,
  [(StoreColumn (FirstColumn $m, $rows), $p, $isVolatile),
   (LLVM_MatrixColumnMajorStoreOp (AfterFirstColumn $m, $rows), (Element $m, $p, $stride),
                                  $stride, $isVolatile, $rows, (OneLess $columns))],
  [(Not<IsOne> $columns)]>;
