dxil_tablegen(Dialect.td Dialect.h.inc -gen-dialect-decls -dialect=dx)
dxil_tablegen(Dialect.td Dialect.cpp.inc -gen-dialect-defs -dialect=dx)
dxil_ops(Glue)
dxil_ops(Intrinsics)
dxil_ops(Resources)

dxil_add_library(DXDialect
  Dialect.cpp
  Glue.cpp
  HandleType.cpp
  Intrinsics.cpp
  Resources.cpp
)
