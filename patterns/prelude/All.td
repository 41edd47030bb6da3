// The whole prelude, from which dxil-rulegen makes that of PDLL.

include "patterns/ShaderPrelude.td"
include "patterns/prelude/Control.td"
include "patterns/prelude/Floats.td"
include "patterns/prelude/Kernels.td"
include "patterns/prelude/Lanes.td"
include "patterns/prelude/Resources.td"
include "patterns/prelude/Selection.td"
include "patterns/prelude/Shortening.td"
