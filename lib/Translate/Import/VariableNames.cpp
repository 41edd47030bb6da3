#include "lib/Translate/Import/VariableNames.h"

#include "dialect/DX/Glue.h"
#include "lib/Analysis/Binding.h"
#include "lib/Analysis/Members.h"
#include "lib/Translate/Kernel/Kernel.h"
#include "llvm/Demangle/Demangle.h"

using namespace mlir;
using namespace mlir::dxil;

using Offsets = std::map<std::string, Attribute>;

/// As with `dxc`, without its namespace.
static std::string getPlainName(StringRef symbol) {
  std::string name = llvm::demangle(symbol);
  size_t colons = name.rfind("::");
  return colons == std::string::npos ? name : name.substr(colons + 2);
}

static void setNames(Operation *creation, const Offsets &offsets) {
  if (!isCreation(creation) ||
      !cast<dx::HandleType>(creation->getResult(0).getType()).isCBuffer())
    return;
  NamedAttrList list;
  for (const auto &[name, offset] : offsets)
    if (!name.empty())
      list.append(name, offset);
  creation->setAttr(kVariablesAttrName,
                    list.getDictionary(creation->getContext()));
}

static void nameArguments(LLVM::LLVMFuncOp kernel, ArrayAttr arguments) {
  Offsets offsets;
  for (Attribute argument : arguments)
    if (auto fields = dyn_cast<DictionaryAttr>(argument))
      if (auto name = fields.getAs<StringAttr>("name");
          name && fields.contains("offset"))
        offsets[name.str()] = fields.get("offset");
  for (Operation &op : kernel.getBody().getOps())
    setNames(&op, offsets);
}

void dxil::nameVariables(ModuleOp module, const SymbolAttributes &attributes) {
  DenseMap<Attribute, Offsets> buffers;
  for (const auto &[name, list] : attributes)
    if (list.get(kCbufferAttrName) && list.get(kCbufferOffsetAttrName))
      buffers[list.get(kCbufferAttrName)][getPlainName(name)] =
          list.get(kCbufferOffsetAttrName);
  for (auto function : module.getOps<LLVM::LLVMFuncOp>()) {
    if (auto arguments = function->getAttrOfType<ArrayAttr>(kArgumentsAttrName))
      nameArguments(function, arguments);
    if (buffers.empty())
      continue;
    for (auto store : function.getBody().getOps<dx::StoreHandleOp>())
      if (auto global = store.getAddress().getDefiningOp<LLVM::AddressOfOp>())
        if (auto names = buffers.find(global.getGlobalNameAttr());
            names != buffers.end())
          setNames(store->getOperand(0).getDefiningOp(), names->second);
  }
}
