dxil_add_tool(dxil-translate dxil-translate.cpp)
