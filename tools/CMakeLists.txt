add_subdirectory(dxil-rulegen)
add_subdirectory(trial)
add_subdirectory(c-interface)
add_subdirectory(dxil-opt)
add_subdirectory(dxil-translate)
add_subdirectory(plugin)
if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(dxil-fuzz)
  add_subdirectory(dxil-prove)
endif()

# Where the scripts in docs/ find TableGen, and what it includes.
string(JOIN "\n" paths "${LLVM_TOOLS_BINARY_DIR}/llvm-tblgen" ${MLIR_INCLUDE_DIRS})
file(CONFIGURE OUTPUT tablegen-paths.txt CONTENT "${paths}")
