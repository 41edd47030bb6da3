#include "lib/Prove/Reports.h"

#include "dialect/DX/Dialect.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace mlir;
using namespace mlir::dxil;
using namespace mlir::dxil::prove;

//===- Findings -----------------------------------------------------------===//

static std::string listTypes(const Finding &finding, Status status) {
  auto found = finding.types.find(status);
  if (found == finding.types.end())
    return "";
  SmallVector<StringRef> types(found->second.begin(), found->second.end());
  llvm::sort(types,
             [](StringRef a, StringRef b) { return a.compare_numeric(b) < 0; });
  return llvm::join(types, " ");
}

static StringRef findUntriedBuiltin(const Finding &finding) {
  for (const auto &[name, isTried] : finding.builtins)
    if (!isTried)
      return name;
  return "";
}

static Status getStatus(const Finding &finding) {
  if (!finding.worst)
    return Status::Unjudged;
  return findUntriedBuiltin(finding).empty()
             ? finding.worst->status
             : std::max(finding.worst->status, Status::Sampled);
}

static std::string explain(const Finding &finding) {
  if (!finding.hasFired)
    return "no input here makes it fire";
  if (!finding.worst)
    return "it is a step, or its op has no model";
  Status status = finding.worst->status;
  std::string types = listTypes(finding, status);
  if (status != getStatus(finding))
    return ("no input here calls " + findUntriedBuiltin(finding)).str();
  if (status == Status::Proved && !finding.bounds.empty())
    return types + (types.empty() ? "for " : ", for ") +
           llvm::join(finding.bounds, " and ");
  if (status != Status::Sampled && status != Status::Unjudged)
    return types;
  std::string proved = listTypes(finding, Status::Proved);
  return finding.worst->reason + (types.empty() ? "" : ", at ") + types +
         (proved.empty() ? "" : "; proved at ") + proved;
}

LogicalResult prove::printFindings(ArrayRef<ListedRule> rules,
                                   const Findings &findings, raw_ostream &lines,
                                   raw_ostream &messages) {
  constexpr StringLiteral kNames[] = {"definitional", "proved", "sampled",
                                      "unjudged", "refuted"};
  std::map<Status, unsigned> counts;
  for (const ListedRule &rule : rules) {
    Finding finding = findings.rules.lookup(rule.info.name);
    Status status = getStatus(finding);
    lines << rule.info.name << '\t' << kNames[llvm::to_underlying(status)]
          << '\t' << explain(finding) << '\n';
    ++counts[status];
    if (status != Status::Refuted)
      continue;
    lines.flush();
    messages << rule.info.file << ':' << rule.info.line
             << ": error: " << rule.info.name << " is wrong\n"
             << finding.worst->reason;
  }
  lines.flush();
  messages << "Of " << rules.size() << " rules, " << counts[Status::Proved]
           << " are proved, " << counts[Status::Definitional]
           << " true by definition, " << counts[Status::Sampled]
           << " checked on samples, " << counts[Status::Unjudged]
           << " not judged and " << counts[Status::Refuted] << " refuted.\n";
  return success(counts[Status::Refuted] == 0);
}

//===- The matrix ---------------------------------------------------------===//

/// Whether an error shows a fault of the rules, not a limit of DXIL.
static bool isFault(StringRef refusal, ArrayRef<RegisteredOperationName> ops) {
  return refusal.starts_with("invalid IR") || refusal.contains("in a cycle") ||
         llvm::any_of(ops, [&](RegisteredOperationName op) {
           return op.hasTrait<dx::Glue>() &&
                  refusal.contains(("'" + op.getStringRef() + "'").str());
         });
}

/// The row and the column say what the quoted op and type would.
static std::string generalize(StringRef refusal) {
  static const llvm::Regex quoted("'[^']*'");
  std::string text = refusal.str();
  while (quoted.match(text))
    text = quoted.sub("…", text);
  return text;
}

namespace {

struct Cell {
  /// The seeds that some target accepts.
  DenseSet<const Seed *> accepted;
  /// For the other seeds, the error on the last target.
  llvm::MapVector<const Seed *, StringRef> refused;
};

} // namespace

LogicalResult prove::printMatrix(ArrayRef<Trial> trials, raw_ostream &page,
                                 raw_ostream &messages) {
  std::unique_ptr<MLIRContext> context = makeContext();
  llvm::MapVector<StringRef, llvm::StringMap<Cell>> rows;
  bool hasFault = false;
  for (const Trial &trial : trials) {
    Cell &cell = rows[trial.seed->name][trial.seed->type];
    if (trial.refusal.empty()) {
      cell.accepted.insert(trial.seed);
      cell.refused.erase(trial.seed);
    } else if (!cell.accepted.contains(trial.seed)) {
      cell.refused[trial.seed] = trial.refusal;
    }
    if (isFault(trial.refusal, context->getRegisteredOperations())) {
      hasFault = true;
      messages << "error: for " << trial.options.profile << ": "
               << trial.refusal << '\n'
               << StringRef(trial.seed->text).ltrim();
    }
  }

  page << "# Operations and types\n\n"
          "`dxil-prove --matrix` writes this page. It legalizes each "
          "operation, with each of its flags and predicates,\n"
          "as a library for shader models 6.3, 6.6 and 6.9. The column is the "
          "type of the first operand, or of the\n"
          "value in memory; an operation without one is under `i32`.\n\n"
          "✓ is legalized, for at least one of those targets. A number is the "
          "reason for a refusal, and stands beside ✓\n"
          "if only some forms are refused. A cell is empty if LLVM has no such "
          "operation.\n\n| |";
  for (StringRef type : getTypeClasses())
    page << " `" << type << "` |";
  page << "\n| --- |";
  for (size_t column = 0; column < getTypeClasses().size(); ++column)
    page << " - |";
  llvm::MapVector<std::string, size_t, std::map<std::string, unsigned>> reasons;
  for (auto &[name, cells] : rows) {
    page << "\n| `" << name << "` |";
    for (StringRef type : getTypeClasses()) {
      std::set<size_t> numbers;
      for (auto &[seed, refusal] : cells[type].refused)
        numbers.insert(
            reasons.try_emplace(generalize(refusal), reasons.size() + 1)
                .first->second);
      page << (cells[type].accepted.empty() ? " " : " ✓ ");
      for (size_t number : numbers)
        page << number << ' ';
      page << '|';
    }
  }
  page << "\n\n## Reasons\n\n";
  for (auto &[reason, number] : reasons)
    page << number << ". " << reason << '\n';
  return failure(hasFault);
}
