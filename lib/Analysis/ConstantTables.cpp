#include "lib/Analysis/ConstantTables.h"

#include "lib/Analysis/Address.h"
#include "lib/Analysis/Kernel.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

using namespace mlir;
using namespace mlir::dxil;

ConstantTables::ConstantTables(ModuleOp module) {
  for (auto global : module.getOps<LLVM::GlobalOp>()) {
    if (global.getAddrSpace() != kCBufferSpace)
      continue;
    if (global->hasAttr("dx.cbuffer"))
      hasMembers = true;
    else if (global.getValueOrNull() || global.getInitializerBlock())
      tables.insert(global.getSymNameAttr());
  }
}

bool ConstantTables::holds(Value root) const {
  if (ask<Kernel>().exists)
    return true;
  if (tables.empty())
    return false;
  if (auto address = root.getDefiningOp<LLVM::AddressOfOp>())
    return tables.contains(address.getGlobalNameAttr().getAttr());
  // A pointer that is chosen at run time.
  return !hasMembers;
}
