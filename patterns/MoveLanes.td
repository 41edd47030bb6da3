// Ops that move lanes, or bits between lanes, only choose among glue's operands.

include "patterns/prelude/Lanes.td"

defvar splits = (Not<IsNative> $r);
defvar isThisLane = (ICmp<"eq"> (ZResize $i, (TypeOf<I32>)), (Int32Of (PartIndex)));

// An index out of range gives poison, so any lane will do for it.
// v[i] => i == 2 ? v[2] : i == 1 ? v[1] : v[0]
def ChooseLane : Rule<(LLVM_ExtractElementOp:$r FixedVector:$v, $i),
  (Reduce $v, (Select isThisLane, (Part:$lane $v), (SoFar $lane))), [(Not<IsNumber> $i), splits]>;

// insertelement(v, x, 1) => lanes(v[0], x, v[2], ...)
def InsertLane : Rule<(LLVM_InsertElementOp:$r $v, $x, $i),
  (Whole $v, (PartsBefore $v, (NumberOf:$n $i)), $x, (PartsAfter $v, $n)), [(IsLaneOf $v, $i), splits], 1>;
// insertelement(v, x, i) => lanes(i == 0 ? x : v[0], i == 1 ? x : v[1], ...)
def InsertAnyLane : Rule<(LLVM_InsertElementOp:$r FixedVector:$v, $x, $i),
  (EachPart $v, (Select isThisLane, $x, (Part $v))), [(Not<IsLaneOf> $v, $i), splits]>;

// shufflevector(a, b, <1, 4>) => lanes(a[1], b[0])
def ShuffleLanes : Rule<(LLVM_ShuffleVectorOp:$r FixedVector:$a, $b, $mask),
  (EachPart $r, (ShuffledLane $a, $b, $mask)), [splits]>;
// vector.insert(v, w, 2) => lanes(v[0], v[1], w[0], w[1], v[4], ...)
def SpliceLanes : Rule<(LLVM_vector_insert FixedVector:$v, FixedVector:$w, $n),
  (Whole $v, (PartsBefore $v, $n), (AllParts $w), (PartsFrom $v, (Sum $n, (CountOf $w))))>;
// vector.extract(v, 2) => lanes(v[2], v[3], ...)
def SliceLanes : Rule<(LLVM_vector_extract:$r FixedVector:$v, $n), (EachPart $r, (PartAt $v, (Sum $n, (PartIndex))))>;
def MirroredIndex : Build<"countParts($0) - 1 - getTurn()">;
// vector.reverse v => lanes(..., v[1], v[0])
def ReverseLanes : Rule<(LLVM_CallIntrinsicOp:$r $callee, (variadic $v)),
  (EachPart $r, (PartAt $v, (MirroredIndex $v))), [(Call<"llvm.vector.reverse"> $callee), (IsVector $v)]>;

//===- Bitcasts that change the number of lanes ---------------------------===//

// bitcast x to one lane => lanes(bitcast x)
def CastToOneLane : Rule<(LLVM_BitcastOp:$r $x), (EachPart $r, (Bitcast $x, (PartType $r))),
  [(IsVector $r), (Not<IsVector> $x), (Not<HasWiderLanes> $x, $r)]>;
// bitcast one lane to a scalar => bitcast v[0]
def CastFromOneLane : Rule<(LLVM_BitcastOp:$r FixedVector:$v), (Bitcast (Lane<0> $v), $r),
  [(Not<IsVector> $r), (Not<HasWiderLanes> $r, $v)]>;

// bitcast x to narrower lanes => lanes(trunc x[0], trunc(x[0] >> width), ..., trunc x[1], ...)
def CastToNarrowerLanes : Rule<(LLVM_BitcastOp:$r $x),
  (EachPart $r, (Bitcast (Trunc (LShr (Bits (WiderLane $x, $r)), (BitsBelowLane $x, $r)),
                                (BitsType (PartType:$lane $r))), $lane)),
  [(HasWiderLanes $x, $r)]>;
// bitcast v to a scalar => zext v[0] | zext v[1] << width | ...
def CastToScalar : Rule<(LLVM_BitcastOp:$r $v),
  (Fold $v, (Bitcast (PassOn (BitOr (Shl (ZExt (Bits (Part $v)), (BitsType:$bits $r)), (BitsBelowLane $r, $v)),
                                    (SoFar (Zero $bits)))), $r)),
  [(HasWiderLanes $r, $v), (Not<IsVector> $r)]>;
// bitcast v to wider lanes => lanes(bitcast lanes(v[0], v[1]), bitcast lanes(v[2], v[3]), ...)
def CastToWiderLanes : Rule<(LLVM_BitcastOp:$r $v),
  (EachPart $r, (Bitcast (Lanes (NarrowerLanes $r, $v)), (PartType $r))),
  [(HasWiderLanes $r, $v), (IsVector $r)]>;
// bitcast <3 x i32> to <2 x i48> => by way of <6 x i16>
def CastToUnrelatedLanes : Rule<(LLVM_BitcastOp:$r $v), (Bitcast (Bitcast $v, (CommonLanesType $v, $r)), $r),
  [(HasUnrelatedLanes $v, $r)]>;
