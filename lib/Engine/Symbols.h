// Lets a rule, which is handed no symbol table, find a symbol at once.

#ifndef DXIL_LIB_ENGINE_SYMBOLS_H
#define DXIL_LIB_ENGINE_SYMBOLS_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/SymbolTable.h"
#include "llvm/Support/SaveAndRestore.h"

namespace mlir::dxil {

/// While it lives, this thread changes no symbol.
class FixedSymbols {
public:
  /// The symbol of that name in the module around `user`, or null.
  static Operation *lookup(Operation *user, StringAttr name) {
    return current ? current->tables.lookupNearestSymbolFrom(user, name)
                   : SymbolTable::lookupNearestSymbolFrom(user, name);
  }

private:
  static inline thread_local FixedSymbols *current = nullptr;

  SymbolTableCollection tables;
  llvm::SaveAndRestore<FixedSymbols *> scope{current, this};
};

} // namespace mlir::dxil

#endif // DXIL_LIB_ENGINE_SYMBOLS_H
