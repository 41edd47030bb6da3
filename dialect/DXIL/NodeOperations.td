// The `dx.op` operations of work graphs.

#ifndef DXIL_NODE_OPERATIONS_TD
#define DXIL_NODE_OPERATIONS_TD

include "dialect/DXIL/OperationForm.td"

class DXIL_NodeOperation<string mnemonic, int opcode, string className, DXIL_Effects effects, dag params,
                         dag outputs, string brief, Type overloads = DXIL_NoOverload>
    : DXIL_Operation<mnemonic, opcode, className, overloads, effects, params, outputs, brief> {
  let minor = 8;
  let stages = DXIL_NodeStage;
}
defvar DXIL_Output = (ins DXIL_NodeHandle:$output);
defvar DXIL_Records = (ins DXIL_NodeRecordHandle:$records);
defvar DXIL_NewOutput = (outs DXIL_NodeHandle:$result);
defvar DXIL_NewRecords = (outs DXIL_NodeRecordHandle:$result);
// As in #dxil.node_port.
defvar DXIL_PortInfo = (ins I32Attr:$flags, I32Attr:$record_size);

//===- Handles ------------------------------------------------------------===//

def DXIL_CreateNodeOutputHandleOp : DXIL_NodeOperation<"create_node_output_handle", 247, "createNodeOutputHandle",
    DXIL_Pure, (ins I32Attr:$port), DXIL_NewOutput, "One of the entry's `nodeOutputs`, yet to be annotated">;
def DXIL_IndexNodeHandleOp : DXIL_NodeOperation<"index_node_handle", 248, "indexNodeHandle", DXIL_Pure,
    !con(DXIL_Output, (ins I32:$index)), DXIL_NewOutput, "An element of an array of outputs">;
def DXIL_CreateNodeInputRecordHandleOp : DXIL_NodeOperation<"create_node_input_record_handle", 250,
    "createNodeInputRecordHandle", DXIL_Pure, (ins I32Attr:$port), DXIL_NewRecords,
    "The records of one of the entry's `nodeInputs`, yet to be annotated">;

let argumentStruct = "dx.types.NodeInfo" in
def DXIL_AnnotateNodeHandleOp : DXIL_NodeOperation<"annotate_node_handle", 249, "annotateNodeHandle", DXIL_Pure,
    !con(DXIL_Output, DXIL_PortInfo), DXIL_NewOutput, "Gives an output its properties">;
let argumentStruct = "dx.types.NodeRecordInfo" in
def DXIL_AnnotateNodeRecordHandleOp : DXIL_NodeOperation<"annotate_node_record_handle", 251,
    "annotateNodeRecordHandle", DXIL_Pure, !con(DXIL_Records, DXIL_PortInfo), DXIL_NewRecords,
    "Gives records their properties">;

//===- Records ------------------------------------------------------------===//

def DXIL_AllocateNodeOutputRecordsOp : DXIL_NodeOperation<"allocate_node_output_records", 238,
    "allocateNodeOutputRecords", DXIL_Updates, !con(DXIL_Output, (ins I32:$count, BoolAttr:$per_thread)),
    DXIL_NewRecords, "New records, for this thread or for the group">;
def DXIL_GetNodeRecordPtrOp : DXIL_NodeOperation<"get_node_record_ptr", 239, "getNodeRecordPtr", DXIL_Pure,
    !con(DXIL_Records, (ins I32:$index)), (outs DXIL_T:$result), "The address of a record, in address space 6",
    DXIL_StructAddress>;
def DXIL_IncrementOutputCountOp : DXIL_NodeOperation<"increment_output_count", 240, "incrementOutputCount",
    DXIL_Updates, !con(DXIL_Output, (ins I32:$count, BoolAttr:$per_thread)), (outs), "Sends empty records">;
def DXIL_OutputCompleteOp : DXIL_NodeOperation<"output_complete", 241, "outputComplete", DXIL_Updates,
    DXIL_Records, (outs), "Sends records that have been written">;
def DXIL_GetInputRecordCountOp : DXIL_NodeOperation<"get_input_record_count", 242, "getInputRecordCount",
    DXIL_ReadsConstants, DXIL_Records, (outs I32:$result), "How many records the group got">;
def DXIL_FinishedCrossGroupSharingOp : DXIL_NodeOperation<"finished_cross_group_sharing", 243,
    "finishedCrossGroupSharing", DXIL_Updates, DXIL_Records, (outs I1:$result),
    "Whether this is the last group to be done with the input">;
def DXIL_BarrierByNodeRecordHandleOp : DXIL_NodeOperation<"barrier_by_node_record_handle", 246,
    "barrierByNodeRecordHandle", DXIL_Synchronizes, !con(DXIL_Records, (ins I32Attr:$semantics)), (outs),
    "Orders the accesses to records, as `dxil.barrier_by_memory_type` does">;
def DXIL_NodeOutputIsValidOp : DXIL_NodeOperation<"node_output_is_valid", 252, "nodeOutputIsValid",
    DXIL_ReadsConstants, DXIL_Output, (outs I1:$result), "Whether the graph has that node">;
def DXIL_GetRemainingRecursionLevelsOp : DXIL_NodeOperation<"get_remaining_recursion_levels", 253,
    "getRemainingRecursionLevels", DXIL_ReadsConstants, (ins), (outs I32:$result),
    "How many more times the node may launch itself">;

#endif // DXIL_NODE_OPERATIONS_TD
