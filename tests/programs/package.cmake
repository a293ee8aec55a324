# cmake -DBUILD=... -P package.cmake
# Makes the Debian package, unpacks it, and runs both programs from there.
set(work ${BUILD}/tests/package)
file(REMOVE_RECURSE ${work})
file(MAKE_DIRECTORY ${work})
function(run)
  execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${work} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

run(${CMAKE_CPACK_COMMAND} --config ${BUILD}/CPackConfig.cmake -B ${work})
file(GLOB package ${work}/minolab_*.deb)
run(dpkg-deb --extract ${package} root)
run(root/usr/bin/minolab --version)
run(root/usr/bin/minolab-cli verify first-steps)
foreach(file applications/minolab.desktop icons/hicolor/scalable/apps/minolab.svg
             bash-completion/completions/minolab-cli doc/minolab/copyright)
  if(NOT EXISTS ${work}/root/usr/share/${file})
    message(FATAL_ERROR "The package lacks ${file}")
  endif()
endforeach()
