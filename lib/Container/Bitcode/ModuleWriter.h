// Writes a verified module as the bitcode of LLVM 3.7, which is DXIL's.

#ifndef DXIL_LIB_CONTAINER_BITCODE_MODULEWRITER_H
#define DXIL_LIB_CONTAINER_BITCODE_MODULEWRITER_H

#include "lib/Container/Bitcode/DebugInfo.h"
#include "lib/Container/Bitcode/Tables.h"
#include "lib/Encoding/Metadata.h"
#include "lib/Encoding/OperationCall.h"

namespace mlir::dxil::bitcode {

struct Callee {
  ValueId id;
  unsigned type;
};

struct FunctionBody {
  unsigned blockCount = 0;
  /// The values that its debug intrinsics take.
  Records metadata;
  Records instructions;
  Records attachments;
};

/// The part that the bitcode is for.
enum class Purpose : uint8_t {
  Program,
  /// No code and no variables, but the members of buffers.
  Reflection,
  /// The program with its debug information.
  Debugging,
};

class ModuleWriter {
public:
  ModuleWriter(ModuleOp module, const ResourceTable &resources,
               const ShaderFlags &flags, Purpose purpose);

  /// For reflection, which tells who made `program` and how long it is.
  void addStatistics(const ModuleWriter &program, MLIRContext *context);
  std::string emit() const;

  // What the encoding of a body asks for.
  ValueId getSymbol(StringRef name) const { return symbols.at(name); }
  unsigned getCallingConvention(StringRef function) const;
  /// The number of a list with the attributes of a result and of arguments.
  unsigned getCallAttributes(Attribute result, ArrayRef<Attribute> arguments);
  Callee getCallee(const OperationCall &call, StringRef attribute);
  Callee getDebugIntrinsic(StringRef name, ArrayRef<Type> parameters);
  /// Appends the numbers of the attachment's kind and node to the last record.
  void appendAttachment(const Attachment &attachment, Records &records);

  const ResourceTable &resources;
  TypeTable types;
  ConstantTable constants{types};
  /// Only for debugging.
  std::optional<DebugInfo> debugInfo;

private:
  /// Adds the declaration only once. `result` may be null.
  Callee declare(StringRef name, ArrayRef<Type> parameters, Type result,
                 StringRef attribute);
  void name(ValueId value, StringRef name);
  void addVariable(StringRef name, PointerType type, bool isConstant,
                   std::optional<ValueId> value, unsigned linkage,
                   std::optional<uint64_t> alignment);
  ValueId addFunction(StringRef name, FunctionType type, bool isDefined,
                      bool isInternal, unsigned attributeList);
  void addConstructors(ModuleOp module);
  void addVariables(ModuleOp module);
  void addFunctions(ModuleOp module, bool withBodies);
  void beginNamed(StringRef name);
  void addNamed(ArrayRef<NamedAttribute> lists);
  void addDebugInfo(ModuleOp module);
  std::pair<Type, ValueId> getValueForMetadata(Attribute leaf);
  SmallVector<Field> getOperands(ArrayAttr tuple);
  unsigned getMetadata(Attribute tree);

  AttributeTable attributes;
  Records variables;
  Records functions;
  Records metadata;
  Records metadataNames;
  Records metadataKinds;
  Records names;
  std::vector<FunctionBody> bodies;

  llvm::StringMap<ValueId> symbols;
  llvm::StringMap<Callee> operations;
  llvm::StringMap<unsigned> kindIds;
  DenseMap<Attribute, unsigned> metadataIds;
};

FunctionBody encodeBody(FuncOp function, ModuleWriter &module);

} // namespace mlir::dxil::bitcode

#endif // DXIL_LIB_CONTAINER_BITCODE_MODULEWRITER_H
