add_executable(dxil-fuzz Mutator.cpp dxil-fuzz.cpp)
dxil_use_settings(dxil-fuzz)
# Each crash starts a new process, so the start must be quick.
get_property(ours GLOBAL PROPERTY DXIL_LIBRARIES)
target_link_libraries(dxil-fuzz PRIVATE ${ours})
dxil_link_statically(dxil-fuzz ${DXIL_UPSTREAM_LIBRARIES})
target_link_options(dxil-fuzz PRIVATE -fsanitize=fuzzer)
set_target_properties(dxil-fuzz PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# Other builds have no counters, and keep the target only for clang-tidy.
if(DXIL_SANITIZE)
  set_property(GLOBAL APPEND PROPERTY DXIL_TOOLS dxil-fuzz)
else()
  set_target_properties(dxil-fuzz PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
