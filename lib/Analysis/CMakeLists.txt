dxil_add_library(DXILAnalysis
  Address.cpp
  AvailableValues.cpp
  Constants.cpp
  KnownBits.cpp
  Layout.cpp
  MemoryObject.cpp
)
