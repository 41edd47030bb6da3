# A plugin must share one copy of LLVM and MLIR with the tool that loads it.
if(NOT DXIL_SHARED_UPSTREAM)
  message(STATUS "This MLIR has no shared library, so the plugin is not built")
  return()
endif()

add_library(MLIRDXILPlugin MODULE Plugin.cpp)
dxil_use_settings(MLIRDXILPlugin)
target_link_libraries(MLIRDXILPlugin PRIVATE DXILTrial MLIRDXIL)
target_link_options(MLIRDXILPlugin PRIVATE LINKER:--exclude-libs,ALL)
set_target_properties(MLIRDXILPlugin PROPERTIES
  PREFIX "" LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib"
  INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS MLIRDXILPlugin LIBRARY DESTINATION lib)
set_property(GLOBAL APPEND PROPERTY DXIL_TOOLS MLIRDXILPlugin)
