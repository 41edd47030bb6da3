#include "lib/Translate/Import/ImportHook.h"

#include "dialect/DX/Glue.h"
#include "dialect/DXIL/Dialect.h"
#include "lib/Translate/Import/DebugRecords.h"
#include "lib/Translate/Import/Prepare.h"
#include "lib/Translate/Reading/Origin.h"
#include "mlir/Dialect/DLTI/DLTI.h"
#include "mlir/Target/LLVMIR/Import.h"
#include "mlir/Target/LLVMIR/LLVMImportInterface.h"
#include "mlir/Target/LLVMIR/ModuleImport.h"
#include "mlir/Target/LLVMIR/TypeFromLLVM.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/IntrinsicsDirectX.h"
#include "llvm/IR/Operator.h"

using namespace mlir;
using namespace mlir::dxil;

//===- The hook -----------------------------------------------------------===//

/// Whether a part of an intrinsic's name starts the types of its overload.
static bool isMangledType(StringRef part) {
  if (part == "tdx" || part == "bf16" || part.starts_with("s_") ||
      part.starts_with("sl_"))
    return true;
  if (part.size() < 2 || !llvm::isDigit(part[1]))
    return false;
  return part[0] == 'v' || part[0] == 'a' ||
         (StringRef("ifp").contains(part[0]) &&
          llvm::all_of(part.drop_front(), llvm::isDigit));
}

/// "dx.a.b" for "llvm.dx.a.b.v4f32".
static StringRef getOpName(StringRef intrinsic) {
  intrinsic.consume_front("llvm.");
  for (StringRef part : llvm::split(intrinsic, '.'))
    if (isMangledType(part))
      return intrinsic.take_front(part.data() - intrinsic.data()).rtrim('.');
  return intrinsic;
}

Operation *dxil::createIntrinsicOp(OpBuilder &builder, Location loc,
                                   StringRef intrinsic, ValueRange operands,
                                   TypeRange types,
                                   LLVM::FastmathFlagsAttr flags) {
  StringRef opName = getOpName(intrinsic);
  if (operands.size() == 4 && opName == "dx.load.input")
    opName = "dx.load.input.row";
  else if (operands.size() == 4 && opName == "dx.store.output")
    opName = "dx.store.output.row";
  std::optional<RegisteredOperationName> name =
      RegisteredOperationName::lookup(opName, loc.getContext());
  if (!name || !name->hasTrait<dx::Intrinsic>())
    return nullptr;
  Operation *op = builder.create(OperationState(loc, *name, operands, types));
  if (flags && flags.getValue() != LLVM::FastmathFlags::none)
    op->setAttr("fastmathFlags", flags);
  return op;
}

static LLVM::FastmathFlags convertFlags(const llvm::Instruction &instruction) {
  using Flags = LLVM::FastmathFlags;
  if (!isa<llvm::FPMathOperator>(instruction))
    return Flags::none;
  llvm::FastMathFlags flags = instruction.getFastMathFlags();
  auto when = [](bool isSet, Flags flag) { return isSet ? flag : Flags::none; };
  return when(flags.noNaNs(), Flags::nnan) | when(flags.noInfs(), Flags::ninf) |
         when(flags.noSignedZeros(), Flags::nsz) |
         when(flags.allowReciprocal(), Flags::arcp) |
         when(flags.allowContract(), Flags::contract) |
         when(flags.approxFunc(), Flags::afn) |
         when(flags.allowReassoc(), Flags::reassoc);
}

namespace {

class DXImportHook : public LLVMImportDialectInterface {
public:
  explicit DXImportHook(Dialect *dialect)
      : LLVMImportDialectInterface(dialect) {
    // Intrinsics that this LLVM does not know have no ID.
    intrinsics.push_back(llvm::Intrinsic::not_intrinsic);
    for (unsigned id = llvm::Intrinsic::dx_all;
         llvm::Intrinsic::getBaseName(id).starts_with("llvm.dx."); ++id)
      intrinsics.push_back(id);
  }

  ArrayRef<unsigned> getSupportedIntrinsics() const final { return intrinsics; }

  LogicalResult convertIntrinsic(OpBuilder &builder, llvm::CallInst *call,
                                 LLVM::ModuleImport &import) const final;

  SmallVector<unsigned>
  getSupportedMetadata(llvm::LLVMContext &context) const final {
    return {context.getMDKindID(kOriginKind),
            context.getMDKindID(kArgumentOriginsKind),
            context.getMDKindID(kAnchorKind),
            context.getMDKindID(kUnrollAttrName),
            context.getMDKindID("dx.precise"),
            context.getMDKindID("dx.controlflow.hints"),
            context.getMDKindID("hlsl.controlflow.hint")};
  }

  LogicalResult setMetadataAttrs(OpBuilder &builder, unsigned kind,
                                 llvm::MDNode *node, Operation *op,
                                 LLVM::ModuleImport &import) const final;

private:
  SmallVector<unsigned> intrinsics;
};

} // namespace

LogicalResult DXImportHook::convertIntrinsic(OpBuilder &builder,
                                             llvm::CallInst *call,
                                             LLVM::ModuleImport &import) const {
  FailureOr<SmallVector<Value>> operands =
      import.convertValues(llvm::to_vector_of<llvm::Value *>(call->args()));
  if (failed(operands))
    return failure();
  SmallVector<Type, 1> types;
  if (!call->getType()->isVoidTy())
    types.push_back(import.convertType(call->getType()));
  Location loc = import.translateLoc(call->getDebugLoc());
  auto flags = LLVM::FastmathFlagsAttr::get(getContext(), convertFlags(*call));

  StringRef intrinsic = call->getCalledOperand()->getName();
  Operation *op =
      createIntrinsicOp(builder, loc, intrinsic, *operands, types, flags);
  if (!op)
    op = LLVM::CallIntrinsicOp::create(builder, loc, types,
                                       builder.getStringAttr(intrinsic),
                                       *operands, flags);
  if (types.empty())
    import.mapNoResultOp(call, op);
  else
    import.mapValue(call, op->getResult(0));
  return success();
}

LogicalResult DXImportHook::setMetadataAttrs(OpBuilder &builder, unsigned kind,
                                             llvm::MDNode *node, Operation *op,
                                             LLVM::ModuleImport &import) const {
  llvm::LLVMContext &context = node->getContext();
  if (kind == context.getMDKindID(kOriginKind)) {
    op->setLoc(withSource(decodeLocation(node), op->getLoc()));
  } else if (kind == context.getMDKindID(kArgumentOriginsKind)) {
    for (BlockArgument argument : op->getBlock()->getArguments())
      argument.setLoc(decodeLocation(node, argument.getArgNumber()));
  } else if (kind == context.getMDKindID(kAnchorKind)) {
    if (isa<LLVM::DbgValueOp, LLVM::DbgDeclareOp>(op))
      if (Operation *next = import.lookupOperation(
              static_cast<llvm::Instruction *>(decodeAddress(node))))
        op->moveBefore(next);
  } else if (kind == context.getMDKindID("dx.precise")) {
    op->setAttr(kPreciseAttrName, builder.getUnitAttr());
    // No rule may take the liberties that the flags would give.
    if (op->hasAttr("fastmathFlags"))
      op->setAttr("fastmathFlags", builder.getAttr<LLVM::FastmathFlagsAttr>(
                                       LLVM::FastmathFlags::none));
  } else if (node->getNumOperands() > 0) {
    // Every form of a hint ends in its value.
    if (auto *hint = llvm::mdconst::dyn_extract_or_null<llvm::ConstantInt>(
            node->operands().back()))
      op->setAttr(kind == context.getMDKindID(kUnrollAttrName)
                      ? kUnrollAttrName
                      : kBranchHintAttrName,
                  builder.getI32IntegerAttr(
                      static_cast<int32_t>(hint->getLimitedValue(INT32_MAX))));
  }
  return success();
}

void dxil::registerImportHook(DialectRegistry &registry) {
  registry.insert<dx::DXDialect, DXILDialect>();
  registry.addExtension(+[](MLIRContext *, dx::DXDialect *dialect) {
    dialect->addInterfaces<DXImportHook>();
  });
}

//===- Before the importer ------------------------------------------------===//

/// The importer would make an attribute of each element of a table, which is
/// slow for a large one. This takes the numbers away from it, if they are such.
static DenseElementsAttr takeTable(llvm::GlobalVariable &global,
                                   MLIRContext *context) {
  auto *table = global.hasInitializer()
                    ? dyn_cast<llvm::ConstantDataArray>(global.getInitializer())
                    : nullptr;
  if (!table || table->isString())
    return {};
  Type element = LLVM::TypeFromLLVMIRTranslator(*context).translateType(
      table->getElementType());
  StringRef bytes = table->getRawDataValues();
  auto numbers = DenseElementsAttr::getFromRawBuffer(
      RankedTensorType::get(table->getNumElements(), element),
      {bytes.data(), bytes.size()});
  global.setInitializer(nullptr);
  return numbers;
}

//===- After the importer -------------------------------------------------===//

static bool isHandle(Type type) {
  auto handle = dyn_cast<LLVM::LLVMTargetExtType>(type);
  return handle && !handle.supportsMemOps();
}

/// Returns the op that is in place of `op` afterwards.
static Operation *convertHandleAccess(Operation *op) {
  OpBuilder builder(op);
  Operation *access = op;
  if (auto load = dyn_cast<LLVM::LoadOp>(op); load && isHandle(load.getType()))
    access = dx::LoadHandleOp::create(builder, op->getLoc(), load.getType(),
                                      load.getAddr());
  if (auto store = dyn_cast<LLVM::StoreOp>(op);
      store && isHandle(store.getValue().getType()))
    access = dx::StoreHandleOp::create(builder, op->getLoc(), store.getValue(),
                                       store.getAddr());
  if (access != op) {
    op->replaceAllUsesWith(access);
    op->erase();
  }
  return access;
}

/// Constants, and instructions that LLVM's passes made, have no origin. They
/// take that of a user, or else of the next op.
static void finishBody(Operation *symbol) {
  Location next = symbol->getLoc();
  for (Block &block : llvm::reverse(symbol->getRegion(0))) {
    for (Operation &old : llvm::make_early_inc_range(llvm::reverse(block))) {
      // The importer leaves a constant for each index that a GEP absorbs, and
      // for each field of a zero struct, even one that has no zero.
      if (isa<LLVM::ConstantOp, LLVM::ZeroOp>(old) && old.use_empty()) {
        old.erase();
        continue;
      }
      Operation *op = convertHandleAccess(&old);
      if (isa<UnknownLoc>(op->getLoc())) {
        Location user = op->use_empty() ? next : op->user_begin()->getLoc();
        op->setLoc(withoutName(isa<UnknownLoc>(user) ? next : user));
      }
      next = op->getLoc();
    }
  }
}

OwningOpRef<ModuleOp>
dxil::translateToMLIR(std::unique_ptr<llvm::Module> module,
                      const SymbolAttributes &attributes, Location file) {
  MLIRContext *context = file.getContext();
  context->loadDialect<DLTIDialect, LLVM::LLVMDialect, dx::DXDialect,
                       DXILDialect>();

  prepareForImporter(*module);
  // The importer shows no hook the metadata of a variable.
  llvm::StringMap<LocationAttr> variableOrigins;
  llvm::StringMap<DenseElementsAttr> tables;
  for (llvm::GlobalVariable &global : module->globals()) {
    variableOrigins[global.getName()] = getOrigin(global);
    if (global.hasName())
      tables[global.getName()] = takeTable(global, context);
  }
  // It would keep only a part of the layout.
  auto layout = StringAttr::get(context, module->getDataLayoutStr());
  module->setDataLayout("");

  OwningOpRef<ModuleOp> result = translateLLVMIRToModule(
      std::move(module), context, /*emitExpensiveWarnings=*/false,
      /*dropDICompositeTypeElements=*/false, /*loadAllDialects=*/false);
  if (!result)
    return nullptr;
  (*result)->setLoc(file);
  (*result)->removeAttr(DLTIDialect::kDataLayoutAttrName);
  (*result)->setAttr(LLVM::LLVMDialect::getDataLayoutAttrName(), layout);

  for (Operation &op : llvm::make_early_inc_range(*result->getBody())) {
    if (!isa<LLVM::GlobalOp, LLVM::LLVMFuncOp>(op))
      continue;
    StringRef name = SymbolTable::getSymbolName(&op);
    if (isa<LLVM::LLVMFuncOp>(op) && name.starts_with("llvm.")) {
      op.erase();
      continue;
    }
    if (LocationAttr origin = variableOrigins.lookup(name))
      op.setLoc(origin);
    if (DenseElementsAttr table = tables.lookup(name))
      cast<LLVM::GlobalOp>(op).setValueAttr(table);
    if (auto found = attributes.find(name); found != attributes.end())
      for (NamedAttribute attribute : found->second)
        op.setAttr(attribute.getName(), attribute.getValue());
    finishBody(&op);
  }
  return result;
}
