// Undefined values and operations get a value that the validator accepts.

include "dialect/DXIL/Operations.td"
include "patterns/prelude/Memory.td"

def Number : AnyTypeOf<[AnySignlessInteger, AnyFloat, FixedVectorOfRank<[1]>], "a number">;

// poison, undef or zeroinitializer => 0
foreach op = [LLVM_PoisonOp, LLVM_UndefOp, LLVM_ZeroOp] in
  def Define # Short<op>.text : Pat<(op:$r), (Zero $r), [(Is<Number> $r)]>;

// These are undefined where they run, and invalid even where they do not.
// x / 0 => 0
foreach op = [LLVM_UDivOp, LLVM_SDivOp] in
  def Define # Short<op>.text # ByZero
    : Rule<(op $x, $zero), (replaceWithValue $zero), [(Equals<0> $zero)]>;

// Log(infinity) => infinity, and NaN for its negative
def DefineLogOfInfinity : Rule<(DXIL_LogOp $x), (FAdd $x, (Float<"INFINITY"> $x)),
  [(IsInfinite $x)]>;
// f(infinity) => NaN
foreach op = [DXIL_AsinOp, DXIL_AcosOp, DXIL_DerivCoarseXOp, DXIL_DerivCoarseYOp,
              DXIL_DerivFineXOp, DXIL_DerivFineYOp] in
  def Define # Short<op>.text # OfInfinity : Rule<(op $x), (Float<"NAN"> $x), [(IsInfinite $x)]>;

def FirstElement : Build<"buildFirstElementPointer($_builder, $_loc, $0)">;
// &array[a constant out of bounds] => &array[0]
def DefineIndexOutOfBounds : Rule<(LLVM_GEPOp:$r $array), (FirstElement $r), [(IsOutOfBounds $r), (Not<IsShared> $r)]>;

// In groupshared memory, DXIL defines what such an access does.
defvar isOutside = [(IsOutOfBounds $p), (IsShared $p)];
// load out of bounds => 0
def DefineLoadOutOfBounds : Rule<(LLVM_LoadOp:$r $p), (Zero $r), isOutside>;
// store out of bounds => nothing
def DefineStoreOutOfBounds : RuleInSteps<(LLVM_StoreOp $_, $p), [], isOutside>;
// atomicrmw out of bounds => 0
def DefineUpdateOutOfBounds : Rule<(LLVM_AtomicRMWOp:$r $_, $p), (Zero $r), isOutside>;
// cmpxchg(out of bounds, a, b) => {0, a == 0}
def DefineExchangeOutOfBounds : Rule<(LLVM_AtomicCmpXchgOp:$r $p, $a),
  (Fields $r, (Zero:$zero $a), (ICmp<"eq"> $a, $zero)), isOutside>;
