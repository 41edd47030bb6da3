// The parts ISG1, OSG1 and PSG1: a record for each row of each element, and
// then the names.

#include "lib/Container/Parts.h"

#include "llvm/BinaryFormat/DXContainer.h"

using namespace mlir;
using namespace mlir::dxil;
using llvm::dxbc::D3DSystemValue;
using Record = llvm::dxbc::ProgramSignatureElement;

uint32_t dxil::encodeComponentType(ComponentType type, const Target &target) {
  using enum ComponentType;
  constexpr ComponentType kNumbered[] = {U32, I32, F32, U16, I16,
                                         F16, U64, I64, F64};
  if (type == I1 && target.validatorMinor >= 5)
    type = U32;
  const ComponentType *found = llvm::find(kNumbered, type);
  return found == std::end(kNumbered) ? 0 : found - kNumbered + 1;
}

static llvm::dxbc::SigMinPrecision getMinPrecision(ComponentType type) {
  using enum llvm::dxbc::SigMinPrecision;
  return type == ComponentType::F16   ? Float16
         : type == ComponentType::I16 ? SInt16
         : type == ComponentType::U16 ? UInt16
                                      : Default;
}

namespace {
struct SystemName {
  SystemValue value;
  D3DSystemValue number;
  /// The validator spells it so, whatever case the element has.
  StringRef name;
};
} // namespace

static const SystemName *findSystemName(SystemValue value) {
  using enum SystemValue;
  using D3D = D3DSystemValue;
  static constexpr SystemName kNames[] = {
      {VertexID, D3D::VertexID, "SV_VertexID"},
      {InstanceID, D3D::InstanceID, "SV_InstanceID"},
      {Position, D3D::Position, "SV_Position"},
      {RenderTargetArrayIndex, D3D::RenderTargetArrayIndex,
       "SV_RenderTargetArrayIndex"},
      {ViewportArrayIndex, D3D::ViewPortArrayIndex, "SV_ViewportArrayIndex"},
      {ClipDistance, D3D::ClipDistance, "SV_ClipDistance"},
      {CullDistance, D3D::CullDistance, "SV_CullDistance"},
      {PrimitiveID, D3D::PrimitiveID, "SV_PrimitiveID"},
      {SampleIndex, D3D::SampleIndex, "SV_SampleIndex"},
      {IsFrontFace, D3D::IsFrontFace, "SV_IsFrontFace"},
      {Coverage, D3D::Coverage, "SV_Coverage"},
      {InnerCoverage, D3D::InnerCoverage, "SV_InnerCoverage"},
      {SystemValue::Target, D3D::Target, "SV_Target"},
      {Depth, D3D::Depth, "SV_Depth"},
      {DepthLessEqual, D3D::DepthLE, "SV_DepthLessEqual"},
      {DepthGreaterEqual, D3D::DepthGE, "SV_DepthGreaterEqual"},
      {StencilRef, D3D::StencilRef, "SV_StencilRef"},
      {TessFactor, D3D::FinalQuadEdgeTessfactor, "SV_TessFactor"},
      {InsideTessFactor, D3D::FinalQuadInsideTessfactor, "SV_InsideTessFactor"},
      {Barycentrics, D3D::Barycentrics, "SV_Barycentrics"},
      {ShadingRate, D3D::ShadingRate, "SV_ShadingRate"},
      {CullPrimitive, D3D::CullPrimitive, "SV_CullPrimitive"}};
  const SystemName *found = llvm::find_if(
      kNames, [&](const SystemName &known) { return known.value == value; });
  return found == std::end(kNames) ? nullptr : found;
}

/// Tessellation factors are numbered by their domain, and a line's by row.
static D3DSystemValue getSystemNumber(SystemValue value, size_t row,
                                      EntryOp entry) {
  using enum D3DSystemValue;
  bool isEdge = value == SystemValue::TessFactor;
  if (isEdge || value == SystemValue::InsideTessFactor) {
    if (entry.getDomain() == TessellatorDomain::Tri)
      return isEdge ? FinalTriEdgeTessfactor : FinalTriInsideTessfactor;
    if (entry.getDomain() == TessellatorDomain::Isoline)
      return row == 0 ? FinalLineDensityTessfactor : FinalLineDetailTessfactor;
  }
  const SystemName *system = findSystemName(value);
  return system ? system->number : Undefined;
}

/// The fields that all rows of an element share.
static Record describe(ElementAttr element, uint8_t used, bool isInput,
                       const Target &target) {
  constexpr uint8_t kWholeRow = 0xF;
  int32_t first = element.isPacked() ? element.getColumn() : 0;
  Record record{};
  record.Stream = element.getStream();
  record.CompType = static_cast<llvm::dxbc::SigComponentType>(
      encodeComponentType(element.getType(), target));
  record.Mask = llvm::maskTrailingOnes<uint8_t>(element.getColumns()) << first;
  // The columns that are read, or those that are never written.
  if (target.validatorMinor < 5)
    record.ExclusiveMask = isInput ? 0 : ~record.Mask;
  else
    record.ExclusiveMask = (used << first) ^ (isInput ? 0 : kWholeRow);
  if (!target.native16BitTypes)
    record.MinPrecision = getMinPrecision(element.getType());
  return record;
}

void dxil::writeSignature(EntryOp entry, SignatureKind kind,
                          const SignatureUse &use, const Target &target,
                          raw_ostream &stream) {
  constexpr uint32_t kHeaderBytes = sizeof(llvm::dxbc::ProgramSignatureHeader);
  bool isInput =
      kind == SignatureKind::Inputs ||
      (kind == SignatureKind::Extras && entry.getStage() == ShaderKind::Domain);
  // Older validators want the other names repeated, and no padding.
  bool isCompact = target.validatorMinor >= 7;
  SmallVector<Record> records;
  std::string names;
  llvm::StringMap<uint32_t> offsets;
  for (auto [id, element] : llvm::enumerate(entry.getSignature(kind))) {
    Record record = describe(element, use.get(kind, id).used, isInput, target);
    const SystemName *system = findSystemName(element.getSystem());
    StringRef name = system ? system->name : element.getName();
    record.NameOffset = names.size();
    if (system || isCompact)
      record.NameOffset = offsets.try_emplace(name, names.size()).first->second;
    if (record.NameOffset == names.size())
      names.append(name).push_back('\0');
    for (auto [row, index] :
         llvm::enumerate(element.getIndices().asArrayRef())) {
      record.Index = index;
      record.Register = element.isPacked() ? element.getRow() + row : ~0U;
      record.SystemValue = getSystemNumber(element.getSystem(), row, entry);
      records.push_back(record);
    }
  }
  // The validator leaves the order of equals to `std::sort`, so this does too.
  llvm::sort(records, [](const Record &left, const Record &right) {
    return std::tie(left.Stream, left.Register, left.NameOffset) <
           std::tie(right.Stream, right.Register, right.NameOffset);
  });

  writeWords(stream, {static_cast<uint32_t>(records.size()), kHeaderBytes});
  uint32_t namesStart = kHeaderBytes + records.size_in_bytes();
  for (const Record &record : records)
    writeWords(stream,
               {record.Stream, namesStart + record.NameOffset, record.Index,
                llvm::to_underlying(record.SystemValue),
                llvm::to_underlying(record.CompType), record.Register,
                static_cast<uint32_t>(record.Mask | record.ExclusiveMask << 8),
                llvm::to_underlying(record.MinPrecision)});
  if (isCompact)
    names.resize(llvm::alignTo(names.size(), 4));
  stream << names;
}
