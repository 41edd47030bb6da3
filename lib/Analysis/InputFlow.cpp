#include "lib/Analysis/InputFlow.h"

#include "dialect/DXIL/Operations.h"
#include "dialect/DXIL/StageOperations.h"
#include "dialect/DXIL/Verifier.h"
#include "mlir/IR/Dominance.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mlir::dxil;

namespace {

/// An op, a block argument, whether a block runs, or a variable. Null is all
/// memory outside the shader.
using Node = const void *;

class Flow {
public:
  /// Returns false if something in `op` cannot be followed.
  bool addOp(Operation *op);
  void addControl(Region &body);
  void addSource(Node node, const Sources &sources);
  Sources get(Node node) const { return reached.lookup(node); }

private:
  void addEdge(Node from, Node to) { successors[from].push_back(to); }
  void addBranch(BranchOpInterface branch);

  DenseMap<Node, SmallVector<Node, 2>> successors;
  DenseMap<Node, Sources> reached;
};

} // namespace

static Node getNode(Value value) {
  Operation *op = value.getDefiningOp();
  return op ? op : value.getAsOpaquePointer();
}

static std::optional<Node> findVariable(Value pointer) {
  while (Operation *op = pointer.getDefiningOp()) {
    if (isa<AllocaOp>(op))
      return getNode(pointer);
    if (auto address = dyn_cast<AddressOfOp>(op))
      return address->getAttrOfType<FlatSymbolRefAttr>("global")
          .getAsOpaquePointer();
    if (!isa<GetElementPtrOp, BitcastOp>(op))
      break;
    pointer = op->getOperand(0);
  }
  return std::nullopt;
}

void Flow::addBranch(BranchOpInterface branch) {
  addEdge(branch->getBlock(), branch);
  if (!isa<BrOp>(branch))
    addEdge(getNode(branch->getOperand(0)), branch);
  for (auto [index, next] : llvm::enumerate(branch->getSuccessors()))
    for (BlockArgument argument : next->getArguments()) {
      Value passed =
          branch.getSuccessorOperands(index)[argument.getArgNumber()];
      addEdge(getNode(passed), getNode(argument));
      addEdge(branch, getNode(argument));
    }
}

bool Flow::addOp(Operation *op) {
  if (auto branch = dyn_cast<BranchOpInterface>(op)) {
    addBranch(branch);
    return true;
  }
  if (isa<CallOp>(op))
    return false;
  for (Value operand : op->getOperands())
    addEdge(getNode(operand), op);
  if (op->hasTrait<Convergent>() || !isMemoryEffectFree(op))
    addEdge(op->getBlock(), op);
  if (isMemoryEffectFree(op) ||
      isa<AllocaOp, StoreOutputOp, DiscardOp, DbgValueOp, DbgDeclareOp>(op))
    return true;

  SmallVector<Node, 1> touched;
  for (Value operand : op->getOperands()) {
    if (!isa<PointerType>(operand.getType()))
      continue;
    std::optional<Node> variable = findVariable(operand);
    if (!variable)
      return false;
    touched.push_back(*variable);
  }
  if (touched.empty() || isa<OperationInterface>(op))
    touched.push_back(nullptr);
  for (Node memory : touched) {
    addEdge(memory, op);
    if (!hasSingleEffect<MemoryEffects::Read>(op))
      addEdge(op, memory);
  }
  return true;
}

/// A branch decides on the blocks up to the one where all its ways meet.
void Flow::addControl(Region &body) {
  if (body.hasOneBlock())
    return;
  PostDominanceInfo info;
  auto &tree = info.getDomTree(&body);
  for (Block &block : body)
    for (Block *next : block.getSuccessors())
      for (auto *node = tree.getNode(next);
           node != tree.getNode(&block)->getIDom(); node = node->getIDom())
        addEdge(block.getTerminator(), node->getBlock());
}

void Flow::addSource(Node node, const Sources &sources) {
  SmallVector<Node> pending{node};
  while (!pending.empty()) {
    Node next = pending.pop_back_val();
    Sources &known = reached[next];
    if ((known | sources) == known)
      continue;
    known |= sources;
    if (auto found = successors.find(next); found != successors.end())
      pending.append(found->second);
  }
}

/// The packed scalars that an op may read or write.
static Sources getScalars(Operation *access, ArrayRef<ElementAttr> elements) {
  auto get = [&](StringRef name) {
    return access->getAttrOfType<IntegerAttr>(name).getValue().getZExtValue();
  };
  ElementAttr element = elements[get("element")];
  Sources scalars;
  if (!element.isPacked())
    return scalars;
  APInt chosen;
  bool isConstant = matchPattern(access->getOperand(0), m_ConstantInt(&chosen));
  for (uint32_t row : llvm::seq(element.getRows()))
    if (!isConstant || chosen == row)
      scalars.set(signature::kColumns * (element.getRow() + row) +
                  element.getColumn() + get("column"));
  return scalars;
}

std::optional<std::vector<Sources>> dxil::traceInputs(EntryOp entry) {
  if (entry.getStage() != ShaderKind::Vertex &&
      entry.getStage() != ShaderKind::Pixel)
    return std::nullopt;
  Region &body = SymbolTable::lookupNearestSymbolFrom<FuncOp>(
                     entry, entry.getFunctionAttr())
                     .getBody();
  Flow flow;
  for (Operation &op : body.getOps())
    if (!flow.addOp(&op))
      return std::nullopt;
  flow.addControl(body);

  SmallVector<ElementAttr> inputs = entry.getSignature(SignatureKind::Inputs);
  for (auto op : body.getOps<OperationInterface>()) {
    if (isa<ViewIDOp>(op))
      flow.addSource(op, Sources().set(kViewIdSource));
    else if (verifier::accessesSignature(op) && !isa<StoreOutputOp>(op))
      flow.addSource(op, getScalars(op, inputs));
  }

  SmallVector<ElementAttr> outputs = entry.getSignature(SignatureKind::Outputs);
  std::vector<Sources> result(kViewIdSource);
  for (Operation *store : body.getOps<StoreOutputOp>()) {
    Sources written = getScalars(store, outputs);
    for (unsigned scalar : llvm::seq(kViewIdSource))
      if (written[scalar])
        result[scalar] |= flow.get(store);
  }
  return result;
}
