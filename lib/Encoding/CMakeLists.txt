dxil_add_library(DXILEncoding
  Metadata.cpp
  OperationCall.cpp
)
