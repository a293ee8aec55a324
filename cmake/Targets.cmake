# How every folder becomes a target.

function(minolab_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /utf-8 $<$<BOOL:${MINOLAB_WERROR}>:/WX>)
  else()
    # Fused multiply-add would let drop thresholds differ between processors. GCC will not inline
    # in position-independent code unless it is told that no function will be replaced.
    target_compile_options(${target} PRIVATE
      -Wall -Wextra -Wpedantic -Wno-missing-field-initializers -ffp-contract=off
      $<$<AND:$<CXX_COMPILER_ID:GNU>,$<NOT:$<CONFIG:Debug>>>:-fno-semantic-interposition>
      $<$<CXX_COMPILER_ID:GNU>:-Wshadow=local> $<$<BOOL:${MINOLAB_WERROR}>:-Werror>)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_UNITY_BUILD)
    # GCC takes the sources of a unity build for headers, whose types must not be local to a file.
    target_compile_options(${target} PRIVATE -Wno-subobject-linkage)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # When it optimises, GCC 12 raises these wrongly inside its own std::string.
    target_compile_options(${target} PRIVATE
      $<$<NOT:$<CONFIG:Debug>>:-Wno-restrict -Wno-maybe-uninitialized>)
  endif()
endfunction()

# minolab_library(NAME FOLDER [HOT] [PUBLIC libs...] [PRIVATE libs...])
# Makes minolab::NAME from the sources under FOLDER, but for main.cpp. HOT code is optimised in
# debug builds too, since bots and solvers are too slow to use otherwise.
function(minolab_library name folder)
  cmake_parse_arguments(ARG "HOT" "" "PUBLIC;PRIVATE" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(minolab_${name} STATIC ${sources})
  add_library(minolab::${name} ALIAS minolab_${name})
  set_target_properties(minolab_${name} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
  minolab_configure(minolab_${name})
  if(PROJECT_IS_TOP_LEVEL OR MINOLAB_CLI OR MINOLAB_EDITOR OR MINOLAB_TESTS)
    target_include_directories(minolab_${name} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
  else()
    target_include_directories(minolab_${name} BEFORE PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_include_directories(minolab_${name} SYSTEM INTERFACE
      ${PROJECT_BINARY_DIR}/include ${PROJECT_BINARY_DIR}/include/minolab)
  endif()
  target_link_libraries(minolab_${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
  if(ARG_HOT AND NOT MSVC)
    target_compile_options(minolab_${name} PRIVATE $<$<OR:$<CONFIG:Debug>,$<CONFIG:>>:-O1>)
  elseif(NOT MSVC)
    # -O3 gains nothing in code that waits on the disk or on ImGui, and is slower to build.
    target_compile_options(minolab_${name} PRIVATE $<$<CONFIG:Release>:-O2>)
  endif()
endfunction()
