# The library has its own LLVM and shows none of it, so that it loads beside
# any other.
add_library(MLIRDXILC SHARED Arguments.cpp Interface.cpp)
add_library(MLIRDXIL::C ALIAS MLIRDXILC)
add_dependencies(MLIRDXILC DXILGenerated)
get_property(ours GLOBAL PROPERTY DXIL_LIBRARIES)
dxil_use_settings(MLIRDXILC)
target_link_libraries(MLIRDXILC PRIVATE ${ours} ${CMAKE_DL_LIBS})
dxil_link_statically(MLIRDXILC ${DXIL_UPSTREAM_LIBRARIES})
set(exports "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
target_link_options(MLIRDXILC PRIVATE "LINKER:--version-script=${exports}"
  $<$<CONFIG:Release>:LINKER:--strip-debug>)
target_include_directories(MLIRDXILC INTERFACE
  "$<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>" $<INSTALL_INTERFACE:include>)
# A macro of its own would not agree with the precompiled header.
set_target_properties(MLIRDXILC PROPERTIES
  OUTPUT_NAME mlir-dxil EXPORT_NAME C DEFINE_SYMBOL "" LINK_DEPENDS "${exports}"
  LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
set_property(GLOBAL APPEND PROPERTY DXIL_TOOLS MLIRDXILC)

file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/c.h"
  "${PROJECT_BINARY_DIR}/include/mlir-dxil/c.h" SYMBOLIC)
set(pkg_config "${PROJECT_BINARY_DIR}/lib/pkgconfig/mlir-dxil.pc")
configure_file(mlir-dxil.pc.in "${pkg_config}" @ONLY)

install(TARGETS MLIRDXILC EXPORT MLIRDXILCTargets LIBRARY DESTINATION lib)
install(EXPORT MLIRDXILCTargets NAMESPACE MLIRDXIL:: DESTINATION lib/cmake/MLIRDXIL)
install(FILES c.h DESTINATION include/mlir-dxil)
install(FILES "${pkg_config}" DESTINATION lib/pkgconfig)
