// The index of a lane has 32 bits. One that does not fit gave poison anyway.

include "patterns/Prelude.td"

def OtherIndex : Type<Neg<I32.predicate>, "not i32">;

// extractelement(v, i) => extractelement(v, i as i32)
def ResizeExtractIndex : Rule<(LLVM_ExtractElementOp:$r $v, OtherIndex:$i),
  (NewAs<LLVM_ExtractElementOp> $r, $v, (ZResize $i, (TypeOf<I32>)))>;
// insertelement(v, x, i) => insertelement(v, x, i as i32)
def ResizeInsertIndex : Rule<(LLVM_InsertElementOp $v, $x, OtherIndex:$i),
  (New<LLVM_InsertElementOp> $v, $x, (ZResize $i, (TypeOf<I32>)))>;
