// DXIL cannot keep a handle in memory. A read that can see several handles of a
// local or of an array is left for the step BranchOnChosenResources.

include "patterns/prelude/Resources.td"

multiclass Forward<Op op> {
  // store(h, p); read p => h, through copies and aggregates too
  def Forward # NAME : Rule<(op:$r), (StoredHandle $r), [(HasStoredHandle $r)]>;
  // Each entry point of a library sets up the handles anew, and an export counts on that.
  def Remake # NAME : Rule<(op:$r), (CreateAgain (StoredHandle $r)), [(HasForeignHandle $r)]>;
  // A copy of a resource may take along a field that was never set.
  def DropUnset # NAME : Rule<(op:$r), (Poison $r), [(HasNoHandle $r), (IsOnlyCopied $r)]>;
}
// load_handle p => the handle stored at p; its creation, if another function stored it; poison, if none did
defm HandleLoad : Forward<DX_LoadHandleOp>;
// aggregate.handle => the handle put there; its creation, if another function did; poison, if none did
defm HandleField : Forward<LLVM_ExtractValueOp>;

//===- Pointers to handles ------------------------------------------------===//

// Unoptimized code keeps the address of a handle in a local, as `this`.
// store p, slot; load slot => p
def ForwardHandleAddress : Rule<(LLVM_LoadOp $slot), (HeldAddress $slot), [(HoldsHandleAddress $slot)]>;
// store p, slot => nothing, once no load is left
def DropHandleAddress : RuleInSteps<(LLVM_StoreOp Pointer:$p, $slot), [],
  [(HoldsHandleAddress $slot), (Not<IsLoadedFrom> $slot)]>;
// marker slot => nothing, once no access is left
foreach op = [LLVM_LifetimeStartOp, LLVM_LifetimeEndOp, LLVM_DbgDeclareOp] in
  def Drop # Short<op>.text # OfSlot : RuleInSteps<(op $slot), [], [(IsOnlyMarked $slot)]>;

//===- Members of constant buffers ----------------------------------------===//

// A member is a global of its own, which names the global of its buffer's handle.
// &member => getbasepointer(the creation of its buffer) + its offset
def LocateBufferMember : Rule<(LLVM_AddressOfOp:$r),
  (BytePointer (NewAs<DX_GetBasePointerOp> $r, (CreateAgain (BufferOfMember $r))), (OffsetOfMember $r)),
  [(IsBufferMember $r)]>;
