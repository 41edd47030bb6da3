// Any access to an array of i32, by shifts and masks. Bytes are little-endian.

include "patterns/Prelude.td"

def OddBits : Type<CPred<"$_self.isInteger() && getWidth($_self) % 8 != 0">,
                   "an integer that is not whole bytes">;
class Extent<string test, string summary> : Guard<
  "$0.getType().isInteger() && getWidth($0) % 8 == 0 && ("
  # !subst("bytes", "getWidth($0) / 8", !subst("align", "$1.getInt()", test)) # ")", summary>;
def IsWord : Extent<"bytes == 4 && align >= 4", "it is an aligned word">;
def IsInsideWord : Extent<"bytes < 4 && bytes <= align", "it lies inside one word">;
def IsSpread : Extent<"bytes > 4 || bytes > align", "it may touch several words">;
def IsShared : Guard<"isGroupShared($0)", "other threads see the array">;

// (Read type, array, offset, align, words) and (Write value, array, ...)
def Read : Build<"buildRead($_builder, $_loc, $0, $1, $2, $3, $4)">;
def Write : Emit<"::mlir::dx::WriteOp::create($_builder, $_loc, $0, $1, $2, $3, $4)">;
def Word : Build<"buildElementPointer($_builder, $_loc, $0, $_builder.getI32Type(), $2.getInt(), $1)">;
def Load : Build<"::mlir::LLVM::LoadOp::create($_builder, $_loc, $_builder.getI32Type(), $0, 4).getResult()">;
def Store : Emit<"::mlir::LLVM::StoreOp::create($_builder, $_loc, $0, $1, 4)">;
class Atomic<string op> : Emit<"::mlir::LLVM::AtomicRMWOp::create($_builder, $_loc, "
  # "::mlir::LLVM::AtomicBinOp::" # op # ", $0, $1, ::mlir::LLVM::AtomicOrdering::seq_cst)">;

def WholeBytes : Build<"$_builder.getIntegerType(::llvm::alignTo(getWidth($0), 8))">;
// A spread value is cut after the largest power of two of bytes below its size.
class Cut<string call> : Build<!subst("cut", "::llvm::bit_floor(getWidth($0) / 8 - 1)", call)>;
def FirstPart : Cut<"$_builder.getIntegerType(8 * cut)">;
def SecondPart : Cut<"$_builder.getIntegerType(getWidth($0) - 8 * cut)">;
def FirstBytes : Cut<"buildInt($_builder, $_loc, $1, cut)">;
def SecondAlign : Cut<"$_builder.getI32IntegerAttr(::llvm::MinAlign($1.getInt(), cut))">;

defvar word = (Word:$word $array, (AShr $offset, (Int32<2>)), $words);
defvar shift = (Shl:$shift (BitAnd $offset, (Int32<3>)), (Int32<3>));

class ReadRule<dag result, dag guard>
    : Rule<(DX_ReadOp:$r $array, $offset, $align, $words), result, [guard]>;

// read float => bitcast(read integer)
def ReadFloat : ReadRule<(Bitcast (Read (BitsType $r), $array, $offset, $align, $words), $r),
  (Is<AnyFloat> $r)>;
// read odd bits => trunc(read whole bytes)
def ReadOddBits : ReadRule<(Trunc (Read (WholeBytes $r), $array, $offset, $align, $words), $r),
  (Is<OddBits> $r)>;
// read i32 => array[offset / 4]
def ReadWord : ReadRule<(Load word), (IsWord $r, $align)>;
// read i8 => trunc(array[offset / 4] >> 8 (offset mod 4))
def ReadInsideWord : ReadRule<(Trunc (LShr (Load word), shift), $r), (IsInsideWord $r, $align)>;
// read => read first part | read second part << its place
def ReadInTwo : ReadRule<
  (BitOr (ZExt (Read:$first (FirstPart $r), $array, $offset, $align, $words), $r),
         (Shl (ZExt (Read (SecondPart $r), $array, (Add $offset, (FirstBytes $r, $offset)),
                          (SecondAlign $r, $align), $words), $r), (Width<> $first, $r))),
  (IsSpread $r, $align)>;

class WriteRule<list<dag> results, list<dag> guards>
    : Pattern<(DX_WriteOp $x, $array, $offset, $align, $words), results, guards>;

// write float => write(bitcast)
def WriteFloat : WriteRule<[(Write (Bits $x), $array, $offset, $align, $words)],
  [(Is<AnyFloat> $x)]>;
// write odd bits => write(zext to whole bytes)
def WriteOddBits : WriteRule<[(Write (ZExt $x, (WholeBytes $x)), $array, $offset, $align, $words)],
  [(Is<OddBits> $x)]>;
// write i32 => array[offset / 4] = x
def WriteWord : WriteRule<[(Store $x, word)], [(IsWord $x, $align)]>;

// The freeze keeps a poison byte from spoiling its neighbours.
defvar others = (Xor (Shl (LowMask $x, $offset), shift), (Int32<-1>));
defvar placed = (Shl (ZExt (Freeze $x), $offset), $shift);
// write i8 => word = word & ~mask | x << 8 (offset mod 4)
def WriteInsideWord : WriteRule<[(Store (BitOr (BitAnd (Load word), others), placed), $word)],
  [(IsInsideWord $x, $align), (Not<IsShared> $array)]>;
// Another thread may be writing the word's other bytes.
// write i8 => atomic word &= ~mask, atomic word |= x << 8 (offset mod 4)
def WriteInsideSharedWord : WriteRule<[(Atomic<"_and"> word, others), (Atomic<"_or"> $word, placed)],
  [(IsInsideWord $x, $align), (IsShared $array)]>;
// write => write first part, write second part
def WriteInTwo : WriteRule<
  [(Write (Trunc:$first $x, (FirstPart $x)), $array, $offset, $align, $words),
   (Write (Trunc (LShr $x, (Width<> $first, $x)), (SecondPart $x)), $array,
          (Add $offset, (FirstBytes $x, $offset)), (SecondAlign $x, $align), $words)],
  [(IsSpread $x, $align)]>;
