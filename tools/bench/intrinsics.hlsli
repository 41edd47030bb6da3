// What the benchmark's shaders need of hlsl.h, which packages of clang 23 lack.
#pragma clang system_header

typedef unsigned int uint;
typedef vector<int, 2> int2;
typedef vector<int, 3> int3;
typedef vector<int, 4> int4;
typedef vector<uint, 2> uint2;
typedef vector<uint, 3> uint3;
typedef vector<uint, 4> uint4;
typedef vector<float, 2> float2;
typedef vector<float, 3> float3;
typedef vector<float, 4> float4;
typedef matrix<float, 3, 3> float3x3;
typedef matrix<float, 4, 3> float4x3;
typedef matrix<float, 4, 4> float4x4;

// Clang 23 fails to define a texture of vectors if it meets one of scalars first.
struct TextureOrder {
  Texture2D<float4> read;
  RWTexture2D<float4> written;
};

// Clang 23 rejects these. The signatures come from dxc, which sees the real ones.
#define SV_InstanceID INSTANCE
#define nointerpolation
#define sample

#define discard __builtin_hlsl_elementwise_clip(-1.0f)

namespace hlsl {

// Aliases, as in hlsl.h: a wrapper would leave its parameters' attributes on each call.
#define BUILTIN(name) __attribute__((clang_builtin_alias(__builtin_##name)))

#define DECLARE_ORDERING(T) \
  BUILTIN(elementwise_max) T max(T, T); \
  BUILTIN(elementwise_min) T min(T, T); \
  BUILTIN(hlsl_elementwise_clamp) T clamp(T, T, T);

#define DECLARE_WIDTH(Float, Int, Uint) \
  DECLARE_ORDERING(Float) \
  DECLARE_ORDERING(Int) \
  DECLARE_ORDERING(Uint) \
  BUILTIN(elementwise_abs) Float abs(Float); \
  BUILTIN(elementwise_atan) Float atan(Float); \
  BUILTIN(elementwise_ceil) Float ceil(Float); \
  BUILTIN(elementwise_cos) Float cos(Float); \
  BUILTIN(elementwise_exp) Float exp(Float); \
  BUILTIN(elementwise_exp2) Float exp2(Float); \
  BUILTIN(elementwise_floor) Float floor(Float); \
  BUILTIN(elementwise_log2) Float log2(Float); \
  BUILTIN(elementwise_pow) Float pow(Float, Float); \
  BUILTIN(elementwise_roundeven) Float round(Float); \
  BUILTIN(elementwise_sin) Float sin(Float); \
  BUILTIN(elementwise_sqrt) Float sqrt(Float); \
  BUILTIN(hlsl_dot) float dot(Float, Float); \
  BUILTIN(hlsl_elementwise_f16tof32) Float f16tof32(Uint); \
  BUILTIN(hlsl_elementwise_f32tof16) Uint f32tof16(Float); \
  BUILTIN(hlsl_elementwise_frac) Float frac(Float); \
  BUILTIN(hlsl_elementwise_rcp) Float rcp(Float); \
  BUILTIN(hlsl_elementwise_rsqrt) Float rsqrt(Float); \
  BUILTIN(hlsl_elementwise_saturate) Float saturate(Float); \
  BUILTIN(hlsl_lerp) Float lerp(Float, Float, Float); \
  BUILTIN(hlsl_normalize) Float normalize(Float); \
  inline Float asfloat(Uint bits) { return __builtin_bit_cast(Float, bits); } \
  inline Uint asuint(Float value) { return __builtin_bit_cast(Uint, value); } \
  inline float length(Float v) { return sqrt(dot(v, v)); }

DECLARE_WIDTH(float, int, uint)
DECLARE_WIDTH(float2, int2, uint2)
DECLARE_WIDTH(float3, int3, uint3)
DECLARE_WIDTH(float4, int4, uint4)

// Operands that fit no overload above are converted to their common type.
#define CONVERT_TWO(name) \
  template <typename X, typename Y> auto name(X x, Y y) -> decltype(x + y) { \
    using Common = decltype(x + y); \
    return name((Common)x, (Common)y); \
  }
#define CONVERT_THREE(name) \
  template <typename X, typename Y, typename Z> auto name(X x, Y y, Z z) -> decltype(x + y + z) { \
    using Common = decltype(x + y + z); \
    return name((Common)x, (Common)y, (Common)z); \
  }
CONVERT_TWO(max)
CONVERT_TWO(min)
CONVERT_TWO(pow)
CONVERT_THREE(clamp)
CONVERT_THREE(lerp)

BUILTIN(hlsl_crossf32) float3 cross(float3, float3);
BUILTIN(hlsl_device_memory_barrier_with_group_sync) void DeviceMemoryBarrierWithGroupSync();
BUILTIN(hlsl_elementwise_ddx_coarse) float ddx(float);
BUILTIN(hlsl_elementwise_ddy_coarse) float ddy(float);
BUILTIN(hlsl_elementwise_firstbitlow) uint firstbitlow(uint);
BUILTIN(hlsl_elementwise_sign) int sign(float);
BUILTIN(hlsl_group_memory_barrier_with_group_sync) void GroupMemoryBarrierWithGroupSync();
BUILTIN(hlsl_step) float step(float, float);
template <int R, int C>
BUILTIN(hlsl_mul) vector<float, C> mul(vector<float, R>, matrix<float, R, C>);
template <int R, int C>
BUILTIN(hlsl_mul) vector<float, R> mul(matrix<float, R, C>, vector<float, C>);

inline float dot(float4 v, int splat) { return dot(v, (float4)splat); }
inline float distance(float2 from, float2 to) { return length(from - to); }
inline float3 ldexp(float3 mantissa, float3 exponent) { return exp2(exponent) * mantissa; }

// The builtin counts from the highest bit, and gives all ones for 0.
inline uint firstbithigh(uint value) {
  uint leading = __builtin_hlsl_elementwise_firstbithigh(value);
  return __builtin_hlsl_select(leading == ~0u, leading, 31 - leading);
}

template <typename Truth, int N, typename T>
vector<float, N> select(vector<Truth, N> condition, T chosen, T other) {
  using Floats = vector<float, N>;
  return __builtin_hlsl_select((vector<bool, N>)condition, (Floats)chosen, (Floats)other);
}

} // namespace hlsl
