#include "lib/Translate/Import/PlainEntry.h"

#include "lib/Analysis/DeclaredSignature.h"
#include "lib/Translate/Import/BoundSemantics.h"
#include "lib/Translate/Import/UntypedStruct.h"
#include "lib/Translate/Normalization/Normalize.h"
#include "lib/Translate/Reading/Origin.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace mlir;
using namespace mlir::dxil;

constexpr StringLiteral kSemanticAttrName = "dx.semantic";

//===- The entry's body ---------------------------------------------------===//

namespace {

/// The inputs or the outputs. They pass through memory, which SROA removes.
struct Side {
  SmallVector<Slot> slots;
  SmallVector<BoundSemantic, 0> semantics;
  SmallVector<llvm::AllocaInst *> memory;
};

} // namespace

static FailureOr<Side> bindSide(llvm::Function &function, StringRef list,
                                ShaderKind stage, SignatureKind kind) {
  FailureOr<SmallVector<Semantic>> semantics =
      parseSemantics(list, getOrigin(function));
  if (failed(semantics))
    return failure();
  FailureOr<SmallVector<Slot>> slots = findSlots(function, kind);
  if (failed(slots))
    return failure();
  Side side{*slots};
  FailureOr<SmallVector<BoundSemantic, 0>> bound =
      bindSemantics(function, side.slots, *semantics, stage, kind);
  if (failed(bound))
    return failure();
  side.semantics = std::move(*bound);
  return side;
}

static ArrayAttr declare(const Side &side, MLIRContext *context) {
  SmallVector<Attribute> elements;
  for (const auto &[semantic, system, scalars] : side.semantics) {
    auto indices = llvm::to_vector(
        llvm::seq<int32_t>(semantic.index, semantic.index + semantic.rows));
    elements.push_back(ElementAttr::get(
        context, semantic.name, DenseI32ArrayAttr::get(context, indices),
        *semantic.type, semantic.columns, /*row=*/-1, /*column=*/-1, system,
        semantic.interpolation, /*stream=*/0));
  }
  return ArrayAttr::get(context, elements);
}

static void allocate(Side &side, llvm::IRBuilder<> &builder) {
  constexpr llvm::Align kRowAlignment = llvm::Align::Constant<16>();
  for (const Slot &slot : side.slots) {
    llvm::Type *words = llvm::ArrayType::get(builder.getInt32Ty(),
                                             llvm::divideCeil(slot.size, 4));
    llvm::AllocaInst *memory =
        builder.CreateAlloca(slot.type ? slot.type : words);
    llvm::MaybeAlign promised =
        slot.argument && slot.argument->getType()->isPointerTy()
            ? slot.argument->getParamAlign()
            : std::nullopt;
    memory->setAlignment(
        std::max({memory->getAlign(), kRowAlignment, promised.valueOrOne()}));
    // A bool may be wider than the byte that is stored.
    if (!slot.type)
      builder.CreateMemSet(memory, builder.getInt8(0), slot.size,
                           memory->getAlign());
    side.memory.push_back(memory);
  }
}

static llvm::Value *callIntrinsic(llvm::IRBuilder<> &builder, StringRef name,
                                  llvm::Type *overload, llvm::Type *result,
                                  ArrayRef<llvm::Value *> operands) {
  auto *type = llvm::FunctionType::get(
      result, llvm::map_to_vector(operands, std::mem_fn(&llvm::Value::getType)),
      /*isVarArg=*/false);
  std::string suffix = (overload->isIntegerTy() ? ".i" : ".f") +
                       std::to_string(overload->getScalarSizeInBits());
  return builder.CreateCall(
      builder.GetInsertBlock()->getModule()->getOrInsertFunction(
          (name + suffix).str(), type),
      operands);
}

static void moveScalars(const Side &side, SignatureKind kind,
                        llvm::IRBuilder<> &builder) {
  for (auto [id, bound] : llvm::enumerate(side.semantics)) {
    bool isBool = bound.semantic.type == ComponentType::I1;
    for (auto [index, scalar] : llvm::enumerate(bound.scalars)) {
      llvm::Type *type = isBool ? builder.getInt1Ty() : scalar.type;
      llvm::AllocaInst *memory = side.memory[scalar.slot];
      llvm::Value *address = builder.CreateConstInBoundsGEP1_32(
          builder.getInt8Ty(), memory, scalar.offset);
      llvm::Align alignment =
          commonAlignment(memory->getAlign(), scalar.offset);
      SmallVector<llvm::Value *, 4> operands = {
          builder.getInt32(id),
          builder.getInt32(index / bound.semantic.columns),
          builder.getInt8(index % bound.semantic.columns)};
      if (kind == SignatureKind::Inputs) {
        operands.push_back(llvm::PoisonValue::get(builder.getInt32Ty()));
        llvm::Value *value = callIntrinsic(builder, "llvm.dx.load.input.row",
                                           type, type, operands);
        builder.CreateAlignedStore(builder.CreateZExt(value, scalar.type),
                                   address, alignment);
        continue;
      }
      llvm::Value *value =
          builder.CreateAlignedLoad(scalar.type, address, alignment);
      operands.push_back(isBool ? builder.CreateIsNotNull(value) : value);
      callIntrinsic(builder, "llvm.dx.store.output.row", type,
                    builder.getVoidTy(), operands);
    }
  }
}

/// Between a value and its slot, which has the same bits or wider bools.
static llvm::Instruction::CastOps getCast(llvm::Type *from, llvm::Type *to) {
  if (from->isIntOrIntVectorTy(1) != to->isIntOrIntVectorTy(1))
    return from->isIntOrIntVectorTy(1) ? llvm::Instruction::ZExt
                                       : llvm::Instruction::Trunc;
  return llvm::Instruction::BitCast;
}

static llvm::CallInst *buildBody(llvm::Function &entry, llvm::Function &plain,
                                 Side &inputs, Side &outputs) {
  llvm::IRBuilder<> builder(
      llvm::BasicBlock::Create(entry.getContext(), "", &entry));
  allocate(inputs, builder);
  allocate(outputs, builder);
  moveScalars(inputs, SignatureKind::Inputs, builder);
  SmallVector<llvm::Value *> arguments(plain.arg_size());
  for (const Side *side : {&inputs, &outputs})
    for (auto [slot, memory] : llvm::zip_equal(side->slots, side->memory)) {
      if (!slot.argument)
        continue;
      llvm::Type *type = slot.argument->getType();
      arguments[slot.argument->getArgNo()] =
          type->isPointerTy()
              ? builder.CreateAddrSpaceCast(memory, type)
              : builder.CreateCast(getCast(slot.type, type),
                                   builder.CreateLoad(slot.type, memory), type);
    }
  llvm::CallInst *call = builder.CreateCall(&plain, arguments);
  call->setCallingConv(plain.getCallingConv());
  if (!call->getType()->isVoidTy())
    builder.CreateStore(
        builder.CreateCast(getCast(call->getType(), outputs.slots.front().type),
                           call, outputs.slots.front().type),
        outputs.memory.front());
  moveScalars(outputs, SignatureKind::Outputs, builder);
  builder.CreateRetVoid();
  return call;
}

llvm::Function *dxil::declareEntry(llvm::Function &plain,
                                   const std::string &name, ShaderKind stage) {
  llvm::Module &module = *plain.getParent();
  if (llvm::GlobalValue *namesake = module.getNamedValue(name))
    namesake->setName(name + ".plain");
  llvm::Function *entry = llvm::Function::Create(
      llvm::FunctionType::get(llvm::Type::getVoidTy(module.getContext()),
                              /*isVarArg=*/false),
      llvm::Function::ExternalLinkage, name, module);
  entry->setMetadata(kOriginKind, plain.getMetadata(kOriginKind));
  for (llvm::Attribute attribute : plain.getAttributes().getFnAttrs())
    if (attribute.isStringAttribute())
      entry->addFnAttr(attribute);
  entry->addFnAttr(kStageKeyword, stringifyEnum(stage));
  entry->addFnAttr(kPlainEntryKeyword);
  entry->setDoesNotThrow();
  return entry;
}

void dxil::inlineIntoEntry(llvm::CallInst &call) {
  llvm::Function &entry = *call.getFunction();
  llvm::Function &plain = *call.getCalledFunction();
  // Inlined from a call without a line, the code keeps its own scopes.
  llvm::InlineFunctionInfo unused;
  if (llvm::InlineFunction(call, unused).isSuccess() && plain.use_empty()) {
    entry.setSubprogram(plain.getSubprogram());
    plain.eraseFromParent();
  }
}

static FailureOr<llvm::Function *> wrap(llvm::Function &plain,
                                        const EntryOptions &options,
                                        ShaderKind stage,
                                        SymbolAttributes &attributes) {
  // Unoptimized code shows only now how it uses its parameters.
  simplifyBody(plain);
  if (failed(inlineCalls(&plain)))
    return failure();
  FailureOr<Side> inputs =
      bindSide(plain, options.inputs, stage, SignatureKind::Inputs);
  if (failed(inputs))
    return failure();
  FailureOr<Side> outputs =
      bindSide(plain, options.outputs, stage, SignatureKind::Outputs);
  if (failed(outputs))
    return failure();

  NamedAttrList list = attributes.lookup(plain.getName());
  llvm::Function *entry = declareEntry(plain, options.name, stage);
  inlineIntoEntry(*buildBody(*entry, plain, *inputs, *outputs));

  MLIRContext *context = getOrigin(*entry).getContext();
  context->loadDialect<DXILDialect>();
  list.set(kInputsAttrName, declare(*inputs, context));
  list.set(kOutputsAttrName, declare(*outputs, context));
  attributes[entry->getName()] = list;
  return entry;
}

//===- Choosing the function ----------------------------------------------===//

/// Whether `name` is the function's in its source, with or without its scope.
static bool isCalled(const llvm::Function &function, StringRef name) {
  std::string demangled = llvm::demangle(function.getName());
  // LLVM cannot demangle the type of a matrix.
  if (demangled == function.getName())
    return function.getName().starts_with(
        ("_Z" + Twine(name.size()) + name).str());
  StringRef full = StringRef(demangled).split('(').first;
  // A kernel template's name follows its result, and may be given without its
  // arguments.
  if (full.ends_with(">") && full.consume_front("void ") && !name.contains('<'))
    full = full.split('<').first;
  // rustc ends a name in a hash.
  constexpr size_t kHashLength = 17;
  if (auto [scope, last] = full.rsplit("::");
      last.size() == kHashLength && last.consume_front("h") &&
      llvm::all_of(last, llvm::isHexDigit))
    full = scope;
  return full == name || full.ends_with(("::" + name).str());
}

FailureOr<llvm::Function *> dxil::findFunction(llvm::Module &module,
                                               StringRef name, StringRef flag,
                                               Location file) {
  llvm::Function *exact = module.getFunction(name);
  if (exact && !exact->isDeclaration())
    return exact;
  SmallVector<llvm::Function *> found;
  for (llvm::Function &function : module)
    if (!function.isDeclaration() &&
        (name.empty() ? isEntry(function) : isCalled(function, name)))
      found.push_back(&function);
  // rustc merges equal functions.
  if (llvm::GlobalAlias *alias = module.getNamedAlias(name))
    if (auto *aliasee = dyn_cast<llvm::Function>(alias->getAliasee()))
      found = {aliasee};
  if (found.size() == 1)
    return found.front();
  if (name.empty())
    return emitError(file, "name the shader's function with --entry");
  if (found.empty())
    return emitError(file) << "the module defines no function '" << name << "'";
  InFlightDiagnostic error = emitError(file);
  error << "several functions are called '" << name << "'; give " << flag
        << " one's name in the IR";
  for (llvm::Function *function : found)
    error.attachNote(getOrigin(*function)) << function->getName();
  return error;
}

LogicalResult dxil::chooseEntry(llvm::Module &module,
                                const EntryOptions &options,
                                const Target &target, Location file,
                                SymbolAttributes &attributes) {
  if (target.isLibrary())
    return emitError(file, "a library has no one entry; name a stage with a "
                           "profile such as --profile=ps_6_0");
  FailureOr<llvm::Function *> entry =
      findFunction(module, options.name, "--entry", file);
  if (failed(entry))
    return failure();
  auto stage = static_cast<ShaderKind>(target.getStageNumber());
  if (!isEntry(**entry)) {
    if (stage != ShaderKind::Vertex && stage != ShaderKind::Pixel)
      return errorAt(**entry)
             << "'" << options.name << "' lacks the attribute \""
             << kStageKeyword
             << "\", so it can only be a vertex or pixel shader, or a --kernel";
    if (entry = wrap(**entry, options, stage, attributes); failed(entry))
      return failure();
  } else if (!options.inputs.empty() || !options.outputs.empty()) {
    return errorAt(**entry)
           << "'" << (*entry)->getName()
           << "' is a shader already; --inputs and --outputs are for a plain "
              "function, such as one that HLSL marks 'export'";
  }
  if (options.earlyDepthStencil)
    (*entry)->addFnAttr(kEarlyDepthKeyword);
  for (llvm::Function &other : module)
    if (&other != *entry)
      other.removeFnAttr(kStageKeyword);
  return success();
}

//===- Attributes in MLIR -------------------------------------------------===//

static bool hasSemantics(LLVM::LLVMFuncOp function) {
  auto hasOne = [](ArrayAttr lists) {
    return lists && llvm::any_of(lists.getAsRange<DictionaryAttr>(),
                                 [](DictionaryAttr list) {
                                   return list.contains(kSemanticAttrName);
                                 });
  };
  return hasOne(function.getArgAttrsAttr()) ||
         hasOne(function.getResAttrsAttr());
}

LogicalResult dxil::readSemanticAttributes(ModuleOp module,
                                           EntryOptions &options) {
  LLVM::LLVMFuncOp chosen;
  for (auto function : module.getOps<LLVM::LLVMFuncOp>()) {
    if (!hasSemantics(function) ||
        (!options.name.empty() && options.name != function.getName()))
      continue;
    if (std::exchange(chosen, function))
      return emitError(function.getLoc(), "several functions have semantics; "
                                          "choose one with --entry");
  }
  if (!chosen)
    return success();

  SmallVector<StringRef> inputs;
  SmallVector<StringRef> outputs;
  for (unsigned index : llvm::seq(chosen.getNumArguments())) {
    auto text = chosen.getArgAttrOfType<StringAttr>(index, kSemanticAttrName);
    if (text)
      (chosen.getArgAttr(index, "llvm.sret") ? outputs : inputs)
          .push_back(text);
    else if (options.inputs.empty() && !chosen.getArgAttr(index, "llvm.sret"))
      return emitError(chosen.getLoc())
             << "parameter " << index + 1 << " needs a string '"
             << kSemanticAttrName << "'";
  }
  for (unsigned index : llvm::seq(chosen.getNumResults()))
    if (auto text =
            chosen.getResultAttrOfType<StringAttr>(index, kSemanticAttrName))
      outputs.push_back(text);
  options.name = chosen.getName();
  if (options.inputs.empty())
    options.inputs = llvm::join(inputs, ",");
  if (options.outputs.empty())
    options.outputs = llvm::join(outputs, ",");
  return success();
}
