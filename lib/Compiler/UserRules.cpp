#include "lib/Compiler/UserRules.h"

#include "lib/Legalize/Stages.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace mlir;
using namespace mlir::dxil;
using llvm::sys::findProgramByName;

/// <prefix>/include, for <prefix>/bin/program.
static std::string getIncludeDir(StringRef program) {
  SmallString<256> path;
  if (llvm::sys::fs::real_path(program, path))
    path = program;
  StringRef bin = llvm::sys::path::parent_path(path);
  return (llvm::sys::path::parent_path(bin) + "/include").str();
}

static std::optional<std::string> findPdllCompiler() {
  if (auto program = findProgramByName("mlir-pdll", {DXIL_LLVM_TOOLS_DIR}))
    return *program;
  for (StringRef name : {"mlir-pdll-22", "mlir-pdll"})
    if (auto program = findProgramByName(name))
      return *program;
  return std::nullopt;
}

static LogicalResult loadInto(LoadedRules &rules, StringRef path,
                              ArrayRef<std::string> includeDirs,
                              raw_ostream &errors) {
  std::optional<std::string> program = findPdllCompiler();
  if (!program) {
    errors << "error: reading '" << path
           << "' takes MLIR 22's mlir-pdll, which is not on the PATH\n";
    return failure();
  }
  std::string self = llvm::sys::fs::getMainExecutable(
      "dxil-opt", reinterpret_cast<void *>(&getIncludeDir));
  std::string ours = getIncludeDir(self) + "/mlir-dxil";
  PdllCompiler compiler{*program, includeDirs};
  llvm::append_values(compiler.includeDirs, ours, ours + "/patterns",
                      getIncludeDir(*program));
  // An LLVM that was never installed keeps its .td files elsewhere.
  for (StringRef folder : llvm::split(DXIL_MLIR_INCLUDE_DIRS, ':'))
    compiler.includeDirs.push_back(folder.str());
  return rules.load(path, compiler, getRuleBook(), errors);
}

LogicalResult UserRules::load(StringRef path, ArrayRef<std::string> includeDirs,
                              raw_ostream &errors) {
  return loadInto(rules, path, includeDirs, errors);
}

LogicalResult UserRules::loadAt(StringRef stageAndPath,
                                ArrayRef<std::string> includeDirs,
                                raw_ostream &errors) {
  auto [name, path] = stageAndPath.split(':');
  ArrayRef<Stage> stages = getRuleBook().stages;
  const Stage *stage = llvm::find_if(
      stages, [&](const Stage &stage) { return stage.name == name; });
  if (stage != stages.end() && !path.empty())
    return loadInto(
        joined.try_emplace(stage->name, stage->name, stage->pass).first->second,
        path, includeDirs, errors);
  if (path.empty())
    errors << "error: --rules-at takes STAGE:FILE.pdll, not '" << stageAndPath;
  else
    errors << "error: no stage is named '" << name;
  errors << "'; the stages are ";
  llvm::interleaveComma(stages, errors,
                        [&](const Stage &stage) { errors << stage.name; });
  errors << '\n';
  return failure();
}
