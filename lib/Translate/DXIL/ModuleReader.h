// What the parts of the reader share.

#ifndef DXIL_LIB_TRANSLATE_DXIL_MODULEREADER_H
#define DXIL_LIB_TRANSLATE_DXIL_MODULEREADER_H

#include "dialect/DXIL/Instructions.h"
#include "dialect/DXIL/Target.h"
#include "lib/Encoding/Tuple.h"
#include "lib/Translate/DXIL/Reader.h"
#include "llvm/IR/Module.h"

#include <map>

namespace mlir::dxil::reader {

/// A fault is reported once. After that, results are of no use but safe to use,
/// so a caller need look at `hasFailed` only before it builds on them.
class ModuleReader {
public:
  ModuleReader(llvm::Module &source, ModuleOp module, const Pointees &pointees)
      : source(source), module(module), symbols(module), pointees(pointees),
        builder(OpBuilder::atBlockEnd(module.getBody())) {}

  LogicalResult run();
  /// For a `source` that is the STAT part of the container that `module` was
  /// read from. After a failure, the module is as it was.
  LogicalResult readReflection();

  void fail(const Twine &message);
  /// Not for a pointer, whose type says too little.
  Type getType(llvm::Type *type);
  /// As the value of a `dxil.global` is spelled.
  Attribute getConstant(llvm::Constant *constant);
  DictionaryAttr getAttributes(llvm::AttributeSet attributes, Type type);
  Operation *getSymbol(llvm::GlobalValue *symbol) { return ops.lookup(symbol); }

  llvm::Module &source;
  ModuleOp module;
  SymbolTable symbols;
  Target target;
  bool hasFailed = false;
  /// By their class and ID, and by their class, space and first register.
  std::map<std::pair<uint64_t, uint64_t>, ResourceOp> resourceByID;
  std::map<std::array<uint64_t, 3>, ResourceOp> resourceByRegister;
  /// The op of each opcode that has been met, if there is one.
  std::map<uint64_t, std::optional<RegisteredOperationName>> operations;
  /// Those that have taken from an annotation what their metadata lacks.
  DenseSet<Operation *> annotated;

private:
  struct Extent {
    uint64_t nesting = 0;
    uint64_t fields = 0;
  };

  // Symbols.cpp
  Extent measure(llvm::Type *type, uint64_t depth = 0);
  Type getPassedType(llvm::Function &function, unsigned position);
  void readGlobal(llvm::GlobalVariable &global);
  void readConstructors(llvm::GlobalVariable &list);
  void readFunction(llvm::Function &function);

  // Metadata.cpp
  Attribute getTree(llvm::Metadata *metadata, unsigned depth);
  void readNamed(StringRef name, function_ref<void(const Tuple &)> read);
  void readTarget();
  void readResources(const Tuple &classes);
  void readResource(const Tuple &record, ResourceClass resourceClass);
  void readEntry(const Tuple &record);
  void readPayloads(const Tuple &payloads);
  void readMetadata();

  // Supplement.cpp
  void readSupplement();

  const Pointees &pointees;
  /// The same from metadata, by a function's name and a position.
  DenseMap<std::pair<StringRef, unsigned>, Type> statedPointees;
  OpBuilder builder;
  DenseMap<llvm::Type *, Type> types;
  DenseMap<llvm::Type *, Extent> extents;
  DenseMap<llvm::Metadata *, Attribute> trees;
  DenseMap<llvm::GlobalValue *, Operation *> ops;
  uint64_t moduleFlags = 0;
};

void readBody(llvm::Function &source, FuncOp function, ModuleReader &module);

/// Adds the subobjects that a library's RDAT part lists.
LogicalResult readSubobjects(StringRef part, ModuleOp module);

} // namespace mlir::dxil::reader

#endif // DXIL_LIB_TRANSLATE_DXIL_MODULEREADER_H
