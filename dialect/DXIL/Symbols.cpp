// The syntax of the module-level ops, and the checks that look at one alone.

#include "dialect/DXIL/Keywords.h"
#include "dialect/DXIL/Verifier.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/FunctionImplementation.h"

using namespace mlir;
using namespace mlir::dxil;

using verifier::verifyName;

LogicalResult verifier::verifyName(Operation *op, StringRef name) {
  // DXC itself emits these, to keep a wave operation in its loop and to give a
  // debugger somewhere to stop.
  if (isa<GlobalOp>(op) &&
      (name == "dx.break.cond" || name.starts_with("dx.nothing") ||
       name.starts_with("dx.preserve.")))
    return success();
  if (name.starts_with("dx.") || name.starts_with("llvm."))
    return op->emitOpError()
           << "has the reserved name '" << name << "' [Decl.DxilNsReserved]";
  return success();
}

//===- Functions ----------------------------------------------------------===//

ParseResult FuncOp::parse(OpAsmParser &parser, OperationState &state) {
  auto buildType = [](Builder &builder, ArrayRef<Type> inputs,
                      ArrayRef<Type> results, auto /*variadic*/,
                      std::string & /*error*/) {
    return builder.getFunctionType(inputs, results);
  };
  return function_interface_impl::parseFunctionOp(
      parser, state, /*allowVariadic=*/false,
      getFunctionTypeAttrName(state.name), buildType,
      getArgAttrsAttrName(state.name), getResAttrsAttrName(state.name));
}

void FuncOp::print(OpAsmPrinter &printer) {
  function_interface_impl::printFunctionOp(
      printer, *this, /*isVariadic=*/false, getFunctionTypeAttrName(),
      getArgAttrsAttrName(), getResAttrsAttrName());
}

static LogicalResult verifySignatureType(FuncOp function, Type type,
                                         ArrayRef<NamedAttribute> attributes) {
  if (isa<HandleType>(type))
    return function.emitOpError("passes a handle [Decl.ResourceInFnSig]");
  if (isa<ArrayType>(type))
    return function.emitOpError("passes an array by value [Types.Defined]");
  // Only a variable cannot be an array of arrays.
  if (std::string why = isPointerToMemory(type) ? "" : explainIllegalType(type);
      !why.empty())
    return function.emitOpError() << "passes " << type << ", but " << why;
  for (NamedAttribute attribute : attributes)
    if (!fitsParameter(attribute.getName(), type))
      return function.emitOpError()
             << "cannot pass " << type << " as " << attribute.getName()
             << " [Bitcode.Valid]";
  return success();
}

static LogicalResult verifyKeywords(FuncOp function) {
  constexpr std::pair<StringLiteral, StringLiteral> kOpposites[] = {
      {"alwaysinline", "noinline"},
      {"optnone", "minsize"},
      {"optnone", "optsize"},
      {"readnone", "readonly"}};
  auto keywords = function.getKeywordsAttr().getAsValueRange<StringAttr>();
  auto has = [&](StringRef name) { return llvm::is_contained(keywords, name); };
  for (StringRef keyword : keywords)
    if (!getFunctionAttributeKind(keyword) && !isDXILKeyword(keyword))
      return function.emitOpError() << "has the attribute '" << keyword
                                    << "', which DXIL lacks [Decl.FnAttribute]";
  for (auto [first, second] : kOpposites)
    if (has(first) && has(second))
      return function.emitOpError() << "is both '" << first << "' and '"
                                    << second << "' [Bitcode.Valid]";
  if (has("optnone") && !has("noinline"))
    return function.emitOpError("is 'optnone' without 'noinline' "
                                "[Bitcode.Valid]");
  return success();
}

static LogicalResult verifyResultPointer(FuncOp function) {
  bool isAllowed = function.getNumResults() == 0;
  for (unsigned index : llvm::seq(function.getNumArguments()))
    if (function.getArgAttr(index, "llvm.sret") &&
        (!std::exchange(isAllowed, false) || index > 1))
      return function.emitOpError(
          "can have 'sret' only in place of a result, on its first or its "
          "second parameter [Bitcode.Valid]");
  return success();
}

LogicalResult FuncOp::verify() {
  if (getNumResults() > 1)
    return emitOpError("has several results [Bitcode.Valid]");
  for (auto [index, type] : llvm::enumerate(getArgumentTypes()))
    if (failed(verifySignatureType(
            *this, type, function_interface_impl::getArgAttrs(*this, index))))
      return failure();
  for (Type type : getResultTypes())
    if (failed(verifySignatureType(*this, type, getResultAttrs(0))))
      return failure();
  if (failed(verifyResultPointer(*this)) ||
      (getKeywords() && failed(verifyKeywords(*this))))
    return failure();
  return verifyName(*this, getSymName());
}

//===- Globals ------------------------------------------------------------===//

static bool isInitializerFor(Attribute value, Type type) {
  if (isa<UnitAttr, LLVM::ZeroAttr>(value))
    return true;
  if (auto parts = dyn_cast<ArrayAttr>(value)) {
    return parts.size() == countMembers(type) &&
           llvm::all_of(llvm::enumerate(parts), [&](auto part) {
             return isInitializerFor(part.value(),
                                     getMemberType(type, part.index()));
           });
  }
  if (isa<IntegerAttr, FloatAttr>(value))
    return cast<TypedAttr>(value).getType() == type;
  auto dense = dyn_cast<DenseIntOrFPElementsAttr>(value);
  auto array = dyn_cast<ArrayType>(type);
  if (!dense || !array)
    return dense && dense.getType() == type;
  SmallVector<int64_t, 2> shape = {static_cast<int64_t>(array.getSize())};
  if (auto vector = dyn_cast<VectorType>(array.getElementType()))
    shape.push_back(vector.getNumElements());
  return dense.getType().getShape() == ArrayRef(shape) &&
         dense.getElementType() == getElementTypeOrSelf(array.getElementType());
}

LogicalResult AggregateOp::verify() {
  if (!isInitializerFor(getValue(), getType()))
    return emitOpError("has a value of another type [Bitcode.Valid]");
  return success();
}

LogicalResult GlobalOp::verify() {
  if (std::string why = explainIllegalType(getType()); !why.empty())
    return emitOpError() << "has type " << getType() << ", but " << why;
  if (getType().getAddressSpace() != 0 && !isGroupShared())
    return emitOpError("must be in address space 0 or 3 "
                       "[Decl.NotUsedExternal]");
  if (getLinkage().value_or(Linkage::Internal) != Linkage::Internal &&
      !isGroupShared())
    return emitOpError("must be groupshared to be exported or imported "
                       "[Decl.NotUsedExternal]");
  if (getValue() && !isInitializerFor(*getValue(), getType().getPointee()))
    return emitOpError("has a value of another type [Bitcode.Valid]");
  return verifyName(*this, getSymName());
}

//===- Entries ------------------------------------------------------------===//

void EntryOp::build(OpBuilder &builder, OperationState &state,
                    StringRef function, ShaderKind stage,
                    DenseI32ArrayAttr threads, DenseI32ArrayAttr waveSize,
                    DenseI8ArrayAttr rootSignature) {
  Properties &properties = state.getOrAddProperties<Properties>();
  properties.function = FlatSymbolRefAttr::get(builder.getContext(), function);
  properties.stage = ShaderKindAttr::get(builder.getContext(), stage);
  properties.threads = threads;
  properties.waveSize = waveSize;
  properties.rootSignature = rootSignature;
}

SmallVector<ElementAttr> EntryOp::getSignature(SignatureKind kind) {
  ArrayAttr elements = kind == SignatureKind::Inputs    ? getInputsAttr()
                       : kind == SignatureKind::Outputs ? getOutputsAttr()
                                                        : getExtrasAttr();
  return elements ? llvm::to_vector_of<ElementAttr>(
                        elements.getAsRange<ElementAttr>())
                  : SmallVector<ElementAttr>();
}

bool EntryOp::hasGroups() {
  using enum ShaderKind;
  return llvm::is_contained({Compute, Mesh, Amplification, Node}, getStage());
}

static LogicalResult verifyWaveSize(EntryOp entry, ArrayRef<int32_t> sizes) {
  if (sizes.size() != 1 && sizes.size() != 3)
    return entry.emitOpError("needs 1 or 3 wave sizes "
                             "[Sm.WaveSizeRangeExpectsThreeParams]");
  bool hasPreferred = sizes.size() == 3 && sizes[2] != 0;
  for (int32_t size : sizes.take_front(hasPreferred ? 3 : 2))
    if (size < 4 || size > 128 || !llvm::isPowerOf2_32(size))
      return entry.emitOpError() << "has wave size " << size
                                 << ", which is no power of two from 4 to 128 "
                                    "[Sm.WaveSizeValue]";
  if (sizes.size() == 3 && sizes[1] <= sizes[0])
    return entry.emitOpError("needs its greatest wave size above its least "
                             "[Sm.WaveSizeMaxGreaterThanMin]");
  if (hasPreferred && (sizes[2] < sizes[0] || sizes[2] > sizes[1]))
    return entry.emitOpError("prefers a wave size outside its range "
                             "[Sm.WaveSizePreferredInRange]");
  return success();
}

LogicalResult EntryOp::verify() {
  if (failed(verifier::verifyStage(*this)) ||
      failed(verifier::verifySignatures(*this)))
    return failure();
  if (getWaveSize() && getStage() != ShaderKind::Compute &&
      getStage() != ShaderKind::Node)
    return emitOpError("has a wave size, but is no compute shader or node "
                       "[Sm.WaveSizeOnComputeOrNode]");
  if (!hasGroups()) {
    if (getThreads())
      return emitOpError("has threads, but its stage has no groups "
                         "[Meta.WellFormed]");
    return success();
  }
  if (!getThreads() || getThreads()->size() != 3)
    return emitOpError("needs a number of threads along X, Y and Z "
                       "[Sm.ThreadGroupChannelRange]");
  bool isForMeshes =
      getStage() == ShaderKind::Mesh || getStage() == ShaderKind::Amplification;
  int32_t mostThreads = isForMeshes ? 128 : 1024;
  std::array<int32_t, 3> limits = {mostThreads, mostThreads,
                                   isForMeshes ? mostThreads : 64};
  int32_t total = 1;
  for (auto [axis, count, limit] : llvm::zip("XYZ", *getThreads(), limits)) {
    if (count < 1 || count > limit)
      return emitOpError() << "has " << count << " threads along " << axis
                           << ", outside 1 to " << limit
                           << " [Sm.ThreadGroupChannelRange]";
    total *= count;
  }
  if (total > mostThreads)
    return emitOpError() << "has " << total << " threads in a group, over "
                         << mostThreads << " [Sm.MaxTheadGroup]";
  if (std::optional<ArrayRef<int32_t>> sizes = getWaveSize())
    return verifyWaveSize(*this, *sizes);
  return success();
}

//===- The rest of a container --------------------------------------------===//

LogicalResult PayloadOp::verify() {
  if (getAccess().size() != getType().getFields().size())
    return emitOpError("needs a number for each field [Meta.WellFormed]");
  return success();
}

LogicalResult SubobjectOp::verify() {
  using enum SubobjectKind;
  SubobjectKind kind = getKind();
  bool isRoot = kind == GlobalRootSignature || kind == LocalRootSignature;
  size_t numbers = getNumbers() ? getNumbers()->size() : 0;
  size_t names = getNames() ? getNames()->size() : 0;
  size_t needed = isRoot || kind == Association                     ? 0
                  : kind == ShaderConfig || kind == PipelineConfig1 ? 2
                                                                    : 1;
  bool hasNames =
      kind == Association ? names >= 1 : names == (kind == HitGroup ? 3 : 0);
  if (numbers != needed || !hasNames ||
      isRoot != getRootSignature().has_value())
    return emitOpError() << "does not have the fields of a "
                         << stringifyEnum(kind);
  return success();
}

LogicalResult PartOp::verify() {
  if (getPartName().size() != 4)
    return emitOpError("needs a name of four bytes [Container.PartInvalid]");
  if (isComputedPart(getPartName()))
    return emitOpError() << "cannot be '" << getPartName()
                         << "', which is computed [Container.PartRepeated]";
  return success();
}

bool dxil::isComputedPart(StringRef name) {
  return llvm::is_contained(
      {"DXIL", "HASH", "SFI0", "ISG1", "OSG1", "PSG1", "PSV0", "RTS0", "RDAT"},
      name);
}
