// Writes what MLIR's generators leave out. By default that is the rows of a
// rule file's table (see lib/Engine/RuleFile.h), from a .td file or from the
// PDL that mlir-pdll makes of a .pdll file. It also makes PDLL's prelude of
// that of DRR.

#include "lib/Engine/PdlPattern.h"
#include "lib/Engine/PdllSource.h"
#include "mlir/Dialect/PDL/IR/PDL.h"
#include "mlir/Parser/Parser.h"
#include "mlir/TableGen/Operator.h"
#include "mlir/TableGen/Pattern.h"
#include "tools/dxil-rulegen/Signature.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/TableGen/Error.h"
#include "llvm/TableGen/Main.h"
#include "llvm/TableGen/Record.h"

using namespace mlir;
using namespace mlir::dxil;
namespace cl = llvm::cl;

static cl::opt<std::string> alias("alias",
                                  cl::desc("Another name for all the rules"));

static std::string formatRow(const PatternRule &rule) {
  constexpr StringLiteral kLanguages[] = {"Drr", "Pdll", "Cpp"};
  StringRef file = rule.info.file;
  return llvm::formatv(
      "{{{{\"{0}\", Language::{1}, \"{2}/{3}\", {4}, \"{7}\"}, "
      "\"{5}\", {6}, addPattern<{0}>, R\"_({8})_\"},\n",
      rule.info.name, kLanguages[static_cast<unsigned>(rule.info.language)],
      llvm::sys::path::filename(llvm::sys::path::parent_path(file)),
      llvm::sys::path::filename(file), rule.info.line, rule.root, rule.benefit,
      alias.getValue(), rule.guards);
}

/// A result that is one native call on plain bound values is C++ in disguise,
/// unless the call is a `Build`, which stands for one op or constant.
static Language getLanguage(const llvm::Record &record) {
  const llvm::ListInit *results = record.getValueAsListInit("resultPatterns");
  if (results->size() != 1)
    return Language::Drr;
  const auto *result = cast<llvm::DagInit>(results->getElement(0));
  const auto *callee = dyn_cast<llvm::DefInit>(result->getOperator());
  bool isOneCall =
      callee && callee->getDef()->isSubClassOf("NativeCodeCall") &&
      !callee->getDef()->isSubClassOf("Build") &&
      llvm::none_of(result->getArgs(), llvm::IsaPred<llvm::DagInit>);
  return isOneCall ? Language::Cpp : Language::Drr;
}

/// The summaries of a rule's guards, between tabs.
static std::string listGuards(const llvm::Record &record) {
  SmallVector<StringRef> summaries;
  for (const llvm::Init *call : *record.getValueAsListInit("constraints")) {
    const llvm::Record *guard =
        cast<llvm::DagInit>(call)->getOperatorAsDef(record.getLoc());
    if (guard->isSubClassOf("Noted"))
      summaries.push_back(guard->getValueAsString("summary"));
  }
  return llvm::join(summaries, "\t");
}

static bool writeDrrRows(raw_ostream &os, const llvm::RecordKeeper &records) {
  auto patterns = llvm::to_vector(records.getAllDerivedDefinitions("Pattern"));
  llvm::sort(patterns, llvm::LessRecordByID());
  tblgen::RecordOperatorMap operators;
  bool hasFailed = false;
  for (const llvm::Record *record : patterns) {
    if (record->isAnonymous())
      llvm::PrintFatalError(record, "a rule needs a name");
    hasFailed |= reportMisuses(*record);
    tblgen::Pattern pattern(record, &operators);
    // The last location is the outermost `defm`: the rule's row in its table.
    SMLoc loc = record->getLoc().back();
    unsigned buffer = llvm::SrcMgr.FindBufferContainingLoc(loc);
    std::string root = pattern.getSourceRootOp().getOperationName();
    os << formatRow(
        {{record->getName(), getLanguage(*record),
          llvm::SrcMgr.getMemoryBuffer(buffer)->getBufferIdentifier(),
          llvm::SrcMgr.FindLineNumber(loc, buffer)},
         root,
         static_cast<unsigned>(std::max(pattern.getBenefit(), 0)),
         nullptr,
         listGuards(*record)});
  }
  return hasFailed;
}

static bool writePdlRows(raw_ostream &os, StringRef path) {
  MLIRContext context(MLIRContext::Threading::DISABLED);
  context.loadDialect<pdl::PDLDialect>();
  OwningOpRef<ModuleOp> module = parseSourceFile<ModuleOp>(path, &context);
  if (!module)
    return true;
  for (auto pattern : module->getOps<pdl::PatternOp>()) {
    FailureOr<PatternRule> rule = describePdlPattern(pattern);
    if (failed(rule))
      return true;
    os << formatRow(*rule);
  }
  return false;
}

int main(int argc, char **argv) {
  cl::opt<std::string> pdl("pdl", cl::value_desc("file"),
                           cl::desc("List this PDL file, not the records"));
  cl::opt<std::string> scan(
      "scan-pdll", cl::value_desc("file"),
      cl::desc("Only refuse the literals that mlir-pdll would get wrong"));
  cl::opt<bool> declarations("pdll-declarations",
                             cl::desc("Declare the prelude in PDLL"));
  cl::opt<bool> natives("pdll-natives",
                        cl::desc("Write the C++ behind those declarations"));
  cl::ParseCommandLineOptions(argc, argv);
  if (!scan.empty())
    return failed(scanPdll(scan, {}, llvm::errs()));
  return llvm::TableGenMain(argv[0], [&](raw_ostream &os,
                                         const llvm::RecordKeeper &records) {
    if (declarations)
      writePdllDeclarations(records, os);
    else if (natives)
      writePdllNatives(records, os);
    else
      return pdl.empty() ? writeDrrRows(os, records) : writePdlRows(os, pdl);
    return false;
  });
}
