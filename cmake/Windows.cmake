# What the programs need on Windows.
enable_language(RC)

foreach(program minolab minolab-cli)
  if(TARGET ${program} AND MSVC)
    target_sources(${program} PRIVATE packaging/windows/minolab.manifest)
  elseif(TARGET ${program})
    target_sources(${program} PRIVATE packaging/windows/minolab.rc)
    # As much stack as Linux gives a program and its threads.
    target_link_options(${program} PRIVATE LINKER:--stack,8388608)
  endif()
endforeach()

if(TARGET minolab-cli)
  target_sources(minolab-cli PRIVATE packaging/windows/console.cpp)
endif()

# The macros of windows.h must not reach other files.
file(GLOB_RECURSE sources src/*_windows.cpp editor/*_windows.cpp)
get_property(folders DIRECTORY PROPERTY SUBDIRECTORIES)
set_source_files_properties(${sources} DIRECTORY ${folders} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# No console opens behind the editor.
if(TARGET minolab)
  set_target_properties(minolab PROPERTIES WIN32_EXECUTABLE ON)
  target_link_libraries(minolab_panels PRIVATE winmm)
  target_link_options(minolab PRIVATE $<$<BOOL:${MSVC}>:/ENTRY:mainCRTStartup>)
endif()
