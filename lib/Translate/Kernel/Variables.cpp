// The variables that a kernel shares with other threads and with the host.

#include "dialect/DXIL/Dialect.h"
#include "lib/Translate/Import/Checks.h"
#include "lib/Translate/Kernel/Kernel.h"
#include "lib/Translate/Reading/Origin.h"
#include "mlir/IR/Builders.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/ReplaceConstant.h"

using namespace mlir;
using namespace mlir::dxil;

static bool isShared(const llvm::GlobalVariable &variable) {
  return variable.getAddressSpace() == kGroupSharedAddressSpace;
}

FailureOr<llvm::GlobalVariable *>
dxil::makeSharedMemory(llvm::GlobalObject &user, uint64_t bytes,
                       const Twine &name, StringRef flag) {
  constexpr uint64_t kMaxBytes = 1 << 15;
  // That of OpenCL's widest vector.
  constexpr llvm::Align kAlignment = llvm::Align::Constant<128>();
  if (bytes > kMaxBytes)
    return errorAt(user) << flag << " asks for " << bytes
                         << " bytes, but a group has only " << kMaxBytes;
  llvm::Type *type =
      llvm::ArrayType::get(llvm::Type::getInt8Ty(user.getContext()), bytes);
  auto *memory = new llvm::GlobalVariable(
      *user.getParent(), type, /*isConstant=*/false,
      llvm::GlobalValue::InternalLinkage, llvm::UndefValue::get(type), name,
      /*InsertBefore=*/nullptr, llvm::GlobalValue::NotThreadLocal,
      kGroupSharedAddressSpace);
  memory->setAlignment(kAlignment);
  memory->setMetadata(kOriginKind, user.getMetadata(kOriginKind));
  return memory;
}

static bool mayChange(const llvm::GlobalVariable &variable) {
  return variable.hasLocalLinkage() ? mayBeWritten(variable)
                                    : !variable.isConstant();
}

void dxil::markDeviceVariables(llvm::Module &module) {
  for (llvm::GlobalVariable &variable : module.globals())
    if (!isShared(variable) && !variable.isThreadLocal() &&
        !variable.hasAppendingLinkage() &&
        (variable.isDeclaration() || mayChange(variable)))
      variable.setExternallyInitialized(true);
}

static LogicalResult moveToBuffer(llvm::GlobalVariable &variable,
                                  KernelEntry &entry,
                                  SymbolAttributes &attributes) {
  std::string name = llvm::demangle(variable.getName());
  llvm::Constant *address = &variable;
  llvm::convertUsersOfConstantsToInstructions(address);
  if (variable.hasInitializer() && variable.getInitializer()->needsRelocation())
    return errorAt(variable) << "the host would have to put a pointer in the "
                                "buffer of '"
                             << name << "', but it has no addresses";
  if (!llvm::all_of(variable.users(), llvm::IsaPred<llvm::Instruction>))
    return errorAt(variable) << "'" << name
                             << "' becomes a buffer, so another variable "
                                "cannot start with its address";
  Builder builder(getOrigin(variable).getContext());
  attributes[variable.getName()].set(
      kBufferAttrName, builder.getI64IntegerAttr(entry.numBuffers));
  llvm::IRBuilder<> start(&entry.function->getEntryBlock().front());
  variable.replaceAllUsesWith(
      buildNextBuffer(entry, start, variable.getType(), name));
  // It stays as the record of what the buffer starts with.
  variable.setExternallyInitialized(false);
  variable.setConstant(true);
  if (variable.isDeclaration()) {
    variable.setInitializer(llvm::UndefValue::get(variable.getValueType()));
    variable.setLinkage(llvm::GlobalValue::InternalLinkage);
  }
  return success();
}

LogicalResult dxil::placeVariables(KernelEntry &entry,
                                   const KernelOptions &options,
                                   SymbolAttributes &attributes) {
  llvm::GlobalVariable *dynamic = nullptr;
  for (llvm::GlobalVariable *variable : llvm::to_vector(
           llvm::make_pointer_range(entry.function->getParent()->globals()))) {
    if (!isShared(*variable)) {
      if (variable->isExternallyInitialized() &&
          failed(moveToBuffer(*variable, entry, attributes)))
        return failure();
      continue;
    }
    if (!variable->isDeclaration())
      continue;
    if (options.sharedSize == 0)
      return errorAt(*variable)
             << "the shared memory '" << llvm::demangle(variable->getName())
             << "' has no size; give it with --shared-size=BYTES";
    // All such variables start at one address.
    if (!dynamic)
      dynamic = makeSharedMemory(*variable, options.sharedSize,
                                 "dynamic.shared", "--shared-size")
                    .value_or(nullptr);
    if (!dynamic)
      return failure();
    variable->replaceAllUsesWith(dynamic);
    variable->eraseFromParent();
  }
  return success();
}
