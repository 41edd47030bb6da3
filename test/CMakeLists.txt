find_package(Python3 COMPONENTS Interpreter REQUIRED)
find_program(DXIL_LIT NAMES lit llvm-lit lit.py REQUIRED
  HINTS "${LLVM_TOOLS_BINARY_DIR}" "${LLVM_INSTALL_PREFIX}/build/utils/lit")
file(CONFIGURE OUTPUT lit-path.txt CONTENT "${DXIL_LIT}")
configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)

# Programs that use the library as another project would.
set(programs "")
foreach(source embedding/Inputs/embed.cpp engine/Inputs/apply-patterns.cpp
               engine/Inputs/listen-to-steps.cpp)
  cmake_path(GET source STEM program)
  add_executable(${program} ${source})
  dxil_use_settings(${program})
  target_link_libraries(${program} PRIVATE MLIRDXIL::MLIRDXIL)
  list(APPEND programs ${program})
endforeach()

add_executable(embed-c embedding/Inputs/c/embed.c)
find_package(Threads REQUIRED)
target_link_libraries(embed-c PRIVATE MLIRDXIL::C Threads::Threads)
target_compile_options(embed-c PRIVATE -std=c99 -pedantic -Wall -Wextra -Werror)
target_link_options(embed-c PRIVATE ${sanitizers})
list(APPEND programs embed-c)

add_executable(float-circuits prove/Inputs/float-circuits.cpp
  ../lib/Prove/FloatCircuits.cpp ../lib/Prove/Terms.cpp)
target_include_directories(float-circuits SYSTEM PRIVATE "${DXIL_Z3_INCLUDE_DIR}")
target_link_libraries(float-circuits PRIVATE DXILSettings LLVMSupport "${DXIL_Z3_LIBRARY}")

# The whole suite, and the checks that span it.
add_custom_target(check-dxil
  COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/support/run_suite.py"
          "${PROJECT_BINARY_DIR}"
  USES_TERMINAL VERBATIM)
get_property(tools GLOBAL PROPERTY DXIL_TOOLS)
add_dependencies(check-dxil ${programs} dxil-rulegen float-circuits ${tools})
