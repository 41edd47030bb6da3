// Declares a dxil.resource for each binding that is used, gives the implicit
// ones their registers, and makes each handle from its resource.

#include "dialect/DX/Resources.h"
#include "dialect/DXIL/Instructions.h"
#include "dialect/DXIL/Operations.h"
#include "lib/Analysis/Address.h"
#include "lib/Analysis/Binding.h"
#include "lib/Analysis/Coherence.h"
#include "lib/Analysis/Members.h"
#include "lib/Analysis/NonUniform.h"
#include "lib/Legalize/Resources/Steps.h"
#include "lib/Prelude/Parts.h"
#include "mlir/IR/Iterators.h"
#include "llvm/Frontend/HLSL/HLSLBinding.h"

using namespace mlir;
using namespace mlir::dxil;

namespace {
struct Resource {
  Binding binding;
  StringAttr name;
  SmallVector<Operation *> creations;

  Location getLoc() const { return creations.front()->getLoc(); }
  uint64_t getLastRegister() const {
    return binding.size == Binding::kUnbounded
               ? UINT32_MAX
               : uint64_t{binding.position} + binding.size - 1;
  }
  DictionaryAttr getVariables() const {
    for (Operation *creation : creations)
      if (auto names =
              creation->getAttrOfType<DictionaryAttr>(kVariablesAttrName))
        return names;
    return nullptr;
  }
  InFlightDiagnostic emitError(Location loc) const {
    return mlir::emitError(loc) << "resource '" << name.getValue() << "' ";
  }
};
} // namespace

static FailureOr<SmallVector<Resource>>
findResources(ArrayRef<Operation *> creations, SymbolTable &symbols) {
  SmallVector<Resource> resources;
  DenseMap<Binding::Key, size_t> positions;
  for (Operation *creation : creations) {
    FailureOr<Binding> binding = requireBinding(creation);
    if (failed(binding))
      return failure();
    // Two globals may spell one name.
    StringAttr name = binding->label = binding->getName(symbols);
    auto [position, isNew] =
        positions.try_emplace(binding->getKey(), resources.size());
    if (isNew)
      resources.push_back({*binding, name});
    resources[position->second].creations.push_back(creation);
  }
  return resources;
}

//===- Registers ----------------------------------------------------------===//

static std::string describeRegisters(const Resource &resource) {
  const Binding &binding = resource.binding;
  char letter = "tubs"[llvm::to_underlying(binding.type.getClass())];
  std::string text = letter + std::to_string(binding.position);
  if (binding.size == Binding::kUnbounded)
    text += " onward";
  else if (binding.size > 1)
    text += std::string(" to ") + letter +
            std::to_string(resource.getLastRegister());
  return text + " of space " + std::to_string(binding.space);
}

static LogicalResult assignRegisters(MutableArrayRef<Resource> resources) {
  llvm::hlsl::BindingInfoBuilder builder;
  SmallVector<Resource *> implicit;
  for (Resource &resource : resources) {
    const Binding &binding = resource.binding;
    if (binding.size == 0 ||
        (!binding.isImplicit && resource.getLastRegister() > UINT32_MAX))
      return resource.emitError(resource.getLoc())
             << "has no valid range of registers";
    if (binding.isImplicit)
      implicit.push_back(&resource);
    else
      builder.trackBinding(binding.type.getClass(), binding.space,
                           binding.position, resource.getLastRegister(),
                           &resource);
  }
  bool overlaps = false;
  llvm::hlsl::BindingInfo free =
      builder.calculateBindingInfo([&](const llvm::hlsl::BindingInfoBuilder &,
                                       const llvm::hlsl::Binding &later) {
        if (std::exchange(overlaps, true))
          return;
        const auto &second = *static_cast<const Resource *>(later.Cookie);
        // LLVM's own search looks at neither the class nor the space.
        const Resource &first =
            *llvm::find_if(resources, [&](const Resource &other) {
              const Binding &binding = other.binding;
              return &other != &second && !binding.isImplicit &&
                     binding.type.getClass() == later.RC &&
                     binding.space == later.Space &&
                     binding.position <= later.UpperBound &&
                     other.getLastRegister() >= later.LowerBound;
            });
        InFlightDiagnostic error = second.emitError(second.getLoc());
        error << "at " << describeRegisters(second) << " overlaps resource '"
              << first.name.getValue() << "' at " << describeRegisters(first);
        error.attachNote(first.getLoc()) << "the other resource is bound here";
      });
  if (overlaps)
    return failure();

  // Clang declares the buffer of loose constants last, and dxc first.
  auto getPlace = [](Resource *resource) {
    return std::tuple(resource->name != "$Globals", resource->binding.position,
                      resource);
  };
  llvm::sort(implicit, [&](Resource *first, Resource *second) {
    return getPlace(first) < getPlace(second);
  });
  for (Resource *resource : implicit) {
    Binding &binding = resource->binding;
    std::optional<uint32_t> first =
        free.findAvailableBinding(binding.type.getClass(), binding.space,
                                  static_cast<int32_t>(binding.size));
    if (!first)
      return resource->emitError(resource->getLoc())
             << "finds no free registers in space " << binding.space;
    binding.position = *first;
  }
  return success();
}

//===- Declarations -------------------------------------------------------===//

static std::optional<ComponentType> getComponentType(dx::HandleType type,
                                                     bool has16BitTypes) {
  using enum ComponentType;
  Type lane = getElementTypeOrSelf(type.getContents());
  if (lane.isF32())
    return F32;
  if (lane.isInteger(32))
    return type.isSigned() ? I32 : U32;
  if (lane.isF16() && has16BitTypes)
    return F16;
  if (lane.isInteger(16) && has16BitTypes)
    return type.isSigned() ? I16 : U16;
  // No format has 64-bit channels: each is a pair of words.
  if (getWidth(lane) == 64 && dx::getNumLanes(type.getContents()) <= 2)
    return U32;
  return std::nullopt;
}

/// Of its widest scalar, as front ends pack the structs of HLSL.
static uint64_t getAlignment(Type type, Layout &layout) {
  if (auto record = dyn_cast<LLVM::LLVMStructType>(type)) {
    uint64_t alignment = 1;
    for (Type field : record.getBody())
      alignment = std::max(alignment, getAlignment(field, layout));
    return alignment;
  }
  return getNumParts(type) ? getAlignment(getPartType(type, 0), layout)
                           : layout.alignment(type);
}

static LogicalResult describeContents(ResourceOp op, const Resource &resource,
                                      Layout &layout) {
  dx::HandleType type = resource.binding.type;
  op.setRasterizerOrdered(type.isRasterizerOrdered());
  if (type.isMultisampled())
    op.setSamples(type.getIntParams()[1]);
  if (type.isTyped()) {
    std::optional<ComponentType> component =
        getComponentType(type, getTarget(op).native16BitTypes);
    if (!component)
      return resource.emitError(op.getLoc())
             << "cannot have elements of type " << type.getContents();
    op.setComponentType(component);
    op.setComponents(dx::getNumLanes(type.getContents()));
  } else if (type.isStructured() || type.isCBuffer()) {
    auto packed = dyn_cast<LLVM::LLVMTargetExtType>(type.getContents());
    if (packed && packed.getExtTypeName() == "dx.Layout" &&
        !packed.getIntParams().empty()) {
      op.setSize(packed.getIntParams().front());
    } else if (layout.toLLVM(type.getContents())->isSized()) {
      op.setSize(layout.allocSize(type.getContents()));
      if (type.isStructured())
        op.setAlignment(getAlignment(type.getContents(), layout));
    } else {
      return resource.emitError(op.getLoc()) << "holds a type without a size";
    }
    op.setMembersAttr(describeMembers(op, type.getContents(),
                                      resource.getVariables(), layout));
  }
  return success();
}

/// The type of a handle tells neither of a counter nor of a comparison.
static LogicalResult describeUses(ResourceOp op, const Resource &resource) {
  // The first use of each of the two kinds that exclude each other.
  std::array<Operation *, 2> uses = {};
  bool isSampler = resource.binding.type.isSampler();
  for (Operation *creation : resource.creations) {
    if (uses[0] && uses[1])
      break;
    // One function of a library may count up, and another down.
    for (Operation *&use : uses)
      if (!isSampler && use &&
          use->getParentRegion() != creation->getParentRegion())
        use = nullptr;
    for (Operation *user : creation->getUsers()) {
      if (auto update = dyn_cast<dx::UpdateCounterOp>(user)) {
        op.setCounter(true);
        uses[isIntEqual(update.getStep(), 1)] = user;
      } else if (isSampler &&
                 !isa<dx::CalculateLodOp, dx::CalculateLodUnclampedOp>(user)) {
        uses[isa<dx::SampleCmpOp, dx::SampleCmpClampOp,
                 dx::SampleCmpLevelZeroOp, dx::GatherCmpOp>(user)] = user;
      }
    }
  }
  if (uses[0] && uses[1]) {
    InFlightDiagnostic error = resource.emitError(uses[1]->getLoc());
    error << (isSampler ? "is used both with and without a comparison"
                        : "has its counter both incremented and decremented");
    error.attachNote(uses[0]->getLoc()) << "the other use is here";
    return error;
  }
  if (isSampler)
    op.setComparison(uses[1] || resource.binding.type.getIntParams()[0] == 1);
  return success();
}

static LogicalResult
describeCoherence(ResourceOp op, const Resource &resource,
                  const DenseMap<Value, Operation *> &causes) {
  for (Operation *creation : resource.creations) {
    Operation *cause = causes.lookup(creation->getResult(0));
    if (!cause)
      continue;
    if (op.getCounter())
      return resource.emitError(cause->getLoc())
             << "must be globally coherent for this, which DXIL allows of no "
                "buffer with a counter; order memory for the \"workgroup\" "
                "only";
    op.setGloballyCoherent(true);
  }
  return success();
}

static FailureOr<ResourceOp> declare(const Resource &resource,
                                     SymbolTable &symbols, Layout &layout,
                                     RewriterBase &builder) {
  const Binding &binding = resource.binding;
  std::optional<ResourceKind> kind =
      symbolizeResourceKind(llvm::to_underlying(binding.type.getKind()));
  if (!kind || *kind > ResourceKind::Sampler)
    return resource.emitError(resource.getLoc())
           << "is a feedback texture, which no intrinsic uses";
  StringRef name =
      resource.name.empty() ? "resource" : resource.name.getValue();
  auto op =
      ResourceOp::create(builder, resource.getLoc(), name,
                         static_cast<ResourceClass>(binding.type.getClass()),
                         *kind, binding.space, binding.position, binding.size);
  if (symbols.insert(op) != resource.name)
    op.setSourceNameAttr(resource.name);
  if (failed(describeContents(op, resource, layout)) ||
      failed(describeUses(op, resource)))
    return failure();
  return op;
}

//===- Handles ------------------------------------------------------------===//

/// A handle with a constant index is made once, at the start of its function.
static void makeHandles(const Resource &resource, ResourceOp op,
                        const DenseSet<Value> &nonUniform,
                        RewriterBase &rewriter) {
  const Binding &binding = resource.binding;
  DenseMap<std::pair<Region *, uint64_t>, Value> shared;
  for (Operation *creation : resource.creations) {
    Location loc = creation->getLoc();
    Value index = getArrayIndex(creation);
    auto make = [&](Value slot, bool isNonUniform) -> Value {
      Value handle = CreateHandleOp::create(rewriter, loc, op.getSymName(),
                                            slot, isNonUniform);
      return dx::CastHandleOp::create(rewriter, loc, binding.type, handle);
    };
    std::optional<APInt> constant = getIntConstant(index);
    // An index out of range is undefined, but the validator refuses it.
    if (binding.size == 1 || (constant && constant->uge(binding.size)))
      constant = APInt::getZero(32);
    if (!constant) {
      rewriter.setInsertionPoint(creation);
      Value first = buildInt(rewriter, loc, index, binding.position);
      Value slot = binding.position
                       ? LLVM::AddOp::create(rewriter, loc, index, first)
                       : index;
      rewriter.replaceOp(creation, make(slot, nonUniform.contains(index)));
      continue;
    }
    Region *body = creation->getParentRegion();
    Value &handle = shared[{body, constant->getZExtValue()}];
    rewriter.setInsertionPointToStart(&body->front());
    if (!handle)
      handle = make(
          buildInt(rewriter, loc, index, *constant + binding.position), false);
    rewriter.replaceOp(creation, handle);
  }
}

/// Erases dead code, so that only a resource that is really used takes a
/// register, and the debug values that would keep a handle alive.
static void eraseUnused(ModuleOp module, RewriterBase &rewriter) {
  for (auto function : module.getOps<LLVM::LLVMFuncOp>()) {
    function.walk<WalkOrder::PostOrder, ReverseIterator>([&](Operation *op) {
      Value value = isa<LLVM::DbgValueOp, LLVM::DbgDeclareOp>(op)
                        ? op->getOperand(0)
                        : Value();
      while (value && getBasePointer(value))
        value = getBasePointer(value);
      bool isOfResource =
          value && (isa<dx::HandleType>(value.getType()) ||
                    isa_and_nonnull<dx::GetPointerOp, dx::GetBasePointerOp>(
                        value.getDefiningOp()));
      if (isOfResource || isOpTriviallyDead(op))
        rewriter.eraseOp(op);
    });
  }
}

static StepResult run(ModuleOp module, RewriterBase &rewriter) {
  auto stopAtCreation = [](Operation *op) {
    return isCreation(op) ? WalkResult::interrupt() : WalkResult::advance();
  };
  if (!module.walk(stopAtCreation).wasInterrupted())
    return StepResult::Unchanged;
  eraseUnused(module, rewriter);
  SmallVector<Operation *> creations;
  SmallVector<Value> marks;
  module.walk([&](Operation *op) {
    if (isCreation(op))
      creations.push_back(op);
    else if (auto mark = dyn_cast<dx::NonUniformIndexOp>(op))
      marks.push_back(mark);
  });

  SymbolTable symbols(module);
  FailureOr<SmallVector<Resource>> resources =
      findResources(creations, symbols);
  if (failed(resources) || failed(assignRegisters(*resources)))
    return StepResult::Failed;
  Layout &layout = ask<Layout>();
  DenseSet<Value> nonUniform = findNonUniform(module, marks);
  DenseMap<Value, Operation *> coherent = findCoherentHandles(module);
  Operation *top = &module.getBody()->front();
  for (const Resource &resource : *resources) {
    rewriter.setInsertionPoint(top);
    FailureOr<ResourceOp> op = declare(resource, symbols, layout, rewriter);
    if (failed(op) || failed(describeCoherence(*op, resource, coherent)))
      return StepResult::Failed;
    makeHandles(resource, *op, nonUniform, rewriter);
  }
  return StepResult::Changed;
}

const Step dxil::kBindResources{"BindResources", run,
                                "handlefrombinding(space, first, size, i) => "
                                "create_handle(@resource, first + i)"};
