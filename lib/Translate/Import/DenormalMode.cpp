#include "lib/Translate/Import/DenormalMode.h"

#include "lib/Translate/Normalization/Normalize.h"
#include "lib/Translate/Reading/Origin.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace mlir;
using namespace mlir::dxil;
using llvm::DenormalMode;

constexpr StringLiteral kModeAttrName = "fp32-denorm-mode";
constexpr StringRef kPreserve = "preserve";
constexpr StringRef kFlush = "ftz";
constexpr unsigned kFirstMinorWithModes = 2;

static bool statesMode(const llvm::Function &function) {
  return function.hasFnAttribute("denormal-fp-math") ||
         function.hasFnAttribute("denormal-fp-math-f32");
}

/// Whether a subnormal `float` may be an operand or the result of arithmetic.
static bool dependsOnMode(const llvm::Instruction &instruction) {
  auto isFloat = [](const llvm::Value *value) {
    return value->getType()->getScalarType()->isFloatTy();
  };
  return isa<llvm::BinaryOperator, llvm::FCmpInst, llvm::FPExtInst,
             llvm::FPTruncInst, llvm::AtomicRMWInst, llvm::IntrinsicInst>(
             instruction) &&
         (isFloat(&instruction) ||
          llvm::any_of(instruction.operand_values(), isFloat));
}

static bool isStrict(const llvm::Instruction &instruction) {
  return dependsOnMode(instruction) &&
         !(isa<llvm::FPMathOperator>(instruction) &&
           instruction.hasApproxFunc());
}

/// Empty if any mode will do, and nothing if none will. LLVM lets a result be
/// flushed but demands it of an operand, so the operands' mode decides.
static std::optional<StringRef> translate(DenormalMode mode) {
  if (mode.Input == DenormalMode::IEEE)
    return kPreserve;
  if (mode.Input == DenormalMode::Dynamic)
    return mode.Output == DenormalMode::Dynamic ? "" : kPreserve;
  if (mode.Input == DenormalMode::PreserveSign &&
      (mode.Output == DenormalMode::PreserveSign ||
       mode.Output == DenormalMode::Dynamic))
    return kFlush;
  return std::nullopt;
}

static DenormalMode getMode(const llvm::Function &function) {
  return function.getDenormalMode(llvm::APFloat::IEEEsingle());
}

/// The mode that the function's own instructions need, or an empty one.
static FailureOr<StringRef> getNeed(const llvm::Function &function,
                                    const Target &target) {
  bool hasModes = target.minor >= kFirstMinorWithModes;
  // HLSL leaves the choice to the driver. Other languages keep subnormals.
  if (!statesMode(function))
    return hasModes && !function.getParent()->getTargetTriple().isDXIL() &&
                   llvm::any_of(llvm::instructions(function), isStrict)
               ? kPreserve
               : StringRef();
  if (llvm::none_of(llvm::instructions(function), dependsOnMode))
    return StringRef();
  std::optional<StringRef> need = translate(getMode(function));
  if (!need)
    return errorAt(function)
           << "DXIL has no denormal mode like \"" << getMode(function).str()
           << "\"; it has \"ieee\" and \"preserve-sign\"";
  if (!hasModes && need == kPreserve)
    return errorAt(function)
           << "the denormal mode \"" << getMode(function).str()
           << "\" needs shader model 6.2 or later";
  // Before there was a choice, Direct3D flushed.
  return hasModes ? *need : StringRef();
}

/// The function and those that it names, directly or not.
static llvm::SetVector<llvm::Function *> findReached(llvm::Function &root) {
  llvm::SetVector<llvm::Function *> reached;
  reached.insert(&root);
  for (size_t next = 0; next < reached.size(); ++next)
    for (llvm::Instruction &instruction : llvm::instructions(reached[next]))
      for (llvm::Value *operand : instruction.operand_values())
        if (auto *callee = dyn_cast<llvm::Function>(operand);
            callee && !callee->isDeclaration())
          reached.insert(callee);
  return reached;
}

static LogicalResult translateFor(llvm::Function &root, const Target &target) {
  StringRef mode;
  llvm::Function *chooser = nullptr;
  for (llvm::Function *function : findReached(root)) {
    FailureOr<StringRef> need = getNeed(*function, target);
    if (failed(need))
      return failure();
    if (need->empty() || *need == mode)
      continue;
    if (chooser) {
      InFlightDiagnostic error = errorAt(*function);
      error << "'" << llvm::demangle(function->getName()) << "' needs another "
            << "denormal mode than '" << llvm::demangle(chooser->getName())
            << "', but DXIL has one for all that '"
            << llvm::demangle(root.getName()) << "' runs";
      error.attachNote(getOrigin(*chooser)) << "the other function is here";
      return error;
    }
    mode = *need;
    chooser = function;
  }
  if (!chooser && statesMode(root) && target.minor >= kFirstMinorWithModes)
    mode = translate(getMode(root)).value_or("");
  if (!mode.empty())
    root.addFnAttr(kModeAttrName, mode);
  return success();
}

LogicalResult dxil::translateDenormalModes(llvm::Module &module,
                                           const Target &target) {
  if (module.getTargetTriple().isDXIL() && llvm::none_of(module, statesMode))
    return success();
  for (llvm::Function &function : module) {
    bool isRoot =
        isEntry(function) || (target.isLibrary() && isExported(function));
    if (isRoot && !function.hasFnAttribute(kModeAttrName) &&
        failed(translateFor(function, target)))
      return failure();
  }
  return success();
}
