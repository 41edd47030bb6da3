dxil_add_library(DXILAnalysis
  Address.cpp
  Layout.cpp
)
