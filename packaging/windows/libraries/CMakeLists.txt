# The libraries in third_party/README.md, for Windows: built from Debian's source packages, and
# installed where the main build finds them as it would any others.
cmake_minimum_required(VERSION 3.21)
project(minolab_windows_libraries LANGUAGES C CXX)
set(SOURCES "" CACHE PATH "Where scripts/fetch-sources unpacks")
add_compile_options(-w)

# Lets find_package(NAME) give the target NAME::NAME.
function(install_package name)
  install(TARGETS ${name} EXPORT ${name} INCLUDES DESTINATION include)
  install(EXPORT ${name} NAMESPACE ${name}:: FILE ${name}Config.cmake DESTINATION lib/cmake/${name})
endfunction()

# static_library(NAME FOLDER SOURCES patterns... HEADERS patterns...)
function(static_library name folder)
  cmake_parse_arguments(ARG "" "" "SOURCES;HEADERS" ${ARGN})
  foreach(kind SOURCES HEADERS)
    list(TRANSFORM ARG_${kind} PREPEND ${SOURCES}/${folder}/)
  endforeach()
  file(GLOB sources ${ARG_SOURCES})
  file(GLOB headers "" ${ARG_HEADERS})
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PRIVATE ${SOURCES}/${folder})
  install(FILES ${headers} TYPE INCLUDE)
  install_package(${name})
endfunction()

# Those that are only headers are the same on every system.
install(DIRECTORY /usr/include/CLI /usr/include/nlohmann /usr/include/stb /usr/include/toml++
        ${SOURCES}/fmtlib/include/fmt TYPE INCLUDE)
foreach(name CLI11 nlohmann_json tomlplusplus)
  add_library(${name} INTERFACE)
  install_package(${name})
endforeach()

static_library(fmt fmtlib/include SOURCES ../src/format.cc)
static_library(gif giflib HEADERS gif_lib.h
  SOURCES [de]gif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c quantize.c)
static_library(lua lua5.4/src SOURCES l[a-t]*.c lundump.c lutf8lib.c lvm.c lzio.c
  HEADERS lua.h lua.hpp luaconf.h lualib.h lauxlib.h)
static_library(iconv glib2.0/glib SOURCES win_iconv.c)
install(FILES iconv.h TYPE INCLUDE)

static_library(imgui imgui HEADERS *.h backends/imgui_impl_glfw.h backends/imgui_impl_opengl3.h misc/cpp/*.h
  SOURCES imgui*.cpp backends/imgui_impl_glfw.cpp backends/imgui_impl_opengl3.cpp misc/cpp/*.cpp)
target_include_directories(imgui PRIVATE ${SOURCES}/glfw3/include)
target_link_libraries(imgui INTERFACE imm32)

set(parts amd api bflib colamd draft env intopt minisat misc mpl npp proxy simplex)
list(TRANSFORM parts APPEND /*.c OUTPUT_VARIABLE patterns)
list(TRANSFORM parts PREPEND ${SOURCES}/glpk/src/)
static_library(glpk glpk/src SOURCES ${patterns} HEADERS glpk.h)
target_include_directories(glpk PRIVATE ${parts})
target_compile_definitions(glpk PRIVATE TLS=__thread __WOE__)
target_compile_options(glpk PRIVATE -O1)

foreach(part EXAMPLES TESTS DOCS)
  set(GLFW_BUILD_${part} OFF CACHE BOOL "")
endforeach()
add_subdirectory(${SOURCES}/glfw3 glfw3)
