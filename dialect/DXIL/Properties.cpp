// How bytecode holds the attributes of the ops that gain new ones.

#include "dialect/DXIL/BytecodeVersion.h"
#include "dialect/DXIL/Instructions.h"

using namespace mlir;
using namespace mlir::dxil;

/// Version 1 has the attributes of that time, in the order of their names. A
/// name in `firstVersion` ends in a question mark if it was optional.
template <typename Op>
static LogicalResult read(DialectBytecodeReader &reader, OperationState &state,
                          ArrayRef<StringRef> firstVersion) {
  FailureOr<const DialectVersion *> version =
      reader.getDialectVersion<DXILDialect>();
  DictionaryAttr attributes;
  if (succeeded(version) &&
      static_cast<const StoredVersion *>(*version)->number == 1) {
    NamedAttrList list;
    for (StringRef name : firstVersion) {
      Attribute value;
      if (failed(name.consume_back("?") ? reader.readOptionalAttribute(value)
                                        : reader.readAttribute(value)))
        return failure();
      if (value)
        list.append(name, value);
    }
    attributes = list.getDictionary(state.getContext());
  } else if (failed(reader.readAttribute(attributes))) {
    return failure();
  }
  return Op::setPropertiesFromAttr(
      state.getOrAddProperties<typename Op::Properties>(), attributes,
      [&] { return reader.emitError(); });
}

LogicalResult GlobalOp::readProperties(DialectBytecodeReader &reader,
                                       OperationState &state) {
  return read<GlobalOp>(
      reader, state,
      {"alignment?", "constant?", "debugInfo?", "sym_name", "type", "value?"});
}

LogicalResult ResourceOp::readProperties(DialectBytecodeReader &reader,
                                         OperationState &state) {
  return read<ResourceOp>(reader, state,
                          {"alignment?", "comparison?", "componentType?",
                           "components?", "count", "counter?",
                           "globallyCoherent?", "kind", "lowerBound",
                           "rasterizerOrdered?", "resourceClass", "samples?",
                           "size?", "sourceName?", "space", "sym_name"});
}

LogicalResult EntryOp::readProperties(DialectBytecodeReader &reader,
                                      OperationState &state) {
  return read<EntryOp>(
      reader, state,
      {"function", "rootSignature?", "stage", "threads?", "waveSize?"});
}

void GlobalOp::writeProperties(DialectBytecodeWriter &writer) {
  writer.writeAttribute((*this)->getPropertiesAsAttribute());
}

void ResourceOp::writeProperties(DialectBytecodeWriter &writer) {
  writer.writeAttribute((*this)->getPropertiesAsAttribute());
}

void EntryOp::writeProperties(DialectBytecodeWriter &writer) {
  writer.writeAttribute((*this)->getPropertiesAsAttribute());
}
