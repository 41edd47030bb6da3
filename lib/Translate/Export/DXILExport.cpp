// Instructions are made without the builder, which would fold them: it drops a
// cast between pointers, and turns an oversized shift into poison.

#include "lib/Translate/Export/DXILExport.h"

#include "lib/Encoding/OperationCall.h"
#include "lib/Translate/Export/DXILValues.h"
#include "mlir/Target/LLVMIR/LLVMTranslationInterface.h"
#include "mlir/Target/LLVMIR/ModuleTranslation.h"
#include "llvm/ADT/TypeSwitch.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"

using namespace mlir;
using namespace mlir::dxil;

namespace {
#include "mlir/Dialect/LLVMIR/LLVMConversionEnumsToLLVM.inc"
} // namespace

namespace {

/// Lives as long as the translation of one module.
struct ModuleFrame : StateStackFrameBase<ModuleFrame> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(ModuleFrame)
  explicit ModuleFrame(ModuleOp module) : resources(module) {}
  ResourceTable resources;
  /// What each op with several results gives as a whole.
  DenseMap<Operation *, llvm::Value *> structs;
};

class OpExporter {
public:
  OpExporter(Operation *op, llvm::IRBuilderBase &builder,
             LLVM::ModuleTranslation &translation)
      : op(op), builder(builder), translation(translation),
        module(*translation.getLLVMModule()),
        operands(translation.lookupValues(op->getOperands())) {}

  LogicalResult run();

private:
  llvm::Type *getType(Type type) {
    return type ? translation.convertType(toOpaque(type)) : builder.getVoidTy();
  }
  llvm::Align getAlignment(std::optional<uint64_t> given, Value address);
  ModuleFrame &getFrame();
  const ResourceTable &getResources() { return getFrame().resources; }
  llvm::GlobalVariable *getGlobal(ResourceOp resource) {
    return getResourceGlobal(
        resource, getType(getResources().getGlobalType(resource)), module);
  }
  llvm::Value *getAddress(AddressOfOp address);
  void setAttributes(llvm::CallInst &call, ArrayRef<unsigned> positions);
  llvm::Instruction *createAccess();
  llvm::Instruction *createInstruction(InstructionRecord record);
  llvm::Value *loadResource(const OperationCall &call);
  llvm::Instruction *createCall(OperationInterface operation);
  void mapResults(llvm::Value *value);

  Operation *op;
  llvm::IRBuilderBase &builder;
  LLVM::ModuleTranslation &translation;
  llvm::Module &module;
  SmallVector<llvm::Value *> operands;
};

} // namespace

ModuleFrame &OpExporter::getFrame() {
  ModuleFrame *found = nullptr;
  translation.stackWalk<ModuleFrame>([&](ModuleFrame &frame) {
    found = &frame;
    return WalkResult::interrupt();
  });
  if (found)
    return *found;
  translation.stackPush<ModuleFrame>(op->getParentOfType<ModuleOp>());
  return getFrame();
}

/// That of its widest scalar.
static llvm::Align getNaturalAlignment(llvm::Type *type) {
  constexpr llvm::Align kOfPointer = llvm::Align::Constant<4>();
  if (type->isPointerTy())
    return kOfPointer;
  llvm::Align widest(std::max(1U, type->getScalarSizeInBits() / 8));
  for (llvm::Type *part : type->subtypes())
    widest = std::max(widest, getNaturalAlignment(part));
  return widest;
}

llvm::Align OpExporter::getAlignment(std::optional<uint64_t> given,
                                     Value address) {
  return given ? llvm::Align(*given)
               : getNaturalAlignment(
                     getType(getPointeeOrSelf(address.getType())));
}

/// `positions` are those of the op's operands among the call's arguments.
void OpExporter::setAttributes(llvm::CallInst &call,
                               ArrayRef<unsigned> positions) {
  auto lists = op->getAttrOfType<ArrayAttr>(kCallAttrsAttrName);
  if (!lists)
    return;
  auto convert = [&](Attribute list, Type passed) {
    llvm::AttrBuilder converted(call.getContext());
    for (NamedAttribute attribute : cast<DictionaryAttr>(list)) {
      StringRef name = attribute.getName().getValue().rsplit('.').second;
      llvm::Attribute::AttrKind kind =
          llvm::Attribute::getAttrKindFromName(name);
      auto number = dyn_cast<IntegerAttr>(attribute.getValue());
      if (name == "nocapture")
        converted.addCapturesAttr(llvm::CaptureInfo::none());
      else if (llvm::Attribute::isTypeAttrKind(kind))
        converted.addTypeAttr(kind, getType(getPointeeOrSelf(passed)));
      else if (llvm::Attribute::isEnumAttrKind(kind))
        converted.addAttribute(kind);
      else if (number && llvm::Attribute::isIntAttrKind(kind))
        converted.addRawIntAttr(kind, number.getValue().getLimitedValue());
    }
    return converted;
  };
  if (op->getNumResults() == 1)
    call.addRetAttrs(convert(lists[0], op->getResult(0).getType()));
  for (auto [position, list, type] : llvm::zip(
           positions, lists.getValue().drop_front(), op->getOperandTypes()))
    call.addParamAttrs(position, convert(list, type));
}

llvm::Instruction *OpExporter::createAccess() {
  constexpr auto kOrdering = llvm::AtomicOrdering::SequentiallyConsistent;
  constexpr auto kScope = llvm::SyncScope::System;
  return TypeSwitch<Operation *, llvm::Instruction *>(op)
      .Case([&](AllocaOp alloca) {
        return new llvm::AllocaInst(
            getType(getPointeeOrSelf(alloca.getType())), /*AddrSpace=*/0,
            nullptr, getAlignment(alloca.getAlignment(), alloca));
      })
      .Case([&](GetElementPtrOp address) {
        return llvm::GetElementPtrInst::Create(
            getType(getPointeeOrSelf(address.getBase().getType())), operands[0],
            ArrayRef(operands).drop_front(),
            address.getInbounds() ? llvm::GEPNoWrapFlags::inBounds()
                                  : llvm::GEPNoWrapFlags::none());
      })
      .Case([&](LoadOp load) {
        return new llvm::LoadInst(
            getType(load.getType()), operands[0], "", load.getIsVolatile(),
            getAlignment(load.getAlignment(), load.getAddress()));
      })
      .Case([&](StoreOp store) {
        return new llvm::StoreInst(
            operands[0], operands[1], store.getIsVolatile(),
            getAlignment(store.getAlignment(), store.getAddress()));
      })
      .Case([&](AtomicRMWOp update) {
        return new llvm::AtomicRMWInst(
            convertAtomicBinOpToLLVM(update.getKind()), operands[0],
            operands[1], getAlignment({}, update.getAddress()), kOrdering,
            kScope);
      })
      .Case([&](CmpXchgOp swap) {
        return new llvm::AtomicCmpXchgInst(
            operands[0], operands[1], operands[2],
            getAlignment({}, swap.getAddress()), kOrdering, kOrdering, kScope);
      });
}

llvm::Instruction *OpExporter::createInstruction(InstructionRecord record) {
  using llvm::Instruction;
  if (Instruction::isBinaryOp(record.opcode))
    return llvm::BinaryOperator::Create(
        static_cast<Instruction::BinaryOps>(record.opcode), operands[0],
        operands[1]);
  if (Instruction::isCast(record.opcode))
    return llvm::CastInst::Create(
        static_cast<Instruction::CastOps>(record.opcode), operands[0],
        getType(op->getResult(0).getType()));
  return TypeSwitch<Operation *, Instruction *>(op)
      .Case([&](ICmpOp compare) {
        return new llvm::ICmpInst(
            convertICmpPredicateToLLVM(compare.getPredicate()), operands[0],
            operands[1]);
      })
      .Case([&](FCmpOp compare) {
        return new llvm::FCmpInst(
            convertFCmpPredicateToLLVM(compare.getPredicate()), operands[0],
            operands[1]);
      })
      .Case([&](SelectOp) {
        return llvm::SelectInst::Create(operands[0], operands[1], operands[2]);
      })
      .Case([&](ExtractElementOp) {
        return llvm::ExtractElementInst::Create(operands[0], operands[1]);
      })
      .Case([&](InsertElementOp) {
        return llvm::InsertElementInst::Create(operands[0], operands[1],
                                               operands[2]);
      })
      .Case([&](ShuffleVectorOp shuffle) {
        return new llvm::ShuffleVectorInst(operands[0], operands[1],
                                           shuffle.getMask());
      })
      .Case([&](CallOp call) {
        llvm::Function *callee = translation.lookupFunction(call.getCallee());
        llvm::CallInst *created = llvm::CallInst::Create(callee, operands);
        created->setCallingConv(callee->getCallingConv());
        setAttributes(*created,
                      llvm::to_vector(llvm::seq(op->getNumOperands())));
        return created;
      })
      .Case([&](ExtractValueOp again) {
        auto field = cast<OpResult>(again.getField());
        return llvm::ExtractValueInst::Create(
            getFrame().structs.at(field.getOwner()), field.getResultNumber());
      })
      .Default([&](Operation *) { return createAccess(); });
}

static void setFlags(llvm::Instruction &instruction, InstructionFlags flags) {
  if (flags.nuw)
    instruction.setHasNoUnsignedWrap();
  if (flags.nsw)
    instruction.setHasNoSignedWrap();
  if (flags.exact)
    instruction.setIsExact();
  if (flags.fast)
    instruction.setFast(true);
}

llvm::Value *OpExporter::loadResource(const OperationCall &call) {
  llvm::GlobalVariable *global = getGlobal(call.loaded);
  llvm::Value *address = global;
  if (call.loadedIndex) {
    auto *element = builder.Insert(llvm::GetElementPtrInst::Create(
        global->getValueType(), global,
        {builder.getInt32(0), translation.lookupValue(call.loadedIndex)}));
    if (call.isNonUniform)
      attach(getNonUniformAttachment(op->getContext()), *element);
    address = element;
  }
  return builder.CreateAlignedLoad(getType(call.arguments.back().type), address,
                                   llvm::Align(4));
}

llvm::Instruction *OpExporter::createCall(OperationInterface operation) {
  OperationCall call(operation, getResources());
  SmallVector<llvm::Value *> arguments;
  SmallVector<unsigned> positions;
  for (const CallArgument &argument : call.arguments) {
    if (argument.value) {
      positions.push_back(arguments.size());
      arguments.push_back(translation.lookupValue(argument.value));
    } else if (argument.constant) {
      arguments.push_back(
          convertConstant(argument.constant, getType(argument.type)));
    } else {
      arguments.push_back(loadResource(call));
    }
  }

  llvm::Function *callee = module.getFunction(call.callee);
  if (!callee) {
    callee = llvm::Function::Create(
        llvm::FunctionType::get(
            getType(call.resultType),
            llvm::map_to_vector(arguments, std::mem_fn(&llvm::Value::getType)),
            /*isVarArg=*/false),
        llvm::GlobalValue::ExternalLinkage, call.callee, module);
    callee->setDoesNotThrow();
    StringRef attribute = operation.getRecord().attribute;
    if (attribute == "readnone")
      callee->setDoesNotAccessMemory();
    else if (attribute == "readonly")
      callee->setOnlyReadsMemory();
    else if (attribute == "argmemonly")
      callee->setOnlyAccessesArgMemory();
    else if (!attribute.empty())
      callee->addFnAttr(llvm::Attribute::getAttrKindFromName(attribute));
  }
  llvm::CallInst *created = llvm::CallInst::Create(callee, arguments);
  setAttributes(*created, positions);
  return created;
}

/// Null if the module has no such variable.
llvm::Value *OpExporter::getAddress(AddressOfOp address) {
  if (llvm::Value *known = module.getNamedValue(address.getGlobal()))
    return known;
  auto resource =
      getResources().getSymbols().lookup<ResourceOp>(address.getGlobal());
  return resource ? getGlobal(resource) : nullptr;
}

void OpExporter::mapResults(llvm::Value *value) {
  if (op->getNumResults() == 1)
    return translation.mapValue(op->getResult(0), value);
  if (op->getNumResults() > 1)
    getFrame().structs[op] = value;
  for (OpResult result : op->getResults())
    if (!llvm::all_of(result.getUsers(), llvm::IsaPred<ExtractValueOp>))
      translation.mapValue(
          result, builder.CreateExtractValue(value, result.getResultNumber()));
}

LogicalResult OpExporter::run() {
  if (isa<ResourceOp, EntryOp, ConstructorOp, PayloadOp, SubobjectOp, PartOp>(
          op))
    return success();
  // Only a module of nothing but `dxil` ops has had these checked.
  Value result = op->getNumResults() == 1 ? op->getResult(0) : Value();
  auto global = dyn_cast<AddressOfOp>(op);
  auto call = dyn_cast<CallOp>(op);
  if ((global && !getAddress(global)) ||
      (call && !translation.lookupFunction(call.getCallee())) ||
      (result && op->hasAttrOfType<FlatSymbolRefAttr>("resource") &&
       !getResourceOf(result, getResources().getSymbols())))
    return op->emitOpError("names a symbol that the module lacks");
  if (op->hasTrait<OpTrait::IsTerminator>() ||
      !(result || isa<InstructionInterface, OperationInterface>(op)))
    return op->emitOpError("can be exported only from a 'dxil.func'");

  if (auto constant = dyn_cast<ConstantOp>(op)) {
    mapResults(LLVM::detail::getLLVMConstant(getType(constant.getType()),
                                             constant.getValue(), op->getLoc(),
                                             translation));
  } else if (isa<UndefOp, AggregateOp>(op)) {
    mapResults(
        convertConstant(op->getAttr("value"), getType(result.getType())));
  } else if (global) {
    mapResults(getAddress(global));
  } else if (auto operation = dyn_cast<OperationInterface>(op)) {
    mapResults(builder.Insert(createCall(operation)));
  } else if (isa<BitcastOp>(op) &&
             isa<LLVM::LLVMDialect>(op->getOperand(0).getType().getDialect())) {
    mapResults(operands[0]);
  } else {
    auto instruction = cast<InstructionInterface>(op);
    llvm::Instruction *created = createInstruction(instruction.getRecord());
    setFlags(*created, instruction.getInstructionFlags());
    mapResults(builder.Insert(created));
  }
  return success();
}

namespace {

class DXILExportHook : public LLVMTranslationDialectInterface {
public:
  using LLVMTranslationDialectInterface::LLVMTranslationDialectInterface;

  LogicalResult
  convertOperation(Operation *op, llvm::IRBuilderBase &builder,
                   LLVM::ModuleTranslation &translation) const final {
    return OpExporter(op, builder, translation).run();
  }

  LogicalResult
  amendOperation(Operation *op, ArrayRef<llvm::Instruction *> instructions,
                 NamedAttribute /*attribute*/,
                 LLVM::ModuleTranslation & /*translation*/) const final {
    if (!instructions.empty())
      for (const Attachment &attachment : getAttachments(op))
        attach(attachment, *instructions.front());
    return success();
  }
};

} // namespace

void dxil::registerDXILExport(DialectRegistry &registry) {
  registry.insert<DXILDialect>();
  registry.addExtension(+[](MLIRContext *, DXILDialect *dialect) {
    dialect->addInterfaces<DXILExportHook>();
  });
}
