// A typed buffer or a texture moves only whole elements.

include "patterns/prelude/Resources.td"

class WholeRule<dag source, dag result, Constraint kind>
    : Rule<source, result, [(kind $p), (IsWholeElement $r)], 1>;

// load &buffer[i] => load.typedbuffer(buffer, i)
def LoadBufferElement : WholeRule<(LLVM_LoadOp:$r $p),
  (Field<0> (NewAs<DX_LoadTypedBufferOp> (WithStatus $r), (HandleOf $p), (CoordinateOf $p))), InTypedBuffer>;
// store x, &buffer[i] => store.typedbuffer(buffer, i, x)
def StoreBufferElement : WholeRule<(LLVM_StoreOp:$r $x, $p),
  (DX_StoreTypedBufferOp (HandleOf $p), (CoordinateOf $p), $x), InTypedBuffer>;

// load &texture[c] => load.level(texture, c, 0, 0)
def LoadTextureElement : WholeRule<(LLVM_LoadOp:$r $p),
  (NewAs<DX_LoadLevelOp> $r, (HandleOf $p), (CoordinateOf $p), (Int32<0>:$zero), $zero), InTexture>;
// store x, &texture[c] => store_texel(texture, c, x)
def StoreTextureElement : WholeRule<(LLVM_StoreOp:$r $x, $p),
  (DX_StoreTexelOp (HandleOf $p), (CoordinateOf $p), $x), InTexture>;
