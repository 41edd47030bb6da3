#include "dialect/DXIL/Keywords.h"

#include "dialect/DXIL/Dialect.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Bitcode/LLVMBitCodes.h"

using namespace llvm;
using namespace llvm::bitc;

std::optional<unsigned>
mlir::dxil::getFunctionAttributeKind(StringRef keyword) {
  return StringSwitch<std::optional<unsigned>>(keyword)
      .Case("alwaysinline", ATTR_KIND_ALWAYS_INLINE)
      .Case("argmemonly", ATTR_KIND_ARGMEMONLY)
      .Case("cold", ATTR_KIND_COLD)
      .Case("convergent", ATTR_KIND_CONVERGENT)
      .Case("inlinehint", ATTR_KIND_INLINE_HINT)
      .Case("minsize", ATTR_KIND_MIN_SIZE)
      .Case("naked", ATTR_KIND_NAKED)
      .Case("nobuiltin", ATTR_KIND_NO_BUILTIN)
      .Case("noduplicate", ATTR_KIND_NO_DUPLICATE)
      .Case("noimplicitfloat", ATTR_KIND_NO_IMPLICIT_FLOAT)
      .Case("noinline", ATTR_KIND_NO_INLINE)
      .Case("nonlazybind", ATTR_KIND_NON_LAZY_BIND)
      .Case("noredzone", ATTR_KIND_NO_RED_ZONE)
      .Case("noreturn", ATTR_KIND_NO_RETURN)
      .Case("nounwind", ATTR_KIND_NO_UNWIND)
      .Case("optnone", ATTR_KIND_OPTIMIZE_NONE)
      .Case("optsize", ATTR_KIND_OPTIMIZE_FOR_SIZE)
      .Case("readnone", ATTR_KIND_READ_NONE)
      .Case("readonly", ATTR_KIND_READ_ONLY)
      .Case("returns_twice", ATTR_KIND_RETURNS_TWICE)
      .Case("safestack", ATTR_KIND_SAFESTACK)
      .Case("sanitize_address", ATTR_KIND_SANITIZE_ADDRESS)
      .Case("sanitize_memory", ATTR_KIND_SANITIZE_MEMORY)
      .Case("sanitize_thread", ATTR_KIND_SANITIZE_THREAD)
      .Case("ssp", ATTR_KIND_STACK_PROTECT)
      .Case("sspreq", ATTR_KIND_STACK_PROTECT_REQ)
      .Case("sspstrong", ATTR_KIND_STACK_PROTECT_STRONG)
      .Default(std::nullopt);
}

std::optional<unsigned> mlir::dxil::getParameterAttributeKind(StringRef name) {
  return StringSwitch<std::optional<unsigned>>(name)
      .Case("llvm.align", ATTR_KIND_ALIGNMENT)
      .Case("llvm.byval", ATTR_KIND_BY_VAL)
      .Case("llvm.dereferenceable", ATTR_KIND_DEREFERENCEABLE)
      .Case("llvm.dereferenceable_or_null", ATTR_KIND_DEREFERENCEABLE_OR_NULL)
      .Case("llvm.inreg", ATTR_KIND_IN_REG)
      .Case("llvm.nest", ATTR_KIND_NEST)
      .Case("llvm.noalias", ATTR_KIND_NO_ALIAS)
      .Case("llvm.nocapture", ATTR_KIND_NO_CAPTURE)
      .Case("llvm.nonnull", ATTR_KIND_NON_NULL)
      .Case("llvm.readnone", ATTR_KIND_READ_NONE)
      .Case("llvm.readonly", ATTR_KIND_READ_ONLY)
      .Case("llvm.returned", ATTR_KIND_RETURNED)
      .Case("llvm.signext", ATTR_KIND_S_EXT)
      .Case("llvm.sret", ATTR_KIND_STRUCT_RET)
      .Case("llvm.zeroext", ATTR_KIND_Z_EXT)
      .Default(std::nullopt);
}

bool mlir::dxil::isDXILKeyword(StringRef keyword) {
  // The validator lets experiments pass.
  return keyword.starts_with("exp-") || keyword == kFastCall ||
         is_contained({"fp32-denorm-mode=any", "fp32-denorm-mode=ftz",
                       "fp32-denorm-mode=preserve",
                       "waveops-include-helper-lanes"},
                      keyword);
}

bool mlir::dxil::fitsParameter(StringRef name, Type type) {
  std::optional<unsigned> kind = getParameterAttributeKind(name);
  if (kind == ATTR_KIND_Z_EXT || kind == ATTR_KIND_S_EXT)
    return type.isInteger();
  return kind && kind != ATTR_KIND_RETURNED && isa<PointerType>(type);
}
