# Compiles the engine to WebAssembly, and builds it and the files of page/ into minolab::io.

set(src ${PROJECT_SOURCE_DIR}/src)
set(web ${CMAKE_CURRENT_SOURCE_DIR})
set(page ${CMAKE_CURRENT_BINARY_DIR}/wasm)
set(MINOLAB_PAGE_ENGINE "" CACHE FILEPATH "Another build's engine.wasm, to use instead of compiling one")
set(MINOLAB_LUA_SOURCE ${PROJECT_SOURCE_DIR}/.cache/sources/lua5.4/src CACHE PATH "Lua 5.4's C files")

# page_unit(NAME.c|NAME.cpp FLAGS flags... SOURCES files...) compiles the files as one, and adds
# the result to `objects`.
function(page_unit name)
  cmake_parse_arguments(ARG "" "" "FLAGS;SOURCES" ${ARGN})
  list(TRANSFORM ARG_SOURCES REPLACE "(.+)" "#include \"\\1\"\n")
  string(JOIN "" text ${ARG_SOURCES})
  set(unit ${page}/${name})
  file(CONFIGURE OUTPUT ${unit} CONTENT "${text}")
  add_custom_command(OUTPUT ${unit}.o DEPENDS ${unit} DEPFILE ${unit}.d VERBATIM
    COMMAND ${MINOLAB_WASM_CLANG} --target=wasm32-wasi -Oz -ffp-contract=off -DNDEBUG ${ARG_FLAGS}
            -MD -MF ${unit}.d -c ${unit} -o ${unit}.o
    COMMENT "Compiling ${name} to WebAssembly")
  set(objects ${objects} ${unit}.o PARENT_SCOPE)
endfunction()

function(page_engine output)
  # The folder that holds these libraries also holds this machine's C library, so it must stay
  # off the include path.
  file(MAKE_DIRECTORY ${page}/include)
  foreach(header fmt/format.h nlohmann/json.hpp)
    get_filename_component(library ${header} DIRECTORY)
    find_path(MINOLAB_${library}_HEADERS ${header} REQUIRED NO_CMAKE_FIND_ROOT_PATH)
    file(CREATE_LINK ${MINOLAB_${library}_HEADERS}/${library} ${page}/include/${library} SYMBOLIC)
  endforeach()

  set(lua_flags -isystem ${MINOLAB_LUA_SOURCE} -isystem ${web}/engine/lua)
  set(lua api auxlib baselib code ctype debug do dump func gc lex mathlib mem object opcodes parser
          state string strlib table tablib tm undump utf8lib vm zio)
  list(TRANSFORM lua REPLACE "(.+)" "l\\1.c")
  page_unit(lua.c SOURCES ${lua} FLAGS ${lua_flags} -w -DLUA_CORE -DLUA_LIB -D_WASI_EMULATED_SIGNAL
            "-Dl_randomizePivot()=0")

  set(flags -std=c++20 -I${src} -isystem ${page}/include ${lua_flags}
            -include ${web}/engine/plain_iterators.hpp
            -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_NONE -DFMT_HEADER_ONLY
            -DFMT_STATIC_THOUSANDS_SEPARATOR=44 -DJSON_NO_IO -DJSON_HAS_FILESYSTEM=0
            -DJSON_HAS_EXPERIMENTAL_FILESYSTEM=0)
  foreach(library base blocks fruit scene)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${src}/${library}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/(threads|process)\\.cpp$")
    page_unit(${library}.cpp SOURCES ${sources} FLAGS ${flags})
  endforeach()
  file(GLOB sources CONFIGURE_DEPENDS ${web}/engine/*.cpp ${src}/io/documents/games/*.cpp)
  page_unit(engine.cpp FLAGS ${flags} SOURCES ${sources} io/page/setup_json.cpp
            io/text/key_reader.cpp io/text/table.cpp io/text/toml_writer.cpp)

  add_custom_command(OUTPUT ${output} DEPENDS ${objects} VERBATIM
    COMMAND ${MINOLAB_WASM_CLANG} --target=wasm32-wasi -mexec-model=reactor ${objects}
            -lc++ -lc++abi -Wl,--strip-all,--stack-first,-z,stack-size=1048576 -o ${output}
    COMMENT "Linking the page's engine")
endfunction()

set(engine "")
if(MINOLAB_PAGE AND MINOLAB_PAGE_ENGINE)
  set(engine ${MINOLAB_PAGE_ENGINE})
elseif(MINOLAB_PAGE)
  find_program(MINOLAB_WASM_CLANG clang-19)
  if(MINOLAB_WASM_CLANG AND EXISTS ${MINOLAB_LUA_SOURCE}/lapi.c)
    set(engine ${PROJECT_BINARY_DIR}/engine.wasm)
    page_engine(${engine})
  else()
    message(WARNING "This build will not write web pages, which need clang-19 and Lua's source. "
                    "Run scripts/install-packages build, or pass -DMINOLAB_PAGE=OFF.")
  endif()
endif()

file(GLOB page_files CONFIGURE_DEPENDS page/*)
add_custom_command(OUTPUT page_template.cpp VERBATIM
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${web}/page -DENGINE=${engine} -DOUTPUT=page_template.cpp
          -P ${web}/EmbedPage.cmake
  DEPENDS ${engine} ${page_files} EmbedPage.cmake
  COMMENT "Embedding the web page")
add_library(minolab_page_template OBJECT page_template.cpp)
target_compile_features(minolab_page_template PRIVATE cxx_std_20)
target_include_directories(minolab_page_template PRIVATE ${src})
set_target_properties(minolab_page_template PROPERTIES POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF)
target_sources(minolab_io PRIVATE $<TARGET_OBJECTS:minolab_page_template>)

# Never built. It shows the linter, and editors, how to read these files.
if(engine AND NOT MSVC)
  file(GLOB sources engine/*_game.cpp engine/exports.cpp)
  add_library(minolab_page_engine OBJECT EXCLUDE_FROM_ALL ${sources})
  minolab_configure(minolab_page_engine)
  target_compile_options(minolab_page_engine PRIVATE -Wno-attributes)
  target_link_libraries(minolab_page_engine PRIVATE minolab::io nlohmann_json::nlohmann_json)
endif()
