// A pointer that is chosen, compared or kept in memory is carried as its
// address. `ptrtoint` and `inttoptr` are the glue.

include "patterns/prelude/Memory.td"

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
def LoadAddress : Rule<(LLVM_LoadOp:$r $slot), (ToPointer $r, (LoadLike $r, (AddressType $r), $slot)),
  [(Is<Pointer> $r)]>;
// store p => store(ptrtoint p)
def StoreAddress : Rule<(LLVM_StoreOp:$store Pointer:$p, $slot), (StoreLike $store, (ToAddress $p), $slot)>;

// ptrtoint(inttoptr x) => x
def AddressOfInteger : Rule<(LLVM_PtrToIntOp:$r (LLVM_IntToPtrOp:$p AnySignlessInteger:$x, $_)),
  (ZResize (ZResize $x, (AddressType $p)), $r)>;
// ptrtoint(null) => 0
def AddressOfNull : Rule<(LLVM_PtrToIntOp:$r (LLVM_ZeroOp)), (Zero $r)>;

// An address does not tell how large its object is. These values say so.
// objectsize(p, least) => least ? 0 : -1
def AssumeUnknownSize : Rule<(LLVM_CallIntrinsicOp:$r $name, (variadic $p, $least, $null, $dynamic)),
  (Select $least, (Int<0> $r), (Int<-1> $r)), [(Call<"llvm.objectsize"> $name)]>;
