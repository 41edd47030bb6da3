// Texels, dimensions and sampling.

include "dialect/DX/Resources.td"
include "patterns/ShaderPrelude.td"

// (Offsets<n> h, x) and (Directions h, x) have as many lanes of x as the texture
// has use for, then unused arguments.
class ForTexture<int count, string used> : Build<
  "buildSpread($_builder, $_loc, $1, " # count # ", getHandleType($0)." # used # "())">;
class Offsets<int count = 3> : ForTexture<count, "getNumOffsets">;
def Directions : ForTexture<3, "getNumDimensions">;

//===- Texels -------------------------------------------------------------===//

// load.ms(h, c, sample, offset) => load.level(h, c, sample, offset)
def RespellLoadMs : Rule<(DX_LoadMsOp:$r $h, $c, $sample, $offset),
  (NewAs<DX_LoadLevelOp> $r, $h, $c, $sample, $offset)>;
// store.texture(h, c, x) => store_texel(h, c, x)
def RespellStoreTexture : Rule<(DX_StoreTextureOp $h, $c, $x), (DX_StoreTexelOp $h, $c, $x)>;

// load.level(h, c, level, offset) => TextureLoad(h, level, c, offset)
def LoadTexel : Rule<(DX_LoadLevelOp:$r $h, $c, $level, $offset),
  (Fetch<DXIL_TextureLoadOp> $r, (Handle $h), $level, (Spread<3> $c), (Offsets<> $h, $offset)),
  [(HasChannels $r), (Not<IsWritable> $h)]>;

// (Moves h, offset, c) is the offset with the type of c, and 0 for a slice.
def Moves : Build<"buildMoves($_builder, $_loc, $1, $2, getHandleType($0).getNumOffsets())">;
// A writable texture has one level and takes no offset.
// load.level(h, c, _, offset) => TextureLoad(h, c + offset)
def LoadWritableTexel : Rule<(DX_LoadLevelOp:$r $h, $c, $_, $offset),
  (Fetch<DXIL_TextureLoadOp> $r, (Handle $h), (Unused<I32>),
    (Spread<3> (Add $c, (Moves $h, $offset, $c))), (Unused<I32>), (Unused<I32>), (Unused<I32>)),
  [(HasChannels $r), (IsWritable $h), (Not<IsMultisampled> $h)]>;
// load.level(h, c, sample, offset) => TextureLoad(h, sample, c + offset)
def LoadWritableSample : Rule<(DX_LoadLevelOp:$r $h, $c, $sample, $offset),
  (Fetch<DXIL_TextureLoadOp> $r, (Handle $h), $sample,
    (Spread<3> (Add $c, (Moves $h, $offset, $c))), (Unused<I32>), (Unused<I32>), (Unused<I32>)),
  [(HasChannels $r), (IsWritable $h), (IsMultisampled $h)]>;

// store_texel(h, c, x) => TextureStore(h, c, x)
def StoreTexel : Rule<(DX_StoreTexelOp $h, $c, $x),
  (Perform<DXIL_TextureStoreOp> (Handle $h), (Spread<3> $c), (Filled $x), (FullMask)),
  [(HasChannels $x), (Not<IsMultisampled> $h)]>;
// store_texel(h, c, x) => TextureStoreSample(h, c, x, 0)
def StoreFirstSample : Rule<(DX_StoreTexelOp $h, $c, $x),
  (Perform<DXIL_TextureStoreSampleOp> (Handle $h), (Spread<3> $c), (Filled $x), (FullMask),
                                      (Int32<0>)),
  [(HasChannels $x), (IsMultisampled $h)]>;

// load.level(h, ...) : i64 => join(load.level(h, ...) : 2 x i32)
def LoadTexelAsWords : Rule<(DX_LoadLevelOp:$r $h, $c, $level, $offset),
  (FromWords $r, (NewAs<DX_LoadLevelOp> (WordsType $r), $h, $c, $level, $offset)), [(HasLongs $r)]>;
// store_texel(h, c, x : i64) => store_texel(h, c, split x)
def StoreTexelAsWords : Rule<(DX_StoreTexelOp $h, $c, $x),
  (DX_StoreTexelOp $h, $c, (ToWords $x)), [(HasLongs $x)]>;

//===- Dimensions ---------------------------------------------------------===//

// (Level h, level) is unused where the resource has no mip levels.
def Level : Build<"getHandleType($0).hasMipLevels() ? ::mlir::Value($1) "
                # ": buildUnused($_builder, $_loc, $1)">;
def Int4 : Build<"::mlir::Type(::mlir::VectorType::get(4, $_builder.getI32Type()))">;

// getdimensions h => GetDimensions(h, 0)
foreach op = [DX_GetDimensionsXOp, DX_GetDimensionsXYOp] in
  def Map # ShortDX<op>.text : Rule<(op:$r $h),
    (Fetch<DXIL_GetDimensionsOp> $r, (Handle $h), (Level $h, (Int32<0>)))>;
// getdimensions.levels.xy(h, level) => GetDimensions(h, level).xyw
def MapGetDimensionsLevelsXY : Rule<(DX_GetDimensionsLevelsXYOp $h, $level),
  (Lanes (Lane<0> (Fetch<DXIL_GetDimensionsOp>:$all (Int4), (Handle $h), (Level $h, $level))),
         (Lane<1> $all), (Lane<3> $all))>;

//===- Sampling -----------------------------------------------------------===//

// `inputs` and `last` stand around the offset of `op`; `outputs` follow it in `native`.
class Sampling<Op op, dag inputs, Op native, dag outputs, dag last = (?), int offsets = 3>
    : Rule<!setdagopname(!con((op $h, $sampler, $c), inputs, (? $offset), last), "r"),
           !con((Fetch<native> $r, (Handle $h), (Handle $sampler), (Spread<4> $c),
                               (Offsets<offsets> $h, $offset)), outputs),
           [(HasChannels $r)]>;

multiclass Clampable<dag inputs, dag outputs> {
  defvar native = !cast<Op>("DXIL_" # NAME # "Op");
  // sample(h, s, c, offset) => Sample(h, s, c, offset)
  def Map # NAME : Sampling<!cast<Op>("DX_" # NAME # "Op"), inputs, native,
                            !con(outputs, (? (Unused<F32>)))>;
  // sample.clamp(h, s, c, offset, clamp) => Sample(h, s, c, offset, clamp)
  def Map # NAME # Clamp : Sampling<!cast<Op>("DX_" # NAME # "ClampOp"), inputs, native,
                                    !con(outputs, (? $clamp)), (? $clamp)>;
}
defm Sample : Clampable<(?), (?)>;
defm SampleBias : Clampable<(? $bias), (? $bias)>;
defm SampleCmp : Clampable<(? $reference), (? $reference)>;
defm SampleGrad : Clampable<(? $ddx, $ddy), (? (Directions $h, $ddx), (Directions $h, $ddy))>;

// samplelevel(h, s, c, level, offset) => SampleLevel(h, s, c, offset, level)
def MapSampleLevel : Sampling<DX_SampleLevelOp, (? $level), DXIL_SampleLevelOp, (? $level)>;
// samplecmplevelzero(h, s, c, x, offset) => SampleCmpLevelZero(h, s, c, offset, x)
def MapSampleCmpLevelZero : Sampling<DX_SampleCmpLevelZeroOp, (? $x),
                                     DXIL_SampleCmpLevelZeroOp, (? $x)>;
// gather(h, s, c, channel, offset) => TextureGather(h, s, c, offset, channel)
def MapGather : Sampling<DX_GatherOp, (? $channel), DXIL_TextureGatherOp, (? $channel), (?), 2>;
// gather.cmp(h, s, c, x, channel, offset) => TextureGatherCmp(h, s, c, offset, channel, x)
def MapGatherCmp : Sampling<DX_GatherCmpOp, (? $x, $channel),
                            DXIL_TextureGatherCmpOp, (? $channel, $x), (?), 2>;

class LevelOfDetail<Op op, int clamped> : Rule<(op:$r $h, $sampler, $c),
  (Fetch<DXIL_CalculateLODOp> $r, (Handle $h), (Handle $sampler), (Directions $h, $c),
                              (Int<clamped> (TypeOf<I1>)))>;
// calculate.lod(h, s, c) => CalculateLOD(h, s, c, true)
def MapCalculateLod : LevelOfDetail<DX_CalculateLodOp, 1>;
// calculate.lod.unclamped(h, s, c) => CalculateLOD(h, s, c, false)
def MapCalculateLodUnclamped : LevelOfDetail<DX_CalculateLodUnclampedOp, 0>;
