// The call that a `dx.op` op stands for, in LLVM IR and in bitcode alike.

#ifndef DXIL_LIB_ENCODING_OPERATIONCALL_H
#define DXIL_LIB_ENCODING_OPERATIONCALL_H

#include "lib/Analysis/ResourceTable.h"

namespace mlir::dxil {

/// A value, a constant, or with neither the loaded element of a resource.
struct CallArgument {
  Type type;
  Value value;
  /// A number, or an ArrayAttr of the fields of a struct.
  Attribute constant;
};

struct OperationCall {
  OperationCall(OperationInterface op, const ResourceTable &resources);

  SmallString<48> callee;
  /// Null for void. The fields of a struct are the op's results.
  Type resultType;
  SmallVector<CallArgument, 12> arguments;

  /// In a library, the resource whose global is loaded for the last argument,
  /// and the index into that global if it is an array.
  ResourceOp loaded;
  Value loadedIndex;
  bool isNonUniform = false;
};

} // namespace mlir::dxil

#endif // DXIL_LIB_ENCODING_OPERATIONCALL_H
