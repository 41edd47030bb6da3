#include "lib/Prelude/LibraryCalls.h"

#include "lib/Engine/RuleContext.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

using namespace mlir;
using namespace mlir::dxil;

bool dxil::isMemoryComparison(FlatSymbolRefAttr callee, StringRef name) {
  if (!callee || callee.getValue() != name)
    return false;
  auto function = ask<SymbolTable>().lookup<LLVM::LLVMFuncOp>(callee.getAttr());
  if (!function || !function.isExternal())
    return false;
  ArrayRef<Type> parameters = function.getArgumentTypes();
  return function.getFunctionType().getReturnType().isInteger() &&
         parameters.size() == 3 && parameters[2].isInteger() &&
         llvm::all_of(parameters.drop_back(),
                      llvm::IsaPred<LLVM::LLVMPointerType>);
}
