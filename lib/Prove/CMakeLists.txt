# Not one of the libraries that every tool gets, since it needs Z3.
add_library(DXILProve OBJECT
  Campaign.cpp
  Compare/Accesses.cpp
  Compare/Compare.cpp
  Compare/Control.cpp
  Compare/Memory.cpp
  Compare/Pointers.cpp
  Compare/Resources.cpp
  Compare/Simulator.cpp
  Compare/Sweep.cpp
  Compare/Values.cpp
  Compare/World.cpp
  ConversionMeanings.cpp
  Evaluator.cpp
  FloatCircuits.cpp
  FloatMeanings.cpp
  FloatTerms.cpp
  HostCheck.cpp
  IntegerMeanings.cpp
  Meanings.cpp
  Prover.cpp
  Question.cpp
  ReductionMeanings.cpp
  Refinement.cpp
  Reports.cpp
  Seeds.cpp
  ShapeMeanings.cpp
  Templates.cpp
  Terms.cpp
  TranscendentalMeanings.cpp
  Variations.cpp)
dxil_use_settings(DXILProve)
target_include_directories(DXILProve SYSTEM PUBLIC "${DXIL_Z3_INCLUDE_DIR}")
add_dependencies(DXILProve DXILGenerated)
