#include "lib/Encoding/ResourceRecord.h"

#include "mlir/IR/Builders.h"

using namespace mlir;
using namespace mlir::dxil;

namespace {
enum ResourceTag : uint8_t {
  ElementType,
  Stride,
  Feedback,
  WideAtomics,
  ReorderCoherent,
};

/// The bits of an annotation's first word.
enum AnnotationBit : uint8_t {
  AlignmentBits = 8,
  UAVBit = 12,
  RasterizerOrderedBit,
  GloballyCoherentBit,
  ComparisonOrCounterBit,
  ReorderCoherentBit,
};
} // namespace

static Attribute encodeTags(ResourceOp resource, const ShaderFlags &flags) {
  Builder builder(resource);
  SmallVector<Attribute> tags;
  auto add = [&](ResourceTag tag, Attribute value) {
    if (value)
      tags.append({builder.getI32IntegerAttr(tag), value});
  };
  add(ElementType, resource.getComponentTypeAttr());
  if (resource.getKind() == ResourceKind::StructuredBuffer)
    add(Stride, builder.getI32IntegerAttr(resource.getSize()));
  add(Feedback, resource.getFeedbackAttr());
  if (flags.hasWideAtomics(resource))
    add(WideAtomics, builder.getI32IntegerAttr(1));
  if (resource.getReorderCoherent())
    add(ReorderCoherent, builder.getBoolAttr(true));
  return tags.empty() ? Attribute(builder.getUnitAttr())
                      : builder.getArrayAttr(tags);
}

Attribute dxil::encodeResource(ResourceOp resource,
                               const ResourceTable &resources,
                               const ShaderFlags &flags,
                               const Reflection *reflection) {
  Builder builder(resource);
  auto word = [&](uint32_t value) { return builder.getI32IntegerAttr(value); };
  Attribute variable = FlatSymbolRefAttr::get(resource.getSymNameAttr());
  if (reflection)
    variable =
        TypeAttr::get(PointerType::get(reflection->getDeclaredType(resource)));
  else if (!resources.getTarget().isLibrary())
    variable = TypeAttr::get(
        PointerType::get(ResourceTable::getDeclaredType(resource)));
  SmallVector<Attribute> fields = {
      word(resources.getID(resource)),
      variable,
      builder.getStringAttr(reflection ? getReflectedName(resource)
                                       : resource.getShownName()),
      resource.getSpaceAttr(),
      resource.getLowerBoundAttr(),
      resource.getCountAttr()};
  switch (resource.getResourceClass()) {
  case ResourceClass::SRV:
    fields.append({resource.getKindAttr(), word(resource.getSamples())});
    break;
  case ResourceClass::UAV:
    fields.append({resource.getKindAttr(),
                   builder.getBoolAttr(resource.getGloballyCoherent()),
                   builder.getBoolAttr(resource.getCounter()),
                   builder.getBoolAttr(resource.getRasterizerOrdered())});
    break;
  case ResourceClass::CBuffer:
    fields.push_back(word(resource.getSize()));
    break;
  case ResourceClass::Sampler:
    fields.push_back(word(resource.getComparison()));
    break;
  }
  fields.push_back(encodeTags(resource, flags));
  return builder.getArrayAttr(fields);
}

static void decodeTags(const Tuple &tags, ResourceOp resource) {
  for (auto [tag, value] : tags.tags()) {
    if (tag == ElementType)
      resource.setComponentType(
          tags.choice<ComponentType, uint32_t>(value, symbolizeComponentType));
    else if (tag == Stride)
      resource.setSize(tags.word(value));
    else if (tag == Feedback)
      resource.setFeedback(
          tags.choice<FeedbackKind, uint32_t>(value, symbolizeFeedbackKind));
    else if (tag == ReorderCoherent)
      resource.setReorderCoherent(tags.word(value));
    else
      tags.expect(tag == WideAtomics);
  }
}

ResourceOp dxil::decodeResource(const Tuple &record,
                                ResourceClass resourceClass, StringRef name,
                                OpBuilder &builder, Location loc) {
  ResourceKind kind = ResourceKind::CBuffer;
  if (resourceClass == ResourceClass::Sampler)
    kind = ResourceKind::Sampler;
  else if (resourceClass != ResourceClass::CBuffer)
    kind = record.choice<ResourceKind, uint32_t>(6, symbolizeResourceKind);
  auto resource =
      ResourceOp::create(builder, loc, name, resourceClass, kind,
                         record.word(3), record.word(4), record.word(5));
  if (record.text(2) != name)
    resource.setSourceName(record.text(2));
  switch (resourceClass) {
  case ResourceClass::SRV:
    resource.setSamples(record.word(7));
    break;
  case ResourceClass::UAV:
    resource.setGloballyCoherent(record.word(7));
    resource.setCounter(record.word(8));
    resource.setRasterizerOrdered(record.word(9));
    break;
  case ResourceClass::CBuffer:
    resource.setSize(record.word(6));
    break;
  case ResourceClass::Sampler:
    record.expect(record.word(6) <= 1);
    resource.setComparison(record.word(6));
    break;
  }
  decodeTags(record.tuple(record.size() - 1), resource);
  return resource;
}

//===- Annotations --------------------------------------------------------===//

std::array<uint32_t, 2> dxil::encodeAnnotation(ResourcePropertiesAttr of) {
  uint32_t alignment = llvm::Log2_32(std::max(of.getAlignment(), 1U));
  uint32_t basic =
      static_cast<uint32_t>(of.getKind()) |
      std::min(alignment, 15U) << AlignmentBits | of.getUav() << UAVBit |
      of.getRasterizerOrdered() << RasterizerOrderedBit |
      of.getGloballyCoherent() << GloballyCoherentBit |
      (of.getComparison() || of.getCounter()) << ComparisonOrCounterBit |
      of.getReorderCoherent() << ReorderCoherentBit;
  if (std::optional<ComponentType> type = of.getComponentType())
    return {basic, static_cast<uint32_t>(*type) | of.getComponents() << 8 |
                       (of.getSamples() & 0xFF) << 16};
  if (std::optional<FeedbackKind> feedback = of.getFeedback())
    return {basic, static_cast<uint32_t>(*feedback)};
  return {basic, of.getSize()};
}

ResourcePropertiesAttr dxil::decodeAnnotation(std::array<uint32_t, 2> words,
                                              MLIRContext *context) {
  auto [basic, detail] = words;
  auto has = [&](AnnotationBit bit) { return (basic >> bit & 1) != 0; };
  std::optional<ResourceKind> kind = symbolizeResourceKind(basic & 0xFF);
  if (!kind)
    return nullptr;
  bool isTyped = *kind <= ResourceKind::TypedBuffer;
  bool isFeedback = *kind >= ResourceKind::FeedbackTexture2D;
  bool isSampler = *kind == ResourceKind::Sampler;
  auto properties = ResourcePropertiesAttr::get(
      context, *kind, has(UAVBit),
      isTyped ? symbolizeComponentType(detail & 0xFF) : std::nullopt,
      isTyped ? detail >> 8 & 0xFF : 0, isTyped ? detail >> 16 & 0xFF : 0,
      isTyped || isFeedback ? 0 : detail, 1U << (basic >> AlignmentBits & 15),
      isFeedback ? symbolizeFeedbackKind(detail) : std::nullopt,
      isSampler && has(ComparisonOrCounterBit),
      !isSampler && has(ComparisonOrCounterBit), has(GloballyCoherentBit),
      has(ReorderCoherentBit), has(RasterizerOrderedBit));
  return encodeAnnotation(properties) == words ? properties : nullptr;
}
