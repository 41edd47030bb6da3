dxil_add_tool(dxil-prove Comparing.cpp dxil-prove.cpp LINK LLVMLinker "${DXIL_Z3_LIBRARY}")
target_link_libraries(dxil-prove PRIVATE DXILProve)
