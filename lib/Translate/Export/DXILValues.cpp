#include "lib/Translate/Export/DXILValues.h"

#include "llvm/ADT/TypeSwitch.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instruction.h"

using namespace mlir;
using namespace mlir::dxil;

static llvm::Type *getStruct(StringRef name, ArrayRef<Type> fields,
                             llvm::LLVMContext &context) {
  if (llvm::Type *known = llvm::StructType::getTypeByName(context, name))
    return known;
  auto body = llvm::map_to_vector(
      fields, [&](Type field) { return convertType(field, context); });
  return llvm::StructType::create(context, body, name);
}

llvm::Type *dxil::convertType(Type type, llvm::LLVMContext &context) {
  if (!type)
    return llvm::Type::getVoidTy(context);
  return TypeSwitch<Type, llvm::Type *>(type)
      .Case([&](IntegerType integer) {
        return llvm::IntegerType::get(context, integer.getWidth());
      })
      .Case([&](FloatType real) {
        return llvm::Type::getFloatingPointTy(context,
                                              real.getFloatSemantics());
      })
      .Case([&](VectorType vector) {
        return llvm::FixedVectorType::get(
            convertType(vector.getElementType(), context),
            vector.getNumElements());
      })
      .Case([&](ArrayType array) {
        return llvm::ArrayType::get(
            convertType(array.getElementType(), context), array.getSize());
      })
      .Case([&](PointerType pointer) {
        return llvm::PointerType::get(context, pointer.getAddressSpace());
      })
      .Case([&](StructType named) {
        return getStruct(named.getStructName(), named.getFields(), context);
      })
      .Default([&](Type handle) {
        return getStruct("dx.types.Handle", PointerType::get(handle), context);
      });
}

llvm::Constant *dxil::convertConstant(Attribute value, llvm::Type *type) {
  if (auto integer = dyn_cast<IntegerAttr>(value))
    return llvm::ConstantInt::get(type, integer.getValue());
  SmallVector<llvm::Constant *> fields;
  for (auto [field, fieldType] :
       llvm::zip(cast<ArrayAttr>(value), type->subtypes()))
    fields.push_back(convertConstant(field, fieldType));
  return llvm::ConstantStruct::get(cast<llvm::StructType>(type), fields);
}

llvm::GlobalVariable *dxil::getResourceGlobal(ResourceOp resource,
                                              const ResourceTable &resources,
                                              llvm::Module &module) {
  llvm::GlobalVariable *global = module.getOrInsertGlobal(
      resource.getSymName(),
      convertType(resources.getGlobalType(resource), module.getContext()));
  global->setConstant(true);
  return global;
}

static llvm::Metadata *convertMetadata(Attribute tree, llvm::Module &module) {
  llvm::LLVMContext &context = module.getContext();
  if (isa<UnitAttr>(tree))
    return nullptr;
  if (auto string = dyn_cast<StringAttr>(tree))
    return llvm::MDString::get(context, string);
  if (auto tuple = dyn_cast<ArrayAttr>(tree))
    return llvm::MDNode::get(context,
                             llvm::map_to_vector(tuple, [&](Attribute operand) {
                               return convertMetadata(operand, module);
                             }));
  return llvm::ConstantAsMetadata::get(
      TypeSwitch<Attribute, llvm::Constant *>(tree)
          .Case([&](IntegerAttr integer) {
            return llvm::ConstantInt::get(context, integer.getValue());
          })
          .Case([&](DenseI8ArrayAttr bytes) {
            return llvm::ConstantDataArray::get(context, bytes.asArrayRef());
          })
          .Case([&](FlatSymbolRefAttr symbol) {
            return module.getNamedValue(symbol.getValue());
          })
          .Case([&](TypeAttr type) {
            return llvm::UndefValue::get(convertType(type.getValue(), context));
          }));
}

void dxil::attach(const Attachment &attachment,
                  llvm::Instruction &instruction) {
  auto *node = cast<llvm::MDNode>(
      convertMetadata(attachment.tuple, *instruction.getModule()));
  if (attachment.refersToItself) {
    SmallVector<llvm::Metadata *> operands = {nullptr};
    llvm::append_range(operands, node->operands());
    node = llvm::MDNode::getDistinct(instruction.getContext(), operands);
    node->replaceOperandWith(0, node);
  }
  instruction.setMetadata(attachment.kind, node);
}

void dxil::describeLegalModule(ModuleOp source, llvm::Module &module) {
  ResourceTable resources(source);
  module.setTargetTriple(llvm::Triple("dxil-ms-dx"));
  // Today's LLVM refuses the other layout, which aligns i8 to 32 bits. They
  // differ only in types that a module without 16-bit types does not have.
  module.setDataLayout(Target{.native16BitTypes = true}.getDataLayout());
  if (resources.getTarget().isLibrary())
    for (ResourceOp resource : source.getOps<ResourceOp>())
      getResourceGlobal(resource, resources, module);
  for (NamedAttribute named :
       getNamedMetadata(source, resources, ShaderFlags(source, resources)))
    for (Attribute tuple : cast<ArrayAttr>(named.getValue()))
      module.getOrInsertNamedMetadata(named.getName())
          ->addOperand(cast<llvm::MDNode>(convertMetadata(tuple, module)));

  // The exporter adds this flag even to a module without debug information.
  llvm::NamedMDNode *flags = module.getModuleFlagsMetadata();
  if (flags && module.debug_compile_units().empty())
    module.eraseNamedMetadata(flags);
}
