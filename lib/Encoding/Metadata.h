// The `dx.*` metadata of a legal module, for LLVM IR and for bitcode alike.
//
// A tree of attributes stands for it:
//   ArrayAttr          a tuple            UnitAttr          null
//   StringAttr         a string           TypeAttr          undef of that type
//   IntegerAttr and FloatAttr             a number
//   DenseI8ArrayAttr and DenseI32ArrayAttr  an array of bytes or of words
//   FlatSymbolRefAttr  a function, or a library's global for a resource

#ifndef DXIL_LIB_ENCODING_METADATA_H
#define DXIL_LIB_ENCODING_METADATA_H

#include "lib/Analysis/ShaderFlags.h"

namespace mlir::dxil {

/// Each name with an ArrayAttr of its tuples.
SmallVector<NamedAttribute> getNamedMetadata(ModuleOp module,
                                             const ResourceTable &resources,
                                             const ShaderFlags &flags);

/// The same for the STAT part, with the members of buffers.
SmallVector<NamedAttribute>
getReflectionMetadata(ModuleOp module, const ResourceTable &resources,
                      const ShaderFlags &flags);

struct Attachment {
  StringRef kind;
  ArrayAttr tuple;
  /// The tuple is distinct, and has itself before its other operands.
  bool refersToItself = false;
};

/// The metadata on the instruction that `op` becomes.
SmallVector<Attachment, 2> getAttachments(Operation *op);

/// The mark on the address of a library's resource.
Attachment getNonUniformAttachment(MLIRContext *context);

} // namespace mlir::dxil

#endif // DXIL_LIB_ENCODING_METADATA_H
