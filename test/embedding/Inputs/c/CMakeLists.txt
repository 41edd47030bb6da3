# A project in C, which takes ours from a package or from a git repository.
cmake_minimum_required(VERSION 3.25)
project(Embed C)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(MLIRDXIL GIT_REPOSITORY "${REPOSITORY}" GIT_TAG main)
  FetchContent_MakeAvailable(MLIRDXIL)
else()
  find_package(MLIRDXIL 0.1 REQUIRED COMPONENTS C)
endif()

find_package(Threads REQUIRED)
add_executable(embed embed.c)
target_link_libraries(embed PRIVATE MLIRDXIL::C Threads::Threads)
