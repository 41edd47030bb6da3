// The stock exporter knows only the `llvm` dialect's functions, globals and
// terminators. So a copy of the module gets those back, and the hook in
// DXILExport.cpp translates the other `dxil` ops.

#include "lib/Translate/Export/Export.h"

#include "dialect/DXIL/Keywords.h"
#include "dialect/DXIL/Verifier.h"
#include "lib/Translate/Export/DXExport.h"
#include "lib/Translate/Export/DXILExport.h"
#include "lib/Translate/Export/DXILValues.h"
#include "mlir/IR/PatternMatch.h"
#include "llvm/ADT/TypeSwitch.h"
#include "llvm/IR/Module.h"

using namespace mlir;
using namespace mlir::dxil;

/// The exporter makes vectors only of the last dimension of a vector's value.
/// It knows no value that is a list of parts, which is set afterwards.
static Attribute restoreValue(Attribute value) {
  if (isa_and_nonnull<ArrayAttr, UnitAttr>(value))
    return {};
  auto rows = dyn_cast_if_present<DenseElementsAttr>(value);
  if (!rows || rows.getType().getRank() == 1)
    return value;
  return rows.reshape(
      VectorType::get(rows.getType().getShape(), rows.getElementType()));
}

static void restoreGlobal(GlobalOp global, RewriterBase &rewriter) {
  rewriter.setInsertionPoint(global);
  Linkage linkage = global.getLinkage().value_or(Linkage::Internal);
  auto restored = LLVM::GlobalOp::create(
      rewriter, global.getLoc(), toOpaque(global.getType().getPointee()),
      global.getConstant(),
      linkage == Linkage::Internal ? LLVM::Linkage::Internal
                                   : LLVM::Linkage::External,
      global.getSymName(),
      linkage == Linkage::Imported ? Attribute()
                                   : restoreValue(global.getValueAttr()),
      global.getAlignment().value_or(0), global.getType().getAddressSpace());
  restored.setDbgExprsAttr(global.getDebugInfoAttr());
  rewriter.eraseOp(global);
}

static void completeGlobal(GlobalOp global, llvm::Module &module) {
  if (global.getLinkage() == Linkage::Imported ||
      restoreValue(global.getValueAttr()))
    return;
  llvm::GlobalVariable *variable = module.getNamedGlobal(global.getSymName());
  variable->setInitializer(
      convertConstant(global.getValueAttr(), variable->getValueType()));
}

static void restoreKeywords(ArrayAttr keywords, LLVM::LLVMFuncOp function) {
  using LLVM::ModRefInfo;
  Builder builder(function);
  SmallVector<Attribute> passthrough;
  ModRefInfo access = ModRefInfo::ModRef;
  bool isOnlyArguments = false;
  for (StringRef keyword : keywords.getAsValueRange<StringAttr>()) {
    auto [key, value] = keyword.split('=');
    if (keyword == kFastCall)
      function.setCConv(LLVM::CConv::Fast);
    else if (keyword == "argmemonly")
      isOnlyArguments = true;
    else if (keyword == "readnone")
      access = ModRefInfo::NoModRef;
    else if (keyword == "readonly")
      access = ModRefInfo::Ref;
    else if (!value.empty())
      passthrough.push_back(builder.getStrArrayAttr({key, value}));
    else
      passthrough.push_back(builder.getStringAttr(keyword));
  }
  if (isOnlyArguments || access != ModRefInfo::ModRef) {
    // One for each kind of memory; that of the arguments is the second.
    SmallVector<ModRefInfo> effects(6, isOnlyArguments ? ModRefInfo::NoModRef
                                                       : access);
    effects[1] = access;
    function.setMemoryEffectsAttr(
        LLVM::MemoryEffectsAttr::get(builder.getContext(), effects));
  }
  function.setPassthroughAttr(builder.getArrayAttr(passthrough));
}

/// Returns the `llvm` op that stands for `op`, if the exporter needs one.
static Operation *restoreOp(Operation *op, RewriterBase &rewriter) {
  rewriter.setInsertionPoint(op);
  Location loc = op->getLoc();
  return TypeSwitch<Operation *, Operation *>(op)
      .Case([&](ReturnOp) {
        return LLVM::ReturnOp::create(rewriter, loc, op->getOperands());
      })
      .Case([&](UnreachableOp) {
        return LLVM::UnreachableOp::create(rewriter, loc);
      })
      .Case([&](BrOp jump) {
        return LLVM::BrOp::create(rewriter, loc, jump.getDestOperands(),
                                  jump.getDest());
      })
      .Case([&](CondBrOp fork) {
        return LLVM::CondBrOp::create(
            rewriter, loc, fork.getCondition(), fork.getTrueDest(),
            fork.getTrueOperands(), fork.getFalseDest(),
            fork.getFalseOperands());
      })
      .Case([&](SwitchOp table) {
        unsigned width = table.getValue().getType().getIntOrFloatBitWidth();
        SmallVector<APInt> values;
        for (int64_t value : table.getCaseValues())
          values.push_back(APInt(64, value).trunc(width));
        return LLVM::SwitchOp::create(
            rewriter, loc, table.getValue(), table.getDefaultDest(),
            table.getDefaultOperands(), values, table.getCaseDests(),
            SmallVector<ValueRange>(table.getCaseOperands()));
      })
      .Case([&](DbgValueOp debug) {
        return LLVM::DbgValueOp::create(rewriter, loc, debug.getValue(),
                                        debug.getVariable(),
                                        debug.getExpression());
      })
      .Case([&](DbgDeclareOp debug) {
        return LLVM::DbgDeclareOp::create(rewriter, loc, debug.getValue(),
                                          debug.getVariable(),
                                          debug.getExpression());
      })
      .Case([&](DbgLabelOp debug) {
        return LLVM::DbgLabelOp::create(rewriter, loc, debug.getLabel());
      })
      .Default(nullptr);
}

/// The users of a phi still see its type, through a cast that the hook drops.
static void restorePhis(Block &block, RewriterBase &rewriter) {
  rewriter.setInsertionPointToStart(&block);
  for (BlockArgument phi : block.getArguments()) {
    Type type = phi.getType();
    if (toOpaque(type) == type)
      continue;
    auto typed = BitcastOp::create(rewriter, phi.getLoc(), type, phi);
    rewriter.replaceAllUsesExcept(phi, typed, typed);
    phi.setType(toOpaque(type));
  }
}

static void restoreFunction(FuncOp function, RewriterBase &rewriter) {
  Type result = function.getNumResults() == 0
                    ? rewriter.getType<LLVM::LLVMVoidType>()
                    : toOpaque(function.getResultTypes().front());
  rewriter.setInsertionPoint(function);
  auto restored = LLVM::LLVMFuncOp::create(
      rewriter, function.getLoc(), function.getName(),
      LLVM::LLVMFunctionType::get(
          result, llvm::map_to_vector(function.getArgumentTypes(), toOpaque)),
      function.isInternal() ? LLVM::Linkage::Internal
                            : LLVM::Linkage::External);
  if (ArrayAttr keywords = function.getKeywordsAttr())
    restoreKeywords(keywords, restored);
  if (ArrayAttr parameters = function.getArgAttrsAttr())
    restored.setArgAttrsAttr(cast<ArrayAttr>(parameters.replace([](Type type) {
      return std::pair(toOpaque(type), WalkResult::skip());
    })));
  restored.setResAttrsAttr(function.getResAttrsAttr());
  rewriter.inlineRegionBefore(function.getBody(), restored.getBody(),
                              restored.end());
  rewriter.eraseOp(function);

  for (Block &block : restored.getBody()) {
    if (!block.isEntryBlock())
      restorePhis(block, rewriter);
    for (Operation &op : llvm::make_early_inc_range(block))
      if (Operation *twin = restoreOp(&op, rewriter)) {
        twin->setDiscardableAttrs(op.getDiscardableAttrDictionary());
        rewriter.eraseOp(&op);
      }
  }
}

/// A library may hold nothing but subobjects, or nothing at all.
static bool isLibraryWithoutCode(ModuleOp module) {
  return hasTarget(module) && getTarget(module).isLibrary() &&
         llvm::all_of(module.getOps(),
                      llvm::IsaPred<GlobalOp, PayloadOp, SubobjectOp, PartOp>);
}

void dxil::registerExport(DialectRegistry &registry) {
  registerDXExport(registry);
  registerDXILExport(registry);
}

std::unique_ptr<llvm::Module> dxil::exportModule(ModuleOp module,
                                                 llvm::LLVMContext &context) {
  bool isBare = isLibraryWithoutCode(module);
  if (isBare && failed(verifyLegal(module)))
    return nullptr;
  OwningOpRef<ModuleOp> scratch = module.clone();
  IRRewriter rewriter(module.getContext());
  for (Operation &op : llvm::make_early_inc_range(scratch->getOps())) {
    if (auto function = dyn_cast<FuncOp>(op))
      restoreFunction(function, rewriter);
    else if (auto global = dyn_cast<GlobalOp>(op))
      restoreGlobal(global, rewriter);
  }
  std::unique_ptr<llvm::Module> exported = translateToLLVM(*scratch, context);
  if (!exported)
    return nullptr;
  for (GlobalOp global : module.getOps<GlobalOp>())
    completeGlobal(global, *exported);
  if (isBare || !module.getOps<FuncOp>().empty())
    describeLegalModule(module, *exported);
  return exported;
}
