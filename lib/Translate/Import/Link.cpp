// A library for another triple numbers its address spaces differently, in types
// and in names. So each function that it supplies is reached through a stub.

#include "lib/Translate/Import/Link.h"

#include "lib/Translate/Import/Checks.h"
#include "lib/Translate/Reading/Format.h"
#include "lib/Translate/Reading/Limits.h"
#include "lib/Translate/Reading/Origin.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Linker/IRMover.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/SourceMgr.h"

using namespace mlir;
using namespace mlir::dxil;

constexpr StringLiteral kLinkedPrefix = "linked.";

//===- Names --------------------------------------------------------------===//

/// How a triple's mangled names qualify constant and generic pointers.
static std::array<StringRef, 2> getQualifiers(const llvm::Module &module) {
  if (module.getTargetTriple().isSPIROrSPIRV())
    return {"U3AS2", "U3AS4"};
  return {"U3AS4", ""};
}

static std::string renumber(StringRef name, const llvm::Module &from,
                            const llvm::Module &to) {
  std::string result;
  while (!name.empty()) {
    size_t before = name.size();
    for (auto [old, now] : llvm::zip(getQualifiers(from), getQualifiers(to)))
      if (!old.empty() && name.consume_front(old))
        result += now;
    if (name.size() == before) {
      result += name.front();
      name = name.drop_front();
    }
  }
  return result;
}

/// "sin" for `sinf`, `__nv_sin` and `llvm.sin.f64`. Empty for an intrinsic that
/// DXIL can compute.
static StringRef getMathName(const llvm::Function &function) {
  namespace id = llvm::Intrinsic;
  llvm::Type *result = function.getReturnType()->getScalarType();
  StringRef name = function.getName();
  if (!function.isIntrinsic()) {
    name.consume_front("__nv_");
    if (function.arg_size() && function.getArg(0)->getType()->isFloatTy())
      name.consume_back("f");
    return name;
  }
  if (!result->isDoubleTy() ||
      !llvm::is_contained({id::sin, id::cos, id::tan, id::asin, id::acos,
                           id::atan, id::atan2, id::sinh, id::cosh, id::tanh,
                           id::exp, id::exp2, id::exp10, id::log, id::log2,
                           id::log10, id::pow, id::powi},
                          function.getIntrinsicID()))
    return "";
  return name.split('.').second.split('.').first;
}

/// What C, CUDA's libdevice and OpenCL call a function of scalars.
static SmallVector<std::string> getMathNames(const llvm::Function &function) {
  StringRef name = getMathName(function);
  std::string parameters;
  for (llvm::Type *type : function.getFunctionType()->params()) {
    llvm::Type *scalar = function.isIntrinsic() ? type->getScalarType() : type;
    parameters += scalar->isDoubleTy()      ? 'd'
                  : scalar->isFloatTy()     ? 'f'
                  : scalar->isIntegerTy(32) ? 'i'
                                            : '?';
  }
  if (name.empty() || parameters.empty() || parameters.front() == 'i')
    return {};
  std::string plain = (name + (parameters.front() == 'f' ? "f" : "")).str();
  StringRef overloaded = name == "powi" ? "pown" : name;
  return {plain, "__nv_" + plain,
          ("_Z" + Twine(overloaded.size()) + overloaded + parameters).str()};
}

/// SPIR has a type for OpenCL's events, and other triples a pointer. A library
/// for those makes its copies at once, and so never looks at one.
static bool isEvent(llvm::Type *type) {
  return type->isTargetExtTy() && type->getTargetExtName() == "spirv.Event";
}

/// Whether a stub can pass the call on, perhaps a lane at a time.
static bool fits(const llvm::Function &wanted, const llvm::Function &offered) {
  auto isLike = [&](llvm::Type *first, llvm::Type *second) {
    if (wanted.isIntrinsic() && isa<llvm::FixedVectorType>(first))
      first = first->getScalarType();
    return first == second ||
           ((first->isPointerTy() || isEvent(first)) && second->isPointerTy());
  };
  return !offered.isDeclaration() && !offered.hasLocalLinkage() &&
         !wanted.isVarArg() && !offered.isVarArg() &&
         isLike(wanted.getReturnType(), offered.getReturnType()) &&
         llvm::equal(wanted.args(), offered.args(),
                     [&](const llvm::Argument &a, const llvm::Argument &b) {
                       return isLike(a.getType(), b.getType());
                     });
}

static llvm::Function *findSupplier(const llvm::Function &wanted,
                                    llvm::Module &library) {
  SmallVector<std::string> names = {
      renumber(wanted.getName(), *wanted.getParent(), library),
      wanted.getName().str()};
  names.append(getMathNames(wanted));
  for (StringRef name : names)
    if (llvm::Function *offered = library.getFunction(name);
        offered && fits(wanted, *offered))
      return offered;
  return nullptr;
}

//===- Linking ------------------------------------------------------------===//

static void defineStub(llvm::Function &stub, llvm::Function &supplier) {
  llvm::IRBuilder<> builder(
      llvm::BasicBlock::Create(stub.getContext(), "", &stub));
  auto convert = [&](llvm::Value *value, llvm::Type *type) {
    return value->getType() != type &&
                   (isEvent(type) || isEvent(value->getType()))
               ? llvm::Constant::getNullValue(type)
               : builder.CreateAddrSpaceCast(value, type);
  };
  auto call = [&](std::optional<unsigned> lane) {
    SmallVector<llvm::Value *> arguments;
    for (auto [given, taken] : llvm::zip_equal(stub.args(), supplier.args()))
      arguments.push_back(lane && given.getType()->isVectorTy()
                              ? builder.CreateExtractElement(&given, *lane)
                              : convert(&given, taken.getType()));
    return builder.CreateCall(&supplier, arguments);
  };
  llvm::Type *type = stub.getReturnType();
  llvm::Value *result = nullptr;
  if (type->isVectorTy() && type != supplier.getReturnType()) {
    result = llvm::PoisonValue::get(type);
    for (unsigned lane :
         llvm::seq(cast<llvm::FixedVectorType>(type)->getNumElements()))
      result = builder.CreateInsertElement(result, call(lane), lane);
  } else {
    result = convert(call(std::nullopt), type);
  }
  builder.CreateRet(type->isVoidTy() ? nullptr : result);
  stub.setLinkage(llvm::GlobalValue::InternalLinkage);
}

static llvm::Error link(llvm::Module &module, llvm::MemoryBufferRef bytes) {
  llvm::SMDiagnostic fault;
  std::unique_ptr<llvm::Module> library = llvm::getLazyIRModule(
      llvm::MemoryBuffer::getMemBuffer(bytes), fault, module.getContext());
  if (!library)
    return llvm::createStringError(
        (fault.getLineNo() > 0
             ? "line " + std::to_string(fault.getLineNo()) + ": "
             : "") +
        fault.getMessage());
  if (llvm::Error error = library->materializeMetadata())
    return error;
  const llvm::DataLayout &layout = library->getDataLayout();
  if (layout.isBigEndian() ||
      layout.getPointerSize() < module.getDataLayout().getPointerSize())
    return llvm::createStringError("it is big-endian, or has smaller pointers "
                                   "than the module");

  SmallVector<std::pair<llvm::Function *, std::string>> stubs;
  llvm::SetVector<llvm::GlobalValue *> needed;
  for (llvm::Function &wanted : module)
    if (wanted.isDeclaration() && !wanted.use_empty())
      if (llvm::Function *supplier = findSupplier(wanted, *library)) {
        needed.insert(supplier);
        stubs.push_back({&wanted, ""});
        stubs.back().second = supplier->getName();
      }
  // The library's own names must meet none of the module's definitions.
  auto getLinkedName = [](StringRef name) {
    return (kLinkedPrefix + name).str();
  };
  for (llvm::GlobalValue &symbol : library->global_values())
    if (!symbol.isDeclaration()) {
      symbol.setName(getLinkedName(symbol.getName()));
      symbol.setLinkage(needed.contains(&symbol)
                            ? llvm::GlobalValue::ExternalLinkage
                            : llvm::GlobalValue::InternalLinkage);
    }
  for (llvm::GlobalObject &symbol : library->global_objects())
    symbol.setComdat(nullptr);
  llvm::StripDebugInfo(*library);
  for (llvm::NamedMDNode &node :
       llvm::make_early_inc_range(library->named_metadata()))
    library->eraseNamedMetadata(&node);
  library->setTargetTriple(module.getTargetTriple());
  library->setDataLayout(module.getDataLayout());
  if (llvm::Error error = llvm::IRMover(module).move(
          std::move(library), needed.getArrayRef(), /*AddLazyFor=*/nullptr,
          /*IsPerformingImport=*/false))
    return error;

  SmallVector<llvm::Function *> suppliers;
  for (auto &[stub, name] : stubs) {
    suppliers.push_back(module.getFunction(getLinkedName(name)));
    if (!suppliers.back() || !fits(*stub, *suppliers.back()))
      return llvm::createStringError("the module has a symbol '" +
                                     getLinkedName(name) + "' of its own");
    stub->setName("stub." + stub->getName().str());
    defineStub(*stub, *suppliers.back());
  }
  for (llvm::Function *supplier : suppliers)
    supplier->setLinkage(llvm::GlobalValue::InternalLinkage);
  return llvm::Error::success();
}

LogicalResult dxil::linkLibrary(llvm::Module &module, StringRef path,
                                const ReadingTrial &trial,
                                MLIRContext *context) {
  Location file = FileLineColLoc::get(context, path, 0, 0);
  auto refuse = [&](const Twine &why) {
    return emitError(file, "cannot link this library: " + why);
  };
  auto bytes = llvm::MemoryBuffer::getFile(path);
  if (!bytes)
    return refuse(bytes.getError().message());
  llvm::SourceMgr sources;
  sources.AddNewSourceBuffer(std::move(*bytes), SMLoc());
  decodeText(sources);
  llvm::MemoryBufferRef library =
      *sources.getMemoryBuffer(sources.getMainFileID());
  auto run = [&] { return toString(link(module, library)); };
  std::string fault = trial ? trial("it", library, run) : "";

  llvm::SmallPtrSet<llvm::GlobalObject *, 32> own(
      llvm::from_range, llvm::make_pointer_range(module.global_objects()));
  if (std::string why = fault.empty() ? run() : fault; !why.empty())
    return refuse(why);
  for (llvm::GlobalObject &symbol : module.global_objects())
    if (!own.contains(&symbol) || symbol.getName().starts_with(kLinkedPrefix))
      recordOrigin(symbol, file);
  return failure(failed(checkLimits(module)) ||
                 failed(verifyInput(module, file)));
}
