// HLSL's functions that mix the lanes of a vector, or give several results.

include "dialect/DX/Intrinsics.td"
include "patterns/ShaderPrelude.td"

def Times : Like<LLVM_FMulOp>;
class VectorOfKind<Type lane> : FixedVectorOfRankAndType<[1], [lane]>;

//===- Truth --------------------------------------------------------------===//

multiclass Truth<Op op, Op reduce> {
  // all x => x
  def Expand # NAME # OfBool : Rule<(op I1:$x), (replaceWithValue $x)>;
  // all x => reduce.and x
  def Expand # NAME # OfBools : Rule<(op:$r VectorOfKind<I1>:$x), (NewAs<reduce> $r, $x)>;
  // all x => all(x != 0)
  def Expand # NAME # OfIntegers : Rule<(op:$r DX_Integers:$x),
    (NewAs<op> $r, (ICmp<"ne"> $x, (Zero $x))), [(Not<HasLanesOf<I1>> $x)]>;
  // all x => all(x != 0)
  def Expand # NAME # OfFloats : Rule<(op:$r DX_Floats:$x),
    (NewAs<op> $r, (FCmp<"une"> $x, (Zero $x)))>;
}
defm All : Truth<DX_AllOp, LLVM_vector_reduce_and>;
defm Any : Truth<DX_AnyOp, LLVM_vector_reduce_or>;

//===- Dot products -------------------------------------------------------===//

class Pairs<int count> {
  list<string> names = !foreach(i, !range(count), "x" # i) # !foreach(i, !range(count), "y" # i);
  dag all = !dag(?, ?, names);
  dag left = !dag(Lanes, ?, !foreach(i, !range(count), "x" # i));
  dag right = !dag(Lanes, ?, !foreach(i, !range(count), "y" # i));
}

foreach count = 2...4 in {
  defvar op = !cast<Op>("DX_Dot" # count # "Op");
  defvar native = !cast<Op>("DXIL_Dot" # count # "Op");
  defvar scalars = !setdagopname(!con((op), Pairs<count>.all), "r");
  // fdot(x, y) => Dot(lanes x, lanes y)
  def MapFDotOf # count : Rule<
    (DX_FDotOp:$r FixedVectorOfLengthAndType<[count], [HalfOrFloat]>:$x, $y),
    (Fetch<native> $r, (Spread<count> $x), (Spread<count> $y)), [], /*benefit=*/1>;
  // dot(x..., y...) => fdot(<x...>, <y...>)
  def ExpandDot # count : Rule<scalars,
    (NewAs<DX_FDotOp> $r, Pairs<count>.left, Pairs<count>.right)>;
}

// fdot(x, y) => x * y
def ExpandScalarFDot : Rule<(DX_FDotOp:$r AnyFloat:$x, $y), (Times $r, $x, $y)>;
def SumOfFloats : Build<"::mlir::LLVM::vector_reduce_fadd::create($_builder, $_loc, "
  # "$0.getType(), buildFloat($_builder, $_loc, $0, -0.0), $1, getFastmathFlags($0)).getResult()">;
// fdot(x, y) => reduce.fadd(x * y)
def ExpandFDot : Rule<(DX_FDotOp:$r VectorOfKind<AnyFloat>:$x, $y),
  (SumOfFloats $r, (Times $r, $x, $y))>;

foreach op = [DX_SDotOp, DX_UDotOp] in {
  // dot(x, y) => x * y
  def ExpandScalar # ShortDX<op>.text : Rule<(op AnySignlessInteger:$x, $y), (Mul $x, $y)>;
  // dot(x, y) => reduce.add(x * y)
  def Expand # ShortDX<op>.text : Rule<(op:$r VectorOfKind<AnySignlessInteger>:$x, $y),
    (NewAs<LLVM_vector_reduce_add> $r, (Mul $x, $y))>;
}

def HasPackedDots : FromShaderModel<4>;
def HasHalfDot : Noted<And<[HasPackedDots.holds, Is<Legal>.holds]>,
                       "16-bit types are native, from shader model 6.4 on">;
// dot2add(z, x..., y...) => Dot2AddHalf(z, x..., y...)
def MapDot2Add : Rule<(DX_Dot2AddOp $z, $x0, $x1, $y0, $y1),
  (New<DXIL_Dot2AddHalfOp> $z, $x0, $x1, $y0, $y1), [(HasHalfDot $x0)]>;
// dot2add(z, x..., y...) => z + Dot2(fpext x..., fpext y...)
def ExpandDot2Add : Rule<(DX_Dot2AddOp:$r $z, $x0, $x1, $y0, $y1),
  (Like<LLVM_FAddOp> $r, $z,
    (New<DXIL_Dot2Op> (FPExt $x0, $z), (FPExt $x1, $z), (FPExt $y0, $z), (FPExt $y1, $z))),
  [(Not<HasHalfDot> $x0)]>;

class Vector4<int width> : Build<"::mlir::Type(::mlir::VectorType::get(4, $_builder.getIntegerType("
                                 # width # ")))">;
multiclass PackedDot<Op op, Op native, Build extend> {
  // dot4add(z, x, y) => Dot4AddPacked(z, x, y)
  def Map # NAME : Rule<(op $z, $x, $y), (New<native> $z, $x, $y), [(HasPackedDots $z)]>;
  // dot4add(z, x, y) => z + dot(ext bytes x, ext bytes y), before shader model 6.4
  def Expand # NAME : Rule<(op $z, $x, $y),
    (Add $z, (NewAs<DX_SDotOp> $z, (extend (Bitcast $x, (Vector4<8>)), (Vector4<32>)),
                                   (extend (Bitcast $y, (Vector4<8>)), (Vector4<32>)))),
    [(Not<HasPackedDots> $z)]>;
}
defm Dot4AddI8Packed : PackedDot<DX_Dot4AddI8PackedOp, DXIL_Dot4AddI8PackedOp, SExt>;
defm Dot4AddU8Packed : PackedDot<DX_Dot4AddU8PackedOp, DXIL_Dot4AddU8PackedOp, ZExt>;

//===- Geometry -----------------------------------------------------------===//

def Repeat : Build<"buildRepeated($_builder, $_loc, $0, $1)">;
// normalize x => x * rsqrt(fdot(x, x))
def ExpandNormalize : Rule<(DX_NormalizeOp:$r $x),
  (Times $r, $x, (Repeat (New<DX_RsqrtOp> (NewAs<DX_FDotOp> (LaneType $x), $x, $x)), $x))>;

def YZX : Permute<"3", "(i + 1) % 3">;
def ZXY : Permute<"3", "(i + 2) % 3">;
// cross(x, y) => x.yzx * y.zxy - x.zxy * y.yzx
def ExpandCross : Rule<(DX_CrossOp:$r $x, $y),
  (Like<LLVM_FSubOp> $r, (Times $r, (YZX $x), (ZXY $y)), (Times $r, (ZXY $x), (YZX $y)))>;

//===- Several results ----------------------------------------------------===//

// splitdouble x => SplitDouble x
def MapSplitDouble : Rule<(DX_SplitDoubleOp:$r F64:$x), (Fetch<DXIL_SplitDoubleOp> $r, $x)>;
class EveryOther<int first>
    : Permute<"::mlir::dx::getNumLanes($0.getType()) / 2", "2 * i + " # first>;
// splitdouble x => {the even words of x, the odd words of x}
def ExpandSplitDoubles : Rule<(DX_SplitDoubleOp:$r VectorOfKind<F64>:$x),
  (Fields $r, (EveryOther<0> (ToWords:$words $x)), (EveryOther<1> $words))>;

multiclass FullProduct<Op op, Op native, Build extend> {
  // mul(x, y) => Mul(x, y)
  def Map # NAME : Rule<(op:$r I32:$x, $y), (Fetch<native> $r, $x, $y)>;
  // mul(x, y) => {trunc(ext x * ext y >> 32), x * y}
  def Expand # NAME # OfVectors : Rule<(op:$r VectorOfKind<I32>:$x, $y),
    (Fields $r, (Trunc (LShr (Mul (extend:$wide $x, (DoubledType $x)), (extend $y, $wide)),
                             (Int<32> $wide)), $x), (Mul $x, $y))>;
}
defm IMul : FullProduct<DX_IMulOp, DXIL_IMulOp, SExt>;
defm UMul : FullProduct<DX_UMulOp, DXIL_UMulOp, ZExt>;

// wave.ballot c => WaveActiveBallot c
def MapWaveBallot : Rule<(DX_WaveBallotOp:$r $c), (Fetch<DXIL_WaveActiveBallotOp> $r, $c)>;
