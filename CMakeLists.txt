cmake_minimum_required(VERSION 3.25)
project(MLIRDXIL VERSION 0.1.0 LANGUAGES C CXX)

find_package(MLIR REQUIRED CONFIG HINTS /usr/lib/llvm-22)
if(NOT LLVM_VERSION_MAJOR EQUAL 22)
  message(FATAL_ERROR "mlir-dxil needs LLVM 22, not ${LLVM_VERSION}: set MLIR_DIR")
endif()

# Only dxil-prove needs Z3, so a project that embeds this one does without.
if(PROJECT_IS_TOP_LEVEL)
  find_path(DXIL_Z3_INCLUDE_DIR z3++.h REQUIRED)
  find_library(DXIL_Z3_LIBRARY z3 REQUIRED)
endif()

include(tools/cmake/Helpers.cmake)
include(tools/cmake/Linking.cmake)
include(tools/cmake/Rules.cmake)

add_subdirectory(dialect)
add_subdirectory(patterns)
add_subdirectory(lib)
include(tools/cmake/Package.cmake)
add_subdirectory(tools)
if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(test)
endif()
