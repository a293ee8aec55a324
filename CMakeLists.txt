cmake_minimum_required(VERSION 3.21)
file(STRINGS src/base/version.hpp version REGEX "kVersion")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(minolab VERSION ${version} LANGUAGES C CXX
        DESCRIPTION "A sandbox and level editor for falling-block games")

# A game that embeds the engine gets the libraries alone, and so needs no OpenGL.
option(MINOLAB_CLI "Build minolab-cli" ${PROJECT_IS_TOP_LEVEL})
option(MINOLAB_EDITOR "Build the editor" ${PROJECT_IS_TOP_LEVEL})
option(MINOLAB_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(MINOLAB_PAGE "Compile the engine to WebAssembly, for web pages" ${PROJECT_IS_TOP_LEVEL})
option(MINOLAB_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  option(CMAKE_UNITY_BUILD "Compile each library as one unit, which is several times quicker" ON)
endif()
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_CXX_EXTENSIONS OFF)

include(cmake/Headers.cmake)
include(cmake/Targets.cmake)
include(third_party/Engine.cmake)
add_subdirectory(src)
add_subdirectory(src/c_api)
add_subdirectory(src/web)

if(MINOLAB_EDITOR)
  include(third_party/Editor.cmake)
  add_subdirectory(editor)
endif()

if(WIN32)
  include(cmake/Windows.cmake)
endif()

if(PROJECT_IS_TOP_LEVEL)
  include(GNUInstallDirs)
  include(cmake/Install.cmake)
else()
  # A game that embeds the source gets the same headers as one that finds the package.
  file(GLOB_RECURSE headers src/*.hpp src/*.h)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
  minolab_export_headers(${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/include/minolab)
endif()

if(MINOLAB_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
