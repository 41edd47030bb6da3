#include "lib/Translate/Import/SignatureMetadata.h"

#include "dialect/DXIL/Registers.h"
#include "lib/Analysis/DeclaredSignature.h"
#include "lib/Translate/Reading/Origin.h"
#include "llvm/IR/Constants.h"

using namespace mlir;
using namespace mlir::dxil;

constexpr StringLiteral kMetadataName = "dx.semantic.signatures";

namespace {
enum Field : uint8_t {
  Id,
  Name,
  Component,
  Kind,
  Indices,
  Mode,
  Rows,
  Columns,
  StartRow,
  StartColumn,
  UsedMask,
  IndexedMask,
  Stream,
  FieldCount,
};
} // namespace

static std::optional<int32_t> readNumber(llvm::Metadata *metadata) {
  auto *number =
      llvm::mdconst::dyn_extract_or_null<llvm::ConstantInt>(metadata);
  if (!number || !number->getValue().isSignedIntN(32))
    return std::nullopt;
  return number->getSExtValue();
}

static std::optional<SmallVector<int32_t>>
readIndices(llvm::Metadata *metadata) {
  auto *list = dyn_cast_or_null<llvm::MDTuple>(metadata);
  if (!list)
    return std::nullopt;
  SmallVector<int32_t> indices;
  for (llvm::Metadata *operand : list->operands())
    if (indices.emplace_back(readNumber(operand).value_or(-1)) < 0)
      return std::nullopt;
  return indices;
}

/// Both masks are computed, whatever they say.
static ElementAttr readElement(llvm::Metadata *metadata, int32_t position,
                               signature::Point point,
                               function_ref<InFlightDiagnostic()> complain,
                               MLIRContext *context) {
  auto refuse = [&](const Twine &complaint) {
    complain() << complaint;
    return ElementAttr();
  };
  auto *node = dyn_cast_or_null<llvm::MDTuple>(metadata);
  if (!node || node->getNumOperands() != FieldCount)
    return refuse("needs 13 fields");
  std::array<int32_t, FieldCount> numbers{};
  for (unsigned field : llvm::seq<unsigned>(FieldCount)) {
    std::optional<int32_t> number = readNumber(node->getOperand(field));
    if (!number && field != Name && field != Indices)
      return refuse("needs an integer in field " + Twine(field));
    numbers[field] = number.value_or(0);
  }
  auto *name = dyn_cast_or_null<llvm::MDString>(node->getOperand(Name));
  std::optional<SmallVector<int32_t>> indices =
      readIndices(node->getOperand(Indices));
  std::optional<ComponentType> type =
      symbolizeComponentType(numbers[Component]);
  std::optional<Interpolation> mode =
      llvm::isUInt<8>(numbers[Mode]) ? symbolizeInterpolation(numbers[Mode])
                                     : std::nullopt;
  if (numbers[Id] != position)
    return refuse("has the id " + Twine(numbers[Id]));
  if (!name || !type || type > ComponentType::UNormF64 || !mode)
    return refuse("needs a name, a known type and a known interpolation");
  if (numbers[Rows] < 1 || numbers[Rows] > signature::kRows ||
      numbers[Columns] < 1 || numbers[Columns] > signature::kColumns)
    return refuse("needs 1 to 32 rows of 1 to 4 columns");
  if (!indices || std::ssize(*indices) != numbers[Rows])
    return refuse("needs a semantic index for each row");
  if ((numbers[StartRow] < 0) != (numbers[StartColumn] < 0))
    return refuse("needs both a start row and a start column, or neither");

  StringRef text = name->getString();
  std::optional<SystemValue> system = signature::interpret(text, point);
  if (!system)
    return refuse("is named '" + text + "', which " +
                  signature::explainRefusal(text));
  if (numbers[Kind] != 0 &&
      numbers[Kind] != static_cast<int32_t>(
                           signature::findSystemValue(text).value_or(*system)))
    return refuse("has a kind that is not that of '" + text + "'");
  // The verifier never sees one that is not listed.
  const signature::SystemRule *rule = signature::findRule(*system);
  if ((rule->unlisted & point) && (!rule->fits(*type, numbers[Columns]) ||
                                   *indices != SmallVector<int32_t>{0}))
    return refuse("must be one uint without an index");
  return ElementAttr::get(
      context, text, DenseI32ArrayAttr::get(context, *indices), *type,
      numbers[Columns], numbers[StartRow], numbers[StartColumn], *system, *mode,
      numbers[Stream]);
}

static LogicalResult readList(llvm::Metadata *metadata, llvm::Function &entry,
                              ShaderKind stage, SignatureKind kind,
                              NamedAttrList &attributes) {
  if (!metadata)
    return success();
  StringRef noun = kind == SignatureKind::Inputs ? "input" : "output";
  auto *list = dyn_cast<llvm::MDTuple>(metadata);
  if (!list || list->getNumOperands() > kMostElements)
    return errorAt(entry) << "in !" << kMetadataName << ", expected a list of "
                          << "up to " << kMostElements << ' ' << noun << 's';
  MLIRContext *context = getOrigin(entry).getContext();
  SmallVector<Attribute> elements;
  for (llvm::Metadata *operand : list->operands()) {
    auto position = static_cast<int32_t>(elements.size());
    auto complain = [&] {
      return errorAt(entry) << "in !" << kMetadataName << ", " << noun << ' '
                            << position << ' ';
    };
    if (!elements.emplace_back(readElement(operand, position,
                                           signature::getPoint(stage, kind),
                                           complain, context)))
      return failure();
  }
  attributes.set(getDeclarationName(kind), ArrayAttr::get(context, elements));
  return success();
}

LogicalResult dxil::readSignatures(llvm::Module &module, Location file,
                                   SymbolAttributes &attributes) {
  llvm::NamedMDNode *signatures = module.getNamedMetadata(kMetadataName);
  if (!signatures)
    return success();
  file.getContext()->loadDialect<DXILDialect>();
  llvm::SmallPtrSet<llvm::Function *, 2> seen;
  for (llvm::MDNode *node : signatures->operands()) {
    // The optimizer leaves null in place of a function that it removed.
    if (node->getNumOperands() == 3 && !node->getOperand(0))
      continue;
    auto *entry =
        node->getNumOperands() == 3
            ? llvm::mdconst::dyn_extract<llvm::Function>(node->getOperand(0))
            : nullptr;
    if (!entry || !seen.insert(entry).second)
      return emitError(file) << "!" << kMetadataName
                             << " needs one node for each entry: its function, "
                                "its inputs and its outputs";
    std::optional<ShaderKind> stage = symbolizeShaderKind(
        entry->getFnAttribute("hlsl.shader").getValueAsString());
    if (!node->getOperand(1) && !node->getOperand(2))
      continue;
    if (stage != ShaderKind::Vertex && stage != ShaderKind::Pixel)
      return errorAt(*entry) << "'" << entry->getName()
                             << "' has inputs or outputs, but is no vertex or "
                                "pixel shader";
    NamedAttrList &list = attributes[entry->getName()];
    if (failed(readList(node->getOperand(1), *entry, *stage,
                        SignatureKind::Inputs, list)) ||
        failed(readList(node->getOperand(2), *entry, *stage,
                        SignatureKind::Outputs, list)))
      return failure();
  }
  module.eraseNamedMetadata(signatures);
  return success();
}

static llvm::Metadata *writeElement(ElementAttr element, size_t position,
                                    llvm::LLVMContext &context) {
  auto number = [&](unsigned width, auto value) -> llvm::Metadata * {
    return llvm::ConstantAsMetadata::get(llvm::ConstantInt::get(
        context, APInt(64, static_cast<int64_t>(value)).trunc(width)));
  };
  SmallVector<llvm::Metadata *> indices;
  for (int32_t index : element.getIndices().asArrayRef())
    indices.push_back(number(32, index));
  return llvm::MDNode::get(
      context,
      {number(32, position), llvm::MDString::get(context, element.getName()),
       number(32, element.getType()), number(32, element.getSystem()),
       llvm::MDNode::get(context, indices),
       number(32, element.getInterpolation()), number(32, element.getRows()),
       number(8, element.getColumns()), number(32, element.getRow()),
       number(8, element.getColumn()), number(8, 0), number(8, 0),
       number(32, element.getStream())});
}

void dxil::writeSignatures(ModuleOp source, llvm::Module &module) {
  llvm::LLVMContext &context = module.getContext();
  for (auto entry : source.getOps<LLVM::LLVMFuncOp>()) {
    auto writeList = [&](SignatureKind kind) -> llvm::Metadata * {
      SmallVector<llvm::Metadata *> nodes;
      for (ElementAttr element :
           getDeclared(entry, kind).value_or(SmallVector<ElementAttr>()))
        nodes.push_back(writeElement(element, nodes.size(), context));
      return nodes.empty() ? nullptr : llvm::MDNode::get(context, nodes);
    };
    llvm::Metadata *inputs = writeList(SignatureKind::Inputs);
    llvm::Metadata *outputs = writeList(SignatureKind::Outputs);
    if (inputs || outputs)
      module.getOrInsertNamedMetadata(kMetadataName)
          ->addOperand(llvm::MDNode::get(
              context, {llvm::ConstantAsMetadata::get(
                            module.getFunction(entry.getName())),
                        inputs, outputs}));
  }
}
