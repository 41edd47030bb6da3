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

ObjectPlan dxil::planObject(const MemoryObject &object, uint64_t size,
                            ArrayRef<ObjectAccess> accesses) {
  // A caller knows a parameter's layout, and groupshared memory is scarce.
  auto fits = [&](const std::optional<ObjectPlan> &plan) {
    return plan && (!(object.isParameter() || object.isGroupShared()) ||
                    llvm::all_of(plan->columns, [](const Column &column) {
                      return getWidth(column.element) == 8 * column.size;
                    }));
  };
  if (std::optional<ObjectPlan> plan = planArray(size, accesses); fits(plan))
    return *plan;
  if (!object.isParameter())
    if (std::optional<ObjectPlan> plan = planFields(size, accesses); fits(plan))
      return *plan;
  Type word = IntegerType::get(object.getLoc().getContext(), 8 * kWordSize);
  return {{{0, kWordSize, kWordSize, llvm::divideCeil(size, kWordSize), word}},
          /*isWords=*/true};
}
