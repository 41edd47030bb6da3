// A load asks only for the components that are used.

include "patterns/ShaderPrelude.td"

def UsedMask : Build<"getUsedMask($0)">;
def AsksForMore : Guard<"getUsedMask($0).getInt() < $1.getInt()", "the last components are unused">;
// The status tells of all that the load asked for.
def IsUnused : Guard<"$0.use_empty()", "the status is unused">;

// RawBufferLoad(h, i, o, xyzw).xy => RawBufferLoad(h, i, o, xy).xy
def NarrowRawLoad : Rule<(DXIL_RawBufferLoadOp:$load $h, $i, $o, $mask, $alignment),
  (DXIL_RawBufferLoadOp $h, $i, $o, (UsedMask $load__0), $alignment),
  [(AsksForMore $load__0, $mask), (IsUnused $load__4)]>;
