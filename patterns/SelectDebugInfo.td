// Debug information follows the values that were selected, and lets go of the
// others, so it never causes an error. These rules run after all that select.

include "patterns/prelude/Selection.td"

// dbg.value(x) => dxil.dbg_value(x)
def SelectDebugValue : Pat<(LLVM_DbgValueOp $x, $variable, $expression),
  (DXIL_DbgValueOp $x, $variable, $expression), [(IsSelected $x)]>;

// dbg.value(opaque p) => dxil.dbg_value(p)
def SelectDebugPointer : Pat<(LLVM_DbgValueOp (DX_OpaqueOp $p), $variable, $expression),
  (DXIL_DbgValueOp $p, $variable, $expression)>;

// Erasing it would leave the variable's last value in force.
// dbg.value(x) => dxil.dbg_value(undef), if x was not selected
def ForgetDebugValue : Pat<(LLVM_DbgValueOp $x, $variable, $expression),
  (DXIL_DbgValueOp (DXIL_UndefOp (returnType "$_builder.getI32Type()")),
                   $variable, $expression),
  [(Not<IsSelected> $x)]>;

// dbg.declare(opaque p) => dxil.dbg_declare(p)
def SelectDebugAddress : Pat<(LLVM_DbgDeclareOp (DX_OpaqueOp $p), $variable, $expression),
  (DXIL_DbgDeclareOp $p, $variable, $expression)>;

// dbg.declare(p) => nothing, if p was not selected
def ForgetDebugAddress : Pattern<(LLVM_DbgDeclareOp $_, $_, $_), []>;

// dbg.label => dxil.dbg_label
def SelectDebugLabel : Pat<(LLVM_DbgLabelOp $label), (DXIL_DbgLabelOp $label)>;
