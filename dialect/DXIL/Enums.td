// DXIL's enumerations, with the values that it encodes.

#ifndef DXIL_ENUMS_TD
#define DXIL_ENUMS_TD

include "mlir/IR/EnumAttr.td"

class DXIL_Case<I type, string symbol, int number, string keyword>
    : IntEnumAttrCaseBase<type, symbol, keyword, number>;
class DXIL_ByteCase<string symbol, int number, string keyword = !tolower(symbol)>
    : DXIL_Case<I8, symbol, number, keyword>;
class DXIL_WordCase<string symbol, int number, string keyword = !tolower(symbol)>
    : DXIL_Case<I32, symbol, number, keyword>;

class DXIL_Enum<I type, string name, string summary,
                list<IntEnumAttrCaseBase> cases>
    : IntEnumAttr<type, name, summary, cases> {
  let cppNamespace = "::mlir::dxil";
  let underlyingType = "uint" # type.bitwidth # "_t";
}

def DXIL_ShaderKind : DXIL_Enum<I32, "ShaderKind", "shader stage", [
  DXIL_WordCase<"Pixel", 0>,
  DXIL_WordCase<"Vertex", 1>,
  DXIL_WordCase<"Compute", 5>
]>;

def DXIL_ResourceClass : DXIL_Enum<I8, "ResourceClass", "resource class", [
  DXIL_ByteCase<"SRV", 0>,
  DXIL_ByteCase<"UAV", 1>,
  DXIL_ByteCase<"CBuffer", 2>,
  DXIL_ByteCase<"Sampler", 3>
]>;

def DXIL_ResourceKind : DXIL_Enum<I32, "ResourceKind", "resource kind", [
  DXIL_WordCase<"Texture1D", 1, "texture_1d">,
  DXIL_WordCase<"Texture2D", 2, "texture_2d">,
  DXIL_WordCase<"Texture2DMS", 3, "texture_2d_ms">,
  DXIL_WordCase<"Texture3D", 4, "texture_3d">,
  DXIL_WordCase<"TextureCube", 5, "texture_cube">,
  DXIL_WordCase<"Texture1DArray", 6, "texture_1d_array">,
  DXIL_WordCase<"Texture2DArray", 7, "texture_2d_array">,
  DXIL_WordCase<"Texture2DMSArray", 8, "texture_2d_ms_array">,
  DXIL_WordCase<"TextureCubeArray", 9, "texture_cube_array">,
  DXIL_WordCase<"TypedBuffer", 10, "typed_buffer">,
  DXIL_WordCase<"RawBuffer", 11, "raw_buffer">,
  DXIL_WordCase<"StructuredBuffer", 12, "structured_buffer">,
  DXIL_WordCase<"CBuffer", 13, "constants">,
  DXIL_WordCase<"Sampler", 14, "state">
]>;

def DXIL_ComponentType : DXIL_Enum<I32, "ComponentType", "component type", [
  DXIL_WordCase<"I16", 2, "sint16">,
  DXIL_WordCase<"U16", 3, "uint16">,
  DXIL_WordCase<"I32", 4, "sint32">,
  DXIL_WordCase<"U32", 5, "uint32">,
  DXIL_WordCase<"I64", 6, "sint64">,
  DXIL_WordCase<"U64", 7, "uint64">,
  DXIL_WordCase<"F16", 8, "float16">,
  DXIL_WordCase<"F32", 9, "float32">,
  DXIL_WordCase<"F64", 10, "float64">,
  DXIL_WordCase<"SNormF32", 13, "snorm32">,
  DXIL_WordCase<"UNormF32", 14, "unorm32">
]>;

def DXIL_AtomicAdd : DXIL_WordCase<"Add", 0>;
def DXIL_AtomicAnd : DXIL_WordCase<"And", 1>;
def DXIL_AtomicOr : DXIL_WordCase<"Or", 2>;
def DXIL_AtomicXor : DXIL_WordCase<"Xor", 3>;
def DXIL_AtomicIMin : DXIL_WordCase<"IMin", 4>;
def DXIL_AtomicIMax : DXIL_WordCase<"IMax", 5>;
def DXIL_AtomicUMin : DXIL_WordCase<"UMin", 6>;
def DXIL_AtomicUMax : DXIL_WordCase<"UMax", 7>;
def DXIL_AtomicExchange : DXIL_WordCase<"Exchange", 8>;
def DXIL_AtomicKind : DXIL_Enum<I32, "AtomicKind", "atomic operation", [
  DXIL_AtomicAdd, DXIL_AtomicAnd, DXIL_AtomicOr, DXIL_AtomicXor,
  DXIL_AtomicIMin, DXIL_AtomicIMax, DXIL_AtomicUMin, DXIL_AtomicUMax,
  DXIL_AtomicExchange
]>;

def DXIL_WaveSum : DXIL_ByteCase<"Sum", 0>;
def DXIL_WaveProduct : DXIL_ByteCase<"Product", 1>;
def DXIL_WaveMin : DXIL_ByteCase<"Min", 2>;
def DXIL_WaveMax : DXIL_ByteCase<"Max", 3>;
def DXIL_WaveKind : DXIL_Enum<I8, "WaveKind", "wave reduction",
    [DXIL_WaveSum, DXIL_WaveProduct, DXIL_WaveMin, DXIL_WaveMax]>;

def DXIL_Signed : DXIL_ByteCase<"Signed", 0>;
def DXIL_Unsigned : DXIL_ByteCase<"Unsigned", 1>;
def DXIL_Signedness : DXIL_Enum<I8, "Signedness", "signedness",
    [DXIL_Signed, DXIL_Unsigned]>;

def DXIL_WaveAnd : DXIL_ByteCase<"And", 0>;
def DXIL_WaveOr : DXIL_ByteCase<"Or", 1>;
def DXIL_WaveXor : DXIL_ByteCase<"Xor", 2>;
def DXIL_WaveBitKind : DXIL_Enum<I8, "WaveBitKind", "bitwise wave reduction",
    [DXIL_WaveAnd, DXIL_WaveOr, DXIL_WaveXor]>;

def DXIL_AcrossX : DXIL_ByteCase<"X", 0>;
def DXIL_AcrossY : DXIL_ByteCase<"Y", 1>;
def DXIL_AcrossDiagonal : DXIL_ByteCase<"Diagonal", 2>;
def DXIL_QuadDirection : DXIL_Enum<I8, "QuadDirection", "direction in a quad",
    [DXIL_AcrossX, DXIL_AcrossY, DXIL_AcrossDiagonal]>;

#endif // DXIL_ENUMS_TD
