dxil_add_library(DXILCompiler
  Bindings.cpp
  CommandLine.cpp
  Compiler.cpp
  Job.cpp
  Messages.cpp
  Output.cpp
  Patch.cpp
  Pipeline.cpp
  RuleSelection.cpp
  Settings.cpp
  Translations.cpp
  UserRules.cpp
  Workshop.cpp
)

list(JOIN MLIR_INCLUDE_DIRS ":" mlir_include_dirs)
set_property(SOURCE UserRules.cpp PROPERTY COMPILE_DEFINITIONS
  "DXIL_LLVM_TOOLS_DIR=\"${LLVM_TOOLS_BINARY_DIR}\""
  "DXIL_MLIR_INCLUDE_DIRS=\"${mlir_include_dirs}\"")
set_property(SOURCE CommandLine.cpp PROPERTY COMPILE_DEFINITIONS
  "DXIL_VERSION=\"${PROJECT_VERSION}\"")
