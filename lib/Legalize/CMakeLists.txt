dxil_add_library(DXILLegalize
  Natives.cpp
  RuleSupport.cpp
  Stages.cpp
)
