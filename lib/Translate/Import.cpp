#include "lib/Translate/Import.h"

#include "dialect/DXIL/Dialect.h"
#include "lib/Translate/DXIL/Reader.h"
#include "lib/Translate/Export/DXExport.h"
#include "lib/Translate/Import/FromDialect.h"
#include "lib/Translate/Import/FromLLVM.h"
#include "lib/Translate/Import/ImportHook.h"
#include "lib/Translate/Kernel/GpuModule.h"
#include "lib/Translate/Reading/Format.h"
#include "lib/Translate/Reading/Origin.h"
#include "lib/Translate/Reading/Reader.h"
#include "lib/Translate/Reading/Unreached.h"
#include "mlir/Bytecode/BytecodeReader.h"
#include "mlir/Dialect/DLTI/DLTI.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMIRToLLVMTranslation.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/SourceMgr.h"

using namespace mlir;
using namespace mlir::dxil;

void dxil::registerImport(DialectRegistry &registry) {
  registry.insert<DLTIDialect>();
  registerLLVMDialectImport(registry);
  registerImportHook(registry);
  registerDXExport(registry);
}

OwningOpRef<ModuleOp> dxil::importModule(std::unique_ptr<llvm::Module> module,
                                         MLIRContext *context,
                                         const ImportOptions &options) {
  Location file =
      FileLineColLoc::get(context, module->getModuleIdentifier(), 0, 0);
  if (llvm::Error error = module->materializeAll()) {
    emitError(file, toString(std::move(error)));
    return nullptr;
  }
  recordOrigins(*module, [&](const llvm::Value &) { return file; });
  if (failed(checkInput(*module, file)))
    return nullptr;
  if (isDXIL(*module)) {
    OwningOpRef<ModuleOp> legal = readDXIL(*module, file);
    return legal && succeeded(applyOptions(*legal, options)) ? std::move(legal)
                                                             : nullptr;
  }
  return importChecked(std::move(module), options, file);
}

//===- Files --------------------------------------------------------------===//

static OwningOpRef<ModuleOp> readMLIR(llvm::SourceMgr &sources,
                                      MLIRContext *context) {
  bool isExplained = false;
  ScopedDiagnosticHandler listener(context, [&](Diagnostic &diagnostic) {
    isExplained |= diagnostic.getSeverity() == DiagnosticSeverity::Error;
    return failure();
  });
  OwningOpRef<ModuleOp> module = parseSourceFile<ModuleOp>(sources, context);
  // MLIR's bytecode reader gives no reason for some faults.
  if (!module && !isExplained)
    emitError(locateInFile(sources, context), "the bytecode is corrupt");
  return module;
}

static std::unique_ptr<llvm::Module> readLLVM(llvm::SourceMgr &sources,
                                              Format format,
                                              llvm::LLVMContext &llvmContext,
                                              MLIRContext *context,
                                              bool locateInstructions) {
  auto read = format == Format::LLVMText ? readText : readBitcode;
  std::unique_ptr<llvm::Module> module =
      read(sources, llvmContext, context, locateInstructions);
  if (!module || failed(checkInput(*module, locateInFile(sources, context))))
    return nullptr;
  return module;
}

/// The error that reading gives, if any.
static std::string findFault(StringRef container, MLIRContext *context) {
  std::string fault;
  ScopedDiagnosticHandler listener(context, [&](Diagnostic &diagnostic) {
    if (fault.empty() && diagnostic.getSeverity() == DiagnosticSeverity::Error)
      fault = diagnostic.str();
  });
  readContainer(container, UnknownLoc::get(context));
  return fault;
}

static LogicalResult tryBinary(llvm::SourceMgr &sources, Format format,
                               const ReadingTrial &trial,
                               MLIRContext *context) {
  llvm::MemoryBufferRef buffer =
      *sources.getMemoryBuffer(sources.getMainFileID());
  bool isBitcode = format == Format::LLVMBitcode;
  bool isContainer = format == Format::Container;
  if (!isBitcode && !isContainer && !isBytecode(buffer))
    return success();
  // A dialect's first loading takes locks, which a trial must not wait for.
  if (isContainer)
    context->loadDialect<DXILDialect>();
  else if (!isBitcode)
    context->loadAllAvailableDialects();
  auto read = [&] {
    // Nothing that a container leaves in a context stands in a later way.
    if (isContainer)
      return findFault(buffer.getBuffer(), context);
    MLIRContext own(context->getDialectRegistry(),
                    MLIRContext::Threading::DISABLED);
    own.allowUnregisteredDialects(context->allowsUnregisteredDialects());
    llvm::LLVMContext llvmContext;
    if (isBitcode)
      readLLVM(sources, format, llvmContext, &own,
               /*locateInstructions=*/false);
    else
      readMLIR(sources, &own);
    return std::string();
  };
  // The trial may have survived a stray access by luck, so a container that it
  // refused is not read again.
  std::string fault = trial(isContainer ? "the container"
                            : isBitcode ? "the bitcode"
                                        : "the bytecode",
                            buffer, read);
  return fault.empty() ? success()
                       : emitError(locateInFile(sources, context), fault);
}

/// A flag or a library can name any function.
static bool mayCutFunctions(const ImportOptions &options) {
  return options.normalize && options.entry.isEmpty() &&
         options.kernel.isEmpty() && options.libraries.empty();
}

OwningOpRef<ModuleOp> dxil::importFile(llvm::SourceMgr &sources,
                                       MLIRContext *context,
                                       const ImportOptions &options) {
  decodeText(sources);
  if (!options.normalize && isEmpty(sources))
    return ModuleOp::create(locateInFile(sources, context));
  FailureOr<Format> format = identifyFormat(sources, context);
  if (format == Format::MLIR) {
    // Each is loaded when the parser meets it.
    DialectRegistry registry;
    registerGpuDialects(registry);
    context->appendDialectRegistry(registry);
  }
  if (failed(format))
    return nullptr;
  llvm::SourceMgr reached;
  llvm::MemoryBufferRef whole =
      *sources.getMemoryBuffer(sources.getMainFileID());
  std::optional<std::string> reachedText;
  if (*format == Format::LLVMText && mayCutFunctions(options))
    reachedText = cutUnreachedFunctions(whole.getBuffer());
  if (reachedText)
    reached.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBuffer(
                                   *reachedText, whole.getBufferIdentifier()),
                               SMLoc());
  llvm::SourceMgr &read = reachedText ? reached : sources;
  if (failed(checkNesting(read, *format, context)) ||
      (options.trial &&
       failed(tryBinary(sources, *format, options.trial, context))))
    return nullptr;
  auto finish = [&](OwningOpRef<ModuleOp> module) -> OwningOpRef<ModuleOp> {
    if (module && failed(options.normalize ? normalizeModule(*module, options)
                                           : applyOptions(*module, options)))
      return nullptr;
    return module;
  };
  if (*format == Format::MLIR)
    return finish(readMLIR(sources, context));
  if (*format == Format::Container)
    return finish(
        readContainer(whole.getBuffer(), locateInFile(sources, context)));

  llvm::LLVMContext llvmContext;
  std::unique_ptr<llvm::Module> module =
      readLLVM(read, *format, llvmContext, context, options.locateInstructions);
  if (!module)
    return nullptr;
  if (isDXIL(*module))
    return finish(readDXIL(*module, locateInFile(sources, context)));
  return importChecked(std::move(module), options,
                       locateInFile(sources, context));
}
