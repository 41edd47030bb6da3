# What the folders' CMakeLists.txt files are written with.

option(DXIL_WERROR "Treat warnings as errors" OFF)
option(DXIL_SANITIZE "Check addresses and undefined behaviour at run time" OFF)

set(DXIL_GENERATED_DIR "${PROJECT_BINARY_DIR}/generated")

# The settings of every source file. Generated code counts as a system header,
# because its warnings are not ours to mend.
add_library(DXILSettings INTERFACE)
target_compile_features(DXILSettings INTERFACE cxx_std_20)
target_include_directories(DXILSettings INTERFACE "${PROJECT_SOURCE_DIR}")
target_include_directories(DXILSettings SYSTEM INTERFACE
  "${DXIL_GENERATED_DIR}" ${LLVM_INCLUDE_DIRS} ${MLIR_INCLUDE_DIRS})
target_compile_options(DXILSettings INTERFACE
  -fPIC -fno-exceptions -fvisibility-inlines-hidden -Wall -Wextra
  -Wno-missing-field-initializers
  $<$<NOT:$<BOOL:${LLVM_ENABLE_RTTI}>>:-fno-rtti>
  $<$<BOOL:${DXIL_WERROR}>:-Werror>)
set(CMAKE_CXX_EXTENSIONS OFF)
if(DXIL_SANITIZE)
  set(sanitizers -fsanitize=address,undefined -fno-sanitize=vptr,function)
  target_compile_options(DXILSettings INTERFACE ${sanitizers} -fno-sanitize-recover=all)
  target_link_options(DXILSettings INTERFACE ${sanitizers})

  # Every source has the flag, to agree with the precompiled header, and a list
  # says which get counters. Only a new name for it makes them compile again.
  set(covered "${PROJECT_SOURCE_DIR}/tools/dxil-fuzz/coverage.txt")
  file(MD5 "${covered}" hash)
  configure_file("${covered}" "${DXIL_GENERATED_DIR}/coverage-${hash}.txt" COPYONLY)
  target_compile_options(DXILSettings INTERFACE -fsanitize=fuzzer-no-link
    "-fsanitize-coverage-allowlist=${DXIL_GENERATED_DIR}/coverage-${hash}.txt")
endif()

# Everything that must be generated before any source compiles.
add_custom_target(DXILGenerated)

# dxil_precompile(Name headers...) precompiles these and the most used of MLIR's.
function(dxil_precompile name)
  add_library(${name} OBJECT EXCLUDE_FROM_ALL "${DXIL_GENERATED_DIR}/Empty.cpp")
  add_dependencies(${name} DXILGenerated)
  target_link_libraries(${name} PRIVATE DXILSettings)
  target_compile_options(${name} PRIVATE
    "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
  target_precompile_headers(${name} PRIVATE
    <llvm/ADT/TypeSwitch.h> <llvm/IR/IRBuilder.h> <llvm/IR/Module.h>
    <mlir/Dialect/LLVMIR/LLVMDialect.h> <mlir/IR/Builders.h> <mlir/IR/BuiltinOps.h>
    <mlir/IR/DialectImplementation.h> <mlir/IR/Dominance.h> <mlir/IR/Matchers.h>
    <mlir/IR/PatternMatch.h> <mlir/Pass/Pass.h> <mlir/Pass/PassManager.h> ${ARGN})
endfunction()

# The dialects' headers would take most of each source's time.
if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
  file(CONFIGURE OUTPUT "${DXIL_GENERATED_DIR}/Empty.cpp" CONTENT "")
  set(dialects <dialect/DX/Glue.h> <dialect/DX/Intrinsics.h> <dialect/DX/Resources.h>
    <dialect/DXIL/Instructions.h> <dialect/DXIL/Operations.h>)
  dxil_precompile(DXILPrecompiled ${dialects})
  dxil_precompile(DXILPrecompiledPrelude ${dialects} <lib/Prelude/Prelude.h>)
  # For clang-tidy, which would walk the bodies of LLVM's functions in each file.
  dxil_precompile(DXILOutlined)
  target_compile_options(DXILOutlined PRIVATE -w "SHELL:-Xclang -skip-function-bodies")
endif()

# dxil_use_settings(target) makes a target compile as all our sources do.
function(dxil_use_settings target)
  target_link_libraries(${target} PRIVATE DXILSettings)
  if(TARGET DXILPrecompiled AND target MATCHES "^DXILRules")
    target_precompile_headers(${target} REUSE_FROM DXILPrecompiledPrelude)
  elseif(TARGET DXILPrecompiled)
    target_precompile_headers(${target} REUSE_FROM DXILPrecompiled)
  endif()
endfunction()

# dxil_tablegen(Ops.td Ops.h.inc -gen-op-decls ...) writes a file that is
# included by the path of the calling folder, as "dialect/DX/Ops.h.inc".
function(dxil_tablegen source output)
  file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}")
  set(path "${DXIL_GENERATED_DIR}/${folder}/${output}")
  cmake_path(GET path PARENT_PATH parent)
  file(MAKE_DIRECTORY "${parent}")
  set(includes "${PROJECT_SOURCE_DIR}" ${MLIR_INCLUDE_DIRS} ${LLVM_INCLUDE_DIRS})
  list(TRANSFORM includes PREPEND -I)
  add_custom_command(OUTPUT "${path}"
    COMMAND mlir-tblgen ${ARGN} ${includes} "${CMAKE_CURRENT_SOURCE_DIR}/${source}"
            --write-if-changed -o "${path}" -d "${path}.d"
    DEPENDS "${source}" DEPFILE "${path}.d"
    COMMENT "Generating ${folder}/${output}" VERBATIM)
  string(MAKE_C_IDENTIFIER "generate-${folder}/${output}" target)
  add_custom_target(${target} DEPENDS "${path}")
  add_dependencies(DXILGenerated ${target})
endfunction()

# dxil_ops(Name) generates Name.h.inc and Name.cpp.inc from Name.td.
function(dxil_ops name)
  dxil_tablegen(${name}.td ${name}.h.inc -gen-op-decls ${ARGN})
  dxil_tablegen(${name}.td ${name}.cpp.inc -gen-op-defs ${ARGN})
endfunction()

# dxil_add_library(Name sources...) compiles one folder. The objects are shared
# by the tools, the plugin and the installed library.
function(dxil_add_library name)
  add_library(${name} OBJECT ${ARGN})
  dxil_use_settings(${name})
  add_dependencies(${name} DXILGenerated)
  set_property(GLOBAL APPEND PROPERTY DXIL_LIBRARIES ${name})
endfunction()
