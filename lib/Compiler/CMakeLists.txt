dxil_add_library(DXILCompiler
  Output.cpp
  Pipeline.cpp
  UserRules.cpp
)

list(JOIN MLIR_INCLUDE_DIRS ":" mlir_include_dirs)
set_property(SOURCE UserRules.cpp PROPERTY COMPILE_DEFINITIONS
  "DXIL_LLVM_TOOLS_DIR=\"${LLVM_TOOLS_BINARY_DIR}\""
  "DXIL_MLIR_INCLUDE_DIRS=\"${mlir_include_dirs}\"")

# --rules finds the prelude in the build folder as it does in a package.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/include/mlir-dxil")
foreach(folder dialect patterns)
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}"
       "${PROJECT_BINARY_DIR}/include/mlir-dxil/${folder}" SYMBOLIC)
endforeach()
