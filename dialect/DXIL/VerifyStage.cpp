// The checks that an entry has the attributes of its stage, and no others.

#include "dialect/DXIL/Stages.h"
#include "dialect/DXIL/Verifier.h"

using namespace mlir;
using namespace mlir::dxil;

using enum ShaderKind;

namespace {
struct StageAttribute {
  StringLiteral name;
  StageMask needed;
  StageMask optional = 0;
  /// For a number: the least and the greatest, and the rule that says so.
  uint32_t least = 0;
  uint32_t greatest = UINT32_MAX;
  StringLiteral rule = "";
};
} // namespace

constexpr StageMask kWithSignatures =
    kIn<Pixel, Vertex, Geometry, Hull, Domain, Mesh>;

/// A name has a row for each range that it has in some stage.
constexpr StageAttribute kAttributes[] = {
    {"inputs", 0, kWithSignatures & ~kIn<Mesh>},
    {"outputs", 0, kWithSignatures},
    {"extras", 0, kIn<Hull, Domain, Mesh>},
    {"viewIdState", 0, kWithSignatures | kIn<Amplification>},
    {"earlyDepthStencil", 0, kIn<Pixel>},
    {"inputPrimitive", kIn<Geometry>},
    {"outputTopology", kIn<Geometry>},
    {"streams", kIn<Geometry>, 0, 0, 15, "Sm.StreamIndexRange"},
    {"instances", kIn<Geometry>, 0, 1, 32, "Sm.GSInstanceCountRange"},
    {"maxVertices", kIn<Geometry>, 0, 0, 1024, "Sm.GSOutputVertexCountRange"},
    {"maxVertices", kIn<Mesh>, 0, 0, 256, "Sm.MeshShaderMaxVertexCount"},
    {"maxPrimitives", kIn<Mesh>, 0, 0, 256, "Sm.MeshShaderMaxPrimitiveCount"},
    {"meshTopology", 0, kIn<Mesh>},
    {"domain", kIn<Hull, Domain>},
    {"inputControlPoints", kIn<Hull>, 0, 0, 32,
     "Sm.HSInputControlPointCountRange"},
    {"inputControlPoints", kIn<Domain>, 0, 0, 32,
     "Sm.DSInputControlPointCountRange"},
    {"outputControlPoints", kIn<Hull>, 0, 0, 32,
     "Sm.OutputControlPointCountRange"},
    {"patchConstantFunction", kIn<Hull>},
    {"partitioning", kIn<Hull>},
    {"tessellatorOutput", kIn<Hull>},
    {"maxTessFactor", kIn<Hull>},
    {"payloadSize", kIn<Mesh>, 0, 0, 16384, "Sm.MeshShaderPayloadSize"},
    {"payloadSize", kIn<Amplification>, 0, 0, 16384,
     "Sm.AmplificationShaderPayloadSize"},
    {"payloadSize", kIn<AnyHit, ClosestHit, Miss, Callable>},
    {"attributeSize", kIn<AnyHit, ClosestHit>},
    {"launch", kIn<Node>},
    {"nodeId", 0, kIn<Node>},
    {"isProgramEntry", 0, kIn<Node>},
    {"sharesInputOf", 0, kIn<Node>},
    {"rootTableIndex", 0, kIn<Node>},
    {"dispatchGrid", 0, kIn<Node>},
    {"maxDispatchGrid", 0, kIn<Node>},
    {"maxRecursionDepth", 0, kIn<Node>},
    {"nodeInputs", 0, kIn<Node>},
    {"nodeOutputs", 0, kIn<Node>},
};

static LogicalResult verifyAttributes(EntryOp entry) {
  StageMask stage = 1U << static_cast<unsigned>(entry.getStage());
  auto fail = [&] {
    return entry.emitOpError()
           << "is a " << stringifyEnum(entry.getStage()) << " shader, ";
  };
  for (const StageAttribute &row : kAttributes) {
    Attribute value = entry->getAttr(row.name);
    if (!value && (row.needed & stage))
      return fail() << "which needs '" << row.name << "' [Meta.WellFormed]";
    if (!value)
      continue;
    if (llvm::none_of(kAttributes, [&](const StageAttribute &other) {
          return other.name == row.name &&
                 ((other.needed | other.optional) & stage);
        }))
      return fail() << "which has no '" << row.name << "' [Meta.WellFormed]";
    if (row.rule.empty() || !(row.needed & stage))
      continue;
    uint64_t number = cast<IntegerAttr>(value).getValue().getZExtValue();
    if (number < row.least || number > row.greatest)
      return fail() << "whose '" << row.name << "' must be from " << row.least
                    << " to " << row.greatest << " [" << row.rule << "]";
  }
  return success();
}

static LogicalResult verifyGrids(EntryOp entry) {
  SmallVector<DenseI32ArrayAttr> grids = {entry.getDispatchGridAttr(),
                                          entry.getMaxDispatchGridAttr()};
  for (ArrayAttr ports :
       {entry.getNodeInputsAttr(), entry.getNodeOutputsAttr()})
    if (ports)
      for (auto port : ports.getAsRange<NodePortAttr>())
        grids.push_back(port.getGrid());
  if (llvm::any_of(grids, [](DenseI32ArrayAttr grid) {
        return grid && grid.size() != 3;
      }))
    return entry.emitOpError(
        "needs three numbers for a grid [Meta.WellFormed]");
  return success();
}

LogicalResult verifier::verifyStage(EntryOp entry) {
  if (failed(verifyAttributes(entry)) || failed(verifyGrids(entry)))
    return failure();
  if (std::optional<APFloat> factor = entry.getMaxTessFactor();
      factor && (factor->isNaN() || factor->convertToFloat() < 1 ||
                 factor->convertToFloat() > 64))
    return entry.emitOpError(
        "needs a 'maxTessFactor' from 1 to 64 [Meta.MaxTessFactor]");
  if (std::optional<TessellatorOutput> output = entry.getTessellatorOutput()) {
    bool isLines = entry.getDomain() == TessellatorDomain::Isoline;
    if (isLines ? *output > TessellatorOutput::Line
                : *output == TessellatorOutput::Line)
      return entry.emitOpError()
             << "cannot make that output of its domain ["
             << (isLines ? "Sm.IsoLineOutputPrimitiveMismatch"
                         : "Sm.TriOutputPrimitiveMismatch")
             << "]";
  }
  return success();
}

unsigned verifier::getLowestMinor(ShaderKind stage) {
  if (stage == Node)
    return 8;
  if (stage == Mesh || stage == Amplification)
    return 5;
  return stage >= RayGeneration ? 3 : 0;
}
