#include "lib/Engine/LoadedRules.h"

#include "lib/Engine/PdlPattern.h"
#include "lib/Engine/PdllSource.h"
#include "lib/Engine/StagePass.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/SourceMgr.h"

using namespace mlir;
using namespace mlir::dxil;
namespace fs = llvm::sys::fs;

static std::vector<std::string> getIncludeDirs(StringRef path,
                                               const PdllCompiler &compiler) {
  StringRef folder = llvm::sys::path::parent_path(path);
  std::vector<std::string> folders{folder.empty() ? "." : folder.str()};
  llvm::append_range(folders, compiler.includeDirs);
  return folders;
}

/// The PDL text of a PDLL file. The compiler prints its own errors.
static llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>>
compilePdll(StringRef path, const PdllCompiler &compiler, StringRef natives) {
  auto cannot = [](const Twine &what, std::error_code error) {
    return llvm::createStringError("cannot " + what + ": " + error.message());
  };
  if (auto source = llvm::MemoryBuffer::getFile(path); !source)
    return cannot("read '" + path + "'", source.getError());
  std::vector<std::string> includeDirs = getIncludeDirs(path, compiler);
  SmallString<256> scratch;
  if (std::error_code error = fs::createUniqueDirectory("rules", scratch))
    return cannot("create a temporary folder", error);
  llvm::scope_exit remover([&] { (void)fs::remove_directories(scratch); });
  if (llvm::Error error = llvm::writeToOutput(
          (scratch + "/" + kPdllNativesFile).str(), [&](raw_ostream &os) {
            os << natives;
            return llvm::Error::success();
          }))
    return error;
  std::string output = (scratch + "/rules.mlir").str();

  SmallVector<StringRef> command = {compiler.program, "-x=mlir", "-o", output};
  command.append({"-I", scratch});
  for (const std::string &includeDir : includeDirs)
    command.append({"-I", includeDir});
  command.append({"--", path});
  std::string reason;
  if (llvm::sys::ExecuteAndWait(compiler.program, command, std::nullopt, {}, 0,
                                0, &reason) != 0)
    return llvm::createStringError("mlir-pdll cannot compile '" + path + "'" +
                                   (reason.empty() ? "" : ": " + reason));
  auto text = llvm::MemoryBuffer::getFile(output);
  if (!text)
    return cannot("read '" + output + "'", text.getError());
  return std::move(*text);
}

static LogicalResult checkOpName(pdl::OperationOp op) {
  std::optional<StringRef> name = op.getOpName();
  if (!name || RegisteredOperationName::lookup(*name, op.getContext()))
    return success();
  auto known = op.getContext()->getRegisteredOperations();
  auto nearest = llvm::min_element(known, [&](auto a, auto b) {
    return name->edit_distance(a.getStringRef()) <
           name->edit_distance(b.getStringRef());
  });
  InFlightDiagnostic error = emitError(op.getLoc(), "there is no op named '")
                             << *name << "'";
  if (name->edit_distance(nearest->getStringRef()) <= 2)
    error << "; did you mean '" << nearest->getStringRef() << "'?";
  return error;
}

/// mlir-pdll accepts any op name, and any function that is merely declared.
static LogicalResult checkNames(ModuleOp module, const RuleBook &book,
                                const PdllNames &names) {
  PDLPatternModule natives(OwningOpRef<ModuleOp>(module.clone()));
  book.defineNatives(natives);
  auto checkNative = [&](Operation *call, StringRef name, const auto &defined) {
    if (defined.contains(name) && !names.inCpp.contains(name))
      return success();
    return LogicalResult(
        emitError(call->getLoc())
        << "'" << name << "' needs C++, and rules that are loaded at run time "
        << "have only the prelude's");
  };
  bool anyFailed = false;
  module.walk([&](Operation *op) {
    if (auto operation = dyn_cast<pdl::OperationOp>(op))
      anyFailed |= failed(checkOpName(operation));
    else if (auto guard = dyn_cast<pdl::ApplyNativeConstraintOp>(op))
      anyFailed |= failed(
          checkNative(op, guard.getName(), natives.getConstraintFunctions()));
    else if (auto call = dyn_cast<pdl::ApplyNativeRewriteOp>(op))
      anyFailed |= failed(
          checkNative(op, call.getName(), natives.getRewriteFunctions()));
  });
  return failure(anyFailed);
}

/// `Rules.12` for a pattern without a name on line 12 of Rules.pdll.
static void nameAfterPlace(pdl::PatternOp pattern) {
  if (auto place = pattern.getLoc()->findInstanceOf<FileLineColLoc>())
    pattern.setSymName((llvm::sys::path::stem(place.getFilename()) + "." +
                        Twine(place.getLine()))
                           .str());
}

LoadedRules::LoadedRules(StringLiteral name, StringLiteral pass)
    : stage{name,
            pass,
            "Apply the rules that were loaded at run time",
            {RuleGroup{{&file}}}} {}

LogicalResult LoadedRules::load(StringRef path, const PdllCompiler &compiler,
                                const RuleBook &book, raw_ostream &errors) {
  DialectRegistry registry;
  requireDialects(book, registry);
  MLIRContext context(registry, MLIRContext::Threading::DISABLED);
  context.loadAllAvailableDialects();
  context.printOpOnDiagnostic(false);
  llvm::SourceMgr sources;
  SourceMgrDiagnosticHandler handler(sources, &context, errors);

  FailureOr<PdllNames> names =
      scanPdll(path, getIncludeDirs(path, compiler), errors);
  if (failed(names))
    return failure();
  // A file's own names hide the prelude's, so that the prelude can grow.
  auto text = compilePdll(path, compiler, book.declareNatives(names->all));
  if (!text) {
    errors << "error: " << toString(text.takeError()) << '\n';
    return failure();
  }
  auto module = parseSourceString<ModuleOp>((*text)->getBuffer(), &context);
  if (!module || failed(checkNames(*module, book, *names)))
    return failure();
  for (auto pattern : module->getOps<pdl::PatternOp>()) {
    if (!pattern.getSymName())
      nameAfterPlace(pattern);
    FailureOr<PatternRule> rule = describePdlPattern(pattern);
    if (failed(rule))
      return failure();
    std::string source;
    llvm::raw_string_ostream os(source);
    pattern->print(os, OpPrintingFlags().useLocalScope());
    rule->pdlSource = source;
    for (StringRef *text : {&rule->info.name, &rule->info.file, &rule->root,
                            &rule->guards, &rule->pdlSource})
      *text = strings.save(*text);
    rules.push_back(*rule);
    file.rules = rules;
  }
  return success();
}
