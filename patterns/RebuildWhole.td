// Glue that is left when nothing more splits has a user that needs the whole
// value, such as a native vector instruction or an export's result.

include "patterns/prelude/Lanes.td"

// lanes(v[0], v[1], ...) => v
def ReuseVector : Rule<(DX_LanesOp:$r), (SourceOfLanes $r), [(AreLanesOfOne $r)], 1>;
// lanes(a, b) => insertelement(insertelement(poison, a, 0), b, 1)
def RebuildVector : Rule<(DX_LanesOp:$r),
  (Fold $r, (New<LLVM_InsertElementOp> (Unfinished $r), (Part $r), (Int32Of (PartIndex))))>;

// fields(a, b) => insertvalue(insertvalue(poison, a, 0), b, 1)
def RebuildAggregate : Rule<(DX_FieldsOp:$r),
  (Fold $r, (WithFieldAt (Unfinished $r), (StepTo (PartIndex)), (Part $r))), [(HasParts $r)]>;
// fields() => {}
def RebuildNoFields : Rule<(DX_FieldsOp:$r), (Zero $r), [(IsEmpty $r)]>;
