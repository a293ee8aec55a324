# A past release's tests as a program of someone else's: see scripts/check-compatibility.
cmake_minimum_required(VERSION 3.21)
project(compatibility CXX)
enable_testing()
find_package(minolab REQUIRED)
find_package(Catch2 REQUIRED)
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)

# Old tests of results that have since been corrected, each with its reason.
set(left_out
  # These three walk the whole table of rules, with scenes that reach only the rules of their day.
  "Every rule changes the outcome of some input"
  "No two options of a choice play alike"
  "docs/rules.md is up to date"
  # It puts the same two letters in every rule that is text, and goals and scripts have a grammar.
  "A preset with every rule changed loses nothing on its way through a file")
list(TRANSFORM left_out PREPEND "~")

add_subdirectory(${RELEASE}/examples/embed embed)
add_test(NAME embed COMMAND embed)

file(STRINGS ${CMAKE_CURRENT_SOURCE_DIR}/../../cmake/released_headers.txt headers)
list(TRANSFORM headers REPLACE "(.+)" "#include \"\\1\"\n")
file(WRITE ${PROJECT_BINARY_DIR}/every_header.cpp ${headers})
add_library(every_header OBJECT ${PROJECT_BINARY_DIR}/every_header.cpp)
target_link_libraries(every_header PRIVATE minolab::proving)

add_library(test_main STATIC ${RELEASE}/tests/support/main.cpp)
target_include_directories(test_main PUBLIC ${RELEASE}/tests ${STB_INCLUDE_DIR})
target_link_libraries(test_main PUBLIC Catch2::Catch2 minolab::proving)
target_compile_definitions(test_main PUBLIC MINOLAB_SOURCE_DIR="${RELEASE}")
foreach(folder base blocks fruit io search lab)
  file(GLOB sources ${RELEASE}/tests/${folder}/*.cpp)
  # The command line was never an installed library.
  list(FILTER sources EXCLUDE REGEX "command_test")
  add_executable(test_${folder} ${sources})
  set_target_properties(test_${folder} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_link_libraries(test_${folder} PRIVATE test_main)
  add_test(NAME ${folder} COMMAND test_${folder} ${left_out})
endforeach()
