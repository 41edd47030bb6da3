add_subdirectory(DX)
