# cmake -DFOLDER=presets -DOUTPUT=shipped.cpp -P EmbedPresets.cmake
# Builds the shipped files into the program, so that it runs from anywhere and none can be
# overwritten.
file(GLOB_RECURSE files ${FOLDER}/*.toml)
list(LENGTH files count)
set(entries "")
foreach(file IN LISTS files)
  get_filename_component(name ${file} NAME_WE)
  file(READ ${file} hex HEX)
  string(REGEX REPLACE "(................................)" "\\1\"\n        \"" hex "${hex}")
  string(REGEX REPLACE "([0-9a-f][0-9a-f])" "\\\\x\\1" escaped "${hex}")
  string(APPEND entries "    {\"${name}\",\n        \"${escaped}\"},\n")
endforeach()
file(WRITE ${OUTPUT} "// Made by EmbedPresets.cmake.
#include <array>

#include \"io/disk/library.hpp\"

std::span<const minolab::io::ShippedFile> minolab::io::shippedFiles() {
    static constexpr std::array<ShippedFile, ${count}> kFiles = {{
${entries}    }};
    return kFiles;
}
")
