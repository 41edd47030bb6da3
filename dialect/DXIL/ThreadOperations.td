// The `dx.op` operations that know of other threads.

#ifndef DXIL_THREAD_OPERATIONS_TD
#define DXIL_THREAD_OPERATIONS_TD

include "dialect/DXIL/OperationForm.td"

//===- Groups -------------------------------------------------------------===//

class DXIL_Id<string mnemonic, int opcode, string className, string brief,
              dag params = (ins I32:$component)>
    : DXIL_Operation<mnemonic, opcode, className, DXIL_NoOverload, DXIL_Pure,
                     params, (outs I32:$result), brief> {
  let overloadCode = "getType()";
  let stages = DXIL_GroupStages;
}

def DXIL_ThreadIdOp : DXIL_Id<"thread_id", 93, "threadId", "A component of SV_DispatchThreadID">;
def DXIL_GroupIdOp : DXIL_Id<"group_id", 94, "groupId", "A component of SV_GroupID">;
def DXIL_ThreadIdInGroupOp : DXIL_Id<"thread_id_in_group", 95, "threadIdInGroup",
    "A component of SV_GroupThreadID">;
def DXIL_FlattenedThreadIdInGroupOp : DXIL_Id<"flattened_thread_id_in_group", 96,
    "flattenedThreadIdInGroup", "SV_GroupIndex", (ins)>;

def DXIL_BarrierOp : DXIL_Operation<"barrier", 80, "barrier", DXIL_NoOverload,
    DXIL_Synchronizes, (ins I32Attr:$mode), (outs),
    "Orders memory accesses, and may wait for the group"> {
  let details = "`mode` is a sum: 1 waits for the group, 2 orders UAVs for the "
      # "device, 4 orders UAVs for the group, and 8 orders `groupshared` memory.";
}

let minor = 8, details = "`semantics` is a sum: 1 waits for the group, 2 orders for the group, 4 for the "
    # "device, and 8 across a reordering of threads." in {
  def DXIL_BarrierByMemoryTypeOp : DXIL_Operation<"barrier_by_memory_type", 244, "barrierByMemoryType",
      DXIL_NoOverload, DXIL_Synchronizes, (ins I32Attr:$memory, I32Attr:$semantics), (outs),
      "Orders UAVs (1), `groupshared` memory (2), node inputs (4) or node outputs (8)"> {
    let linkedMinor = 0;
  }

  def DXIL_BarrierByMemoryHandleOp : DXIL_Operation<"barrier_by_memory_handle", 245,
      "barrierByMemoryHandle", DXIL_NoOverload, DXIL_Synchronizes,
      (ins DXIL_Handle:$handle, I32Attr:$semantics), (outs), "Orders the accesses to one resource">;
}

def DXIL_CycleCounterOp : DXIL_Operation<"cycle_counter", 109, "cycleCounterLegacy", DXIL_NoOverload,
    DXIL_Updates, (ins), (outs I32:$low, I32:$high), "A clock, for debugging"> {
  let resultStruct = "twoi32";
}

def DXIL_IsHelperLaneOp : DXIL_Operation<"is_helper_lane", 221, "isHelperLane", DXIL_NoOverload,
    DXIL_Reads, (ins), (outs I1:$result), "Whether this lane runs only for its neighbors"> {
  let minor = 6;
  let overloadCode = "getType()";
}

def DXIL_DiscardOp : DXIL_Operation<"discard", 82, "discard", DXIL_NoOverload,
    DXIL_Updates, (ins I1:$condition), (outs), "Discards the pixel"> {
  let stages = DXIL_PixelStage;
}

//===- Waves --------------------------------------------------------------===//

def DXIL_AnyLanes : DXIL_Overloads<!listconcat([DXIL_I1], DXIL_Numbers), 1>;
def DXIL_NumberLanes : DXIL_Overloads<DXIL_Numbers, 1>;

class DXIL_WaveOperation<string mnemonic, int opcode, string className,
                         DXIL_Scalars overloads, dag params, dag outputs,
                         string brief, DXIL_Effects effects = DXIL_Wave>
    : DXIL_Operation<mnemonic, opcode, className, overloads, effects, params,
                     outputs, brief>;

def DXIL_WaveIsFirstLaneOp : DXIL_WaveOperation<"wave_is_first_lane", 110,
    "waveIsFirstLane", DXIL_NoOverload, (ins), (outs I1:$result),
    "Whether this is the lowest active lane">;

def DXIL_WaveGetLaneIndexOp : DXIL_WaveOperation<"wave_get_lane_index", 111,
    "waveGetLaneIndex", DXIL_NoOverload, (ins), (outs I32:$result),
    "This lane's index", DXIL_AcrossLanes<"readonly", "Wave">>;

def DXIL_WaveGetLaneCountOp : DXIL_WaveOperation<"wave_get_lane_count", 112,
    "waveGetLaneCount", DXIL_NoOverload, (ins), (outs I32:$result),
    "The number of lanes in a wave", DXIL_AcrossLanes<"readnone", "Wave">>;

class DXIL_Vote<string mnemonic, int opcode, string className, dag outputs,
                string brief>
    : DXIL_WaveOperation<mnemonic, opcode, className, DXIL_NoOverload,
                         (ins I1:$condition), outputs, brief>;

def DXIL_WaveAnyTrueOp : DXIL_Vote<"wave_any_true", 113, "waveAnyTrue",
    (outs I1:$result), "Whether the condition holds in any active lane">;
def DXIL_WaveAllTrueOp : DXIL_Vote<"wave_all_true", 114, "waveAllTrue",
    (outs I1:$result), "Whether the condition holds in all active lanes">;
def DXIL_WaveAllBitCountOp : DXIL_Vote<"wave_all_bit_count", 135, "waveAllOp",
    (outs I32:$result), "In how many active lanes the condition holds">;
def DXIL_WavePrefixBitCountOp : DXIL_Vote<"wave_prefix_bit_count", 136, "wavePrefixOp",
    (outs I32:$result), "In how many lower active lanes the condition holds">;
def DXIL_WaveActiveBallotOp : DXIL_Vote<"wave_active_ballot", 116, "waveActiveBallot",
    (outs I32:$x, I32:$y, I32:$z, I32:$w),
    "A bit for each active lane in which the condition holds"> {
  let resultStruct = "fouri32";
}

def DXIL_WaveActiveAllEqualOp : DXIL_WaveOperation<"wave_active_all_equal", 115,
    "waveActiveAllEqual", DXIL_AnyLanes, (ins DXIL_T:$value),
    (outs DXIL_I1LikeT:$result), "Whether all active lanes have the same value">;

def DXIL_WaveReadLaneAtOp : DXIL_WaveOperation<"wave_read_lane_at", 117,
    "waveReadLaneAt", DXIL_AnyLanes, (ins DXIL_T:$value, I32:$lane),
    (outs DXIL_T:$result), "The value in the given lane">;

def DXIL_WaveReadLaneFirstOp : DXIL_WaveOperation<"wave_read_lane_first", 118,
    "waveReadLaneFirst", DXIL_AnyLanes, (ins DXIL_T:$value),
    (outs DXIL_T:$result), "The value in the lowest active lane">;

def DXIL_WaveActiveOpOp : DXIL_WaveOperation<"wave_active_op", 119,
    "waveActiveOp", DXIL_AnyLanes,
    (ins DXIL_T:$value, DXIL_WaveKind:$kind, DXIL_Signedness:$sign),
    (outs DXIL_T:$result), "Reduces the value over the active lanes">;

def DXIL_WaveActiveBitOp : DXIL_WaveOperation<"wave_active_bit", 120,
    "waveActiveBit", DXIL_Overloads<DXIL_Integers, 1>,
    (ins DXIL_T:$value, DXIL_WaveBitKind:$kind), (outs DXIL_T:$result),
    "Reduces the value bitwise over the active lanes">;

def DXIL_WavePrefixOpOp : DXIL_WaveOperation<"wave_prefix_op", 121,
    "wavePrefixOp", DXIL_NumberLanes,
    (ins DXIL_T:$value, DXIL_WaveKind:$kind, DXIL_Signedness:$sign),
    (outs DXIL_T:$result), "Reduces the value over the lower active lanes">;

// A partition is a set of lanes, as four words with a bit for each.
defvar DXIL_Partition = (ins I32:$mask0, I32:$mask1, I32:$mask2, I32:$mask3);

let minor = 5 in {
  def DXIL_WaveMatchOp : DXIL_WaveOperation<"wave_match", 165, "waveMatch", DXIL_NumberLanes,
      (ins DXIL_T:$value), (outs I32:$x, I32:$y, I32:$z, I32:$w),
      "A bit for each active lane that has the same value"> {
    let resultStruct = "fouri32";
  }

  def DXIL_WaveMultiPrefixOpOp : DXIL_WaveOperation<"wave_multi_prefix_op", 166, "waveMultiPrefixOp",
      DXIL_NumberLanes,
      !con((ins DXIL_T:$value), DXIL_Partition, (ins DXIL_WavePartitionKind:$kind, DXIL_Signedness:$sign)),
      (outs DXIL_T:$result), "Reduces the value over the lower active lanes of a partition">;

  def DXIL_WaveMultiPrefixBitCountOp : DXIL_WaveOperation<"wave_multi_prefix_bit_count", 167,
      "waveMultiPrefixBitCount", DXIL_NoOverload, !con((ins I1:$condition), DXIL_Partition),
      (outs I32:$result), "In how many lower active lanes of a partition the condition holds">;
}

//===- Quads --------------------------------------------------------------===//

let stages = DXIL_QuadStages in {
  def DXIL_QuadReadLaneAtOp : DXIL_WaveOperation<"quad_read_lane_at", 122,
      "quadReadLaneAt", DXIL_AnyLanes, (ins DXIL_T:$value, I32:$lane),
      (outs DXIL_T:$result), "The value in the given lane of the quad">;

  def DXIL_QuadOpOp : DXIL_WaveOperation<"quad_op", 123, "quadOp",
      DXIL_NumberLanes, (ins DXIL_T:$value, DXIL_QuadDirection:$across),
      (outs DXIL_T:$result), "The value in a neighboring lane of the quad">;

  def DXIL_QuadVoteOp : DXIL_WaveOperation<"quad_vote", 222, "quadVote", DXIL_NoOverload,
      (ins I1:$condition, DXIL_QuadVoteKind:$kind), (outs I1:$result),
      "Whether the condition holds in any lane of the quad, or in all"> {
    let minor = 7;
    let linkedMinor = 0;
    let overloadCode = "getType()";
  }

  class DXIL_Derivative<string mnemonic, int opcode, string brief>
      : DXIL_Operation<mnemonic, opcode, "unary",
                       DXIL_Overloads<[DXIL_F16, DXIL_F32], 1>, DXIL_Derives,
                       (ins DXIL_T:$value), (outs DXIL_T:$result), brief>;
}

def DXIL_DerivCoarseXOp : DXIL_Derivative<"deriv_coarse_x", 83, "The change along x, once for each quad">;
def DXIL_DerivCoarseYOp : DXIL_Derivative<"deriv_coarse_y", 84, "The change along y, once for each quad">;
def DXIL_DerivFineXOp : DXIL_Derivative<"deriv_fine_x", 85, "The change along x, in this row of the quad">;
def DXIL_DerivFineYOp : DXIL_Derivative<"deriv_fine_y", 86, "The change along y, in this column of the quad">;

#endif // DXIL_THREAD_OPERATIONS_TD
