// The device clamps a sample's bias, but the validator wants a constant one in range.

include "dialect/DXIL/Operations.td"
include "patterns/Prelude.td"

class Beyond<string relation, string bound> : AttrConstraint<
  CPred<"::llvm::cast<::mlir::FloatAttr>($_self).getValueAsDouble() " # relation # " " # bound>,
  "a float " # relation # " " # bound>;

class Clamp<string relation, string bound> : Pat<
  (DXIL_SampleBiasOp $h, $s, $c0, $c1, $c2, $c3, $o0, $o1, $o2,
    (LLVM_ConstantOp:$bias ConfinedAttr<F32Attr, [Beyond<relation, bound>]>), $least),
  (DXIL_SampleBiasOp $h, $s, $c0, $c1, $c2, $c3, $o0, $o1, $o2, (Float<bound> $bias), $least)>;

// SampleBias(..., a constant over 15.99) => SampleBias(..., 15.99)
def ClampHighBias : Clamp<">", "15.99F">;
// SampleBias(..., a constant under -16) => SampleBias(..., -16)
def ClampLowBias : Clamp<"<", "-16.0F">;
