dxil_add_library(DXILLegalize
  RuleSupport.cpp
)
