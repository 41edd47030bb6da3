// What the tables of a kernel's builtins are written with.

#ifndef DXIL_PRELUDE_KERNELS_TD
#define DXIL_PRELUDE_KERNELS_TD

include "dialect/DX/Intrinsics.td"
include "patterns/ShaderPrelude.td"
include "patterns/prelude/Barriers.td"
include "patterns/prelude/Control.td"
include "patterns/prelude/Memory.td"

//===- Calls --------------------------------------------------------------===//

// `names` are apart by commas. A shape such as "k:pk*" has a letter for the result,
// if any, and one for each argument: b is i1, w i32, i an integer, p a pointer and q
// <4 x i32>. k is an integer, f a float, n either, and s {n, i1}, all of one type.
// A * allows further words.
def CallsBuiltin : Ask<"callsBuiltin", (ins AnOp:$call, StrAttr:$names, StrAttr:$shape),
                       "it calls one of those builtins, in that shape">;
def TakesSignedIntegers : Ask<"takesSignedIntegers", (ins AnOp:$call), "its integers are signed">;
def HasDeviceScope : Ask<"hasDeviceScope", (ins AnOp:$call), "its scope is wider than the group">;

// A call may lack a result, so DRR cannot name it. `op0` is the root of a rule.
class OfCall<Ask guard> : Guard<!subst("$0", "op0", !cast<CPred>(guard.holds).predExpr), guard.summary>;
// A call of another function is no near miss, so this one is not noted.
class Named<list<string> names>
    : Constraint<CPred<"namesBuiltin(op0, \"" # !interleave(names, ",") # "\")">>;
class Shaped<string shape> : Guard<"hasShape(op0, \"" # shape # "\")", "it has the builtin's types">;
class Operand<int n> : Build<"op0->getOperand(" # n # ")", (ins)>;
def TheCall : Build<"op0">;
// The last step for a call without a result.
def NoValue : Build<"::llvm::SmallVector<::mlir::Value, 4>()">;

class BuiltinRule<Op call, list<string> names, string shape, list<dag> steps, list<dag> guards>
    : RuleInSteps<(call:$r), steps # !if(!eq(!substr(shape, 0, 1), ":"), [(NoValue)], []<dag>),
                  [(Named<names>), (Shaped<shape>)] # guards>;

//===- Groups -------------------------------------------------------------===//

def InKernel : Ask<"isInKernel", (ins), "the entry is a kernel">;
def HasWavesOf : Ask<"hasWavesOf", (ins ANumber:$size), "the kernel asks for waves of that size">;
def IsAxis : Ask<"isAxis", (ins ANumber:$axis), "it is 0, 1 or 2">;
// How many threads a kernel's group has along an axis, and how many groups its dispatch has.
def GroupSize : Make<"buildGroupSize", (ins ANumber:$axis), I32, [IsAxis]>;
def GroupCount : Make<"buildGroupCount", (ins ANumber:$axis), I32, [IsAxis]>;
// A groupshared scalar that is free again after each builtin.
def GroupScratch : Make<"buildGroupScratch", (ins ATypeThat<Scalar>:$type), Pointer>;
def GroupFence : Make<"buildGroupFence", (ins), Nothing>;

class Literal<int n> : Build<"int64_t{" # n # "}", (ins), ANumber>;
class Along<int axis> {
  dag globalId = (New<DX_ThreadIdOp> (Int32<axis>));
  dag localId = (New<DX_ThreadIdInGroupOp> (Int32<axis>));
  dag groupId = (New<DX_GroupIdOp> (Int32<axis>));
  dag groupSize = (GroupSize (Literal<axis>));
  dag groupCount = (GroupCount (Literal<axis>));
}
class Query<Op op, Type type = I32>
    : Build<"buildOp($_builder, $_loc, " # NameOf<op>.text # ", " # type.builderCall # ", {})", (ins), type>;
def FlatId : Query<DX_FlattenedThreadIdInGroupOp>;
def LaneIndex : Query<DX_WaveGetLaneIndexOp>;
def LaneCount : Query<DX_WaveGetLaneCountOp>;
def FourWords : Build<"::mlir::VectorType::get(4, $_builder.getI32Type())">;

// The group waits, with a fence on groupshared memory, on buffers or on both.
defvar WaitForShared = Barrier<!or(WaitForGroup, GroupMemory)>.op;
defvar WaitForBuffers = Barrier<!or(WaitForGroup, DeviceMemoryInGroup)>.op;
defvar WaitForAll = Barrier<!or(WaitForGroup, GroupMemory, DeviceMemoryInGroup)>.op;

// Gives $all, the value of x in the one thread where `chosen` holds, updated with each other thread's.
class ThroughGroup<dag x, dag chosen, list<dag> update> {
  list<dag> steps = [(Use:$x x), (GroupScratch:$scratch $x), (Use:$chosen chosen),
                     (When $chosen), (StoreAligned (TheCall), $x, $scratch), (End), WaitForAll]
                  # update # [(LoadAligned:$all (TheCall), $x, $scratch), WaitForShared];
}
class ReduceGroup<string kind, dag x> : ThroughGroup<x, (ICmp<"eq"> (FlatId), (Int32<0>)),
  [(When (Xor $chosen, (Int<1> $chosen))), (Atomic<kind> $scratch, $x), (End), WaitForShared]>;

//===- Atomics and addresses ----------------------------------------------===//

// These have the ordering and the scope that the call asks for.
class CalledUpdate<string kind> : Build<
  "buildCalledUpdate($_builder, $_loc, op0, ::mlir::LLVM::AtomicBinOp::" # kind # ", op0->getOperand(0), $0)",
  (ins Scalar:$x)>;
def CalledExchange : Build<"buildCalledExchange($_builder, $_loc, op0, op0->getOperand(0), $0, $1)">;

// Whether the first argument points into that kind of memory, which its address tells.
class FirstAddress<string zone> : Build<"buildInt($_builder, $_loc, $0, kFirst" # zone # "Address)">;
defvar IsPrivateAddress = (ICmp<"ult"> (ToAddress:$address (Operand<0>)), (FirstAddress<"Shared"> $address));
defvar IsDeviceAddress = (ICmp<"uge"> (ToAddress:$address (Operand<0>)), (FirstAddress<"Device"> $address));
defvar IsSharedAddress = (BitAnd (ICmp<"uge"> (ToAddress:$address (Operand<0>)), (FirstAddress<"Shared"> $address)),
                                 (ICmp<"ult"> $address, (FirstAddress<"Device"> $address)));

// The predicate that orders a kernel's offsets as this one orders addresses.
def SignedPredicate : Get<"getSignedPredicate", (ins ICmpPredicate:$p), ICmpPredicate>;

#endif // DXIL_PRELUDE_KERNELS_TD
