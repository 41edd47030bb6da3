// The two functions of the C library that optimizers and rustc call of their own accord.

include "patterns/prelude/Control.td"
include "patterns/prelude/Memory.td"

class IsComparison<string name> : Guard<"isMemoryComparison($0, \"" # name # "\")",
  "it calls the C library's " # name, (ins FlatSymbolRefAttr:$callee)>;

// The elements of $a and of $b at an index.
class Both<I type, dag index> {
  dag a = (LoadLike $call, (TypeOf<type>), (ElementPointer $a, (TypeOf<type>), index));
  dag b = (LoadLike $call, (TypeOf<type>), (ElementPointer $b, (TypeOf<type>), index));
}
defvar words = Both<I32, (Carried<0>)>;
defvar bytes = Both<I8, (Carried<1>)>;

// Gives $equal, the number of words from the start that are the same in both.
defvar skipEqualWords = [
  (LShr:$count (ZResize:$length $n, (TypeOf<I32>)), (Int32<2>)),
  (RepeatIf (ICmp<"ult"> (Int32<0>), $count), (Int32<0>)),
  (Add:$word (Carried<0>), (ZExt (ICmp<"eq">:$same words.a, words.b), $count)),
  (WhileWith:$equal (BitAnd $same, (ICmp<"ult"> $word, $count)), $word)];

// Gives $order, which is a[i] - b[i] at the next byte that differs, or else 0.
defvar findDifference = [
  (Shl:$first $equal, (Int32<2>)),
  (RepeatIf (ICmp<"ult"> $first, $length), (Int32<0>), $first),
  (Sub:$difference (ZExt bytes.a, $count), (ZExt bytes.b, $count)),
  (Add:$byte (Carried<1>), (Int32<1>)),
  (While:$order (BitAnd (ICmp<"eq"> $difference, (Int32<0>)), (ICmp<"ult"> $byte, $length)), $difference, $byte)];

class CompareBytes<string name> : RuleInSteps<(LLVM_CallOp:$call $_, $callee, (variadic $a, $b, $n)),
  skipEqualWords # findDifference # [(SResize $order, (Use $call))], [(IsComparison<name> $callee)]>;

// memcmp(a, b, n) => a loop over the equal words, then one to the first byte that differs
def ExpandMemcmp : CompareBytes<"memcmp">;
// bcmp(a, b, n) => the same, though only zero or not matters
def ExpandBcmp : CompareBytes<"bcmp">;
