// The llvm.nvvm intrinsics that CUDA and Rust kernels call.

include "patterns/prelude/Kernels.td"

class Steps<list<string> names, string shape, list<dag> steps, list<dag> guards = []>
    : BuiltinRule<LLVM_CallIntrinsicOp, !foreach(name, names, "llvm.nvvm." # name), shape, steps, guards>;
class Builtin<list<string> names, string shape, dag result, list<dag> guards = []>
    : Steps<names, shape, [result], guards>;
class Register<string name, dag value> : Builtin<["read.ptx.sreg." # name], "w:", value>;
defvar first = (Operand<0>);
defvar second = (Operand<1>);

//===- Ids and sizes ------------------------------------------------------===//

foreach a = 0...2 in {
  defvar axis = !substr("xyz", a, 1);
  // threadIdx => thread.id.in.group
  def ReadThreadIdx # !toupper(axis) : Register<"tid." # axis, Along<a>.localId>;
  // blockIdx => group.id
  def ReadBlockIdx # !toupper(axis) : Register<"ctaid." # axis, Along<a>.groupId>;
  // blockDim => the group's size
  def ReadBlockDim # !toupper(axis) : Register<"ntid." # axis, Along<a>.groupSize>;
  // gridDim => the count that the host supplies
  def ReadGridDim # !toupper(axis) : Register<"nctaid." # axis, Along<a>.groupCount>;
}

//===- Barriers and fences ------------------------------------------------===//

// __syncthreads => Barrier(wait, all memory for the group)
def SyncThreads : Builtin<["barrier.cta.sync.all", "barrier.cta.sync.aligned.all"], ":w", WaitForAll>;
// __threadfence_block or __syncwarp => fence workgroup
def FenceBlock : Builtin<["membar.cta"], ":", (GroupFence)>;
def SyncWarp : Builtin<["bar.warp.sync"], ":w", (GroupFence)>;
// __threadfence => fence
def FenceDevice : Builtin<["membar.gl", "membar.sys"], ":", (Fence)>;

class Poll<string name, string shape, string kind> : Steps<
  ["barrier.cta.red." # name # ".all", "barrier.cta.red." # name # ".aligned.all"], shape,
  ReduceGroup<kind, (ZExt second, (TypeOf<I32>))>.steps # [(ZResize $all, $r)]>;
// __syncthreads_op(c) => one thread stores c, the others update it atomically, and all load it
def SyncThreadsCount : Poll<"popc", "w:wb", "add">;
def SyncThreadsAnd : Poll<"and", "b:wb", "_and">;
def SyncThreadsOr : Poll<"or", "b:wb", "_or">;

//===- Atomics and generic pointers ---------------------------------------===//

class Update<string name, string shape, string kind>
    : Builtin<["atomic." # name # ".gen"], shape, (CalledUpdate<kind> second)>;
// atomicOp_block(p, x) or atomicOp_system(p, x) => atomicrmw op(p, x) monotonic
def ScopedAdd : Update<"add", "k:pk", "add">;
def ScopedFloatAdd : Update<"add", "f:pf", "fadd">;
def ScopedAnd : Update<"and", "k:pk", "_and">;
def ScopedOr : Update<"or", "k:pk", "_or">;
def ScopedXor : Update<"xor", "k:pk", "_xor">;
def ScopedMin : Update<"min", "k:pk", "min">;
def ScopedMax : Update<"max", "k:pk", "max">;
def ScopedInc : Update<"inc", "k:pk", "uinc_wrap">;
def ScopedDec : Update<"dec", "k:pk", "udec_wrap">;
def ScopedExchange : Update<"exch", "k:pk", "xchg">;
// atomicCAS_block(p, a, b) => the old value of cmpxchg(p, a, b)
def ScopedCompareExchange : Builtin<["atomic.cas.gen"], "k:pkk", (CalledExchange second, (Operand<2>))>;

// isspacep.space p => p's address is in that space
def IsSpaceGlobal : Builtin<["isspacep.global"], "b:p", IsDeviceAddress>;
def IsSpaceShared : Builtin<["isspacep.shared"], "b:p", IsSharedAddress>;
def IsSpaceLocal : Builtin<["isspacep.local"], "b:p", IsPrivateAddress>;

//===- Warps --------------------------------------------------------------===//

// A wave of more than 32 lanes is several warps.
defvar lane = (BitAnd (LaneIndex), (Int32<31>));
defvar warpSize = (UMin (LaneCount), (Int32<32>));
// laneid => wave.getlaneindex mod 32
def ReadLaneId : Register<"laneid", lane>;
// warpsize => the lane count, up to 32
def ReadWarpSize : Register<"warpsize", warpSize>;
// warpid => flattened id / warpsize
def ReadWarpId : Register<"warpid", (New<LLVM_UDivOp> (FlatId), warpSize)>;
// lanemask.order => the bits of the lanes that are in that order to this one
def ReadLaneMaskEq : Register<"lanemask.eq", (Shl (Int32<1>), lane)>;
def ReadLaneMaskGe : Register<"lanemask.ge", (Shl (Int32<-1>), lane)>;
def ReadLaneMaskGt : Register<"lanemask.gt", (Shl (Int32<-2>), lane)>;
def ReadLaneMaskLt : Register<"lanemask.lt", (Xor (Shl (Int32<-1>), lane), (Int32<-1>))>;
def ReadLaneMaskLe : Register<"lanemask.le", (Xor (Shl (Int32<-2>), lane), (Int32<-1>))>;

class Ballot<dag c> {
  dag word = (NewAs<LLVM_ExtractElementOp> (TypeOf<I32>), (NewAs<DX_WaveBallotOp> (FourWords), c),
                                           (LShr (LaneIndex), (Int32<5>)));
  dag ofMembers = (BitAnd word, first);
  dag isEmpty = (ICmp<"eq"> ofMembers, (Int32<0>));
}
defvar ayes = Ballot<second>;
defvar noes = Ballot<(Xor second, (Int<1> second))>;
// __activemask => the warp's word of wave.ballot(true)
def ActiveMask : Builtin<["activemask"], "w:", Ballot<(Int<1> (TypeOf<I1>))>.word>;
// __ballot_sync(members, c) => the warp's word of wave.ballot(c) & members
def VoteBallot : Builtin<["vote.ballot.sync"], "w:wb", ayes.ofMembers>;
// __any_sync(members, c) => that != 0
def VoteAny : Builtin<["vote.any.sync"], "b:wb", (ICmp<"ne"> ayes.ofMembers, (Int32<0>))>;
// __all_sync(members, c) => no member has !c
def VoteAll : Builtin<["vote.all.sync"], "b:wb", noes.isEmpty>;
// __uni_sync(members, c) => no member has c, or none has !c
def VoteUniform : Builtin<["vote.uni.sync"], "b:wb", (BitOr ayes.isEmpty, noes.isEmpty)>;

// The last argument splits the warp into segments by a mask, and bounds the lanes within one.
multiclass Shuffle<string mode, dag source, string inBounds> {
  defvar steps = [
    (Use:$lane lane),
    (BitAnd:$by (Operand<2>), (Int32<31>)),
    (BitAnd:$start $lane, (BitAnd:$mask (LShr (Operand<3>), (Int32<8>)), (Int32<31>))),
    (BitOr:$bound $start, (BitAnd (Operand<3>), (Xor:$within $mask, (Int32<31>)))),
    (ICmp<inBounds>:$valid (Use:$source source), $bound),
    (New<DX_WaveReadLaneOp>:$x second, (Add (Sub (LaneIndex), $lane), (Select $valid, $source, $lane)))];
  def Shuffle # NAME : Steps<["shfl.sync." # mode], "n:wnww", steps # [(Use $x)]>;
  def Shuffle # NAME # AndTell : Steps<["shfl.sync." # mode], "s:wnww", steps # [(Fields $r, $x, $valid)]>;
}
// __shfl_sync(members, x, n, bounds) => wave.readlane(x, the lane that n names, or this one if that is out of bounds)
defm Index : Shuffle<"idx", (BitOr $start, (BitAnd $by, $within)), "sle">;
defm Up : Shuffle<"up", (Sub $lane, $by), "sge">;
defm Down : Shuffle<"down", (Add $lane, $by), "sle">;
defm Butterfly : Shuffle<"bfly", (Xor $lane, $by), "sle">;

def IsWholeWave : Guard<"(isIntEqual(op0->getOperand(1), -1) && hasWavesOf(32))",
                        "its members are all of a wave of --wave-size=32">;
class Reduce<string name, Op op> : Builtin<["redux.sync." # name], "w:ww", (New<op> first), [(IsWholeWave)]>;
// __reduce_op_sync(all, x) => wave.reduce.op x
def WarpSum : Reduce<"add", DX_WaveReduceSumOp>;
def WarpMin : Reduce<"min", DX_WaveReduceMinOp>;
def WarpMax : Reduce<"max", DX_WaveReduceMaxOp>;
def WarpUMin : Reduce<"umin", DX_WaveReduceUMinOp>;
def WarpUMax : Reduce<"umax", DX_WaveReduceUMaxOp>;
def WarpAnd : Reduce<"and", DX_WaveReduceAndOp>;
def WarpOr : Reduce<"or", DX_WaveReduceOrOp>;
def WarpXor : Reduce<"xor", DX_WaveReduceXorOp>;

//===- Arithmetic ---------------------------------------------------------===//

class Function<list<string> names, Op op> : Builtin<names, "f:f", (New<op> first)>;
// f.approx x => f x
def NvvmSqrt : Function<["sqrt.f", "sqrt.rn.f", "sqrt.rn.d", "sqrt.approx.f"], LLVM_SqrtOp>;
def NvvmRsqrt : Function<["rsqrt.approx.f", "rsqrt.approx.d"], DX_RsqrtOp>;
def NvvmExp2 : Function<["ex2.approx.f32"], LLVM_Exp2Op>;
def NvvmLog2 : Function<["lg2.approx.f"], LLVM_Log2Op>;
def NvvmSin : Function<["sin.approx.f"], LLVM_SinOp>;
def NvvmCos : Function<["cos.approx.f"], LLVM_CosOp>;
def NvvmAbs : Function<["fabs.f32", "fabs.f64"], LLVM_FAbsOp>;
def NvvmFloor : Function<["floor.f", "floor.d"], LLVM_FFloorOp>;
def NvvmCeil : Function<["ceil.f", "ceil.d"], LLVM_FCeilOp>;
def NvvmTrunc : Function<["trunc.f", "trunc.d"], LLVM_FTruncOp>;
def NvvmSaturate : Function<["saturate.f", "saturate.d"], DX_SaturateOp>;
// rcp.rn x => 1 / x
def NvvmReciprocal : Builtin<["rcp.rn.f", "rcp.rn.d"], "f:f", (FDiv (Float<"1.0"> first), first)>;

class Operator<list<string> names, Op op> : Builtin<names, "f:ff", (New<op> first, second)>;
// op.rn(x, y) => op(x, y)
def NvvmAdd : Operator<["add.rn.f", "add.rn.d"], LLVM_FAddOp>;
def NvvmMultiply : Operator<["mul.rn.f", "mul.rn.d"], LLVM_FMulOp>;
def NvvmDivide : Operator<["div.approx.f", "div.rn.f", "div.rn.d"], LLVM_FDivOp>;
def NvvmMin : Operator<["fmin.f", "fmin.d"], LLVM_MinNumOp>;
def NvvmMax : Operator<["fmax.f", "fmax.d"], LLVM_MaxNumOp>;
// fma.rn(x, y, z) => fma(x, y, z)
def NvvmFma : Builtin<["fma.rn.f", "fma.rn.d"], "f:fff", (New<LLVM_FMAOp> first, second, (Operand<2>))>;

class Product24<string name, Build extend> : Builtin<[name], "w:ww",
  (Mul (extend (Shl first, (Int32<8>)), (Int32<8>)), (extend (Shl second, (Int32<8>)), (Int32<8>)))>;
// mul24(x, y) => the product of their low 24 bits
def NvvmMul24 : Product24<"mul24.i", AShr>;
def NvvmUMul24 : Product24<"mul24.ui", LShr>;

class HighHalf<list<string> names, Build extend> : Builtin<names, "k:kk",
  (Trunc (LShr (Mul (extend:$x first, (DoubledType $r)), (extend second, $x)), (WidthOf $r, $x)), $r)>;
// mulhi(x, y) => trunc(ext x * ext y >> width)
def NvvmMulHigh : HighHalf<["mulhi.s", "mulhi.i", "mulhi.ll"], SExt>;
def NvvmUMulHigh : HighHalf<["mulhi.us", "mulhi.ui", "mulhi.ull"], ZExt>;
