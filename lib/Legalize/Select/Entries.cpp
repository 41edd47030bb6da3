#include "lib/Legalize/Select/Entries.h"

#include "dialect/DXIL/Instructions.h"
#include "lib/Legalize/Select/Attributes.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::dxil;

static std::optional<std::string> findValue(LLVM::LLVMFuncOp function,
                                            StringRef key) {
  if (ArrayAttr passthrough = function.getPassthroughAttr())
    for (Attribute attribute : passthrough) {
      std::string keyword = spellKeyword(attribute);
      auto [name, value] = StringRef(keyword).split('=');
      if (name == key)
        return value.str();
    }
  return std::nullopt;
}

bool dxil::isEntry(LLVM::LLVMFuncOp function) {
  return !function.isExternal() && findValue(function, "hlsl.shader");
}

/// Reads an attribute such as "8,8,1". No numbers stand for no attribute.
static LogicalResult readNumbers(LLVM::LLVMFuncOp function, StringRef key,
                                 SmallVectorImpl<int32_t> &numbers) {
  std::optional<std::string> text = findValue(function, key);
  if (!text)
    return success();
  for (StringRef part : llvm::split(*text, ','))
    if (part.trim().getAsInteger(10, numbers.emplace_back()))
      return emitError(function.getLoc())
             << "the attribute \"" << key << "\"=\"" << *text
             << "\" is no list of numbers";
  return success();
}

LogicalResult dxil::createEntry(OpBuilder &builder, LLVM::LLVMFuncOp function) {
  std::string name = *findValue(function, "hlsl.shader");
  std::optional<ShaderKind> stage = symbolizeShaderKind(name);
  using enum ShaderKind;
  if (stage != Compute && stage != Pixel && stage != Vertex)
    return emitError(function.getLoc())
           << "'" << function.getName() << "' is a " << name
           << " shader, and that stage is not supported";

  SmallVector<int32_t, 3> threads;
  SmallVector<int32_t, 3> waveSize;
  if (failed(readNumbers(function, "hlsl.numthreads", threads)) ||
      failed(readNumbers(function, "hlsl.wavesize", waveSize)))
    return failure();
  // Clang always writes a least, a greatest and a preferred size.
  if (waveSize.size() == 3 && (waveSize[1] == 0 || waveSize[1] == waveSize[0]))
    waveSize.resize(waveSize[0] == 0 ? 0 : 1);

  auto listOrNull = [&](ArrayRef<int32_t> numbers) {
    return numbers.empty() ? nullptr : builder.getDenseI32ArrayAttr(numbers);
  };
  EntryOp::create(
      builder, function.getLoc(), function.getName(), *stage,
      listOrNull(threads), listOrNull(waveSize),
      function->getAttrOfType<DenseI8ArrayAttr>(kRootSignatureAttrName));
  return success();
}
