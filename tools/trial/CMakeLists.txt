add_library(DXILTrial OBJECT Trial.cpp)
dxil_use_settings(DXILTrial)
