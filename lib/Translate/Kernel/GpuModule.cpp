// Finds the kernel, and makes a module of plain functions of it.

#include "lib/Translate/Kernel/GpuModule.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::dxil;

//===- Choosing -----------------------------------------------------------===//

/// "kernels::add", as `gpu.launch_func` names it.
static std::string getFullName(FunctionOpInterface function) {
  auto parent = dyn_cast<gpu::GPUModuleOp>(function->getParentOp());
  return (parent ? parent.getName().str() + "::" : "") +
         function.getName().str();
}

/// Null if the kernel is not in these dialects.
static FailureOr<FunctionOpInterface> findKernel(ModuleOp module,
                                                 StringRef name) {
  SmallVector<FunctionOpInterface> kernels;
  SmallVector<FunctionOpInterface> named;
  module.walk<WalkOrder::PreOrder>([&](FunctionOpInterface function) {
    if (isa<gpu::GPUFuncOp, func::FuncOp>(function) && !function.isExternal()) {
      if (gpu::GPUDialect::isKernel(function))
        kernels.push_back(function);
      if (name == function.getName() || name == getFullName(function))
        named.push_back(function);
    }
    return WalkResult::skip();
  });
  // The host's function may have the name of its kernel.
  if (llvm::any_of(named, gpu::GPUDialect::isKernel))
    llvm::erase_if(named, std::not_fn(gpu::GPUDialect::isKernel));
  ArrayRef<FunctionOpInterface> found = name.empty() ? kernels : named;
  if (found.size() == 1)
    return FunctionOpInterface(found.front());
  if (found.empty() && kernels.empty())
    return FunctionOpInterface();
  InFlightDiagnostic error = emitError(module.getLoc());
  if (found.empty())
    error << "the module has no kernel '" << name << "'";
  else
    error << "the module has several kernels; name one with --kernel";
  for (FunctionOpInterface kernel : found.empty() ? kernels : found)
    error.attachNote(kernel.getLoc()) << getFullName(kernel);
  return error;
}

/// Leaves in `module` the kernel and the symbols that it reaches.
static void isolate(ModuleOp module, Operation *kernel) {
  SymbolTable symbols(kernel->getParentOp());
  SetVector<Operation *> reached;
  reached.insert(kernel);
  for (size_t next = 0; next < reached.size(); ++next)
    if (auto uses = SymbolTable::getSymbolUses(reached[next]))
      for (const SymbolTable::SymbolUse &use : *uses)
        if (Operation *symbol =
                symbols.lookup(use.getSymbolRef().getRootReference()))
          reached.insert(symbol);
  Region kept;
  Block &body = kept.emplaceBlock();
  for (Operation &op : llvm::make_early_inc_range(*kernel->getBlock()))
    if (reached.contains(&op))
      op.moveBefore(&body, body.end());
  module.getBodyRegion().takeBody(kept);
  module->removeAttr(gpu::GPUDialect::getContainerModuleAttrName());
}

//===- Functions ----------------------------------------------------------===//

/// Its attributions become variables.
static func::FuncOp makePlain(gpu::GPUFuncOp function, SymbolTable &symbols) {
  OpBuilder builder(function);
  Location loc = function.getLoc();
  Block &start = function.front();
  unsigned count = function.getNumArguments();
  for (BlockArgument memory : start.getArguments().drop_front(count)) {
    auto type = cast<MemRefType>(memory.getType());
    builder.setInsertionPointToStart(&start);
    if (!llvm::is_contained(function.getWorkgroupAttributions(), memory)) {
      memory.replaceAllUsesWith(memref::AllocaOp::create(builder, loc, type));
      continue;
    }
    OpBuilder detached(builder.getContext());
    StringAttr name = symbols.insert(memref::GlobalOp::create(
        detached, loc, "workgroup", builder.getStringAttr("private"), type,
        /*initial_value=*/builder.getUnitAttr(), /*constant=*/false,
        /*alignment=*/nullptr));
    memory.replaceAllUsesWith(
        memref::GetGlobalOp::create(builder, loc, type, name.getValue()));
  }
  start.eraseArguments(count, start.getNumArguments() - count);
  function.walk([&](gpu::ReturnOp end) {
    builder.setInsertionPoint(end);
    func::ReturnOp::create(builder, end.getLoc(), end.getOperands());
    end.erase();
  });
  builder.setInsertionPoint(function);
  auto plain = func::FuncOp::create(builder, loc, function.getName(),
                                    function.getFunctionType());
  plain.getBody().takeBody(function.getBody());
  symbols.erase(function);
  symbols.insert(plain);
  return plain;
}

/// Makes a memref a bare pointer, followed by an `index` for each dynamic size,
/// and then for each dynamic part of its layout.
static LogicalResult passAsBuffer(BlockArgument argument, OpBuilder &builder) {
  Location loc = argument.getLoc();
  auto type = dyn_cast<MemRefType>(argument.getType());
  SmallVector<int64_t> strides;
  int64_t offset = 0;
  if (!type || failed(type.getStridesAndOffset(strides, offset)))
    return emitError(loc, "a kernel's memref needs a rank and strides");
  unsigned next = argument.getArgNumber() + 1;
  auto supply = [&](int64_t number) -> OpFoldResult {
    if (ShapedType::isStatic(number))
      return builder.getIndexAttr(number);
    return argument.getOwner()->insertArgument(next++, builder.getIndexType(),
                                               loc);
  };
  auto sizes = llvm::map_to_vector(type.getShape(), supply);
  OpFoldResult start = supply(offset);
  SmallVector<OpFoldResult> steps(strides.size());
  if (!type.getLayout().isIdentity())
    steps = llvm::map_to_vector(strides, supply);
  auto toValue = [&](OpFoldResult number) {
    return getValueOrCreateConstantIndexOp(builder, loc, number);
  };
  for (size_t axis : llvm::reverse(llvm::seq(strides.size()))) {
    if (steps[axis])
      continue;
    if (ShapedType::isStatic(strides[axis]))
      steps[axis] = builder.getIndexAttr(strides[axis]);
    else
      steps[axis] = builder.createOrFold<arith::MulIOp>(
          loc, toValue(steps[axis + 1]), toValue(sizes[axis + 1]));
  }
  auto view = memref::ReinterpretCastOp::create(builder, loc, type, argument,
                                                start, sizes, steps);
  argument.replaceAllUsesExcept(view, view);
  argument.setType(MemRefType::get({}, type.getElementType(), AffineMap(),
                                   type.getMemorySpace()));
  return success();
}

/// A caller would still pass whole memrefs.
static LogicalResult passBuffers(func::FuncOp kernel, ModuleOp module) {
  if (!SymbolTable::symbolKnownUseEmpty(kernel, module))
    return emitError(kernel.getLoc(),
                     "DXIL has no recursion, but the kernel is "
                     "called while it runs (Flow.NoRecursion)");
  Block &start = kernel.front();
  auto builder = OpBuilder::atBlockBegin(&start);
  for (BlockArgument argument : llvm::to_vector(start.getArguments()))
    if (isa<BaseMemRefType>(argument.getType()) &&
        failed(passAsBuffer(argument, builder)))
      return failure();
  kernel.removeArgAttrsAttr();
  kernel.setType(builder.getFunctionType(start.getArgumentTypes(),
                                         kernel.getResultTypes()));
  kernel->setAttr("llvm.bareptr", builder.getUnitAttr());
  return success();
}

static std::string readGroupSize(Operation *kernel) {
  auto size = kernel->getAttrOfType<DenseI32ArrayAttr>(
      isa<gpu::GPUFuncOp>(kernel) ? "known_block_size"
                                  : "gpu.known_block_size");
  return llvm::join(llvm::map_range(size ? size.asArrayRef() : ArrayRef<int>(),
                                    [](int n) { return std::to_string(n); }),
                    ",");
}

static LogicalResult checkOutlined(ModuleOp module) {
  WalkResult result = module.walk([](gpu::LaunchOp launch) -> WalkResult {
    return emitError(launch.getLoc(), "this is the host's code; make a kernel "
                                      "of it with mlir-opt "
                                      "--gpu-kernel-outlining");
  });
  return failure(result.wasInterrupted());
}

LogicalResult dxil::lowerGpuKernel(ModuleOp module, KernelOptions &options) {
  FailureOr<FunctionOpInterface> kernel = findKernel(module, options.name);
  if (failed(kernel))
    return failure();
  if (*kernel)
    isolate(module, *kernel);
  if (failed(checkOutlined(module)))
    return failure();
  if (!*kernel)
    return success();
  options.name = kernel->getName();
  std::string stated = readGroupSize(*kernel);

  MLIRContext *context = module.getContext();
  context->loadDialect<arith::ArithDialect, func::FuncDialect,
                       LLVM::LLVMDialect, memref::MemRefDialect>();
  SymbolTable symbols(module);
  for (auto function : llvm::to_vector(module.getOps<gpu::GPUFuncOp>()))
    makePlain(function, symbols);
  if (failed(passBuffers(symbols.lookup<func::FuncOp>(options.name), module)) ||
      failed(convertToLLVMDialect(module, options.waveSize)))
    return failure();

  // From here on it is a kernel like CUDA's, with that layout.
  Builder builder(context);
  if (!stated.empty())
    module.lookupSymbol<LLVM::LLVMFuncOp>(options.name)
        .setPassthroughAttr(builder.getArrayAttr(
            builder.getStrArrayAttr({"nvvm.reqntid", stated})));
  module->setAttr(LLVM::LLVMDialect::getDataLayoutAttrName(),
                  builder.getStringAttr("e-i64:64-i128:128"));
  module->removeAttr("dlti.dl_spec");
  return success();
}
