// Typed, structured, byte-address and constant buffers.

include "patterns/ShaderPrelude.td"
include "patterns/prelude/Resources.td"

// BindResources has marked the handles that such an index reaches.
// nonuniformindex i => i
def DropNonUniformIndex : Rule<(DX_NonUniformIndexOp $i), (replaceWithValue $i)>;

//===- Structured and byte-address buffers --------------------------------===//

// LowerResourceAccesses leaves only what one operation can move.
def Mask : Build<"getLaneMask($0)">;
def Alignment : Build<"getLaneAlignment($0)">;
def LoadsLanes : Is<DX_WithStatus<DX_Texel>>;
def HasRawOperations : FromShaderModel<2>;
// The operations ignore an offset beside a byte address.
defvar hasOnePlace = (Not<HasNeedlessOffset> $r);

// load.rawbuffer(h, i, o) => RawBufferLoad(h, i, o)
def LoadRaw : Rule<(DX_LoadRawBufferOp:$r $h, $i, $o),
  (Fetch<DXIL_RawBufferLoadOp> $r, (Handle $h), $i, $o, (Mask $r), (Alignment $r)),
  [(LoadsLanes $r), (HasRawOperations $h), hasOnePlace]>;
// load.rawbuffer(h, i, o) => BufferLoad(h, i, o), before shader model 6.2
def LoadRawAsBuffer : Rule<(DX_LoadRawBufferOp:$r $h, $i, $o),
  (Fetch<DXIL_BufferLoadOp> $r, (Handle $h), $i, $o),
  [(LoadsLanes $r), (Not<HasRawOperations> $h), hasOnePlace]>;

// store.rawbuffer(h, i, o, x) => RawBufferStore(h, i, o, x)
def StoreRaw : Rule<(DX_StoreRawBufferOp:$r $h, $i, $o, DX_Texel:$x),
  (Perform<DXIL_RawBufferStoreOp> (Handle $h), $i, $o, (Spread<4> $x), (Mask $x), (Alignment $x)),
  [(HasRawOperations $h), hasOnePlace]>;
// store.rawbuffer(h, i, o, x) => BufferStore(h, i, o, x), before shader model 6.2
def StoreRawAsBuffer : Rule<(DX_StoreRawBufferOp:$r $h, $i, $o, DX_Texel:$x),
  (Perform<DXIL_BufferStoreOp> (Handle $h), $i, $o, (Spread<4> $x), (Mask $x)),
  [(Not<HasRawOperations> $h), hasOnePlace]>;

class Count<int step> : Rule<(DX_UpdateCounterOp:$r $h, $step),
  (Fetch<DXIL_BufferUpdateCounterOp> $r, (Handle $h), (Byte<step>)), [(Equals<step> $step)]>;
// updatecounter(h, 1) => BufferUpdateCounter(h, 1)
def IncrementCounter : Count<1>;
// updatecounter(h, -1) => BufferUpdateCounter(h, -1)
def DecrementCounter : Count<-1>;

//===- Typed buffers ------------------------------------------------------===//

// load.typedbuffer(h, i) => BufferLoad(h, i)
def LoadTyped : Rule<(DX_LoadTypedBufferOp:$r $h, $i),
  (Fetch<DXIL_BufferLoadOp> $r, (Handle $h), $i, (Unused<I32>)), [(HasChannels $r)]>;
// store.typedbuffer(h, i, x) => BufferStore(h, i, x)
def StoreTyped : Rule<(DX_StoreTypedBufferOp $h, $i, $x),
  (Perform<DXIL_BufferStoreOp> (Handle $h), $i, (Unused<I32>), (Filled $x), (FullMask)),
  [(HasChannels $x)]>;

// load.typedbuffer(h, i) : i64 => join(load.typedbuffer(h, i) : 2 x i32)
def LoadTypedAsWords : Rule<(DX_LoadTypedBufferOp:$r $h, $i),
  (FromWords $r, (NewAs<DX_LoadTypedBufferOp> (WordsType $r), $h, $i)), [(HasLongs $r)]>;
// store.typedbuffer(h, i, x : i64) => store.typedbuffer(h, i, split x)
def StoreTypedAsWords : Rule<(DX_StoreTypedBufferOp $h, $i, $x),
  (DX_StoreTypedBufferOp $h, $i, (ToWords $x)), [(HasLongs $x)]>;

//===- Constant buffers ---------------------------------------------------===//

// load.cbufferrow(h, row) => CBufferLoadLegacy(h, row)
foreach count = [2, 4, 8] in
  def LoadRowOf # count : Rule<(!cast<Op>("DX_LoadCBufferRow" # count # "Op"):$r $h, $row),
    (Fetch<DXIL_CBufferLoadLegacyOp, count> $r, (Handle $h), $row)>;
