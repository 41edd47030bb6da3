// Selects what a rule cannot: globals, signatures and control flow.

#include "dialect/DX/Glue.h"
#include "dialect/DXIL/Keywords.h"
#include "dialect/DXIL/Target.h"
#include "lib/Analysis/PointerTypes.h"
#include "lib/Legalize/Changes.h"
#include "lib/Legalize/Select/Attributes.h"
#include "lib/Legalize/Select/Entries.h"
#include "lib/Legalize/Select/Steps.h"
#include "lib/Prelude/Selection.h"
#include "mlir/Dialect/LLVMIR/Transforms/LegalizeForExport.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mlir::dxil;

//===- Globals ------------------------------------------------------------===//

/// A global's value: null if undefined, and a failure if it is not constant.
static FailureOr<Attribute> getInitialValue(LLVM::GlobalOp global, Type type) {
  Attribute value = global.getValueOrNull();
  if (Block *initializer = global.getInitializerBlock()) {
    Value returned = initializer->getTerminator()->getOperand(0);
    if (!matchPattern(returned, m_Constant(&value)))
      return failure();
  }
  if (!value || isa<LLVM::UndefAttr, LLVM::PoisonAttr>(value))
    return Attribute();
  if (Attribute constant = toConstant(value, type))
    return constant;
  return failure();
}

/// Returns the type of the new global's address, or null if DXIL has no such
/// global. That is an error only if it turns out to be used.
static Type selectGlobal(LLVM::GlobalOp global, RewriterBase &rewriter) {
  Type type = toMemoryType(global.getType());
  bool isShared = global.getAddrSpace() == kGroupSharedAddressSpace;
  bool isDefined = global.getValue() || global.getInitializerBlock() ||
                   global.getLinkage() != LLVM::Linkage::External;
  bool isStatic = global.getAddrSpace() == 0 && isDefined;
  if (!type || (!isShared && !isStatic))
    return {};
  FailureOr<Attribute> value = getInitialValue(global, type);
  if (failed(value))
    return {};
  auto pointer = PointerType::get(type, global.getAddrSpace());
  rewriter.setInsertionPoint(global);
  GlobalOp::create(rewriter, global.getLoc(), global.getSymName(), pointer,
                   global.getConstant(), *value, global.getAlignmentAttr(),
                   global.getDbgExprsAttr(), /*linkage=*/nullptr);
  rewriter.eraseOp(global);
  return pointer;
}

//===- Control flow -------------------------------------------------------===//

static Operation *selectSwitch(LLVM::SwitchOp op, RewriterBase &rewriter) {
  if (!isScalarOf(op.getValue().getType(), AnyKind))
    return nullptr;
  SmallVector<int64_t> values;
  if (DenseIntElementsAttr cases = op.getCaseValuesAttr())
    for (const APInt &value : cases)
      values.push_back(value.getSExtValue());
  SmallVector<ValueRange> operands(op.getCaseOperands());
  return SwitchOp::create(rewriter, op.getLoc(), op.getValue(),
                          op.getDefaultOperands(), operands, values,
                          op.getDefaultDestination(), op.getCaseDestinations());
}

static void selectTerminator(Operation *op, RewriterBase &rewriter) {
  rewriter.setInsertionPoint(op);
  Operation *selected = nullptr;
  if (auto exit = dyn_cast<LLVM::ReturnOp>(op)) {
    selected = ReturnOp::create(rewriter, op->getLoc(), exit.getArg());
  } else if (auto jump = dyn_cast<LLVM::BrOp>(op)) {
    selected = BrOp::create(rewriter, op->getLoc(), jump.getDestOperands(),
                            jump.getDest());
  } else if (auto fork = dyn_cast<LLVM::CondBrOp>(op)) {
    selected = CondBrOp::create(
        rewriter, op->getLoc(), fork.getCondition(), fork.getTrueDestOperands(),
        fork.getFalseDestOperands(), fork.getTrueDest(), fork.getFalseDest());
  } else if (auto table = dyn_cast<LLVM::SwitchOp>(op)) {
    selected = selectSwitch(table, rewriter);
  }
  if (!selected)
    return;
  for (StringRef name : {kBranchHintAttrName, kUnrollAttrName})
    if (Attribute hint = op->getDiscardableAttr(name);
        hint && op->getNumSuccessors() > 0)
      selected->setDiscardableAttr(name, hint);
  rewriter.eraseOp(op);
}

//===- Functions ----------------------------------------------------------===//

static ArrayAttr getKeywords(LLVM::LLVMFuncOp function) {
  SmallVector<std::string> keywords;
  for (auto [isSet, keyword] :
       {std::pair(function.getAlwaysInlineAttr(), "alwaysinline"),
        {function.getConvergentAttr(), "convergent"},
        {function.getInlineHintAttr(), "inlinehint"},
        {function.getNoInlineAttr(), "noinline"},
        {function.getNoUnwindAttr(), "nounwind"},
        {function.getOptimizeNoneAttr(), "optnone"}})
    if (isSet)
      keywords.push_back(keyword);
  if (auto access = getOverallAccess(function.getMemoryEffectsAttr()))
    keywords.push_back(access == LLVM::ModRefInfo::Ref ? "readonly"
                                                       : "readnone");
  if (ArrayAttr passthrough = function.getPassthroughAttr())
    for (Attribute attribute : passthrough) {
      std::string keyword = spellKeyword(attribute);
      if (getFunctionAttributeKind(keyword) || isDXILKeyword(keyword))
        keywords.push_back(keyword);
    }
  if (keywords.empty())
    return {};
  return Builder(function).getStrArrayAttr(
      SmallVector<StringRef>(keywords.begin(), keywords.end()));
}

static SmallVector<NamedAttribute> selectAttributes(ArrayAttr parameters,
                                                    unsigned index, Type type) {
  SmallVector<NamedAttribute> kept;
  if (!parameters)
    return kept;
  for (NamedAttribute attribute : cast<DictionaryAttr>(parameters[index])) {
    // Splitting an earlier parameter may move `sret` from where LLVM allows it.
    if (!fitsParameter(attribute.getName(), type) ||
        (index > 1 && attribute.getName() == "llvm.sret"))
      continue;
    if (isa<TypeAttr>(attribute.getValue()))
      attribute.setValue(TypeAttr::get(getPointeeOrSelf(type)));
    kept.push_back(attribute);
  }
  return kept;
}

namespace {

class FunctionSelector {
public:
  FunctionSelector(ModuleOp module, RewriterBase &rewriter,
                   DenseMap<StringAttr, Type> globals)
      : rewriter(rewriter), pointers(module), globals(std::move(globals)),
        isLibrary(getTarget(module).isLibrary()) {}

  LogicalResult select(LLVM::LLVMFuncOp function);

private:
  Type selectParameter(LLVM::LLVMFuncOp function, unsigned index);
  void selectBody(FuncOp function);

  RewriterBase &rewriter;
  PointerTypes pointers;
  DenseMap<StringAttr, Type> globals;
  bool isLibrary;
};

} // namespace

/// A parameter keeps a type that DXIL lacks, to be reported later.
Type FunctionSelector::selectParameter(LLVM::LLVMFuncOp function,
                                       unsigned index) {
  Type type = function.getArgumentTypes()[index];
  auto opaque = dyn_cast<LLVM::LLVMPointerType>(type);
  if (!opaque)
    return type;
  Type pointee = function.isExternal()
                     ? Type()
                     : pointers.getPointee(function.getArgument(index));
  pointee = toMemoryType(pointee ? pointee : rewriter.getI32Type());
  return pointee ? PointerType::get(pointee, opaque.getAddressSpace()) : type;
}

void FunctionSelector::selectBody(FuncOp function) {
  rewriter.setInsertionPointToStart(&function.front());
  for (auto [argument, type] :
       llvm::zip(function.getArguments(), function.getArgumentTypes())) {
    if (argument.getType() == type)
      continue;
    auto opaque = dx::OpaqueOp::create(rewriter, argument.getLoc(),
                                       argument.getType(), argument);
    rewriter.replaceAllUsesExcept(argument, opaque, opaque);
    argument.setType(type);
  }
  for (Block &block : function.getBody()) {
    for (auto address :
         llvm::make_early_inc_range(block.getOps<LLVM::AddressOfOp>())) {
      Type type = globals.lookup(address.getGlobalNameAttr().getAttr());
      if (!type)
        continue;
      rewriter.setInsertionPoint(address);
      Value typed = AddressOfOp::create(rewriter, address.getLoc(), type,
                                        address.getGlobalNameAttr());
      rewriter.replaceOpWithNewOp<dx::OpaqueOp>(address, address.getType(),
                                                typed);
    }
    selectTerminator(block.getTerminator(), rewriter);
  }
}

LogicalResult FunctionSelector::select(LLVM::LLVMFuncOp function) {
  if (function.isVarArg() && !function.isExternal())
    return emitError(function.getLoc())
           << "'" << function.getName()
           << "' takes a variable number of arguments [Instr.Allowed]";
  rewriter.setInsertionPoint(function);
  if (isEntry(function) && failed(createEntry(rewriter, function)))
    return failure();

  SmallVector<Type> inputs;
  for (unsigned index = 0; index < function.getNumArguments(); ++index)
    inputs.push_back(selectParameter(function, index));
  ArrayRef<Type> results = function.getResultTypes();
  auto selected = FuncOp::create(
      rewriter, function.getLoc(), function.getName(),
      rewriter.getFunctionType(inputs, results), /*sym_visibility=*/nullptr,
      getKeywords(function), /*arg_attrs=*/nullptr, /*res_attrs=*/nullptr);
  bool isExported = isLibrary && !function.isExternal() &&
                    function.getLinkage() == LLVM::Linkage::External;
  if (!isExported && !isEntry(function))
    selected.setPrivate();
  for (auto [index, type] : llvm::enumerate(inputs))
    selected.setArgAttrs(
        index, selectAttributes(function.getArgAttrsAttr(), index, type));
  // Only a function's definition knows how much it copies.
  if (function.isExternal())
    for (unsigned index : llvm::seq(function.getNumArguments()))
      selected.removeArgAttr(index, "llvm.byval");
  for (Type type : results)
    selected.setResultAttrs(
        0, selectAttributes(function.getResAttrsAttr(), 0, type));

  rewriter.inlineRegionBefore(function.getBody(), selected.getBody(),
                              selected.end());
  rewriter.eraseOp(function);
  if (!selected.isExternal())
    selectBody(selected);
  return success();
}

//===- The module ---------------------------------------------------------===//

static bool allowsAliasing(LLVM::ModuleFlagsOp flags) {
  for (auto flag : flags.getFlags().getAsRange<LLVM::ModuleFlagAttr>())
    if (flag.getKey() == "dx.resmayalias")
      return !matchPattern(flag.getValue(), m_Zero());
  return false;
}

/// What described the input, such as its layout, is not true of DXIL.
static void describeModule(ModuleOp module, RewriterBase &rewriter) {
  Target target = getTarget(module);
  for (NamedAttribute attribute : module->getDiscardableAttrDictionary())
    if (!attribute.getName().strref().starts_with("dxil."))
      module->removeDiscardableAttr(attribute.getName());
  setTarget(module, target);
  for (Operation &op : llvm::make_early_inc_range(module.getOps())) {
    auto flags = dyn_cast<LLVM::ModuleFlagsOp>(op);
    if (flags && allowsAliasing(flags))
      module->setDiscardableAttr(kMayAliasAttrName, rewriter.getUnitAttr());
    if (flags || isa<LLVM::ComdatOp, LLVM::LinkerOptionsOp>(op))
      rewriter.eraseOp(&op);
  }
}

static StepResult selectAll(ModuleOp module, RewriterBase &rewriter) {
  auto functions = llvm::to_vector(module.getOps<LLVM::LLVMFuncOp>());
  runUnheard(module, {}, rewriter,
             [&] { LLVM::ensureDistinctSuccessors(module); });
  DenseMap<StringAttr, Type> globals;
  for (auto global :
       llvm::make_early_inc_range(module.getOps<LLVM::GlobalOp>())) {
    StringAttr name = global.getSymNameAttr();
    globals[name] = selectGlobal(global, rewriter);
  }
  bool changed = !functions.empty() || !globals.empty();
  FunctionSelector selector(module, rewriter, std::move(globals));
  for (LLVM::LLVMFuncOp function : functions)
    if (failed(selector.select(function)))
      return StepResult::Failed;
  rewriter.modifyOpInPlace(module, [&] { describeModule(module, rewriter); });
  return changedIf(changed);
}

const Step dxil::kSelectSymbols = {
    "SelectSymbols", selectAll,
    "llvm functions, globals and terminators => those of dxil, with entries"};

//===- Calls --------------------------------------------------------------===//

static LogicalResult selectDirectCall(Operation *op,
                                      PatternRewriter &rewriter) {
  auto call = cast<LLVM::CallOp>(op);
  if (!call.getCallee() || call.getVarCalleeType())
    return rewriter.notifyMatchFailure(op, "the callee has no fixed signature");
  auto callee =
      ask<SymbolTable>().lookup<FuncOp>(call.getCalleeAttr().getAttr());
  if (!callee || (callee.isExternal() && !getTarget(op).isLibrary()))
    return rewriter.notifyMatchFailure(op, "the callee is not defined");
  SmallVector<Value> arguments;
  for (Value argument : call.getArgOperands()) {
    auto opaque = argument.getDefiningOp<dx::OpaqueOp>();
    if (!opaque && isa<LLVM::LLVMPointerType>(argument.getType()))
      return rewriter.notifyMatchFailure(op, "a pointer has no type");
    arguments.push_back(opaque ? opaque.getTyped() : argument);
  }
  for (auto [argument, type] : llvm::zip(arguments, callee.getArgumentTypes()))
    if (argument.getType() != type)
      argument = BitcastOp::create(rewriter, op->getLoc(), type, argument);
  rewriter.replaceOpWithNewOp<CallOp>(op, op->getResultTypes(),
                                      call.getCalleeAttr(), arguments);
  return success();
}

const NativeRule dxil::kSelectCall = {
    "SelectCall", "llvm.call", selectDirectCall,
    "llvm.call f(args) => dxil.call f(args, cast to f's pointer types)"};
