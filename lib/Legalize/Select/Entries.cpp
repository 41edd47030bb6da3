#include "lib/Legalize/Select/Entries.h"

#include "dialect/DXIL/StageOperations.h"
#include "lib/Analysis/Packing.h"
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

/// Only its element in the signature makes a shader run for each sample.
static void declareSampleIndex(LLVM::LLVMFuncOp function,
                               SmallVectorImpl<ElementAttr> &inputs) {
  auto isSampleIndex = [](ElementAttr element) {
    return element.getSystem() == SystemValue::SampleIndex;
  };
  if (function.getBody().getOps<SampleIndexOp>().empty() ||
      llvm::any_of(inputs, isSampleIndex))
    return;
  MLIRContext *context = function.getContext();
  inputs.push_back(ElementAttr::get(
      context, "SV_SampleIndex", DenseI32ArrayAttr::get(context, {0}),
      ComponentType::U32, /*columns=*/1, /*row=*/-1, /*column=*/-1,
      SystemValue::SampleIndex, Interpolation::None, /*stream=*/0));
}

/// Null if it has no element.
static FailureOr<ArrayAttr>
makeSignature(LLVM::LLVMFuncOp function, ShaderKind stage, SignatureKind kind) {
  std::optional<SmallVector<ElementAttr>> declared =
      getDeclared(function, kind);
  if (!declared)
    return emitError(function.getLoc())
           << "'" << getDeclarationName(kind) << "' must be an array of up to "
           << kMostElements << " of #dxil.element";
  if (stage == ShaderKind::Pixel && kind == SignatureKind::Inputs)
    declareSampleIndex(function, *declared);
  if (declared->empty())
    return ArrayAttr();
  FailureOr<SmallVector<ElementAttr>> packed = packSignature(
      *declared, stage, kind, getTarget(function), function.getLoc());
  if (failed(packed))
    return failure();
  if (packed->empty())
    return ArrayAttr();
  return ArrayAttr::get(function.getContext(),
                        llvm::to_vector_of<Attribute>(*packed));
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

  FailureOr<ArrayAttr> inputs =
      makeSignature(function, *stage, SignatureKind::Inputs);
  if (failed(inputs))
    return failure();
  FailureOr<ArrayAttr> outputs =
      makeSignature(function, *stage, SignatureKind::Outputs);
  if (failed(outputs))
    return failure();

  auto listOrNull = [&](ArrayRef<int32_t> numbers) {
    return numbers.empty() ? nullptr : builder.getDenseI32ArrayAttr(numbers);
  };
  auto entry = EntryOp::create(
      builder, function.getLoc(), function.getName(), *stage,
      listOrNull(threads), listOrNull(waveSize),
      function->getAttrOfType<DenseI8ArrayAttr>(kRootSignatureAttrName));
  entry.setInputsAttr(*inputs);
  entry.setOutputsAttr(*outputs);
  entry.setEarlyDepthStencil(
      findValue(function, kEarlyDepthKeyword).value_or("false") != "false");
  return success();
}
