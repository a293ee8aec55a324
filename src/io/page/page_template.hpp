// What every web page is made from. The build embeds it: see src/web/CMakeLists.txt.
#pragma once

#include <string_view>

namespace minolab::io {

struct PageTemplate {
    std::string_view html;    ///< With its style and script, and gaps for the rest.
    std::string_view engine;  ///< WebAssembly; empty in a build without MINOLAB_PAGE.
};

PageTemplate pageTemplate();

}  // namespace minolab::io
