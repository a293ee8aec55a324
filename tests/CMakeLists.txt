find_package(Catch2 REQUIRED)

set(MINOLAB_TEST_FILTER "" CACHE STRING "Which Catch2 tests to run, such as ~[long]")

add_library(minolab_test_main STATIC support/main.cpp)
minolab_configure(minolab_test_main)
target_include_directories(minolab_test_main PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(minolab_test_main PUBLIC Catch2::Catch2)
target_compile_definitions(minolab_test_main PUBLIC MINOLAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
if(NOT MSVC)
  # Test bodies take far longer to optimise than to run.
  target_compile_options(minolab_test_main PUBLIC -O0)
endif()

# minolab_tests(FOLDER libs...) makes the program test_FOLDER from the sources in FOLDER.
function(minolab_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(NOT sources)
    return()
  endif()
  add_executable(test_${folder} ${sources})
  minolab_configure(test_${folder})
  target_link_libraries(test_${folder} PRIVATE minolab_test_main ${ARGN})
  set_target_properties(test_${folder} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  add_test(NAME ${folder} COMMAND ${launcher} $<TARGET_FILE:test_${folder}> ${MINOLAB_TEST_FILTER})
endfunction()

minolab_tests(base minolab::base)
minolab_tests(blocks minolab::io)
minolab_tests(fruit minolab::fruit)
minolab_tests(scene minolab::io minolab::scene)
minolab_tests(search minolab::search)
minolab_tests(proving minolab::proving)
minolab_tests(io minolab::io)
minolab_tests(pinned minolab::minolab)
target_include_directories(test_io SYSTEM PRIVATE ${STB_INCLUDE_DIR})
minolab_tests(conform minolab::conform)
if(MINOLAB_CLI)
  minolab_tests(lab minolab::cli)
endif()

find_program(PYTHON python3)
if(MINOLAB_CLI AND PYTHON)
  add_test(NAME command_line COMMAND ${PYTHON}
           ${CMAKE_CURRENT_SOURCE_DIR}/programs/command_line.py ${PROJECT_BINARY_DIR})
endif()

if(PYTHON)
  add_test(NAME c_api COMMAND ${PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/programs/c_api.py
           $<TARGET_FILE:minolab_c>)
endif()

find_program(NODE node)
if(MINOLAB_CLI AND PYTHON AND NODE)
  add_test(NAME javascript_example COMMAND ${PYTHON}
           ${CMAKE_CURRENT_SOURCE_DIR}/programs/javascript_example.py ${PROJECT_BINARY_DIR})
endif()

add_test(NAME embedding COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR}
         -DBUILD=${PROJECT_BINARY_DIR} -DCOMPILER=${CMAKE_CXX_COMPILER}
         -P ${CMAKE_CURRENT_SOURCE_DIR}/programs/embedding.cmake)

find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(MINOLAB_CLI AND MINOLAB_EDITOR AND DPKG_SHLIBDEPS)
  add_test(NAME package COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR}
           -P ${CMAKE_CURRENT_SOURCE_DIR}/programs/package.cmake)
  # Both install, which rewrites the build's manifest.
  set_tests_properties(embedding package PROPERTIES RESOURCE_LOCK install)
endif()

add_executable(pin_replay programs/pin_replay.cpp)
minolab_configure(pin_replay)
target_link_libraries(pin_replay PRIVATE minolab::minolab)
target_compile_options(pin_replay PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

# Built only by scripts/fuzz, since it needs Clang.
add_executable(fuzz_readers EXCLUDE_FROM_ALL fuzz/readers.cpp)
minolab_configure(fuzz_readers)
target_link_libraries(fuzz_readers PRIVATE minolab::lab minolab::conform)
target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
if(MINOLAB_FUZZING)
  foreach(library base blocks fruit io lab conform)
    target_compile_options(minolab_${library} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
  endforeach()
  target_compile_options(minolab_io PRIVATE -fsanitize-coverage=trace-cmp)
endif()

if(MINOLAB_EDITOR)
  minolab_tests(model minolab::model)

  add_executable(frame_benchmark programs/frame_benchmark.cpp)
  minolab_configure(frame_benchmark)
  target_include_directories(frame_benchmark PRIVATE .)
  target_link_libraries(frame_benchmark PRIVATE minolab::app minolab_glad)
  target_compile_options(frame_benchmark PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

  # Window tests get a display of their own where there is Xvfb, and else use the real one.
  find_program(XVFB_RUN xvfb-run)
  if(XVFB_RUN)
    set(launcher ${XVFB_RUN} --auto-servernum "--server-args=-noreset -screen 0 2560x1440x24")
  endif()
  minolab_tests(window minolab::app minolab_glad)
  # Under a sanitizer, what the graphics driver keeps to the end would count as leaked.
  set_tests_properties(window PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
  if(XVFB_RUN AND MINOLAB_CLI AND PYTHON)
    add_test(NAME real_window COMMAND ${launcher} ${PYTHON}
             ${CMAKE_CURRENT_SOURCE_DIR}/programs/real_window.py ${PROJECT_BINARY_DIR})
    # Two xvfb-runs that start together can pick the same display.
    set_tests_properties(window real_window PROPERTIES RESOURCE_LOCK display)
  endif()
endif()
