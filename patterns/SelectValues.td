// Each `llvm` instruction on legal types becomes the `dxil` op whose record
// names it as its twin. Flags that LLVM 3.7 lacks are dropped.

include "patterns/prelude/Selection.td"

class Twin<DXIL_Instruction record> { Op op = !cast<Op>(record.twin); }

class FlagIf<string test>
    : Build<"(" # test # " ? $_builder.getUnitAttr() : ::mlir::UnitAttr())">;
class Overflow<string flag> : FlagIf<
  "bitEnumContainsAll($0, ::mlir::LLVM::IntegerOverflowFlags::" # flag # ")">;
def FastOf : FlagIf<"isFast($0.getDefiningOp())">;

// llvm.op(a, b) => dxil.op(a, b)
foreach op = !instances<DXIL_PlainOp>() in
  def Select # Short<op>.text
      : Rule<(Twin<op>.op DXIL_Integer:$a, $b), (op $a, $b)>;

// llvm.op nuw nsw (a, b) => dxil.op nuw nsw (a, b)
foreach op = !instances<DXIL_WrappingOp>() in
  def Select # Short<op>.text : Rule<(Twin<op>.op DXIL_Integer:$a, $b, $flags),
    (op $a, $b, (Overflow<"nuw"> $flags), (Overflow<"nsw"> $flags))>;

// llvm.op exact (a, b) => dxil.op exact (a, b)
foreach op = !instances<DXIL_ExactOp>() in
  def Select # Short<op>.text
      : Rule<(Twin<op>.op DXIL_Integer:$a, $b, $exact), (op $a, $b, $exact)>;

// llvm.op flags (a, b) => dxil.op fast (a, b), if the flags allow it
foreach op = !instances<DXIL_FloatOp>() in
  def Select # Short<op>.text
      : Pat<(Twin<op>.op:$old DXIL_Float:$a, $b, $_), (op $a, $b, (FastOf $old))>;

// llvm.cast(x) => dxil.cast(x)
foreach op = !filter(cast, !instances<DXIL_CastOp>(),
                     !ne(cast, DXIL_AddrSpaceCastOp)) in
  def Select # Short<op>.text : Rule<(Twin<op>.op:$old op.source:$x), (op $x),
                                     [(Is<op.target> $old)]>;

// llvm.icmp(a, b) => dxil.icmp(a, b)
def SelectICmp : Pat<(LLVM_ICmpOp $predicate, DXIL_Integer:$a, $b),
                     (DXIL_ICmpOp $predicate, $a, $b)>;

// llvm.fcmp flags (a, b) => dxil.fcmp fast (a, b), if the flags allow it
def SelectFCmp : Pat<(LLVM_FCmpOp:$old $predicate, DXIL_Float:$a, $b, $_),
                     (DXIL_FCmpOp $predicate, $a, $b, (FastOf $old))>;

// llvm.select(c, a, b) => dxil.select(c, a, b)
def SelectChoice : Rule<(LLVM_SelectOp $c, DXIL_Value:$a, $b),
                        (DXIL_SelectOp $c, $a, $b)>;

//===- Vectors ------------------------------------------------------------===//

// llvm.extractelement(v, i) => dxil.extractelement(v, i)
def SelectExtractElement : Pat<(LLVM_ExtractElementOp DXIL_Vector:$v, I32:$i),
                               (DXIL_ExtractElementOp $v, $i)>;

// llvm.insertelement(v, x, i) => dxil.insertelement(v, x, i)
def SelectInsertElement : Pat<(LLVM_InsertElementOp DXIL_Vector:$v, $x, I32:$i),
                              (DXIL_InsertElementOp $v, $x, $i)>;

def DefinedLanes : Build<"withoutPoisonLanes($0)">;

// llvm.shufflevector(a, b) => dxil.shufflevector(a, b)
def SelectShuffleVector : Pat<(LLVM_ShuffleVectorOp DXIL_Vector:$a, $b, $mask),
                              (DXIL_ShuffleVectorOp $a, $b, (DefinedLanes $mask))>;

//===- Constants ----------------------------------------------------------===//

def ZeroAttr : Build<"$_builder.getZeroAttr($0.getType())">;

// llvm.mlir.constant(n) => dxil.constant(n)
def SelectConstant : Pat<(LLVM_ConstantOp:$old $n),
  (DXIL_ConstantOp (Retyped $n, $old)),
  [(Is<DXIL_Value> $old), (FitsType $n, $old)]>;

// llvm.mlir.zero => dxil.constant(0)
def SelectZero : Pat<(LLVM_ZeroOp:$old), (DXIL_ConstantOp (ZeroAttr $old)),
                     [(Is<DXIL_Value> $old)]>;

// The verifier knows where DXIL allows it.
// undef or poison => dxil.undef
foreach op = [LLVM_UndefOp, LLVM_PoisonOp] in
  def Select # Short<op>.text
      : Pat<(op:$old), (DXIL_UndefOp), [(Is<DXIL_Value> $old)]>;
