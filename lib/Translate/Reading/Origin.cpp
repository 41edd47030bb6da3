#include "lib/Translate/Reading/Origin.h"

#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"

#include <cstring>

using namespace mlir;

llvm::MDNode *dxil::encodeAddresses(llvm::LLVMContext &context,
                                    ArrayRef<const void *> addresses) {
  // One string costs a third of what a constant for each would.
  StringRef bytes(reinterpret_cast<const char *>(addresses.data()),
                  addresses.size() * sizeof(void *));
  return llvm::MDNode::getDistinct(context,
                                   llvm::MDString::get(context, bytes));
}

void *dxil::decodeAddress(const llvm::MDNode *node, unsigned index) {
  StringRef bytes = cast<llvm::MDString>(node->getOperand(0))->getString();
  void *address = nullptr;
  std::memcpy(static_cast<void *>(&address),
              bytes.data() + index * sizeof(address), sizeof(address));
  return address;
}

// A location lives as long as its MLIR context, so its address stands for it.
// Input cannot forge one: recordOrigins overwrites all that are ever read.
llvm::MDNode *dxil::encodeLocations(llvm::LLVMContext &context,
                                    ArrayRef<Location> locations) {
  return encodeAddresses(context,
                         llvm::map_to_vector(locations, [](Location location) {
                           return location.getAsOpaquePointer();
                         }));
}

Location dxil::decodeLocation(const llvm::MDNode *node, unsigned index) {
  return Location::getFromOpaquePointer(decodeAddress(node, index));
}

static Location withNameOf(const llvm::Value &value, Location location) {
  if (!value.hasName())
    return location;
  return NameLoc::get(StringAttr::get(location.getContext(), value.getName()),
                      location);
}

void dxil::recordOrigins(llvm::Module &module,
                         function_ref<Location(const llvm::Value &)> locate,
                         bool ofInstructions) {
  llvm::LLVMContext &context = module.getContext();
  unsigned kind = context.getMDKindID(kOriginKind);
  unsigned argumentsKind = context.getMDKindID(kArgumentOriginsKind);
  auto record = [&](auto &value) {
    value.setMetadata(argumentsKind, nullptr);
    value.setMetadata(
        kind, encodeLocations(context, withNameOf(value, locate(value))));
  };
  for (llvm::GlobalObject &symbol : module.global_objects())
    record(symbol);
  for (llvm::Function &function : module) {
    for (llvm::Instruction &instruction : llvm::instructions(function)) {
      if (ofInstructions) {
        record(instruction);
      } else if (instruction.hasMetadataOtherThanDebugLoc()) {
        instruction.setMetadata(kind, nullptr);
        instruction.setMetadata(argumentsKind, nullptr);
      }
    }
  }
}

void dxil::recordOrigin(llvm::GlobalObject &symbol, Location origin) {
  llvm::MDNode *node = encodeLocations(symbol.getContext(), origin);
  symbol.setMetadata(kOriginKind, node);
  symbol.setMetadata(kArgumentOriginsKind, nullptr);
  if (auto *function = dyn_cast<llvm::Function>(&symbol))
    for (llvm::Instruction &instruction : llvm::instructions(function)) {
      instruction.setMetadata(kOriginKind, node);
      instruction.setMetadata(kArgumentOriginsKind, nullptr);
    }
}

Location dxil::getOrigin(const llvm::Value &value) {
  const auto *instruction = dyn_cast<llvm::Instruction>(&value);
  if (!instruction)
    return decodeLocation(
        cast<llvm::GlobalObject>(value).getMetadata(kOriginKind));
  if (llvm::MDNode *node = instruction->getMetadata(kOriginKind))
    return decodeLocation(node);
  return withoutName(getOrigin(*instruction->getFunction()));
}

Location dxil::getSourceOrigin(const llvm::Value &value) {
  Location origin = getOrigin(value);
  const auto *instruction = dyn_cast<llvm::Instruction>(&value);
  if (!instruction)
    return origin;
  // Built-in functions have no lines, so the call of one is the place to show.
  const llvm::DILocation *source = instruction->getDebugLoc();
  while (source && source->getLine() == 0)
    source = source->getInlinedAt();
  if (!source)
    return origin;
  return withSource(
      origin, FileLineColLoc::get(origin.getContext(), source->getFilename(),
                                  source->getLine(), source->getColumn()));
}

InFlightDiagnostic dxil::errorAt(const llvm::Value &value) {
  return emitError(getSourceOrigin(value));
}

void dxil::recordArgumentOrigins(llvm::Function &function) {
  for (llvm::BasicBlock &block : function) {
    SmallVector<Location> origins;
    if (block.isEntryBlock())
      for (llvm::Argument &argument : function.args())
        origins.push_back(
            withNameOf(argument, withoutName(getOrigin(function))));
    for (llvm::PHINode &phi : block.phis())
      origins.push_back(
          phi.hasMetadata(kOriginKind)
              ? getOrigin(phi)
              : withoutName(getOrigin(*block.getFirstNonPHIIt())));
    if (!origins.empty())
      block.getTerminator()->setMetadata(
          kArgumentOriginsKind,
          encodeLocations(function.getContext(), origins));
  }
}

Location dxil::withSource(Location origin, Location source) {
  if (isa<UnknownLoc>(source))
    return origin;
  if (auto named = dyn_cast<NameLoc>(origin))
    return NameLoc::get(named.getName(),
                        withSource(named.getChildLoc(), source));
  return FusedLoc::get(origin.getContext(), {source, origin});
}

Location dxil::withoutName(Location location) {
  auto named = dyn_cast<NameLoc>(location);
  return named ? named.getChildLoc() : location;
}

void dxil::stripDebugInfo(llvm::Module &module) {
  for (llvm::Function &function : module)
    for (llvm::Instruction &instruction : llvm::instructions(function))
      if (instruction.getDebugLoc())
        instruction.setMetadata(
            kOriginKind,
            encodeLocations(module.getContext(), getSourceOrigin(instruction)));
  llvm::StripDebugInfo(module);
}

void dxil::stripVariables(llvm::Module &module) {
  for (llvm::Function &function : module)
    for (llvm::Instruction &instruction : llvm::instructions(function))
      instruction.dropDbgRecords();
}
