// Says what DXIL forbids about an op that no rule could select.

#include "dialect/DX/Glue.h"
#include "dialect/DXIL/Target.h"
#include "lib/Legalize/Select/Steps.h"
#include "lib/Prelude/LibraryCalls.h"
#include "lib/Prelude/Selection.h"
#include "llvm/ADT/TypeSwitch.h"
#include "llvm/Demangle/Demangle.h"

using namespace mlir;
using namespace mlir::dxil;

static bool isDXIL(Operation *op) {
  return isa_and_nonnull<DXILDialect>(op->getDialect());
}

/// Ops that remain only because something else wants their result.
static bool isOnlyHeld(Operation *op) {
  return op->hasTrait<dx::Glue>() || op->hasTrait<OpTrait::ConstantLike>();
}

static std::string explainMemory(Type type) {
  return toMemoryType(type) ? "" : explainIllegalType(type);
}

static std::string explainValue(Type type) {
  if (isa<LLVM::LLVMPointerType>(type))
    return "DXIL has no pointers that are chosen or made at run time "
           "[Instr.Allowed]";
  if (isa<LLVM::LLVMStructType, LLVM::LLVMArrayType>(type))
    return "DXIL has no struct or array values [Instr.ExtractValue]";
  if (isa<LLVM::LLVMTargetExtType>(type))
    return "a handle must come straight from its creation "
           "[Instr.HandleNotFromCreateHandle]";
  return isa<HandleType>(type) ? "" : explainIllegalType(type);
}

static std::string explainGlobal(LLVM::AddressOfOp address) {
  std::string name = ("'" + address.getGlobalName() + "'").str();
  auto global = SymbolTable::lookupNearestSymbolFrom<LLVM::GlobalOp>(
      address, address.getGlobalNameAttr());
  if (!global)
    return "DXIL cannot take the address of " + name + " [Decl.FnIsCalled]";
  if (global.getAddrSpace() != 0 &&
      global.getAddrSpace() != kGroupSharedAddressSpace)
    return name + " is neither static nor groupshared [Decl.NotUsedExternal]";
  if (!global.getValue() && !global.getInitializerBlock() &&
      global.getAddrSpace() == 0)
    return name + " is not defined [Decl.NotUsedExternal]";
  std::string why = explainMemory(global.getType());
  return why.empty() ? name + " needs a value of plain numbers [Types.Defined]"
                     : why + ", as " + name + " needs";
}

static std::string explainAlloca(LLVM::AllocaOp alloca) {
  std::string why = explainMemory(alloca.getElemType());
  return why.empty() ? "its count must be 1 [Instr.Allowed]" : why;
}

static std::string explainCall(LLVM::CallOp call) {
  if (!call.getCallee())
    return "DXIL has no calls through a pointer [Decl.FnIsCalled]";
  auto callee =
      SymbolTable::lookupNearestSymbolFrom<FuncOp>(call, call.getCalleeAttr());
  if (callee && !callee.isExternal())
    return "";
  return "'" + llvm::demangle(*call.getCallee()) +
         "' is not defined [Decl.DxilFnExtern]";
}

static std::string explain(Operation *op) {
  std::string why = TypeSwitch<Operation *, std::string>(op)
                        .Case(explainGlobal)
                        .Case(explainCall)
                        .Case([](LLVM::CallIntrinsicOp call) {
                          return ("DXIL has no '" + call.getIntrin() +
                                  "' [Decl.DxilFnExtern]")
                              .str();
                        })
                        .Case(explainAlloca)
                        .Case([](LLVM::GEPOp address) {
                          return explainMemory(address.getElemType());
                        })
                        .Case([](dx::PointerCastOp cast) {
                          return explainMemory(cast.getPointee());
                        })
                        .Default(std::string());
  for (Type type : op->getResultTypes())
    if (why.empty())
      why = explainValue(type);
  for (Value operand : op->getOperands())
    if (why.empty() && !operand.getDefiningOp<dx::OpaqueOp>())
      why = explainValue(operand.getType());
  if (!why.empty())
    return why;
  StringRef name = op->getName().getStringRef();
  bool isLLVMIntrinsic = name.starts_with("llvm.intr.");
  if (!isLLVMIntrinsic && !op->hasTrait<dx::Intrinsic>())
    return "DXIL has no such instruction [Instr.Allowed]";
  why = "DXIL has no such operation for these types [Instr.Oload]";
  if (isLLVMIntrinsic &&
      llvm::any_of(op->getResultTypes(), llvm::IsaPred<Float64Type>))
    why += "; --link can take it from a math library";
  return why;
}

/// An op that waits for a pointer to get its type is not itself at fault.
static Operation *findCause(Operation *op) {
  for (Value operand : op->getOperands()) {
    Operation *source = operand.getDefiningOp();
    if (source && isa<LLVM::AddressOfOp, dx::PointerCastOp>(source))
      return findCause(source);
  }
  return op;
}

/// Glue and constants are reported at the op that holds on to them.
static LogicalResult report(Operation *op) {
  Operation *holder = op;
  while (isOnlyHeld(holder) && !holder->use_empty())
    holder = *holder->user_begin();
  InFlightDiagnostic error = emitError(holder->getLoc(), "cannot legalize '");
  error << op->getName() << "'";
  if (op->getNumResults() == 1 &&
      !isa<LLVM::LLVMPointerType>(op->getResult(0).getType()))
    error << " of " << op->getResult(0).getType();
  if (holder != op)
    error << ", which '" << holder->getName() << "' holds on to";
  error << ": " << explain(findCause(op));
  for (Value operand : holder->getOperands()) {
    Operation *glue = operand.getDefiningOp();
    if (glue && glue->hasTrait<dx::Glue>() && !isa<dx::OpaqueOp>(glue))
      error.attachNote(glue->getLoc())
          << "'" << holder->getName() << "' holds on to this '"
          << glue->getName() << "'";
  }
  return error;
}

static LogicalResult checkFunction(FuncOp function) {
  auto refuse = [&](Location loc, Type type, StringRef role) -> LogicalResult {
    std::string why = explainValue(type);
    if (why.empty())
      return success();
    return emitError(loc) << "cannot legalize " << role << " of " << type
                          << " in '" << function.getName() << "': " << why;
  };
  for (Type type : function.getArgumentTypes())
    if (failed(refuse(function.getLoc(), type, "a parameter")))
      return failure();
  for (Type type : function.getResultTypes())
    if (failed(refuse(function.getLoc(), type, "a result")))
      return failure();

  Operation *held = nullptr;
  for (Block &block : function.getBody()) {
    for (BlockArgument phi : block.getArguments())
      if (failed(refuse(isa<UnknownLoc>(phi.getLoc()) ? block.front().getLoc()
                                                      : phi.getLoc(),
                        phi.getType(), "a phi")))
        return failure();
    for (Operation &op : block) {
      if (isDXIL(&op))
        continue;
      if (!isOnlyHeld(&op))
        return report(&op);
      held = held ? held : &op;
    }
  }
  return held ? report(held) : success();
}

LogicalResult dxil::checkSelected(ModuleOp module) {
  for (FuncOp function : module.getOps<FuncOp>())
    if (failed(checkFunction(function)))
      return failure();
  for (Operation &op : module.getOps())
    if (!isDXIL(&op))
      return emitError(op.getLoc())
             << "cannot legalize '" << op.getName()
             << "': DXIL has only functions and variables [Bitcode.Valid]";
  return success();
}

LogicalResult dxil::checkBuiltinsLowered(ModuleOp module) {
  WalkResult result = module.walk([](LLVM::CallOp call) -> WalkResult {
    FlatSymbolRefAttr name = call.getCalleeAttr();
    auto callee =
        name ? ask<SymbolTable>().lookup<LLVM::LLVMFuncOp>(name.getAttr())
             : nullptr;
    if (!callee || !callee.isExternal() || isMemoryComparison(name, "memcmp") ||
        isMemoryComparison(name, "bcmp"))
      return WalkResult::advance();
    std::string spelled = llvm::demangle(name.getValue());
    return emitError(call.getLoc())
           << "call of the undefined function '" << spelled << "'; "
           << (StringRef(spelled).contains("core::")
                   ? "rustc includes it with -Clto"
                   : "--link can take it from a library that has it");
  });
  return failure(result.wasInterrupted());
}
