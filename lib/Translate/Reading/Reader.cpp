// LLVM's usual entry points end the process if a module with debug information
// is broken, so both readers stop short of the step that does.

#include "lib/Translate/Reading/Reader.h"

#include "lib/Translate/Reading/Chains.h"
#include "lib/Translate/Reading/Format.h"
#include "lib/Translate/Reading/LLVM23/Adapter.h"
#include "lib/Translate/Reading/Origin.h"
#include "lib/Translate/Reading/Tokens.h"
#include "llvm/AsmParser/AsmParserContext.h"
#include "llvm/AsmParser/LLParser.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/TargetParser/Triple.h"

using namespace mlir;
using namespace mlir::dxil;

/// The parser records no position for globals and declarations, so this finds
/// the lines that start them.
static llvm::StringMap<unsigned> findSymbolLines(StringRef text) {
  llvm::StringMap<unsigned> lines;
  for (unsigned number = 1; !text.empty(); ++number) {
    StringRef line;
    std::tie(line, text) = text.split('\n');
    if (line.starts_with('@') || line.starts_with("declare"))
      lines.try_emplace(Tokens(line.substr(line.find('@'))).next().trim("@\""),
                        number);
  }
  return lines;
}

/// Without `positions`, only symbols get origins.
static void recordPositions(llvm::Module &module, StringRef text,
                            const llvm::AsmParserContext *positions,
                            StringAttr file) {
  if (!positions) {
    Location whole = FileLineColLoc::get(file, 0, 0);
    return recordOrigins(
        module, [&](const llvm::Value &) { return whole; },
        /*ofInstructions=*/false);
  }
  llvm::StringMap<unsigned> symbolLines = findSymbolLines(text);
  recordOrigins(module, [&](const llvm::Value &value) -> Location {
    std::optional<llvm::FileLocRange> range;
    const auto *function = dyn_cast<llvm::Function>(&value);
    if (const auto *instruction = dyn_cast<llvm::Instruction>(&value)) {
      range = positions->getInstructionLocation(instruction);
      function = instruction->getFunction();
    }
    if (!range && function)
      range = positions->getFunctionLocation(function);
    if (range)
      return FileLineColLoc::get(file, range->Start.Line + 1,
                                 range->Start.Col + 1);
    unsigned line = symbolLines.lookup(value.getName());
    return FileLineColLoc::get(file, line, line != 0);
  });
}

/// Instructions take their default alignment from the layout as they are read.
static std::optional<std::string> supplyLayout(StringRef triple,
                                               StringRef layout) {
  llvm::Triple parsed(triple);
  if (layout.empty() && parsed.isDXIL())
    return parsed.computeDataLayout();
  return std::nullopt;
}

std::unique_ptr<llvm::Module> dxil::readText(const llvm::SourceMgr &sources,
                                             llvm::LLVMContext &llvmContext,
                                             MLIRContext *context,
                                             bool locateInstructions) {
  const llvm::MemoryBuffer &buffer =
      *sources.getMemoryBuffer(sources.getMainFileID());
  auto file = StringAttr::get(context, buffer.getBufferIdentifier());
  llvm23::AdaptedText adapted =
      llvm23::adaptText(buffer.getBuffer(), llvmContext);

  llvm::SourceMgr parserSources;
  parserSources.AddNewSourceBuffer(
      llvm::MemoryBuffer::getMemBuffer(adapted.text, file), llvm::SMLoc());
  auto module = std::make_unique<llvm::Module>(file, llvmContext);
  llvm23::declareIntrinsics(*module, adapted);
  llvm::SMDiagnostic error;
  auto positions =
      locateInstructions ? std::make_unique<llvm::AsmParserContext>() : nullptr;
  if (llvm::LLParser(adapted.text, parserSources, error, module.get(),
                     /*Index=*/nullptr, llvmContext, /*Slots=*/nullptr,
                     positions.get())
          .Run(/*UpgradeDebugInfo=*/false, supplyLayout)) {
    InFlightDiagnostic diagnostic =
        emitError(FileLineColLoc::get(file, std::max(error.getLineNo(), 0),
                                      error.getColumnNo() + 1),
                  error.getMessage());
    if (error.getLoc().getPointer() == StringRef(adapted.text).end())
      diagnostic << "; the file ends here, so it may be truncated";
    return nullptr;
  }
  recordPositions(*module, buffer.getBuffer(), positions.get(), file);
  if (failed(llvm23::adaptModule(*module, adapted)))
    return nullptr;
  return module;
}

static llvm::Error checkProducer(llvm::MemoryBufferRef buffer) {
  llvm::Expected<std::string> producer = llvm::getBitcodeProducerString(buffer);
  if (!producer)
    return producer.takeError();
  StringRef version = *producer;
  unsigned major = 0;
  if (!version.consume_front("LLVM") || version.consumeInteger(10, major) ||
      major <= LLVM_VERSION_MAJOR)
    return llvm::Error::success();
  return llvm::createStringError(
      "it is from LLVM %u, which is newer than %u; pass textual IR (.ll) "
      "instead",
      major, LLVM_VERSION_MAJOR);
}

static llvm::Expected<std::unique_ptr<llvm::Module>>
loadBitcode(llvm::MemoryBufferRef buffer, llvm::LLVMContext &context) {
  if (llvm::Error error = checkProducer(buffer))
    return error;
  if (llvm::expectedToOptional(llvm::getBitcodeTargetTriple(buffer)) ==
          "dxil-ms-dx" &&
      llvm::expectedToOptional(llvm::getBitcodeProducerString(buffer)) == "")
    return llvm::createStringError(
        "it is DXIL without its container, which has the rest of the shader");
  llvm::Expected<std::unique_ptr<llvm::Module>> module =
      llvm::getLazyBitcodeModule(buffer, context);
  if (!module)
    return module;
  if (llvm::Error error = (*module)->materializeMetadata())
    return error;
  for (llvm::Function &function : **module)
    if (llvm::Error error = function.materialize())
      return error;
  return module;
}

std::unique_ptr<llvm::Module> dxil::readBitcode(const llvm::SourceMgr &sources,
                                                llvm::LLVMContext &llvmContext,
                                                MLIRContext *context,
                                                bool locateInstructions) {
  Location file = locateInFile(sources, context);
  llvm::Expected<std::unique_ptr<llvm::Module>> module = loadBitcode(
      *sources.getMemoryBuffer(sources.getMainFileID()), llvmContext);
  if (!module) {
    emitError(file) << "cannot read the bitcode: "
                    << toString(module.takeError());
    return nullptr;
  }
  if (failed(checkChains(**module, file)))
    return nullptr;
  recordOrigins(
      **module, [&](const llvm::Value &) { return file; }, locateInstructions);
  return std::move(*module);
}
