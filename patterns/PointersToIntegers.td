// A pointer that is chosen, compared or kept in memory is carried as its
// address. `ptrtoint` and `inttoptr` are the glue.

include "patterns/prelude/Kernels.td"
include "patterns/prelude/Resources.td"

// select(c, p, q) => inttoptr(select(c, ptrtoint p, ptrtoint q))
def SelectAddress : Rule<(LLVM_SelectOp $c, Pointer:$p, $q),
  (ToPointer $p, (Select $c, (ToAddress $p), (ToAddress $q)))>;
// icmp p, q => icmp ptrtoint p, ptrtoint q
def CompareAddresses : Rule<(LLVM_ICmpOp $how, Pointer:$p, $q),
  (CompareBy $how, (ToAddress $p), (ToAddress $q))>;
// freeze p => inttoptr(freeze(ptrtoint p))
def FreezeAddress : Rule<(LLVM_FreezeOp Pointer:$p), (ToPointer $p, (Freeze (ToAddress $p)))>;
// ptrmask(p, m) => inttoptr(ptrtoint p & m)
def MaskAddress : Rule<(LLVM_PtrMaskOp Pointer:$p, $mask),
  (ToPointer $p, (BitAnd (ToAddress:$address $p), (SResize $mask, $address)))>;

// load ptr => inttoptr(load integer)
def LoadAddress : Rule<(LLVM_LoadOp:$r $slot), (ToPointer $r, (Again $r, (AddressType $r), $slot)),
  [(Is<Pointer> $r)]>;
// store p => store(ptrtoint p)
def StoreAddress : Rule<(LLVM_StoreOp:$store Pointer:$p, $slot), (Redo $store, (ToAddress $p), $slot)>;
// atomicrmw xchg(slot, p) => inttoptr(atomicrmw xchg(slot, ptrtoint p))
def ExchangeAddress : Rule<(LLVM_AtomicRMWOp:$r $_, $slot, Pointer:$p),
  (ToPointer $p, (Again $r, (AddressType $p), $slot, (ToAddress $p)))>;
// cmpxchg(slot, p, q) => the same on their addresses
def CompareExchangeAddress : RuleInSteps<(LLVM_AtomicCmpXchgOp:$r $slot, Pointer:$p, $q), [
  (Again:$outcome $r, (WithStatus (AddressType $p)), $slot, (ToAddress $p), (ToAddress $q)),
  (Fields $r, (ToPointer $p, (Field<0> $outcome)), (Field<1> $outcome))]>;

// ptrtoint(inttoptr x) => x
def AddressOfInteger : Rule<(LLVM_PtrToIntOp:$r (LLVM_IntToPtrOp:$p AnySignlessInteger:$x, $_)),
  (ZResize (ZResize $x, (AddressType $p)), $r)>;
// ptrtoint(null) => 0
def AddressOfNull : Rule<(LLVM_PtrToIntOp:$r (LLVM_ZeroOp)), (Zero $r)>;

// A resource has no address, but its bytes have an order.
// icmp &a[i][m], &a[j][n] => i == j ? icmp m, n : icmp i, j
def CompareInResource : Rule<(LLVM_ICmpOp $how, Pointer:$p, $q),
  (Select (ICmp<"eq"> (ArrayIndex:$i $p), (ArrayIndex:$j $q)),
          (CompareBy $how, (ResourceOffset $p), (ResourceOffset $q)), (CompareBy $how, $i, $j)),
  [(InOneBinding $p, $q)], 1>;
// icmp &a[m], a pointer to anything else => a constant
def CompareAcrossResources : Rule<(LLVM_ICmpOp $how, Pointer:$p, $q),
  (CompareBy $how, (RankAgainst $p, $q), (RankAgainst $q, $p)), [(AreApart $p, $q)], 1>;
// ptrtoint &a[m] - ptrtoint &a[n] => m - n
def AddressInResource : Rule<(LLVM_PtrToIntOp:$r Pointer:$p), (ZResize (ResourceOffset $p), $r),
  [(HasResourceOffset $p), (IsOnlyMeasured $r)]>;

// A kernel may step before the start of its buffer, as on any GPU.
// icmp ult &a[m], &a[n] => icmp slt m, n
def CompareInKernelBuffer : Rule<(LLVM_ICmpOp $how, Pointer:$p, $q),
  (Select (ICmp<"eq"> (ArrayIndex:$i $p), (ArrayIndex:$j $q)),
          (CompareBy (SignedPredicate $how), (ResourceOffset $p), (ResourceOffset $q)), (CompareBy $how, $i, $j)),
  [(InKernel), (InOneBinding $p, $q)], 2>;
// ptrtoint &a[m] - ptrtoint &a[n] => sext m - sext n
def AddressInKernelBuffer : Rule<(LLVM_PtrToIntOp:$r Pointer:$p), (SResize (ResourceOffset $p), $r),
  [(InKernel), (HasResourceOffset $p), (IsOnlyMeasured $r)], 1>;

// An address does not tell how large its object is. These values say so.
// objectsize(p, least) => least ? 0 : -1
def AssumeUnknownSize : Rule<(LLVM_CallIntrinsicOp:$r $name, (variadic $p, $least, $null, $dynamic)),
  (Select $least, (Int<0> $r), (Int<-1> $r)), [(Call<"llvm.objectsize"> $name)]>;
