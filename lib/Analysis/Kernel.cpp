#include "lib/Analysis/Kernel.h"

#include "dialect/DX/Resources.h"
#include "lib/Analysis/Binding.h"
#include "lib/Analysis/Layout.h"
#include "lib/Engine/RuleContext.h"

using namespace mlir;
using namespace mlir::dxil;

static void readNumbers(ArrayAttr keywords, StringRef key,
                        MutableArrayRef<int64_t> numbers) {
  for (Attribute keyword : keywords) {
    auto pair = dyn_cast<ArrayAttr>(keyword);
    if (!pair || pair.size() != 2 ||
        !llvm::all_of(pair, llvm::IsaPred<StringAttr>) ||
        cast<StringAttr>(pair[0]) != key)
      continue;
    SmallVector<StringRef> parts;
    cast<StringAttr>(pair[1]).getValue().split(parts, ',');
    // Selection refuses a list that is not of numbers.
    for (auto [number, text] : llvm::zip(numbers, parts))
      if (uint16_t value = 0; !text.trim().getAsInteger(10, value))
        number = value;
  }
}

/// The keywords of the function that is a kernel, or null.
static ArrayAttr findKeywords(ModuleOp module) {
  auto isMark = [](Attribute keyword) {
    auto text = dyn_cast<StringAttr>(keyword);
    return text && text == kKernelKeyword;
  };
  for (auto function : module.getOps<LLVM::LLVMFuncOp>())
    if (ArrayAttr keywords = function.getPassthroughAttr();
        keywords && llvm::any_of(keywords, isMark))
      return keywords;
  return {};
}

bool Kernel::isIn(ModuleOp module) { return findKeywords(module) != nullptr; }

Kernel::Kernel(ModuleOp module) {
  ArrayAttr keywords = findKeywords(module);
  if (!keywords)
    return;
  exists = true;
  addressesBuffers = ask<Layout>().get().getPointerSizeInBits() == 64;
  readNumbers(keywords, kGroupSizeKeyword, groupSize);
  readNumbers(keywords, kWaveSizeKeyword, waveSize);
}

std::optional<uint64_t> Kernel::findBufferAddress(Value root) const {
  auto pointer = root.getDefiningOp<dx::GetPointerOp>();
  if (!addressesBuffers || !pointer ||
      ask<Layout>().bitSize(root.getType()) != 64 ||
      !isConstantCreation(pointer.getHandle()))
    return std::nullopt;
  Binding binding = *getBinding(pointer.getHandle().getDefiningOp());
  if (binding.type.getKind() != dx::HandleType::Kind::RawBuffer ||
      !binding.type.isWritable() || binding.isImplicit || binding.size != 1 ||
      binding.space != kArgumentSpace || binding.position >= INT32_MAX)
    return std::nullopt;
  return (binding.position + 1) * kBufferSpan;
}
