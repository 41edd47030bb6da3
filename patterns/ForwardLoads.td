// A load of bytes that are at hand becomes glue, which Coerce.td ends.

include "patterns/prelude/Memory.td"

defvar load = (LLVM_LoadOp:$r $_);

// store x, p; load p + offset => coerce(x, offset), and the same after a load of x
def ForwardValue : Rule<load, (Coerce (Available $r), $r, (AvailableOffset $r)), [(IsAvailable $r)]>;
// memset(p, byte); load p + offset => repeat_byte(byte)
def ForwardFill : Rule<load, (NewAs<DX_RepeatByteOp> $r, (Available $r)), [(IsFilled $r)]>;
// memcpy(p, constant); load p + offset => load constant + offset
def ForwardCopy : Rule<load, (LoadLike $r, $r, (BytePointer (Available $r), (AvailableOffset $r))),
  [(IsCopied $r)]>;

// load constant => coerce(its bits)
def ForwardConstant : Rule<load, (Coerce (ConstantBits $r), $r, (AtStart)), [(ReadsConstantBits $r)]>;
// load constant => coerce(the address that it holds)
def ForwardConstantAddress : Rule<load, (Coerce (ConstantAddress $r), $r, (AtStart)),
  [(ReadsConstantAddress $r)]>;
