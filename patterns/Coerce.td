// What a load reads from a value that is in memory under another type. The
// analysis of available values makes this glue only where the rules can end it.

include "patterns/prelude/Memory.td"

def FloatOrVector : Type<And<[Numbers.predicate, Neg<AnySignlessInteger.predicate>]>,
                         "a float or a vector of numbers">;

def LaneAt : Build<"buildPart($_builder, $_loc, $0, 8 * $1.getInt() / getLaneWidth($0))">;
def OffsetInLane : Build<"$_builder.getI64IntegerAttr($1.getInt() % (getLaneWidth($0) / 8))">;
def BitsBelow : Build<"buildInt($_builder, $_loc, $0, getBitsBelow($0, $1, $2.getInt()))">;

// Of the rules that fit, the one that gives the least code has the most benefit.
class CoerceRule<Type from, dag result, list<dag> guards, int benefit = 0>
    : Rule<(DX_CoerceOp:$r from:$x, $offset), result, guards, benefit>;

// coerce(x) to its own type => x
def CoerceToSame : CoerceRule<AnyType, (replaceWithValue $x), [(SameType $r, $x)], 4>;
// coerce(0) => 0
def CoerceZero : CoerceRule<AnyType, (Zero $r), [(IsNull $x)], 3>;
// coerce(x) to a vector of one lane => insertelement(poison, x, 0)
def CoerceToOneLane : CoerceRule<AnyType, (New<LLVM_InsertElementOp> (Poison $r), $x, (Int32<0>)),
  [(IsOneLane $r, $x)], 2>;
// coerce(v, offset) => coerce(the lane at offset, offset in the lane)
def CoerceLane : CoerceRule<AnyType, (Coerce (LaneAt $x, $offset), $r, (OffsetInLane $x, $offset)),
  [(InOneLane $x, $r, $offset)], 2>;
// coerce(x) to a type of its size => bitcast x
def CoerceSameSize : CoerceRule<Numbers, (Bitcast $x, $r), [(Is<Numbers> $r), (SameSize $x, $r)], 1>;

// coerce(pointer) => coerce(ptrtoint pointer)
def CoerceFromPointer : CoerceRule<Pointers,
  (Coerce (ToAddress $x), $r, $offset), []>;
// coerce(x) to a pointer => inttoptr(coerce(x) to an integer)
def CoerceToPointer : CoerceRule<Numbers,
  (ToPointer $r, (Coerce $x, (AddressType $r), $offset)), [(Is<Pointers> $r)]>;
// coerce(x) => coerce(bitcast x to an integer)
def CoerceFromBits : CoerceRule<AnyFloat,
  (Coerce (Bitcast $x, (WholeBitsType $x)), $r, $offset), [(Is<Numbers> $r)]>;
// A poison lane would spoil the whole integer, also where the load skips it.
// coerce(v) => coerce(bitcast(freeze v) to an integer)
def CoerceFromLanes : CoerceRule<FloatOrVector,
  (Coerce (Bitcast (Freeze $x), (WholeBitsType $x)), $r, $offset),
  [(Is<Numbers> $r), (Not<Is<AnyFloat>> $x)]>;
// coerce(integer) => bitcast(coerce(integer) to an integer)
def CoerceToBits : CoerceRule<AnySignlessInteger,
  (Bitcast (Coerce $x, (WholeBitsType $r), $offset), $r), [(Is<FloatOrVector> $r)]>;
// coerce(integer, offset) => trunc(integer >> the bits below the load)
def CoerceInteger : CoerceRule<AnySignlessInteger, (Trunc (LShr $x, (BitsBelow $x, $r, $offset)), $r),
  [(Is<AnySignlessInteger> $r)]>;

def Ones : Measure<"::llvm::APInt::getSplat(getWidth($0), ::llvm::APInt(8, 1))">;

// repeat_byte(0) => 0
def RepeatZero : Rule<(DX_RepeatByteOp:$r $byte), (Zero $r), [(Equals<0> $byte)]>;
// repeat_byte(b) => coerce(zext b * 0x0101...)
def RepeatByte : Rule<(DX_RepeatByteOp:$r $byte),
  (Coerce (Mul (ZExt:$wide $byte, (BytesType $r)), (Ones $wide, $wide)), $r, (AtStart)),
  [(Not<Equals<0>> $byte), (Not<IsAggregate> $r)]>;
