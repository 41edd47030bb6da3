// DXIL cannot choose a handle, nor a pointer into a resource, at run time. Such
// a value becomes the numbers that describe it, and each op that uses it makes
// the handle again, in a branch for each resource that it can be.

#include "dialect/DX/Resources.h"
#include "lib/Analysis/HandleMemory.h"
#include "lib/Analysis/ResourceFlow.h"
#include "lib/Legalize/Changes.h"
#include "lib/Legalize/Resources/Steps.h"
#include "lib/Prelude/Pointers.h"
#include "mlir/Analysis/TopologicalSortUtils.h"
#include "mlir/IR/IRMapping.h"

using namespace mlir;
using namespace mlir::dxil;

namespace {
enum Part : uint8_t {
  Resource,
  ArrayIndex,
  Offset,
  PlainPointer,
  /// Plus their count, as resources of several shapes can meet in one value.
  Coordinates,
};

/// A description has only the parts that one of its resources needs.
using Description = std::map<unsigned, Value>;

class Brancher {
public:
  Brancher(ModuleOp module, RewriterBase &rewriter)
      : addresses(layout), flow(module, addresses), rewriter(rewriter) {}

  bool hasChoices() const { return flow.hasChoices(); }
  Value findUnboundHandle() const { return flow.findUnboundHandle(); }
  LogicalResult describe(LLVM::LLVMFuncOp function);
  void branchAtUses();
  void eraseChoices();

private:
  std::map<unsigned, Type> getPartTypes(Value value);
  Description describe(Value value, Location loc);
  Value getPart(const Description &description, unsigned part, Type type,
                Location loc);
  void describeResult(Operation *op);
  void describeRead(Operation *read);
  void writeNumber(OpOperand &use);
  unsigned getResourceBits(Type handle);
  Value rebuild(Value value, ResourceId id, Location loc);
  void selectAt(OpOperand &use, ArrayRef<ResourceId> ids);
  void branchAt(OpOperand &use);

  Layout &layout = ask<Layout>();
  AddressAnalysis addresses;
  ResourceFlow flow;
  RewriterBase &rewriter;
  /// Only of the roots of addresses.
  llvm::MapVector<Value, Description> chosen;
  SmallVector<Operation *> users;
};
} // namespace

/// A coordinate of one lane is kept as a scalar.
static Type getCoordinateType(Builder &builder, int64_t count) {
  Type i32 = builder.getI32Type();
  return count == 1 ? i32 : VectorType::get(count, i32);
}

std::map<unsigned, Type> Brancher::getPartTypes(Value value) {
  const Origins &origins = *flow.lookup(value);
  Type i32 = rewriter.getI32Type();
  std::map<unsigned, Type> types;
  if (origins.resources.count() > 1)
    types[Resource] = i32;
  if (origins.offsetBits != 0)
    types[Offset] = i32;
  for (ResourceId id : origins.resources) {
    if (id == kPlainMemory) {
      types[PlainPointer] = value.getType();
      continue;
    }
    Binding binding = flow.getBinding(id);
    if (binding.size != 1)
      types[ArrayIndex] = i32;
    int64_t count = binding.type.getNumCoordinates();
    if (isa<LLVM::LLVMPointerType>(value.getType()) &&
        binding.type.hasElements())
      types[Coordinates + count] = getCoordinateType(rewriter, count);
  }
  return types;
}

/// Describes a value whose root is described already, at the insertion point.
Description Brancher::describe(Value value, Location loc) {
  Type i32 = rewriter.getI32Type();
  const Origins *origins = flow.lookup(value);
  if (!origins) {
    if (isa_and_nonnull<LLVM::PoisonOp, LLVM::UndefOp>(value.getDefiningOp()))
      return {};
    return {{Resource, buildInt(rewriter, loc, i32, kPlainMemory)},
            {PlainPointer, value}};
  }
  Address address = addresses.get(value);
  Operation *root = address.root.getDefiningOp();
  Description description;
  if (isCreation(root)) {
    description[ArrayIndex] = getArrayIndex(root);
  } else if (isa_and_nonnull<dx::GetPointerOp, dx::GetBasePointerOp>(root)) {
    description = describe(root->getOperand(0), loc);
    if (auto pointer = dyn_cast<dx::GetPointerOp>(root)) {
      Value coordinate = pointer.getCoordinate();
      int64_t count = dx::getNumLanes(coordinate.getType());
      description[Coordinates + count] =
          buildCast(rewriter, loc, "llvm.bitcast", coordinate,
                    getCoordinateType(rewriter, count));
    }
  } else {
    description = chosen.lookup(address.root);
  }
  if (!description.contains(Resource))
    description[Resource] =
        buildInt(rewriter, loc, i32, origins->resources.find_first());
  if (value == address.root)
    return description;
  if (description.contains(PlainPointer))
    description[PlainPointer] = buildCast(
        rewriter, loc, "llvm.addrspacecast",
        buildPointer(rewriter, loc, description[PlainPointer], address), value);
  if (description.contains(Offset))
    address.terms.push_back({description[Offset], 1});
  description[Offset] =
      buildOffset(rewriter, loc, rewriter.getI32Type(), address);
  return description;
}

Value Brancher::getPart(const Description &description, unsigned part,
                        Type type, Location loc) {
  if (auto found = description.find(part); found != description.end())
    return found->second;
  if (part == PlainPointer)
    return LLVM::PoisonOp::create(rewriter, loc, type);
  return buildZero(rewriter, loc, type);
}

//===- Handles in memory --------------------------------------------------===//

// In memory and in an aggregate a handle is one integer of its own size: the
// array index, above as many bits as the resource's number needs.

unsigned Brancher::getResourceBits(Type handle) {
  llvm::SparseBitVector<> stored = flow.getStored(handle);
  return stored.count() > 1 ? llvm::bit_width<ResourceId>(stored.find_last())
                            : 0;
}

void Brancher::describeRead(Operation *read) {
  Value handle = read->getResult(0);
  Location loc = read->getLoc();
  Type i32 = rewriter.getI32Type();
  Type type = rewriter.getIntegerType(layout.bitSize(handle.getType()));
  Value number;
  if (auto field = dyn_cast<LLVM::ExtractValueOp>(read))
    number = LLVM::ExtractValueOp::create(
        rewriter, loc, type, field.getContainer(), field.getPosition());
  else
    number = LLVM::LoadOp::create(rewriter, loc, type, read->getOperand(0),
                                  layout.alignment(handle.getType()));
  number = buildResize(rewriter, loc, number, i32, /*isSigned=*/false);
  Description &description = chosen[handle];
  description[ArrayIndex] = number;
  if (unsigned bits = getResourceBits(handle.getType())) {
    description[Resource] = LLVM::AndOp::create(
        rewriter, loc, number, buildInt(rewriter, loc, i32, (1 << bits) - 1));
    description[ArrayIndex] = LLVM::LShrOp::create(
        rewriter, loc, number, buildInt(rewriter, loc, i32, bits));
  }
}

void Brancher::writeNumber(OpOperand &use) {
  Operation *write = use.getOwner();
  Location loc = write->getLoc();
  Type handle = use.get().getType();
  Type i32 = rewriter.getI32Type();
  Description description = describe(use.get(), loc);
  Value number = getPart(description, ArrayIndex, i32, loc);
  if (unsigned bits = getResourceBits(handle))
    number = LLVM::OrOp::create(
        rewriter, loc, getPart(description, Resource, i32, loc),
        LLVM::ShlOp::create(rewriter, loc, number,
                            buildInt(rewriter, loc, i32, bits)));
  number = buildResize(rewriter, loc, number,
                       rewriter.getIntegerType(layout.bitSize(handle)),
                       /*isSigned=*/false);
  if (auto store = dyn_cast<dx::StoreHandleOp>(write))
    rewriter.replaceOpWithNewOp<LLVM::StoreOp>(
        store, number, store.getAddress(), layout.alignment(handle));
  else
    rewriter.modifyOpInPlace(write, [&] { use.set(number); });
}

//===- Choices ------------------------------------------------------------===//

void Brancher::describeResult(Operation *op) {
  if (isHandleRead(op))
    return describeRead(op);
  auto select = dyn_cast<LLVM::SelectOp>(op);
  if (!select)
    return;
  Location loc = op->getLoc();
  Description first = describe(select.getTrueValue(), loc);
  Description second = describe(select.getFalseValue(), loc);
  Description &description = chosen[select];
  for (auto [part, type] : getPartTypes(select))
    description[part] = LLVM::SelectOp::create(
        rewriter, loc, select.getCondition(), getPart(first, part, type, loc),
        getPart(second, part, type, loc));
}

LogicalResult Brancher::describe(LLVM::LLVMFuncOp function) {
  SmallVector<BlockArgument> arguments;
  auto isChosen = [&](Value value) {
    const Origins *origins = flow.lookup(value);
    return origins && origins->isChosen;
  };
  auto isUse = [&](OpOperand &use) {
    if (!isChosen(use.get()))
      return false;
    auto branch = dyn_cast<BranchOpInterface>(use.getOwner());
    return !branch ||
           !isChosen(*branch.getSuccessorBlockArgument(use.getOperandNumber()));
  };
  for (Block *block : getBlocksSortedByDominance(function.getBody())) {
    for (BlockArgument argument : llvm::to_vector(block->getArguments())) {
      if (!isChosen(argument))
        continue;
      arguments.push_back(argument);
      Description &description = chosen[argument];
      for (auto [part, type] : getPartTypes(argument))
        description[part] = block->addArgument(type, argument.getLoc());
    }
    for (Operation &op : llvm::make_early_inc_range(*block)) {
      rewriter.setInsertionPoint(&op);
      auto write = llvm::find_if(op.getOpOperands(), isHandleWrite);
      if (write != op.getOpOperands().end()) {
        if (!flow.getStored(write->get().getType()).empty())
          writeNumber(*write);
      } else if (op.getNumResults() == 1 && isChosen(op.getResult(0))) {
        describeResult(&op);
      } else if (llvm::any_of(op.getOpOperands(), isUse)) {
        if (op.hasTrait<OpTrait::IsTerminator>() && !isa<BranchOpInterface>(op))
          return emitError(op.getLoc(), "a function cannot return a resource");
        users.push_back(&op);
      }
    }
  }

  for (BlockArgument argument : arguments) {
    for (BlockOperand &edge : argument.getOwner()->getUses()) {
      changeEdge(edge, rewriter, [&](SuccessorOperands operands) {
        Location loc = edge.getOwner()->getLoc();
        Description passed = describe(operands[argument.getArgNumber()], loc);
        for (auto [part, value] : chosen[argument])
          operands.append(getPart(passed, part, value.getType(), loc));
      });
    }
  }
  return success();
}

//===- Uses ---------------------------------------------------------------===//

/// The value, given that it belongs to the resource `id`.
Value Brancher::rebuild(Value value, ResourceId id, Location loc) {
  Address address = addresses.get(value);
  Operation *root = address.root.getDefiningOp();
  Type type = address.root.getType();
  Value result;
  if (isa_and_nonnull<dx::GetPointerOp, dx::GetBasePointerOp>(root)) {
    IRMapping mapping;
    mapping.map(root->getOperand(0), rebuild(root->getOperand(0), id, loc));
    result = rewriter.clone(*root, mapping)->getResult(0);
  } else if (Description &description = chosen[address.root];
             id == kPlainMemory) {
    result = description[PlainPointer];
  } else {
    Binding binding = flow.getBinding(id);
    // The lanes of a wave need not agree on a choice.
    Value index = binding.size == 1
                      ? buildZero(rewriter, loc, rewriter.getI32Type())
                      : dx::NonUniformIndexOp::create(rewriter, loc,
                                                      description[ArrayIndex]);
    result = cloneCreation(rewriter, flow.getCreation(id), index);
    if (isa<dx::HandleType>(type))
      return result;
    if (binding.type.isCBuffer())
      result = dx::GetBasePointerOp::create(rewriter, loc, type, result);
    else
      result = dx::GetPointerOp::create(
          rewriter, loc, type, result,
          description[Coordinates + binding.type.getNumCoordinates()]);
    // The stride keeps what is known of the offset's alignment.
    if (uint64_t bits = flow.lookup(address.root)->offsetBits) {
      int shift = std::min(4, llvm::countr_zero(bits));
      Value offset = description[Offset];
      address.terms.push_back(
          {LLVM::AShrOp::create(rewriter, loc, offset,
                                buildInt(rewriter, loc, offset, shift)),
           1 << shift});
    }
  }
  return buildCast(rewriter, loc, "llvm.addrspacecast",
                   buildPointer(rewriter, loc, result, address), value);
}

static bool takesDerivatives(Operation *op) {
  return isa<dx::SampleOp, dx::SampleClampOp, dx::SampleBiasOp,
             dx::SampleBiasClampOp, dx::SampleCmpOp, dx::SampleCmpClampOp,
             dx::CalculateLodOp, dx::CalculateLodUnclampedOp>(op);
}

/// A branch would part the pixels of a quad, so each reads every resource.
void Brancher::selectAt(OpOperand &use, ArrayRef<ResourceId> ids) {
  Operation *user = use.getOwner();
  Location loc = user->getLoc();
  Description own = chosen.lookup(use.get());
  Value result;
  for (ResourceId id : ids) {
    Value isChosen = LLVM::ICmpOp::create(
        rewriter, loc, LLVM::ICmpPredicate::eq, own[Resource],
        buildInt(rewriter, loc, own[Resource], id));
    // The index may be one into a longer array.
    if (flow.getBinding(id).size != 1)
      chosen[use.get()][ArrayIndex] =
          LLVM::SelectOp::create(rewriter, loc, isChosen, own[ArrayIndex],
                                 buildZero(rewriter, loc, own[ArrayIndex]));
    IRMapping mapping;
    mapping.map(use.get(), rebuild(use.get(), id, loc));
    users.push_back(rewriter.clone(*user, mapping));
    Value read = users.back()->getResult(0);
    result = result
                 ? LLVM::SelectOp::create(rewriter, loc, isChosen, read, result)
                 : read;
  }
  chosen[use.get()] = own;
  rewriter.replaceOp(user, result);
}

void Brancher::branchAt(OpOperand &use) {
  Operation *user = use.getOwner();
  Location loc = user->getLoc();
  Value value = use.get();
  SmallVector<ResourceId> ids;
  for (ResourceId id : flow.lookup(value)->resources)
    ids.push_back(id);
  rewriter.setInsertionPoint(user);
  if (ids.size() == 1) {
    Value rebuilt = rebuild(value, ids.front(), loc);
    rewriter.modifyOpInPlace(user, [&] { use.set(rebuilt); });
    users.push_back(user);
    return;
  }

  if (takesDerivatives(user))
    return selectAt(use, ids);

  Value resource = describe(value, loc)[Resource];
  Block *head = user->getBlock();
  Block *tail = rewriter.splitBlock(head, std::next(user->getIterator()));
  SmallVector<Block *> arms;
  for (ResourceId id : ids) {
    arms.push_back(rewriter.createBlock(tail));
    IRMapping mapping;
    mapping.map(value, rebuild(value, id, loc));
    users.push_back(rewriter.clone(*user, mapping));
    LLVM::BrOp::create(rewriter, loc, users.back()->getResults(), tail);
  }
  for (Type type : user->getResultTypes())
    tail->addArgument(type, loc);
  rewriter.replaceOp(user, tail->getArguments());
  rewriter.setInsertionPointToEnd(head);
  Block *fallback = arms.pop_back_val();
  SmallVector<int32_t> cases(ids.begin(), std::prev(ids.end()));
  LLVM::SwitchOp::create(rewriter, loc, resource, fallback, ValueRange(), cases,
                         arms, SmallVector<ValueRange>(arms.size()));
}

void Brancher::branchAtUses() {
  // From the last to the first, so that no op is moved by two splits.
  while (!users.empty()) {
    Operation *user = users.pop_back_val();
    auto use = llvm::find_if(user->getOpOperands(), [&](OpOperand &operand) {
      const Origins *origins = flow.lookup(operand.get());
      return origins && origins->isChosen;
    });
    if (isMarker(user))
      rewriter.eraseOp(user);
    else if (use != user->getOpOperands().end())
      branchAt(*use);
  }
}

void Brancher::eraseChoices() {
  llvm::SetVector<Operation *> dead;
  SmallVector<BlockArgument> arguments;
  for (Value value : llvm::make_first_range(chosen)) {
    if (auto argument = dyn_cast<BlockArgument>(value))
      arguments.push_back(argument);
    else
      dead.insert(value.getDefiningOp());
  }
  for (BlockArgument argument : arguments) {
    for (BlockOperand &edge : argument.getOwner()->getUses())
      changeEdge(edge, rewriter, [&](SuccessorOperands operands) {
        operands.erase(argument.getArgNumber());
      });
    // Its remaining users are gathered below, through this stand-in.
    rewriter.setInsertionPointToStart(argument.getOwner());
    auto poison =
        LLVM::PoisonOp::create(rewriter, argument.getLoc(), argument.getType());
    rewriter.replaceAllUsesWith(argument, poison);
    argument.getOwner()->eraseArgument(argument.getArgNumber());
    dead.insert(poison);
  }
  for (size_t next = 0; next < dead.size(); ++next)
    dead.insert_range(dead[next]->getUsers());
  eraseTogether(dead.getArrayRef(), rewriter);
}

static StepResult run(ModuleOp module, RewriterBase &rewriter) {
  Brancher brancher(module, rewriter);
  if (!brancher.hasChoices())
    return StepResult::Unchanged;
  if (Value handle = brancher.findUnboundHandle()) {
    emitError(handle.getLoc(),
              "a handle must come from a binding with constant registers");
    return StepResult::Failed;
  }
  for (auto function : module.getOps<LLVM::LLVMFuncOp>())
    if (!function.isExternal() && failed(brancher.describe(function)))
      return StepResult::Failed;
  brancher.branchAtUses();
  brancher.eraseChoices();
  return StepResult::Changed;
}

const Step dxil::kBranchOnChosenResources{
    "BranchOnChosenResources", run,
    "use(select(c, a[i], b[j])) => if (c) use(a[i]) else use(b[j])"};
