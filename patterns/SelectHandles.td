// `dxil.create_handle` becomes the form that the target has.

include "dialect/DXIL/Operations.td"
include "patterns/prelude/Selection.td"

// The validator wants a constant unless the resource is an array.
// create_handle r[i] => create_handle r[first], if r has one register
def PinSingleRegister : Pat<(DXIL_CreateHandleOp:$old $r, $i, $_),
  (DXIL_CreateHandleOp $r, (FirstRegister $old), (Build<"::mlir::UnitAttr()">)),
  [(Not<IsConstant> $i), (HasOneRegister $old)], [], (addBenefit 1)>;

// create_handle r[i] => annotate(create_handle_from_binding r[i]), from 6.6 on
def CreateHandleFromBinding : Pat<(DXIL_CreateHandleOp:$old $r, $i, $nonUniform),
  (DXIL_AnnotateHandleOp (DXIL_CreateHandleFromBindingOp $r, $i, $nonUniform), $r),
  [(Not<InLibrary> $old), (FromShaderModel<6> $old)]>;

// create_handle r[i] => create_handle_for_lib r[i - first], in a library
def CreateHandleForLibrary : Pat<(DXIL_CreateHandleOp:$old $r, $i, $nonUniform),
  (DXIL_CreateHandleForLibOp $r, (FromFirstRegister $old, $i), $nonUniform),
  [(InLibrary $old), (IsDeclared $old), (Not<FromShaderModel<6>> $old)]>;

// create_handle r[i] => annotate(create_handle_for_lib r[i - first]), from 6.6 on
def AnnotateHandleForLibrary : Pat<(DXIL_CreateHandleOp:$old $r, $i, $nonUniform),
  (DXIL_AnnotateHandleOp
      (DXIL_CreateHandleForLibOp $r, (FromFirstRegister $old, $i), $nonUniform), $r),
  [(InLibrary $old), (IsDeclared $old), (FromShaderModel<6> $old)]>;
