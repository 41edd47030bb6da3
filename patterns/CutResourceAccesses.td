// Cuts each scalar access to a resource into pieces that the resource can move,
// by its size and its alignment. LowerResourceAccesses.td then joins neighbours.

include "dialect/DX/Intrinsics.td"
include "patterns/prelude/Control.td"
include "patterns/prelude/Resources.td"

defvar load = (LLVM_LoadOp:$access $p);
defvar store = (LLVM_StoreOp:$access $x, $p);

//===- Several pieces -----------------------------------------------------===//

// load i64 => bitcast(load <2 x i32>)
def CutLoad : Rule<load,
  (Bitcast (Trunc (Bitcast (LoadLike $access, (CutType $access), $p), (BytesType $access)),
                  (BitsType $access)), $access), [(NeedsCutting $access)]>;
// store i64 => store(bitcast to <2 x i32>)
def CutStore : Rule<store,
  (StoreLike $access, (Bitcast (ZExt (Bits $x), (BytesType $x)), (CutType $access)), $p), [(NeedsCutting $access)]>;

// By way of i64, a double would make the shader need 64-bit integers.
// load double => asdouble(load <2 x i32>)
def CutDoubleLoad : Rule<load,
  (NewAs<DX_AsDoubleOp> $access, (Lane<0> (LoadLike:$words $access, (CutType $access), $p)), (Lane<1> $words)),
  [(Is<F64> $access), (IsTwoWords $access)], 1>;
def TwoWords : Build<"getPairType($_builder.getI32Type())", (ins), AType>;
// store double => store(splitdouble as <2 x i32>)
def CutDoubleStore : Rule<store,
  (StoreLike $access, (Lanes (AllParts (NewAs<DX_SplitDoubleOp> (TwoWords), $x))), $p),
  [(Is<F64> $x), (IsTwoWords $access)], 1>;

//===- Words at any byte --------------------------------------------------===//

def AsWords : Build<"::mlir::VectorType::get(getWidth($0) / 32, $_builder.getI32Type())">;
def AsBytes : Build<"::mlir::VectorType::get(getWidth($0) / 8, $_builder.getI8Type())">;
def Word : AnyTypeOf<[I32, F32], "one word">;
defvar straddles = (MayStraddleWords $access);
class WordAround<dag pointer> { dag word = (LoadWords (TypeOf<I32>), (WordPointer pointer)); }

// load i64, at any byte => bitcast(load <2 x i32>)
def CutUnalignedLoad : Rule<load, (Bitcast (LoadLike $access, (AsWords $access), $p), $access),
  [straddles, (Not<Is<Word>> $access)], 2>;
// If the address is aligned after all, both are one word.
// load i32, at any byte => fshr(the word with its last byte, the word with its first, 8 byte)
def LoadAcrossWords : Rule<load,
  (Bitcast (New<LLVM_FshrOp> WordAround<(BytePointer $p, (LastByte $access))>.word, WordAround<(Use $p)>.word,
                             (Shl (ByteInWord $p), (Int32<3>))), $access), [straddles, (Is<Word> $access)], 2>;
// A byte takes two atomic operations, and most addresses are aligned though the front end does not say so.
// store i32, at any byte => if aligned, store it as words; if not, as bytes
def StoreAcrossWords : RuleInSteps<store, [
  (ICmp<"eq">:$aligned (ByteInWord $p), (Int32<0>)),
  (When $aligned), (StoreWords $x, $p), (End),
  (When (Xor $aligned, (Int<1> $aligned))), (StoreLike $access, (Bitcast $x, (AsBytes $x)), $p), (End)],
  [straddles], 2>;

//===- Less than a piece --------------------------------------------------===//

defvar inWord = InWord<(WordType $p), (WordPointer $p), (ByteInWord $p)>;
// load i8 => trunc(word >> 8 byte)
def LoadInsideWord : Rule<load, inWord.read, [(IsInsideAWord $access)]>;
// store i8 => lane = lane & ~mask | x << 8 byte
def StoreInsideLane : RuleInSteps<store, inWord.write, [(IsInsideAWord $access), (InTypedResource $p)]>;
// store i8 => atomic word &= ~mask, atomic word |= x << 8 byte
def StoreInsideWord : RuleInSteps<store, inWord.writeAtomically, [(IsInsideAWord $access), (InRawBuffer $p)]>;

//===- Intrinsics that front ends write -----------------------------------===//

defvar rawLoad = (DX_LoadRawBufferOp:$r $h, $i, $o);
defvar pointer = (RawPointer:$p $h, $i, $o);

// store.rawbuffer(h, i, o, x) => store x, &h[i] + o
def StoreRawByPointer : Rule<(DX_StoreRawBufferOp $h, $i, $o, $x), (StoreWords $x, pointer)>;
// load.rawbuffer(h, i, o) => {load &h[i] + o, _}
def LoadRawByPointer : Rule<rawLoad,
  (Fields $r, (LoadWords (LoadedType $r), pointer), (Poison (TypeOf<I1>))), [(Not<IsStatusUsed> $r)], 1>;

class Mapped<dag word> {
  dag status = (Field<1> (NewAs<DX_LoadRawBufferOp> (WithStatus (WordType $p)), $h, (RawIndex word), (RawOffset word)));
}
// Memory is mapped by tiles, which are larger than any value.
// load.rawbuffer(h, i, o) => {load &h[i] + o, its first word and its last are mapped}
def LoadRawAndStatus : RuleInSteps<rawLoad, [
  (LoadWords:$value (LoadedType $r), pointer),
  (WordPointer:$first $p),
  (WordPointer:$last (BytePointer $p, (LastByte $value))),
  (Fields $r, $value, (BitAnd Mapped<(Use $first)>.status, Mapped<(Use $last)>.status))],
  [(Not<IsOneOperation> $r), (HasWords $h)]>;
// load.rawbuffer(byte-address h, i, o) => load.rawbuffer(h, i + o, unused)
def LoadRawWithoutOffset : Rule<rawLoad, (Again $r, $r, $h, (RawIndex pointer), (RawOffset $p)),
  [(HasNeedlessOffset $r)]>;
