dxil_add_library(DXILCompiler
  Output.cpp
  Pipeline.cpp
)
