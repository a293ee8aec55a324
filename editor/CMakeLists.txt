minolab_library(model model PUBLIC minolab::io minolab::search)
minolab_library(render render PUBLIC minolab::blocks minolab::fruit PRIVATE minolab_glad)
minolab_library(widgets widgets PUBLIC minolab::render minolab_imgui)
minolab_library(panels panels PUBLIC minolab::model minolab::widgets minolab::proving)
minolab_library(app app PUBLIC minolab::panels PRIVATE minolab_glad)

if(Fontconfig_FOUND)
  target_link_libraries(minolab_widgets PRIVATE Fontconfig::Fontconfig)
  target_compile_definitions(minolab_widgets PRIVATE MINOLAB_FONTCONFIG)
endif()

add_executable(minolab app/main.cpp)
minolab_configure(minolab)
target_link_libraries(minolab PRIVATE minolab::app)
