# The library that other projects link, and the relocatable package.

get_property(folders GLOBAL PROPERTY DXIL_LIBRARIES)
list(TRANSFORM folders REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
add_library(MLIRDXIL STATIC ${objects})
add_library(MLIRDXIL::MLIRDXIL ALIAS MLIRDXIL)
set_target_properties(MLIRDXIL PROPERTIES
  LINKER_LANGUAGE CXX ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
target_compile_features(MLIRDXIL INTERFACE cxx_std_17)
target_include_directories(MLIRDXIL SYSTEM INTERFACE
  "$<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include;${PROJECT_SOURCE_DIR};${DXIL_GENERATED_DIR}>"
  "$<BUILD_INTERFACE:${LLVM_INCLUDE_DIRS};${MLIR_INCLUDE_DIRS}>"
  $<INSTALL_INTERFACE:include> $<INSTALL_INTERFACE:include/mlir-dxil>)

# The caller has an LLVM too, so this takes the form that its makers prefer.
if(TARGET MLIR AND LLVM_LINK_LLVM_DYLIB)
  set(DXIL_SHARED_UPSTREAM ON)
  target_link_libraries(MLIRDXIL INTERFACE MLIR LLVM)
else()
  target_link_libraries(MLIRDXIL INTERFACE ${DXIL_UPSTREAM_LIBRARIES})
endif()

# The build folder offers the header and the prelude where a package does.
set(include_dir "${PROJECT_BINARY_DIR}/include/mlir-dxil")
file(MAKE_DIRECTORY "${include_dir}")
foreach(path dialect lib/Compiler/Compiler.h patterns)
  cmake_path(GET path FILENAME name)
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${path}" "${include_dir}/${name}" SYMBOLIC)
endforeach()

install(TARGETS MLIRDXIL EXPORT MLIRDXILTargets ARCHIVE DESTINATION lib)
install(FILES lib/Compiler/Compiler.h DESTINATION include/mlir-dxil)
install(DIRECTORY dialect lib patterns DESTINATION include/mlir-dxil
  FILES_MATCHING PATTERN *.h PATTERN *.td PATTERN *.pdll)
install(DIRECTORY "${DXIL_GENERATED_DIR}/dialect" DESTINATION include/mlir-dxil
  FILES_MATCHING PATTERN *.h.inc)
install(FILES "${DXIL_PDLL_NATIVES}" DESTINATION include/mlir-dxil/patterns)
install(FILES LICENSE README.md DESTINATION share/doc/mlir-dxil OPTIONAL)
install(DIRECTORY docs DESTINATION share/doc/mlir-dxil)

include(CMakePackageConfigHelpers)
set(config_dir lib/cmake/MLIRDXIL)
set(config "${PROJECT_BINARY_DIR}/package/MLIRDXILConfig")
configure_file("${CMAKE_CURRENT_LIST_DIR}/MLIRDXILConfig.cmake.in" "${config}.cmake" @ONLY)
write_basic_package_version_file("${config}Version.cmake" COMPATIBILITY SameMinorVersion)
install(EXPORT MLIRDXILTargets NAMESPACE MLIRDXIL:: DESTINATION ${config_dir})
install(FILES "${config}.cmake" "${config}Version.cmake" DESTINATION ${config_dir})

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_PACKAGE_NAME mlir-dxil)
  set(CPACK_STRIP_FILES ON)
  include(CPack)
endif()
