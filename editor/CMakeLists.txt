minolab_library(model model PUBLIC minolab::io minolab::search)
minolab_library(render render PUBLIC minolab::scene PRIVATE minolab_glad)
minolab_library(widgets widgets PUBLIC minolab::render minolab::io minolab_imgui)
minolab_library(panels panels PUBLIC minolab::model minolab::widgets minolab::proving)
minolab_library(app app PUBLIC minolab::panels PRIVATE minolab_glad)

add_executable(minolab app/main.cpp)
minolab_configure(minolab)
target_link_libraries(minolab PRIVATE minolab::app)
