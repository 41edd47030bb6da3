// What LLVM 3.7 needs of any IR: its own attributes, and typed pointers.

#include "dialect/DX/Glue.h"
#include "dialect/DXIL/Keywords.h"
#include "lib/Analysis/PointerTypes.h"
#include "lib/Legalize/Select/Steps.h"
#include "lib/Legalize/Select/Support.h"

using namespace mlir;
using namespace mlir::dxil;

/// The inherent attributes of functions and calls that have no place in DXIL.
static constexpr StringLiteral newAttributes[] = {"arm_in_za",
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
    // Selection makes the entry's metadata of the last three.
    if (getFunctionAttributeKind(keyword) || isDXILKeyword(keyword) ||
        llvm::is_contained({"hlsl.shader", "hlsl.numthreads", "hlsl.wavesize"},
                           StringRef(keyword).split('=').first))
      kept.push_back(attribute);
  }
  return kept.empty() ? nullptr
                      : ArrayAttr::get(passthrough.getContext(), kept);
}

template <typename FunctionOrCall>
static bool dropFrom(FunctionOrCall op) {
  auto before = op.getProperties();
  for (StringRef name : newAttributes)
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

static StepResult dropAttributes(ModuleOp module, RewriterBase & /*rewriter*/) {
  bool changed = false;
  for (auto function : module.getOps<LLVM::LLVMFuncOp>()) {
    changed |= dropFrom(function);
    for (Operation &op : function.getBody().getOps()) {
      if (auto call = dyn_cast<LLVM::CallOp>(op))
        changed |= dropFrom(call);
      else if (auto other = dyn_cast<ArgAndResultAttrsOpInterface>(op))
        changed |= dropFrom(other);
    }
  }
  return changedIf(changed);
}

const Step dxil::dropNewAttributes = {
    "DropNewAttributes", dropAttributes,
    "attributes of functions and calls => those that LLVM 3.7 knows"};

static StepResult insertCasts(ModuleOp module, RewriterBase &rewriter) {
  PointerTypes types(module);
  bool changed = false;
  for (auto function : module.getOps<LLVM::LLVMFuncOp>())
    for (Operation &op : function.getBody().getOps())
      for (OpOperand &use : op.getOpOperands()) {
        Type accessed = getAccessedType(use);
        if (!accessed || accessed == types.getPointee(use.get()))
          continue;
        rewriter.setInsertionPoint(&op);
        Value cast = dx::PointerCastOp::create(rewriter, op.getLoc(), use.get(),
                                               accessed);
        rewriter.modifyOpInPlace(&op, [&] { use.set(cast); });
        changed = true;
      }
  return changedIf(changed);
}

const Step dxil::castPointers = {
    "CastPointers", insertCasts,
    "access T, p => access T, (cast p to T), if p points to another type"};
