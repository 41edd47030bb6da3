dxil_add_library(DXILEncoding
  EntryRecord.cpp
  Metadata.cpp
  OperationCall.cpp
  ResourceRecord.cpp
  Supplement.cpp
)
