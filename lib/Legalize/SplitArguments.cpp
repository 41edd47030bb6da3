#include "lib/Legalize/SplitArguments.h"

#include "lib/Analysis/Layout.h"
#include "lib/Legalize/Memory/Support.h"

using namespace mlir;
using namespace mlir::dxil;

namespace {

class Splitter {
public:
  Splitter(ModuleOp module, RewriterBase &rewriter, SplitsType splits)
      : module(module), rewriter(rewriter), splits(splits) {}

  bool splitsAny(TypeRange types) const { return llvm::any_of(types, splits); }
  void splitArguments(Block &block);
  void splitEdge(BlockOperand &edge);
  void splitFunction(LLVM::LLVMFuncOp function);
  void splitCall(LLVM::CallOp call);

private:
  SmallVector<Type> getParts(Type type) const;
  SmallVector<Type> flatten(TypeRange types) const;
  void split(Location loc, Value value, SmallVectorImpl<Value> &parts,
             StringRef extend = "dx.anyext");
  SmallVector<Value> split(Location loc, ValueRange values);
  /// Takes the parts that it needs off the front of `parts`.
  Value join(Location loc, Type type, ValueRange &parts);
  LLVM::LLVMFunctionType splitType(LLVM::LLVMFunctionType type) const;
  void splitReturn(LLVM::ReturnOp op, ValueRange slots, StringRef extend);

  ModuleOp module;
  RewriterBase &rewriter;
  SplitsType splits;
};

} // namespace

SmallVector<Type> Splitter::getParts(Type type) const {
  if (std::optional<uint64_t> count = getNumParts(type))
    return llvm::map_to_vector(llvm::seq(*count), [&](uint64_t index) {
      return getPartType(type, index);
    });
  if (isa<LLVM::LLVMPointerType>(type))
    return {getAddressType(type, module)};
  if (isa<FloatType>(type))
    return {getBitsType(type)};
  if (isWide(type))
    return SmallVector<Type>(2, getScaledType(type, 1, 2));
  return {getCarrierType(type)};
}

SmallVector<Type> Splitter::flatten(TypeRange types) const {
  SmallVector<Type> flat;
  for (Type type : types) {
    if (splits(type))
      flat.append(flatten(getParts(type)));
    else
      flat.push_back(type);
  }
  return flat;
}

void Splitter::split(Location loc, Value value, SmallVectorImpl<Value> &parts,
                     StringRef extend) {
  Type type = value.getType();
  if (!splits(type))
    return parts.push_back(value);
  for (auto [index, partType] : llvm::enumerate(getParts(type))) {
    StringRef glue = isa<LLVM::LLVMPointerType>(type) ? "llvm.ptrtoint"
                     : isa<FloatType>(type)           ? "llvm.bitcast"
                     : !isWide(type)                  ? extend
                     : index == 0                     ? "dx.low"
                                                      : "dx.high";
    split(loc,
          getNumParts(type) ? buildPart(rewriter, loc, value, index)
                            : buildOp(rewriter, loc, glue, partType, value),
          parts, extend);
  }
}

SmallVector<Value> Splitter::split(Location loc, ValueRange values) {
  SmallVector<Value> parts;
  for (Value value : values)
    split(loc, value, parts);
  return parts;
}

Value Splitter::join(Location loc, Type type, ValueRange &parts) {
  if (!splits(type)) {
    Value value = parts.front();
    parts = parts.drop_front();
    return value;
  }
  SmallVector<Value> joined;
  for (Type partType : getParts(type))
    joined.push_back(join(loc, partType, parts));
  if (getNumParts(type))
    return buildWhole(rewriter, loc, type, joined);
  StringRef glue = isa<LLVM::LLVMPointerType>(type) ? "llvm.inttoptr"
                   : isa<FloatType>(type)           ? "llvm.bitcast"
                   : isWide(type)                   ? "dx.pair"
                                                    : "llvm.trunc";
  return buildOp(rewriter, loc, glue, type, joined);
}

void Splitter::splitArguments(Block &block) {
  unsigned numOld = block.getNumArguments();
  rewriter.setInsertionPointToStart(&block);
  for (unsigned i = 0; i < numOld; ++i) {
    BlockArgument old = block.getArgument(i);
    SmallVector<Value> added;
    for (Type type : flatten(old.getType()))
      added.push_back(block.addArgument(type, old.getLoc()));
    ValueRange parts = added;
    rewriter.replaceAllUsesWith(old, join(old.getLoc(), old.getType(), parts));
  }
  block.eraseArguments(0, numOld);
}

void Splitter::splitEdge(BlockOperand &edge) {
  auto branch = cast<BranchOpInterface>(edge.getOwner());
  SuccessorOperands operands =
      branch.getSuccessorOperands(edge.getOperandNumber());
  rewriter.setInsertionPoint(branch);
  SmallVector<Value> parts =
      split(branch.getLoc(), operands.getForwardedOperands());
  rewriter.modifyOpInPlace(
      branch, [&] { operands.getMutableForwardedOperands().assign(parts); });
}

LLVM::LLVMFunctionType Splitter::splitType(LLVM::LLVMFunctionType type) const {
  MLIRContext *context = type.getContext();
  SmallVector<Type> parameters = flatten(type.getParams());
  SmallVector<Type> results = flatten(type.getReturnType());
  if (results.empty())
    results.push_back(LLVM::LLVMVoidType::get(context));
  parameters.append(results.size() - 1, LLVM::LLVMPointerType::get(context));
  return LLVM::LLVMFunctionType::get(results.front(), parameters,
                                     type.isVarArg());
}

void Splitter::splitReturn(LLVM::ReturnOp op, ValueRange slots,
                           StringRef extend) {
  rewriter.setInsertionPoint(op);
  SmallVector<Value> parts;
  split(op.getLoc(), op.getArg(), parts, extend);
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
  StringRef extend =
      splitsResult &&
              function.getResultAttr(0, LLVM::LLVMDialect::getSExtAttrName())
          ? "llvm.sext"
          : "llvm.zext";

  SmallVector<DictionaryAttr> attributes;
  for (auto [index, type] : llvm::enumerate(oldType.getParams()))
    attributes.append(flatten(type).size(),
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
  SmallVector<Type> results = flatten(call.getResultTypes());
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
                       return join(loc, type, rest);
                     }));
}

bool dxil::splitBlockArguments(ModuleOp module, RewriterBase &rewriter,
                               SplitsType splits) {
  Splitter splitter(module, rewriter, splits);
  SmallVector<Block *> blocks;
  for (auto function : module.getOps<LLVM::LLVMFuncOp>())
    for (Block &block : function.getBody())
      if (!block.isEntryBlock() && splitter.splitsAny(block.getArgumentTypes()))
        blocks.push_back(&block);
  for (Block *block : blocks)
    splitter.splitArguments(*block);
  for (Block *block : blocks)
    for (BlockOperand &edge : block->getUses())
      splitter.splitEdge(edge);
  return !blocks.empty();
}

bool dxil::splitSignatures(ModuleOp module, RewriterBase &rewriter,
                           SplitsType splits) {
  Splitter splitter(module, rewriter, splits);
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
