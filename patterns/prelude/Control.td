// Loops and branches. A builder opens a body, the steps after it build inside
// that, and another builder closes it.

#ifndef DXIL_PRELUDE_CONTROL_TD
#define DXIL_PRELUDE_CONTROL_TD

include "patterns/prelude/Values.td"

class Inside<string op, string summary>
    : Guard<"isBuildingIn<::mlir::dx::" # op # ">($_builder)", summary, (ins)>;

//===- Loops --------------------------------------------------------------===//

def InLoop : Inside<"RepeatOp", "a loop is open">;
def IsCarried : Guard<"isCarried($_builder, $0)", "the open loop carries such a value", (ins ANumber:$n)>;
def EndsLoop : Ask<"isOutcomeOfLoop", (ins AnyType:$first, ANumber:$n), "a loop gave that many values">;

// Opens a loop that carries these values, and takes at least one turn.
def Repeat : Make<"openLoop", (ins Variadic<AnyType>:$initial), Nothing>;
// Opens one that takes no turn unless `enter` is true.
def RepeatIf : Make<"openLoopIf", (ins I1:$enter, Variadic<AnyType>:$initial), Nothing>;
// A value of this turn of the open loop.
def CarriedAt : Make<"getCarried", (ins ANumber:$n), AnyType, [IsCarried]>;
class Carried<int n> : Build<"getCarried($_builder, $_loc, " # n # ")", (ins)>;
// Closes the loop with the values for its next turn, and gives the first as it ends.
def While : Make<"closeLoop", (ins I1:$again, AnyType:$first, Variadic<AnyType>:$others), AnyType, [InLoop]>;
// Closes a loop that carries one value, with a counter for the next turn.
def WhileBelow : Make<"closeCountedLoop", (ins AnySignlessInteger:$next, AnySignlessInteger:$end),
                      AnyType, [InLoop]>;
// Closes one that carries one value.
def WhileWith : Build<"closeLoop($_builder, $_loc, $0, $1, {})", (ins I1:$again, AnyType:$next),
                      AnyType, [InLoop]>;
// Another of the values that a loop ends with.
def OutcomeAt : Get<"getOutcome", (ins AnyType:$first, ANumber:$n), AnyType, [EndsLoop]>;
class Outcome<int n> : Build<"getOutcome($0, " # n # ")", (ins AnyType:$first)>;

//===- Branches -----------------------------------------------------------===//

def InBranch : Inside<"WhenOp", "a branch is open">;

// Opens a body that runs if `condition` is true.
def When : Build<"openBranch($_builder, $_loc, $0, {})", (ins I1:$condition), Nothing>;
// Closes it, and gives the branch.
def End : Make<"closeBranch", (ins), AnOp, [InBranch]>;
// Opens one that gives a value, which is `otherwise` where it does not run.
def WhenElse : Make<"openBranch", (ins I1:$condition, AnyType:$otherwise), Nothing>;
def EndWith : Make<"closeBranchWith", (ins AnyType:$value), AnyType, [InBranch]>;

#endif // DXIL_PRELUDE_CONTROL_TD
