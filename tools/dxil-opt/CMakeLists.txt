dxil_add_tool(dxil-opt Batch.cpp Job.cpp Options.cpp RuleSelection.cpp dxil-opt.cpp)
target_compile_definitions(dxil-opt PRIVATE DXIL_VERSION="${PROJECT_VERSION}")
