// Any access to an array of i32, by shifts and masks. Bytes are little-endian.

include "patterns/prelude/Memory.td"

def OddBits : Type<CPred<"$_self.isInteger() && getWidth($_self) % 8 != 0">,
                   "an integer that is not whole bytes">;
// (Read type, array, offset, align, words) and (Write value, array, ...)
def Read : Build<"buildRead($_builder, $_loc, $0, $1, $2, $3, $4)">;
def Write : Emit<"::mlir::dx::WriteOp::create($_builder, $_loc, $0, $1, $2, $3, $4)">;
def Word : Build<"buildElementPointer($_builder, $_loc, $0, $_builder.getI32Type(), $2.getInt(), $1)">;

// A spread value is cut after the largest power of two of bytes below its size.
class Cut<string call> : Build<!subst("cut", "::llvm::bit_floor(getWidth($0) / 8 - 1)", call)>;
def FirstPart : Cut<"$_builder.getIntegerType(8 * cut)">;
def SecondPart : Cut<"$_builder.getIntegerType(getWidth($0) - 8 * cut)">;
def FirstBytes : Cut<"buildInt($_builder, $_loc, $1, cut)">;
def SecondAlign : Cut<"$_builder.getI32IntegerAttr(::llvm::MinAlign($1.getInt(), cut))">;

defvar word = (Word $array, (AShr $offset, (Int32<2>)), $words);
defvar inWord = InWord<(TypeOf<I32>), word, (BitAnd $offset, (Int32<3>))>;

class ReadRule<dag result, dag guard>
    : Rule<(DX_ReadOp:$access $array, $offset, $align, $words), result, [guard]>;

// read float => bitcast(read integer)
def ReadFloat : ReadRule<(Bitcast (Read (BitsType $access), $array, $offset, $align, $words), $access),
  (Is<AnyFloat> $access)>;
// read odd bits => trunc(read whole bytes)
def ReadOddBits : ReadRule<(Trunc (Read (BytesType $access), $array, $offset, $align, $words), $access),
  (Is<OddBits> $access)>;
// read i32 => array[offset / 4]
def ReadWord : ReadRule<(LoadWords $access, word), (IsWord $access, $align)>;
// read i8 => trunc(array[offset / 4] >> 8 (offset mod 4))
def ReadInsideWord : ReadRule<inWord.read, (IsInsideWord $access, $align)>;
// read => read first part | read second part << its place
def ReadInTwo : ReadRule<
  (BitOr (ZExt (Read:$first (FirstPart $access), $array, $offset, $align, $words), $access),
         (Shl (ZExt (Read (SecondPart $access), $array, (Add $offset, (FirstBytes $access, $offset)),
                          (SecondAlign $access, $align), $words), $access), (Width<> $first, $access))),
  (IsSpread $access, $align)>;

class WriteRule<list<dag> results, list<dag> guards>
    : Pattern<(DX_WriteOp:$access $x, $array, $offset, $align, $words), results, guards>;

// write float => write(bitcast)
def WriteFloat : WriteRule<[(Write (Bits $x), $array, $offset, $align, $words)],
  [(Is<AnyFloat> $x)]>;
// write odd bits => write(zext to whole bytes)
def WriteOddBits : WriteRule<[(Write (ZExt $x, (BytesType $x)), $array, $offset, $align, $words)],
  [(Is<OddBits> $x)]>;
// write i32 => array[offset / 4] = x
def WriteWord : WriteRule<[(StoreWords $x, word)], [(IsWord $x, $align)]>;

// write i8 => word = word & ~mask | x << 8 (offset mod 4)
def WriteInsideWord : WriteRule<inWord.write,
  [(IsInsideWord $x, $align), (Not<IsShared> $array)]>;
// write i8 => atomic word &= ~mask, atomic word |= x << 8 (offset mod 4)
def WriteInsideSharedWord : WriteRule<inWord.writeAtomically,
  [(IsInsideWord $x, $align), (IsShared $array)]>;
// write => write first part, write second part
def WriteInTwo : WriteRule<
  [(Write (Trunc:$first $x, (FirstPart $x)), $array, $offset, $align, $words),
   (Write (Trunc (LShr $x, (Width<> $first, $x)), (SecondPart $x)), $array,
          (Add $offset, (FirstBytes $x, $offset)), (SecondAlign $x, $align), $words)],
  [(IsSpread $x, $align)]>;
