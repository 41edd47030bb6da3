cmake_minimum_required(VERSION 3.25)
project(MLIRDXIL VERSION 0.1.0 LANGUAGES C CXX)

find_package(MLIR REQUIRED CONFIG HINTS /usr/lib/llvm-22)
if(NOT LLVM_VERSION_MAJOR EQUAL 22)
  message(FATAL_ERROR "mlir-dxil needs LLVM 22, not ${LLVM_VERSION}: set MLIR_DIR")
endif()

include(tools/cmake/Helpers.cmake)
include(tools/cmake/Linking.cmake)
include(tools/cmake/Rules.cmake)

add_subdirectory(dialect)
add_subdirectory(patterns)
add_subdirectory(lib)
add_subdirectory(tools)
add_subdirectory(test)
