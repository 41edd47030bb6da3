#include "lib/Engine/FiringLog.h"

#include "llvm/Support/Format.h"

using namespace mlir;
using namespace mlir::dxil;

void dxil::printFiringCounts(const FiringCounts &counts, raw_ostream &os) {
  SmallVector<std::pair<uint64_t, StringRef>> rows;
  for (const auto &entry : counts)
    rows.emplace_back(entry.getValue(), entry.getKey());
  llvm::sort(rows, [](const auto &a, const auto &b) {
    return std::tie(b.first, a.second) < std::tie(a.first, b.second);
  });
  for (auto [count, name] : rows)
    os << llvm::format_decimal(count, 8) << ' ' << name << '\n';
}

AsmState &FiringLog::getNames() {
  if (!names)
    names.emplace(scope, OpPrintingFlags()
                             .assumeVerified()
                             .skipRegions()
                             .elideLargeElementsAttrs());
  return *names;
}

std::string FiringLog::print(Operation *op) {
  std::string text;
  llvm::raw_string_ostream os(text);
  op->print(os, getNames());
  return StringRef(text).trim().str();
}

void FiringLog::notifyRuleBegin(const RuleInfo &, Operation *root) {
  if (!trace)
    return;
  bool isStep = isa<ModuleOp>(root);
  Operation *newScope =
      isStep ? root : root->getParentWithTrait<OpTrait::IsIsolatedFromAbove>();
  if (isStep || newScope != scope)
    names.reset();
  scope = newScope;
  attempt.emplace(Attempt{root->getLoc(), root});
  // Half-way through a rewrite the IR may not be fit to print.
  root->walk([&](Operation *op) {
    if (!isa<ModuleOp>(op))
      attempt->oldText[op] = print(op);
  });
}

void FiringLog::notifyRuleEnd(const RuleInfo &rule, bool fired) {
  if (fired)
    ++counts[rule.name];
  if (fired && trace)
    printFiring(rule);
  attempt.reset();
}

void FiringLog::notifyOperationInserted(Operation *op, OpBuilder::InsertPoint) {
  if (attempt)
    attempt->added.insert(op);
}

void FiringLog::notifyOperationModified(Operation *op) {
  // The users of a replaced op are modified too, but that is no news.
  if (!attempt || !attempt->oldText.contains(op) || !attempt->added.insert(op))
    return;
  attempt->removed.push_back(attempt->oldText.lookup(op));
  attempt->oldText.erase(op);
}

void FiringLog::notifyOperationReplaced(Operation *op, ValueRange values) {
  if (attempt && op == attempt->root)
    attempt->replacement = values;
}

void FiringLog::notifyOperationErased(Operation *op) {
  if (!attempt) {
    names.reset();
    return;
  }
  llvm::erase_if(attempt->replacement,
                 [&](Value value) { return value.getDefiningOp() == op; });
  bool isNew = attempt->added.remove(op);
  if (attempt->oldText.contains(op))
    attempt->removed.push_back(attempt->oldText.lookup(op));
  else if (!isNew)
    attempt->removed.push_back(op->getName().getStringRef().str() + " ...");
  attempt->oldText.erase(op);
}

void FiringLog::printFiring(const RuleInfo &rule) {
  names.reset();
  raw_ostream &os = *trace;
  if (auto place = attempt->loc->findInstanceOf<FileLineColLoc>())
    os << place.getFilename().getValue() << ':' << place.getLine() << ':'
       << place.getColumn() << ": ";
  os << rule.name << '\n';
  for (const std::string &text : attempt->removed)
    os << "  - " << text << '\n';
  for (Operation *op : attempt->added)
    os << "  + " << print(op) << '\n';
  if (!attempt->added.empty())
    return;
  for (Value value : attempt->replacement) {
    os << "  = ";
    value.printAsOperand(os, getNames());
    os << '\n';
  }
}
