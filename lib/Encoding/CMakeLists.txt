dxil_add_library(DXILEncoding
  EntryRecord.cpp
  Metadata.cpp
  OperationCall.cpp
  Reflection.cpp
  ResourceRecord.cpp
  Supplement.cpp
)
