// An aggregate is carried as its fields. `dx.fields` and `extractvalue` are the glue.

include "patterns/prelude/Lanes.td"

// A chain goes at once, or each of its links would list all the fields.
// insertvalue(insertvalue(a, x, 1.path), y, 2) => fields(a.0, insertvalue(a.1, x, path), y, a.3, ...)
def InsertField : Rule<(LLVM_InsertValueOp:$r), (Whole $r, (InsertedFields $r)), [(Not<IsInsertedInto> $r)]>;

// select(c, a, b) => fields(select(c, a.0, b.0), ...)
def SelectFields : Rule<(LLVM_SelectOp $c, Aggregate:$a, $b),
  (EachPart $a, (Select $c, (Part $a), (Part $b))), [(HasParts $a)]>;
// freeze a => fields(freeze a.0, ...)
def FreezeFields : Rule<(LLVM_FreezeOp Aggregate:$a), (EachPart $a, (Freeze (Part $a))), [(HasParts $a)]>;

// select or freeze of no fields => {}
foreach op = [LLVM_SelectOp, LLVM_FreezeOp] in
  def Short<op>.text # NoFields : Rule<(op:$r), (Zero $r), [(IsEmpty $r)]>;
