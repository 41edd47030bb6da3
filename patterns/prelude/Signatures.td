// How a guard or a builder is declared. From its signature dxil-rulegen checks
// each use in a DRR rule, and makes the same guard or builder for PDLL.

#ifndef DXIL_PRELUDE_SIGNATURES_TD
#define DXIL_PRELUDE_SIGNATURES_TD

include "mlir/IR/OpBase.td"
include "mlir/IR/PatternBase.td"

//===- Parameters and results ---------------------------------------------===//

// A type constraint stands for a value of such a type, `Variadic` for all the
// arguments that remain, and an attribute constraint for such an attribute.
class Role<string text> : Constraint<CPred<"true">, text>;
// In DRR, a value of that type will do.
class ATypeThat<TypeConstraint type> : Role<type.summary> { TypeConstraint shape = type; }
def AType : ATypeThat<AnyType>;
// In DRR, its result will do.
def AnOp : Role<"an op">;
// Known while the rule runs: an integer attribute, or what a builder computes.
def ANumber : Role<"a number">;
def SomeValues : Role<"several values">;
def Nothing : Role<"nothing">;
// The operands or the result of an op, as ODS declares them.
class OperandsOf<Op op> : Role<""> { Op declaration = op; }
class ResultOf<Op op> : Role<""> { Op declaration = op; }

// Tell the check what the lanes of a type constraint are.
class Integral;
class Floating;

// The signature of what only one file uses. It is not checked, and not for PDLL.
def undeclared;

class Declared<dag inputs, Constraint output, list<Constraint> guards> {
  dag parameters = inputs;
  Constraint gives = output;
  // Guards that must hold of its first arguments. A rule that is loaded at run
  // time and breaks one is an error.
  list<Constraint> needs = guards;
  // Where the record's own name is a class's.
  string pdllName = "";
}

// "$0, $1, {$2...}"
class ArgumentList<dag inputs> {
  string text = !interleave(!foreach(i, !range(!size(inputs)),
    !if(!isa<Variadic>(!getdagarg<Constraint>(inputs, i)), "{$" # i # "...}", "$" # i)), ", ");
}

//===- Guards -------------------------------------------------------------===//

// If it fails, an error at the op names it by its summary.
class Noted<Pred test, string summary, dag inputs = (undeclared)>
    : Constraint<Or<[CPred<"isLaterTurn()">, test, CPred<"turnAway(\"" # summary # "\")">]>, summary>,
      Declared<inputs, Nothing, []> {
  Pred holds = test;
}
class TestOfGuard<Constraint guard> {
  Pred test = !if(!isa<Noted>(guard), !cast<Noted>(guard).holds, guard.predicate);
}

class Guard<string test, string summary, dag inputs = (undeclared)>
    : Noted<CPred<test>, summary, inputs>;
// Calls a function of lib/Prelude.
class Ask<string function, dag inputs, string summary>
    : Guard<function # "(" # ArgumentList<inputs>.text # ")", summary, inputs>;
class Not<Constraint guard> : Noted<Neg<TestOfGuard<guard>.test>, "not: " # guard.summary>;

//===- Builders -----------------------------------------------------------===//

// Makes an op, a constant or a type, or fetches an answer, and decides nothing.
class Build<string call, dag inputs = (undeclared), Constraint output = AnyType,
            list<Constraint> guards = []>
    : NativeCodeCall<call, !ne(output, Nothing)>, Declared<inputs, output, guards>;
// The same for an op without a result.
class Emit<string call> : Build<call, (undeclared), Nothing>;

// Calls a function of lib/Prelude that makes ops.
class Make<string function, dag inputs, Constraint output = AnyType, list<Constraint> guards = []>
    : Build<function # "($_builder, $_loc" # !if(!empty(inputs), "", ", ")
            # ArgumentList<inputs>.text # ")", inputs, output, guards>;
// Calls one that makes none.
class Get<string function, dag inputs, Constraint output = AnyType, list<Constraint> guards = []>
    : Build<function # "(" # ArgumentList<inputs>.text # ")", inputs, output, guards>;

#endif // DXIL_PRELUDE_SIGNATURES_TD
