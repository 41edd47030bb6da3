// An optimizer copies two words as an i64, which would make the shader demand
// 64-bit integers of the device. SplitIntegers.td takes apart what is left.

include "patterns/prelude/Resources.td"

def TwoWords : Build<"::mlir::VectorType::get(2, $_builder.getI32Type())", (ins), AType>;
defvar isCopy = [(Not<InResource> $p), (OnlyCopiesLongs)];

// load i64 => bitcast(load <2 x i32>)
def LoadTwoWords : Rule<(LLVM_LoadOp:$r $p), (Bitcast (LoadLike $r, (TwoWords), $p), $r), [(Is<I64> $r)] # isCopy>;
// store i64 => store(bitcast to <2 x i32>)
def StoreTwoWords : Rule<(LLVM_StoreOp:$s I64:$x, $p), (StoreLike $s, (Bitcast $x, (TwoWords)), $p), isCopy>;
