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

file(GLOB pages ${work}/root/usr/share/doc/minolab/README.md ${work}/root/usr/share/doc/minolab/docs/*.md)
foreach(page ${pages})
  file(READ ${page} text)
  get_filename_component(folder ${page} DIRECTORY)
  string(REGEX REPLACE "`[^`\n]*`" "" text "${text}")  # Code holds no links.
  # A bracket would change how CMake splits the list.
  string(REPLACE "](" "<link>" text "${text}")
  string(REGEX MATCHALL "<link>[^)#:]+[)#]" links "${text}")
  foreach(link ${links})
    string(REGEX REPLACE "<link>(.*).$" "\\1" target ${link})
    if(NOT EXISTS ${folder}/${target})
      message(FATAL_ERROR "${page} links to ${target}, which the package lacks")
    endif()
  endforeach()
endforeach()
