#include "lib/Legalize/Carriers/Carriers.h"
#include "lib/Legalize/Changes.h"

using namespace mlir;
using namespace mlir::dxil;

namespace {

struct Splitter {
  RewriterBase &rewriter;
  Picks splits;

  bool splitsAny(TypeRange types) const { return llvm::any_of(types, splits); }
  SmallVector<Value> split(Location loc, ValueRange values);
  void splitArguments(Block &block);
  void splitEdge(BlockOperand &edge);
  LLVM::LLVMFunctionType splitType(LLVM::LLVMFunctionType type) const;
  void splitReturn(LLVM::ReturnOp op, ValueRange slots, Extension extend);
  void splitFunction(LLVM::LLVMFuncOp function);
  void splitCall(LLVM::CallOp call);
};

} // namespace

SmallVector<Value> Splitter::split(Location loc, ValueRange values) {
  SmallVector<Value> parts;
  for (Value value : values)
    takeApart(rewriter, loc, value, splits, parts);
  return parts;
}

void Splitter::splitArguments(Block &block) {
  unsigned numOld = block.getNumArguments();
  rewriter.setInsertionPointToStart(&block);
  for (unsigned i = 0; i < numOld; ++i) {
    BlockArgument old = block.getArgument(i);
    SmallVector<Value> added;
    for (Type type : getCarriers(old.getType(), splits))
      added.push_back(block.addArgument(type, old.getLoc()));
    ValueRange parts = added;
    rewriter.replaceAllUsesWith(
        old, putTogether(rewriter, old.getLoc(), old.getType(), splits, parts));
  }
  block.eraseArguments(0, numOld);
}

void Splitter::splitEdge(BlockOperand &edge) {
  changeEdge(edge, rewriter, [&](SuccessorOperands operands) {
    operands.getMutableForwardedOperands().assign(
        split(edge.getOwner()->getLoc(), operands.getForwardedOperands()));
  });
}

LLVM::LLVMFunctionType Splitter::splitType(LLVM::LLVMFunctionType type) const {
  MLIRContext *context = type.getContext();
  SmallVector<Type> parameters = getCarriers(type.getParams(), splits);
  SmallVector<Type> results = getCarriers(type.getReturnType(), splits);
  if (results.empty())
    results.push_back(LLVM::LLVMVoidType::get(context));
  parameters.append(results.size() - 1, LLVM::LLVMPointerType::get(context));
  return LLVM::LLVMFunctionType::get(results.front(), parameters,
                                     type.isVarArg());
}

void Splitter::splitReturn(LLVM::ReturnOp op, ValueRange slots,
                           Extension extend) {
  rewriter.setInsertionPoint(op);
  SmallVector<Value> parts;
  takeApart(rewriter, op.getLoc(), op.getArg(), splits, parts, extend);
  for (auto [index, slot] : llvm::enumerate(slots))
    LLVM::StoreOp::create(rewriter, op.getLoc(), parts[index + 1], slot);
  rewriter.replaceOpWithNewOp<LLVM::ReturnOp>(op,
                                              ValueRange(parts).take_front(1));
}

void Splitter::splitFunction(LLVM::LLVMFuncOp function) {
  LLVM::LLVMFunctionType oldType = function.getFunctionType();
  LLVM::LLVMFunctionType newType = splitType(oldType);
  bool splitsResult = splits(oldType.getReturnType());
  // A caller outside the module cannot be told to ignore the extra bits.
  Extension extend =
      splitsResult &&
              function.getResultAttr(0, LLVM::LLVMDialect::getSExtAttrName())
          ? Extension::Sign
          : Extension::Zeros;

  SmallVector<DictionaryAttr> attributes;
  for (auto [index, type] : llvm::enumerate(oldType.getParams()))
    attributes.append(getCarriers(type, splits).size(),
                      splits(type) ? nullptr : function.getArgAttrDict(index));
  unsigned numInputs = attributes.size();
  attributes.resize(newType.getNumParams());
  function.setFunctionType(newType);
  function.setAllArgAttrs(attributes);
  if (splitsResult)
    function.removeResAttrsAttr();
  if (numInputs != newType.getNumParams())
    function.removeMemoryEffectsAttr();
  if (function.isExternal())
    return;

  Block &entry = function.getBody().front();
  splitArguments(entry);
  for (Type type : newType.getParams().drop_front(numInputs))
    entry.addArgument(type, function.getLoc());
  if (splitsResult)
    function.walk([&](LLVM::ReturnOp op) {
      splitReturn(op, entry.getArguments().drop_front(numInputs), extend);
    });
}

void Splitter::splitCall(LLVM::CallOp call) {
  Location loc = call.getLoc();
  SmallVector<Type> results = getCarriers(call.getResultTypes(), splits);
  ArrayRef<Type> stored = ArrayRef(results).drop_front(results.empty() ? 0 : 1);

  rewriter.setInsertionPointToStart(&call->getParentRegion()->front());
  SmallVector<Value> slots;
  for (Type type : stored)
    slots.push_back(buildAlloca(rewriter, loc, type));

  rewriter.setInsertionPoint(call);
  SmallVector<Value> arguments = split(loc, call.getArgOperands());
  arguments.append(slots);
  SmallVector<Value> parts =
      LLVM::CallOp::create(rewriter, loc,
                           splitType(call.getCalleeFunctionType()),
                           call.getCalleeAttr(), arguments)
          .getResults();
  for (auto [type, slot] : llvm::zip(stored, slots))
    parts.push_back(LLVM::LoadOp::create(rewriter, loc, type, slot));
  ValueRange rest = parts;
  rewriter.replaceOp(call,
                     llvm::map_to_vector(call.getResultTypes(), [&](Type type) {
                       return putTogether(rewriter, loc, type, splits, rest);
                     }));
}

bool dxil::carryBlockArguments(ModuleOp module, RewriterBase &rewriter,
                               Picks splits) {
  Splitter splitter{rewriter, splits};
  SmallVector<Block *> blocks;
  for (auto function : module.getOps<LLVM::LLVMFuncOp>())
    for (Block &block : function.getBody())
      if (!block.isEntryBlock() && splitter.splitsAny(block.getArgumentTypes()))
        blocks.push_back(&block);
  for (Block *block : blocks)
    rewriter.modifyOpInPlace(block->getParentOp(),
                             [&] { splitter.splitArguments(*block); });
  for (Block *block : blocks)
    for (BlockOperand &edge : block->getUses())
      splitter.splitEdge(edge);
  return !blocks.empty();
}

bool dxil::carrySignatures(ModuleOp module, RewriterBase &rewriter,
                           Picks splits) {
  Splitter splitter{rewriter, splits};
  DenseSet<StringRef> changed;
  for (auto function : module.getOps<LLVM::LLVMFuncOp>()) {
    if (!function.isVarArg() &&
        (splitter.splitsAny(function.getArgumentTypes()) ||
         splitter.splitsAny(function.getResultTypes()))) {
      rewriter.modifyOpInPlace(function,
                               [&] { splitter.splitFunction(function); });
      changed.insert(function.getName());
    }
  }
  if (!changed.empty())
    module.walk([&](LLVM::CallOp call) {
      if (call.getCallee() && changed.contains(*call.getCallee()))
        splitter.splitCall(call);
    });
  return !changed.empty();
}
