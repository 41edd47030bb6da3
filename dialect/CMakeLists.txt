add_subdirectory(DX)
add_subdirectory(DXIL)
