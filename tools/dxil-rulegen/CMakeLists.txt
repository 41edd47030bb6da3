# The libraries wait for this tool, so it compiles the sources of theirs that it needs.
add_executable(dxil-rulegen
  CheckRule.cpp PdllPrelude.cpp Signature.cpp dxil-rulegen.cpp
  "${PROJECT_SOURCE_DIR}/lib/Engine/PdlPattern.cpp"
  "${PROJECT_SOURCE_DIR}/lib/Engine/PdllOpNames.cpp"
  "${PROJECT_SOURCE_DIR}/lib/Engine/PdllSource.cpp")
dxil_use_settings(dxil-rulegen)
dxil_link_statically(dxil-rulegen
  MLIRParser MLIRPDLDialect MLIRTableGen LLVMSupport LLVMTableGen)
set_target_properties(dxil-rulegen PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
