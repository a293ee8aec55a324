# libminolab.so. It exports the C functions, and nothing of the C++ inside it.
add_library(minolab_c SHARED c_api.cpp)
add_library(minolab::c ALIAS minolab_c)
minolab_configure(minolab_c)
target_link_libraries(minolab_c PRIVATE minolab::io)
target_include_directories(minolab_c BEFORE PRIVATE ..)
target_include_directories(minolab_c SYSTEM INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/..>)
target_link_options(minolab_c PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)
set_target_properties(minolab_c PROPERTIES
  OUTPUT_NAME minolab EXPORT_NAME c SOVERSION 1 LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
  CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
