# The libraries wait for this tool, so it compiles its one source of theirs.
add_executable(dxil-rulegen
  dxil-rulegen.cpp "${PROJECT_SOURCE_DIR}/lib/Engine/PdlPattern.cpp")
dxil_use_settings(dxil-rulegen)
dxil_link_statically(dxil-rulegen
  MLIRParser MLIRPDLDialect MLIRTableGen LLVMSupport LLVMTableGen)
