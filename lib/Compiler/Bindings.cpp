#include "lib/Compiler/Bindings.h"

#include "dialect/DX/Glue.h"
#include "dialect/DXIL/Instructions.h"
#include "lib/Analysis/Binding.h"
#include "lib/Analysis/Constants.h"
#include "lib/Translate/Kernel/Kernel.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::dxil;

namespace json = llvm::json;

/// JSON is UTF-8, and a name need not be.
static json::Value quote(StringRef name) {
  return json::isUTF8(name) ? name.str() : json::fixUTF8(name);
}

//===- The imported module ------------------------------------------------===//

static json::Object convert(DictionaryAttr argument) {
  json::Object object;
  for (NamedAttribute field : argument) {
    if (auto text = dyn_cast<StringAttr>(field.getValue()))
      object[field.getName().str()] = quote(text);
    else if (auto number = dyn_cast<IntegerAttr>(field.getValue()))
      object[field.getName().str()] = number.getValue().getLimitedValue();
  }
  return object;
}

static json::Object describeVariable(LLVM::GlobalOp variable, Layout &layout) {
  return json::Object{{"name", quote(llvm::demangle(variable.getSymName()))},
                      {"size", layout.allocSize(variable.getType())}};
}

/// The name of each resource whose handle is stored in a global, by that
/// global.
static DenseMap<StringAttr, StringRef> findResourceNames(ModuleOp module) {
  SymbolTable symbols(module);
  DenseMap<StringAttr, StringRef> names;
  module.walk([&](dx::StoreHandleOp store) {
    auto global = store.getAddress().getDefiningOp<LLVM::AddressOfOp>();
    Operation *creation = store->getOperand(0).getDefiningOp();
    if (global && isCreation(creation))
      if (std::optional<Binding> binding = getBinding(creation))
        names[global.getGlobalNameAttr().getAttr()] = binding->getName(symbols);
  });
  return names;
}

Bindings::Bindings(ModuleOp imported) {
  if (imported.getOps<LLVM::LLVMFuncOp>().empty())
    return;
  for (auto function : imported.getOps<LLVM::LLVMFuncOp>())
    if (auto list = function->getAttrOfType<ArrayAttr>(kArgumentsAttrName))
      for (Attribute argument : list)
        if (auto fields = dyn_cast<DictionaryAttr>(argument))
          arguments.push_back(convert(fields));

  Layout layout(imported);
  DenseMap<StringAttr, StringRef> names = findResourceNames(imported);
  for (auto global : imported.getOps<LLVM::GlobalOp>()) {
    auto handle = global->getAttrOfType<FlatSymbolRefAttr>(kCbufferAttrName);
    auto offset = global->getAttrOfType<IntegerAttr>(kCbufferOffsetAttrName);
    if (handle && offset) {
      json::Object member = describeVariable(global, layout);
      member["offset"] = offset.getValue().getLimitedValue();
      members[names.lookup(handle.getAttr())].push_back(std::move(member));
    } else if (auto slot =
                   global->getAttrOfType<IntegerAttr>(kBufferAttrName)) {
      json::Object variable = describeVariable(global, layout);
      variable["register"] = slot.getValue().getLimitedValue();
      if (std::optional<Initializer> initial = getInitializer(global, layout);
          initial && initial->isDefined)
        variable["initial"] = llvm::toHex(StringRef(initial->bytes).rtrim('\0'),
                                          /*LowerCase=*/true);
      variables.push_back(std::move(variable));
    }
  }
}

//===- The legal module ---------------------------------------------------===//

static json::Array describeSignature(EntryOp entry, SignatureKind kind) {
  json::Array elements;
  for (ElementAttr element : entry.getSignature(kind))
    elements.push_back(json::Object{
        {"semantic", quote(element.getName())},
        {"indices", json::Array(element.getIndices().asArrayRef())},
        {"type", stringifyEnum(element.getType())},
        {"components", element.getColumns()},
        {"register", element.getRow()}});
  return elements;
}

static json::Object describeEntry(EntryOp entry) {
  json::Object object{{"name", quote(entry.getShownName())},
                      {"stage", stringifyEnum(entry.getStage())}};
  if (std::optional<ArrayRef<int32_t>> threads = entry.getThreads())
    object["groupSize"] = json::Array(*threads);
  if (std::optional<ArrayRef<int32_t>> sizes = entry.getWaveSize())
    object["waveSize"] = json::Array(*sizes);
  if (entry.getInputs())
    object["inputs"] = describeSignature(entry, SignatureKind::Inputs);
  if (entry.getOutputs())
    object["outputs"] = describeSignature(entry, SignatureKind::Outputs);
  return object;
}

static json::Object describeResource(ResourceOp resource) {
  json::Object object{
      {"name", quote(resource.getShownName())},
      {"class", stringifyEnum(resource.getResourceClass())},
      {"kind", stringifyEnum(resource.getKind())},
      {"space", resource.getSpace()},
      {"register", static_cast<int32_t>(resource.getLowerBound())},
      {"count", static_cast<int32_t>(resource.getCount())}};
  if (resource.getKind() == ResourceKind::StructuredBuffer)
    object["stride"] = resource.getSize();
  else if (resource.getKind() == ResourceKind::CBuffer)
    object["size"] = resource.getSize();
  if (resource.getCounter())
    object["counter"] = true;
  return object;
}

std::string Bindings::print(ModuleOp legal) const {
  json::Array entries;
  for (auto entry : legal.getOps<EntryOp>())
    entries.push_back(describeEntry(entry));
  json::Array resources;
  for (auto resource : legal.getOps<ResourceOp>()) {
    json::Object object = describeResource(resource);
    auto own = members.find(resource.getShownName());
    if (resource.getKind() == ResourceKind::CBuffer && own != members.end())
      object["members"] = json::Array(own->second);
    resources.push_back(std::move(object));
  }
  json::Object all{{"entries", std::move(entries)},
                   {"resources", std::move(resources)},
                   {"arguments", json::Array(arguments)},
                   {"variables", json::Array(variables)}};
  return llvm::formatv("{0:2}\n", json::Value(std::move(all)));
}
