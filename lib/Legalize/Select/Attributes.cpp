#include "lib/Legalize/Select/Attributes.h"

#include "dialect/DXIL/Keywords.h"
#include "lib/Analysis/DeclaredSignature.h"
#include "lib/Legalize/Select/Steps.h"

using namespace mlir;
using namespace mlir::dxil;

std::optional<LLVM::ModRefInfo>
dxil::getOverallAccess(LLVM::MemoryEffectsAttr effects) {
  using LLVM::ModRefInfo;
  if (!effects)
    return std::nullopt;
  ModRefInfo most =
      std::max({effects.getOther(), effects.getArgMem(),
                effects.getInaccessibleMem(), effects.getErrnoMem(),
                effects.getTargetMem0(), effects.getTargetMem1()});
  return most <= ModRefInfo::Ref ? std::optional(most) : std::nullopt;
}

std::string dxil::spellKeyword(Attribute attribute) {
  if (auto keyword = dyn_cast<StringAttr>(attribute))
    return keyword.str();
  auto pair = dyn_cast<ArrayAttr>(attribute);
  if (!pair || pair.size() != 2 || !isa<StringAttr>(pair[0]) ||
      !isa<StringAttr>(pair[1]))
    return {};
  return spellKeyword(pair[0]) + "=" + spellKeyword(pair[1]);
}

/// The inherent attributes of functions and calls that have no place in DXIL.
static constexpr StringLiteral kNewAttributes[] = {"arm_in_za",
                                                   "arm_inout_za",
                                                   "arm_locally_streaming",
                                                   "arm_new_za",
                                                   "arm_out_za",
                                                   "arm_preserves_za",
                                                   "arm_streaming",
                                                   "arm_streaming_compatible",
                                                   "denormal_fp_math",
                                                   "denormal_fp_math_f32",
                                                   "fp_contract",
                                                   "frame_pointer",
                                                   "instrument_function_entry",
                                                   "instrument_function_exit",
                                                   "no_infs_fp_math",
                                                   "no_nans_fp_math",
                                                   "no_signed_zeros_fp_math",
                                                   "prefer_vector_width",
                                                   "reciprocal_estimates",
                                                   "target_cpu",
                                                   "target_features",
                                                   "tune_cpu",
                                                   "vscale_range",
                                                   "will_return"};

static ArrayAttr keepOldParameterAttributes(ArrayAttr parameters) {
  if (!parameters)
    return {};
  SmallVector<Attribute> kept;
  bool keepsAny = false;
  for (auto attributes : parameters.getAsRange<DictionaryAttr>()) {
    SmallVector<NamedAttribute> known;
    for (NamedAttribute attribute : attributes)
      if (getParameterAttributeKind(attribute.getName()))
        known.push_back(attribute);
    keepsAny |= !known.empty();
    kept.push_back(DictionaryAttr::get(parameters.getContext(), known));
  }
  return keepsAny ? ArrayAttr::get(parameters.getContext(), kept) : nullptr;
}

/// LLVM 3.7 can say `readnone` and `readonly`, of all memory.
static LLVM::MemoryEffectsAttr coarsen(LLVM::MemoryEffectsAttr effects) {
  std::optional<LLVM::ModRefInfo> access = getOverallAccess(effects);
  if (!access)
    return {};
  return LLVM::MemoryEffectsAttr::get(effects.getContext(), *access, *access,
                                      *access, *access, *access, *access);
}

static ArrayAttr keepOldKeywords(ArrayAttr passthrough) {
  if (!passthrough)
    return {};
  SmallVector<Attribute> kept;
  for (Attribute attribute : passthrough) {
    std::string keyword = spellKeyword(attribute);
    // Selection makes the entry's metadata of the last four.
    if (getFunctionAttributeKind(keyword) || isDXILKeyword(keyword) ||
        llvm::is_contained<StringRef>({"hlsl.shader", "hlsl.numthreads",
                                       "hlsl.wavesize", kEarlyDepthKeyword},
                                      StringRef(keyword).split('=').first))
      kept.push_back(attribute);
  }
  return kept.empty() ? nullptr
                      : ArrayAttr::get(passthrough.getContext(), kept);
}

template <typename FunctionOrCall>
static bool dropFrom(FunctionOrCall op) {
  auto before = op.getProperties();
  for (StringRef name : kNewAttributes)
    op->removeAttr(name);
  op.setArgAttrsAttr(keepOldParameterAttributes(op.getArgAttrsAttr()));
  op.setResAttrsAttr(keepOldParameterAttributes(op.getResAttrsAttr()));
  op.setMemoryEffectsAttr(coarsen(op.getMemoryEffectsAttr()));
  if constexpr (std::is_same_v<FunctionOrCall, LLVM::LLVMFuncOp>)
    op.setPassthroughAttr(keepOldKeywords(op.getPassthroughAttr()));
  return before != op.getProperties();
}

static bool dropFrom(ArgAndResultAttrsOpInterface call) {
  auto before = std::pair(call.getArgAttrsAttr(), call.getResAttrsAttr());
  call.setArgAttrsAttr(keepOldParameterAttributes(before.first));
  call.setResAttrsAttr(keepOldParameterAttributes(before.second));
  return before != std::pair(call.getArgAttrsAttr(), call.getResAttrsAttr());
}

static StepResult dropAttributes(ModuleOp module, RewriterBase &rewriter) {
  bool changed = false;
  auto drop = [&](auto op) {
    rewriter.startOpModification(op);
    if (!dropFrom(op))
      return rewriter.cancelOpModification(op);
    rewriter.finalizeOpModification(op);
    changed = true;
  };
  for (auto function : module.getOps<LLVM::LLVMFuncOp>()) {
    drop(function);
    for (Operation &op : function.getBody().getOps()) {
      if (auto call = dyn_cast<LLVM::CallOp>(op))
        drop(call);
      else if (auto other = dyn_cast<ArgAndResultAttrsOpInterface>(op))
        drop(other);
    }
  }
  return changedIf(changed);
}

const Step dxil::kDropNewAttributes = {
    "DropNewAttributes", dropAttributes,
    "attributes of functions and calls => those that LLVM 3.7 knows"};
