#include "lib/Legalize/Memory/ObjectPlan.h"

#include <map>
#include <numeric>

using namespace mlir;
using namespace mlir::dxil;

constexpr uint64_t kWordSize = 4;
constexpr uint64_t kMaxElementBytes = 8;

static uint64_t getStart(const ObjectAccess &access, uint64_t stride) {
  return llvm::mod(access.address.offset, static_cast<int64_t>(stride));
}

unsigned ObjectPlan::find(const ObjectAccess &access) const {
  if (columns.size() == 1)
    return 0;
  uint64_t start = getStart(access, columns.front().stride);
  return llvm::partition_point(
             columns,
             [&](const Column &column) { return column.start < start; }) -
         columns.begin();
}

/// Accesses of one legal type keep it. Any others meet in an integer.
static void mergeType(Column &column, const ObjectAccess &access) {
  Type bits = IntegerType::get(access.type.getContext(), 8 * column.size);
  Type type = access.type;
  if ((column.element && column.element != type) || type.isInteger(1) ||
      !isLegalScalar(type, access.op))
    type = isLegalArithmetic(bits, access.op) ? bits : getCarrierType(bits);
  column.element = type;
}

static std::optional<ObjectPlan> planArray(uint64_t size,
                                           ArrayRef<ObjectAccess> accesses) {
  uint64_t stride = accesses.front().size;
  if (!llvm::isPowerOf2_64(stride) || stride > kMaxElementBytes)
    return std::nullopt;
  Column column{0, stride, stride, size / stride};
  for (const ObjectAccess &access : accesses) {
    if (access.size != stride || access.alignment < stride)
      return std::nullopt;
    mergeType(column, access);
  }
  column.isScalar = column.count == 1;
  return ObjectPlan{{column}};
}

static std::optional<ObjectPlan> planFields(uint64_t size,
                                            ArrayRef<ObjectAccess> accesses) {
  uint64_t stride = 0;
  for (const ObjectAccess &access : accesses)
    stride = std::gcd(stride, access.address.period());
  if (stride == 0)
    stride = size;

  std::map<uint64_t, Column> fields;
  for (const ObjectAccess &access : accesses) {
    uint64_t start = getStart(access, stride);
    if (access.size > kMaxElementBytes ||
        start + access.size > std::min(stride, size))
      return std::nullopt;
    uint64_t count = (size - start - access.size) / stride + 1;
    Column &column =
        fields
            .try_emplace(
                start,
                Column{start, stride, access.size, count, {}, count == 1})
            .first->second;
    if (column.size != access.size)
      return std::nullopt;
    mergeType(column, access);
  }
  ObjectPlan plan;
  for (const Column &column : llvm::make_second_range(fields)) {
    if (!plan.columns.empty() &&
        plan.columns.back().start + plan.columns.back().size > column.start)
      return std::nullopt;
    plan.columns.push_back(column);
  }
  return plan;
}

static bool isUpdate(const ObjectAccess &access) {
  return MemoryAccess::of(access.op)->isAtomicUpdate();
}

static bool hasSmallMember(Type type) {
  if (auto record = dyn_cast<LLVM::LLVMStructType>(type))
    return llvm::any_of(record.getBody(), hasSmallMember);
  if (getNumParts(type))
    return hasSmallMember(getPartType(type, 0));
  return ask<Layout>().storeSize(type) < kMaxElementBytes;
}

ObjectPlan dxil::planWords(const MemoryObject &object, uint64_t size,
                           ArrayRef<ObjectAccess> accesses) {
  // An atomic operation cannot be cut, so the members beside it get its width.
  Type declared = object.getDeclaredType();
  bool isLong =
      llvm::any_of(accesses,
                   [](const ObjectAccess &access) {
                     return access.size == kMaxElementBytes && isUpdate(access);
                   }) &&
      declared && hasSmallMember(declared);
  uint64_t bytes = isLong ? kMaxElementBytes : kWordSize;
  Type word = IntegerType::get(object.getLoc().getContext(), 8 * bytes);
  return {{{0, bytes, bytes, llvm::divideCeil(size, bytes), word}},
          /*isWords=*/true};
}

ObjectPlan dxil::planObject(const MemoryObject &object, uint64_t size,
                            ArrayRef<ObjectAccess> accesses) {
  if (llvm::any_of(accesses, [](const ObjectAccess &access) {
        return access.size < kWordSize && isUpdate(access);
      }))
    return planWords(object, size, accesses);
  // A caller knows a parameter's layout, and groupshared memory is scarce.
  auto fits = [&](const std::optional<ObjectPlan> &plan) {
    return plan && (!(object.isParameter() || object.isGroupShared()) ||
                    llvm::all_of(plan->columns, [](const Column &column) {
                      return getWidth(column.element) == 8 * column.size;
                    }));
  };
  std::optional<ObjectPlan> plan = planArray(size, accesses);
  if (!fits(plan) && !object.isParameter())
    plan = planFields(size, accesses);
  if (!fits(plan))
    return planWords(object, size, accesses);
  // Only an array has an outside, where a groupshared store is dropped.
  if (object.isGroupShared() &&
      llvm::any_of(accesses, [](const ObjectAccess &access) {
        return !access.isInBounds();
      }))
    for (Column &column : plan->columns)
      column.isScalar = false;
  return *plan;
}
