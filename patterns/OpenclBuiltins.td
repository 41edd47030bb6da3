// The builtins of OpenCL C that no library can supply. MLIR's gpu ops come as these too.

include "patterns/prelude/Kernels.td"

class Steps<list<string> names, string shape, list<dag> steps, list<dag> guards = []>
    : BuiltinRule<LLVM_CallOp, names, shape, steps, guards>;
class Builtin<list<string> names, string shape, dag result, list<dag> guards = []>
    : Steps<names, shape, [result], guards>;
defvar signed = (OfCall<TakesSignedIntegers>);
defvar unsigned = (Not<OfCall<TakesSignedIntegers>>);
defvar first = (Operand<0>);
defvar second = (Operand<1>);

//===- Ids and sizes ------------------------------------------------------===//

class ByAxis<list<string> names, list<dag> axes, int otherwise> : Builtin<names, "i:w",
  (ZResize (Select (ICmp<"eq"> first, (Int32<0>)), axes[0],
           (Select (ICmp<"eq"> first, (Int32<1>)), axes[1],
           (Select (ICmp<"eq"> first, (Int32<2>)), axes[2], (Int32<otherwise>)))), $r)>;
defvar axes = [Along<0>, Along<1>, Along<2>];

// get_global_id d => d < 3 ? thread.id d : 0
def GetGlobalId : ByAxis<["get_global_id"], !foreach(a, axes, a.globalId), 0>;
// get_local_id d => d < 3 ? thread.id.in.group d : 0
def GetLocalId : ByAxis<["get_local_id"], !foreach(a, axes, a.localId), 0>;
// get_group_id d => d < 3 ? group.id d : 0
def GetGroupId : ByAxis<["get_group_id"], !foreach(a, axes, a.groupId), 0>;
// get_local_size d => d < 3 ? the group's size : 1
def GetLocalSize : ByAxis<["get_local_size", "get_enqueued_local_size"], !foreach(a, axes, a.groupSize), 1>;
// get_num_groups d => d < 3 ? the count that the host supplies : 1
def GetNumGroups : ByAxis<["get_num_groups"], !foreach(a, axes, a.groupCount), 1>;
// get_global_size d => d < 3 ? that count * the group's size : 1
def GetGlobalSize : ByAxis<["get_global_size"], !foreach(a, axes, (Mul a.groupCount, a.groupSize)), 1>;
// get_global_offset d => 0
def GetGlobalOffset : Builtin<["get_global_offset"], "i:w", (Int<0> $r)>;

// get_local_linear_id => flattened.thread.id.in.group
def GetLocalLinearId : Builtin<["get_local_linear_id"], "i:", (ZResize (FlatId), $r)>;
class Then<Along axis, dag rest> {
  dag id = (Add (ZResize axis.globalId, $r), (Mul (ZResize (Mul axis.groupCount, axis.groupSize), $r), rest));
}
// get_global_linear_id => x + width * (y + height * z)
def GetGlobalLinearId : Builtin<["get_global_linear_id"], "i:",
  Then<axes[0], Then<axes[1], (ZResize axes[2].globalId, $r)>.id>.id>;

//===- Barriers and fences ------------------------------------------------===//

class HasFences<int flags> : Guard<"isIntEqual(op0->getOperand(0), " # flags # ")", "its flags are " # flags>;
defvar barrier = ["barrier", "work_group_barrier"];
defvar forDevice = (OfCall<HasDeviceScope>);
defvar forGroup = (Not<OfCall<HasDeviceScope>>);

// barrier(CLK_LOCAL_MEM_FENCE) => Barrier(wait, groupshared memory)
def LocalBarrier : Steps<barrier, ":w*", [WaitForShared], [(HasFences<1>)]>;
// barrier(CLK_GLOBAL_MEM_FENCE) => Barrier(wait, buffers for the group)
def GlobalBarrier : Steps<barrier, ":w*", [WaitForBuffers], [forGroup, (HasFences<2>)]>;
// barrier(flags) => Barrier(wait, all memory for the group)
def AnyBarrier : Steps<barrier, ":w*", [WaitForAll], [forGroup, (Not<HasFences<1>>), (Not<HasFences<2>>)]>;
// barrier(flags, memory_scope_device) => fence, Barrier(wait, all memory), fence
def DeviceBarrier : Steps<barrier, ":w*", [(Fence), WaitForAll, (Fence)], [forDevice, (Not<HasFences<1>>)]>;

// The lanes of a wave need not wait for each other.
defvar fences = ["mem_fence", "read_mem_fence", "write_mem_fence", "atomic_work_item_fence", "sub_group_barrier"];
// mem_fence(flags) => fence workgroup
def GroupMemFence : Steps<fences, ":w*", [(GroupFence)], [forGroup]>;
// atomic_work_item_fence(flags, order, memory_scope_device) => fence
def DeviceMemFence : Steps<fences, ":w*", [(Fence)], [forDevice]>;

//===- Atomics ------------------------------------------------------------===//

class Both<string name> { list<string> names = ["atomic_" # name, "atomic_" # name # "_explicit"]; }
class Update<string name, string shape, string kind, list<dag> guards = []> : Builtin<
  ["atomic_" # name, "atom_" # name] # Both<"fetch_" # name>.names, shape, (CalledUpdate<kind> second), guards>;

// atomic_op(p, x) => atomicrmw op(p, x)
def AtomicAddInteger : Update<"add", "k:pk*", "add">;
def AtomicSubInteger : Update<"sub", "k:pk*", "sub">;
def AtomicAndInteger : Update<"and", "k:pk*", "_and">;
def AtomicOrInteger : Update<"or", "k:pk*", "_or">;
def AtomicXorInteger : Update<"xor", "k:pk*", "_xor">;
def AtomicMinSigned : Update<"min", "k:pk*", "min", [signed]>;
def AtomicMaxSigned : Update<"max", "k:pk*", "max", [signed]>;
def AtomicMinUnsigned : Update<"min", "k:pk*", "umin", [unsigned]>;
def AtomicMaxUnsigned : Update<"max", "k:pk*", "umax", [unsigned]>;
def AtomicAddFloat : Update<"add", "f:pf*", "fadd">;
def AtomicSubFloat : Update<"sub", "f:pf*", "fsub">;
def AtomicMinFloat : Update<"min", "f:pf*", "fmin">;
def AtomicMaxFloat : Update<"max", "f:pf*", "fmax">;
def AtomicXchg : Builtin<["atomic_xchg", "atom_xchg"] # Both<"exchange">.names, "n:pn*", (CalledUpdate<"xchg"> second)>;
// atomic_inc(p) => atomicrmw add(p, 1)
def AtomicInc : Builtin<["atomic_inc", "atom_inc"], "k:p", (CalledUpdate<"add"> (Int<1> $r))>;
// atomic_dec(p) => atomicrmw add(p, -1)
def AtomicDec : Builtin<["atomic_dec", "atom_dec"], "k:p", (CalledUpdate<"add"> (Int<-1> $r))>;
// atomic_cmpxchg(p, a, b) => the old value of cmpxchg(p, a, b)
def AtomicCmpxchg : Builtin<["atomic_cmpxchg", "atom_cmpxchg"], "k:pkk", (CalledExchange second, (Operand<2>))>;
// atomic_compare_exchange(p, q, b) => old = cmpxchg(p, *q, b); if old != *q, *q = old
def AtomicCompareExchange : Steps<
  Both<"compare_exchange_strong">.names # Both<"compare_exchange_weak">.names, "b:ppn*", [
  (LoadAligned:$expected $r, (Bits:$desired (Operand<2>)), second),
  (ICmp<"ne">:$differs (CalledExchange:$old $expected, $desired), $expected),
  (When $differs), (StoreAligned $r, $old, second), (End),
  (Xor $differs, (Int<1> $differs))]>;

def CalledLoad : Build<"buildCalledLoad($_builder, $_loc, op0, $0, op0->getOperand(0))">;
def CalledStore : Emit<"buildCalledStore($_builder, $_loc, op0, $0, op0->getOperand(0))">;
// atomic_load(p) => load atomic p
def AtomicLoad : Builtin<Both<"load">.names, "n:p*", (CalledLoad $r)>;
// atomic_store(p, x) => store atomic x, p
def AtomicStore : Builtin<Both<"store">.names, ":pn*", (CalledStore second)>;
// atomic_init(p, x) => store x, p
def AtomicInit : Builtin<["atomic_init"], ":pn", (StoreAligned (TheCall), second, first)>;
// atomic_flag_test_and_set(p) => atomicrmw xchg(p, 1) != 0
def AtomicFlagSet : Builtin<Both<"flag_test_and_set">.names, "b:p*",
  (ICmp<"ne"> (CalledUpdate<"xchg"> (Int32<1>)), (Int32<0>))>;
// atomic_flag_clear(p) => store atomic 0, p
def AtomicFlagClear : Builtin<Both<"flag_clear">.names, ":p*", (CalledStore (Int32<0>))>;

//===- Generic pointers ---------------------------------------------------===//

class CastIf<string name, dag test> : Builtin<[name], "p:p",
  (Select test, (Cast<LLVM_AddrSpaceCastOp> first, $r), (Zero $r))>;
// to_space(p) => p's address is in that space ? p : null
def ToGlobal : CastIf<"__to_global", IsDeviceAddress>;
def ToLocal : CastIf<"__to_local", IsSharedAddress>;
def ToPrivate : CastIf<"__to_private", IsPrivateAddress>;

//===- Sub-groups, which are waves ----------------------------------------===//

defvar threads = (Mul (Mul axes[0].groupSize, axes[1].groupSize), axes[2].groupSize);
defvar wave = (New<LLVM_UDivOp> (FlatId), (LaneCount));
// get_sub_group_local_id => wave.getlaneindex
def GetSubGroupLocalId : Builtin<["get_sub_group_local_id"], "w:", (LaneIndex)>;
// get_max_sub_group_size => wave.get.lane.count
def GetMaxSubGroupSize : Builtin<["get_max_sub_group_size"], "w:", (LaneCount)>;
// get_sub_group_size => the lane count, or the threads that are left for the last wave
def GetSubGroupSize : Builtin<["get_sub_group_size"], "w:", (UMin (LaneCount), (Sub threads, (Mul wave, (LaneCount))))>;
// get_sub_group_id => flattened id / lane count
def GetSubGroupId : Builtin<["get_sub_group_id"], "w:", wave>;
// get_num_sub_groups => threads / lane count, rounded up
def GetNumSubGroups : Builtin<["get_num_sub_groups", "get_enqueued_num_sub_groups"], "w:",
  (Add (New<LLVM_UDivOp> (Sub threads, (Int32<1>)), (LaneCount)), (Int32<1>))>;

class InWave<string name, string shape, dag result, list<dag> guards = []>
    : Builtin<["sub_group_" # name, "sub_group_non_uniform_" # name], shape, result, guards>;
defvar holds = (ICmp<"ne"> first, (Int32<0>));
// sub_group_vote(x) => zext(wave.vote(x != 0))
def SubGroupAll : InWave<"all", "w:w", (ZExt (New<DX_WaveAllOp> holds), $r)>;
def SubGroupAny : InWave<"any", "w:w", (ZExt (New<DX_WaveAnyOp> holds), $r)>;
// sub_group_all_equal(x) => zext(wave.all.equal x)
def SubGroupAllEqual : InWave<"all_equal", "w:n", (ZExt (NewAs<DX_WaveAllEqualOp> (TypeOf<I1>), first), $r)>;
// sub_group_elect => zext(wave.is.first.lane)
def SubGroupElect : InWave<"elect", "w:", (ZExt (Query<DX_WaveIsFirstLaneOp, I1>), $r)>;
// sub_group_ballot(x) => wave.ballot(x != 0)
def SubGroupBallot : InWave<"ballot", "q:w", (NewAs<DX_WaveBallotOp> $r, holds)>;

class FromLane<string name, string shape, dag lane> : InWave<name, shape, (New<DX_WaveReadLaneOp> first, lane)>;
// sub_group_shuffle(x, n) => wave.readlane(x, the lane that n names)
def SubGroupBroadcast : FromLane<"broadcast", "n:nw", second>;
def SubGroupBroadcastFirst : FromLane<"broadcast_first", "n:n", (New<DX_WaveReduceUMinOp> (LaneIndex))>;
def SubGroupShuffle : FromLane<"shuffle", "n:nw", second>;
def SubGroupShuffleXor : FromLane<"shuffle_xor", "n:nw", (Xor (LaneIndex), second)>;
def SubGroupShuffleUp : FromLane<"shuffle_up", "n:nw", (Sub (LaneIndex), second)>;
def SubGroupShuffleDown : FromLane<"shuffle_down", "n:nw", (Add (LaneIndex), second)>;

class Across<string name, string shape, Op op, list<dag> guards = []> : InWave<name, shape, (New<op> first), guards>;
// sub_group_reduce_op(x) => wave.reduce.op x
def SubGroupSum : Across<"reduce_add", "n:n", DX_WaveReduceSumOp>;
def SubGroupProduct : Across<"reduce_mul", "n:n", DX_WaveProductOp>;
def SubGroupAnd : Across<"reduce_and", "k:k", DX_WaveReduceAndOp>;
def SubGroupOr : Across<"reduce_or", "k:k", DX_WaveReduceOrOp>;
def SubGroupXor : Across<"reduce_xor", "k:k", DX_WaveReduceXorOp>;
def SubGroupMinFloat : Across<"reduce_min", "f:f", DX_WaveReduceMinOp>;
def SubGroupMaxFloat : Across<"reduce_max", "f:f", DX_WaveReduceMaxOp>;
def SubGroupMinSigned : Across<"reduce_min", "k:k", DX_WaveReduceMinOp, [signed]>;
def SubGroupMaxSigned : Across<"reduce_max", "k:k", DX_WaveReduceMaxOp, [signed]>;
def SubGroupMinUnsigned : Across<"reduce_min", "k:k", DX_WaveReduceUMinOp, [unsigned]>;
def SubGroupMaxUnsigned : Across<"reduce_max", "k:k", DX_WaveReduceUMaxOp, [unsigned]>;
// sub_group_scan_exclusive_op(x) => wave.prefix.op x
def SubGroupSumBefore : Across<"scan_exclusive_add", "n:n", DX_WavePrefixSumOp>;
def SubGroupProductBefore : Across<"scan_exclusive_mul", "n:n", DX_WavePrefixProductOp>;
// sub_group_scan_inclusive_add(x) => wave.prefix.sum x + x
def SubGroupSumUpTo : InWave<"scan_inclusive_add", "k:k", (Add (New<DX_WavePrefixSumOp> first), first)>;
def SubGroupFloatSumUpTo : InWave<"scan_inclusive_add", "f:f", (FAdd (New<DX_WavePrefixSumOp> first), first)>;

//===- Whole groups -------------------------------------------------------===//

class InGroup<string name, string shape, string kind, dag x = first, list<dag> guards = []>
    : Steps<["work_group_" # name], shape, ReduceGroup<kind, x>.steps # [(Use $all)], guards>;
// work_group_reduce_op(x) => one thread stores x, the others update it atomically, and all load it
def WorkGroupAll : InGroup<"all", "w:w", "_and", (ZExt holds, $r)>;
def WorkGroupAny : InGroup<"any", "w:w", "_or", (ZExt holds, $r)>;
def WorkGroupSum : InGroup<"reduce_add", "k:k", "add">;
def WorkGroupAnd : InGroup<"reduce_and", "k:k", "_and">;
def WorkGroupOr : InGroup<"reduce_or", "k:k", "_or">;
def WorkGroupXor : InGroup<"reduce_xor", "k:k", "_xor">;
def WorkGroupFloatSum : InGroup<"reduce_add", "f:f", "fadd">;
def WorkGroupMinFloat : InGroup<"reduce_min", "f:f", "fmin">;
def WorkGroupMaxFloat : InGroup<"reduce_max", "f:f", "fmax">;
def WorkGroupMinSigned : InGroup<"reduce_min", "k:k", "min", first, [signed]>;
def WorkGroupMaxSigned : InGroup<"reduce_max", "k:k", "max", first, [signed]>;
def WorkGroupMinUnsigned : InGroup<"reduce_min", "k:k", "umin", first, [unsigned]>;
def WorkGroupMaxUnsigned : InGroup<"reduce_max", "k:k", "umax", first, [unsigned]>;

class IsThread<int rank> {
  dag id = !foldl((Int32<0>), !range(!sub(rank, 1), -1, -1), rest, a,
    (Add (ZResize (Operand<!add(a, 1)>), (TypeOf<I32>)), (Mul axes[a].groupSize, rest)));
  dag test = (ICmp<"eq"> (FlatId), id);
}
// work_group_broadcast(x, id) => that thread stores x, and all load it
foreach rank = 1...3 in
  def WorkGroupBroadcast # rank # D : Steps<["work_group_broadcast"], "n:n" # !substr("iii", 0, rank),
    ThroughGroup<first, IsThread<rank>.test, []>.steps # [(Use $all)]>;
