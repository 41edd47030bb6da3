// Operations across the lanes of a wave or a quad. Each becomes one operation in
// the same place, so the same lanes take part.

include "dialect/DX/Intrinsics.td"
include "patterns/ShaderPrelude.td"

class Row<Op dx, Op dxil> {
  Op from = dx;
  Op to = dxil;
}

// wave.query => WaveQuery
foreach name = ["WaveIsFirstLane", "WaveGetLaneIndex", "WaveGetLaneCount"] in
  def Map # name : Rule<(!cast<Op>("DX_" # name # "Op")), (!cast<Op>("DXIL_" # name # "Op"))>;

// wave.vote c => WaveVote c
foreach row = [Row<DX_WaveAllOp, DXIL_WaveAllTrueOp>, Row<DX_WaveAnyOp, DXIL_WaveAnyTrueOp>,
               Row<DX_WaveActiveCountBitsOp, DXIL_WaveAllBitCountOp>,
               Row<DX_WavePrefixBitCountOp, DXIL_WavePrefixBitCountOp>] in
  def Map # ShortDX<row.from>.text : Rule<(row.from:$r $c), (NewAs<row.to> $r, $c)>;

// A half without native 16-bit types is widened later, whatever its op.
def Number : AnyTypeOf<[LegalInt, Real]>;
def NumberOrBool : AnyTypeOf<[Number, I1]>;

// wave.all.equal x => WaveActiveAllEqual x
def MapWaveAllEqual : Rule<(DX_WaveAllEqualOp:$r NumberOrBool:$x),
  (NewAs<DXIL_WaveActiveAllEqualOp> $r, $x)>;
// wave.all.equal x => wave.all.equal(zext x)
def WidenWaveAllEqual : Rule<(DX_WaveAllEqualOp:$r Narrow:$x),
  (NewAs<DX_WaveAllEqualOp> $r, (WidenUnsigned $x))>;

// wave.readlane(x, lane) => WaveReadLaneAt(x, lane)
def MapWaveReadLane : Rule<(DX_WaveReadLaneOp NumberOrBool:$x, $lane),
  (New<DXIL_WaveReadLaneAtOp> $x, $lane)>;
// wave.readlane(x, lane) => trunc(wave.readlane(zext x, lane))
def WidenWaveReadLane : Rule<(DX_WaveReadLaneOp Narrow:$x, $lane),
  (Trunc (New<DX_WaveReadLaneOp> (WidenUnsigned $x), $lane), $x)>;

multiclass AcrossLanes<Op native, list<EnumCase> cases, Build widen = WidenUnsigned> {
  defvar op = !cast<Op>("DX_" # NAME # "Op");
  // op x => Op(x, cases)
  def Map # NAME : Rule<(op Number:$x),
    !foldl((Fetch<native> $x, $x), cases, all, case, !con(all, (? (Byte<case.value>))))>;
  // op x => trunc(op(ext x))
  def Widen # NAME : Rule<(op NarrowOrBool:$x), (Trunc (New<op> (widen $x)), $x)>;
}
defm WaveReduceSum      : AcrossLanes<DXIL_WaveActiveOpOp, [DXIL_WaveSum, DXIL_Signed]>;
defm WaveReduceUSum     : AcrossLanes<DXIL_WaveActiveOpOp, [DXIL_WaveSum, DXIL_Unsigned]>;
defm WaveProduct        : AcrossLanes<DXIL_WaveActiveOpOp, [DXIL_WaveProduct, DXIL_Signed]>;
defm WaveUProduct       : AcrossLanes<DXIL_WaveActiveOpOp, [DXIL_WaveProduct, DXIL_Unsigned]>;
defm WaveReduceMin      : AcrossLanes<DXIL_WaveActiveOpOp, [DXIL_WaveMin, DXIL_Signed],
                                      WidenSigned>;
defm WaveReduceUMin     : AcrossLanes<DXIL_WaveActiveOpOp, [DXIL_WaveMin, DXIL_Unsigned]>;
defm WaveReduceMax      : AcrossLanes<DXIL_WaveActiveOpOp, [DXIL_WaveMax, DXIL_Signed],
                                      WidenSigned>;
defm WaveReduceUMax     : AcrossLanes<DXIL_WaveActiveOpOp, [DXIL_WaveMax, DXIL_Unsigned]>;
defm WavePrefixSum      : AcrossLanes<DXIL_WavePrefixOpOp, [DXIL_WaveSum, DXIL_Signed]>;
defm WavePrefixUSum     : AcrossLanes<DXIL_WavePrefixOpOp, [DXIL_WaveSum, DXIL_Unsigned]>;
defm WavePrefixProduct  : AcrossLanes<DXIL_WavePrefixOpOp, [DXIL_WaveProduct, DXIL_Signed]>;
defm WavePrefixUProduct : AcrossLanes<DXIL_WavePrefixOpOp, [DXIL_WaveProduct, DXIL_Unsigned]>;
defm WaveReduceAnd      : AcrossLanes<DXIL_WaveActiveBitOp, [DXIL_WaveAnd]>;
defm WaveReduceOr       : AcrossLanes<DXIL_WaveActiveBitOp, [DXIL_WaveOr]>;
defm WaveReduceXor      : AcrossLanes<DXIL_WaveActiveBitOp, [DXIL_WaveXor]>;
defm QuadReadAcrossX    : AcrossLanes<DXIL_QuadOpOp, [DXIL_AcrossX]>;
defm QuadReadAcrossY    : AcrossLanes<DXIL_QuadOpOp, [DXIL_AcrossY]>;
defm QuadReadAcrossDiagonal : AcrossLanes<DXIL_QuadOpOp, [DXIL_AcrossDiagonal]>;

// ddx x => DerivX x
foreach row = [Row<DX_DdxCoarseOp, DXIL_DerivCoarseXOp>, Row<DX_DdyCoarseOp, DXIL_DerivCoarseYOp>,
               Row<DX_DdxFineOp, DXIL_DerivFineXOp>, Row<DX_DdyFineOp, DXIL_DerivFineYOp>] in
  def Map # ShortDX<row.from>.text : Rule<(row.from HalfOrFloat:$x), (New<row.to> $x)>;
