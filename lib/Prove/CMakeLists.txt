# Not one of the libraries that every tool gets, since it needs Z3.
add_library(DXILProve OBJECT
  Campaign.cpp
  Evaluator.cpp
  FloatMeanings.cpp
  HostCheck.cpp
  IntegerMeanings.cpp
  Meanings.cpp
  Prover.cpp
  ReductionMeanings.cpp
  Refinement.cpp
  Reports.cpp
  Seeds.cpp
  ShapeMeanings.cpp
  Templates.cpp
  Terms.cpp)
target_link_libraries(DXILProve PRIVATE DXILSettings)
target_include_directories(DXILProve SYSTEM PUBLIC "${DXIL_Z3_INCLUDE_DIR}")
add_dependencies(DXILProve DXILGenerated)
