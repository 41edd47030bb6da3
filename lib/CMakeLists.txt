add_subdirectory(Analysis)
add_subdirectory(Legalize)
