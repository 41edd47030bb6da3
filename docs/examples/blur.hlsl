// One pass of a separable Gaussian blur. Run it with Direction = (1, 0), then
// on the result with Direction = (0, 1).

// These are in hlsl.h, which packaged builds of clang leave out.
typedef vector<float, 2> float2;
typedef vector<float, 4> float4;
typedef vector<unsigned int, 2> uint2;

Texture2D<float4> Source : register(t0);
RWTexture2D<float4> Target : register(u0);
SamplerState Bilinear : register(s0);

cbuffer Pass : register(b0) {
  uint2 Size;
  float2 Direction;
};

[numthreads(8, 8, 1)]
void main(uint2 pixel : SV_DispatchThreadID) {
  if (pixel.x >= Size.x || pixel.y >= Size.y)
    return;
  float2 texel = 1.0 / (float2)Size;
  float2 center = ((float2)pixel + 0.5) * texel;

  // The kernel is (1, 4, 6, 4, 1) / 16. A bilinear sample 1.2 texels away blends
  // the two taps on that side as 4 to 1, so three samples do.
  float2 side = 1.2 * Direction * texel;
  Target[pixel] = 0.375 * Source.SampleLevel(Bilinear, center, 0) +
                  0.3125 * (Source.SampleLevel(Bilinear, center - side, 0) +
                            Source.SampleLevel(Bilinear, center + side, 0));
}
