# cmake -DFOLDER=src/web/page -DENGINE=engine.wasm -DOUTPUT=page_template.cpp -P EmbedPage.cmake
# Joins the page's files into one, and builds that and the engine into the program.

# A page opened from a disk cannot import modules, so they become one, with main.js last.
file(GLOB modules ${FOLDER}/*.js)
list(REMOVE_ITEM modules ${FOLDER}/main.js)
set(script "")
foreach(module IN LISTS modules ITEMS ${FOLDER}/main.js)
  file(READ ${module} text)
  string(REGEX REPLACE "\nimport [^;]+;" "" text "\n${text}")
  string(REPLACE "\nexport " "\n" text "${text}")
  string(APPEND script "${text}")
endforeach()
file(READ ${FOLDER}/style.css style)
file(READ ${FOLDER}/index.html html)
string(REPLACE "/*style*/" "\n${style}" html "${html}")
string(REPLACE "/*script*/" "${script}" html "${html}")

string(HEX "${html}" html)
set(engine "")
if(ENGINE)
  file(READ ${ENGINE} engine HEX)
endif()
foreach(part html engine)
  string(REGEX REPLACE "(..)" "\\\\x\\1" ${part} "${${part}}")
endforeach()
file(WRITE ${OUTPUT} "// Made by EmbedPage.cmake.
#include \"io/page/page_template.hpp\"

minolab::io::PageTemplate minolab::io::pageTemplate() {
    using namespace std::string_view_literals;
    return {\"${html}\"sv, \"${engine}\"sv};
}
")
