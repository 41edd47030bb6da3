#include "lib/Translate/Export/DXILValues.h"

#include "lib/Encoding/Supplement.h"
#include "llvm/ADT/TypeSwitch.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instruction.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace mlir;
using namespace mlir::dxil;

static Type getStruct(StringRef name, ArrayRef<Type> fields,
                      MLIRContext *context) {
  if (!name.empty()) {
    auto named = LLVM::LLVMStructType::getIdentified(context, name);
    if (succeeded(named.setBody(fields, /*isPacked=*/false)))
      return named;
  }
  return LLVM::LLVMStructType::getLiteral(context, fields);
}

Type dxil::toOpaque(Type type) {
  MLIRContext *context = type.getContext();
  if (auto pointer = dyn_cast<PointerType>(type))
    return LLVM::LLVMPointerType::get(context, pointer.getAddressSpace());
  if (auto array = dyn_cast<ArrayType>(type))
    return LLVM::LLVMArrayType::get(toOpaque(array.getElementType()),
                                    array.getSize());
  if (auto named = dyn_cast<StructType>(type))
    return getStruct(named.getStructName(),
                     llvm::map_to_vector(named.getFields(), toOpaque), context);
  if (isOpaque(type))
    return getStruct(getOpaqueName(type), LLVM::LLVMPointerType::get(context),
                     context);
  return type;
}

/// For after the exporter has gone, with its table of the structs that it made.
static llvm::Type *convertType(Type type, llvm::LLVMContext &context) {
  return TypeSwitch<Type, llvm::Type *>(toOpaque(type))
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
      .Case([&](LLVM::LLVMArrayType array) {
        return llvm::ArrayType::get(
            convertType(array.getElementType(), context),
            array.getNumElements());
      })
      .Case([&](LLVM::LLVMPointerType pointer) {
        return llvm::PointerType::get(context, pointer.getAddressSpace());
      })
      .Case([&](LLVM::LLVMStructType record) {
        if (record.isIdentified())
          if (llvm::StructType *known =
                  llvm::StructType::getTypeByName(context, record.getName()))
            return known;
        auto body = llvm::map_to_vector(record.getBody(), [&](Type field) {
          return convertType(field, context);
        });
        return record.isIdentified()
                   ? llvm::StructType::create(context, body, record.getName())
                   : llvm::StructType::get(context, body);
      });
}

/// An array, a vector or a struct, of the parts that `getPart` makes.
static llvm::Constant *
makeAggregate(llvm::Type *type,
              function_ref<llvm::Constant *(size_t, llvm::Type *)> getPart) {
  auto *record = dyn_cast<llvm::StructType>(type);
  auto *array = dyn_cast<llvm::ArrayType>(type);
  uint64_t count = record ? record->getNumElements()
                   : array
                       ? array->getNumElements()
                       : cast<llvm::FixedVectorType>(type)->getNumElements();
  SmallVector<llvm::Constant *> parts;
  for (uint64_t index : llvm::seq(count))
    parts.push_back(getPart(index, type->getContainedType(record ? index : 0)));
  return record  ? llvm::ConstantStruct::get(record, parts)
         : array ? llvm::ConstantArray::get(array, parts)
                 : llvm::ConstantVector::get(parts);
}

/// Takes the scalars of a value of `type` from `next` on.
static llvm::Constant *
convertElements(DenseElementsAttr::AttributeElementIterator &next,
                llvm::Type *type) {
  if (!type->isArrayTy() && !type->isVectorTy())
    return convertConstant(*next++, type);
  return makeAggregate(type, [&](size_t, llvm::Type *part) {
    return convertElements(next, part);
  });
}

llvm::Constant *dxil::convertConstant(Attribute value, llvm::Type *type) {
  if (!value || isa<UnitAttr>(value))
    return llvm::UndefValue::get(type);
  if (isa<LLVM::ZeroAttr>(value))
    return llvm::Constant::getNullValue(type);
  if (auto integer = dyn_cast<IntegerAttr>(value))
    return llvm::ConstantInt::get(type, integer.getValue());
  if (auto real = dyn_cast<FloatAttr>(value))
    return llvm::ConstantFP::get(type, real.getValue());
  if (auto elements = dyn_cast<DenseElementsAttr>(value)) {
    auto next = elements.value_begin<Attribute>();
    return convertElements(next, type);
  }
  return makeAggregate(type, [&](size_t index, llvm::Type *part) {
    return convertConstant(cast<ArrayAttr>(value)[index], part);
  });
}

llvm::GlobalVariable *dxil::getResourceGlobal(ResourceOp resource,
                                              llvm::Type *type,
                                              llvm::Module &module) {
  llvm::GlobalVariable *global =
      module.getOrInsertGlobal(resource.getSymName(), type);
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
          .Case([&](FloatAttr real) {
            return llvm::ConstantFP::get(context, real.getValue());
          })
          .Case([&](DenseArrayAttr numbers) {
            ArrayRef<char> bytes = numbers.getRawData();
            return llvm::ConstantDataArray::getRaw(
                {bytes.data(), bytes.size()}, numbers.size(),
                convertType(numbers.getElementType(), context));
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
      getResourceGlobal(
          resource,
          convertType(resources.getGlobalType(resource), module.getContext()),
          module);
  constexpr int kLastPriority = 65535;
  for (ConstructorOp constructor : source.getOps<ConstructorOp>())
    llvm::appendToGlobalCtors(
        module, module.getFunction(constructor.getFunction()), kLastPriority);
  SmallVector<NamedAttribute> metadata =
      getNamedMetadata(source, resources, ShaderFlags(source, resources));
  llvm::append_range(metadata, getSupplement(source, resources));
  for (NamedAttribute named : metadata)
    for (Attribute tuple : cast<ArrayAttr>(named.getValue()))
      module.getOrInsertNamedMetadata(named.getName())
          ->addOperand(cast<llvm::MDNode>(convertMetadata(tuple, module)));

  // The exporter adds this flag even to a module without debug information.
  llvm::NamedMDNode *flags = module.getModuleFlagsMetadata();
  if (flags && module.debug_compile_units().empty())
    module.eraseNamedMetadata(flags);
}
