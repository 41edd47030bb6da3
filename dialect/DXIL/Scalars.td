// Constraints on the types of values.

#ifndef DXIL_SCALARS_TD
#define DXIL_SCALARS_TD

include "mlir/IR/OpBase.td"

class DXIL_Scalar<string spelling> {
  string name = spelling;
  string kind = "::mlir::dxil::Kind" # !toupper(spelling);
}
def DXIL_I1 : DXIL_Scalar<"i1">;
def DXIL_I16 : DXIL_Scalar<"i16">;
def DXIL_I32 : DXIL_Scalar<"i32">;
def DXIL_I64 : DXIL_Scalar<"i64">;
def DXIL_F16 : DXIL_Scalar<"f16">;
def DXIL_F32 : DXIL_Scalar<"f32">;
def DXIL_F64 : DXIL_Scalar<"f64">;

defvar DXIL_Integers = [DXIL_I16, DXIL_I32, DXIL_I64];
defvar DXIL_Floats = [DXIL_F16, DXIL_F32, DXIL_F64];
defvar DXIL_Numbers = !listconcat(DXIL_Integers, DXIL_Floats);

// One of `scalars` or, with `vectors`, also a vector of one. Any other type
// breaks the validator's `rule`.
class DXIL_Scalars<list<DXIL_Scalar> scalars, bit vectors, string rule>
    : Type<CPred<"::mlir::dxil::"
                 # !if(vectors, "isScalarOrVectorOf", "isScalarOf") # "($_self, "
                 # !interleave(!foreach(scalar, scalars, scalar.kind), " | ")
                 # ")">,
           !interleave(!foreach(scalar, scalars, scalar.name), " or ")
           # !if(vectors, " or a vector of them", "") # " [" # rule # "]">;

#endif // DXIL_SCALARS_TD
