add_subdirectory(dxil-rulegen)
add_subdirectory(dxil-opt)
