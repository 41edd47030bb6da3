#include "lib/Translate/DXIL/ModuleReader.h"

using namespace mlir;
using namespace mlir::dxil;

LogicalResult reader::readSubobjects(StringRef /*part*/, ModuleOp /*module*/) {
  return success();
}
