// Any access to an array of i32, by shifts and masks. Bytes are little-endian.

include "patterns/prelude/Memory.td"

def OddBits : Type<CPred<"$_self.isInteger() && getWidth($_self) % 8 != 0">,
                   "an integer that is not whole bytes">;
// (Read access, type, offset, align) and (Write access, value, offset, align) do some of an access.
def Read : Build<"buildRead($_builder, $_loc, $0, $1, $2, $3)">;
def Write : Emit<"buildWrite($_builder, $_loc, $0, $1, $2, $3)">;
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
def ReadFloat : ReadRule<(Bitcast (Read $access, (BitsType $access), $offset, $align), $access),
  (Is<AnyFloat> $access)>;
// read odd bits => trunc(read whole bytes)
def ReadOddBits : ReadRule<(Trunc (Read $access, (BytesType $access), $offset, $align), $access),
  (Is<OddBits> $access)>;
// read i32 => array[offset / 4]
def ReadWord : ReadRule<(LoadAligned $access, $access, word), (IsWord $access, $align)>;
// read i8 => trunc(array[offset / 4] >> 8 (offset mod 4))
def ReadInsideWord : ReadRule<inWord.read, (IsInsideWord $access, $align)>;
// read => read first part | read second part << its place
def ReadInTwo : ReadRule<
  (BitOr (ZExt (Read:$first $access, (FirstPart $access), $offset, $align), $access),
         (Shl (ZExt (Read $access, (SecondPart $access), (Add $offset, (FirstBytes $access, $offset)),
                          (SecondAlign $access, $align)), $access), (Width<> $first, $access))),
  (IsSpread $access, $align)>;

class WriteRule<list<dag> results, list<dag> guards>
    : Pattern<(DX_WriteOp:$access $x, $array, $offset, $align, $words), results, guards>;

// write float => write(bitcast)
def WriteFloat : WriteRule<[(Write $access, (Bits $x), $offset, $align)],
  [(Is<AnyFloat> $x)]>;
// write odd bits => write(zext to whole bytes)
def WriteOddBits : WriteRule<[(Write $access, (ZExt $x, (BytesType $x)), $offset, $align)],
  [(Is<OddBits> $x)]>;
// write i32 => array[offset / 4] = x
def WriteWord : WriteRule<[(StoreAligned $access, $x, word)], [(IsWord $x, $align)]>;

// write i8 => word = word & ~mask | x << 8 (offset mod 4)
def WriteInsideWord : WriteRule<inWord.write,
  [(IsInsideWord $x, $align), (Not<IsShared> $array)]>;
// write i8 => atomic word &= ~mask, atomic word |= x << 8 (offset mod 4)
def WriteInsideSharedWord : WriteRule<inWord.writeAtomically,
  [(IsInsideWord $x, $align), (IsShared $array)]>;
// write => write first part, write second part
def WriteInTwo : WriteRule<
  [(Write $access, (Trunc:$first $x, (FirstPart $x)), $offset, $align),
   (Write $access, (Trunc (LShr $x, (Width<> $first, $x)), (SecondPart $x)),
          (Add $offset, (FirstBytes $x, $offset)), (SecondAlign $x, $align))],
  [(IsSpread $x, $align)]>;
