// A lane or a field that is known where it is asked for.

include "patterns/prelude/Lanes.td"

// These come before any rule that only prepares an extraction.
class TakeLane<dag source, dag result, list<dag> guards> : Rule<source, result, guards, 1>;

// lanes(a, b)[1] => b
def TakeLaneOfGlue : TakeLane<(LLVM_ExtractElementOp (DX_LanesOp:$v $lanes), $i),
  (Nth $lanes, (NumberOf $i)), [(IsLaneOf $v, $i)]>;
// <1, 2>[1] => 2
def TakeLaneOfConstant : TakeLane<(LLVM_ExtractElementOp $v, $i),
  (ConstantPart $v, (NumberOf $i)), [(HasConstantParts $v), (IsLaneOf $v, $i)]>;
// v[a constant out of range] => poison
def TakeLaneOutOfRange : TakeLane<(LLVM_ExtractElementOp:$r FixedVector:$v, $i),
  (Poison $r), [(Not<IsLaneOf> $v, $i), (IsNumber $i)]>;

// A native vector keeps its insertions, but one lane need not wait for them.
// insertelement(v, x, 1)[1] => x
def TakeInsertedLane : TakeLane<(LLVM_ExtractElementOp (LLVM_InsertElementOp $_, $x, $j), $i),
  (replaceWithValue $x), [(SameNumber $i, $j)]>;
// insertelement(v, x, 0)[1] => v[1]
def TakeLaneBeneath : TakeLane<(LLVM_ExtractElementOp:$r (LLVM_InsertElementOp $v, $_, $j), $i),
  (NewAs<LLVM_ExtractElementOp> $r, (Beneath $v, $i), $i), [(OtherNumber $i, $j)]>;

// fields(a, b).1.path => b.path
def TakeFieldOfGlue : Rule<(LLVM_ExtractValueOp (DX_FieldsOp $fields), $path),
  (FieldAt (Nth $fields, (FirstStep $path)), (OtherSteps $path))>;
// {1, c}.1.path => c.path
def TakeFieldOfConstant : Rule<(LLVM_ExtractValueOp $x, $path),
  (FieldAt (ConstantPart $x, (FirstStep $path)), (OtherSteps $path)), [(HasConstantParts $x)]>;
