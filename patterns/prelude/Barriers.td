// The bits of a barrier's mode.

#ifndef DXIL_PRELUDE_BARRIERS_TD
#define DXIL_PRELUDE_BARRIERS_TD

include "dialect/DXIL/Operations.td"

defvar WaitForGroup = 1;
defvar DeviceMemory = 2;
defvar DeviceMemoryInGroup = 4;
defvar GroupMemory = 8;
defvar AllMemory = !or(DeviceMemory, GroupMemory);
class Barrier<int mode> { dag op = (DXIL_BarrierOp ConstantAttr<I32Attr, !cast<string>(mode)>); }

#endif // DXIL_PRELUDE_BARRIERS_TD
