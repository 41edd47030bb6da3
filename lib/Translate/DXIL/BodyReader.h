// Reads the instructions of one function.

#ifndef DXIL_LIB_TRANSLATE_DXIL_BODYREADER_H
#define DXIL_LIB_TRANSLATE_DXIL_BODYREADER_H

#include "lib/Translate/DXIL/ModuleReader.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Operator.h"

namespace mlir::dxil::reader {

class BodyReader {
public:
  BodyReader(FuncOp function, ModuleReader &module)
      : function(function), module(module), loc(function.getLoc()),
        builder(function.getContext()), constants(function.getContext()) {}

  void run(llvm::Function &source);

private:
  // Body.cpp
  Value getValue(llvm::Value *value);
  Value getConstant(llvm::Constant *constant);
  /// The value as a `type`, which for a pointer may take a cast.
  Value getAs(llvm::Value *value, Type type, OpBuilder &at);
  Value getAddress(llvm::Value *pointer, llvm::Type *pointee, OpBuilder &at);
  Value readElementAddress(llvm::GEPOperator &address, OpBuilder &at);
  SmallVector<Value> readEdge(llvm::BasicBlock *from, llvm::BasicBlock *to);
  Operation *readTerminator(llvm::Instruction &instruction);
  Operation *readAccess(llvm::Instruction &instruction);
  Operation *readComputation(llvm::Instruction &instruction);
  void readExtraction(llvm::ExtractValueInst &extraction);
  void readInstruction(llvm::Instruction &instruction);
  Operation *refuse(const Twine &complaint);

  // Calls.cpp
  Operation *readCall(llvm::CallInst &call);
  Operation *readOperation(llvm::CallInst &call);
  Operation *readCreation(llvm::CallInst &call, unsigned opcode);
  Operation *readAnnotation(llvm::CallInst &call);
  Type getOverloadedAddress(llvm::CallInst &call, llvm::Type *pointer,
                            StringRef className);
  uint64_t getNumber(llvm::CallInst &call, unsigned argument,
                     std::optional<unsigned> field = std::nullopt);
  void readCallAttributes(llvm::CallInst &call, ArrayRef<unsigned> arguments,
                          Operation *op);

  FuncOp function;
  ModuleReader &module;
  Location loc;
  OpBuilder builder;
  /// At the end of the constants, which open the function.
  OpBuilder constants;
  DenseMap<llvm::Value *, Value> values;
  DenseMap<llvm::BasicBlock *, Block *> blocks;
  /// The ops whose several results are a struct in LLVM IR.
  DenseMap<llvm::Value *, Operation *> structs;
  DenseSet<Value> extracted;
};

} // namespace mlir::dxil::reader

#endif // DXIL_LIB_TRANSLATE_DXIL_BODYREADER_H
