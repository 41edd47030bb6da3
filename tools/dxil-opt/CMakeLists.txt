dxil_add_tool(dxil-opt
  Batch.cpp
  Heap.cpp
  Job.cpp
  Options.cpp
  RuleSelection.cpp
  dxil-opt.cpp
)
