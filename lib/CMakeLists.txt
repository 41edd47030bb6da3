add_subdirectory(Analysis)
add_subdirectory(Compiler)
add_subdirectory(Engine)
add_subdirectory(Legalize)
