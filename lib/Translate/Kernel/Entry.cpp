// Chooses the kernel and its sizes, and gives it an entry.

#include "lib/Analysis/Kernel.h"
#include "lib/Translate/Import/PlainEntry.h"
#include "lib/Translate/Kernel/Kernel.h"
#include "lib/Translate/Normalization/Normalize.h"
#include "lib/Translate/Reading/Origin.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Demangle/Demangle.h"

using namespace mlir;
using namespace mlir::dxil;

static bool isKernel(const llvm::Function &function) {
  return !function.isDeclaration() && function.hasKernelCallingConv();
}

bool dxil::wantsKernel(const llvm::Module &module, const ImportOptions &options,
                       const Target &target) {
  return !options.kernel.isEmpty() ||
         (options.normalize && options.entry.isEmpty() &&
          target.stage == llvm::Triple::Compute &&
          llvm::any_of(module, isKernel) && llvm::none_of(module, isEntry));
}

static FailureOr<llvm::Function *> findKernel(llvm::Module &module,
                                              StringRef name, Location file) {
  if (!name.empty())
    return findFunction(module, name, "--kernel", file);
  auto kernels = llvm::to_vector(
      llvm::make_pointer_range(llvm::make_filter_range(module, isKernel)));
  if (kernels.size() == 1)
    return kernels.front();
  InFlightDiagnostic error = emitError(file);
  error << (kernels.empty() ? "no function is marked as a kernel"
                            : "the module has several kernels")
        << "; name one with --kernel";
  for (llvm::Function *kernel : kernels)
    error.attachNote(getOrigin(*kernel)) << llvm::demangle(kernel->getName());
  return error;
}

//===- Sizes --------------------------------------------------------------===//

using Size = std::array<uint32_t, 3>;

/// "8,8" is 8, 8 and 1.
static std::optional<Size> parseSize(StringRef text) {
  Size size = {1, 1, 1};
  SmallVector<StringRef> parts;
  text.split(parts, ',');
  if (parts.size() > size.size())
    return std::nullopt;
  for (auto [number, part] : llvm::zip(size, parts))
    if (part.trim().getAsInteger(10, number) || number == 0)
      return std::nullopt;
  return size;
}

static std::string spell(const Size &size) {
  return llvm::join(
      llvm::map_range(size, [](uint32_t n) { return std::to_string(n); }), ",");
}

/// As a list of numbers: OpenCL's metadata, or else CUDA's attribute.
static std::string readStated(const llvm::Function &kernel, StringRef metadata,
                              StringRef attribute = "") {
  llvm::MDNode *node = kernel.getMetadata(metadata);
  if (!node)
    return kernel.getFnAttribute(attribute).getValueAsString().str();
  SmallVector<std::string> numbers;
  for (const llvm::MDOperand &operand : node->operands())
    if (auto *number =
            llvm::mdconst::dyn_extract_or_null<llvm::ConstantInt>(operand))
      numbers.push_back(std::to_string(number->getLimitedValue()));
  return llvm::join(numbers, ",");
}

static FailureOr<Size> chooseGroupSize(const llvm::Function &kernel,
                                       StringRef option) {
  std::optional<Size> stated =
      parseSize(readStated(kernel, "reqd_work_group_size", "nvvm.reqntid"));
  std::optional<Size> size = option.empty() ? stated : parseSize(option);
  if (!size && option.empty())
    return errorAt(kernel) << "the kernel does not state the size of its "
                              "group; give it, as in --group-size=64,1,1";
  if (!size)
    return errorAt(kernel) << "--group-size takes one to three positive "
                              "numbers, such as 8,8,1, not '"
                           << option << "'";
  if (stated && stated != size)
    return errorAt(kernel) << "the kernel requires a group of "
                           << spell(*stated) << ", but --group-size is "
                           << spell(*size);
  auto count = [](const Size &size) {
    return llvm::SaturatingMultiply<uint64_t>(uint64_t{size[0]} * size[1],
                                              size[2]);
  };
  std::optional<Size> most =
      parseSize(kernel.getFnAttribute("nvvm.maxntid").getValueAsString());
  if (most && count(*size) > count(*most))
    return errorAt(kernel) << "the kernel's launch bounds allow "
                           << count(*most) << " threads, but the group has "
                           << count(*size);
  return *size;
}

/// Zero if the device may choose.
static FailureOr<unsigned> chooseWaveSize(const llvm::Function &kernel,
                                          unsigned option) {
  std::optional<Size> stated =
      parseSize(readStated(kernel, "intel_reqd_sub_group_size"));
  if (stated && option && stated->front() != option)
    return errorAt(kernel) << "the kernel requires sub-groups of "
                           << stated->front() << ", but --wave-size is "
                           << option;
  return stated ? stated->front() : option;
}

//===- The entry ----------------------------------------------------------===//

static LogicalResult checkKernel(const llvm::Function &kernel) {
  if (isEntry(kernel))
    return errorAt(kernel) << "'" << kernel.getName()
                           << "' is a shader already; choose it with --entry";
  if (kernel.getParent()->getTargetTriple().isAMDGPU())
    return errorAt(kernel) << "a kernel for AMD's triples is not supported; "
                              "compile it for spir64 or nvptx64";
  if (!kernel.getReturnType()->isVoidTy() || kernel.hasStructRetAttr() ||
      kernel.isVarArg())
    return errorAt(kernel) << "a kernel cannot return a value or take a "
                              "variable number of arguments";
  return success();
}

FailureOr<KernelEntry> dxil::makeKernelEntry(llvm::Module &module,
                                             const KernelOptions &options,
                                             const Target &target,
                                             Location file,
                                             SymbolAttributes &attributes) {
  if (target.stage != llvm::Triple::Compute)
    return emitError(file, "a kernel needs a compute profile, such as "
                           "--profile=cs_6_6");
  FailureOr<llvm::Function *> found = findKernel(module, options.name, file);
  if (failed(found) || failed(checkKernel(**found)))
    return failure();
  llvm::Function &kernel = **found;
  FailureOr<Size> groupSize = chooseGroupSize(kernel, options.groupSize);
  if (failed(groupSize))
    return failure();
  FailureOr<unsigned> waveSize = chooseWaveSize(kernel, options.waveSize);
  if (failed(waveSize))
    return failure();

  markDeviceVariables(module);
  endThreadsAtPanics(module);
  for (llvm::Function &other : module)
    other.removeFnAttr(kStageKeyword);
  std::string name =
      options.name.empty() ? kernel.getName().str() : options.name;
  KernelEntry entry{declareEntry(kernel, name, ShaderKind::Compute)};
  entry.function->addFnAttr(kKernelKeyword);
  entry.function->addFnAttr(kGroupSizeKeyword, spell(*groupSize));
  if (*waveSize)
    entry.function->addFnAttr(kWaveSizeKeyword, std::to_string(*waveSize));
  entry.hasWavesOf32 = *waveSize == 32;

  llvm::IRBuilder<> builder(
      llvm::BasicBlock::Create(module.getContext(), "", entry.function));
  FailureOr<SmallVector<llvm::Value *>> arguments =
      buildArguments(kernel, options, entry, builder, attributes);
  if (failed(arguments))
    return failure();
  llvm::CallInst *call = builder.CreateCall(&kernel, *arguments);
  builder.CreateRetVoid();
  inlineIntoEntry(*call);
  return entry;
}
