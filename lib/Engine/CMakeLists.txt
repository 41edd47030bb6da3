dxil_add_library(DXILEngine
  Driver.cpp
  FiringLog.cpp
  PdlPattern.cpp
  RuleBook.cpp
  RuleSet.cpp
  StagePass.cpp
)
