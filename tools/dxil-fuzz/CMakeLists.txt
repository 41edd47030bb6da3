# Built only on request, and meant for the preset `fuzz`.
add_executable(dxil-fuzz EXCLUDE_FROM_ALL dxil-fuzz.cpp)
dxil_use_settings(dxil-fuzz)
target_link_libraries(dxil-fuzz PRIVATE MLIRDXIL::MLIRDXIL)
target_link_options(dxil-fuzz PRIVATE -fsanitize=fuzzer)
set_target_properties(dxil-fuzz PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
