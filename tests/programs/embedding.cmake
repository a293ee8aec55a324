# cmake -DSOURCE=... -DBUILD=... -DCOMPILER=... -P embedding.cmake
# Installs the project, and builds and runs the example against that copy, with OpenGL out of reach.
set(work ${BUILD}/tests/embedding)
file(REMOVE_RECURSE ${work})
function(run)
  execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${BUILD} OUTPUT_VARIABLE output
                  COMMAND_ERROR_IS_FATAL ANY)
  set(output "${output}" PARENT_SCOPE)
endfunction()
set(configure ${CMAKE_COMMAND} -S ${SOURCE}/examples/embed -DCMAKE_CXX_COMPILER=${COMPILER}
              -DCMAKE_DISABLE_FIND_PACKAGE_glfw3=ON --no-warn-unused-cli)

run(${CMAKE_COMMAND} --install ${BUILD} --prefix ${work}/prefix)
# The game has a header of its own by the name of each of ours, and first on its path.
file(GLOB_RECURSE headers RELATIVE ${SOURCE}/src ${SOURCE}/src/*.hpp)
list(FILTER headers EXCLUDE REGEX "^minolab/")
foreach(header IN LISTS headers)
  file(WRITE ${work}/own/${header} "#error The game's own ${header} stood in for Minolab's\n")
endforeach()
if(EXISTS ${work}/prefix/include/minolab/cli)
  message(FATAL_ERROR "Internal headers were installed")
endif()
run(${configure} -B ${work}/installed -DCMAKE_PREFIX_PATH=${work}/prefix
    -DCMAKE_CXX_FLAGS=-I${work}/own)
run(${CMAKE_COMMAND} --build ${work}/installed)
run(${work}/installed/embed wide-arena)
if(NOT output MATCHES "10 pieces locked")
  message(FATAL_ERROR "The example printed: ${output}")
endif()
