// Pointers get their types. A rule that selects a pointer gives its users
// `dx.opaque` of the typed one, and their own rules look through that.

include "patterns/prelude/Lanes.td"
include "patterns/prelude/Selection.td"

// alloca T => opaque(dxil.alloca T)
def SelectAlloca : Pat<(LLVM_AllocaOp:$old $count, $align, $type, $_),
  (DX_OpaqueOp (DXIL_AllocaOp $align, (returnType (PointerTo $type, $old)))),
  [(InMemory $type), (IsUnit $count)]>;

// cast(opaque p) to T => opaque(dxil.bitcast p to T*)
def SelectPointerCast : Pat<(DX_PointerCastOp:$old (DX_OpaqueOp $p), $type),
  (DX_OpaqueOp (DXIL_BitcastOp $p, (returnType (PointerTo $type, $old)))),
  [(InMemory $type)]>;

// getelementptr(opaque p, i...) => opaque(dxil.getelementptr(p, i...))
def SelectGetElementPtr : Pat<(LLVM_GEPOp:$old (DX_OpaqueOp $p), $_, $_, $_, $_),
  (DX_OpaqueOp (Indexed $old, $p)), [(Indexes $old, $p)]>;

//===- Accesses -----------------------------------------------------------===//

def VolatileOrAtomic : Build<
  "($1.getValue() == ::mlir::LLVM::AtomicOrdering::not_atomic ? $0"
  # " : $_builder.getUnitAttr())">;

// load(opaque p) => dxil.load(p)
def SelectLoad : Rule<
  (LLVM_LoadOp:$old (DX_OpaqueOp $p), $align, $volatile_, $_, $_, $_, $ordering),
  (DXIL_LoadOp $p, $align, (VolatileOrAtomic $volatile_, $ordering)),
  [(Is<DXIL_Value> $old), (PointsTo $p, $old), (IsRelaxed $ordering)]>;

// store(x, opaque p) => dxil.store(x, p)
def SelectStore : Rule<
  (LLVM_StoreOp DXIL_Value:$x, (DX_OpaqueOp $p), $align, $volatile_, $_, $_, $ordering),
  (DXIL_StoreOp $x, $p, $align, (VolatileOrAtomic $volatile_, $ordering)),
  [(PointsTo $p, $x), (IsRelaxed $ordering)]>;

// atomicrmw op(opaque p, x) => dxil.atomicrmw op(p, x)
def SelectAtomicRMW : Rule<
  (LLVM_AtomicRMWOp $kind, (DX_OpaqueOp $p), DXIL_AtomicValue:$x),
  (DXIL_AtomicRMWOp $kind, $p, $x), [(PointsTo $p, $x), (Not<IsSub> $kind)]>;

// atomicrmw sub(opaque p, x) => dxil.atomicrmw add(p, 0 - x)
def SelectAtomicSub : Rule<
  (LLVM_AtomicRMWOp $kind, (DX_OpaqueOp $p), DXIL_AtomicValue:$x),
  (DXIL_AtomicRMWOp AtomicBinOpAdd, $p, (Sub (Zero $x), $x)),
  [(PointsTo $p, $x), (IsSub $kind)]>;

// cmpxchg(opaque p, a, b) => fields(dxil.cmpxchg(p, a, b))
def SelectCmpXchg : Pattern<
  (LLVM_AtomicCmpXchgOp:$old (DX_OpaqueOp $p), DXIL_AtomicValue:$a, $b,
                             $_, $_, $_, $_, $_, $_, $_, $_, $_, $_),
  [(DXIL_CmpXchgOp:$swap $p, $a, $b), (Fields $old, $swap__0, $swap__1)],
  [(PointsTo $p, $a)]>;

// extractvalue(fields(x...), i) => x[i]
def SelectField : Pat<(LLVM_ExtractValueOp (DX_FieldsOp $fields), $position),
                      (Nth $fields, (FirstStep $position)), [(IsOneStep $position)]>;
