// The C++ behind the prelude of patterns/, which every rule file sees. The
// rules of selection also need Selection.h.

#ifndef DXIL_LIB_PRELUDE_PRELUDE_H
#define DXIL_LIB_PRELUDE_PRELUDE_H

#include "lib/Prelude/Accesses.h"
#include "lib/Prelude/Atomics.h"
#include "lib/Prelude/Control.h"
#include "lib/Prelude/Flags.h"
#include "lib/Prelude/Forwarding.h"
#include "lib/Prelude/Handles.h"
#include "lib/Prelude/Lanes.h"
#include "lib/Prelude/Numbers.h"
#include "lib/Prelude/Operations.h"
#include "lib/Prelude/ResourceAccesses.h"
#include "lib/Prelude/Words.h"

#endif // DXIL_LIB_PRELUDE_PRELUDE_H
