#include "lib/Translate/Import/UntypedStruct.h"

#include "dialect/DXIL/SystemValues.h"
#include "lib/Translate/Import/PointerUses.h"
#include "llvm/IR/Module.h"

#include <set>

using namespace mlir;
using namespace mlir::dxil;

uint64_t dxil::getMemorySize(ComponentType type) {
  if (type == ComponentType::I1)
    return 1;
  return signature::isNarrow(type) ? 2 : 4;
}

llvm::Type *dxil::getMemoryType(ComponentType type,
                                llvm::LLVMContext &context) {
  if (!signature::isFloat(type))
    return llvm::Type::getIntNTy(context, 8 * getMemorySize(type));
  return signature::isNarrow(type) ? llvm::Type::getHalfTy(context)
                                   : llvm::Type::getFloatTy(context);
}

namespace {

/// One way in which a language keeps a row.
struct Form {
  uint64_t scalarSize;
  uint64_t size;
  uint64_t alignment;
};

/// The fields so far.
struct Draft {
  auto operator<=>(const Draft &) const = default;

  std::vector<dxil::StructLayout::Field> fields;
  uint64_t next = 0;
  uint64_t end = 0;
  uint64_t alignment = 1;
};

} // namespace

/// A row is an array, or a vector, whose size may be rounded up. A bool has one
/// byte, or in HLSL four. The pointer's alignment is at least each field's.
static SmallVector<Form> getForms(const Semantic &semantic,
                                  llvm::Argument &pointer) {
  uint64_t most = pointer.getParamAlign().value_or(llvm::Align(16)).value();
  SmallVector<uint64_t, 2> scalarSizes{getMemorySize(*semantic.type)};
  if (semantic.type == ComponentType::I1)
    scalarSizes.push_back(4);
  SmallVector<Form> forms;
  for (uint64_t scalar : scalarSizes) {
    uint64_t size = scalar * semantic.columns;
    forms.push_back({scalar, size, std::min(scalar, most)});
    if (uint64_t rounded = llvm::PowerOf2Ceil(size); rounded <= most)
      forms.push_back({scalar, rounded, rounded});
  }
  return forms;
}

static Draft extend(Draft draft, const Semantic &semantic, const Form &form) {
  uint64_t offset = semantic.offset ? *semantic.offset
                                    : llvm::alignTo(draft.next, form.alignment);
  draft.fields.push_back({offset, semantic.rows > 1 ? form.size : 0,
                          semantic.columns > 1 ? form.scalarSize : 0});
  draft.next = offset + form.size * semantic.rows;
  draft.end = std::max(draft.end, draft.next);
  draft.alignment = std::max(draft.alignment, form.alignment);
  return draft;
}

/// Whether fields stay apart, and each access starts at one of their scalars.
static bool fits(const dxil::StructLayout &layout, ArrayRef<Semantic> semantics,
                 const PointerUses &uses) {
  DenseSet<uint64_t> bytes;
  for (auto [field, semantic] : llvm::zip(layout.fields, semantics)) {
    uint64_t size = getMemorySize(*semantic.type);
    for (uint64_t row : llvm::seq<uint64_t>(semantic.rows))
      for (uint64_t column : llvm::seq<uint64_t>(semantic.columns))
        for (uint64_t byte : llvm::seq(size))
          if (!bytes
                   .insert(field.offset + row * field.rowStride +
                           column * field.columnStride + byte)
                   .second)
            return false;
  }
  return llvm::all_of(uses.accesses, [&](PointerUses::Access access) {
    return access.isIndexed ||
           (access.begin < layout.size && access.end <= layout.size &&
            bytes.contains(access.begin));
  });
}

SmallVector<dxil::StructLayout, 2>
dxil::findLayouts(llvm::Argument &pointer, uint64_t size,
                  ArrayRef<Semantic> semantics) {
  // With more ways than this, the search ends as if it had found two.
  constexpr size_t kMostDrafts = 512;
  PointerUses uses(pointer);
  uint64_t promised = pointer.getParamAlign().valueOrOne().value();
  SmallVector<StructLayout, 2> layouts;
  std::set<Draft> drafts{Draft()};
  for (auto [index, semantic] : llvm::enumerate(semantics)) {
    if (!semantic.type)
      break;
    std::set<Draft> longer;
    for (const Draft &draft : drafts)
      for (const Form &form : getForms(semantic, pointer))
        if (Draft next = extend(draft, semantic, form);
            !size || next.end <= size)
          longer.insert(std::move(next));
    drafts = std::move(longer);
    if (drafts.size() > kMostDrafts)
      return {StructLayout(), StructLayout()};
    if (!size && index + 1 < semantics.size())
      continue;
    for (const Draft &draft : drafts) {
      StructLayout layout{
          draft.fields,
          llvm::alignTo(draft.end, std::max(draft.alignment, promised))};
      if ((size && layout.size != size) || !fits(layout, semantics, uses))
        continue;
      // What seemed the padding at the end has room for this field.
      if (!layouts.empty() &&
          layouts.front().fields.size() < layout.fields.size() &&
          llvm::equal(layouts.front().fields,
                      ArrayRef(layout.fields)
                          .take_front(layouts.front().fields.size())))
        layouts.erase(layouts.begin());
      if (!layouts.empty() && layouts.front().fields == layout.fields)
        layouts.front().size = std::max(layouts.front().size, layout.size);
      else if (layouts.size() < 2)
        layouts.push_back(layout);
    }
  }
  return layouts;
}
