// A thread's place in its group, and barriers.

include "dialect/DX/Intrinsics.td"
include "patterns/ShaderPrelude.td"
include "patterns/prelude/Barriers.td"
include "patterns/prelude/Memory.td"

// id axis => Id axis
foreach name = ["ThreadId", "GroupId", "ThreadIdInGroup"] in
  def Map # name : Rule<(!cast<Op>("DX_" # name # "Op") $axis),
                        (New<!cast<Op>("DXIL_" # name # "Op")> $axis)>;
// flattened.thread.id.in.group => FlattenedThreadIdInGroup
def MapFlattenedThreadIdInGroup : Rule<(DX_FlattenedThreadIdInGroupOp),
  (DXIL_FlattenedThreadIdInGroupOp)>;

// discard c => Discard c
def MapDiscard : Rule<(DX_DiscardOp $c), (DXIL_DiscardOp $c)>;

multiclass Barriers<int memory> {
  // memory.barrier => Barrier(memory)
  def Map # NAME # Barrier : Rule<(!cast<Op>("DX_" # NAME # "BarrierOp")), Barrier<memory>.op>;
  // memory.barrier.with.group.sync => Barrier(memory, wait)
  def Map # NAME # BarrierWithGroupSync : Rule<
    (!cast<Op>("DX_" # NAME # "BarrierWithGroupSyncOp")), Barrier<!or(memory, WaitForGroup)>.op>;
}
defm "AllMemory" : Barriers<AllMemory>;
defm "DeviceMemory" : Barriers<DeviceMemory>;
defm "GroupMemory" : Barriers<GroupMemory>;

class Scope<string name> : Guard<"hasText($0, \"" # name # "\")", "the scope is " # name>;
// fence singlethread => nothing
def DropThreadFence : Pattern<(LLVM_FenceOp $_, $scope), [], [(Scope<"singlethread"> $scope)]>;
// fence workgroup => Barrier(all memory, for the group)
def MapGroupFence : Rule<(LLVM_FenceOp:$fence $_, $scope),
  Barrier<!or(DeviceMemoryInGroup, GroupMemory)>.op, [(Scope<"workgroup"> $scope), (RunsInGroup $fence)]>;
// fence => Barrier(all memory)
def MapFence : Rule<(LLVM_FenceOp:$fence $_, $scope), Barrier<AllMemory>.op,
  [(Not<Scope<"singlethread">> $scope), (Not<Scope<"workgroup">> $scope), (RunsInGroup $fence)]>;
// fence, in a stage without groups => Barrier(device memory)
def MapFenceWithoutGroup : Rule<(LLVM_FenceOp:$fence $_, $scope), Barrier<DeviceMemory>.op,
  [(Not<Scope<"singlethread">> $scope), (Not<RunsInGroup> $fence)]>;
