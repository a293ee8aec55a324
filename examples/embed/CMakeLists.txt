cmake_minimum_required(VERSION 3.21)
project(embed CXX)

# Either way brings the engine alone, with no OpenGL.
if(MINOLAB_SOURCE)
  add_subdirectory(${MINOLAB_SOURCE} minolab EXCLUDE_FROM_ALL)
else()
  find_package(minolab REQUIRED)
endif()

add_executable(embed main.cpp)
target_link_libraries(embed PRIVATE minolab::minolab)
