// Atomic operations on buffers and textures.

include "dialect/DX/Resources.td"
include "patterns/ShaderPrelude.td"
include "patterns/prelude/Memory.td"

class Kind<EnumCase llvm, EnumCase dxil> {
  EnumCase from = llvm;
  EnumCase to = dxil;
}
class Constant<EnumCase case> : Build<"$_builder.getI32IntegerAttr(" # case.value # ")">;

// atomic_update(h, place, x, kind) => AtomicBinOp(h, kind, place, x)
foreach kind = [Kind<AtomicBinOpAdd, DXIL_AtomicAdd>, Kind<AtomicBinOpAnd, DXIL_AtomicAnd>,
                Kind<AtomicBinOpOr, DXIL_AtomicOr>, Kind<AtomicBinOpXor, DXIL_AtomicXor>,
                Kind<AtomicBinOpMin, DXIL_AtomicIMin>, Kind<AtomicBinOpMax, DXIL_AtomicIMax>,
                Kind<AtomicBinOpUMin, DXIL_AtomicUMin>, Kind<AtomicBinOpUMax, DXIL_AtomicUMax>,
                Kind<AtomicBinOpXchg, DXIL_AtomicExchange>] in
  def MapAtomic # kind.to.symbol : Rule<
    (DX_AtomicUpdateOp $h, $place, AnySignlessInteger:$x, Matches<kind.from>),
    (Fetch<DXIL_AtomicBinOpOp> $x, (Handle $h), (Constant<kind.to>), (Spread<3> $place), $x)>;

// atomic_update(h, place, x, sub) => AtomicBinOp(h, add, place, -x)
def MapAtomicSub : Rule<(DX_AtomicUpdateOp $h, $place, $x, Matches<AtomicBinOpSub>),
  (Fetch<DXIL_AtomicBinOpOp> $x, (Handle $h), (Constant<DXIL_AtomicAdd>), (Spread<3> $place),
                             (Sub (Zero $x), $x))>;

// atomic_update(h, place, x : float, xchg) => AtomicBinOp(h, exchange, place, bits x)
def MapAtomicFloatExchange : Rule<
  (DX_AtomicUpdateOp $h, $place, AnyFloat:$x, Matches<AtomicBinOpXchg>),
  (Bitcast (Fetch<DXIL_AtomicBinOpOp> (BitsType $x), (Handle $h), (Constant<DXIL_AtomicExchange>),
                                      (Spread<3> $place), (Bits $x)), $x)>;

// atomic_compare_exchange(h, place, old, x) => AtomicCompareExchange(h, place, old, x)
def MapAtomicCompareExchange : Rule<(DX_AtomicCompareExchangeOp $h, $place, $expected, $x),
  (Fetch<DXIL_AtomicCompareExchangeOp> $x, (Handle $h), (Spread<3> $place), $expected, $x)>;
