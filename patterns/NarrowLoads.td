// A load asks only for the components that are used.

include "patterns/ShaderPrelude.td"
include "patterns/prelude/Values.td"

// The status tells of all that the load asked for.
// RawBufferLoad(h, i, o, xyzw).xy => RawBufferLoad(h, i, o, xy).xy
def NarrowRawLoad : Rule<(DXIL_RawBufferLoadOp:$load $h, $i, $o, $mask, $alignment),
  (DXIL_RawBufferLoadOp $h, $i, $o, (UsedMask $load__0), $alignment),
  [(AsksForMore $load__0, $mask), (IsUnused $load__4)]>;
