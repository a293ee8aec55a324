minolab_library(base base HOT PUBLIC fmt::fmt Threads::Threads)
minolab_library(blocks blocks HOT PUBLIC minolab::base PRIVATE Lua::Lua)
minolab_library(fruit fruit HOT PUBLIC minolab::base)
minolab_library(scene scene PUBLIC minolab::blocks minolab::fruit)
minolab_library(io io PUBLIC minolab::blocks minolab::fruit
  PRIVATE minolab::scene
          tomlplusplus::tomlplusplus GIF::GIF Iconv::Iconv ZLIB::ZLIB nlohmann_json::nlohmann_json)
target_include_directories(minolab_io SYSTEM PRIVATE ${STB_INCLUDE_DIR})
minolab_library(search search HOT PUBLIC minolab::blocks minolab::fruit
                PRIVATE nlohmann_json::nlohmann_json)
minolab_library(lab lab PUBLIC minolab::io minolab::search PRIVATE nlohmann_json::nlohmann_json)
minolab_library(conform conform HOT PUBLIC minolab::io minolab::search PRIVATE nlohmann_json::nlohmann_json)
minolab_library(proving proving PUBLIC minolab::io minolab::search)
if(MINOLAB_GLPK AND GLPK_INCLUDE_DIR AND GLPK_LIBRARY)
  target_compile_definitions(minolab_proving PRIVATE MINOLAB_HAS_GLPK)
  target_include_directories(minolab_proving SYSTEM PRIVATE ${GLPK_INCLUDE_DIR})
  target_link_libraries(minolab_proving PRIVATE ${GLPK_LIBRARY})
endif()

# All that <minolab/minolab.hpp> declares.
add_library(minolab_minolab INTERFACE)
add_library(minolab::minolab ALIAS minolab_minolab)
set_target_properties(minolab_minolab PROPERTIES EXPORT_NAME minolab)
target_link_libraries(minolab_minolab INTERFACE minolab::io minolab::search)

file(GLOB_RECURSE presets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/presets/*.toml)
add_custom_command(OUTPUT shipped.cpp
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/presets -DOUTPUT=shipped.cpp
          -P ${PROJECT_SOURCE_DIR}/cmake/EmbedPresets.cmake
  DEPENDS ${presets} ${PROJECT_SOURCE_DIR}/cmake/EmbedPresets.cmake
  COMMENT "Embedding the shipped presets")
target_sources(minolab_io PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/shipped.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/shipped.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<$<CXX_COMPILER_ID:Clang>:-Wno-overlength-strings>)

target_sources(minolab_io PRIVATE compat/io/images/scene.cpp)

find_package(Fontconfig QUIET)
if(Fontconfig_FOUND)
  target_link_libraries(minolab_io PRIVATE Fontconfig::Fontconfig)
  target_compile_definitions(minolab_io PRIVATE MINOLAB_FONTCONFIG)
endif()

if(MINOLAB_CLI)
  find_package(CLI11 REQUIRED)
  minolab_library(cli cli PUBLIC minolab::io minolab::search minolab::proving minolab::lab minolab::conform
                  PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
  add_executable(minolab-cli cli/main.cpp)
  minolab_configure(minolab-cli)
  target_link_libraries(minolab-cli PRIVATE minolab::cli)
endif()

# Each shipped player's file becomes a string literal, which search/bots/planning/weights.cpp includes.
foreach(player far-sighted.json near-sighted.json large-pieces.json combos.json survivor.json)
  set(file ${PROJECT_SOURCE_DIR}/presets/players/${player})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} text)
  file(CONFIGURE OUTPUT generated/players/${player}.inc CONTENT "R\"(@text@)\"\n" @ONLY)
endforeach()
target_include_directories(minolab_search PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
