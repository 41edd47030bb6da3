#include "lib/Translate/Export/DXExport.h"

#include "dialect/DX/Glue.h"
#include "lib/Translate/Import/ImportHook.h"
#include "lib/Translate/Import/SignatureMetadata.h"
#include "lib/Translate/Reading/Origin.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Export.h"
#include "mlir/Target/LLVMIR/LLVMTranslationInterface.h"
#include "mlir/Target/LLVMIR/ModuleTranslation.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"

using namespace mlir;
using namespace mlir::dxil;

// The hook is shown a function, once its body is translated, only if that has a
// dx attribute. These exist just for the length of an export.
constexpr StringLiteral kNameValuesAttrName = "dx.name_values";
constexpr StringLiteral kOriginAttrName = "dx.origin";

//===- The hook -----------------------------------------------------------===//

static llvm::FunctionCallee declareIntrinsic(llvm::Module &module,
                                             StringRef name,
                                             llvm::FunctionType *type) {
  llvm::Intrinsic::ID id = llvm::Intrinsic::lookupIntrinsicID(name);
  SmallVector<llvm::Type *> overload;
  if (id != llvm::Intrinsic::not_intrinsic &&
      llvm::Intrinsic::getBaseName(id) == name &&
      llvm::Intrinsic::getIntrinsicSignature(id, type, overload))
    return llvm::Intrinsic::getOrInsertDeclaration(&module, id, overload);

  // An intrinsic of a later LLVM gets every type in its name, which is unique.
  // Any overloaded intrinsic will do to mangle them.
  overload.assign(type->subtype_begin() + type->getReturnType()->isVoidTy(),
                  type->subtype_end());
  std::string types =
      llvm::Intrinsic::getName(llvm::Intrinsic::abs, overload, &module, type)
          .substr(llvm::Intrinsic::getBaseName(llvm::Intrinsic::abs).size());
  llvm::FunctionCallee callee =
      module.getOrInsertFunction((name + types).str(), type);
  auto *function = cast<llvm::Function>(callee.getCallee());
  function->setAttributes({});
  function->setConvergent();
  return callee;
}

static llvm::FastMathFlags convertFlags(LLVM::FastmathFlags flags) {
  using Flags = LLVM::FastmathFlags;
  llvm::FastMathFlags result;
  result.setNoNaNs(bitEnumContainsAll(flags, Flags::nnan));
  result.setNoInfs(bitEnumContainsAll(flags, Flags::ninf));
  result.setNoSignedZeros(bitEnumContainsAll(flags, Flags::nsz));
  result.setAllowReciprocal(bitEnumContainsAll(flags, Flags::arcp));
  result.setAllowContract(bitEnumContainsAll(flags, Flags::contract));
  result.setApproxFunc(bitEnumContainsAll(flags, Flags::afn));
  result.setAllowReassoc(bitEnumContainsAll(flags, Flags::reassoc));
  return result;
}

static llvm::Value *createCall(Operation *op, ArrayRef<llvm::Value *> operands,
                               llvm::Type *resultType,
                               llvm::IRBuilderBase &builder) {
  auto *type = llvm::FunctionType::get(
      resultType,
      llvm::map_to_vector(operands, std::mem_fn(&llvm::Value::getType)),
      /*isVarArg=*/false);
  StringRef name = op->getName().getStringRef();
  // LLVM tells the two forms of an input or an output by their operands.
  name.consume_back(".row");
  llvm::CallInst *call = builder.CreateCall(
      declareIntrinsic(*builder.GetInsertBlock()->getModule(),
                       ("llvm." + name).str(), type),
      operands);
  auto flags = op->getAttrOfType<LLVM::FastmathFlagsAttr>("fastmathFlags");
  if (flags && isa<llvm::FPMathOperator>(call))
    call->copyFastMathFlags(convertFlags(flags.getValue()));
  return call;
}

static void nameValues(LLVM::LLVMFuncOp function,
                       LLVM::ModuleTranslation &translation) {
  auto name = [&](Value value) {
    auto named = dyn_cast<NameLoc>(value.getLoc());
    llvm::Value *exported = named ? translation.lookupValue(value) : nullptr;
    if (isa_and_nonnull<llvm::Instruction, llvm::Argument>(exported) &&
        !exported->hasName())
      exported->setName(named.getName().getValue());
  };
  for (Block &block : function.getBody()) {
    llvm::for_each(block.getArguments(), name);
    for (Operation &op : block)
      llvm::for_each(op.getResults(), name);
  }
}

namespace {

class DXExportHook : public LLVMTranslationDialectInterface {
public:
  using LLVMTranslationDialectInterface::LLVMTranslationDialectInterface;

  LogicalResult
  convertOperation(Operation *op, llvm::IRBuilderBase &builder,
                   LLVM::ModuleTranslation &translation) const final {
    SmallVector<llvm::Value *> operands =
        translation.lookupValues(op->getOperands());
    llvm::Type *type = op->getNumResults() == 1
                           ? translation.convertType(op->getResult(0).getType())
                           : builder.getVoidTy();
    llvm::Value *result = nullptr;
    if (isa<dx::LoadHandleOp>(op))
      result = builder.CreateLoad(type, operands[0]);
    else if (isa<dx::StoreHandleOp>(op))
      result = builder.CreateStore(operands[0], operands[1]);
    else if (isa<dx::PointerCastOp>(op))
      result = builder.Insert(new llvm::BitCastInst(operands[0], type));
    else if (op->hasTrait<dx::Intrinsic>())
      result = createCall(op, operands, type, builder);
    else
      return op->emitOpError("has no counterpart in LLVM IR");
    if (op->getNumResults() == 1)
      translation.mapValue(op->getResult(0), result);
    return success();
  }

  LogicalResult
  amendOperation(Operation *op, ArrayRef<llvm::Instruction *> instructions,
                 NamedAttribute attribute,
                 LLVM::ModuleTranslation &translation) const final {
    if (attribute.getName() == kNameValuesAttrName)
      if (auto function = dyn_cast<LLVM::LLVMFuncOp>(op))
        nameValues(function, translation);
    if (attribute.getName() == kOriginAttrName)
      if (auto origin = dyn_cast<LocationAttr>(attribute.getValue()))
        for (llvm::Instruction *instruction : instructions)
          instruction->setMetadata(
              kOriginKind,
              encodeLocations(instruction->getContext(), Location(origin)));
    return success();
  }
};

} // namespace

void dxil::registerDXExport(DialectRegistry &registry) {
  registerBuiltinDialectTranslation(registry);
  registerLLVMDialectTranslation(registry);
  registry.insert<dx::DXDialect>();
  registry.addExtension(+[](MLIRContext *, dx::DXDialect *dialect) {
    dialect->addInterfaces<DXExportHook>();
  });
}

//===- Before and after the exporter --------------------------------------===//

/// The part of `location` that came from debug information, if any.
static LocationAttr findDebugPart(Location location) {
  location = withoutName(location);
  if (auto call = dyn_cast<CallSiteLoc>(location))
    return findDebugPart(call.getCallee()) ? call : LocationAttr();
  auto fused = dyn_cast<FusedLoc>(location);
  if (!fused || isa_and_nonnull<LLVM::DILocalScopeAttr>(fused.getMetadata()))
    return fused;
  for (Location part : fused.getLocations())
    if (LocationAttr found = findDebugPart(part))
      return found;
  return {};
}

/// The exporter would take positions in the input for lines of the source.
static void dropInputPositions(LLVM::LLVMFuncOp function) {
  auto ops = function.getBody().getOps();
  if (llvm::none_of(ops, [](Operation &op) {
        return static_cast<bool>(findDebugPart(op.getLoc()));
      }))
    return;
  for (Operation &op : ops) {
    LocationAttr debugPart = findDebugPart(op.getLoc());
    Location source = debugPart ? debugPart : UnknownLoc::get(op.getContext());
    auto named = dyn_cast<NameLoc>(op.getLoc());
    op.setLoc(named ? NameLoc::get(named.getName(), source) : source);
  }
}

/// The exporter knows only LLVM 22's `llvm.dx` intrinsics, and the hook all.
static LogicalResult convertShaderIntrinsics(LLVM::LLVMFuncOp function) {
  for (auto call : llvm::make_early_inc_range(
           function.getBody().getOps<LLVM::CallIntrinsicOp>())) {
    if (!call.getIntrin().starts_with("llvm.dx."))
      continue;
    call.getContext()->loadDialect<dx::DXDialect>();
    OpBuilder builder(call);
    Operation *op = createIntrinsicOp(builder, call.getLoc(), call.getIntrin(),
                                      call.getArgs(), call.getResultTypes(),
                                      call.getFastmathFlagsAttr());
    if (!op)
      continue;
    if (failed(verify(op)))
      return failure();
    for (NamedAttribute attribute : call->getDiscardableAttrs())
      op->setDiscardableAttr(attribute.getName(), attribute.getValue());
    call->replaceAllUsesWith(op);
    call.erase();
  }
  return success();
}

/// The handle that `type` wraps, if it is a literal struct of just that.
static llvm::Type *getWrappedHandle(llvm::Type *type) {
  auto *wrapper = dyn_cast<llvm::StructType>(type);
  bool wraps = wrapper && wrapper->isLiteral() &&
               wrapper->getNumElements() == 1 &&
               wrapper->getElementType(0)->isTargetExtTy();
  return wraps ? wrapper->getElementType(0) : nullptr;
}

static void unwrapHandles(llvm::Module &module) {
  for (llvm::GlobalVariable &global : module.globals()) {
    llvm::Type *handle = getWrappedHandle(global.getValueType());
    if (!handle)
      continue;
    bool isDeclaration = global.isDeclaration();
    global.replaceInitializer(
        isDeclaration ? llvm::PoisonValue::get(handle)
                      : global.getInitializer()->getAggregateElement(0U));
    if (isDeclaration)
      global.setInitializer(nullptr);
  }
  for (llvm::Function &function : module)
    for (llvm::Instruction &instruction : llvm::instructions(function))
      if (auto *alloca = dyn_cast<llvm::AllocaInst>(&instruction))
        if (llvm::Type *handle = getWrappedHandle(alloca->getAllocatedType()))
          alloca->setAllocatedType(handle);
}

void dxil::requestOrigins(ModuleOp scratch) {
  // The exporter shows an attribute only to a dialect that is loaded.
  scratch.getContext()->loadDialect<dx::DXDialect>();
  for (auto function : scratch.getOps<LLVM::LLVMFuncOp>())
    for (Operation &op : function.getBody().getOps())
      op.setAttr(kOriginAttrName, LocationAttr(op.getLoc()));
}

std::unique_ptr<llvm::Module>
dxil::translateToLLVM(ModuleOp scratch, llvm::LLVMContext &context) {
  for (auto function : scratch.getOps<LLVM::LLVMFuncOp>()) {
    if (failed(convertShaderIntrinsics(function)))
      return nullptr;
    dropInputPositions(function);
    function->setAttr(kNameValuesAttrName, UnitAttr::get(scratch.getContext()));
  }
  std::unique_ptr<llvm::Module> module = translateModuleToLLVMIR(
      scratch, context, "LLVMDialectModule", /*disableVerification=*/true);
  if (module) {
    unwrapHandles(*module);
    writeShaderMetadata(scratch, *module);
    writeSignatures(scratch, *module);
  }
  return module;
}
