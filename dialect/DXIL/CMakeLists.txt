dxil_tablegen(Dialect.td Dialect.h.inc -gen-dialect-decls)
dxil_tablegen(Dialect.td Dialect.cpp.inc -gen-dialect-defs)
dxil_tablegen(Dialect.td Attributes.h.inc -gen-attrdef-decls)
dxil_tablegen(Dialect.td Attributes.cpp.inc -gen-attrdef-defs)
dxil_tablegen(Dialect.td Types.h.inc -gen-typedef-decls)
dxil_tablegen(Dialect.td Types.cpp.inc -gen-typedef-defs)
dxil_tablegen(Enums.td Enums.h.inc -gen-enum-decls)
dxil_tablegen(Enums.td Enums.cpp.inc -gen-enum-defs)
dxil_tablegen(Interfaces.td Interfaces.h.inc -gen-op-interface-decls)
dxil_tablegen(Interfaces.td Interfaces.cpp.inc -gen-op-interface-defs)
dxil_ops(Instructions)
dxil_ops(Operations)
dxil_ops(StageOperations)

dxil_add_library(DXILDialect
  Barriers.cpp
  Dialect.cpp
  Instructions.cpp
  Keywords.cpp
  Operations.cpp
  Properties.cpp
  Registers.cpp
  Resources.cpp
  StageOperations.cpp
  Symbols.cpp
  SystemValues.cpp
  Target.cpp
  Types.cpp
  VerifyControlFlow.cpp
  VerifyInstruction.cpp
  VerifyModule.cpp
  VerifyResourceUse.cpp
  VerifyRootSignature.cpp
  VerifySignature.cpp
  VerifyStage.cpp
)
