#include "lib/Engine/LoadedRules.h"

#include "lib/Engine/PdlPattern.h"
#include "lib/Engine/PdllSource.h"
#include "lib/Engine/StagePass.h"
#include "lib/Engine/UniqueName.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"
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

static llvm::Error cannot(const Twine &what, std::error_code error) {
  return llvm::createStringError("cannot " + what + ": " + error.message());
}

static llvm::Error writeText(const Twine &path, StringRef text) {
  std::error_code error;
  llvm::raw_fd_ostream os(path.str(), error);
  if (!error) {
    (os << text).flush();
    error = os.error();
    os.clear_error();
  }
  return error ? cannot("write '" + path + "'", error) : llvm::Error::success();
}

static std::string escape(StringRef text) {
  std::string escaped;
  llvm::raw_string_ostream os(escaped);
  llvm::printEscapedString(text, os);
  return escaped;
}

/// What mlir-pdll wrote to `path`, with the names of the user's files in place
/// of their copies'. `spell` says how a name is written there.
static llvm::Expected<std::string>
readBack(StringRef path, const PdllSource &source,
         function_ref<std::string(StringRef)> spell) {
  auto file = llvm::MemoryBuffer::getFile(path);
  if (!file)
    return cannot("read '" + path + "'", file.getError());
  std::string text = (*file)->getBuffer().str();
  StringRef scratch = llvm::sys::path::parent_path(path);
  for (const PdllCopy &copy : source.copies)
    text =
        llvm::join(llvm::split(text, spell((scratch + "/" + copy.name).str())),
                   spell(copy.path));
  return text;
}

/// The PDL text of a PDLL file. The compiler's messages go to `errors`.
static llvm::Expected<std::string> compilePdll(StringRef path,
                                               const PdllSource &source,
                                               const PdllCompiler &compiler,
                                               StringRef natives,
                                               raw_ostream &errors) {
  if (auto file = llvm::MemoryBuffer::getFile(path); !file)
    return cannot("read '" + path + "'", file.getError());
  SmallString<256> temporaries;
  SmallString<256> scratch;
  llvm::sys::path::system_temp_directory(/*erasedOnReboot=*/true, temporaries);
  auto create = [&] {
    return fs::create_directory(scratch, /*IgnoreExisting=*/false,
                                fs::owner_all);
  };
  if (std::error_code error =
          createUnique(temporaries, "rules-%%%%%%%%", scratch, create))
    return cannot("create a temporary folder", error);
  llvm::scope_exit remover([&] {
    llvm::consumeError(llvm::errorCodeToError(fs::remove_directories(scratch)));
  });
  if (llvm::Error error = writeText(scratch + "/" + kPdllNativesFile, natives))
    return error;
  for (const PdllCopy &copy : source.copies)
    if (llvm::Error error = writeText(scratch + "/" + copy.name, copy.text))
      return error;
  std::string input = source.copies.empty()
                          ? path.str()
                          : (scratch + "/" + source.copies[0].name).str();
  std::string output = (scratch + "/rules.mlir").str();
  std::string log = (scratch + "/messages").str();

  std::vector<std::string> includeDirs = getIncludeDirs(path, compiler);
  SmallVector<StringRef> command = {compiler.program, "-x=mlir", "-o", output};
  command.append({"-I", scratch});
  for (const std::string &includeDir : includeDirs)
    command.append({"-I", includeDir});
  command.append({"--", input});
  std::string reason;
  int status = llvm::sys::ExecuteAndWait(
      compiler.program, command, std::nullopt,
      {std::nullopt, std::nullopt, log}, 0, 0, &reason);
  llvm::Expected<std::string> messages =
      readBack(log, source, std::mem_fn(&StringRef::str));
  if (!messages)
    return messages.takeError();
  errors << *messages;
  // After some errors it goes on without what it could not read.
  if (status != 0 || StringRef(*messages).contains("error: "))
    return llvm::createStringError("mlir-pdll cannot compile '" + path + "'" +
                                   (reason.empty() ? "" : ": " + reason));
  return readBack(output, source, escape);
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

  FailureOr<PdllSource> pdll =
      scanPdll(path, getIncludeDirs(path, compiler), errors);
  if (failed(pdll))
    return failure();
  // A file's own names hide the prelude's, so that the prelude can grow.
  llvm::Expected<std::string> text = compilePdll(
      path, *pdll, compiler, book.declareNatives(pdll->names.all), errors);
  if (!text) {
    errors << "error: " << toString(text.takeError()) << '\n';
    return failure();
  }
  auto module = parseSourceString<ModuleOp>(*text, &context);
  if (!module || failed(checkNames(*module, book, pdll->names)))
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
