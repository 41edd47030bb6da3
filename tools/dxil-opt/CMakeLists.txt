dxil_add_tool(dxil-opt
  Batch.cpp
  Options.cpp
  dxil-opt.cpp
)

# jemalloc keeps ops that were made together close together. With the C
# library's allocator, a function that outgrows the cache takes a third longer.
find_library(DXIL_JEMALLOC libjemalloc.a)
if(DXIL_JEMALLOC AND NOT DXIL_SANITIZE)
  target_sources(dxil-opt PRIVATE Allocator.cpp)
  target_link_libraries(dxil-opt PRIVATE "${DXIL_JEMALLOC}")
  install(FILES /usr/share/doc/libjemalloc-dev/copyright
    DESTINATION share/doc/mlir-dxil RENAME LICENSE.jemalloc OPTIONAL)
endif()
